//! What a view remembers, and what it and its table say to each other.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::cursor::Cursor;
use super::help::Note;
use crate::cores::tabletop::Scroll;
use crate::language::{Language, Message};
use crate::machine::{Button, Seat, dot_matrix};

const MOST_ENTRIES: usize = 200;

/// None of it is part of the game, so a save that lacks it loses nothing but the log.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ViewState {
    /// Which event of the last move is on the glass.
    pub(crate) showing: Option<usize>,
    /// Which drawing of that event.
    #[serde(skip_serializing_if = "is_the_first")]
    pub(crate) pose: u8,
    pub(crate) cursor: Cursor,
    /// In place of the help line, until the cursor moves.
    pub(crate) note: Option<Note>,
    pub(crate) wants_hint: bool,
    pub(crate) reading: Option<Reading>,
    pub(super) log: Log,
    /// In rows, from the log's end.
    pub(super) log_scroll: usize,
    pub(crate) scroll: Scroll,
    pub(super) hides_result: bool,
}

fn is_the_first(pose: &u8) -> bool {
    *pose == 0
}

/// A page of a popup, or of the whole log.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reading {
    pub(super) is_the_log: bool,
    pub(super) page: u16,
}

/// How several people share one screen.
pub(crate) struct Sharing {
    /// The pad that plays each seat.
    pub(crate) pads: Vec<Seat>,
    /// Whether it is known which of them is pressing.
    pub(crate) tells_people_apart: bool,
    /// Whether each hand lies face down until its owner asks for it.
    pub(crate) covers_hands: bool,
}

/// What a view asks for.
pub(crate) enum Request<M> {
    Play(M),
    Undo,
    TurnTheHand,
    /// Past the coach, a turn screen, a covered hand or the showing of a move.
    GoOn,
    PlayAgain,
    SetUp,
    ToggleMusic,
    /// To be told in a moment if that button is still held.
    Repeat(Button),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mode {
    Showing,
    /// The turn screen, waiting for the next person to take the pad.
    Announcing,
    /// The table is in sight, and the person on turn must ask to see their secret hand.
    Covered,
    /// The coach is waiting for a press.
    Listening,
    Deciding,
    Hinting,
    /// A bot, or a person at another screen, must move.
    Thinking,
    Over,
}

impl Mode {
    /// Its name in a report. The set-up menu has no mode.
    pub(crate) fn stage(mode: Option<Self>) -> &'static str {
        mode.map_or("set-up", Self::into)
    }

    pub(super) fn has_a_cursor(self) -> bool {
        matches!(self, Self::Deciding | Self::Over)
    }
}

/// What has happened, kept as messages so that it can be read in any language. Oldest first, each with
/// the seat that it is about, counted from 1.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Log(VecDeque<(Option<usize>, Message)>);

impl Log {
    pub(super) fn add(&mut self, seat: Option<usize>, message: Message) {
        self.0.push_back((seat.map(|seat| seat + 1), message));
        self.0.drain(..self.0.len().saturating_sub(MOST_ENTRIES));
    }

    /// Oldest first.
    pub(super) fn latest(&self, count: usize) -> impl Iterator<Item = &Message> {
        self.0.iter().skip(self.0.len().saturating_sub(count)).map(|(_, message)| message)
    }

    /// The first row of an entry has its seat.
    pub(super) fn rows_from_the_end(
        &self,
        language: Language,
        columns: usize,
    ) -> impl Iterator<Item = (Option<usize>, String)> {
        self.0.iter().rev().take(MOST_ENTRIES).flat_map(move |(number, message)| {
            let rows = dot_matrix::wrap(&language.text(message), columns).into_iter().enumerate().rev();
            rows.map(|(index, text)| (number.filter(|_| index == 0).map(|number| number.saturating_sub(1)), text))
        })
    }
}
