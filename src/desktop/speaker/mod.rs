//! Plays cues through rodio. Without a working audio device the game goes on in silence.

mod source;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink};

use self::source::{CueSource, silence_alsa};
use crate::diagnostics::terminal;
use crate::frontend::SharedCues;

/// About 20 ms: soon enough to follow a press, and few enough wake-ups to stay light.
const BUFFER_FRAMES: u32 = 1024;
/// A busy computer can miss every buffer, which is fewer than this. A broken device spins a whole core.
const MOST_ERRORS_A_SECOND: u32 = 200;
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(2);

pub(super) struct Speaker {
    signals: Sender<Signal>,
    is_wanted: bool,
}

impl Speaker {
    /// Returns at once: a slow sound server must not hold up the first picture.
    pub(super) fn new(queue: SharedCues) -> Self {
        let (signals, receiver) = mpsc::channel();
        let reporter = signals.clone();
        thread::spawn(move || keep_open(&queue, &reporter, &receiver));
        Self { signals, is_wanted: false }
    }

    /// The device is held only while it is wanted.
    pub(super) fn want(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_wanted, is_wanted) != is_wanted {
            let _ = self.signals.send(Signal::Wanted(is_wanted));
        }
    }
}

enum Signal {
    Wanted(bool),
    Failed(cpal::Error),
}

/// Keeps the audio device open while it is wanted, and looks for another when it fails.
fn keep_open(queue: &SharedCues, reporter: &Sender<Signal>, signals: &Receiver<Signal>) {
    let (mut sink, mut is_wanted, mut has_told, mut errors) = (None, false, false, 0);
    let (mut next_try, mut counting_since) = (Instant::now(), Instant::now());
    loop {
        let signal = match is_wanted && sink.is_none() {
            true => signals.recv_timeout(next_try.saturating_duration_since(Instant::now())),
            false => signals.recv().map_err(RecvTimeoutError::from),
        };
        let trouble = match signal {
            Ok(Signal::Wanted(wanted)) => {
                is_wanted = wanted;
                sink.take_if(|_| !wanted);
                next_try = Instant::now();
                continue;
            }
            Ok(Signal::Failed(error)) => {
                if counting_since.elapsed() > Duration::from_secs(1) {
                    (errors, counting_since) = (0, Instant::now());
                }
                errors += 1;
                if sink.take_if(|_| ends_the_stream(&error) || errors > MOST_ERRORS_A_SECOND).is_none() {
                    continue;
                }
                format!("the audio device failed ({error})")
            }
            Err(RecvTimeoutError::Timeout) => {
                (sink, errors, next_try) = (open(queue, reporter), 0, Instant::now() + TIME_BETWEEN_TRIES);
                if sink.is_some() {
                    continue;
                }
                "no audio device could be opened".to_owned()
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        // A broken device may open every time and then fail again.
        if !std::mem::replace(&mut has_told, true) {
            terminal::tell(format_args!("playing without sound: {trouble}"));
        }
    }
}

fn ends_the_stream(error: &cpal::Error) -> bool {
    !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
}

fn open(queue: &SharedCues, reporter: &Sender<Signal>) -> Option<MixerDeviceSink> {
    silence_alsa();
    let reporter = reporter.clone();
    let on_error = move |error: cpal::Error| {
        silence_alsa();
        let is_the_end = ends_the_stream(&error);
        let _ = reporter.send(Signal::Failed(error));
        // cpal would go on with the broken stream, which fails an assertion in ALSA and ends the whole program.
        if is_the_end {
            thread::sleep(TIME_TO_CLOSE);
        }
    };
    let builder = || {
        let builder = DeviceSinkBuilder::from_default_device()?;
        Ok(builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).with_error_callback(on_error.clone()))
    };
    // rodio's cost goes by the sample, so mono halves it where the device allows that.
    let in_mono = builder().and_then(|builder| builder.with_channels(ChannelCount::MIN).open_stream());
    let mut sink = in_mono.or_else(|_| builder()?.open_sink_or_fallback()).ok()?;
    sink.log_on_drop(false);
    sink.mixer().add(CueSource::new(queue.clone(), sink.config().channel_count(), sink.config().sample_rate()));
    Some(sink)
}
