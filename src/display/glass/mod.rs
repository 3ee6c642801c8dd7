//! One LCD at one size: printed backdrop, ghosts, shadows, segments and cells, in that order.

pub(super) mod rasterise;

use std::sync::Arc;

use super::cells::{GridLayer, hints};
use super::geometry::{Frame, Rect};
use super::ink::Ink;
use super::look::Arrangement;
use super::raster::Canvas;
use super::stage::StageLayer;
use super::{ButtonNames, Fade, View};
use crate::cartridge::{Art, Glass};
use crate::formats::colour::Colour;
use crate::machine::Thing;

struct Placed {
    index: usize,
    ink: Arc<Ink>,
    /// How far this copy is from where its ink was drawn.
    at: (i32, i32),
    tint: Option<Colour>,
    /// How dark it is in the picture now.
    level: u8,
}

pub(super) struct GlassLayer {
    clip: Rect,
    segments: Vec<Placed>,
    grids: Vec<GridLayer>,
    stage: Option<StageLayer>,
    fading: bool,
}

/// Where each glass's page lies in the picture.
pub(super) fn pages(art: &Art, view: View, whole: Frame) -> impl Iterator<Item = (&Glass, Frame)> {
    let Arrangement { size, screens, .. } = view.arrange(art);
    let screens = art.glasses.iter().zip(screens);
    screens.filter_map(move |(glass, area)| Some((glass, whole.part(size, area)?.fitted(glass.page)?)))
}

impl GlassLayer {
    pub(super) fn update(&mut self, fade: &Fade, names: &dyn ButtonNames, damage: &mut Vec<Rect>) {
        let mut damaged = |area: Rect| damage.extend(area.intersect(self.clip));
        for segment in &mut self.segments {
            let level = fade.level(segment.index, self.fading);
            if level != segment.level {
                segment.level = level;
                damaged(segment.ink.reach().moved(segment.at));
            }
        }
        self.stage.iter_mut().for_each(|stage| stage.update(fade, self.fading, &mut damaged));
        hints::update(&mut self.grids, fade, self.fading, names, damaged);
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        if canvas.clip.intersect(self.clip).is_none() {
            return;
        }
        let canvas = &mut canvas.within(self.clip);
        let visible = self.segments.iter().filter(|segment| segment.level > 0);
        visible.clone().for_each(|segment| segment.ink.paint_shadow(canvas, segment.at, segment.level));
        visible.for_each(|segment| segment.ink.paint(canvas, segment.at, segment.tint, segment.level));
        self.stage.iter().for_each(|stage| stage.paint_the_room(canvas));
        self.grids.iter().for_each(|grid| grid.paint(canvas));
        self.stage.iter().for_each(|stage| stage.paint_the_panel(canvas));
    }

    /// The figures on the stage. The pointer goes by the cells under them, since one may be in many places.
    pub(super) fn stamped(&self) -> impl Iterator<Item = (Thing, Rect)> {
        self.stage.iter().flat_map(StageLayer::boxes).map(|(segment, area)| (Thing::Segment(segment), area))
    }

    /// Each cell and each shape of a segment, with its box.
    pub(super) fn things(&self) -> impl Iterator<Item = (Thing, Rect)> {
        let segments = self
            .segments
            .iter()
            .map(|segment| (Thing::Segment(segment.index), segment.ink.mask.area.moved(segment.at)));
        self.grids.iter().rev().flat_map(GridLayer::cell_boxes).chain(segments)
    }

    /// Goes by boxes, so that a thin or hollow figure is easy to point at; the smallest wins, then the nearest.
    pub(super) fn thing_at(&self, x: i32, y: i32) -> Option<Thing> {
        let under = self.things().filter(|(_, area)| area.contains(x, y) && self.clip.contains(x, y));
        let remoteness =
            |area: &Rect| (area.left + area.right - 2 * x).pow(2) + (area.top + area.bottom - 2 * y).pow(2);
        under.min_by_key(|(_, area)| (area.area(), remoteness(area))).map(|(thing, _)| thing)
    }
}
