//! The keyboard for fingers. Its letters flow into as many columns as there is room for.

use super::page::Foot;
use super::plan::{Plan, Space, columns_in, width_of};
use super::tile::{Mark, Tile};
use crate::display::overlay::model::{KEY_COLUMNS, KeyView, KeyboardView, PageView, Target};
use crate::display::overlay::painter::{CASE, CREAM, INK, Place, RED};
use crate::formats::colour::Colour;

const FIELD: f32 = 24.0;

pub(super) fn lay_out(plan: &mut Plan, keyboard: &KeyboardView, view: &PageView, mut space: Space) {
    field(plan, &keyboard.text, space.take_top(FIELD));
    let (letters, actions) = keyboard.keys.split_at(keyboard.keys.iter().take_while(|key| key.columns == 1).count());
    let rows_with = |columns: usize| letters.len().div_ceil(columns) as f32 + 1.0;
    let most = ((space.width() / plan.finger) as usize).max(1);
    let fits = |&columns: &usize| rows_with(columns) * plan.finger <= space.height();
    let columns = (most.min(KEY_COLUMNS)..most).find(fits).unwrap_or(most);
    let mut rest = space;
    let foot = Foot::take(plan, view, &mut rest, false);
    if rows_with(columns) * plan.finger <= rest.height() {
        foot.lay_out(plan, view, 0);
        space = rest;
    }
    let across = (space.width() / columns as f32).floor();
    let down = (space.height() / rows_with(columns)).min(1.5 * plan.finger).floor();
    let mut space = space.narrowed(across * columns as f32);
    for (row, keys) in letters.chunks(columns).enumerate() {
        let mut line = Space(space.take_top(down));
        for (entry, letter) in (row * columns..).zip(keys) {
            key(plan, letter, entry, entry == view.chosen, line.take_left(across));
        }
    }
    let mut line = Space(space.take_top(down));
    let spare = line.width() - plan.finger * actions.len() as f32;
    let shares: usize = actions.iter().map(|action| action.columns - 1).sum();
    for (entry, action) in (letters.len()..).zip(actions) {
        let share = (spare * (action.columns - 1) as f32 / shares as f32).floor();
        let width = if entry + 1 == keyboard.keys.len() { line.width() } else { plan.finger + share };
        key(plan, action, entry, entry == view.chosen, line.take_left(width));
    }
}

fn field(plan: &mut Plan, text: &str, place: Place) {
    let (width, mut tile) = (place[2], Tile::on(plan.glass));
    tile.plate([0.0, 1.0, width, FIELD - 4.0], 3.0, INK);
    tile.plate([1.0, 2.0, width - 2.0, FIELD - 6.0], 2.0, Colour(0xF3_F5EA));
    // The end of a long line is the part that is being typed.
    let shown = String::from_iter(text.chars().skip(text.chars().count().saturating_sub(columns_in(width - 14.0))));
    tile.text([5.0, 6.0], 0.0, &shown, INK);
    tile.plate([5.5 + width_of(&shown), 5.0, 1.5, 12.0], 0.0, RED);
    plan.put(place, tile);
}

fn key(plan: &mut Plan, key: &KeyView, entry: usize, is_chosen: bool, place: Place) {
    let ([_, _, width, height], mut tile) = (place, Tile::on(plan.glass));
    let (plate, shade, colour) = match plan.target(place, Target::Entry(entry)) {
        true => (INK, 100, plan.glass),
        false if is_chosen => (CASE, 100, CREAM),
        false => (INK, if key.columns > 1 { 20 } else { 9 }, INK),
    };
    tile.wash([1.0, 1.0, width - 2.0, height - 2.0], 4.0, plate, shade);
    if key.icon.is_empty() {
        let (text, at) =
            (plan.wrap(&key.label, columns_in(width), 1).concat(), [width / 2.0 + 0.5, height / 2.0 - 5.0]);
        tile = tile.with(Mark::Text { at, along: 0.5, text, scale: if key.columns > 1 { 1.0 } else { 1.45 }, colour });
    } else {
        tile.icon([width / 2.0, height / 2.0], 16.0, key.icon, colour);
    }
    plan.put(place, tile);
}
