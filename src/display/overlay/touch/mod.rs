//! The shelf and the pages for fingers. They fill the window, and a list moves by whole rows, as on an LCD. Each is
//! laid out as tiles, so that a step of scrolling draws only the row that comes into sight.

mod keyboard;
mod page;
mod plan;
mod row;
mod shelf;
mod tile;

use self::plan::Plan;
pub(in crate::display) use self::plan::dot_in;
use self::tile::Tiles;
use super::model::{Overlay, Scrolling, Target};
use super::page::Miniature;
use super::painter::Masks;
use crate::display::geometry::Rect;
use crate::display::raster::Canvas;

#[derive(Default)]
pub(super) struct TouchLayer {
    /// `None` while no menu is shown to a finger.
    plan: Option<Plan>,
    tiles: Tiles,
}

impl TouchLayer {
    pub(super) fn update(
        &mut self,
        overlay: &Overlay,
        (room, is_high_contrast): (Rect, bool),
        masks: &mut Masks,
        miniature: Miniature<'_>,
        damage: &mut Vec<Rect>,
    ) {
        self.plan = Plan::of(overlay, room, is_high_contrast, self.plan.as_ref());
        self.tiles.show(self.plan.as_mut(), masks, miniature, damage);
    }

    pub(super) fn is_shown(&self) -> bool {
        self.plan.is_some()
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        self.tiles.paint(canvas);
    }

    pub(super) fn targets(&self) -> Option<&[(Rect, Target)]> {
        self.plan.as_ref().map(|plan| &plan.targets[..])
    }

    pub(super) fn scrolling(&self) -> Option<Scrolling> {
        self.plan.as_ref()?.scrolling
    }
}

impl Overlay {
    /// For fingers in a window of that size: what can be tapped, and the texts that do not fit.
    pub(crate) fn measure(&self, room: Rect) -> (Vec<(Rect, Target)>, Vec<String>) {
        Plan::of(self, room, false, None).map(|plan| (plan.targets, plan.cut)).unwrap_or_default()
    }
}
