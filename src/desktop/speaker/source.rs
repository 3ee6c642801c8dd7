//! All cues as one endless rodio source. Separate sources would each start on a buffer's edge, and
//! the beat would stumble.

use std::mem;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rodio::{ChannelCount, Sample, SampleRate, Source};

use crate::audio::Mixer;
use crate::cartridge::Sound;
use crate::host::lock;

const BLOCK_FRAMES: usize = 512;
/// A cue that has waited longer than this for a device is no longer worth hearing.
const STALE: Duration = Duration::from_millis(300);

/// What the game leaves for the source, whichever source that is by now.
#[derive(Default)]
pub(super) struct Queue {
    /// The console's beeps, then the cartridge's sounds.
    sounds: Vec<Sound>,
    has_new_sounds: bool,
    /// Each sound with the tick that it belongs to.
    cues: Vec<(usize, u64, Instant)>,
    /// The same, of a core's own samples.
    stream: Vec<(Vec<i16>, u64, Instant)>,
    pub(super) gain: f32,
}

impl Queue {
    pub(super) fn cue(&mut self, sound: usize, tick: u64) {
        self.cues.retain(|(.., at)| at.elapsed() < STALE);
        self.cues.push((sound, tick, Instant::now()));
    }

    pub(super) fn stream(&mut self, samples: &[i16], tick: u64) {
        self.stream.retain(|(.., at)| at.elapsed() < STALE);
        self.stream.push((samples.to_vec(), tick, Instant::now()));
    }

    pub(super) fn change_sounds(&mut self, sounds: Vec<Sound>) {
        (self.sounds, self.has_new_sounds) = (sounds, true);
        self.cues.clear();
        self.stream.clear();
    }
}

pub(super) type SharedQueue = Arc<Mutex<Queue>>;

/// In the device's own format, so that rodio converts nothing.
pub(super) struct CueSource {
    queue: SharedQueue,
    mixer: Mixer,
    channels: ChannelCount,
    rate: SampleRate,
    block: Vec<Sample>,
    played: usize,
}

impl CueSource {
    pub(super) fn new(queue: SharedQueue, channels: ChannelCount, rate: SampleRate) -> Self {
        let mixer = Mixer::new(lock(&queue).sounds.clone(), rate.get());
        Self { queue, mixer, channels, rate, block: Vec::new(), played: 0 }
    }

    #[cold]
    fn refill(&mut self) {
        // This is the first of our code that the device's thread runs.
        if self.block.is_empty() {
            silence_alsa();
        }
        let mut queue = lock(&self.queue);
        if mem::take(&mut queue.has_new_sounds) {
            self.mixer = Mixer::new(queue.sounds.clone(), self.rate.get());
        }
        for (sound, tick, _) in queue.cues.drain(..).filter(|(.., at)| at.elapsed() < STALE) {
            self.mixer.cue(sound, tick);
        }
        for (samples, tick, _) in queue.stream.drain(..).filter(|(.., at)| at.elapsed() < STALE) {
            self.mixer.stream(&samples, tick);
        }
        let gain = queue.gain;
        drop(queue);
        let (mut mono, channels) = ([0.0; BLOCK_FRAMES], usize::from(self.channels.get()));
        self.mixer.fill(&mut mono);
        self.block.resize(BLOCK_FRAMES * channels, 0.0);
        // Front left and right only: a beep has no business in the subwoofer.
        for channel in 0..channels.min(2) {
            self.block[channel..].iter_mut().step_by(channels).zip(mono).for_each(|(out, level)| *out = gain * level);
        }
        self.played = 0;
    }
}

impl Iterator for CueSource {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.played == self.block.len() {
            self.refill();
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}

impl Source for CueSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// ALSA prints lines of its own at every failure. This gathers those of the calling thread, and drops the last lot.
pub(super) fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cores_samples_reach_the_device_at_their_tick() {
        let (queue, rate) = (SharedQueue::default(), SampleRate::new(48_000).unwrap());
        lock(&queue).gain = 1.0;
        let source = CueSource::new(queue.clone(), ChannelCount::MIN, rate);
        lock(&queue).stream(&[16_384, -16_384], 1);
        let heard = Vec::from_iter(source.take(2000));
        let runs = heard.chunk_by(|one, next| one.partial_cmp(&0.0) == next.partial_cmp(&0.0)).map(|run| run.len());
        assert_eq!(Vec::from_iter(runs), [800, 400, 400, 400]);
        assert_eq!([heard[799], heard[800], heard[1600]], [0.0, 0.125, 0.0]);
    }

    #[test]
    fn cues_keep_their_rhythm_to_the_sample_through_rodios_mixer() {
        let (queue, rate) = (SharedQueue::default(), SampleRate::new(48_000).unwrap());
        let (mixer, mut output) = rodio::mixer::mixer(ChannelCount::MIN, rate);
        lock(&queue).change_sounds(vec![Sound::beep("A6 20", 1.0)]);
        lock(&queue).gain = 1.0;
        mixer.add(CueSource::new(queue.clone(), ChannelCount::MIN, rate));
        let mut heard = Vec::new();
        for tick in 0..200 {
            if tick % 30 == 0 {
                lock(&queue).cue(0, tick);
            }
            while heard.len() + 1024 <= tick as usize * 800 {
                heard.extend(output.by_ref().take(1024));
            }
        }
        let onsets = (2..heard.len()).filter(|&at| heard[at] != 0.0 && heard[at - 2..at] == [0.0; 2]);
        assert_eq!(Vec::from_iter(onsets), [24_001, 48_001, 72_001, 96_001, 120_001, 144_001]);
    }
}
