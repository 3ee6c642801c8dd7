//! Lays a view's items on one another, once. Wherever one can change, its other look is carried up beside the picture.

use super::element::{multiply, tint};
use crate::cartridge::artwork::{Blend, Item};
use crate::display::geometry::Rect;
use crate::display::raster::{Canvas, Sprite};

const OPAQUE: u32 = 0xFF00_0000;

pub(super) struct Stack<'a> {
    pub(super) base: Canvas<'a>,
    /// Each is a part of the picture as it would be if one item were otherwise.
    pub(super) variants: Vec<Sprite>,
}

impl Stack<'_> {
    /// A variant of `area`, with `sprite` in the place of the item that is about to be laid.
    pub(super) fn variant(&self, item: &Item, area: Rect, sprite: Option<&Sprite>) -> Sprite {
        let mut variant = self.base.copy_of(area).unwrap_or_else(|| Sprite::blank(area));
        blend(&mut variant.canvas(), item, area, prepared(item, sprite).as_ref().or(sprite));
        variant
    }

    /// `sprite` is the part of the item's `area` that is not clear.
    pub(super) fn lay(&mut self, item: &Item, area: Rect, sprite: Option<&Sprite>) {
        let prepared = prepared(item, sprite);
        let sprite = prepared.as_ref().or(sprite);
        blend(&mut self.base, item, area, sprite);
        self.variants.iter_mut().for_each(|variant| blend(&mut variant.canvas(), item, area, sprite));
    }
}

/// Whether an item's clear pixels leave what is under them as it was.
pub(super) fn is_see_through(item: &Item) -> bool {
    matches!(item.blend, Blend::Alpha | Blend::Add)
}

/// The sprite in the item's colour; `None` if it needs no change.
fn prepared(item: &Item, sprite: Option<&Sprite>) -> Option<Sprite> {
    let is_opaque = |sprite: &Sprite| sprite.pixels.iter().all(|&pixel| pixel >= OPAQUE);
    let mut sprite = sprite.filter(|it| item.tint != [1.0; 4] || !is_see_through(item) && !is_opaque(it))?.clone();
    if !is_see_through(item) {
        // These blends take no notice of a pixel's own opacity.
        for pixel in sprite.pixels.iter_mut().filter(|pixel| (1..255).contains(&(**pixel >> 24))) {
            let levels = pixel.to_be_bytes().map(u32::from);
            *pixel = u32::from_be_bytes(levels.map(|level| (level * 255 / levels[0]).min(255) as u8));
        }
    }
    tint(&mut sprite.pixels, item.tint);
    Some(sprite)
}

fn blend(canvas: &mut Canvas<'_>, item: &Item, area: Rect, sprite: Option<&Sprite>) {
    if !is_see_through(item) {
        // What is clear counts as black.
        let kept = sprite.and_then(|sprite| sprite.area.intersect(area));
        let Rect { left, top, right, bottom } = kept.unwrap_or(Rect { bottom: area.top, ..area });
        let sides = [Rect { right: left, ..area }, Rect { left: right, ..area }];
        let ends = [Rect { bottom: top, ..area }, Rect { top: bottom, ..area }];
        sides.into_iter().chain(ends).for_each(|margin| canvas.fill(margin, OPAQUE));
    }
    let Some(sprite) = sprite else { return };
    match item.blend {
        Blend::Alpha => sprite.paint(canvas),
        Blend::Multiply => combine(canvas, sprite, multiply),
        Blend::None => combine(canvas, sprite, |_, above| above),
        Blend::Add => combine(canvas, sprite, |under, above| {
            let channel = |shift: u32| ((under >> shift & 0xFF) + (above >> shift & 0xFF)).min(0xFF) << shift;
            channel(16) | channel(8) | channel(0)
        }),
    }
}

fn combine(canvas: &mut Canvas<'_>, sprite: &Sprite, with: impl Fn(u32, u32) -> u32) {
    let Some(part) = sprite.area.intersect(canvas.clip) else { return };
    for (to, from) in canvas.bounds.rows_of(part).zip(sprite.area.rows_of(part)) {
        for (under, &above) in canvas.pixels[to].iter_mut().zip(&sprite.pixels[from]) {
            *under = with(*under, above) | OPAQUE;
        }
    }
}
