//! What the bots know of the game.

pub(super) mod baseline;
mod development;
mod feeding;
mod race;

use self::race::Taste;
use super::rules::{Move, Position};
use crate::cores::tabletop::{Dice, Level, Search, Strategy};

/// How much of a hunch is chance, in the units of appeal.
const WHIM: usize = 12;
const PLAYOUTS: [u32; 3] = [4, 20, 600];

impl Strategy for Position {
    fn hunch(&self, legal: &[Move], dice: &mut Dice) -> Option<Move> {
        let taste = Taste::of(self);
        legal.iter().copied().max_by_key(|&chosen| taste.appeal(chosen) + dice.below(WHIM) as i32)
    }

    fn search(self, level: Level, mut dice: Dice) -> Search<Move> {
        match level {
            Level::Baseline => Search::Found(baseline::choose(&self, &mut dice)),
            _ => race::search(self, level.playouts(PLAYOUTS), dice),
        }
    }
}
