//! What the bots know of the game.

mod baseline;
mod development;
mod feeding;
mod race;

use super::rules::{Animal, Edit, Move, Position, Question};
use crate::cores::tabletop::{Dice, Knowledge, Policy};

/// How much of a hunch is chance, in the units of appeal.
const WHIM: usize = 12;

impl Knowledge for Position {
    const PLAYOUTS: [u32; 3] = [4, 20, 600];
    const BASELINE: Option<Policy<Self>> = Some(baseline::choose);

    fn imagine(&mut self, dice: &mut Dice) {
        self.shuffle_the_unknown(dice);
    }

    fn hunch(&self, legal: &[Move], dice: &mut Dice) -> Option<Move> {
        let taste = Taste::of(self);
        legal.iter().copied().max_by_key(|&chosen| taste.appeal(chosen) + dice.below(WHIM) as i32)
    }

    fn search(&self, playouts: u32, dice: &mut Dice) -> Option<Move> {
        race::best_move(self, playouts, dice)
    }
}

/// Rules of thumb. Passing has an appeal of about 0, and a good move about 50.
enum Taste<'a> {
    Development(development::Plan<'a>),
    Feeding(&'a Position),
}

impl<'a> Taste<'a> {
    fn of(position: &'a Position) -> Self {
        match position.question() {
            Question::Development => Self::Development(development::Plan::of(position)),
            _ => Self::Feeding(position),
        }
    }

    fn appeal(&self, chosen: Move) -> i32 {
        match self {
            _ if chosen == Move::Edit(Edit::Begin) => 100,
            Self::Development(plan) => plan.appeal(chosen),
            Self::Feeding(position) => feeding::appeal(position, chosen),
        }
    }
}

/// Its points, and one for the card that it earns.
fn worth(animal: &Animal) -> i32 {
    2 + i32::from(animal.tally.trait_cards) + i32::from(animal.tally.need)
}
