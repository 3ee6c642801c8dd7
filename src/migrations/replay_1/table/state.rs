//! What 0.1.0's table remembered besides the game, as far as it bore on what a press did.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::spot::Window;
use crate::cores::cell::Cell;
use crate::machine::{ObjectId, Options, Seat};

/// Its alarm shows the next event.
pub(super) const TABLE: ObjectId = ObjectId(1);
pub(super) const TIMER: ObjectId = ObjectId(2);
/// Its alarm repeats a held button.
pub(super) const CURSOR: ObjectId = ObjectId(3);
pub(super) const MOST_PICKS: usize = 6;
pub(super) const LONGEST_TRAIL: usize = 16;
const MOST_LOG_ENTRIES: usize = 200;
/// In bytes. No entry of 0.1.0's came near it.
const LONGEST_LOG_ENTRY: usize = 1000;

/// What matters here of a snapshot's `table`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    /// As the set-up menu has changed them.
    pub(super) options: Options,
    pub(super) seed: u64,
    pub(super) setting_up: bool,
    /// The lesson's next step, if this game is the lesson.
    pub(super) lesson: Option<usize>,
    pub(super) cursor: Cell,
    pub(super) picked: Vec<Cell>,
    pub(super) dragging: bool,
    pub(super) wants_hint: bool,
    pub(super) seconds_left: u32,
    pub(super) seconds_aside: u32,
    /// The pad that plays each seat.
    pub(super) pads: Vec<Seat>,
    /// One that has been told how to take over the seat on turn.
    pub(super) borrower: Option<Seat>,
    /// Oldest first. The number was a seat.
    pub(super) log: Vec<(usize, String)>,
    pub(super) hides_result: bool,
    pub(super) window: Window,
    /// The person who has the handheld, where hands are secret.
    pub(super) holder: Option<usize>,
    pub(super) reading: Option<Reading>,
    /// The spot that `b` went back from, which is enlarged if `b` stays held.
    pub(super) left_behind: Option<Cell>,
    /// The cell of the glass where the pointer's press picked something up.
    pub(super) grabbed: Option<Cell>,
    /// The table that was last arranged and begun, which the next game starts from.
    pub(super) arranged: Option<Value>,
    /// The cells that the D-pad has left since the last pick, with no loops.
    pub(super) trail: Vec<Cell>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Reading {
    pub(super) is_the_log: bool,
    pub(super) page: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    SetUp,
    Showing,
    /// The turn screen, waiting for the next person to take the pad.
    Announcing,
    /// The coach is waiting for a press.
    Listening,
    Deciding,
    Hinting,
    Thinking,
    Over,
}

impl Mode {
    pub(super) fn has_a_cursor(self) -> bool {
        matches!(self, Self::SetUp | Self::Deciding | Self::Over)
    }
}

impl State {
    /// Cuts what a snapshot has to what a game could have had.
    pub(super) fn limit(&mut self) {
        self.picked.truncate(MOST_PICKS);
        self.trail.truncate(LONGEST_TRAIL);
        self.log.truncate(MOST_LOG_ENTRIES);
        self.log.retain(|(_, line)| line.len() <= LONGEST_LOG_ENTRY);
    }

    /// Says whether there was a pick to go back from.
    pub(super) fn unpick(&mut self) -> bool {
        self.picked.pop().map(|cell| self.cursor = cell).is_some()
    }

    /// `way` is the cells to pick for the move, and last the one that plays it.
    pub(super) fn take_a_hint(&mut self, way: Option<Vec<Cell>>) {
        if let Some(mut way) = way {
            (self.cursor, self.picked) = (way.pop().unwrap_or_default(), way);
        }
        self.wants_hint = false;
    }

    pub(super) fn log(&mut self, line: String) {
        self.log.push((0, line));
        self.log.drain(..self.log.len().saturating_sub(MOST_LOG_ENTRIES));
    }
}
