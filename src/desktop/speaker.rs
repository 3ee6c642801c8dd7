//! Plays cues through rodio. Without a working audio device the game goes on in silence.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, Sample, SampleRate, Source};

use crate::audio::Mixer;
use crate::cartridge::Sound;

/// About 20 ms: soon enough to follow a press, and few enough wake-ups to stay light.
const BUFFER_FRAMES: u32 = 1024;
const BLOCK_FRAMES: usize = 512;
/// A device can recover from an error, but one that keeps failing spins a whole core.
const MOST_STUMBLES: u32 = 100;

enum Cue {
    /// A sound, and the tick that it belongs to.
    Play(usize, u64),
    ChangeSounds(Vec<Sound>),
}

pub(super) struct Speaker(Sender<Cue>);

impl Speaker {
    /// Returns at once: a slow sound server must not hold up the first picture.
    pub(super) fn open(sounds: Vec<Sound>) -> Self {
        let (sender, cues) = mpsc::channel();
        thread::spawn(move || eprintln!("glasshouse: playing without sound: {}", play_until_it_fails(sounds, cues)));
        Self(sender)
    }

    pub(super) fn play(&self, sound: usize, tick: u64) {
        // It fails only when there is no device, and the player has been told that.
        let _ = self.0.send(Cue::Play(sound, tick));
    }

    pub(super) fn change_sounds(&self, sounds: Vec<Sound>) {
        let _ = self.0.send(Cue::ChangeSounds(sounds));
    }
}

fn play_until_it_fails(sounds: Vec<Sound>, cues: Receiver<Cue>) -> String {
    // ALSA would print eight lines of its own about a missing card.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();

    let (report, failures) = mpsc::channel();
    let on_error = move |error: cpal::Error| drop(report.send(error));
    let builder = || {
        let builder = DeviceSinkBuilder::from_default_device()?;
        Ok(builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).with_error_callback(on_error.clone()))
    };
    // rodio's cost goes by the sample, so mono halves it where the device allows that.
    let opened = (builder().and_then(|builder| builder.with_channels(ChannelCount::MIN).open_stream()))
        .or_else(|_| builder()?.open_sink_or_fallback());
    let Ok(mut sink) = opened else { return "no audio device could be opened".to_owned() };
    sink.log_on_drop(false);
    let (channels, rate) = (sink.config().channel_count(), sink.config().sample_rate());
    let mixer = Mixer::new(sounds, rate.get());
    sink.mixer().add(Feed { mixer, cues, channels, rate, block: Vec::new(), played: 0 });
    let mut stumbles = 0;
    let fatal = failures.iter().find(|error| {
        stumbles += u32::from(error.kind() == ErrorKind::BackendError);
        matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) || stumbles > MOST_STUMBLES
    });
    fatal.map_or_else(|| "the audio device closed".to_owned(), |error| format!("the audio device failed ({error})"))
}

/// One endless source in the device's own format. Separate sources would each start on a buffer's
/// edge, and the beat would stumble.
struct Feed {
    mixer: Mixer,
    cues: Receiver<Cue>,
    channels: ChannelCount,
    rate: SampleRate,
    block: Vec<Sample>,
    played: usize,
}

impl Feed {
    #[cold]
    fn refill(&mut self) {
        for cue in self.cues.try_iter() {
            match cue {
                Cue::Play(sound, tick) => self.mixer.cue(sound, tick),
                Cue::ChangeSounds(sounds) => self.mixer = Mixer::new(sounds, self.rate.get()),
            }
        }
        let mut mono = [0.0; BLOCK_FRAMES];
        self.mixer.fill(&mut mono);
        let channels = usize::from(self.channels.get());
        self.block.resize(BLOCK_FRAMES * channels, 0.0);
        // Front left and right only: a beep has no business in the subwoofer.
        for (frame, sample) in self.block.chunks_exact_mut(channels).zip(mono) {
            frame[..channels.min(2)].fill(sample);
        }
        self.played = 0;
    }
}

impl Iterator for Feed {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.played == self.block.len() {
            self.refill();
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}

impl Source for Feed {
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
