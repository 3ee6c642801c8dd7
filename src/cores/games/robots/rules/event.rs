//! What happens in a game, one thing at a time.

use super::{Cards, Move};
use crate::cores::games::robots::grid::{Facing, Place};

/// One that names no seat is about the player on turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    TurnBegins,
    CatchesUp {
        energy: u8,
    },
    IsRepaired,
    DeckIsShuffled,
    Draws(Cards),
    /// Told before anything has been paid.
    Chooses(Move),
    UpgradeActs {
        slot: u8,
    },
    TileActs {
        seat: usize,
    },
    Gains {
        seat: usize,
        energy: u8,
    },
    Turns {
        seat: usize,
    },
    ShotFlies {
        seat: usize,
        at: Place,
        towards: Facing,
    },
    Pushes {
        seat: usize,
        other: usize,
    },
    /// `seats` has a bit for each robot that has gone one tile.
    Steps {
        seats: u8,
        towards: Facing,
        is_carried: bool,
    },
    Falls {
        seat: usize,
        towards: Facing,
        loses_a_point: bool,
    },
    ScoresAGoal,
    ScoresAFall {
        of: usize,
    },
    Returns {
        seat: usize,
    },
    Wins,
    RoundsRunOut,
}
