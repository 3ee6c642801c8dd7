//! A grid of cells at one size. Its cells start on whole pixels, so they share each glyph's mask.

use std::collections::BTreeMap;
use std::rc::Rc;

use resvg::tiny_skia::{self, Transform};

use super::fade::{CellLook, Fade};
use super::geometry::Rect;
use super::ink::{self, Ink};
use super::raster::Canvas;
use crate::cartridge::{Figure, Glyphs, Grid};
use crate::colour::Colour;
use crate::machine::Thing;

pub(super) struct GridLayer {
    first_place: usize,
    cells: Vec<(Rect, CellLook)>,
    /// Around all the cells and their shadows.
    reach: Rect,
    font: Font,
    tint: Option<Colour>,
    plate: Option<Colour>,
}

/// Draws each glyph when it is first shown.
struct Font {
    /// `None` for dot-matrix letters.
    figures: Option<Vec<(Rc<Figure>, Transform)>>,
    scale: f32,
    cell: tiny_skia::Rect,
    shadow: Option<f32>,
    inks: BTreeMap<u32, Option<Ink>>,
}

impl GridLayer {
    /// Paints the ghosts onto `base`, if there is one.
    pub(super) fn new(grid: &Grid, view: Transform, shadow: Option<f32>, base: Option<&mut Canvas<'_>>) -> Self {
        let cell = grid.first_cell.transform(view).unwrap_or(grid.first_cell);
        // Far enough to be off any screen, and near enough to do sums with.
        let pixel = |exact: f32| exact.round().clamp(-1e8, 1e8) as i32;
        let area = |index: usize| {
            let left = cell.left() + (index % grid.block.columns) as f32 * grid.step[0] * view.sx;
            let top = cell.top() + (index / grid.block.columns) as f32 * grid.step[1] * view.sy;
            Rect {
                left: pixel(left),
                top: pixel(top),
                right: pixel(left + cell.width()),
                bottom: pixel(top + cell.height()),
            }
        };
        let cells: Vec<_> = (0..grid.block.places().len()).map(|index| (area(index), CellLook::default())).collect();
        let (figures, shadow) = match &grid.glyphs {
            Glyphs::Drawn(figures) => (Some(figures.clone()), shadow),
            Glyphs::Letters => (None, shadow.map(|width| width / 2.0)),
        };
        let mut font = Font { figures, scale: view.sx, cell, shadow, inks: BTreeMap::new() };
        if let (Some(base), Some(ghost)) = (base, grid.ghost.and_then(|glyph| font.ink(glyph))) {
            cells.iter().for_each(|(area, _)| ghost.paint_ghost(base, (area.left, area.top)));
        }
        let reach = area(0);
        Self { first_place: grid.block.first, cells, reach, font, tint: grid.tint, plate: grid.plate }
    }

    /// Takes up a new state, and gives the box around what changed.
    pub(super) fn update(&mut self, fade: &Fade, fading: bool) -> Option<Rect> {
        let mut damage: Option<Rect> = None;
        for (place, (area, look)) in (self.first_place..).zip(&mut self.cells) {
            let wanted = fade.cell(place, fading);
            if wanted != *look {
                let faces = [look.old, look.new, wanted.old, wanted.new].into_iter().flatten();
                let inks = faces.filter_map(|(face, _)| self.font.ink(face.glyph).map(Ink::reach));
                let changed = inks.fold(*area, |changed, ink| changed.union(ink.moved((area.left, area.top))));
                damage = Some(damage.map_or(changed, |damage| damage.union(changed)));
                *look = wanted;
            }
        }
        self.reach = damage.map_or(self.reach, |damage| damage.union(self.reach));
        damage
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        if canvas.clip.intersect(self.reach).is_none() {
            return;
        }
        if let Some(plate) = self.plate {
            self.cells
                .iter()
                .filter(|(_, look)| look.new.is_some())
                .for_each(|&(area, _)| canvas.fill(area, plate.opaque()));
        }
        let glyphs = self.cells.iter().flat_map(|(area, look)| {
            let inked = [look.old, look.new].into_iter().flatten();
            inked.filter_map(|(face, level)| {
                Some((self.font.inks.get(&face.glyph)?.as_ref()?, (area.left, area.top), face.tint, level))
            })
        });
        glyphs.clone().for_each(|(ink, at, _, level)| ink.paint_shadow(canvas, at, level));
        glyphs.for_each(|(ink, at, tint, level)| ink.paint(canvas, at, tint.or(self.tint), level));
    }

    /// The cells that can be pointed at, which letters cannot.
    pub(super) fn cell_boxes(&self) -> impl Iterator<Item = (Thing, Rect)> {
        let cells = if self.font.figures.is_some() { &self.cells[..] } else { &[] };
        (self.first_place..).zip(cells).map(|(place, &(area, _))| (Thing::Cell(place), area))
    }
}

impl Font {
    fn ink(&mut self, glyph: u32) -> Option<&Ink> {
        let draw = || {
            let mask = match &self.figures {
                Some(figures) => {
                    let (figure, in_a_cell) = figures.get(glyph as usize)?;
                    let room =
                        Rect::around(tiny_skia::Rect::from_xywh(0.0, 0.0, self.cell.width(), self.cell.height())?);
                    ink::figure_mask(figure, in_a_cell.post_scale(self.scale, self.scale), room)
                }
                None => ink::letter_mask(char::from_u32(glyph)?, self.cell.width(), self.cell.height()),
            };
            Some(Ink::new(mask?, self.shadow))
        };
        self.inks.entry(glyph).or_insert_with(draw).as_ref()
    }
}
