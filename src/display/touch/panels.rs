//! Text at a size that a phone can show: the prompt with its choices, and the card that says what a thing is.

use std::collections::BTreeMap;

use super::shapes::{CREAM, plate};
use crate::cartridge::Layout;
use crate::cores::Prompt;
use crate::cores::cell::Cell;
use crate::display::FINGERTIP;
use crate::display::geometry::Rect;
use crate::display::ink::{self, INK};
use crate::display::raster::{self, Mask, Sprite};
use crate::formats::colour::Colour;
use crate::machine::dot_matrix::{self, HEIGHT, WIDTH};

pub(super) const RED: Colour = Colour(0xB3_201A);
const BLUE: Colour = Colour(0x27_488F);
const YELLOW: Colour = Colour(0xF7_E7A8);
// In points.
/// A dot of a letter: the first of these at which the text fits.
const DOTS: [f32; 3] = [1.5, 1.3, 1.0];
pub(super) const PADDING: f32 = 8.0;
pub(super) const GAP: f32 = 4.0;
const WIDEST_CARD: f32 = 520.0;
/// In a wider panel the choices are two abreast.
const WIDEST_CHOICE: f32 = 560.0;
/// A lower panel needs all its room for its text.
const ROOM_FOR_SHORTCUTS: f32 = 150.0;
/// In dots.
const LINE: i32 = HEIGHT as i32 + 1;

pub(super) struct Panel {
    pub(super) sprite: Sprite,
    /// Earlier ones lie over later ones.
    pub(super) targets: Vec<(Rect, Cell)>,
    /// The rest of a prompt is blank paper.
    pub(super) written: Vec<Rect>,
}

impl Panel {
    /// With the boxes that must be painted again. Wiping an old one of the same size is far less work than a new one.
    fn blank_paper(area: Rect, old: Option<Self>) -> (Sprite, Vec<Rect>) {
        match old {
            Some(Self { mut sprite, written, .. }) if sprite.area == area => {
                written.iter().for_each(|&part| sprite.canvas().fill(part, CREAM.opaque()));
                (sprite, written)
            }
            old => {
                let damage = old.iter().map(|it| it.sprite.area).chain([area]).collect();
                (Sprite { area, pixels: raster::filled(area, CREAM.opaque()) }, damage)
            }
        }
    }
}

pub(super) struct Typesetter {
    /// Pixels to a point.
    pub(super) point: f32,
    /// By letter and the pixels of a dot.
    masks: BTreeMap<(char, i32), Option<Mask>>,
}

/// Lines that have been broken for one size of dot.
struct Paragraph {
    lines: Vec<(String, Colour)>,
    dot: i32,
    has_whole_words: bool,
}

impl Paragraph {
    fn new(texts: &[(&str, Colour)], width: i32, dot: i32) -> Self {
        let columns = (width / (WIDTH as i32 * dot)).max(1) as usize;
        let has_whole_words =
            texts.iter().flat_map(|it| it.0.split_whitespace()).all(|word| word.chars().count() <= columns);
        let texts = texts.iter().filter(|(text, _)| !text.is_empty());
        let lines =
            texts.flat_map(|&(text, colour)| dot_matrix::wrap(text, columns).into_iter().map(move |it| (it, colour)));
        Self { lines: lines.collect(), dot, has_whole_words }
    }

    fn width(&self) -> i32 {
        self.lines.iter().map(|(line, _)| line.chars().count() as i32).max().unwrap_or(0) * WIDTH as i32 * self.dot
    }

    fn height(&self) -> i32 {
        self.lines.len() as i32 * LINE * self.dot
    }
}

impl Typesetter {
    pub(super) fn new(point: f32) -> Self {
        Self { point, masks: BTreeMap::new() }
    }

    pub(super) fn pixels(&self, points: f32) -> i32 {
        (points * self.point).ceil() as i32
    }

    /// In smaller letters if it must be, and then without its last lines.
    fn fitted(&self, texts: &[(&str, Colour)], width: i32, height: i32) -> Paragraph {
        self.fitted_from(&DOTS, texts, width, height)
    }

    fn fitted_from(&self, dots: &[f32], texts: &[(&str, Colour)], width: i32, height: i32) -> Paragraph {
        let sized = |dot: f32| Paragraph::new(texts, width, self.pixels(dot));
        let mut paragraph = dots
            .iter()
            .copied()
            .map(sized)
            .find(|it| it.height() <= height && it.has_whole_words)
            .unwrap_or_else(|| sized(DOTS[2]));
        let most = (height / (LINE * paragraph.dot)).max(1) as usize;
        if paragraph.lines.len() > most {
            paragraph.lines.truncate(most);
            "...".clone_into(&mut paragraph.lines[most - 1].0);
        }
        paragraph
    }

    fn write(&mut self, &Paragraph { ref lines, dot, .. }: &Paragraph, (left, top): (i32, i32), sprite: &mut Sprite) {
        for (row, (line, colour)) in (0..).zip(lines) {
            for (column, letter) in (0..).zip(line.chars().map(dot_matrix::nearest)) {
                let draw = || ink::letter_mask(letter, (WIDTH as i32 * dot) as f32, (HEIGHT as i32 * dot) as f32);
                if let Some(mask) = self.masks.entry((letter, dot)).or_insert_with(draw) {
                    let at = (left + column * WIDTH as i32 * dot, top + row * LINE * dot);
                    mask.paint(&mut sprite.canvas(), at, colour.opaque(), u8::MAX);
                }
            }
        }
    }

    /// Halfway down `place`, and in the middle of it or else from its left.
    pub(super) fn caption(&mut self, texts: &[(&str, Colour)], place: Rect, is_centred: bool, sprite: &mut Sprite) {
        let (width, height) = ((place.right - place.left).max(1), place.bottom - place.top);
        let text = self.fitted_from(&DOTS[1..], texts, width, height);
        for (row, line) in (0..).zip(&text.lines) {
            let line = Paragraph { lines: vec![line.clone()], ..text };
            let left = place.left + if is_centred { (width - line.width()) / 2 } else { 0 };
            self.write(
                &line,
                (left, place.top + (height - text.height() + text.dot) / 2 + row * line.height()),
                sprite,
            );
        }
    }

    fn framed(&self, area: Rect, colour: Colour, rim: Colour, sprite: &mut Sprite) {
        plate(&mut sprite.canvas(), area, 8.0 * self.point, rim);
        plate(&mut sprite.canvas(), area.grown(-self.pixels(1.0)), 7.0 * self.point, colour);
    }

    /// It fills `slot`, and grows upwards as far as `highest` if its choices need that. It comes with the boxes in
    /// which it differs from the `old` one.
    pub(super) fn prompt(
        &mut self,
        prompt: &Prompt,
        slot: Rect,
        highest: i32,
        old: Option<Panel>,
    ) -> (Panel, Vec<Rect>) {
        let (padding, gap, tall) = (self.pixels(PADDING), self.pixels(GAP), self.pixels(FINGERTIP));
        let (listed, abreast, highest) = match prompt.choices.len() {
            0 if slot.height() as f32 >= ROOM_FOR_SHORTCUTS * self.point => {
                (&prompt.shortcuts, prompt.shortcuts.len().max(1) as i32, slot.top)
            }
            0 => (&prompt.choices, 1, slot.top),
            _ if slot.width() as f32 > WIDEST_CHOICE * self.point && slot.height() == 0 => {
                (&prompt.choices, 2, highest)
            }
            _ => (&prompt.choices, 1, highest),
        };
        let choices = (listed.len() as i32 + abreast - 1) / abreast * (tall + gap);
        let (pitch, room) = ((slot.width() as i32 - gap) / abreast, slot.bottom - highest - choices - 2 * padding);
        let text = self.fitted(&[(&prompt.heading, RED), (&prompt.text, INK)], slot.width() as i32 - 2 * padding, room);
        let needed = choices + text.height() + if text.lines.is_empty() { gap } else { 3 * padding / 2 };
        let area = Rect { top: slot.top.min(slot.bottom - needed), ..slot };
        let (mut sprite, mut damage) = Panel::blank_paper(area, old);
        sprite
            .canvas()
            .fill(Rect { bottom: slot.top.min(area.top + self.pixels(1.5)), ..area }, Layout::SURROUND.opaque());
        self.write(&text, (area.left + padding, area.top + padding), &mut sprite);
        let mut targets = Vec::new();
        let words = Rect::sized(area.left + padding, area.top + padding, text.width(), text.height());
        let mut written = vec![words, Rect { top: area.bottom - choices, ..area }];
        for (at, (words, cell)) in (0..).zip(listed) {
            let (left, top) =
                (area.left + gap + at % abreast * pitch, area.bottom - choices + at / abreast * (tall + gap));
            let place = Rect::sized(left, top, (pitch - gap).max(1), tall);
            self.framed(place, YELLOW, BLUE, &mut sprite);
            let words = self.fitted(&[(words, INK)], pitch - 2 * gap - padding, tall - gap);
            let indent = if prompt.choices.is_empty() { (place.width() as i32 - words.width()) / 2 } else { padding };
            self.write(&words, (left + indent, top + (tall - words.height() + words.dot) / 2), &mut sprite);
            targets.push((place, cell.clone()));
        }
        if let Some(cell) = &prompt.goes_on_at {
            let sign = Paragraph::new(&[("→", RED)], area.width() as i32, self.pixels(DOTS[0]));
            let (left, top) = (area.right - padding - sign.width(), area.bottom - gap - sign.height());
            self.write(&sign, (left, top), &mut sprite);
            written.push(Rect::sized(left, top, sign.width(), sign.height()));
            targets.push((area, cell.clone()));
        }
        damage.extend(&written);
        (Panel { sprite, targets, written }, damage)
    }

    /// Above a finger, or else as near to that as the room allows.
    pub(super) fn card(&mut self, text: &str, (x, y): (i32, i32), room: Rect) -> Sprite {
        let (padding, room) = (self.pixels(PADDING), room.grown(-self.pixels(GAP)));
        let (wide, high) = ((room.right - room.left).min(self.pixels(WIDEST_CARD)), room.bottom - room.top);
        let text = self.fitted(&[(text, INK)], wide - 2 * padding, high - 2 * padding);
        let (width, height, clear) =
            (text.width() + 2 * padding, text.height() + 2 * padding, self.pixels(FINGERTIP * 0.75));
        let top = if y - room.top >= height + clear || 2 * y > room.bottom { y - clear - height } else { y + clear };
        let (left, top) =
            ((x - width / 2).min(room.right - width).max(room.left), top.min(room.bottom - height).max(room.top));
        let mut sprite = Sprite::blank(Rect::sized(left, top, width, height));
        self.framed(sprite.area, YELLOW, INK, &mut sprite);
        self.write(&text, (left + padding, top + padding), &mut sprite);
        sprite
    }
}
