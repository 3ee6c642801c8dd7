//! The story's three alarms: for the hero's next step, an animation's next frame and the music's next phrase.

use crate::machine::{Delay, ObjectId, World};

#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Timer {
    Step,
    Frame,
    Phrase,
}

impl Timer {
    /// It names both the kind of the object that owns the alarm, and the alarm's event.
    fn name(self) -> &'static str {
        self.into()
    }

    /// The state of its object. A minigame's object may be of the same kind, but none of its states has a space.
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
