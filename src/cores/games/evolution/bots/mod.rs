//! What the bots know of the game.

pub(super) mod baseline;
mod development;
mod feeding;
mod master;
mod search;

use self::search::Heuristic;
use super::rules::{Move, Position};
use crate::cores::tabletop::{Dice, Level, Search, Strategy};

/// How much of a quick move is chance, in the units of appeal.
const NOISE: usize = 12;
const PLAYOUTS: [u32; 4] = [4, 20, 600, 1200];

impl Strategy for Position {
    fn quick_move(&self, legal: &[Move], dice: &mut Dice) -> Option<Move> {
        let heuristic = Heuristic::of(self);
        legal.iter().copied().max_by_key(|&chosen| heuristic.appeal(chosen) + dice.below(NOISE) as i32)
    }

    fn search(self, level: Level, mut dice: Dice) -> Search<Move> {
        match level {
            Level::Baseline => Search::Found(baseline::choose(&self, &mut dice)),
            Level::Master => master::search(self, level.playouts(PLAYOUTS), dice),
            _ => search::search(self, level.playouts(PLAYOUTS), dice),
        }
    }
}
