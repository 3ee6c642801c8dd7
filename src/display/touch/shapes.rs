//! What the case for fingers is drawn with: large flat plates, the parts of `sprites/console/touch.svg`, and lettering.

use resvg::tiny_skia::Transform;

use super::keys::Place;
use crate::cartridge::{Figure, Shape, lettering};
use crate::display::geometry::Rect;
use crate::display::ink::{self, INK};
use crate::display::raster::{Canvas, Mask, Sprite};
use crate::formats::colour::Colour;

pub(super) const CREAM: Colour = Colour(0xF3_EFE2);
const PARTS: &str = include_str!("../../../sprites/console/touch.svg");
/// Each part is drawn around the middle of a cell of the sheet.
const CELL: f32 = 160.0;
/// How far lettering may shrink to stay on one line, and to be there at all.
const SHRINKAGE: [f32; 2] = [0.78, 0.6];

pub(super) fn pixels([left, top, width, height]: Place) -> Rect {
    let [left, top, right, bottom] = [left, top, left + width, top + height].map(|edge| edge.round() as i32);
    Rect { left, top, right: right.max(left + 1), bottom: bottom.max(top + 1) }
}

pub(super) fn print_on(ground: Colour) -> Colour {
    if ground.is_dark() { CREAM } else { INK }
}

/// A rectangle with round corners. Only the corners are blended, so a large one costs no more than a fill.
pub(super) fn plate(canvas: &mut Canvas<'_>, area: Rect, radius: f32, colour: Colour) {
    let radius = (radius as i32).min((area.right - area.left).min(area.bottom - area.top) / 2).max(0);
    let Rect { left, top, right, bottom } = area.grown(-radius);
    for band in [
        Rect { top, bottom, ..area },
        Rect { left, right, bottom: top, ..area },
        Rect { left, right, top: bottom, ..area },
    ] {
        canvas.fill(band, colour.opaque());
    }
    for (x, centre_x) in [(area.left, left), (right, right)].into_iter().filter(|_| radius > 0) {
        for (y, centre_y) in [(area.top, top), (bottom, bottom)] {
            let cover = |at: i32| {
                let (across, down) = (x + at % radius - centre_x, y + at / radius - centre_y);
                (255.0 * (radius as f32 + 0.5 - (across as f32 + 0.5).hypot(down as f32 + 0.5))) as u8
            };
            let corner =
                Mask { area: Rect::sized(x, y, radius, radius), coverage: (0..radius * radius).map(cover).collect() };
            corner.paint(canvas, (0, 0), colour.opaque(), u8::MAX);
        }
    }
}

/// The sheet of parts, in a cartridge's colours.
pub(super) struct Sheet(Option<Shape>);

impl Sheet {
    pub(super) fn new(plastic: Colour, action: Colour) -> Self {
        let style = format!(
            "<style>.plastic {{ fill: {plastic} }} .action {{ fill: {action} }} .on-action {{ fill: {} }}</style><defs>",
            print_on(action)
        );
        Self(Shape::trusted(&PARTS.replacen("<defs>", &style, 1)))
    }

    /// With its middle at a pixel, `scale` pixels to a point, and turned clockwise.
    pub(super) fn part(&self, id: &str, [x, y]: [f32; 2], scale: f32, degrees: f32) -> Option<Sprite> {
        let shape = self.0.as_ref()?.find(id)?;
        let bounds = shape.bounds(Transform::identity())?;
        let middle = |from: f32, to: f32| (((from + to) / 2.0 / CELL).floor() + 0.5) * CELL;
        let view =
            Transform::from_translate(-middle(bounds.left(), bounds.right()), -middle(bounds.top(), bounds.bottom()));
        let view = view.post_rotate(degrees).post_scale(scale, scale).post_translate(x, y);
        Sprite::within(&shape, view, Rect::sized(x as i32, y as i32, 0, 0).grown((CELL * scale) as i32 + 1))
    }
}

/// Words in the console's alphabet, centred on a pixel.
pub(super) struct Lettering<'a> {
    pub(super) text: &'a str,
    pub(super) middle: [f32; 2],
    /// Of the capitals, where there is room.
    pub(super) height: f32,
    pub(super) widest: f32,
    pub(super) colour: Colour,
}

impl Lettering<'_> {
    /// On one line or two. `None`, and nothing drawn, if it cannot be read in that room or has a letter that is
    /// lacking.
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) -> Option<()> {
        let height_of = |lines: &[Shape]| {
            lines.iter().map(|line| 100.0 * self.widest / line.page().width()).fold(self.height, f32::min)
        };
        let mut lines = vec![lettering(self.text)?];
        let breaks = self.text.match_indices([' ', '/']).map(|(at, _)| at + 1);
        if height_of(&lines) < SHRINKAGE[0] * self.height
            && let Some(at) = breaks.min_by_key(|at| (2 * at).abs_diff(self.text.len() + 1))
        {
            lines = vec![lettering(self.text[..at].trim())?, lettering(self.text[at..].trim())?];
        }
        let height = height_of(&lines).min(if lines.len() > 1 { SHRINKAGE[0] * self.height } else { self.height });
        let (scale, first) = (height / 100.0, self.middle[1] - 0.75 * height * (lines.len() - 1) as f32);
        for (number, line) in Some(lines).filter(|_| height >= SHRINKAGE[1] * self.height)?.into_iter().enumerate() {
            let (x, y) =
                (self.middle[0] - scale * line.page().width() / 2.0, first + height * (1.5 * number as f32 - 1.0));
            let mask = ink::figure_mask(
                &Figure::Drawn(vec![line]),
                Transform::from_row(scale, 0.0, 0.0, scale, x, y),
                canvas.clip,
            );
            mask.iter().for_each(|mask| mask.paint(canvas, (0, 0), self.colour.opaque(), u8::MAX));
        }
        Some(())
    }
}
