//! Plays cues through cpal. Without a working audio device the game goes on in silence, and
//! keeps looking for one.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use crate::audio::Mixer;
use crate::cartridge::Sound;
use crate::console::Beep;

/// About 20 ms: soon enough to follow a press, and few enough wake-ups to stay light.
const BUFFER_FRAMES: u32 = 1024;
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

impl Desk {
    /// Gives the gain.
    fn hand_over(&mut self, mixer: &mut Mixer, rate: u32) -> f32 {
        if std::mem::take(&mut self.has_new_sounds) {
            *mixer = Mixer::new(self.sounds.clone(), rate);
        }
        self.cues.drain(..).filter(|(.., at)| at.elapsed() < STALE).for_each(|(sound, tick, _)| mixer.cue(sound, tick));
        self.gain
    }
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

fn open(desk: &SharedDesk, reporter: &Sender<Signal>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let usual = device.default_output_config().ok()?;
    let brisk = StreamConfig { buffer_size: BufferSize::Fixed(BUFFER_FRAMES), ..usual.config() };
    // Most cards take 16 bits, which then need no converting.
    let tries = [(SampleFormat::I16, brisk), (usual.sample_format(), brisk), (usual.sample_format(), usual.config())];
    tries.into_iter().find_map(|(format, config)| {
        let start = match format {
            SampleFormat::I16 => start::<i16>,
            SampleFormat::U16 => start::<u16>,
            SampleFormat::I24 => start::<cpal::I24>,
            SampleFormat::I32 => start::<i32>,
            _ => start::<f32>,
        };
        start(&device, config, desk.clone(), reporter.clone()).ok()
    })
}

/// One endless stream. A stream for each sound would start on a buffer's edge, and the beat would stumble.
fn start<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    desk: SharedDesk,
    reporter: Sender<Signal>,
) -> Result<Stream, cpal::Error> {
    let (channels, rate) = (usize::from(config.channels.max(1)), config.sample_rate);
    let (mut mixer, mut mono) = (Mixer::new(desk.lock().sounds.clone(), rate), Vec::new());
    let feed = move |buffer: &mut [T], _: &cpal::OutputCallbackInfo| {
        let gain = desk.lock().hand_over(&mut mixer, rate);
        mono.resize(buffer.len() / channels, 0.0);
        mixer.fill(&mut mono);
        buffer.fill(T::EQUILIBRIUM);
        // Front left and right only: a beep has no business in the subwoofer.
        for (frame, &sample) in buffer.chunks_exact_mut(channels).zip(&mono).filter(|&(_, &sample)| sample != 0.0) {
            frame[..channels.min(2)].fill(T::from_sample(gain * sample));
        }
    };
    let stream =
        device.build_output_stream(config, feed, move |error| drop(reporter.send(Signal::Failed(error))), None)?;
    stream.play().map(|()| stream)
}
