//! Plays cues through rodio. Without a working audio device the game goes on in silence, and
//! keeps looking for one.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Sample, SampleRate, Source};

use crate::audio::Mixer;
use crate::cartridge::Sound;
use crate::console::Beep;

/// About 20 ms: soon enough to follow a press, and few enough wake-ups to stay light.
const BUFFER_FRAMES: u32 = 1024;
const BLOCK_FRAMES: usize = 512;
/// A device can recover from an error, but one that keeps failing spins a whole core.
const MOST_STUMBLES: u32 = 100;
const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(2);
/// A cue that has waited longer than this for a device is no longer worth hearing.
const STALE: Duration = Duration::from_millis(300);

/// What the game leaves for the stream, whichever stream that is by now.
#[derive(Default)]
struct Desk {
    /// The console's beeps, then the cartridge's sounds.
    sounds: Vec<Sound>,
    has_new_sounds: bool,
    /// Each sound with the tick that it belongs to.
    cues: Vec<(usize, u64, Instant)>,
    gain: f32,
}

#[derive(Clone, Default)]
struct SharedDesk(Arc<Mutex<Desk>>);

impl SharedDesk {
    fn lock(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

enum Signal {
    Wanted(bool),
    Failed(cpal::Error),
}

pub(super) struct Speaker {
    desk: SharedDesk,
    signals: Sender<Signal>,
    tuning: (f32, bool),
}

impl Speaker {
    /// Returns at once: a slow sound server must not hold up the first picture.
    pub(super) fn new() -> Self {
        let (desk, (signals, receiver)) = (SharedDesk::default(), mpsc::channel());
        let (shared, reporter) = (desk.clone(), signals.clone());
        thread::spawn(move || keep_a_stream_open(&shared, &reporter, &receiver));
        Self { desk, signals, tuning: (0.0, false) }
    }

    pub(super) fn play(&self, sound: usize, tick: u64) {
        self.cue(Beep::COUNT + sound, tick);
    }

    pub(super) fn beep(&self, beep: Beep, tick: u64) {
        self.cue(beep as usize, tick);
    }

    fn cue(&self, sound: usize, tick: u64) {
        let mut desk = self.desk.lock();
        desk.cues.retain(|(.., at)| at.elapsed() < STALE);
        desk.cues.push((sound, tick, Instant::now()));
    }

    pub(super) fn change_sounds(&self, sounds: Vec<Sound>) {
        let mut desk = self.desk.lock();
        (desk.sounds, desk.has_new_sounds) = (Beep::sounds().into_iter().chain(sounds).collect(), true);
        desk.cues.clear();
    }

    /// The device is held only while it is wanted, and there is something to hear.
    pub(super) fn tune(&mut self, gain: f32, is_wanted: bool) {
        if self.tuning != (gain, is_wanted) {
            (self.tuning, self.desk.lock().gain) = ((gain, is_wanted), gain);
            let _ = self.signals.send(Signal::Wanted(is_wanted && gain > 0.0));
        }
    }
}

fn keep_a_stream_open(desk: &SharedDesk, reporter: &Sender<Signal>, signals: &Receiver<Signal>) {
    // ALSA would print eight lines of its own about a missing card.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();

    let (mut stream, mut is_wanted, mut is_lost, mut stumbles) = (None, false, false, 0);
    let mut next_try = Instant::now();
    loop {
        let signal = match is_wanted && stream.is_none() {
            true => signals.recv_timeout(next_try.saturating_duration_since(Instant::now())),
            false => signals.recv().map_err(RecvTimeoutError::from),
        };
        let trouble = match signal {
            Ok(Signal::Wanted(wanted)) => {
                is_wanted = wanted;
                stream.take_if(|_| !wanted);
                continue;
            }
            Ok(Signal::Failed(error)) => {
                stumbles += u32::from(error.kind() == ErrorKind::BackendError);
                let is_gone = matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated);
                if stream.take_if(|_| is_gone || stumbles > MOST_STUMBLES).is_none() {
                    continue;
                }
                format!("the audio device failed ({error})")
            }
            Err(RecvTimeoutError::Timeout) => {
                (stream, stumbles) = (open(desk, reporter), 0);
                if stream.is_some() {
                    is_lost = false;
                    continue;
                }
                "no audio device could be opened".to_owned()
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        next_try = Instant::now() + TIME_BETWEEN_TRIES;
        if !std::mem::replace(&mut is_lost, true) {
            eprintln!("glasshouse: playing without sound: {trouble}");
        }
    }
}

fn open(desk: &SharedDesk, reporter: &Sender<Signal>) -> Option<MixerDeviceSink> {
    let reporter = reporter.clone();
    let on_error = move |error: cpal::Error| drop(reporter.send(Signal::Failed(error)));
    let builder = || {
        let builder = DeviceSinkBuilder::from_default_device()?;
        Ok(builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).with_error_callback(on_error.clone()))
    };
    // rodio's cost goes by the sample, so mono halves it where the device allows that.
    let opened = (builder().and_then(|builder| builder.with_channels(ChannelCount::MIN).open_stream()))
        .or_else(|_| builder()?.open_sink_or_fallback());
    let mut sink = opened.ok()?;
    sink.log_on_drop(false);
    let (channels, rate) = (sink.config().channel_count(), sink.config().sample_rate());
    let mixer = Mixer::new(desk.lock().sounds.clone(), rate.get());
    sink.mixer().add(Feed { mixer, desk: desk.clone(), channels, rate, block: Vec::new(), played: 0 });
    Some(sink)
}

/// One endless source in the device's own format. Separate sources would each start on a buffer's
/// edge, and the beat would stumble.
struct Feed {
    mixer: Mixer,
    desk: SharedDesk,
    channels: ChannelCount,
    rate: SampleRate,
    block: Vec<Sample>,
    played: usize,
}

impl Feed {
    #[cold]
    fn refill(&mut self) {
        let mut desk = self.desk.lock();
        if std::mem::take(&mut desk.has_new_sounds) {
            self.mixer = Mixer::new(desk.sounds.clone(), self.rate.get());
        }
        for (sound, tick, _) in desk.cues.drain(..).filter(|(.., at)| at.elapsed() < STALE) {
            self.mixer.cue(sound, tick);
        }
        let gain = desk.gain;
        drop(desk);
        let mut mono = [0.0; BLOCK_FRAMES];
        self.mixer.fill(&mut mono);
        let channels = usize::from(self.channels.get());
        self.block.resize(BLOCK_FRAMES * channels, 0.0);
        // Front left and right only: a beep has no business in the subwoofer.
        for (frame, sample) in self.block.chunks_exact_mut(channels).zip(mono) {
            frame[..channels.min(2)].fill(gain * sample);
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
