//! Draws the console's own display: printed shapes, and LCD icons and letters over them.

use std::collections::BTreeMap;

use image::RgbImage;
use image::imageops::{self, FilterType};
use resvg::tiny_skia::{self, FillRule, PathBuilder, Transform};

use super::model::Target;
use crate::cartridge::{Figure, Shape, lettering};
use crate::display::geometry::Rect;
use crate::display::ink::{self, Ink};
use crate::display::raster::{self, Canvas, Mask, Sprite};
use crate::formats::colour::Colour;
use crate::machine::dot_matrix::{self, HEIGHT, WIDTH};

pub(super) const INK: Colour = Colour(0x17_1C1A);
pub(super) const FAINT: Colour = Colour(0x48_564B);
pub(super) const GLASS: Colour = Colour(0xC9_D1BB);
pub(super) const CASE: Colour = Colour(0x0B_5546);
pub(super) const GREEN: Colour = Colour(0x0A_7A62);
pub(super) const CREAM: Colour = Colour(0xF3_EFE2);
pub(super) const RED: Colour = Colour(0xB3_201A);
pub(super) const OCHRE: Colour = Colour(0xE0_B23C);

const ICONS: &str = include_str!("../../../sprites/console/icons.svg");
/// Each icon is drawn in the middle of a cell of the sheet.
const ICON_CELL: f32 = 32.0;
const ICON_SIDE: f32 = 24.0;

/// Left, top, width and height, in a painter's units.
pub(super) type Place = [f32; 4];

/// Masks that have been drawn, kept for the next time.
#[derive(Default)]
pub(super) struct Masks {
    icons: Option<Shape>,
    /// By name and size in pixels.
    inks: BTreeMap<(String, u32), Option<Ink>>,
}

/// A finished piece of the display, and what can be clicked on it.
pub(super) struct Panel {
    pub(super) sprite: Sprite,
    /// Later ones lie over earlier ones.
    pub(super) targets: Vec<(Rect, Target)>,
    /// The texts that were too long for their place, whole.
    pub(super) cut: Vec<String>,
}

pub(super) struct Painter<'a> {
    panel: Panel,
    /// Pixels to a unit. A letter is six units by ten.
    unit: f32,
    masks: &'a mut Masks,
}

/// The pixels of a dot that is at most `unit`. Whole ones are sharp; small ones cannot be spared.
pub(super) fn dot_within(unit: f32) -> f32 {
    match unit {
        ..1.0 => unit,
        ..2.0 => (unit * 2.0).floor() / 2.0,
        _ => (unit + 0.01).floor(),
    }
}

impl<'a> Painter<'a> {
    pub(super) fn new(sprite: Sprite, unit: f32, masks: &'a mut Masks) -> Self {
        Self { panel: Panel { sprite, targets: Vec::new(), cut: Vec::new() }, unit, masks }
    }

    pub(super) fn finish(self) -> Panel {
        self.panel
    }

    pub(super) fn pixels(&self, [left, top, width, height]: Place) -> Rect {
        let (area, pixel) = (self.panel.sprite.area, |length: f32| (length * self.unit).round() as i32);
        let (right, bottom) = (pixel(left + width).max(pixel(left) + 1), pixel(top + height).max(pixel(top) + 1));
        Rect { left: pixel(left), top: pixel(top), right, bottom }.moved((area.left, area.top))
    }

    pub(super) fn canvas(&mut self) -> Canvas<'_> {
        self.panel.sprite.canvas()
    }

    pub(super) fn target(&mut self, place: Place, target: Target) {
        self.panel.targets.push((self.pixels(place), target));
    }

    pub(super) fn plate(&mut self, place: Place, radius: f32, colour: Colour) {
        self.wash(place, radius, colour, 100);
    }

    pub(super) fn wash(&mut self, place: Place, radius: f32, colour: Colour, percent: u16) {
        if let Some(mask) = rounded(self.pixels(place), radius * self.unit) {
            mask.paint(&mut self.canvas(), (0, 0), colour.opaque(), ink::percent(u8::MAX, percent));
        }
    }

    /// The text, cut to `columns` with a mark that says so.
    pub(super) fn clipped(&mut self, text: &str, columns: usize) -> String {
        if text.chars().count() <= columns {
            return text.to_owned();
        }
        self.note_as_cut(text);
        format!("{text:.0$}..", columns.saturating_sub(2))
    }

    pub(super) fn note_as_cut(&mut self, text: &str) {
        self.panel.cut.push(text.to_owned());
    }

    /// Writes as much as has no more letters than `columns`.
    pub(super) fn line(&mut self, left: f32, top: f32, text: &str, columns: usize, colour: Colour) {
        let text = self.clipped(text, columns);
        self.text(left, top, &text, 1.0, colour);
    }

    /// How wide `text` is at a `scale`, in units.
    pub(super) fn width_of(&self, text: &str, scale: f32) -> f32 {
        (text.chars().count() as u32 * WIDTH) as f32 * dot_within(self.unit * scale) / self.unit
    }

    /// Writes in the middle of a line that is ten units tall, and gives the place where it ended.
    pub(super) fn text(&mut self, left: f32, top: f32, text: &str, scale: f32, colour: Colour) -> f32 {
        let (dot, line) = (dot_within(self.unit * scale), self.pixels([left, top, 0.0, HEIGHT as f32]));
        let (width, height) = (WIDTH as f32 * dot, HEIGHT as f32 * dot);
        for (number, letter) in text.chars().map(dot_matrix::nearest).enumerate() {
            let draw = || Some(Ink::new(ink::letter_mask(letter, width, height)?, None));
            if let Some(ink) = self.masks.inks.entry((letter.into(), dot.to_bits())).or_insert_with(draw) {
                let at = (line.left + (number as f32 * width) as i32, (line.top + line.bottom - height as i32) / 2);
                ink.mask.paint(&mut self.panel.sprite.canvas(), at, colour.opaque(), u8::MAX);
            }
        }
        if line.left + (text.chars().count() as f32 * width) as i32 > self.panel.sprite.area.right {
            self.note_as_cut(text);
        }
        left + self.width_of(text, scale)
    }

    pub(super) fn centred_text(&mut self, middle: f32, top: f32, text: &str, scale: f32, colour: Colour) {
        self.text(middle - self.width_of(text, scale) / 2.0, top, text, scale, colour);
    }

    pub(super) fn icon(&mut self, left: f32, top: f32, side: f32, name: &str, colour: Colour) {
        let (area, shadow) = (self.pixels([left, top, side, side]), self.unit * 140.0);
        let (side, Masks { icons, inks }) = (side * self.unit, &mut *self.masks);
        let draw = || {
            if icons.is_none() {
                *icons = Shape::trusted(ICONS);
            }
            Some(Ink::new(icon_mask(icons.as_ref().filter(|_| !name.is_empty())?.find(name)?, side)?, Some(shadow)))
        };
        if let Some(ink) = inks.entry((format!("icon {name}"), side.to_bits())).or_insert_with(draw) {
            let (canvas, at) = (&mut self.panel.sprite.canvas(), (area.left, area.top));
            ink.paint_shadow(canvas, at, u8::MAX);
            ink.mask.paint(canvas, at, colour.opaque(), u8::MAX);
        }
    }

    /// Sets a heading in the console's alphabet, with capitals of half the place's height.
    /// `along` is 0 to put it at the left, and 0.5 to centre it.
    pub(super) fn heading(&mut self, place: Place, along: f32, text: &str, colour: Colour) {
        let ([left, top, width, height], area) = (place, self.pixels(place));
        let Some(shape) = lettering(text) else {
            let scale = if self.width_of(text, 1.0) > width && height < 12.0 { 0.5 } else { 1.0 };
            let text = self.clipped(text, (width / self.width_of("W", scale)) as usize);
            let spare = width - self.width_of(&text, scale);
            self.text(left + along * spare, top + height / 2.0 - 5.0, &text, scale, colour);
            return;
        };
        let (page, room_x, room_y) = (shape.page(), area.width() as f32, area.height() as f32);
        let scale = (room_x / page.width()).min(room_y / page.height());
        let x = area.left as f32 + along * (room_x - page.width() * scale);
        let y = area.top as f32 + (room_y - page.height() * scale) / 2.0;
        self.silhouette(shape, Transform::from_row(scale, 0.0, 0.0, scale, x, y), colour, 100);
    }

    /// Maps a drawing with `per_unit` of its own units to one of ours, so that its origin is at a place.
    pub(super) fn view(&self, left: f32, top: f32, per_unit: f32) -> Transform {
        let (corner, scale) = (self.pixels([left, top, 0.0, 0.0]), self.unit / per_unit);
        Transform::from_row(scale, 0.0, 0.0, scale, corner.left as f32, corner.top as f32)
    }

    pub(super) fn silhouette(&mut self, shape: Shape, view: Transform, colour: Colour, percent: u16) {
        if let Some(mask) = ink::figure_mask(&Figure::Drawn(vec![shape]), view, self.panel.sprite.area) {
            mask.paint(&mut self.canvas(), (0, 0), colour.opaque(), ink::percent(u8::MAX, percent));
        }
    }

    pub(super) fn drawing(&mut self, shape: &Shape, view: Transform) {
        if let Some(area) = shape.bounds(view).and_then(|all| Rect::around(all).intersect(self.panel.sprite.area)) {
            Sprite { area, pixels: raster::rasterise([shape], |_| view, area, 0) }.paint(&mut self.canvas());
        }
    }

    pub(super) fn photograph(&mut self, place: Place, picture: &RgbImage) {
        let area = self.pixels(place);
        let sized = imageops::resize(picture, area.width() as u32, area.height() as u32, FilterType::Triangle);
        let pixels = sized.pixels().map(|&image::Rgb([red, green, blue])| u32::from_be_bytes([255, red, green, blue]));
        Sprite { area, pixels: pixels.collect() }.paint(&mut self.canvas());
    }
}

fn icon_mask(icon: Shape, side: f32) -> Option<Mask> {
    let bounds = icon.bounds(Transform::identity())?;
    let corner =
        |from: f32, to: f32| ((from + to) / 2.0 / ICON_CELL).floor() * ICON_CELL + (ICON_CELL - ICON_SIDE) / 2.0;
    let (x, y) = (corner(bounds.left(), bounds.right()), corner(bounds.top(), bounds.bottom()));
    let view = Transform::from_translate(-x, -y).post_scale(side / ICON_SIDE, side / ICON_SIDE);
    let room = Rect { left: 0, top: 0, right: side as i32, bottom: side as i32 }.grown(side as i32 / 6 + 1);
    ink::figure_mask(&Figure::Drawn(vec![icon]), view, room)
}

fn rounded(area: Rect, radius: f32) -> Option<Mask> {
    let (width, height) = (area.width() as f32, area.height() as f32);
    let radius = radius.min(width / 2.0).min(height / 2.0);
    let mut path = PathBuilder::new();
    path.push_rect(tiny_skia::Rect::from_xywh(radius, 0.0, width - 2.0 * radius, height)?);
    path.push_rect(tiny_skia::Rect::from_xywh(0.0, radius, width, height - 2.0 * radius)?);
    for (x, y) in [radius, width - radius].into_iter().flat_map(|x| [(x, radius), (x, height - radius)]) {
        path.push_circle(x, y, radius);
    }
    let mut mask = tiny_skia::Mask::new(area.width() as u32, area.height() as u32)?;
    mask.fill_path(&path.finish()?, FillRule::Winding, true, Transform::identity());
    Some(Mask { area, coverage: mask.take() })
}
