//! The places that the cursor can be on. A move is made by picking spots, each of which opens others, until one
//! plays it.

use super::Cell;
use crate::language::Message;

/// What turns a secret hand face up, or down again.
pub(crate) const COVER: Cell = Cell::new("cover", 0, 0);

/// How the hand of the person who must act lies, where several people share the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hand {
    /// Face down, and the game waits for them to ask for it.
    Wanted,
    /// Face down, and they can move without it.
    Covered,
    Shown,
}

pub(crate) struct Spot<M> {
    pub(crate) cell: Cell,
    /// What it is or does, for the help line.
    pub(crate) about: Message,
    pub(crate) on_press: OnPress<M>,
    /// What `a` does here, in a word or two.
    pub(crate) verb: Option<Message>,
    /// A second way to a move, for clicking or dropping on.
    pub(crate) is_for_the_pointer: bool,
    /// Its help is a warning, and the cursor never starts on it.
    pub(crate) is_risky: bool,
    /// How many of the picks that led here stay open once its move is played.
    pub(crate) keeps: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnPress<M> {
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
    Older,
    Newer,
    PlayAgain,
    SetUp,
    ToggleResult,
    ToggleMusic,
    /// Opens the popup of the spot.
    Read,
    ReadTheLog,
    /// From the last pick.
    GoBack,
    TurnTheHand,
}

impl<M> Spot<M> {
    pub(crate) fn new(cell: Cell, about: Message) -> Self {
        let (on_press, verb) = (OnPress::Nothing, None);
        Self { cell, about, on_press, verb, is_for_the_pointer: false, is_risky: false, keeps: 0 }
    }

    pub(crate) fn does(self, verb: impl Into<Option<Message>>, on_press: OnPress<M>) -> Self {
        Self { verb: verb.into(), on_press, ..self }
    }

    pub(crate) fn for_the_pointer(self) -> Self {
        Self { is_for_the_pointer: true, ..self }
    }
}
