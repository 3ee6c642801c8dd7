//! The story's three alarms, and the music that one of them plays.

use super::Play;
use crate::diagnostics::Fault;
use crate::machine::{Delay, ObjectId, OptionValue, World};

const MUSIC: &str = "music";

#[derive(Clone, Copy)]
pub(super) enum Timer {
    Step,
    Frame,
    Phrase,
}

impl Timer {
    /// Of its object's kind and of its event.
    fn name(self) -> &'static str {
        ["step", "frame", "phrase"][self as usize]
    }

    /// A minigame's kind may have the same name, but no state of its has a space.
    const STATE: &str = "keeping time";

    fn owner(self, world: &World) -> Option<ObjectId> {
        let mut objects = world.objects().iter();
        objects.find(|(_, object)| object.kind == self.name() && object.state == Self::STATE).map(|(&id, _)| id)
    }

    pub(super) fn start(self, world: &mut World, ticks: u32) {
        if let Some(owner) = self.owner(world).or_else(|| world.create(self.name(), Self::STATE)) {
            world.alarms.cancel(owner);
            world.alarms.set(owner, self.name().to_owned(), Delay::Ticks(ticks));
        }
    }

    pub(super) fn stop(self, world: &mut World) {
        self.owner(world).into_iter().for_each(|owner| world.alarms.cancel(owner));
    }

    pub(super) fn is_running(self, world: &World) -> bool {
        world.alarms.pending().any(|(alarm, _)| alarm.event == self.name())
    }
}

impl Play {
    /// A frame needs only the drawing that follows every event.
    pub(super) fn ring(&mut self, world: &mut World, timer: &str) -> Result<(), Fault> {
        if timer == Timer::Phrase.name() {
            self.play_a_phrase(world);
        }
        if timer == Timer::Step.name() { self.walk_on(world) } else { Ok(()) }
    }

    /// Starts the scene's music in place of any other.
    pub(super) fn strike_up(&mut self, world: &mut World) {
        if Timer::Phrase.is_running(world) {
            Timer::Phrase.stop(world);
            self.cue(world, "silence");
        }
        self.state.phrase = 0;
        // What is cued at power-on is in no snapshot, so a rewind to there would lose it.
        if world.tick == 0 { Timer::Phrase.start(world, 1) } else { self.play_a_phrase(world) }
    }

    fn play_a_phrase(&mut self, world: &mut World) {
        let is_wanted = world.options.get(MUSIC) != Some(&OptionValue::Switch(false));
        let Some(music) = self.state.scene(&self.story).music.as_ref().filter(|_| is_wanted) else { return };
        let phrase = self.state.phrase % music.phrases.len();
        let (sound, ticks) = music.phrases[phrase];
        super::cue(world, sound);
        Timer::Phrase.start(world, ticks);
        self.state.phrase = phrase + 1;
    }
}
