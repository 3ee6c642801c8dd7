//! Grids of cells, each of which shows one glyph of a set: a drawing from a sheet, or a letter.

use std::sync::Arc;

use resvg::tiny_skia::{Rect, Transform};

use super::Figure;
use crate::diagnostics::Location;
use crate::formats::colour::Colour;
use crate::machine::Block;

pub(crate) struct Grid {
    pub(crate) block: Block,
    pub(crate) location: Location,
    pub(super) placing: Placing,
    /// What the cells of an elastic grid shrink to fit.
    pub(super) room: Option<[f32; 2]>,
    /// The backdrops that it is shown with, `None` being the screen's own; all of them if empty.
    pub(super) on: Vec<Option<String>>,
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
    pub(super) is_staggered: bool,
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
    pub(super) fn of(block: &Block, first_cell: Rect, to_next_column: f32, to_next_row: [f32; 2]) -> Self {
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
