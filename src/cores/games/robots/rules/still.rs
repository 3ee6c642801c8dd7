//! What can change of a position within a move.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Cards, Deck, Player, Position};
use crate::cores::games::robots::content::MOST_ROBOTS;
use crate::cores::tabletop::Outcome;

#[derive(Serialize, Deserialize)]
pub(crate) struct Still {
    players: ArrayVec<Player, MOST_ROBOTS>,
    deck: Vec<u8>,
    discards: Cards,
    on_turn: usize,
    actions_left: u8,
    turns: u32,
    outcome: Option<Outcome>,
}

impl Still {
    pub(crate) fn of(position: &Position) -> Self {
        let &Position { ref players, deck, on_turn, actions_left, turns, outcome, .. } = position;
        let (players, discards) = (players.clone(), deck.discards);
        Self { players, deck: deck.top_first().collect(), discards, on_turn, actions_left, turns, outcome }
    }

    pub(crate) fn in_the_game_of(self, other: &Position) -> Position {
        let Self { players, deck, discards, on_turn, actions_left, turns, outcome } = self;
        let (scenario, deck) = (Arc::clone(&other.scenario), Deck::of(&deck, discards, 0));
        Position { scenario, players, deck, on_turn, actions_left, turns, outcome }
    }
}
