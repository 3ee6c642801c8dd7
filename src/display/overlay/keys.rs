//! The layout of the strip of keys, which lies under the screens and never on them, and of the tags on a shell's
//! buttons.

use std::iter;

use super::model::{ActionView, KeysView};
use super::painter::{CREAM, INK, Masks, OCHRE, Painter, Panel, dot_within};
use crate::display::geometry::Rect;
use crate::display::raster::Sprite;
use crate::formats::colour::Colour;
use crate::machine::{Button, dot_matrix};

const PLATE: Colour = Colour(0x1B_2421);
const LINE: f32 = 15.0;
/// Above the first line and below the last.
const MARGIN: f32 = 2.5;
const SIDE: f32 = 7.0;
/// Left clear under a screen, where there is room.
const RIM: f32 = 12.0;
const TALLEST: f32 = 46.0;
const CAP: f32 = 12.0;
const BETWEEN_CAPS: f32 = 1.5;
const BEFORE_THE_WORDS: f32 = 3.5;
const BETWEEN_ACTIONS: f32 = 10.0;
const LONGEST_KEY: usize = 12;
const LONGEST_ACTION: usize = 25;
/// Of its button's width.
const WIDEST_TAG: f32 = 1.15;
const MOST_LINES: usize = 3;
/// In units. A narrower picture is given two lines.
const WIDE: f32 = 560.0;

type Line<'a> = Vec<&'a ActionView>;

fn largest_unit(room: Rect) -> f32 {
    dot_within((room.width() as f32 / 330.0).min(room.height() as f32 / 360.0)).max(1.0)
}

/// The least that the strip needs, in pixels.
pub(in crate::display) fn height_of_the_keys(room: Rect) -> i32 {
    let unit = largest_unit(room);
    let lines = if room.width() as f32 / unit < WIDE { 2.0 } else { 1.0 };
    ((lines * LINE + 2.0 * MARGIN) * unit) as i32
}

/// In `foot`. To fit, it first makes its letters a little smaller, then leaves out what is least needed.
/// `None` if there is no room for a line.
pub(super) fn strip(view: &KeysView, room: Rect, foot: Rect, least_width: f32, masks: &mut Masks) -> Option<Panel> {
    let (largest, all) = (largest_unit(room), Vec::from_iter(&view.actions));
    let smaller = dot_within(largest * 0.75).max(largest.min(1.5));
    let fitted = |unit: f32, actions: &[&'_ ActionView]| {
        let most = (((foot.height() as f32 + 0.5) / unit - 2.0 * MARGIN) / LINE) as usize;
        lines(actions, room.width() as f32 / unit - 2.0 * SIDE).len() <= most.min(MOST_LINES)
    };
    let (last, others) = all.split_last()?;
    let needed = others.iter().filter(|action| !action.is_aside).count();
    let tries = iter::once((largest, others.len()))
        .chain((needed..=others.len()).rev().map(|count| (smaller, count)))
        .chain((0..=needed).rev().map(|count| (dot_within(smaller * 0.75).max(1.0), count)));
    let mut tries = tries.map(|(unit, count)| (unit, [&others[..count], &[*last]].concat()));
    let (unit, actions) = tries.find(|(unit, actions)| fitted(*unit, actions))?;
    let lines = lines(&actions, room.width() as f32 / unit - 2.0 * SIDE);

    // As wide as the screen and nearly as tall as the foot, so that it does not cut the shell's print in two.
    let width = lines.iter().map(|line| width_of_a_line(line) + 2.0 * SIDE).fold(least_width / unit, f32::max);
    let (needed, spare) = (lines.len() as f32 * LINE + 2.0 * MARGIN, foot.height() as f32 / unit);
    let height = needed.max((spare - 2.0 * RIM).min(TALLEST));
    let [across, down, drop] = [width, height, ((spare - height) / 2.0).min(RIM)].map(|length| (length * unit) as i32);
    let area = Rect::sized((room.left + room.right - across) / 2, foot.top + drop.max(0), across, down);
    let mut painter = Painter::new(Sprite::blank(area), unit, masks);
    painter.plate([0.0, 0.0, width, height], 6.0, PLATE);
    let first = (height - lines.len() as f32 * LINE + LINE - CAP) / 2.0;
    for (number, line) in lines.iter().enumerate() {
        let (mut left, top) = ((width - width_of_a_line(line)) / 2.0, first + LINE * number as f32);
        for action in line {
            draw(&mut painter, action, left, top, view.is_a_pad);
            left += width_of(action) + BETWEEN_ACTIONS;
        }
    }
    Some(painter.finish())
}

/// The key that stands for one of the shell's buttons, at the top of that button. `None` if its name is too long.
pub(super) fn tag(view: &KeysView, button: Button, place: Rect, room: Rect, masks: &mut Masks) -> Option<Panel> {
    let mut keys = view.actions.iter().flat_map(|action| action.buttons.iter().zip(&action.keys));
    let (_, key) = keys.find(|&(&listed, _)| listed == button)?;
    let (width, largest) = (width_of_a_cap(key) + 2.0, largest_unit(room));
    let units = [largest, dot_within(largest * 0.75).max(1.0)];
    let unit = units.into_iter().find(|unit| width * unit <= WIDEST_TAG * place.width() as f32)?;
    let [across, down] = [width, CAP + 2.0].map(|length| (length * unit) as i32);
    let area = Rect::sized((place.left + place.right - across) / 2, place.top - down / 2, across, down);
    let mut painter = Painter::new(Sprite::blank(area), unit, masks);
    painter.plate([0.0, 0.0, width, CAP + 2.0], radius(view.is_a_pad) + 1.0, PLATE);
    cap(&mut painter, key, [1.0, 1.0], view.is_a_pad, CREAM);
    Some(painter.finish())
}

/// As few as fit `width`, and then as even as can be.
fn lines<'a>(actions: &[&'a ActionView], width: f32) -> Vec<Line<'a>> {
    let broken = |width: f32| {
        let mut lines: Vec<Line<'a>> = Vec::new();
        for &action in actions {
            match lines.last_mut() {
                Some(line) if width_of_a_line(line) + BETWEEN_ACTIONS + width_of(action) <= width => line.push(action),
                _ => lines.push(vec![action]),
            }
        }
        lines
    };
    let fewest = broken(width);
    let narrower = (10..20).map(|twentieths| broken(width * twentieths as f32 / 20.0));
    narrower.into_iter().find(|lines| lines.len() == fewest.len()).unwrap_or(fewest)
}

fn letters(text: &str, most: usize) -> f32 {
    (text.chars().count().min(most) as u32 * dot_matrix::WIDTH) as f32
}

fn width_of_a_cap(key: &str) -> f32 {
    (letters(key, LONGEST_KEY) + 5.0).max(CAP)
}

fn width_of(action: &ActionView) -> f32 {
    let caps: f32 = action.keys.iter().map(|key| width_of_a_cap(key) + BETWEEN_CAPS).sum();
    caps - BETWEEN_CAPS + BEFORE_THE_WORDS + letters(&action.does, LONGEST_ACTION)
}

fn width_of_a_line(line: &[&ActionView]) -> f32 {
    line.iter().map(|action| width_of(action) + BETWEEN_ACTIONS).sum::<f32>() - BETWEEN_ACTIONS
}

/// Keys are square, and a pad's buttons round.
fn radius(is_a_pad: bool) -> f32 {
    if is_a_pad { CAP / 2.0 - 0.1 } else { 2.0 }
}

fn cap(painter: &mut Painter<'_>, key: &str, [left, top]: [f32; 2], is_a_pad: bool, colour: Colour) {
    let (width, key) = (width_of_a_cap(key), painter.clipped(key, LONGEST_KEY));
    painter.plate([left, top, width, CAP], radius(is_a_pad), colour);
    painter.centred_text(left + width / 2.0 + 0.5, top + 1.5, &key, 1.0, INK);
}

fn draw(painter: &mut Painter<'_>, action: &ActionView, mut left: f32, top: f32, is_a_pad: bool) {
    let colour = if action.starts { OCHRE } else { CREAM };
    for key in &action.keys {
        cap(painter, key, [left, top], is_a_pad, colour);
        left += width_of_a_cap(key) + BETWEEN_CAPS;
    }
    painter.line(left - BETWEEN_CAPS + BEFORE_THE_WORDS, top + 1.5, &action.does, LONGEST_ACTION, colour);
}
