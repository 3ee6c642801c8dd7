//! A place in one sound, which gives its samples one by one.

use super::piezo::Beep;
use crate::cartridge::{Pcm, Signal, Sound, Tone};

const LOUDNESS: f32 = 0.25;
/// A file is mastered far louder than a beep.
const PCM_LOUDNESS: f32 = 0.5;

#[derive(Default)]
pub(super) struct Playhead {
    next_tone: usize,
    beep: Option<Beep>,
    /// Samples of a sound file given out so far.
    played: u64,
}

impl Playhead {
    /// Where a sound that loops is after so many samples.
    pub(super) fn after_looping(samples: u64, sound: &Sound, rate: u32) -> Self {
        match &sound.signal {
            Signal::Pcm(pcm) => {
                let length = (pcm.samples.len() as u64 * u64::from(rate)).div_ceil(pcm.rate.into());
                Self { played: samples % length.max(1), ..Self::default() }
            }
            Signal::Tones(tones) => {
                let length = |tone: &Tone| u64::from(Beep::length_of(*tone, rate));
                let mut left = samples % tones.0.iter().map(length).sum::<u64>().max(1);
                for (next_tone, tone) in (1..).zip(&tones.0) {
                    if left < length(tone) {
                        return Self { next_tone, beep: Some(Beep::new(*tone, rate).skipping(left as u32)), played: 0 };
                    }
                    left -= length(tone);
                }
                Self::default()
            }
        }
    }

    /// `None` once the sound has ended.
    pub(super) fn add_to(&mut self, samples: &mut [f32], sound: &Sound, rate: u32) -> Option<()> {
        samples.iter_mut().try_for_each(|sample| self.next(sound, rate).map(|level| *sample += level))
    }

    pub(super) fn next(&mut self, sound: &Sound, rate: u32) -> Option<f32> {
        let level = match &sound.signal {
            Signal::Tones(tones) => LOUDNESS * self.next_of_tones(&tones.0, rate)?,
            Signal::Pcm(pcm) => PCM_LOUDNESS * self.next_of_pcm(pcm, rate)?,
        };
        Some(sound.volume.0 * level)
    }

    fn next_of_tones(&mut self, tones: &[Tone], rate: u32) -> Option<f32> {
        loop {
            if let Some(level) = self.beep.as_mut().and_then(Beep::next) {
                return Some(level);
            }
            let tone = *tones.get(self.next_tone)?;
            self.beep = (tone.milliseconds > 0).then(|| Beep::new(tone, rate));
            self.next_tone += 1;
        }
    }

    /// Changes the rate by a cubic curve through the four nearest samples.
    fn next_of_pcm(&mut self, pcm: &Pcm, rate: u32) -> Option<f32> {
        let position = self.played * u64::from(pcm.rate);
        let (index, along) = ((position / u64::from(rate)) as usize, (position % u64::from(rate)) as f32 / rate as f32);
        pcm.samples.get(index)?;
        self.played += 1;
        let level = |index: usize| pcm.samples.get(index).map_or(0.0, |&level| f32::from(level) / 32_768.0);
        let [before, from, to, after] = [index.wrapping_sub(1), index, index + 1, index + 2].map(level);
        let bend = 2.0 * before - 5.0 * from + 4.0 * to - after + along * (3.0 * (from - to) + after - before);
        Some(from + 0.5 * along * (to - before + along * bend))
    }
}
