//! The layout of a line that is being typed, and of the keyboard under it.

use super::model::{KEY_COLUMNS, KeyboardView, PAGE_COLUMNS, Target};
use super::painter::{INK, Painter, Place, RED};
use crate::formats::colour::Colour;

const FIELD: f32 = 20.0;
const ROWS: f32 = 5.0;
const GAP: f32 = 1.5;

pub(super) fn draw(painter: &mut Painter<'_>, view: &KeyboardView, chosen: usize, place: Place, glass: Colour) {
    let [left, top, width, height] = place;
    painter.plate([left, top, width, FIELD], 3.0, INK);
    painter.plate([left + 1.0, top + 1.0, width - 2.0, FIELD - 2.0], 2.0, Colour(0xF3_F5EA));
    // The end of a long line is the part that is being typed.
    let hidden = view.text.chars().count().saturating_sub(PAGE_COLUMNS - 3);
    let end = painter.text(left + 5.0, top + 5.0, &String::from_iter(view.text.chars().skip(hidden)), 1.0, INK);
    painter.plate([end + 0.5, top + 4.0, 1.5, 12.0], 0.0, RED);

    let (across, down) = ((width + GAP) / KEY_COLUMNS as f32, (height - FIELD - 3.0) / ROWS);
    let mut at = 0;
    for (entry, key) in view.keys.iter().enumerate() {
        let (x, y) = (left + across * (at % KEY_COLUMNS) as f32, top + FIELD + 3.0 + down * (at / KEY_COLUMNS) as f32);
        let (wide, tall) = (across * key.columns as f32 - GAP, down - GAP);
        let (colour, shade) = if entry == chosen { (glass, 100) } else { (INK, if key.columns > 1 { 20 } else { 9 }) };
        painter.wash([x, y, wide, tall], 3.0, INK, shade);
        painter.target([x, y, wide + GAP, down], Target::Entry(entry));
        if key.icon.is_empty() {
            let label = painter.clipped(&key.label, (wide / 6.0) as usize);
            painter.centred_text(x + wide / 2.0 + 0.5, y + tall / 2.0 - 4.5, &label, 1.0, colour);
        } else {
            painter.icon(x + wide / 2.0 - 6.5, y + tall / 2.0 - 6.5, 13.0, key.icon, colour);
        }
        at += key.columns;
    }
}
