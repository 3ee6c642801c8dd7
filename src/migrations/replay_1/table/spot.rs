//! The places that 0.1.0's cursor could be on, and what a game told the kit about them.

use serde::{Deserialize, Serialize};

use crate::cores::cell::Cell;
use crate::cores::tabletop::{Game, Rules};

pub(crate) type Move<G> = <<G as Game>::Position as Rules>::Move;
pub(crate) type Happening<G> = <<G as Game>::Position as Rules>::Event;

pub(crate) trait Layout: Game {
    /// The id of the bundled cartridge, and how many moves of its lesson come before each step that waits for a press.
    const LESSON: (&str, &[usize]);
    /// Its rows of the set-up menu, each with its values; or with none, if the cartridge's content gives those.
    const OPTIONS: &[(&str, &[&str])];
    /// Whether its table is rows that scroll, where `b` enlarges.
    const FILLS_THE_GLASS: bool = false;
    /// Otherwise the D-pad goes in and out of a spot's choices.
    const OPENS_ONLY_WITH_A: bool;

    /// How long an event is shown, in quarters of the beat.
    fn length(position: &Self::Position, event: &Happening<Self>) -> u32;

    /// Where the cursor can be once those cells have been picked. It starts on the first.
    fn spots(position: &Self::Position, picked: &[Cell]) -> Vec<Spot<Move<Self>>>;

    /// Roughly where a cell is on the glass, for the D-pad. The kit's own are asked for too.
    fn locate(position: &Self::Position, cell: &Cell, window: &Window) -> [i32; 2];

    /// Whether the log has arrows that the cursor can be on.
    fn has_a_log_to_scroll(_: &Self::Position) -> bool {
        false
    }

    /// The move of a spot when the D-pad has come to it by those cells.
    fn along(_: &Self::Position, chosen: Move<Self>, _trail: &[Cell]) -> Move<Self> {
        chosen
    }

    /// The cell of a spot that is drawn in that cell of the glass.
    fn shown_in(_: &Self::Position, glass: Cell, _picked: &[Cell], _: &Window) -> Option<Cell> {
        Some(glass)
    }

    /// Scrolls to an event or to the cursor.
    fn follow(_: &Self::Position, _: Option<&Happening<Self>>, _cursor: Option<Cell>, _: &mut Window) {}

    /// If that cell of the glass is a scroll mark, scrolls and says so.
    fn slide(_: &Self::Position, _glass: &Cell, _picked: &[Cell], _: &mut Window) -> bool {
        false
    }

    /// How many entries there are to read about a spot, if it can be enlarged.
    fn entries(_: &Self::Position, _picked: &[Cell], _on: &Cell) -> Option<usize> {
        None
    }

    /// Only where the log is read by pages, whose count depends on its words.
    fn log_line(_: &Self::Position, _: &Happening<Self>) -> Option<String> {
        None
    }
}

/// Which part of a large table is on the glass.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Window {
    pub(crate) home: u8,
    pub(crate) offsets: [u8; 8],
}

pub(crate) struct Spot<M> {
    pub(crate) cell: Cell,
    pub(crate) does: Does<M>,
    pub(crate) is_for_the_pointer: bool,
    /// The cursor never starts on it.
    pub(crate) is_risky: bool,
    /// How many of the picks that led here stay open once its move is played.
    pub(crate) keeps: usize,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Does<M> {
    Nothing,
    Pick,
    /// Legal or not.
    Play(M),
    GoBack,
    Read,
    ReadTheLog,
    Hint,
    Undo,
    Turn {
        row: usize,
        is_back: bool,
    },
    Start {
        is_the_lesson: bool,
    },
    SetUp,
    ToggleResult,
}

impl<M> Spot<M> {
    pub(crate) fn new(cell: Cell, does: Does<M>) -> Self {
        Self { cell, does, is_for_the_pointer: false, is_risky: false, keeps: 0 }
    }

    pub(crate) fn for_the_pointer(self) -> Self {
        Self { is_for_the_pointer: true, ..self }
    }
}
