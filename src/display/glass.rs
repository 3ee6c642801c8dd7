//! One LCD at one size: printed backdrop, ghosts, shadows, segments and cells, in that order.

use std::collections::HashMap;
use std::rc::Rc;

use resvg::tiny_skia::Transform;

use super::cells::GridLayer;
use super::geometry::{Frame, Rect};
use super::ink::{self, Ink};
use super::look::Arrangement;
use super::raster::{Canvas, Sprite};
use super::stage::{self, StageLayer};
use super::{Effects, Fade, Look, View};
use crate::cartridge::{Art, Figure, Glass, Segment};
use crate::colour::Colour;
use crate::machine::{Fitting, Names, Thing};

const BACKDROP_PERCENT: u16 = 90;
// For high contrast. A little of the print is left, since a game may need its ladder or its lanes.
const LIGHT_VEIL: u32 = 0xB8B8_B8B8;
const DARK_VEIL: u32 = 0xB800_0000;

struct Placed {
    index: usize,
    ink: Rc<Ink>,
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

/// The inks of stamps, by their figure and how it is scaled and turned.
type Stamps = HashMap<(*const Figure, [u32; 4]), Option<Rc<Ink>>>;

/// Where each glass's page lies in the picture.
pub(super) fn pages(art: &Art, view: View, whole: Frame) -> impl Iterator<Item = (&Glass, Frame)> {
    let Arrangement { size, screens, .. } = view.arrange(art);
    let screens = art.glasses.iter().zip(screens);
    screens.filter_map(move |(glass, area)| Some((glass, whole.part(size, area)?.fitted(glass.page)?)))
}

impl GlassLayer {
    /// Paints what never changes onto `base`, and keeps a mask of each segment.
    pub(super) fn new(
        art: &Art,
        glass: &Glass,
        page: Frame,
        names: &Names,
        fitting: &Fitting,
        look: Look,
        base: &mut Canvas<'_>,
    ) -> Self {
        let base = &mut base.within(page.clip);
        let is_soft = !look.high_contrast;
        let effects = look.effects.and(Effects { ghost: is_soft, shadow: is_soft, ..Effects::default() });
        let other = fitting.backdrop.as_ref().and_then(|name| glass.other_backdrops.get_key_value(name));
        let view = page.view(glass.page);
        let set = fitting.set.as_ref().and_then(|set| Some((set, art.stage.as_ref()?.sets.get(&set.print)?)));
        if effects.backdrop {
            let own = other.map(|(_, backdrop)| backdrop).or(glass.backdrop.as_ref());
            let staged = set.and_then(|(_, set)| {
                Sprite::within(&set.print, view.pre_concat(set.placing), stage::room(view)?.intersect(page.clip)?)
            });
            // With no shell, the backdrop is the shell, and not a print behind glass.
            let opacity = ink::percent(u8::MAX, if art.bezel.body.is_empty() { 100 } else { BACKDROP_PERCENT });
            let prints = staged.into_iter().chain(own.into_iter().filter_map(|backdrop| Sprite::of(backdrop, page)));
            prints.for_each(|print| print.paint_faintly(base, opacity));
        }
        if look.high_contrast {
            base.veil(if has_light_ink(glass) { DARK_VEIL } else { LIGHT_VEIL });
        }
        let shadow = effects.shadow.then(|| page.width());
        // On a drawing of a whole handheld, the segments take up only a little of the page.
        let shadow = shadow.map(|width| if art.bezel.body.is_empty() { span(glass, view).min(width) } else { width });
        let mut stamps = Stamps::new();
        let mut segments = Vec::new();
        // A minigame's segments may share a place, where their ghosts would be a blot.
        let staged = set.into_iter().flat_map(|(_, set)| &set.segments).map(|segment| (segment, false));
        for (segment, has_a_ghost) in glass.segments.iter().map(|segment| (segment, effects.ghost)).chain(staged) {
            let (Ok(index), Some((ink, at))) =
                (names.index_of(&segment.name), ink_of(segment, view, page.clip, shadow, &mut stamps))
            else {
                continue;
            };
            if has_a_ghost {
                ink.paint_ghost(base, at);
            }
            segments.push(Placed { index, ink, at, tint: segment.tint, level: 0 });
        }
        let mut grids: Vec<GridLayer> = glass
            .grids
            .iter()
            .filter(|grid| grid.is_on(other.map(|(name, _)| name.as_str())))
            .map(|grid| (grid, grid.placing(fitting.sizes.get(&grid.block.first).copied())))
            .map(|(grid, placing)| GridLayer::new(grid, placing, view, shadow, effects.ghost.then_some(&mut *base)))
            .collect();
        let outlines_the_pale = look.high_contrast && !has_light_ink(glass);
        grids.iter_mut().for_each(|grid| grid.outlines_the_pale = outlines_the_pale);
        let stage = art.stage.as_ref().map(|stage| StageLayer::new(stage, set, names, view, shadow, base));
        Self { clip: page.clip, segments, grids, stage, fading: effects.fade }
    }

    pub(super) fn update(&mut self, fade: &Fade, damage: &mut Vec<Rect>) {
        let mut damaged = |area: Rect| damage.extend(area.intersect(self.clip));
        for segment in &mut self.segments {
            let level = fade.level(segment.index, self.fading);
            if level != segment.level {
                segment.level = level;
                damaged(segment.ink.reach().moved(segment.at));
            }
        }
        self.stage.iter_mut().for_each(|stage| stage.update(fade, self.fading, &mut damaged));
        self.grids.iter_mut().filter_map(|grid| grid.update(fade, self.fading)).for_each(damaged);
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        if canvas.clip.intersect(self.clip).is_none() {
            return;
        }
        let canvas = &mut canvas.within(self.clip);
        let showing = self.segments.iter().filter(|segment| segment.level > 0);
        showing.clone().for_each(|segment| segment.ink.paint_shadow(canvas, segment.at, segment.level));
        showing.for_each(|segment| segment.ink.paint(canvas, segment.at, segment.tint, segment.level));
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

fn ink_of(
    segment: &Segment,
    view: Transform,
    clip: Rect,
    shadow: Option<f32>,
    stamps: &mut Stamps,
) -> Option<(Rc<Ink>, (i32, i32))> {
    let view = view.pre_concat(segment.transform);
    let bounds = segment.figure.bounds(view)?;
    let draw =
        |view: Transform, clip: Rect| Some(Rc::new(Ink::new(ink::figure_mask(&segment.figure, view, clip)?, shadow)));
    let whole = Rect::around(bounds);
    if !segment.is_stamp || whole.intersect(clip) != Some(whole) {
        return Some((draw(view, clip)?, (0, 0)));
    }
    let key = (Rc::as_ptr(&segment.figure), [view.sx, view.kx, view.ky, view.sy].map(f32::to_bits));
    let room = Rect { left: 0, top: 0, right: whole.width() as i32, bottom: whole.height() as i32 }.grown(1);
    let ink = stamps.entry(key).or_insert_with(|| draw(view.post_translate(-bounds.left(), -bounds.top()), room));
    Some((Rc::clone(ink.as_ref()?), (bounds.left().round() as i32, bounds.top().round() as i32)))
}

fn has_light_ink(glass: &Glass) -> bool {
    let tints = glass.segments.iter().map(|segment| segment.tint).chain(glass.grids.iter().map(|grid| grid.tint));
    2 * tints.clone().flatten().filter(|tint| !tint.is_dark()).count() > tints.count()
}

/// The longer side of the box around all the segments.
fn span(glass: &Glass, view: Transform) -> f32 {
    let boxes = glass.segments.iter().filter_map(|segment| segment.figure.bounds(view.pre_concat(segment.transform)));
    boxes.reduce(|one, other| one.join(&other).unwrap_or(one)).map_or(f32::MAX, |all| all.width().max(all.height()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Cartridge;
    use crate::display::Size;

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
        let (glass, page) = pages(art, View::Handheld, Frame::centred(size, art.bezel.layout.size)).next().unwrap();
        let mut base = Canvas { pixels: &mut vec![0; size.rect().area()], bounds: size.rect(), clip: size.rect() };
        let layer = GlassLayer::new(
            art,
            glass,
            page,
            &cartridge.catalogue.segments,
            &Fitting::default(),
            Look::default(),
            &mut base,
        );
        let [plain, tinted, doubled] = &layer.segments[..] else { panic!("not three stamps") };
        assert!(Rc::ptr_eq(&plain.ink, &tinted.ink) && !Rc::ptr_eq(&plain.ink, &doubled.ink));
    }
}
