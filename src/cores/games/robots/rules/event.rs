//! The moves, and what happens in the course of one.

use serde::{Deserialize, Serialize};

use super::Cards;
use crate::cores::games::robots::grid::{Facing, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Move {
    /// One of the content's plays.
    Play(u8),
    Discard(u8),
    /// The upgrade in that slot of the kit.
    Buy(u8),
    EndTurn,
}

/// One that names no seat is about the player on turn. `Chooses` comes before anything has been paid. In `Steps`,
/// `seats` has a bit for each robot that has gone one tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Event {
    TurnBegins,
    CatchesUp { energy: u8 },
    IsRepaired,
    DeckIsShuffled,
    Draws(Cards),
    Chooses(Move),
    UpgradeActs { slot: u8 },
    TileActs { seat: usize },
    Gains { seat: usize, energy: u8 },
    Turns { seat: usize },
    ShotFlies { seat: usize, at: Place, towards: Facing },
    Pushes { seat: usize, other: usize },
    Steps { seats: u8, towards: Facing, is_carried: bool },
    Falls { seat: usize, towards: Facing, loses_a_point: bool },
    ScoresAGoal,
    ScoresAFall { of: usize },
    Returns { seat: usize },
    Wins,
    RoundsRunOut,
}
