//! What a game that is played by pointing tells a touch screen about its glass. Asking changes nothing.

use super::cell::Cell;
use crate::formats::colour::Colour;

pub(crate) trait Guide {
    /// `name` is that of a cell or a segment, as the pointer has it.
    fn affordance(&self, name: &str) -> Affordance;

    /// What that thing is, in words.
    fn describe(&self, name: &str) -> Option<String>;

    fn attention(&self) -> Attention;

    fn prompt(&self) -> Prompt;

    /// Whether the moment of a press counts, so that it cannot wait to be told from a drag.
    fn is_timed(&self) -> bool {
        false
    }
}

/// What a finger can do with a thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Affordance {
    None,
    Tap,
    /// A press picks it up. There may be a long row of them, to swipe along.
    Card,
    /// A press picks it up.
    Item,
    /// It goes where a tap would send it.
    Piece,
}

/// The part of the glass that must be in sight.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Attention {
    /// The most needed first.
    pub(crate) cells: Vec<Cell>,
    /// Whether all of them must be, even if that makes them smaller.
    pub(crate) needs_all: bool,
}

impl Attention {
    pub(super) fn on(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), needs_all: false }
    }

    pub(super) fn on_all(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { needs_all: true, ..Self::on(cells) }
    }
}

/// What must be read now, for a screen that is narrower than its lines. Buttons are still marks.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Prompt {
    pub(crate) heading: String,
    pub(crate) text: String,
    /// Each with the cell that chooses it.
    pub(crate) choices: Vec<(String, Cell)>,
    /// The same for buttons of the glass that are always wanted, and may be small or out of sight.
    pub(crate) shortcuts: Vec<(String, Cell)>,
    /// The cell that a tap on the text stands for.
    pub(crate) goes_on_at: Option<Cell>,
    pub(crate) form: Option<Form>,
}

/// A menu on the glass whose rows are too close for a finger, to be laid out anew in its place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Form {
    pub(crate) rows: Vec<Field>,
    /// They stay in sight under the rows, and have no value.
    pub(crate) buttons: Vec<Field>,
    /// What is still worth seeing of the glass is left of this cell, and above the text of this name.
    pub(crate) preview_ends_at: (Cell, &'static str),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) cell: Cell,
    pub(crate) label: String,
    pub(crate) value: String,
    /// The cells that turn its value back and on.
    pub(crate) arrows: Option<[Cell; 2]>,
    pub(crate) plate: Colour,
    pub(crate) ink: Colour,
    pub(crate) has_the_cursor: bool,
}
