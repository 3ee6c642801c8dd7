//! All cues as one endless rodio source. Separate sources would each start on a buffer's edge, and
//! the beat would stumble.

use std::time::Duration;

use rodio::{ChannelCount, Sample, SampleRate, Source};

use crate::audio::Mixer;
use crate::frontend::SharedCues;
use crate::host::lock;

const BLOCK_FRAMES: usize = 512;

/// In the device's own format, so that rodio converts nothing.
pub(super) struct CueSource {
    queue: SharedCues,
    mixer: Mixer,
    channels: ChannelCount,
    rate: SampleRate,
    block: Vec<Sample>,
    played: usize,
}

impl CueSource {
    pub(super) fn new(queue: SharedCues, channels: ChannelCount, rate: SampleRate) -> Self {
        let mixer = lock(&queue).mixer(rate.get());
        Self { queue, mixer, channels, rate, block: Vec::new(), played: 0 }
    }

    #[cold]
    fn refill(&mut self) {
        // This is the first of our code that the device's thread runs.
        if self.block.is_empty() {
            silence_alsa();
        }
        let mut queue = lock(&self.queue);
        queue.hand_to(&mut self.mixer);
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
    use crate::cartridge::Sound;

    #[test]
    fn a_cores_samples_reach_the_device_at_their_tick() {
        let (queue, rate) = (SharedCues::default(), SampleRate::new(48_000).unwrap());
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
        let (queue, rate) = (SharedCues::default(), SampleRate::new(48_000).unwrap());
        let (mixer, mut output) = rodio::mixer::mixer(ChannelCount::MIN, rate);
        lock(&queue).change_sounds(vec![Sound::beep("A6 20", 1.0)]);
        lock(&queue).gain = 1.0;
        mixer.add(CueSource::new(queue.clone(), ChannelCount::MIN, rate));
        let mut heard = Vec::new();
        for tick in 0..200 {
            if tick % 30 == 0 {
                lock(&queue).play(0, tick);
            }
            while heard.len() + 1024 <= tick as usize * 800 {
                heard.extend(output.by_ref().take(1024));
            }
        }
        let onsets = (2..heard.len()).filter(|&at| heard[at] != 0.0 && heard[at - 2..at] == [0.0; 2]);
        assert_eq!(Vec::from_iter(onsets), [24_001, 48_001, 72_001, 96_001, 120_001, 144_001]);
    }
}
