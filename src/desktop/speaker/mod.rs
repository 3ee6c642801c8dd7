//! Plays cues through rodio. Without a working audio device the game goes on in silence.

mod device;
mod source;

use std::sync::mpsc::{self, Sender};
use std::thread;

use self::device::Signal;
use self::source::SharedQueue;
use crate::cartridge::Sound;
use crate::console::Beep;

pub(super) struct Speaker {
    queue: SharedQueue,
    signals: Sender<Signal>,
    tuning: (f32, bool),
}

impl Speaker {
    /// Returns at once: a slow sound server must not hold up the first picture.
    pub(super) fn new() -> Self {
        let (queue, (signals, receiver)) = (SharedQueue::default(), mpsc::channel());
        let (shared, reporter) = (queue.clone(), signals.clone());
        thread::spawn(move || device::keep_open(&shared, &reporter, &receiver));
        Self { queue, signals, tuning: (0.0, false) }
    }

    pub(super) fn play(&self, sound: usize, tick: u64) {
        self.queue.lock().cue(Beep::COUNT + sound, tick);
    }

    pub(super) fn stream(&self, samples: &[i16], tick: u64) {
        self.queue.lock().stream(samples, tick);
    }

    pub(super) fn beep(&self, beep: Beep, tick: u64) {
        self.queue.lock().cue(beep as usize, tick);
    }

    pub(super) fn change_sounds(&self, sounds: Vec<Sound>) {
        let sounds = Beep::sounds().into_iter().chain(sounds).collect();
        self.queue.lock().change_sounds(sounds);
    }

    /// The device is held only while it is wanted, and there is something to hear.
    pub(super) fn tune(&mut self, gain: f32, is_wanted: bool) {
        if self.tuning != (gain, is_wanted) {
            (self.tuning, self.queue.lock().gain) = ((gain, is_wanted), gain);
            let _ = self.signals.send(Signal::Wanted(is_wanted && gain > 0.0));
        }
    }
}
