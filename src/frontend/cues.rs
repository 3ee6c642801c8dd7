//! The sounds that the game has asked for, until a device comes for them.

use std::mem;
use std::sync::{Arc, Mutex};

use web_time::{Duration, Instant};

use crate::audio::{Mixer, MusicCue};
use crate::cartridge::Sound;
use crate::console::Beep;

/// A cue that has waited longer than this for a device is no longer worth hearing.
const STALE: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(crate) struct Cues {
    /// The console's beeps, then the cartridge's sounds.
    sounds: Vec<Sound>,
    has_new_sounds: bool,
    /// Each sound with the tick that it belongs to.
    waiting: Vec<(usize, u64, Instant)>,
    /// The same, of a core's own samples.
    stream: Vec<(Vec<i16>, u64, Instant)>,
    /// What should be looping, as of that tick.
    music: (Option<MusicCue>, u64),
    pub(crate) gain: f32,
}

pub(crate) type SharedCues = Arc<Mutex<Cues>>;

impl Cues {
    pub(crate) fn play(&mut self, sound: usize, tick: u64) {
        self.cue(Beep::COUNT + sound, tick);
    }

    pub(super) fn follow(&mut self, mut music: Option<MusicCue>, tick: u64) {
        music.iter_mut().for_each(|music| music.sound += Beep::COUNT);
        self.music = (music, tick);
    }

    pub(super) fn beep(&mut self, beep: Beep, tick: u64) {
        self.cue(beep as usize, tick);
    }

    fn cue(&mut self, sound: usize, tick: u64) {
        self.waiting.retain(|(.., at)| at.elapsed() < STALE);
        self.waiting.push((sound, tick, Instant::now()));
    }

    pub(crate) fn stream(&mut self, samples: &[i16], tick: u64) {
        self.stream.retain(|(.., at)| at.elapsed() < STALE);
        self.stream.push((samples.to_vec(), tick, Instant::now()));
    }

    pub(crate) fn change_sounds(&mut self, sounds: Vec<Sound>) {
        (self.sounds, self.has_new_sounds) = (Beep::sounds().into_iter().chain(sounds).collect(), true);
        self.waiting.clear();
        self.stream.clear();
        self.music.0 = None;
    }

    /// For a device that has just been opened.
    pub(crate) fn mixer(&self, rate: u32) -> Mixer {
        Mixer::new(self.sounds.clone(), rate)
    }

    /// Gives a device's mixer all that has come since it last asked.
    pub(crate) fn hand_to(&mut self, mixer: &mut Mixer) {
        if mem::take(&mut self.has_new_sounds) {
            *mixer = self.mixer(mixer.rate());
        }
        for (sound, tick, _) in self.waiting.drain(..).filter(|(.., at)| at.elapsed() < STALE) {
            mixer.cue(sound, tick);
        }
        mixer.follow(self.music.0, self.music.1);
        for (samples, tick, _) in self.stream.drain(..).filter(|(.., at)| at.elapsed() < STALE) {
            mixer.stream(&samples, tick);
        }
    }
}
