//! An adventure's stage at one size: its set, and the figures that pass before and behind the scenery.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use resvg::tiny_skia::{self, Transform};

use super::fade::{FULL, Fade};
use super::geometry::Rect;
use super::halo;
use super::ink::{self, Ink};
use super::raster::{Canvas, Mask, Sprite};
use crate::cartridge::{Figure, ROOM, SetArt, Stage};
use crate::machine::{Names, Set, Stamp};

const PAPER: u32 = 0xFFEE_F2E2;
/// How much is cached of figures that are out of sight, in multiples of the set's area.
const SPARE_ROOMS: usize = 1;
/// Once the masks in use are this many times the set's area, a further figure is left out.
const MOST_ROOMS: usize = 24;

/// A figure at one size, with its foot at the origin.
struct Cutout {
    ink: Ink,
    /// With its colour.
    paper: Option<(Mask, u32)>,
    /// Shown in place of the ink, whatever the stamp's tint.
    colours: Option<Sprite>,
}

/// The segment, its scale, whether it is mirrored, and whether it is on the set and not on the panel.
type CutoutKey = (usize, u16, bool, bool);

pub(super) struct StageLayer {
    view: Transform,
    room: Rect,
    shadow: Option<f32>,
    /// By segment.
    figures: BTreeMap<usize, (Arc<Figure>, tiny_skia::Rect)>,
    /// The segments that keep their own colours.
    coloured: BTreeSet<usize>,
    high_contrast: bool,
    cutouts: BTreeMap<CutoutKey, Option<Arc<Cutout>>>,
    /// Back to front: copies of the print, cut to each part's shape.
    scenery: Vec<(i16, Sprite)>,
    visible: BTreeMap<Stamp, (u8, Arc<Cutout>)>,
}

impl StageLayer {
    /// `base` must already have the set printed on it.
    pub(super) fn new(
        stage: &Stage,
        set: Option<(&Set, &SetArt)>,
        names: &Names,
        view: Transform,
        shadow: Option<f32>,
        high_contrast: bool,
        base: &Canvas<'_>,
    ) -> Self {
        let room = room(view).and_then(|room| room.intersect(base.clip)).unwrap_or(base.clip);
        let figures =
            stage.figures.iter().filter_map(|(name, drawn)| Some((names.index_of(name).ok()?, drawn.clone())));
        let parts = set.into_iter().flat_map(|(set, art)| set.scenery.iter().map(move |part| (part, art)));
        let mut scenery = Vec::from_iter(parts.filter_map(|((id, depth), art)| {
            let shape = Sprite::within(&art.print.find(id)?, view.pre_concat(art.placing), room)?;
            Some((*depth, base.copy_of(shape.area)?.cut_to(&shape)))
        }));
        scenery.sort_by_key(|&(depth, _)| depth);
        let (cutouts, visible) = Default::default();
        let coloured = stage.coloured.iter().filter_map(|name| names.index_of(name).ok()).collect();
        Self { view, room, shadow, figures: figures.collect(), coloured, high_contrast, cutouts, scenery, visible }
    }

    pub(super) fn update(&mut self, fade: &Fade, fading: bool, mut damaged: impl FnMut(Rect)) {
        let levels = self.visible.iter().map(|(&stamp, &(level, _))| (stamp, level));
        if levels.eq(fade.stamps(fading)) {
            return;
        }
        let mut before = std::mem::take(&mut self.visible);
        for (stamp, level) in fade.stamps(fading) {
            let old = before.remove(&stamp);
            let Some(cutout) = old.as_ref().map(|(_, cutout)| Arc::clone(cutout)).or_else(|| self.cutout(stamp)) else {
                continue;
            };
            if old.is_none_or(|(old, _)| old != level) {
                damaged(cutout.reach().moved(self.place(stamp)));
            }
            self.visible.insert(stamp, (level, cutout));
        }
        before.into_iter().for_each(|(stamp, (_, cutout))| damaged(cutout.reach().moved(self.place(stamp))));
    }

    pub(super) fn paint_the_room(&self, canvas: &mut Canvas<'_>) {
        if canvas.clip.intersect(self.room).is_none() {
            return;
        }
        let (canvas, mut scenery) = (&mut canvas.within(self.room), self.scenery.iter().peekable());
        let staged = || self.visible.iter().filter_map(|(stamp, shown)| Some((stamp.depth?, stamp, shown)));
        // What is clearing lies under all that is lit, so that a change of pose does not flicker.
        let (clearing, lit) =
            (staged().filter(|(.., shown)| shown.0 < FULL), staged().filter(|(.., shown)| shown.0 == FULL));
        clearing.for_each(|(_, &stamp, (level, cutout))| cutout.light(canvas, self.place(stamp), stamp, level / 2));
        for (depth, &stamp, (_, cutout)) in lit {
            while let Some((_, part)) = scenery.next_if(|&&(stands, _)| stands <= depth) {
                part.paint(canvas);
            }
            cutout.paint(canvas, self.place(stamp), stamp);
        }
        scenery.for_each(|(_, part)| part.paint(canvas));
    }

    pub(super) fn paint_the_panel(&self, canvas: &mut Canvas<'_>) {
        for (&stamp, (level, cutout)) in self.visible.iter().take_while(|(stamp, _)| stamp.depth.is_none()) {
            match *level {
                FULL => cutout.paint(canvas, self.place(stamp), stamp),
                level => cutout.light(canvas, self.place(stamp), stamp, level / 2),
            }
        }
    }

    /// The figures that are lit, each with its box.
    pub(super) fn boxes(&self) -> impl Iterator<Item = (usize, Rect)> {
        let lit = self.visible.iter().filter(|(_, (level, _))| *level == FULL);
        lit.map(|(&stamp, (_, cutout))| (stamp.segment, cutout.ink.mask.area.moved(self.place(stamp))))
    }

    fn place(&self, stamp: Stamp) -> (i32, i32) {
        self.pixel_at(stamp.at)
    }

    pub(super) fn pixel_at(&self, [x, y]: [i16; 2]) -> (i32, i32) {
        let Transform { sx, sy, tx, ty, .. } = self.view;
        ((f32::from(x) * sx + tx).round() as i32, (f32::from(y) * sy + ty).round() as i32)
    }

    fn cutout(&mut self, stamp: Stamp) -> Option<Arc<Cutout>> {
        let cut = (stamp.segment, stamp.scale, stamp.mirrored, stamp.depth.is_some());
        if let Some(known) = self.cutouts.get(&cut) {
            return known.clone();
        }
        let pixels = |is_in_use: bool| -> usize {
            let kept = self.cutouts.values().flatten().filter(|cutout| (Arc::strong_count(cutout) > 1) == is_in_use);
            // Colours take more than twice the memory.
            kept.map(|cutout| cutout.ink.mask.area.area() * if cutout.colours.is_some() { 2 } else { 1 }).sum()
        };
        if pixels(true) > MOST_ROOMS * self.room.area() {
            return None;
        }
        if pixels(false) > SPARE_ROOMS * self.room.area() {
            self.cutouts.retain(|_, cutout| cutout.as_ref().is_some_and(|cutout| Arc::strong_count(cutout) > 1));
        }
        let cutout = self.draw(cut).map(Arc::new);
        self.cutouts.insert(cut, cutout.clone());
        cutout
    }

    fn draw(&self, (segment, scale, mirrored, is_in_the_room): CutoutKey) -> Option<Cutout> {
        let (figure, bounds) = self.figures.get(&segment)?;
        let scale = self.view.sx * f32::from(scale) / 1000.0;
        let view = Transform::from_scale(if mirrored { -scale } else { scale }, scale)
            .pre_translate(-bounds.left() - bounds.width() / 2.0, -bounds.bottom());
        let (width, height) = (self.room.width() as i32, self.room.height() as i32);
        let clip = Rect { left: -width, top: -2 * height, right: width, bottom: 2 };
        let (mask, colours) = match self.coloured.contains(&segment) {
            true => ink::coloured_figure(figure, view, clip).map(|(mask, colours)| (mask, Some(colours)))?,
            false => (ink::figure_mask(figure, view, clip)?, None),
        };
        let paper = is_in_the_room.then(|| halo::paper_under(&mask, scale)).flatten();
        // High contrast makes the print pale, where a pale figure needs a dark rim.
        let rim = if self.high_contrast && colours.is_some() { ink::INK.opaque() } else { PAPER };
        let shadow = self.shadow.map(|width| if is_in_the_room { width } else { width / 2.0 });
        let ink = Ink::shadowed_as(paper.as_ref(), mask, shadow);
        Some(Cutout { ink, paper: paper.map(|paper| (paper, rim)), colours })
    }
}

impl Cutout {
    fn reach(&self) -> Rect {
        self.paper.iter().fold(self.ink.reach(), |reach, (paper, _)| reach.union(paper.area))
    }

    fn paint(&self, canvas: &mut Canvas<'_>, at: (i32, i32), stamp: Stamp) {
        self.ink.paint_shadow(canvas, at, FULL);
        self.paper.iter().for_each(|(paper, colour)| paper.paint(canvas, at, *colour, FULL));
        self.light(canvas, at, stamp, FULL);
    }

    fn light(&self, canvas: &mut Canvas<'_>, at: (i32, i32), stamp: Stamp, level: u8) {
        match &self.colours {
            Some(colours) => colours.paint_moved(canvas, at, ink::percent(level, ink::INK_PERCENT)),
            None => self.ink.paint(canvas, at, stamp.tint, level),
        }
    }
}

pub(super) fn room(view: Transform) -> Option<Rect> {
    let [left, top, width, height] = ROOM.map(f32::from);
    Some(Rect::around(tiny_skia::Rect::from_xywh(left, top, width, height)?.transform(view)?))
}
