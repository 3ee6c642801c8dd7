//! The reaction cards that nobody holds.

use arrayvec::ArrayVec;

use serde::{Deserialize, Serialize};

use crate::cores::games::skirmish::content::{Content, MOST_CARDS};
use crate::cores::tabletop::Dice;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Deck {
    /// The top card is last.
    pub(crate) pile: ArrayVec<u8, MOST_CARDS>,
    pub(crate) discards: ArrayVec<u8, MOST_CARDS>,
    pub(crate) next_shuffle: u64,
}

impl Deck {
    pub(super) fn shuffled(content: &Content, seed: u64) -> Self {
        let cards = (0..).zip(&content.cards).flat_map(|(index, card)| std::iter::repeat_n(index, card.copies.into()));
        let mut deck = Self { pile: cards.collect(), ..Self::default() };
        deck.shuffle(&mut Dice::new(seed, 0));
        deck
    }

    pub(crate) fn shuffle(&mut self, dice: &mut Dice) {
        dice.shuffle(&mut self.pile);
        self.next_shuffle = dice.seed();
    }

    pub(super) fn draw(&mut self) -> Option<u8> {
        if self.pile.is_empty() {
            self.pile = self.discards.take();
            self.shuffle(&mut Dice::new(self.next_shuffle, 0));
        }
        self.pile.pop()
    }

    pub(super) fn hidden(&self) -> Self {
        let mut deck = Self { next_shuffle: 0, ..self.clone() };
        deck.pile.sort_unstable();
        deck
    }

    /// Puts those cards on top, to be drawn in that order.
    pub(crate) fn stack(&mut self, cards: &[u8]) -> Result<(), String> {
        for (done, &card) in cards.iter().rev().enumerate() {
            let index = self.pile[..self.pile.len() - done].iter().position(|&other| other == card);
            self.pile[index.ok_or("the deck has too few copies of a card")?..].rotate_left(1);
        }
        Ok(())
    }
}
