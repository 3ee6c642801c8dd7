//! A figure or a letter at one size: how much of each pixel it covers, and its shadow.

use resvg::tiny_skia::{self, FillRule, PathBuilder, Point, Transform};

use super::geometry::Rect;
use super::halo;
use super::raster::{self, Canvas, Mask, Sprite};
use crate::cartridge::{Figure, Stencil, coverage_of};
use crate::formats::colour::Colour;
use crate::machine::dot_matrix;

pub(super) const INK: Colour = Colour(0x17_1C1A);
const BLACK: u32 = 0xFF00_0000;
pub(super) const GHOST_PERCENT: u16 = 5;
pub(super) const SHADOW_PERCENT: u16 = 20;
pub(super) const INK_PERCENT: u16 = 95;
/// The share of a dot's pitch that is left clear, where there are pixels enough to show it.
const DOT_GAP: f32 = 0.12;

pub(super) struct Ink {
    pub(super) mask: Mask,
    shadow: Option<Mask>,
}

impl Ink {
    /// `shadow` is the width of the screen that it falls on, if there is to be one.
    pub(super) fn new(mask: Mask, shadow: Option<f32>) -> Self {
        Self::shadowed_as(None, mask, shadow)
    }

    /// With the shadow of another shape, if one is given.
    pub(super) fn shadowed_as(shape: Option<&Mask>, mask: Mask, shadow: Option<f32>) -> Self {
        Self { shadow: shadow.and_then(|width| halo::shadow_of(shape.unwrap_or(&mask), width)), mask }
    }

    /// All that it may paint.
    pub(super) fn reach(&self) -> Rect {
        self.shadow.iter().fold(self.mask.area, |area, shadow| area.union(shadow.area))
    }

    pub(super) fn paint_ghost(&self, canvas: &mut Canvas<'_>, at: (i32, i32)) {
        self.mask.paint(canvas, at, INK.opaque(), percent(u8::MAX, GHOST_PERCENT));
    }

    pub(super) fn paint_shadow(&self, canvas: &mut Canvas<'_>, at: (i32, i32), level: u8) {
        if let Some(shadow) = &self.shadow {
            shadow.paint(canvas, at, BLACK, percent(level, SHADOW_PERCENT));
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>, at: (i32, i32), tint: Option<Colour>, level: u8) {
        self.mask.paint(canvas, at, tint.unwrap_or(INK).opaque(), percent(level, INK_PERCENT));
    }
}

pub(super) fn percent(level: u8, percent: u16) -> u8 {
    ((u16::from(level) * percent + 50) / 100) as u8
}

/// `None` if the figure covers no pixel of `clip`.
pub(super) fn figure_mask(figure: &Figure, view: Transform, clip: Rect) -> Option<Mask> {
    let area = Rect::around(figure.bounds(view)?).grown(1).intersect(clip)?;
    let coverage = match figure {
        Figure::Drawn(shapes) => ink_in(&raster::rasterise(shapes, |_| view, area, 0)),
        Figure::Stencil(stencil) => resample(stencil, view.invert()?, area),
    };
    coverage.iter().any(|&level| level > 0).then_some(Mask { area, coverage })
}

/// How much ink each premultiplied pixel stands for. It is worked out once for each run of equal pixels.
fn ink_in(pixels: &[u32]) -> Vec<u8> {
    let (mut runs, mut end) = (Vec::new(), 0);
    while let Some(&pixel) = pixels.get(end) {
        end += length_of_the_run(&pixels[end..], pixel);
        let [alpha, red, green, blue] = pixel.to_be_bytes();
        let light = u32::from(red.min(green).min(blue)) * 255 / u32::from(alpha.max(1));
        runs.push((end, alpha, light.min(255) as u8));
    }
    let (mut coverage, mut start) = (vec![0; pixels.len()], 0);
    for (&(end, ..), level) in runs.iter().zip(coverage_of(runs.iter().map(|&(_, alpha, light)| (alpha, light)))) {
        coverage[start..end].fill(level);
        start = end;
    }
    coverage
}

fn length_of_the_run(pixels: &[u32], of: u32) -> usize {
    let mut length = 0;
    while length < pixels.len() && pixels[length] == of {
        length += 1;
    }
    length
}

/// The same for a figure that keeps its colours. Its white parts are solid, and not holes.
pub(super) fn coloured_figure(figure: &Figure, view: Transform, clip: Rect) -> Option<(Mask, Sprite)> {
    let Figure::Drawn(shapes) = figure else { return None };
    let area = Rect::around(figure.bounds(view)?).grown(1).intersect(clip)?;
    let pixels = raster::rasterise(shapes, |_| view, area, 0);
    Some((Mask { area, coverage: pixels.iter().map(|pixel| (pixel >> 24) as u8).collect() }, Sprite { area, pixels }))
}

/// Averages the stencil over each pixel's footprint, which is never less than one of its own
/// pixels, so that it is smooth both reduced and enlarged. Overlays are scaled but never turned.
fn resample(stencil: &Stencil, to_stencil: Transform, area: Rect) -> Vec<u8> {
    let mut first = Point::from_xy(area.left as f32 + 0.5, area.top as f32 + 0.5);
    to_stencil.map_point(&mut first);
    let weights = |count: usize, first: f32, step: f32, length: u32| -> Vec<Vec<(usize, f32)>> {
        let half = step.abs().max(1.0) / 2.0;
        let footprints =
            (0..count).map(|index| first + index as f32 * step).map(|middle| (middle - half, middle + half));
        let overlaps = |(from, to): (f32, f32)| {
            let touched = from.max(0.0) as usize..(to.ceil().max(0.0) as usize).min(length as usize);
            touched.map(|at| (at, (to.min(at as f32 + 1.0) - from.max(at as f32)) / (2.0 * half))).collect()
        };
        footprints.map(overlaps).collect()
    };
    let columns = weights(area.width(), first.x - stencil.left as f32, to_stencil.sx, stencil.width);
    let rows = weights(area.height(), first.y - stencil.top as f32, to_stencil.sy, stencil.height);
    let mut coverage = Vec::with_capacity(area.area());
    for row in rows {
        let mut blended = vec![0.0; stencil.width as usize];
        for (y, weight) in row {
            let source = &stencil.coverage[y * blended.len()..];
            blended.iter_mut().zip(source).for_each(|(sum, &level)| *sum += f32::from(level) * weight);
        }
        let level = |column: &Vec<(usize, f32)>| column.iter().map(|&(x, weight)| blended[x] * weight).sum::<f32>();
        coverage.extend(columns.iter().map(|column| level(column).round() as u8));
    }
    coverage
}

/// A letter in a cell of the given size at the origin; `None` if it has no dots.
pub(super) fn letter_mask(letter: char, width: f32, height: f32) -> Option<Mask> {
    let (across, down) = (width / dot_matrix::WIDTH as f32, height / dot_matrix::HEIGHT as f32);
    let side = if across >= 2.5 { 1.0 - DOT_GAP } else { 1.0 };
    let mut dots = PathBuilder::new();
    for (x, y) in dot_matrix::dots(letter) {
        dots.push_rect(tiny_skia::Rect::from_xywh(x as f32 * across, y as f32 * down, side * across, side * down)?);
    }
    let area = Rect::around(tiny_skia::Rect::from_xywh(0.0, 0.0, width, height)?);
    let mut mask = tiny_skia::Mask::new(area.width() as u32, area.height() as u32)?;
    mask.fill_path(&dots.finish()?, FillRule::Winding, true, Transform::identity());
    Some(Mask { area, coverage: mask.take() })
}
