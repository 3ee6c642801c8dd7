//! Places each cue at the sample that its tick stands for, so that rhythm survives buffering.

use std::collections::VecDeque;
use std::ops::Range;

use super::music::{MusicCue, Tune};
use super::playhead::Playhead;
use super::stream::{DcBlocker, resampled};
use crate::cartridge::Sound;
use crate::machine::TICKS_PER_SECOND;

const MOST_VOICES: usize = 16;
/// A cue further ahead than this means that the game's clock and the device's have drifted.
const LONGEST_LEAD_TICKS: i64 = 6;
/// Sums above this are squeezed, so that they never clip.
const KNEE: f32 = 0.6;

struct Voice {
    sound: usize,
    start: i64,
    /// Where other music takes over.
    end: i64,
    playhead: Playhead,
}

pub(crate) struct Mixer {
    sounds: Vec<Sound>,
    rate: u32,
    voices: Vec<Voice>,
    /// The sound that loops, after any that are still dying away.
    tunes: Vec<Tune>,
    /// The coming samples of the core's own.
    stream: VecDeque<f32>,
    /// With the last tick that went through it.
    blocker: (DcBlocker, u64),
    /// Samples given out so far.
    now: i64,
    /// The sample at which tick 0 falls.
    origin: i64,
}

impl Mixer {
    pub(crate) fn new(sounds: Vec<Sound>, rate: u32) -> Self {
        Self {
            sounds,
            rate,
            voices: Vec::new(),
            tunes: Vec::new(),
            stream: VecDeque::new(),
            blocker: Default::default(),
            now: 0,
            origin: 0,
        }
    }

    pub(crate) fn rate(&self) -> u32 {
        self.rate
    }

    #[cfg(browser)]
    pub(crate) fn is_silent(&self) -> bool {
        self.voices.is_empty() && self.tunes.is_empty() && self.stream.is_empty()
    }

    /// For a device that is given no samples while all is silent, so that the next cue still keeps the beat.
    #[cfg(browser)]
    pub(crate) fn skip_to(&mut self, sample: i64) {
        self.now = self.now.max(sample);
    }

    /// The samples that a tick lasts for. If they are past, or too far ahead, the clock is set so that they begin now.
    fn samples_of(&mut self, tick: u64) -> Range<i64> {
        let samples = |ticks: i64| ticks * i64::from(self.rate) / i64::from(TICKS_PER_SECOND);
        let offset = samples(tick as i64);
        if !(0..=samples(LONGEST_LEAD_TICKS)).contains(&(self.origin + offset - self.now)) {
            self.origin = self.now - offset;
        }
        self.origin + offset..self.origin + samples(tick as i64 + 1)
    }

    /// Plays a core's own samples, which last one tick however many they are.
    pub(crate) fn stream(&mut self, samples: &[i16], tick: u64) {
        if !samples.is_empty() {
            let Range { start, end } = self.samples_of(tick);
            self.stream.resize((start - self.now) as usize, 0.0);
            let (blocker, last_tick) = &mut self.blocker;
            if std::mem::replace(last_tick, tick) + 1 != tick {
                blocker.settle();
            }
            self.stream
                .extend(resampled(samples, (end - start) as usize).map(|level| blocker.filter(level, self.rate)));
        }
    }

    pub(crate) fn cue(&mut self, sound: usize, tick: u64) {
        let start = self.samples_of(tick).start;
        self.make_way_for(sound, start);
        // A sound that is cued several times in one tick plays once, and no louder.
        let doubled = self.voices.iter().any(|voice| (voice.sound, voice.start, voice.end) == (sound, start, i64::MAX));
        if !doubled && self.voices.len() < MOST_VOICES {
            self.voices.push(Voice { sound, start, end: i64::MAX, playhead: Playhead::default() });
        }
    }

    /// Loops that music from `tick` on, or none. Saying the same again changes nothing.
    pub(crate) fn follow(&mut self, music: Option<MusicCue>, tick: u64) {
        // The cartridge may have been changed since the music was asked for.
        let music = music.filter(|music| music.sound < self.sounds.len());
        if self.tunes.last().and_then(Tune::take) == music.map(|music| music.take) {
            return;
        }
        let start = self.samples_of(tick).start;
        self.tunes.iter_mut().for_each(|tune| tune.stop_at(start));
        if let Some(music) = music {
            self.make_way_for(music.sound, start);
            self.tunes.drain(..self.tunes.len().saturating_sub(MOST_VOICES));
            self.tunes.push(Tune::new(music, start, &self.sounds[music.sound], self.rate));
        }
    }

    fn make_way_for(&mut self, sound: usize, start: i64) {
        if self.sounds[sound].is_music {
            let music = self.voices.iter_mut().filter(|voice| self.sounds[voice.sound].is_music);
            music.for_each(|voice| voice.end = voice.end.min(start));
        }
    }

    /// Writes the next samples, in mono.
    pub(crate) fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        let streamed = self.stream.drain(..samples.len().min(self.stream.len()));
        streamed.zip(&mut *samples).for_each(|(level, sample)| *sample = level);
        if !self.voices.is_empty() || !self.tunes.is_empty() {
            self.tunes.retain_mut(|tune| tune.add_to(samples, self.now, &self.sounds, self.rate).is_some());
            self.voices.retain_mut(|voice| {
                let [start, end] = [voice.start.min(voice.end), voice.end]
                    .map(|sample| (sample - self.now).clamp(0, samples.len() as i64) as usize);
                voice.playhead.add_to(&mut samples[start..end], &self.sounds[voice.sound], self.rate).is_some()
                    && end == samples.len()
            });
            for sample in samples.iter_mut().filter(|sample| sample.abs() > KNEE) {
                let excess = (sample.abs() - KNEE) / (1.0 - KNEE);
                *sample = (KNEE + (1.0 - KNEE) * excess.tanh()).copysign(*sample);
            }
        }
        self.now += samples.len() as i64;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixer(tones: &[&str]) -> Mixer {
        Mixer::new(tones.iter().map(|tones| Sound::beep(tones, 1.0)).collect(), 48_000)
    }

    #[test]
    fn cues_keep_their_rhythm_though_they_arrive_between_buffers() {
        let mut mixer = mixer(&["A6 20"]);
        let mut heard = Vec::new();
        for tick in 0..200 {
            if tick % 30 == 0 {
                mixer.cue(0, tick);
            }
            while heard.len() + 1024 <= tick as usize * 800 {
                let mut buffer = [0.0; 1024];
                mixer.fill(&mut buffer);
                heard.extend(buffer);
            }
        }
        let onsets = (2..heard.len()).filter(|&at| heard[at] != 0.0 && heard[at - 2..at] == [0.0; 2]);
        assert_eq!(onsets.collect::<Vec<_>>(), [24_001, 48_001, 72_001, 96_001, 120_001, 144_001]);
    }

    #[test]
    fn a_stream_that_arrives_between_buffers_has_no_gaps_once_it_is_under_way() {
        for (own_rate, rate) in [(32_768, 44_100), (96_000, 22_050)] {
            let (mut mixer, mut heard) = (Mixer::new(Vec::new(), rate), Vec::new());
            for tick in 0..120 {
                let wave = (tick * own_rate / 60..(tick + 1) * own_rate / 60)
                    .map(|at| [-16_384, 16_384][at * 2000 / own_rate % 2]);
                mixer.stream(&Vec::from_iter(wave), tick as u64);
                while heard.len() <= tick * rate as usize / 60 {
                    let mut buffer = [0.0; 1024];
                    mixer.fill(&mut buffer);
                    heard.extend(buffer);
                }
            }
            let gaps = heard.chunk_by(|one, next| (one - next).abs() < 1e-4).filter(|run| run[0] == 0.0);
            assert!(gaps.map(<[f32]>::len).sum::<usize>() <= 2048);
            let late = &heard[heard.len() * 3 / 4..];
            assert!(late.windows(4).all(|four| four.iter().any(|level| level.abs() > 0.05)), "{own_rate}");
        }
    }

    #[test]
    fn a_level_that_stays_put_is_silent() {
        let (mut mixer, mut heard) = (mixer(&[]), [0.0; 1600]);
        mixer.stream(&[0, 32_767], 0);
        mixer.stream(&[32_767], 1);
        mixer.fill(&mut heard);
        assert!(heard[..400] == [0.0; 400] && heard[400] > 0.2 && heard[1200..].iter().all(|level| level.abs() < 1e-3));
    }

    #[test]
    fn a_cue_after_a_pause_sounds_at_once() {
        let mut mixer = mixer(&["A6 20"]);
        mixer.fill(&mut vec![0.0; 100_000]);
        mixer.cue(0, 5);
        let mut buffer = [0.0; 200];
        mixer.fill(&mut buffer);
        assert!(buffer.iter().any(|sample| sample.abs() > 0.2));
    }

    #[test]
    fn music_ends_other_music_but_no_other_sound() {
        let is_heard_after_a_second = |is_music: bool| {
            let mut mixer = mixer(&["A6 5000", "C6 20"]);
            (mixer.sounds[0].is_music, mixer.sounds[1].is_music) = (is_music, true);
            (0..2).for_each(|sound| mixer.cue(sound, 3 * sound as u64));
            let mut buffer = vec![0.0; 48_000];
            mixer.fill(&mut buffer);
            assert!(buffer[..2400].iter().any(|sample| sample.abs() > 0.1));
            mixer.fill(&mut buffer);
            buffer.iter().any(|sample| sample.abs() > 0.01)
        };
        assert_eq!([true, false].map(is_heard_after_a_second), [false, true]);
    }

    #[test]
    fn many_sounds_at_once_do_not_clip() {
        let mut mixer = mixer(&["A6 50"; 8]);
        (0..8).for_each(|sound| mixer.cue(sound, 0));
        let mut buffer = [0.0; 2400];
        mixer.fill(&mut buffer);
        let peak = buffer.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!(peak > 0.9 && peak < 1.0, "{peak}");
    }
}
