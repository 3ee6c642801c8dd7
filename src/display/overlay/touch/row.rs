//! One row of a page: a plate with its label, and its value beside that or under it.

use super::plan::{LETTER, LINE, Plan, columns_in, width_of};
use super::tile::Tile;
use crate::display::overlay::model::{RowValue, RowView, Target};
use crate::display::overlay::painter::{CASE, INK, Place};
use crate::machine::dot_matrix;

const MOST_LINES: usize = 3;
const INDENT: f32 = 25.0;
const MARGIN: f32 = 5.0;
const SWITCH: f32 = 24.0;
/// The value between a stepper's arrows, in a row that is wide enough to have it there.
const BETWEEN_ARROWS: f32 = 15.0 * LETTER;

/// How a row's width is shared out.
struct Parts<'a> {
    columns: usize,
    /// Its value, if that goes under its label.
    under: &'a str,
}

impl<'a> Parts<'a> {
    fn of(row: &'a RowView, width: f32, finger: f32) -> Self {
        let (label, room) = (width_of(&row.label) + LETTER, width - INDENT);
        let (beside, under) = match &row.value {
            RowValue::None => (MARGIN, ""),
            RowValue::Switch(_) => (SWITCH + 2.0 * MARGIN, ""),
            RowValue::Text(value) if label + width_of(value) + MARGIN <= room => (width_of(value) + MARGIN, ""),
            RowValue::Text(value) => (MARGIN, &**value),
            RowValue::Stepper(value) => match 2.0 * finger + BETWEEN_ARROWS {
                all if width_of(value) <= BETWEEN_ARROWS && label.max(120.0) + all <= room => (all, ""),
                _ => (2.0 * finger, &**value),
            },
        };
        Self { columns: columns_in(room - beside), under }
    }

    fn lines(&self, text: &str) -> usize {
        match text.chars().count() {
            0 => 0,
            letters if letters <= self.columns => 1,
            _ => dot_matrix::wrap(text, self.columns).len(),
        }
    }
}

/// The least that suits them all.
pub(super) fn height_of(rows: &[RowView], width: f32, finger: f32) -> f32 {
    let lines = rows.iter().map(|row| {
        let parts = Parts::of(row, width, finger);
        parts.lines(&row.label) + parts.lines(parts.under)
    });
    finger.max(LINE * lines.max().unwrap_or(1).min(MOST_LINES) as f32 + 5.0)
}

pub(super) fn lay_out(plan: &mut Plan, row: &RowView, entry: usize, is_chosen: bool, place: Place) {
    let ([left, top, width, height], finger, mut tile) = (place, plan.finger, Tile::on(plan.glass));
    let (is_pressed, middle) = (plan.target(place, Target::Entry(entry)), height / 2.0);
    let ink = if row.is_faint { plan.faint } else { INK };
    let [colour, of_the_value] =
        if is_pressed { [plan.glass; 2] } else { [ink, if row.is_faint { ink } else { CASE }] };
    let plate = [0.0, 1.0, width, height - 2.0];
    match is_pressed {
        true => tile.plate(plate, 5.0, ink),
        false if is_chosen => {
            tile.plate(plate, 5.0, CASE);
            tile.plate([1.0, 2.0, width - 2.0, height - 4.0], 4.0, plan.glass);
            tile.wash(plate, 5.0, INK, 8);
        }
        false => tile.wash(plate, 5.0, INK, if row.is_faint { 3 } else { 8 }),
    }
    tile.icon([13.0, middle], 13.0, row.icon, colour);
    let Parts { columns, under } = Parts::of(row, width, finger);
    let label = plan.wrap(&row.label, columns, MOST_LINES - usize::from(!under.is_empty()));
    let value = plan.wrap(under, columns, MOST_LINES - label.len());
    let first = (middle - LINE * (label.len() + value.len()) as f32 / 2.0 + 0.5).round();
    let below = tile.lines([INDENT, first], &label, colour);
    tile.lines([INDENT, below], &value, of_the_value);
    match &row.value {
        RowValue::Switch(is_on) => {
            let icon = if *is_on { "switch-on" } else { "switch-off" };
            tile.icon([width - MARGIN - SWITCH / 2.0, middle], SWITCH, icon, colour);
        }
        RowValue::Text(value) if under.is_empty() => tile.text([width - MARGIN, first], 1.0, value, of_the_value),
        RowValue::Stepper(value) => {
            let between = if under.is_empty() { BETWEEN_ARROWS } else { 0.0 };
            if under.is_empty() {
                tile.text([width - finger - between / 2.0, first], 0.5, value, of_the_value);
            }
            for (forward, icon, at) in
                [(false, "left", width - 2.0 * finger - between), (true, "right", width - finger)]
            {
                let is_down = plan.target([left + at, top, finger, height], Target::Step { entry, forward });
                tile.wash([at + 1.0, 3.0, finger - 3.0, height - 6.0], 4.0, INK, if is_down { 100 } else { 12 });
                tile.icon([at + finger / 2.0 - 0.5, middle], 12.0, icon, if is_down { plan.glass } else { colour });
            }
        }
        RowValue::None | RowValue::Text(_) => {}
    }
    plan.put(place, tile);
}
