//! The moves that set the sandbox up on screen.

use super::{Animal, AnimalId, Held};
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::traits::Trait;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edit {
    AddAnimal {
        seat: usize,
        is_an_anglerfish: bool,
    },
    RemoveAnimal(AnimalId),
    AddTrait {
        face: Trait,
        on: AnimalId,
        with: Option<AnimalId>,
    },
    RemoveTrait(AnimalId, Held),
    Food {
        on: AnimalId,
        token: Token,
        is_more: bool,
    },
    Give(usize, Card),
    Take(usize, Card),
    Lead(usize),
    Bank {
        is_more: bool,
    },
    /// Puts it under those that have been stacked on the deck.
    Stack(Card),
    /// Empties the deck, or fills it again.
    LastRound,
    Die(u8),
    ClearTheDice,
    SwitchThePhase,
    Begin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    Red,
    Blue,
    Fat,
}

impl Token {
    pub(crate) const ALL: [Self; 3] = [Self::Red, Self::Blue, Self::Fat];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Fat => "fat",
        }
    }

    pub(super) fn on(self, animal: &mut Animal) -> &mut u8 {
        match self {
            Self::Red => &mut animal.red,
            Self::Blue => &mut animal.blue,
            Self::Fat => &mut animal.fat,
        }
    }
}
