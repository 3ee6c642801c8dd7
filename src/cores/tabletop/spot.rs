//! The places that the cursor can be on, and how it goes between them. A move is made by picking
//! spots, each of which opens others, until one plays it.

use super::{Cell, Scene};
use crate::machine::Button;

/// No move needs more picks than this.
pub(super) const MOST_PICKS: usize = 6;

pub(crate) struct Spot<M> {
    pub(crate) cell: Cell,
    /// What it is or does, for the help line.
    pub(crate) about: String,
    pub(crate) deed: Deed<M>,
    /// What `a` does here, in a word or two.
    pub(crate) verb: &'static str,
    /// A second way to a move, for clicking or dropping on.
    pub(crate) is_for_the_pointer: bool,
    /// Its help is a warning, and the cursor never starts on it.
    pub(crate) is_risky: bool,
    /// How many of the picks that led here stay open once its move is played.
    pub(crate) keeps: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deed<M> {
    Nothing,
    Pick,
    /// If it is not legal, the player is told why.
    Play(M),
    Service(Service),
}

/// What the kit's own spots do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Service {
    Hint,
    Undo,
    Scroll {
        is_back: bool,
    },
    Turn {
        row: usize,
        is_back: bool,
    },
    Start,
    Lesson,
    SetUp,
    ToggleResult,
    /// Opens the leaflet of the spot.
    Read,
    ReadTheLog,
    /// From the last pick.
    GoBack,
}

impl<M> Spot<M> {
    pub(crate) fn new(cell: Cell, about: impl Into<String>) -> Self {
        Self {
            cell,
            about: about.into(),
            deed: Deed::Nothing,
            verb: "",
            is_for_the_pointer: false,
            is_risky: false,
            keeps: 0,
        }
    }

    pub(crate) fn does(self, verb: &'static str, deed: Deed<M>) -> Self {
        Self { verb, deed, ..self }
    }

    pub(crate) fn for_the_pointer(self) -> Self {
        Self { is_for_the_pointer: true, ..self }
    }
}

/// How far `to` lies ahead of `from` in a direction, and how far to the side.
pub(super) fn bearing(from: [i32; 2], to: [i32; 2], direction: Button) -> (i32, i32) {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    match direction {
        Button::Up => (-down, across.abs()),
        Button::Down => (down, across.abs()),
        Button::Left => (-across, down.abs()),
        _ => (across, down.abs()),
    }
}

/// Sideways the cursor keeps to its row; up and down it goes to the next row, wherever that is.
pub(super) fn effort((ahead, aside): (i32, i32), direction: Button) -> Option<i32> {
    let weight = if matches!(direction, Button::Up | Button::Down) { 1 } else { 12 };
    (ahead > 0).then_some(2 * ahead + weight * aside)
}

/// The cells to pick for a move, and last the one that plays it.
pub(super) fn way_to<P: Scene>(position: &P, chosen: P::Move, picked: &[Cell]) -> Option<Vec<Cell>> {
    position.spots(picked).into_iter().filter(|spot| !spot.is_for_the_pointer).find_map(|spot| {
        let way = [picked, &[spot.cell]].concat();
        match spot.deed {
            Deed::Play(found) if found == chosen => Some(way),
            Deed::Pick if way.len() <= MOST_PICKS => way_to(position, chosen, &way),
            _ => None,
        }
    })
}
