//! Which drawing of a hero is on the glass.
//! A look needs only `stand`, and the nearest that it has stands in for the rest.

use crate::cores::games::skirmish::rules::{Event, Gait, Position};
use crate::cores::grid::{Place, Shape};
use crate::cores::tabletop::Pen;

/// A drawing, and then those that can stand in for it.
type Pose = &'static [&'static str];

const STAND: Pose = &[];
const ATTACK: Pose = &["attack"];
const HURT: Pose = &["hurt"];
const WALK: [Pose; 2] = [&["walk-2"], &["walk-1"]];
const STRIKE: &[Pose] = &[&["wind-up"], ATTACK, &["follow-through", "attack"]];
const FALL: &[Pose] = &[HURT, &["topple", "hurt"], &["down", "hurt"]];

/// Those of whoever the event is about, one after another. There are none if it changes nobody's pose.
pub(super) fn of_an_event(position: &Position, event: &Event) -> &'static [Pose] {
    match *event {
        Event::Uses { slot, .. } if position.ability(slot).is_some_and(|it| it.is_a_leap()) => &STRIKE[..1],
        Event::Uses { .. } | Event::Reacts { .. } => STRIKE,
        Event::Steps { gait: Gait::Walk | Gait::Retreat, taken, .. } => &WALK[taken % 2..][..1],
        Event::Steps { gait: Gait::Leap, .. } => &[&["leap", "attack"]],
        Event::Steps { .. } | Event::IsHurt { lost: 1.., .. } | Event::IsStunned { .. } => &[HURT],
        Event::IsDefeated { .. } => FALL,
        _ => &[],
    }
}

/// The glyph of a cat to whom that is happening, in the event's drawing number `pose`.
pub(super) fn glyph(position: &Position, seat: usize, event: Option<&Event>, pose: u8, pen: &Pen<'_>) -> String {
    let at_rest = if position.cats[seat].sits_out || position.is_out(seat) { &["asleep"] } else { STAND };
    let poses = event.map_or(&[][..], |event| of_an_event(position, event));
    let names = poses.get(usize::from(pose)).or(poses.last()).unwrap_or(&at_rest);
    let sides = if event.is_some_and(|it| faces_left(position, seat, it)) { &[".left", ""][..] } else { &[""] };
    let look = &position.badge_of(seat).symbol;
    let mut glyphs = names.iter().flat_map(|name| sides.iter().map(move |side| format!("{look}.{name}{side}")));
    glyphs.find(|glyph| pen.has("hex-figure", glyph)).unwrap_or_else(|| format!("{look}.stand"))
}

/// A cat faces the way that it goes, or what it strikes at.
fn faces_left(position: &Position, seat: usize, event: &Event) -> bool {
    let grid = &position.map().grid;
    // In half cells, since every second row of hexagons lies between its neighbours.
    let across = |place: Place| {
        let [column, row] = grid.column_and_row(place);
        (2 * column + if grid.shape == Shape::Hex { row % 2 } else { 0 }) as i32
    };
    let here = across(position.cats[seat].at);
    match *event {
        Event::Steps { from, .. } => here < across(from),
        Event::Uses { area, .. } => area.iter().map(|place| across(place) - here).sum::<i32>() < 0,
        Event::Reacts { .. } => across(position.here()) < here,
        _ => false,
    }
}
