//! A real handheld's screen at one size. Its drawing says how much light passes, and not what colour shows.
//!
//! So it is laid between two pictures of the same place: one as it looks where the screen is black, and one where it is
//! white. That holds for any blend, for whatever lies over the screen, and for screens whose segments are the light
//! part.

use std::collections::BTreeMap;

use resvg::tiny_skia::Transform;

use super::blending::scale;
use super::geometry::{Frame, Rect};
use super::ink::{GHOST_PERCENT, INK, SHADOW_PERCENT, percent};
use super::raster::{self, Canvas, Mask, Sprite};
use super::{Effects, Fade, halo};
use crate::cartridge::Tracing;
use crate::machine::{Names, Thing};

const BLACK: u32 = 0xFF00_0000;
const WHITE: u32 = u32::MAX;
/// A segment in more pieces than this is repainted whole.
const MOST_BOXES: usize = 16;

/// The drawing as pixels, in its own colours.
pub(super) struct RasterisedTracing {
    /// What always shows, with the ghosts.
    pub(super) page: Sprite,
    /// Each with its segment and its shadow.
    pieces: Vec<(usize, Sprite, Option<Mask>)>,
    /// Whether the page is dark, so that a segment glows where another would cast a shadow.
    is_inverted: bool,
    is_fading: bool,
}

pub(super) struct TracingLayer {
    segments: Vec<Segment>,
    is_fading: bool,
}

struct Segment {
    index: usize,
    pieces: Vec<Sprite>,
    /// Each with its colour.
    halos: Vec<(Mask, u32)>,
    /// All that it may paint, in one box and in a few smaller ones.
    reach: Rect,
    boxes: Vec<Rect>,
    /// How far it shows in the picture now.
    level: u8,
}

impl RasterisedTracing {
    /// `view` takes the page to the pixels, and `area` is those of the screen. What is not painted is black.
    pub(super) fn new(tracing: &Tracing, view: Transform, area: Rect, names: &Names, effects: Effects) -> Self {
        Self::on(BLACK, tracing, view, area, names, effects)
    }

    /// For the console's own glass.
    pub(super) fn in_the_shell(tracing: &Tracing, page: Frame, names: &Names, effects: Effects) -> Self {
        let view = page.view(tracing.page);
        // Dark segments with no page at all could never be seen.
        let first = tracing.pieces.first().filter(|_| tracing.pieces.iter().all(|piece| piece.segment.is_some()));
        let needs_a_page = first.and_then(|piece| piece.shapes.first()?.colour()).is_some_and(|it| it.is_dark());
        Self::on(if needs_a_page { WHITE } else { BLACK }, tracing, view, page.clip, names, effects)
    }

    fn on(blank: u32, tracing: &Tracing, view: Transform, area: Rect, names: &Names, effects: Effects) -> Self {
        let mut page = Sprite { area, pixels: vec![blank; area.area()] };
        let mut pieces: Vec<(usize, Sprite, Option<Mask>)> = Vec::new();
        for piece in &tracing.pieces {
            let Some(area) = piece.bounds.transform(view).and_then(|it| Rect::around(it).intersect(area)) else {
                continue;
            };
            let sprite = Sprite { area, pixels: raster::rasterise(&piece.shapes, |_| view, area, 0) };
            match &piece.segment {
                Some(name) => pieces.extend(names.index_of(name).ok().map(|index| (index, sprite, None))),
                None => {
                    sprite.paint(&mut page.canvas());
                    pieces.iter_mut().for_each(|(_, under, _)| hide(under, &sprite));
                }
            }
        }
        let is_inverted = page.pixels.iter().filter(|&&pixel| brightness(pixel) < 384).count() > area.area() / 2;
        let width = area.width().max(area.height()) as f32;
        for (_, sprite, shadow) in &mut pieces {
            if effects.ghost {
                sprite.paint_faintly(&mut page.canvas(), percent(u8::MAX, GHOST_PERCENT));
            }
            if effects.shadow {
                // A white shape on a white page casts none.
                let unlike_the_page = |&pixel: &u32| {
                    let light = (brightness(pixel) / 3) as u8;
                    if is_inverted { light } else { ((pixel >> 24) as u8).saturating_sub(light) }
                };
                let coverage = sprite.pixels.iter().map(unlike_the_page).collect();
                *shadow = halo::shadow_of(&Mask { area: sprite.area, coverage }, width);
            }
        }
        Self { page, pieces, is_inverted, is_fading: effects.fade }
    }

    /// Multiplies the glass that is in `base` already.
    pub(super) fn lay_on(self, base: &mut Canvas<'_>) -> Option<TracingLayer> {
        let light = base.copy_of(self.page.area)?;
        let dark = Sprite { area: light.area, pixels: vec![INK.opaque(); light.pixels.len()] };
        let mut page = self.page.clone();
        colour(&mut page, &dark, &light);
        if self.is_inverted {
            // The pixels that the page only partly covers would be a bright line around it.
            let all = base.bounds;
            Canvas { pixels: base.pixels, bounds: all, clip: all }.fill(page.area.grown(1), INK.opaque());
        }
        page.paint(base);
        Some(self.between(&dark, &light))
    }

    /// `dark` and `light` cover the screen's area.
    pub(super) fn between(self, dark: &Sprite, light: &Sprite) -> TracingLayer {
        let mut segments = BTreeMap::new();
        for (index, mut sprite, shadow) in self.pieces {
            colour(&mut sprite, dark, light);
            let halo = shadow.and_then(|shadow| as_far_as_it_shows(&shadow, dark, light));
            let reach = halo.iter().fold(sprite.area, |reach, halo| reach.union(halo.area));
            let blank = || Segment { index, pieces: Vec::new(), halos: Vec::new(), reach, boxes: Vec::new(), level: 0 };
            let segment = segments.entry(index).or_insert_with(blank);
            segment.reach = segment.reach.union(reach);
            segment.boxes.push(reach);
            if segment.pieces.len() >= MOST_BOXES {
                segment.boxes = vec![segment.reach];
            }
            segment.halos.extend(halo.map(|halo| (halo, if self.is_inverted { average(&sprite) } else { BLACK })));
            segment.pieces.push(sprite);
        }
        TracingLayer { segments: segments.into_values().collect(), is_fading: self.is_fading }
    }
}

impl TracingLayer {
    pub(super) fn update(&mut self, fade: &Fade, damage: &mut Vec<Rect>) {
        for segment in &mut self.segments {
            let level = fade.level(segment.index, self.is_fading);
            if std::mem::replace(&mut segment.level, level) != level {
                damage.extend(&segment.boxes);
            }
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        self.paint_at(canvas, |segment| segment.level);
    }

    /// As it would be with other segments lit.
    pub(super) fn paint_with(&self, canvas: &mut Canvas<'_>, fade: &Fade) {
        self.paint_at(canvas, |segment| fade.level(segment.index, false));
    }

    fn paint_at(&self, canvas: &mut Canvas<'_>, level: impl Fn(&Segment) -> u8) {
        let clip = canvas.clip;
        let visible = self.segments.iter().filter(|it| level(it) > 0 && it.reach.intersect(clip).is_some());
        for segment in visible.clone() {
            let opacity = percent(level(segment), SHADOW_PERCENT);
            segment.halos.iter().for_each(|(halo, colour)| halo.paint(canvas, (0, 0), *colour, opacity));
        }
        visible.for_each(|segment| segment.pieces.iter().for_each(|piece| piece.paint_faintly(canvas, level(segment))));
    }

    pub(super) fn things(&self) -> impl Iterator<Item = (Thing, Rect)> {
        self.segments.iter().flat_map(|it| it.pieces.iter().map(|piece| (Thing::Segment(it.index), piece.area)))
    }
}

/// The sum of red, green and blue.
pub(super) fn brightness(pixel: u32) -> u32 {
    (pixel >> 16 & 0xFF) + (pixel >> 8 & 0xFF) + (pixel & 0xFF)
}

fn hide(under: &mut Sprite, cover: &Sprite) {
    let Some(shared) = under.area.intersect(cover.area) else { return };
    for (to, from) in under.area.rows_of(shared).zip(cover.area.rows_of(shared)) {
        let pairs = under.pixels[to].iter_mut().zip(&cover.pixels[from]);
        pairs.for_each(|(pixel, cover)| *pixel = scale(*pixel, !cover >> 24));
    }
}

/// Turns each channel from how much light passes into the colour that shows.
fn colour(sprite: &mut Sprite, dark: &Sprite, light: &Sprite) {
    for (own, there) in sprite.area.rows_of(sprite.area).zip(dark.area.rows_of(sprite.area)) {
        let ends = dark.pixels[there.clone()].iter().zip(&light.pixels[there]);
        for (pixel, (&dark, &light)) in sprite.pixels[own].iter_mut().zip(ends).filter(|(pixel, _)| **pixel != 0) {
            let alpha = *pixel >> 24;
            let channel = |shift: u32| {
                let [passing, dark, light] = [*pixel, dark, light].map(|pixel| pixel >> shift & 0xFF);
                ((dark * (alpha - passing.min(alpha)) + light * passing.min(alpha) + 127) / 255) << shift
            };
            *pixel = if *pixel == BLACK { dark } else { alpha << 24 | channel(16) | channel(8) | channel(0) };
        }
    }
}

/// A shadow is cut off at the screen's edge, and is weaker wherever something hides the screen.
fn as_far_as_it_shows(shadow: &Mask, dark: &Sprite, light: &Sprite) -> Option<Mask> {
    let area = shadow.area.intersect(dark.area)?;
    let mut coverage = Vec::with_capacity(area.area());
    for (own, there) in shadow.area.rows_of(area).zip(dark.area.rows_of(area)) {
        let ends = dark.pixels[there.clone()].iter().zip(&light.pixels[there]);
        coverage.extend(shadow.coverage[own].iter().zip(ends).map(|(&level, (&dark, &light))| match level {
            0 => 0,
            _ => {
                (u32::from(level) * brightness(light).saturating_sub(brightness(dark)) / brightness(light).max(1)) as u8
            }
        }));
    }
    Some(Mask { area, coverage })
}

/// The colour of a sprite, opaque.
fn average(sprite: &Sprite) -> u32 {
    let sums =
        [24, 16, 8, 0].map(|shift| sprite.pixels.iter().map(|pixel| u64::from(pixel >> shift & 0xFF)).sum::<u64>());
    u32::from_be_bytes(sums.map(|sum| (sum * 255 / sums[0].max(1)).min(255) as u8)) | BLACK
}
