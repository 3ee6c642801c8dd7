//! A table's objects, and the alarms that show events, count seconds and repeat buttons.

use super::music::Music;
use super::{CURSOR, NEXT_POSE, TABLE, TIMER};
use crate::cores::tabletop::Presentation;
use crate::cores::tabletop::view::{Mode, SeatView};
use crate::machine::{Button, Delay, ObjectId, Options, PARTS_PER_BEAT, TICKS_PER_SECOND, World};

pub(super) const TICKS_BEFORE_REPEATING: u32 = 20;
pub(super) const TICKS_BETWEEN_REPEATS: u32 = 7;
const TICKS_TO_HOLD: u32 = 24;

pub(super) fn create_the_objects(world: &mut World) {
    for kind in ["table", "timer", "cursor"] {
        world.create(kind, "idle");
    }
}

/// Call after anything has happened. There is no view in the set-up menu.
pub(super) fn set<G: Presentation>(
    world: &mut World,
    view: Option<&SeatView<G>>,
    beat: u32,
    (music, options): (&Music, &Options),
    is_timed: bool,
) {
    let mode = view.map(SeatView::mode);
    if world.objects().get(&TABLE).is_some_and(|table| table.state != Mode::stage(mode)) {
        world.change_state(TABLE, Mode::stage(mode));
    }
    world.alarms.set_beat(beat);
    if let Some(view) = view.filter(|_| mode == Some(Mode::Showing) && !is_set(world, TABLE)) {
        let (parts, poses) = (view.length_of_the_event().unwrap_or(0) * PARTS_PER_BEAT / 4, view.poses_in_the_event());
        for pose in 1..poses {
            world.alarms.set(TABLE, NEXT_POSE.to_owned(), Delay::BeatParts(parts * pose / poses));
        }
        world.alarms.set(TABLE, "next".to_owned(), Delay::BeatParts(parts));
    }
    music.start_or_stop(world, music.is_on(options) == Some(true) && mode != Some(Mode::Over));
    if is_timed && !matches!(mode, None | Some(Mode::Over)) && !is_set(world, TIMER) {
        world.alarms.set(TIMER, "second".to_owned(), Delay::Ticks(TICKS_PER_SECOND));
    }
}

pub(super) fn is_set(world: &World, object: ObjectId) -> bool {
    world.alarms.pending().any(|(alarm, _)| alarm.owner == object)
}

/// A direction comes again after `ticks`, and `b` once it counts as held.
pub(super) fn repeat_in(world: &mut World, button: Button, ticks: u32) {
    world.change_state(CURSOR, "repeating");
    world.alarms.set(CURSOR, button.to_string(), Delay::Ticks(if button == Button::B { TICKS_TO_HOLD } else { ticks }));
}

pub(super) fn stop_repeating(world: &mut World) {
    let held = world.input.held.by_anyone();
    let is_held = |event: &str| event.parse().is_ok_and(|button| held.contains(button));
    if !world.alarms.pending().any(|(alarm, _)| alarm.owner == CURSOR && is_held(&alarm.event)) {
        world.change_state(CURSOR, "idle");
    }
}
