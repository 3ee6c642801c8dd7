//! Cells and dot-matrix text: fixed places that each show one glyph.

use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;

use super::Names;
use crate::diagnostics::{case, spelling};
use crate::formats::colour::Colour;
use crate::machine::button_marks::{self, Mark, Piece};
use crate::machine::dot_matrix;

/// What one place shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Face {
    /// An index into the block's glyphs, or a letter.
    pub(crate) glyph: u32,
    pub(crate) tint: Option<Colour>,
    /// Clockwise, from 0 to 3.
    pub(crate) quarter_turns: u8,
    /// For a letter of a button's mark.
    pub(crate) mark: Option<Mark>,
}

/// What a block of text shows.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Text {
    pub(super) text: String,
    /// Of its first lines.
    pub(super) tints: Vec<Option<Colour>>,
}

/// A grid of places, numbered row by row from `first`.
#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub(crate) name: String,
    pub(crate) first: usize,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) holds: Holds,
    /// Whether a game may use fewer of its cells, which then grow to fill its room.
    pub(crate) is_elastic: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Holds {
    Glyphs(Arc<Names>),
    Text(Align),
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Align {
    #[default]
    Left,
    #[serde(alias = "center")]
    Centre,
    Right,
}

/// Every block of a cartridge, in the order of their places.
#[derive(Debug, Clone)]
pub(crate) struct Cells(Vec<Block>);

impl Align {
    /// How many of a line's `spare` places go before it.
    pub(crate) fn indent(self, spare: usize) -> usize {
        match self {
            Self::Left => 0,
            Self::Centre => spare / 2,
            Self::Right => spare,
        }
    }
}

impl Block {
    pub(crate) fn places(&self) -> Range<usize> {
        self.first..self.first + self.columns * self.rows
    }

    /// The lines that `text` makes here. What does not fit is left out.
    pub(crate) fn lines(&self, text: &str) -> Vec<String> {
        dot_matrix::wrap(text, self.columns).into_iter().take(self.rows).collect()
    }

    /// Fills all its places, so that a plate behind them is whole.
    pub(super) fn write_faces(&self, Text { text, tints }: &Text, faces: &mut [Option<Face>]) {
        let Holds::Text(align) = self.holds else { return };
        let face = |(letter, mark): (char, Option<Mark>), tint| {
            Some(Face { glyph: dot_matrix::nearest(letter).into(), tint, quarter_turns: 0, mark })
        };
        faces[self.places()].fill(face((' ', None), None));
        for (index, (row, line)) in faces[self.places()].chunks_mut(self.columns).zip(self.lines(text)).enumerate() {
            let tint = tints.get(index).copied().flatten();
            let letters = Vec::from_iter(button_marks::pieces(&line).flat_map(Piece::letters));
            let indent = align.indent(self.columns.saturating_sub(letters.len()));
            row[indent..].iter_mut().zip(letters).for_each(|(place, letter)| *place = face(letter, tint));
        }
    }
}

impl Cells {
    pub(crate) fn new(blocks: impl Iterator<Item = Block>) -> Self {
        let mut blocks: Vec<Block> = blocks.collect();
        blocks.sort_by_key(|block| block.first);
        Self(blocks)
    }

    pub(super) fn places(&self) -> usize {
        self.0.last().map_or(0, |block| block.places().end)
    }

    /// The block that a place is in.
    pub(crate) fn block_of(&self, place: usize) -> &Block {
        &self.0[self.0.partition_point(|block| block.places().end <= place)]
    }

    pub(crate) fn text(&self, name: &str) -> Result<&Block, String> {
        self.named("text", name, |block| matches!(block.holds, Holds::Text(_)))
    }

    pub(crate) fn grid(&self, name: &str) -> Result<&Block, String> {
        self.named("grid of cells", name, |block| matches!(block.holds, Holds::Glyphs(_)))
    }

    /// What the blocks of that name hold. Unlike the two above, it is quick when there is none.
    pub(crate) fn holdings(&self, name: &str) -> impl Iterator<Item = &Holds> {
        self.0.iter().filter(move |block| case::same(&block.name, name)).map(|block| &block.holds)
    }

    fn named(&self, what: &str, name: &str, is_kind: fn(&&Block) -> bool) -> Result<&Block, String> {
        let blocks = || self.0.iter().filter(is_kind);
        let found = blocks().find(|block| case::same(&block.name, name));
        found.ok_or_else(|| spelling::unknown(what, name, blocks().map(|block| block.name.as_str())))
    }

    /// The parts of `GRID.COLUMN.ROW`.
    pub(crate) fn split_a_name<N: std::str::FromStr>(name: &str) -> Option<(&str, N, N)> {
        let (rest, row) = name.rsplit_once('.')?;
        let (grid, column) = rest.rsplit_once('.')?;
        Some((grid, column.parse().ok()?, row.parse().ok()?))
    }

    /// The place of `GRID.COLUMN.ROW`, or of `GRID` if that is a lone cell.
    pub(crate) fn place(&self, name: &str) -> Result<usize, String> {
        let numbered = Self::split_a_name(name);
        let (grid, column, row) = numbered.unwrap_or((name, 0, 0));
        let Block { name: grid, first, columns, rows, .. } = self.grid(grid)?;
        let within = |index: i64, count: usize| usize::try_from(index).ok().filter(|&index| index < count);
        match within(column, *columns).zip(within(row, *rows)) {
            Some((column, row)) if numbered.is_some() || columns * rows == 1 => Ok(first + row * columns + column),
            _ => Err(format!(
                "there is no cell `{name}`; they go from `{grid}.0.0` to `{grid}.{}.{}`",
                columns - 1,
                rows - 1
            )),
        }
    }

    pub(crate) fn name(&self, place: usize) -> String {
        match self.block_of(place) {
            Block { name, columns: 1, rows: 1, .. } => name.clone(),
            Block { name, first, columns, .. } => {
                format!("{name}.{}.{}", (place - first) % columns, (place - first) / columns)
            }
        }
    }

    pub(crate) fn face(&self, place: usize, glyph: &str, tint: Option<Colour>) -> Result<Face, String> {
        match &self.block_of(place).holds {
            Holds::Glyphs(glyphs) => {
                Ok(Face { glyph: glyphs.index_of(glyph)? as u32, tint, quarter_turns: 0, mark: None })
            }
            Holds::Text(_) => Err("text is written, and has no glyphs".to_owned()),
        }
    }

    /// Tells of the first that is lacking. Each is a grid, and a glyph with `*` for the name.
    pub(crate) fn check_glyphs(&self, name: &str, needed: &[(&str, &str)]) -> Result<(), String> {
        // A grid that is missing is the manifest's fault, and is told of there.
        needed.iter().filter_map(|(grid, glyph)| Some((self.grid(grid).ok()?, glyph))).try_for_each(|(block, glyph)| {
            let face = self.face(block.first, &glyph.replace('*', name), None);
            face.map(drop).map_err(|cause| format!("among the drawings of the cells `{}`, {cause}", block.name))
        })
    }

    pub(crate) fn glyph_name(&self, place: usize, face: Face) -> &str {
        match &self.block_of(place).holds {
            Holds::Glyphs(glyphs) => glyphs.name(face.glyph as usize),
            Holds::Text(_) => "",
        }
    }
}
