//! The outline of a segment or glyph, from a drawing or from pixels.

use resvg::tiny_skia::{Rect, Size, Transform};

use super::stencil::Stencil;
use crate::cartridge::Shape;
use crate::cartridge::allowance::Allowances;

pub(crate) enum Figure {
    Drawn(Vec<Shape>),
    Stencil(Stencil),
}

impl Figure {
    pub(crate) fn bounds(&self, view: Transform) -> Option<Rect> {
        match self {
            Self::Drawn(shapes) => shapes
                .iter()
                .filter_map(|shape| shape.bounds(view))
                .reduce(|one, other| one.join(&other).unwrap_or(one)),
            Self::Stencil(stencil) => {
                Rect::from_xywh(stencil.left as f32, stencil.top as f32, stencil.width as f32, stencil.height as f32)?
                    .transform(view)
            }
        }
    }

    /// Charges for drawing it under `view` on a page, and for keeping its mask.
    pub(super) fn charge(&self, view: Transform, page: Size, allowed: &mut Allowances) -> Result<(), &'static str> {
        if let Self::Drawn(shapes) = self {
            shapes
                .iter()
                .try_for_each(|shape| shape.charge(view, page, &mut allowed.effort))
                .map_err(|excess| excess.cause)?;
        }
        allowed.mask_area.spend(share_of_page(self.bounds(view), page).into())
    }
}

/// How much of a page a box can fill.
pub(super) fn share_of_page(bounds: Option<Rect>, page: Size) -> f32 {
    bounds.map_or(0.0, |bounds| (bounds.width() / page.width()).min(1.0) * (bounds.height() / page.height()).min(1.0))
}
