//! A menu of the glass, laid out anew for fingers: a preview, a line of help, rows that scroll, and buttons that stay.

use super::panels::{GAP, PADDING, Panel, RED, Typesetter};
use super::shapes::{CREAM, plate};
use crate::cartridge::Layout;
use crate::cores::cell::Cell;
use crate::cores::{Field, Form, Prompt};
use crate::display::FINGERTIP;
use crate::display::geometry::Rect;
use crate::display::ink::INK;
use crate::display::raster::{Canvas, Mask, Sprite};
use crate::formats::colour::Colour;

const CURSOR: Colour = Colour(0xF0_6A1E);
const GREY: Colour = Colour(0x55_5C56);
/// The preview's least share of an upright form's height.
const PREVIEW_HEIGHT: f32 = 0.3;
/// Its greatest share of the width, upright and sideways.
const PREVIEW_WIDTH: [f32; 2] = [0.5, 0.42];
/// Of what a row's arrows leave.
const LABEL_WIDTH: f32 = 0.41;
// In points.
const LOWEST_HELP: f32 = 40.0;
const BAR: f32 = 3.0;
const RIM: f32 = 2.0;

pub(super) struct FormLayer {
    form: Form,
    /// With its rim.
    pub(super) area: Rect,
    /// Where the glass shows through.
    pub(super) preview: Rect,
    help: Sprite,
    /// The rows that are in sight, and the buttons.
    pub(super) list: Panel,
    /// Those that leaf up and down, if there are rows out of sight.
    arrows: Vec<Rect>,
    /// From one row to the next.
    pitch: i32,
    in_sight: usize,
    /// How far the rows have been moved, in pixels. They are shown at the nearest whole row.
    pub(super) scrolled: f32,
}

impl FormLayer {
    /// `shape` is the preview's height over its width.
    pub(super) fn new(
        form: Form,
        prompt: &Prompt,
        area: Rect,
        shape: f32,
        scrolled: f32,
        setter: &mut Typesetter,
    ) -> Self {
        let (gap, width, height) = (setter.pixels(GAP), area.width() as f32, area.height() as f32);
        let (pitch, is_upright) = (setter.pixels(FINGERTIP) + gap, height > width);
        let above = if is_upright { (PREVIEW_HEIGHT * height) as i32 } else { setter.pixels(LOWEST_HELP) };
        let in_sight = ((height as i32 - above) / pitch - 1).min(form.rows.len() as i32).max(1);
        let top = (area.bottom - (in_sight + 1) * pitch).max(area.top + 1);
        let beside = if is_upright { top - area.top } else { height as i32 };
        let wide = (beside as f32 / shape).min(PREVIEW_WIDTH[usize::from(!is_upright)] * width).max(1.0);
        let tall = ((wide * shape) as i32).max(1);
        let preview = Rect::sized(area.left, area.top + (beside - tall) / 2, wide as i32, tall);
        let mut help = Sprite::blank(Rect { left: preview.right, bottom: top, ..area });
        let inside = Rect { left: preview.right + gap, ..help.area };
        plate(&mut help.canvas(), inside, 6.0 * setter.point, CREAM);
        let inside = Rect { left: inside.left + gap, right: inside.right - gap, ..inside }.grown(-gap / 2);
        setter.caption(&[(&prompt.heading, RED), (&prompt.text, INK)], inside, false, &mut help);
        let list = Rect { left: if is_upright { area.left } else { preview.right + gap }, top, ..area };
        let (list, in_sight) =
            (Panel { sprite: Sprite::blank(list), targets: Vec::new(), written: Vec::new() }, in_sight as usize);
        let area = area.grown(setter.pixels(RIM));
        let mut layer = Self { form, area, preview, help, list, arrows: Vec::new(), pitch, in_sight, scrolled };
        layer.scrolled = layer.confined(scrolled);
        layer.draw_the_list(setter);
        layer
    }

    fn hidden(&self) -> usize {
        self.form.rows.len().saturating_sub(self.in_sight)
    }

    fn first(&self) -> usize {
        (self.scrolled / self.pitch as f32).round() as usize
    }

    fn confined(&self, scrolled: f32) -> f32 {
        scrolled.clamp(0.0, self.hidden() as f32 * self.pitch as f32)
    }

    /// Gives the box that has changed, if other rows have come into sight.
    pub(super) fn scroll(&mut self, by: f32, setter: &mut Typesetter) -> Option<Rect> {
        let before = self.first();
        self.scrolled = self.confined(self.scrolled + by);
        (self.first() != before).then(|| {
            self.draw_the_list(setter);
            self.list.sprite.area
        })
    }

    /// How far an arrow at that pixel scrolls.
    pub(super) fn leaf_at(&self, x: i32, y: i32) -> Option<f32> {
        let way = [-1.0, 1.0][self.arrows.iter().position(|arrow| arrow.contains(x, y))?];
        Some(way * (self.in_sight - 1).max(1) as f32 * self.pitch as f32)
    }

    fn draw_the_list(&mut self, setter: &mut Typesetter) {
        let (area, pitch, first, hidden) = (self.list.sprite.area, self.pitch, self.first(), self.hidden());
        self.list.sprite.pixels.fill(Layout::SURROUND.opaque());
        self.list.targets.clear();
        let (gap, bar) = (setter.pixels(GAP), if hidden > 0 { setter.pixels(BAR) } else { 0 });
        let mut painter = Painter { setter, panel: &mut self.list, gap };
        for (at, row) in (0..).zip(self.form.rows.iter().skip(first).take(self.in_sight)) {
            painter.row(row, Rect::sized(area.left, area.top + at * pitch, area.width() as i32 - 2 * bar, pitch));
        }
        let (foot, count) = (Rect { top: area.bottom - pitch, ..area }, self.form.buttons.len() as i32);
        let arrows = [2, 1].map(|from_the_end| Rect::sized(foot.right - from_the_end * pitch, foot.top, pitch, pitch));
        self.arrows = if hidden > 0 { arrows.to_vec() } else { Vec::new() };
        let wide = (self.arrows.first().map_or(foot.right + gap, |it| it.left + gap) - foot.left) / count.max(1);
        for (at, button) in (0..).zip(&self.form.buttons) {
            painter.button(button, Rect::sized(foot.left + at * wide, foot.top, wide - gap, pitch));
        }
        for (&place, (way, has_more)) in self.arrows.iter().zip([([0, -1], first > 0), ([0, 1], first < hidden)]) {
            let face = Rect { left: place.left + gap, top: place.top + gap, ..place };
            painter.plate(face, if has_more { CREAM } else { GREY });
            painter.triangle(face, way, INK);
        }
        let along =
            |row: usize| area.top + gap + (foot.top - area.top - gap) * row as i32 / self.form.rows.len() as i32;
        if hidden > 0 {
            painter.plate(Rect { left: area.right - bar, top: along(0), bottom: foot.top, ..area }, GREY);
            let (top, bottom) = (along(first), along(first + self.in_sight));
            painter.plate(Rect { left: area.right - bar, top, bottom, ..area }, CREAM);
        }
    }

    /// The glass is painted after it.
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        canvas.fill(self.area, Layout::SURROUND.opaque());
        self.help.paint(canvas);
        self.list.sprite.paint(canvas);
    }
}

/// Each place that it is given is a target, with a gap at its top that is not drawn on.
struct Painter<'a> {
    setter: &'a mut Typesetter,
    panel: &'a mut Panel,
    gap: i32,
}

impl Painter<'_> {
    fn plate(&mut self, area: Rect, colour: Colour) {
        plate(&mut self.panel.sprite.canvas(), area, 6.0 * self.setter.point, colour);
    }

    /// Gives the part that is drawn on.
    fn face(&mut self, field: &Field, place: Rect) -> Rect {
        let face = Rect { top: place.top + self.gap, ..place };
        self.plate(face, if field.has_the_cursor { CURSOR } else { field.plate });
        self.plate(face.grown(-self.setter.pixels(2.5)), field.plate);
        self.panel.targets.push((place, field.cell.clone()));
        face
    }

    fn button(&mut self, field: &Field, place: Rect) {
        let face = self.face(field, place).grown(-self.gap);
        self.setter.caption(&[(&field.label, field.ink)], face, true, &mut self.panel.sprite);
    }

    fn row(&mut self, field: &Field, place: Rect) {
        let side = if field.arrows.is_some() { self.setter.pixels(FINGERTIP) } else { 0 };
        let middle = place.left + (LABEL_WIDTH * (place.right - place.left - 2 * side) as f32) as i32;
        let places = [middle, place.right - side].map(|left| Rect { left, right: left + side, ..place });
        let arrows: Vec<(Rect, Cell)> = places.into_iter().zip(field.arrows.iter().flatten().cloned()).collect();
        self.panel.targets.extend(arrows.iter().cloned());
        let face = self.face(field, place);
        for ((place, _), way) in arrows.into_iter().zip([[-1, 0], [1, 0]]) {
            let key = Rect { top: face.top, ..place }.grown(-self.gap);
            self.plate(key, field.plate.halfway_to(field.plate.halfway_to(field.plate.halfway_to(INK))));
            self.triangle(key, way, INK);
        }
        let label = Rect { left: face.left + self.setter.pixels(PADDING), right: middle, ..face };
        self.setter.caption(&[(&field.label, field.ink)], label, false, &mut self.panel.sprite);
        let value = Rect { left: middle + side, right: face.right - side, ..face };
        self.setter.caption(&[(&field.value, INK)], value, true, &mut self.panel.sprite);
    }

    /// In the middle of `place`, pointing one step across or down.
    fn triangle(&mut self, place: Rect, [across, down]: [i32; 2], colour: Colour) {
        let reach = self.setter.pixels(8.0);
        let area = Rect::sized(place.left.midpoint(place.right), place.top.midpoint(place.bottom), 0, 0).grown(reach);
        let cover = |at: i32| {
            let [x, y] = [at % (2 * reach), at / (2 * reach)].map(|it| (it - reach) as f32 + 0.5);
            let (along, aside) = (x * across as f32 + y * down as f32, (x * down as f32 + y * across as f32).abs());
            let inside = ((reach as f32 - along) / 1.75 - aside).min(along + 0.75 * reach as f32);
            (255.0 * (inside + 0.5)) as u8
        };
        let mask = Mask { area, coverage: (0..4 * reach * reach).map(cover).collect() };
        mask.paint(&mut self.panel.sprite.canvas(), (0, 0), colour.opaque(), u8::MAX);
    }
}
