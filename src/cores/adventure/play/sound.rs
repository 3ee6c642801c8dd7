//! Sounds, and a scene's music.

use super::Play;
use super::timer::Timer;
use crate::machine::{OptionValue, World};

const MUSIC: &str = "music";

impl Play {
    /// A story may leave out any of the engine's sounds.
    pub(super) fn cue(&self, world: &mut World, sound: &str) {
        self.catalogue.sounds.index_of(sound).into_iter().for_each(|sound| cue(world, sound));
    }

    /// Starts the scene's music in place of any other.
    pub(super) fn start_the_music(&mut self, world: &mut World) {
        if Timer::Phrase.is_running(world) {
            Timer::Phrase.stop(world);
            self.cue(world, "silence");
        }
        self.state.phrase = 0;
        // What is cued at power-on is in no snapshot, so a rewind to there would lose it.
        if world.tick == 0 { Timer::Phrase.start(world, 1) } else { self.play_a_phrase(world) }
    }

    pub(super) fn play_a_phrase(&mut self, world: &mut World) {
        let is_wanted = world.options.get(MUSIC) != Some(&OptionValue::Switch(false));
        let Some(music) = self.state.scene(&self.story).music.as_ref().filter(|_| is_wanted) else { return };
        let phrase = self.state.phrase % music.phrases.len();
        let (sound, ticks) = music.phrases[phrase];
        cue(world, sound);
        Timer::Phrase.start(world, ticks);
        self.state.phrase = phrase + 1;
    }
}

pub(super) fn cue(world: &mut World, sound: usize) {
    world.cues.retain(|&cued| cued != sound);
    world.cues.push(sound);
}
