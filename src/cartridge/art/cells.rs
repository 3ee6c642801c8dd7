//! Grids of cells, each of which shows one glyph of a set: a drawing from a sheet, or a letter.

use std::num::NonZeroU16;
use std::rc::Rc;
use std::sync::Arc;

use resvg::tiny_skia::{Rect, Size, Transform};
use serde::Deserialize;
use toml::Spanned;

use super::{Figure, Glass, Length, Number, Workbench};
use crate::cartridge::Reader;
use crate::diagnostics::{Fault, case};
use crate::formats::colour::Colour;
use crate::machine::{Align, Block, Holds, Names, dot_matrix};

/// A text block keeps a mask of each letter that it has shown.
const LETTERS: f64 = 128.0;

pub(crate) struct Grid {
    pub(crate) block: Block,
    /// Where its author can find it, as `file:line`.
    pub(crate) place: String,
    placing: Placing,
    /// What the cells of an elastic grid shrink to fit.
    room: Option<[f32; 2]>,
    /// The backdrops that it is shown with, `None` being the screen's own; all of them if empty.
    on: Vec<Option<String>>,
    pub(crate) takes_the_pointer: bool,
    pub(crate) glyphs: Glyphs,
    pub(crate) ghost: Option<u32>,
    pub(crate) tint: Option<Colour>,
    /// Fills a cell that shows anything, and so hides what is behind it.
    pub(crate) plate: Option<Colour>,
}

/// Where a grid's cells lie on the page.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub(crate) first_cell: Rect,
    pub(crate) to_next_column: f32,
    pub(crate) to_next_row: [f32; 2],
    /// Whether odd rows are half a step further right, as hexagons lie.
    is_staggered: bool,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    /// Of the glyphs.
    pub(crate) scale: f32,
}

impl Grid {
    pub(crate) fn is_on(&self, backdrop: Option<&str>) -> bool {
        self.on.is_empty() || self.on.iter().any(|name| name.as_deref() == backdrop)
    }

    /// With so many columns and rows in use, or else all.
    pub(crate) fn placing(&self, in_use: Option<[usize; 2]>) -> Placing {
        let Some([room_across, room_down]) = self.room else { return self.placing };
        let Placing { first_cell: cell, to_next_column, to_next_row: [_, to_next_row], columns, rows, .. } =
            self.placing;
        let [columns, rows] = in_use.unwrap_or([columns, rows]);
        let width = (columns - 1) as f32 * to_next_column + cell.width();
        let height = (rows - 1) as f32 * to_next_row + cell.height();
        let scale = (room_across / width).min(room_down / height).min(1.0);
        let (left, top) =
            (cell.left() + (room_across - scale * width) / 2.0, cell.top() + (room_down - scale * height) / 2.0);
        Placing {
            first_cell: Rect::from_xywh(left, top, scale * cell.width(), scale * cell.height()).unwrap_or(cell),
            to_next_column: scale * to_next_column,
            to_next_row: [0.0, scale * to_next_row],
            columns,
            rows,
            scale,
            ..self.placing
        }
    }
}

impl Placing {
    fn of(block: &Block, first_cell: Rect, to_next_column: f32, to_next_row: [f32; 2]) -> Self {
        let Block { columns, rows, .. } = *block;
        Self { first_cell, to_next_column, to_next_row, is_staggered: false, columns, rows, scale: 1.0 }
    }

    /// How far a cell is from the first.
    pub(crate) fn offset(&self, column: usize, row: usize) -> [f32; 2] {
        let column = column as f32 + if self.is_staggered && row % 2 == 1 { 0.5 } else { 0.0 };
        [column * self.to_next_column + row as f32 * self.to_next_row[0], row as f32 * self.to_next_row[1]]
    }
}

pub(crate) enum Glyphs {
    /// Each with what puts it in a cell at the page's origin.
    Drawn(Vec<(Arc<Figure>, Transform)>),
    Letters,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::cartridge) struct CellsEntry {
    screen: Option<Spanned<String>>,
    #[serde(default)]
    on: Vec<Spanned<String>>,
    glyphs: Spanned<String>,
    set: Option<String>,
    at: [Number; 2],
    size: [Length; 2],
    step: Option<[Length; 2]>,
    fit: Option<[Length; 2]>,
    #[serde(default)]
    stagger: bool,
    #[serde(default = "one")]
    columns: NonZeroU16,
    #[serde(default = "one")]
    rows: NonZeroU16,
    ghost: Option<Spanned<String>>,
    tint: Option<Colour>,
    plate: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::cartridge) struct TextEntry {
    screen: Option<Spanned<String>>,
    #[serde(default)]
    on: Vec<Spanned<String>>,
    at: [Number; 2],
    dot: Length,
    step: Option<[Number; 2]>,
    ghost: Option<bool>,
    columns: NonZeroU16,
    #[serde(default = "one")]
    rows: NonZeroU16,
    #[serde(default)]
    align: Align,
    tint: Option<Colour>,
    plate: Option<Colour>,
}

fn one() -> NonZeroU16 {
    NonZeroU16::MIN
}

impl CellsEntry {
    /// The most that it can paint, in cells of full size. An elastic grid shrinks as it grows.
    fn area_in_cells(&self, block: &Block) -> f64 {
        let step = self.step.unwrap_or(self.size);
        let along = |axis: usize| self.fit.map_or(f32::MAX, |room| room[axis].0 / step[axis].0.min(self.size[axis].0));
        (f64::from(along(0)) * f64::from(along(1))).min(block.places().len() as f64).max(1.0)
    }

    pub(super) fn add(
        &self,
        name: &Spanned<String>,
        bench: &mut Workbench,
        reader: &mut Reader<'_>,
    ) -> Result<(), Fault> {
        let sheet = bench.sheet(&self.glyphs, reader)?;
        let manifest = reader.manifest;
        let prefix = self.set.as_ref().map(|set| format!("{set}.")).unwrap_or_default();
        let figures = || sheet.figures.iter().filter_map(|(name, figure)| Some((name.strip_prefix(&prefix)?, figure)));
        let names = Rc::new(Names::new("glyph", figures().map(|(name, _)| name.to_owned())));
        let ghost = self
            .ghost
            .as_ref()
            .map(|ghost| names.index_of(ghost.get_ref()).map_err(|cause| manifest.fault(ghost, cause)));
        let ghost = ghost.and_then(|ghost| reader.findings.keep(ghost)).map(|glyph| glyph as u32);
        let block = bench.block(name, self.columns, self.rows, Holds::Glyphs(names), reader)?;
        let block = Block { is_elastic: self.fit.is_some(), ..block };
        let glass = bench.glass(self.screen.as_ref(), name, reader)?;
        let first_cell = first_cell(glass, self.at, self.size.map(|side| side.0), self.area_in_cells(&block), reader)
            .map_err(|cause| manifest.fault(name, cause))?;

        // One scale for all, so that a pawn stays smaller than a king.
        let mut boxes = Vec::new();
        for (glyph, figure) in figures() {
            let empty = || manifest.fault(&self.glyphs, format!("the glyph `{glyph}` draws nothing"));
            boxes.push((format!("{prefix}{glyph}"), figure, figure.bounds(Transform::identity()).ok_or_else(empty)?));
        }
        let scales = boxes
            .iter()
            .map(|(_, _, bounds)| (first_cell.width() / bounds.width()).min(first_cell.height() / bounds.height()));
        let scale = scales.reduce(f32::min).ok_or_else(|| {
            let name = if prefix.is_empty() { "a name".to_owned() } else { format!("a name that starts `{prefix}`") };
            manifest.fault(&self.glyphs, format!("nothing in this file has {name}, so it has no glyphs"))
        })?;
        let mut glyphs = Vec::new();
        for (glyph, figure, bounds) in boxes {
            let middle =
                Transform::from_row(scale, 0.0, 0.0, scale, first_cell.width() / 2.0, first_cell.height() / 2.0);
            let centred =
                middle.pre_translate(-bounds.left() - bounds.width() / 2.0, -bounds.top() - bounds.height() / 2.0);
            figure.charge(centred, glass.page, &mut reader.allowed).map_err(|cause| manifest.fault(name, cause))?;
            figure.warn_if_a_silhouette(centred, glass.page, [&sheet.places[&glyph], &glyph], reader.findings);
            glyphs.push((Arc::clone(figure), centred));
        }
        let [across, down] = self.step.unwrap_or(self.size);
        let placing = Placing::of(&block, first_cell, across.0 * glass.units.sx, [0.0, down.0 * glass.units.sy]);
        glass.grids.push(Grid {
            placing: Placing { is_staggered: self.stagger, ..placing },
            block,
            place: manifest.file.place(name),
            room: self.fit.map(|[across, down]| [across.0 * glass.units.sx, down.0 * glass.units.sy]),
            on: glass.backdrops_named(&self.on, reader)?,
            takes_the_pointer: true,
            glyphs: Glyphs::Drawn(glyphs),
            ghost,
            tint: self.tint,
            plate: self.plate,
        });
        Ok(())
    }
}

impl TextEntry {
    pub(super) fn add(
        &self,
        name: &Spanned<String>,
        bench: &mut Workbench,
        reader: &mut Reader<'_>,
    ) -> Result<(), Fault> {
        let manifest = reader.manifest;
        let block = bench.block(name, self.columns, self.rows, Holds::Text(self.align), reader)?;
        let glass = bench.glass(self.screen.as_ref(), name, reader)?;
        let size = [dot_matrix::WIDTH, dot_matrix::HEIGHT].map(|dots| dots as f32 * self.dot.0);
        let first_cell = first_cell(glass, self.at, size, block.places().len() as f64, reader)
            .map_err(|cause| manifest.fault(name, cause))?;
        reader
            .allowed
            .mask_area
            .spend(LETTERS * share(first_cell, glass.page))
            .map_err(|cause| manifest.fault(name, cause))?;
        let to_next_row = self.step.map(|[across, down]| [across.0 * glass.units.sx, down.0 * glass.units.sy]);
        glass.grids.push(Grid {
            placing: Placing::of(
                &block,
                first_cell,
                first_cell.width(),
                to_next_row.unwrap_or([0.0, first_cell.height()]),
            ),
            block,
            place: manifest.file.place(name),
            room: None,
            on: glass.backdrops_named(&self.on, reader)?,
            takes_the_pointer: false,
            glyphs: Glyphs::Letters,
            // Text on a plate comes and goes whole, so it leaves no ghost.
            ghost: self.ghost.unwrap_or(self.plate.is_none()).then_some(dot_matrix::BLOCK.into()),
            tint: self.tint,
            plate: self.plate,
        });
        Ok(())
    }
}

impl Workbench {
    fn block(
        &self,
        name: &Spanned<String>,
        columns: NonZeroU16,
        rows: NonZeroU16,
        holds: Holds,
        reader: &mut Reader<'_>,
    ) -> Result<Block, Fault> {
        if self.art.grids().any(|grid| case::same(&grid.block.name, name.get_ref())) {
            return Err(reader.manifest.fault(name, format!("`{}` already names cells or text", name.get_ref())));
        }
        let first = self.art.grids().map(|grid| grid.block.places().len()).sum();
        let block = Block {
            name: name.get_ref().clone(),
            first,
            columns: columns.get().into(),
            rows: rows.get().into(),
            holds,
            is_elastic: false,
        };
        reader.allowed.cells.spend(block.places().len() as f64).map_err(|cause| reader.manifest.fault(name, cause))?;
        Ok(block)
    }
}

/// Also charges for painting so many cells.
fn first_cell(
    glass: &Glass,
    at: [Number; 2],
    [width, height]: [f32; 2],
    cells: f64,
    reader: &mut Reader<'_>,
) -> Result<Rect, &'static str> {
    let cell = Rect::from_xywh(at[0].0, at[1].0, width, height).and_then(|cell| cell.transform(glass.units));
    let fits = |cell: &Rect| cell.width() <= 1.01 * glass.page.width() && cell.height() <= 1.01 * glass.page.height();
    let cell = cell.filter(fits).ok_or("one cell or letter is larger than the screen")?;
    reader.allowed.mask_area.spend(cells * share(cell, glass.page))?;
    Ok(cell)
}

fn share(cell: Rect, page: Size) -> f64 {
    f64::from(cell.width() / page.width() * cell.height() / page.height())
}
