//! Keeps the hero from stopping where another figure stands, since two in the same ink would be one blot.

use super::floor::{Point, squared_distance};
use super::state::State;
use super::story::{Area, Story};
use crate::limits::meter;

/// In percent of the width of the hero's figure, which has room for a stride and an outstretched arm.
const HEROS_WIDTH: i32 = 85;
/// The hero stops no further than this part of the scene's width from where was meant.
const FURTHEST_PART: i64 = 6;

/// The place nearest to `wanted` where the hero covers nobody, or else `wanted`.
pub(super) fn clear_place(story: &Story, state: &State, wanted: Point) -> Point {
    let scene = state.scene(story);
    let present = story.things[scene.things.clone()].iter().filter(|thing| state.progress.meets(&thing.condition));
    let figures = Vec::from_iter(present.filter_map(|thing| thing.cover));
    let usual = scene.floor.nearest(wanted, Some(state.hero.cell)).map_or(wanted, |cell| scene.floor.middle(cell));
    let is_clear = |[x, y]: Point| {
        meter::add_work(figures.len() as u64);
        let [width, height] = scene.hero.size.map(|side| side * scene.scale_at(y) / 1000);
        !figures
            .iter()
            .any(|&figure| overlap(narrowed([x - width / 2, y - height, width, height], HEROS_WIDTH), figure))
    };
    if is_clear(usual) {
        return usual;
    }
    let is_near = |place: Point| squared_distance(place, usual) <= (i64::from(scene.size[0]) / FURTHEST_PART).pow(2);
    // Of two sides that are as near, the hero's own is better.
    let lean = (state.foot(story)[0] - usual[0]).signum() * scene.size[0] / 100;
    let found = scene.floor.nearest_of([usual[0] + lean, usual[1]], |cell| {
        let place = scene.floor.middle(cell);
        scene.floor.joins(cell, state.hero.cell) && is_near(place) && is_clear(place)
    });
    found.map_or(usual, |cell| scene.floor.middle(cell))
}

/// To that percent of its width, about its middle.
pub(super) fn narrowed([left, top, width, height]: Area, percent: i32) -> Area {
    let narrower = width * percent / 100;
    [left + (width - narrower) / 2, top, narrower, height]
}

pub(super) fn overlap(one: Area, other: Area) -> bool {
    (0..2).all(|axis| one[axis] < other[axis] + other[axis + 2] && other[axis] < one[axis] + one[axis + 2])
}
