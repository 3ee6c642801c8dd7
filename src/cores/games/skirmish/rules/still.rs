//! What can change of a position within a move.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Cat, Deck, Pending, Position};
use crate::cores::games::skirmish::content::MOST_PLAYERS;

#[derive(Serialize, Deserialize)]
pub(crate) struct Still {
    cats: ArrayVec<Cat, MOST_PLAYERS>,
    on_turn: usize,
    paws: u8,
    turns: u32,
    round: u32,
    quiet_rounds: u8,
    deck: Deck,
    pending: Option<Pending>,
}

impl Still {
    pub(crate) fn of(position: &Position) -> Self {
        let Position { cats, on_turn, paws, turns, round, quiet_rounds, deck, pending, .. } = position.clone();
        Self { cats, on_turn, paws, turns, round, quiet_rounds, deck, pending }
    }

    pub(crate) fn in_the_game_of(self, other: &Position) -> Position {
        let Self { cats, on_turn, paws, turns, round, quiet_rounds, deck, pending } = self;
        let scenario = Arc::clone(&other.scenario);
        Position { scenario, cats, on_turn, paws, turns, round, quiet_rounds, deck, pending }
    }
}
