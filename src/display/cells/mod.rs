//! A grid of cells at one size. Its cells start on whole pixels, so they share each glyph's mask.

pub(super) mod hints;

use std::collections::BTreeMap;
use std::sync::Arc;

use resvg::tiny_skia::{self, Transform};

use super::fade::{CellLook, Fade};
use super::geometry::Rect;
use super::halo;
use super::ink::{self, Ink};
use super::raster::Canvas;
use crate::cartridge::{Figure, Glyphs, Grid, Placing};
use crate::formats::colour::Colour;
use crate::machine::{Align, Block, Button, Face, Holds, Thing};

const OUTLINE: i32 = 2;

/// The glyphs of a legend, each with its button and the letter that it shows.
const ICONS: [(&str, Button, &str); 2] = [("key-a", Button::A, "A"), ("key-b", Button::B, "B")];

pub(super) struct GridLayer {
    role: Role,
    /// Those in use.
    columns: usize,
    cells: Vec<Cell>,
    /// By row, each with the line that is drawn for it.
    hints: BTreeMap<usize, (Hint, GridLayer)>,
    /// Rows whose hint has gone. What was written under it must not be seen fading.
    uncovered: Vec<usize>,
    /// Around all the cells and their shadows.
    reach: Rect,
    font: Font,
    tint: Option<Colour>,
    plate: Option<Colour>,
    takes_the_pointer: bool,
    /// For high contrast, in which a pale plate would be lost on the pale glass.
    pub(super) outlines_the_pale: bool,
}

struct Cell {
    place: usize,
    area: Rect,
    look: CellLook,
}

/// Draws each glyph when it is first shown.
struct Font {
    /// `None` for dot-matrix letters.
    figures: Option<Vec<(Arc<Figure>, Transform)>>,
    scale: f32,
    cell: tiny_skia::Rect,
    shadow: Option<f32>,
    /// By glyph and quarter turns.
    inks: BTreeMap<(u32, u8), Option<Ink>>,
}

impl GridLayer {
    /// Paints the ghosts onto `base`, if there is one.
    pub(super) fn new(
        grid: &Grid,
        placing: Placing,
        view: Transform,
        shadow: Option<f32>,
        base: Option<&mut Canvas<'_>>,
    ) -> Self {
        let cell = placing.first_cell.transform(view).unwrap_or(placing.first_cell);
        // Far enough to be off any screen, and near enough to do sums with.
        let pixel = |exact: f32| exact.round().clamp(-1e8, 1e8) as i32;
        let area = |column: usize, row: usize| {
            let [across, down] = placing.offset(column, row);
            let (left, top) = (cell.left() + across * view.sx, cell.top() + down * view.sy);
            Rect {
                left: pixel(left),
                top: pixel(top),
                right: pixel(left + cell.width()),
                bottom: pixel(top + cell.height()),
            }
        };
        let in_use = (0..placing.rows).flat_map(|row| (0..placing.columns).map(move |column| (column, row)));
        let cells = Vec::from_iter(in_use.map(|(column, row)| Cell {
            place: grid.block.first + row * grid.block.columns + column,
            area: area(column, row),
            look: CellLook::default(),
        }));
        let (figures, shadow) = match &grid.glyphs {
            Glyphs::Drawn(figures) => (Some(figures.clone()), shadow),
            Glyphs::Letters => (None, shadow.map(|width| width / 2.0)),
        };
        let mut font = Font { figures, scale: view.sx * placing.scale, cell, shadow, inks: BTreeMap::new() };
        if let (Some(base), Some(ghost)) = (base, grid.ghost.and_then(|glyph| font.ink(glyph, 0))) {
            cells.iter().for_each(|Cell { area, .. }| ghost.paint_ghost(base, (area.left, area.top)));
        }
        let Grid { tint, plate, takes_the_pointer, .. } = *grid;
        let (role, columns, hints, reach) = (Role::of(&grid.block), placing.columns, BTreeMap::new(), area(0, 0));
        Self {
            role,
            columns,
            cells,
            hints,
            uncovered: Vec::new(),
            reach,
            font,
            tint,
            plate,
            takes_the_pointer,
            outlines_the_pale: false,
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.columns.max(1))
    }

    /// Takes up a new state, and gives boxes around what changed.
    fn update(&mut self, fade: &Fade, fading: bool) -> Vec<Rect> {
        let (mut damage, cells, columns) = (Vec::<Rect>::new(), &self.cells, self.columns);
        let is_fading = |cell: &Cell| fade.cell(cell.place, true) != fade.cell(cell.place, false);
        self.uncovered.retain(|row| cells.iter().skip(row * columns).take(columns).any(is_fading));
        for (index, Cell { place, area, look }) in self.cells.iter_mut().enumerate() {
            let is_replaced = !self.hints.is_empty() && self.hints.contains_key(&(index / self.columns));
            let fading = fading && (self.uncovered.is_empty() || !self.uncovered.contains(&(index / columns)));
            let wanted = if is_replaced { CellLook::default() } else { fade.cell(*place, fading) };
            if wanted != *look {
                let faces = [look.old, look.new, wanted.old, wanted.new].into_iter().flatten();
                let changed = self.font.reach(*area, faces.map(|(face, _)| face));
                let changed = changed.grown(if self.outlines_the_pale { OUTLINE } else { 0 });
                match damage.last_mut() {
                    Some(last) if last.union(changed).area() <= 2 * (last.area() + changed.area()) => {
                        *last = last.union(changed);
                    }
                    _ => damage.push(changed),
                }
                *look = wanted;
            }
        }
        self.reach = damage.iter().copied().fold(self.reach, Rect::union);
        damage
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        self.paint_the_cells(canvas);
        self.hints.values().for_each(|(_, line)| line.paint_the_cells(canvas));
    }

    fn paint_the_cells(&self, canvas: &mut Canvas<'_>) {
        if canvas.clip.intersect(self.reach).is_none() {
            return;
        }
        // A cell's edges are rounded one way and its glyph's another.
        let near = canvas.clip.grown(2 + OUTLINE.max(self.font.shadow.map_or(0, halo::reach_of_a_shadow)));
        let mut glyphs = Vec::new();
        for Cell { area, look, .. } in self.cells.iter().filter(|cell| cell.area.grown(1).intersect(near).is_some()) {
            if let Some(plate) = self.plate.filter(|_| look.new.is_some()) {
                canvas.fill(*area, plate.opaque());
            }
            for &(face, level) in look.old.iter().chain(&look.new) {
                if let Some(Some(ink)) = self.font.inks.get(&(face.glyph, face.quarter_turns)) {
                    glyphs.push((ink, (area.left, area.top), face.tint, level));
                }
            }
        }
        let glyphs = glyphs.into_iter();
        glyphs.clone().for_each(|(ink, at, _, level)| ink.paint_shadow(canvas, at, level));
        let is_pale = |tint: Option<Colour>| self.outlines_the_pale && tint.or(self.tint).is_some_and(Colour::is_pale);
        for (ink, (x, y), _, level) in glyphs.clone().filter(|&(_, _, tint, _)| is_pale(tint)) {
            let around = [(x - OUTLINE, y), (x + OUTLINE, y), (x, y - OUTLINE), (x, y + OUTLINE)];
            around.into_iter().for_each(|at| ink.paint(canvas, at, None, level));
        }
        glyphs.for_each(|(ink, at, tint, level)| ink.paint(canvas, at, tint.or(self.tint), level));
    }

    /// The cells that can be pointed at.
    pub(super) fn cell_boxes(&self) -> impl Iterator<Item = (Thing, Rect)> {
        let cells = if self.takes_the_pointer { &self.cells[..] } else { &[] };
        cells.iter().map(|cell| (Thing::Cell(cell.place), cell.area))
    }
}

impl Font {
    /// All that those faces may paint in a cell.
    fn reach(&mut self, cell: Rect, faces: impl Iterator<Item = Face>) -> Rect {
        let inks = faces.filter_map(|face| self.ink(face.glyph, face.quarter_turns).map(Ink::reach));
        inks.fold(cell, |reach, ink| reach.union(ink.moved((cell.left, cell.top))))
    }

    fn ink(&mut self, glyph: u32, quarter_turns: u8) -> Option<&Ink> {
        let (width, height) = (self.cell.width(), self.cell.height());
        let mask = || {
            let Some(figures) = &self.figures else { return ink::letter_mask(char::from_u32(glyph)?, width, height) };
            let (figure, in_a_cell) = figures.get(glyph as usize)?;
            let scaled = in_a_cell.post_scale(self.scale, self.scale);
            let turned = scaled.post_rotate_at(90.0 * f32::from(quarter_turns), width / 2.0, height / 2.0);
            ink::figure_mask(figure, turned, Rect::around(tiny_skia::Rect::from_xywh(0.0, 0.0, width, height)?))
        };
        let draw = || Some(Ink::new(mask()?, self.shadow));
        self.inks.entry((glyph, quarter_turns)).or_insert_with(draw).as_ref()
    }
}

/// What a grid is for, as far as the names of the player's keys bear on it.
/// A board game's legend is the cells `key-icon`, and beside each a row of the text `keys` that says what it does.
#[derive(Clone, Copy)]
enum Role {
    Text {
        align: Align,
        is_a_legend: bool,
        /// Whether it does nothing but say what keys do.
        lists_keys: bool,
    },
    /// With the number of each of the icons, and of the D-pad's.
    LegendIcons([Option<usize>; 2], Option<usize>),
    Glyphs,
}

impl Role {
    fn of(block: &Block) -> Self {
        match &block.holds {
            &Holds::Text(align) => {
                Self::Text { align, is_a_legend: block.name == "keys", lists_keys: block.name.ends_with("keys") }
            }
            Holds::Glyphs(glyphs) if block.name == "key-icon" => {
                Self::LegendIcons(ICONS.map(|(name, ..)| glyphs.index_of(name).ok()), glyphs.index_of("key-pad").ok())
            }
            Holds::Glyphs(_) => Self::Glyphs,
        }
    }
}

/// What is drawn in place of a row. With no letters, it only hides the row.
#[derive(Clone, PartialEq, Eq)]
struct Hint {
    letters: Vec<Face>,
    area: Rect,
}
