//! Keeps the audio device open while it is wanted, and looks for another when it fails.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink};

use super::source::{CueSource, SharedQueue};

/// About 20 ms: soon enough to follow a press, and few enough wake-ups to stay light.
const BUFFER_FRAMES: u32 = 1024;
/// A device can recover from an error, but one that keeps failing spins a whole core.
const MOST_ERRORS: u32 = 100;
const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(2);

pub(super) enum Signal {
    Wanted(bool),
    Failed(cpal::Error),
}

pub(super) fn keep_open(queue: &SharedQueue, reporter: &Sender<Signal>, signals: &Receiver<Signal>) {
    let (mut sink, mut is_wanted, mut has_told, mut errors) = (None, false, false, 0);
    let mut next_try = Instant::now();
    loop {
        let signal = match is_wanted && sink.is_none() {
            true => signals.recv_timeout(next_try.saturating_duration_since(Instant::now())),
            false => signals.recv().map_err(RecvTimeoutError::from),
        };
        let trouble = match signal {
            Ok(Signal::Wanted(wanted)) => {
                is_wanted = wanted;
                sink.take_if(|_| !wanted);
                continue;
            }
            Ok(Signal::Failed(error)) => {
                errors += u32::from(error.kind() == ErrorKind::BackendError);
                let is_gone = matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated);
                if sink.take_if(|_| is_gone || errors > MOST_ERRORS).is_none() {
                    continue;
                }
                format!("the audio device failed ({error})")
            }
            Err(RecvTimeoutError::Timeout) => {
                (sink, errors) = (open(queue, reporter), 0);
                if sink.is_some() {
                    continue;
                }
                "no audio device could be opened".to_owned()
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        next_try = Instant::now() + TIME_BETWEEN_TRIES;
        // A broken device may open every time and then fail again.
        if !std::mem::replace(&mut has_told, true) {
            eprintln!("glasshouse: playing without sound: {trouble}");
        }
    }
}

fn open(queue: &SharedQueue, reporter: &Sender<Signal>) -> Option<MixerDeviceSink> {
    silence_alsa();
    let reporter = reporter.clone();
    let on_error = move |error: cpal::Error| {
        silence_alsa();
        let _ = reporter.send(Signal::Failed(error));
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

/// ALSA prints lines of its own at every failure. This gathers those of the calling thread, and drops the last lot.
pub(super) fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
