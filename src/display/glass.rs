//! One LCD at one size: printed backdrop, ghosts, shadows, segments and cells, in that order.

use std::collections::HashMap;
use std::sync::Arc;

use resvg::tiny_skia::Transform;

use super::arrangement::Arrangement;
use super::cells::{GridLayer, hints};
use super::geometry::{Frame, Rect};
use super::ink::{self, Ink};
use super::raster::{Canvas, Sprite};
use super::stage::{self, StageLayer};
use super::tracing::{RasterisedTracing, TracingLayer};
use super::{ButtonNames, Effects, Fade, Look};
use crate::cartridge::{Art, Figure, Glass, Segment, SetArt, enclosing};
use crate::formats::colour::Colour;
use crate::machine::{Names, Overrides, Set, Thing};

const BACKDROP_PERCENT: u16 = 90;
// For high contrast. A little of the print is left, since a game may need its ladder or its lanes.
const LIGHT_VEIL: u32 = 0xB8B8_B8B8;
const DARK_VEIL: u32 = 0xB800_0000;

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
    pub(super) clip: Rect,
    segments: Vec<Placed>,
    tracing: Option<TracingLayer>,
    grids: Vec<GridLayer>,
    stage: Option<StageLayer>,
    fading: bool,
}

/// Where each glass's page lies in the picture.
pub(super) fn pages<'a>(
    art: &'a Art,
    arrangement: &Arrangement,
    whole: Frame,
) -> impl Iterator<Item = (&'a Glass, Frame)> + use<'a> {
    let (size, screens) = (arrangement.size, arrangement.screens.clone());
    let screens = art.glasses.iter().zip(screens);
    screens.filter_map(move |(glass, area)| Some((glass, whole.part(size, area)?.fitted(glass.page)?)))
}

impl GlassLayer {
    pub(super) fn update(&mut self, fade: &Fade, names: &dyn ButtonNames, damage: &mut Vec<Rect>) {
        self.tracing.iter_mut().for_each(|tracing| tracing.update(fade, damage));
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
        self.tracing.iter().for_each(|tracing| tracing.paint(canvas));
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

    /// The box between two points of the stage.
    pub(super) fn box_on_the_stage(&self, [from, to]: [[i16; 2]; 2]) -> Option<Rect> {
        let ((left, top), (right, bottom)) = self.stage.as_ref().map(|it| (it.pixel_at(from), it.pixel_at(to)))?;
        Some(Rect { left, top, right, bottom })
    }

    /// Each cell and each shape of a segment, with its box.
    pub(super) fn things(&self) -> impl Iterator<Item = (Thing, Rect)> {
        let segments = self
            .segments
            .iter()
            .map(|segment| (Thing::Segment(segment.index), segment.ink.mask.area.moved(segment.at)));
        self.grids
            .iter()
            .rev()
            .flat_map(GridLayer::cell_boxes)
            .chain(segments)
            .chain(self.tracing.iter().flat_map(TracingLayer::things))
    }

    /// Goes by boxes, so that a thin or hollow figure is easy to point at; the smallest wins, then the nearest.
    pub(super) fn thing_at(&self, x: i32, y: i32) -> Option<Thing> {
        let under = self.things().filter(|(_, area)| area.contains(x, y) && self.clip.contains(x, y));
        let remoteness =
            |area: &Rect| (area.left + area.right - 2 * x).pow(2) + (area.top + area.bottom - 2 * y).pow(2);
        under.min_by_key(|(_, area)| (area.area(), remoteness(area))).map(|(thing, _)| thing)
    }
}

/// The inks of stamps, by their figure and how it is scaled and turned.
type Stamps = HashMap<(*const Figure, [u32; 4]), Option<Arc<Ink>>>;

/// A glass whose shapes have become pixels, which is the slow part, but are not yet painted on the shell.
pub(super) struct RasterisedGlass<'a> {
    art: &'a Art,
    glass: &'a Glass,
    page: Frame,
    names: &'a Names,
    overrides: &'a Overrides,
    look: Look,
    effects: Effects,
    shadow: Option<f32>,
    prints: Vec<Sprite>,
    /// Each with whether it has a ghost.
    segments: Vec<(Placed, bool)>,
    tracing: Option<RasterisedTracing>,
}

impl<'a> RasterisedGlass<'a> {
    pub(super) fn new(
        art: &'a Art,
        glass: &'a Glass,
        page: Frame,
        names: &'a Names,
        overrides: &'a Overrides,
        look: Look,
    ) -> Self {
        let is_soft = !look.high_contrast;
        let effects = look.effects.and(Effects { ghost: is_soft, shadow: is_soft, ..Effects::default() });
        let (view, set) = (page.view(glass.page), set_of(art, overrides));
        let mut prints = Vec::new();
        if effects.backdrop {
            let other = overrides.backdrop.as_ref().and_then(|name| glass.other_backdrops.get(name));
            prints.extend(set.and_then(|(_, set)| {
                Sprite::within(&set.print, view.pre_concat(set.placing), stage::room(view)?.intersect(page.clip)?)
            }));
            prints.extend(other.or(glass.backdrop.as_ref()).and_then(|backdrop| Sprite::of(backdrop, page)));
        }
        let shadow = effects.shadow.then(|| page.width());
        // On a drawing of a whole handheld, the segments take up only a little of the page.
        let shadow = shadow.map(|width| if art.bezel.body.is_empty() { span(glass, view).min(width) } else { width });
        let mut stamps = Stamps::new();
        // A minigame's segments may share a place, where their ghosts would be a blot.
        let staged = set.into_iter().flat_map(|(_, set)| &set.segments).map(|segment| (segment, false));
        let all = glass.segments.iter().map(|segment| (segment, effects.ghost)).chain(staged);
        let segments = Vec::from_iter(all.filter_map(|(segment, has_a_ghost)| {
            let index = names.index_of(&segment.name).ok()?;
            let (ink, at) = ink_of(segment, view, page.clip, shadow, &mut stamps)?;
            Some((Placed { index, ink, at, tint: segment.tint, level: 0 }, has_a_ghost))
        }));
        let tracing = glass.tracing.as_ref().map(|it| RasterisedTracing::in_the_shell(it, page, names, effects));
        Self { art, glass, page, names, overrides, look, effects, shadow, prints, segments, tracing }
    }

    /// Paints what never changes onto `base`, and keeps a mask of each segment.
    pub(super) fn lay_on(self, base: &mut Canvas<'_>) -> GlassLayer {
        let Self { art, glass, page, names, overrides, look, effects, shadow, prints, segments, tracing } = self;
        let (base, view) = (&mut base.within(page.clip), page.view(glass.page));
        // With no shell, the backdrop is the shell, and not a print behind glass.
        let opacity = ink::percent(u8::MAX, if art.bezel.body.is_empty() { 100 } else { BACKDROP_PERCENT });
        prints.into_iter().for_each(|print| print.paint_faintly(base, opacity));
        if look.high_contrast {
            base.veil(if has_light_ink(glass) { DARK_VEIL } else { LIGHT_VEIL });
        }
        let tracing = tracing.and_then(|tracing| tracing.lay_on(base));
        for (segment, _) in segments.iter().filter(|(_, has_a_ghost)| *has_a_ghost) {
            segment.ink.paint_ghost(base, segment.at);
        }
        let other = overrides.backdrop.as_deref().filter(|&name| glass.other_backdrops.contains_key(name));
        let mut grids: Vec<GridLayer> = glass
            .grids
            .iter()
            .filter(|grid| grid.is_on(other))
            .map(|grid| (grid, grid.placing(overrides.sizes.get(&grid.block.first).copied())))
            .map(|(grid, placing)| GridLayer::new(grid, placing, view, shadow, effects.ghost.then_some(&mut *base)))
            .collect();
        let outlines_the_pale = look.high_contrast && !has_light_ink(glass);
        grids.iter_mut().for_each(|grid| grid.outlines_the_pale = outlines_the_pale);
        let set = set_of(art, overrides);
        let stage =
            art.stage.as_ref().map(|stage| StageLayer::new(stage, set, names, view, shadow, look.high_contrast, base));
        let segments = segments.into_iter().map(|(segment, _)| segment).collect();
        GlassLayer { clip: page.clip, segments, tracing, grids, stage, fading: effects.fade }
    }
}

fn set_of<'a>(art: &'a Art, overrides: &'a Overrides) -> Option<(&'a Set, &'a SetArt)> {
    overrides.set.as_ref().and_then(|set| Some((set, art.stage.as_ref()?.sets.get(&set.print)?)))
}

fn ink_of(
    segment: &Segment,
    view: Transform,
    clip: Rect,
    shadow: Option<f32>,
    stamps: &mut Stamps,
) -> Option<(Arc<Ink>, (i32, i32))> {
    let view = view.pre_concat(segment.transform);
    let bounds = segment.figure.bounds(view)?;
    let draw =
        |view: Transform, clip: Rect| Some(Arc::new(Ink::new(ink::figure_mask(&segment.figure, view, clip)?, shadow)));
    let whole = Rect::around(bounds);
    if !segment.is_stamp || whole.intersect(clip) != Some(whole) {
        return Some((draw(view, clip)?, (0, 0)));
    }
    let key = (Arc::as_ptr(&segment.figure), [view.sx, view.kx, view.ky, view.sy].map(f32::to_bits));
    let room = Rect::sized(0, 0, whole.width() as i32, whole.height() as i32).grown(1);
    let ink = stamps.entry(key).or_insert_with(|| draw(view.post_translate(-bounds.left(), -bounds.top()), room));
    Some((Arc::clone(ink.as_ref()?), (bounds.left().round() as i32, bounds.top().round() as i32)))
}

fn has_light_ink(glass: &Glass) -> bool {
    let tints = glass.segments.iter().map(|segment| segment.tint).chain(glass.grids.iter().map(|grid| grid.tint));
    2 * tints.clone().flatten().filter(|tint| !tint.is_dark()).count() > tints.count()
}

/// The longer side of the box around all the segments.
fn span(glass: &Glass, view: Transform) -> f32 {
    let boxes = glass.segments.iter().filter_map(|segment| segment.figure.bounds(view.pre_concat(segment.transform)));
    enclosing(boxes).map_or(f32::MAX, |all| all.width().max(all.height()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Cartridge;
    use crate::display::{Size, View};

    #[test]
    fn stamps_that_differ_only_in_place_or_tint_share_one_mask() {
        let folder = tempfile::tempdir().unwrap();
        let manifest = "format = 1\nid = 'a'\ntitle = 'A'\ncore = 'script'\n[stamps.dot]\nart = 'dot.svg'
            places = [{ at = [50, 50] }, { at = [99.5, 70], tint = 'red' }, { at = [200, 50], scale = 2 }]";
        std::fs::write(folder.path().join("cartridge.toml"), manifest).unwrap();
        std::fs::write(
            folder.path().join("dot.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'><circle cx='10' cy='10' r='9'/></svg>",
        )
        .unwrap();
        let cartridge = Cartridge::open(folder.path()).unwrap();
        let (size, art) = (Size::new(590, 360).unwrap(), &cartridge.art);
        let (glass, page) =
            pages(art, &Arrangement::of(art, View::Handheld), Frame::centred(size, art.bezel.layout.size))
                .next()
                .unwrap();
        let overrides = Overrides::default();
        let rasterised =
            RasterisedGlass::new(art, glass, page, &cartridge.catalogue.segments, &overrides, Look::default());
        let [(plain, _), (tinted, _), (doubled, _)] = &rasterised.segments[..] else { panic!("not three stamps") };
        assert!(Arc::ptr_eq(&plain.ink, &tinted.ink) && !Arc::ptr_eq(&plain.ink, &doubled.ink));
    }
}
