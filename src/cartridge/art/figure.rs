//! The outline of a segment or glyph, from a drawing or from pixels, and whether it survives being shown in one ink.

use std::collections::BTreeMap;

use image::{DynamicImage, GenericImageView};
use resvg::tiny_skia::{Pixmap, Rect, Size, Transform};

use super::{Stencil, coverage_of_a_picture};
use crate::cartridge::Shape;
use crate::cartridge::allowance::Allowances;
use crate::cartridge::geometry::{enclosing, fit, size};
use crate::diagnostics::{Fault, Findings, Location};

/// For its colours, a figure is looked at as large as it is on a screen this wide.
const SCREEN_SIDE: u32 = 800;
/// Thinner ink still shows as a shade.
const SOLID: u8 = 230;
/// In any channel: neighbours closer than the first are one area, and areas further apart than
/// the second are two colours.
const ALIKE: u8 = 16;
const UNLIKE: u8 = 64;
/// Eyes are about this share of a figure.
const LEAST_DETAIL: f64 = 0.005;
const FEWEST_PIXELS: usize = 4;

pub(crate) enum Figure {
    Drawn(Vec<Shape>),
    Stencil(Stencil),
}

impl Figure {
    pub(crate) fn bounds(&self, view: Transform) -> Option<Rect> {
        match self {
            Self::Drawn(shapes) => enclosing(shapes.iter().filter_map(|shape| shape.bounds(view))),
            Self::Stencil(stencil) => {
                Rect::from_xywh(stencil.left as f32, stencil.top as f32, stencil.width as f32, stencil.height as f32)?
                    .transform(view)
            }
        }
    }

    /// Charges for drawing it under `view` on a page, and for keeping its mask.
    pub(super) fn charge(&self, view: Transform, page: Size, allowed: &mut Allowances) -> Result<(), &'static str> {
        if let Self::Drawn(shapes) = self {
            for shape in shapes {
                shape.charge(view, page, &mut allowed.effort).map_err(|excess| excess.cause)?;
            }
        }
        allowed.mask_area.spend(share_of_page(self.bounds(view), page).into())
    }
}

/// How much of a page a box can fill.
pub(super) fn share_of_page(bounds: Option<Rect>, page: Size) -> f32 {
    bounds.map_or(0.0, |bounds| (bounds.width() / page.width()).min(1.0) * (bounds.height() / page.height()).min(1.0))
}

pub(super) fn silhouette_warning(location: Location, name: &str) -> Fault {
    let advice = "draw its details in white, or as holes, or make each colour a shape of its own";
    Fault::at(location, format!("`{name}` has several colours, but is shown as a silhouette in one ink; {advice}"))
}

impl Figure {
    /// Warns if its picture is lost when all its colours become one ink.
    /// Call once it has been charged for, under the same `view` and on the same `page`.
    pub(super) fn warn_if_a_silhouette(
        &self,
        view: Transform,
        page: Size,
        (location, name): (&Location, &str),
        findings: &mut Findings,
    ) {
        if findings.has_room_for_warnings() && self.loses_colours(view, page) == Some(true) {
            findings.warn(|| silhouette_warning(location.clone(), name));
        }
    }

    pub(super) fn loses_colours(&self, view: Transform, page: Size) -> Option<bool> {
        let Self::Drawn(shapes) = self else { return None };
        let view = view.post_concat(fit(page, size(SCREEN_SIDE, SCREEN_SIDE)));
        let bounds = self.bounds(view)?;
        let [width, height] = [bounds.width(), bounds.height()].map(|side| (side.ceil() as u32).min(SCREEN_SIDE));
        let (mut picture, view) = (Pixmap::new(width, height)?, view.post_translate(-bounds.left(), -bounds.top()));
        shapes.iter().for_each(|shape| shape.draw(view, &mut picture.as_mut()));
        let coverage = coverage_of_a_picture(&picture);
        Some(has_several_colours(width, height, |x, y| {
            let pixel = picture.pixel(x, y).filter(|_| coverage[(y * width + x) as usize] >= SOLID)?.demultiply();
            Some([pixel.red(), pixel.green(), pixel.blue()])
        }))
    }
}

impl Stencil {
    /// `image` is what it was made of.
    pub(super) fn loses_colours(&self, image: &DynamicImage) -> bool {
        let stride = self.width.max(self.height).div_ceil(SCREEN_SIDE).max(1);
        has_several_colours(self.width / stride, self.height / stride, |x, y| {
            let (x, y) = (x * stride, y * stride);
            let [red, green, blue, _] = image.get_pixel(self.left + x, self.top + y).0;
            (self.coverage[(y * self.width + x) as usize] >= SOLID).then_some([red, green, blue])
        })
    }
}

/// `under_ink` gives a pixel's colour if it becomes solid ink.
fn has_several_colours(width: u32, height: u32, under_ink: impl Fn(u32, u32) -> Option<[u8; 3]>) -> bool {
    let within = |most: u8, one: [u8; 3], other: [u8; 3]| (0..3).all(|at| one[at].abs_diff(other[at]) <= most);
    let mut areas: BTreeMap<[u8; 3], usize> = BTreeMap::new();
    for (x, y) in (1..height).flat_map(|y| (1..width).map(move |x| (x, y))) {
        // An edge blends the colours on its two sides, and is not one of its own.
        let is_flat = |&colour: &[u8; 3]| {
            [(x - 1, y), (x, y - 1)]
                .into_iter()
                .all(|(x, y)| under_ink(x, y).is_some_and(|it| within(ALIKE, it, colour)))
        };
        if let Some(colour) = under_ink(x, y).filter(is_flat) {
            *areas.entry(colour.map(|level| level & 0xF0)).or_default() += 1;
        }
    }
    let Some((&main, _)) = areas.iter().max_by_key(|&(_, pixels)| pixels) else { return false };
    let detail: usize =
        areas.iter().filter(|&(&colour, _)| !within(UNLIKE, colour, main)).map(|(_, pixels)| pixels).sum();
    detail >= FEWEST_PIXELS && detail as f64 >= LEAST_DETAIL * areas.values().sum::<usize>() as f64
}
