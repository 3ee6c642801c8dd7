//! One of a cartridge's drawings on its own, for a page to tint.

use resvg::tiny_skia::{self, Transform};

use super::geometry::{Rect, Size};
use super::ink;
use crate::cartridge::{Art, Figure, Glyphs};
use crate::machine::Holds;

/// In pixels. It is sharp at 80 points on the finest of phones.
const LONGEST_SIDE: f32 = 240.0;

pub(crate) struct IconMask {
    pub(crate) size: Size,
    /// How much of each pixel is ink, row by row.
    pub(crate) coverage: Vec<u8>,
}

impl IconMask {
    /// As it lies in a cell of that grid. Names must be exact, so that a glyph has only one.
    pub(crate) fn of_a_glyph(art: &Art, grid: &str, glyph: &str) -> Option<Self> {
        let grid = art.grids().find(|known| known.block.name == grid)?;
        let (Holds::Glyphs(names), Glyphs::Drawn(figures)) = (&grid.block.holds, &grid.glyphs) else { return None };
        let (figure, in_a_cell) = figures.get(names.iter().position(|name| name == glyph)?)?;
        let placing = grid.placing(None);
        Some(Self::of(figure, in_a_cell.post_scale(placing.scale, placing.scale), placing.first_cell))
    }

    pub(crate) fn of_a_figure(art: &Art, name: &str) -> Option<Self> {
        let (figure, bounds) = art.stage.as_ref()?.figures.get(name)?;
        Some(Self::of(figure, Transform::from_translate(-bounds.left(), -bounds.top()), *bounds))
    }

    /// `view` puts the figure in a box as large as `frame`, at the origin.
    fn of(figure: &Figure, view: Transform, frame: tiny_skia::Rect) -> Self {
        let scale = LONGEST_SIDE / frame.width().max(frame.height());
        let size = Size::clamped((scale * frame.width()).round() as u32, (scale * frame.height()).round() as u32);
        let (whole, mut coverage): (Rect, _) = (size.rect(), vec![0; size.rect().area()]);
        if let Some(mask) = ink::figure_mask(figure, view.post_scale(scale, scale), whole) {
            let rows = whole.rows_of(mask.area).zip(mask.coverage.chunks(mask.area.width()));
            rows.for_each(|(row, levels)| coverage[row].copy_from_slice(levels));
        }
        Self { size, coverage }
    }
}
