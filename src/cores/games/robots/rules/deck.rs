//! The deck, the discards and hands. Only the deck's order is hidden.

use serde::{Deserialize, Serialize};

use crate::cores::games::robots::content::{Content, MOST_CARDS, MOST_KINDS_OF_CARD};
use crate::cores::tabletop::Dice;

/// How many there are of each kind.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cards([u8; MOST_KINDS_OF_CARD]);

#[derive(Clone, Copy)]
pub(crate) struct Deck {
    /// The first `left` of these, with the top card last.
    pile: [u8; MOST_CARDS],
    left: u8,
    pub(crate) discards: Cards,
    /// The seed of the next shuffle.
    pub(crate) seed: u64,
}

impl Cards {
    pub(crate) fn count(self) -> u8 {
        self.0.iter().sum()
    }

    pub(crate) fn has(self, card: u8) -> bool {
        self.0[usize::from(card)] > 0
    }

    pub(crate) fn copies(self) -> [u8; MOST_KINDS_OF_CARD] {
        self.0
    }

    /// Sorted.
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (0..).zip(self.0).flat_map(|(card, copies)| std::iter::repeat_n(card, copies.into()))
    }

    pub(crate) fn add(&mut self, card: u8) {
        self.0[usize::from(card)] += 1;
    }

    pub(super) fn remove(&mut self, card: u8) {
        self.0[usize::from(card)] -= 1;
    }
}

impl Deck {
    /// `on_top` is drawn first, in its order.
    pub(crate) fn shuffled(content: &Content, on_top: &[u8], seed: u64) -> Result<Self, String> {
        let mut rest = Cards(std::array::from_fn(|card| content.cards.get(card).map_or(0, |card| card.copies)));
        for &card in on_top {
            let kind = &content.cards[usize::from(card)];
            rest.has(card)
                .then(|| rest.remove(card))
                .ok_or_else(|| format!("the deck has only {} of `{}`", kind.copies, kind.id))?;
        }
        let mut deck = Self::of(&[], rest, seed);
        deck.shuffle_the_discards();
        Ok(Self::of(&Vec::from_iter(on_top.iter().copied().chain(deck.top_first())), Cards::default(), deck.seed))
    }

    pub(crate) fn of(top_first: &[u8], discards: Cards, seed: u64) -> Self {
        let mut pile = [0; MOST_CARDS];
        pile.iter_mut().zip(top_first.iter().rev()).for_each(|(place, &card)| *place = card);
        Self { pile, left: top_first.len().min(MOST_CARDS) as u8, discards, seed }
    }

    pub(crate) fn top_first(&self) -> impl ExactSizeIterator<Item = u8> {
        self.pile[..self.left.into()].iter().rev().copied()
    }

    pub(super) fn draw(&mut self) -> Option<u8> {
        self.left = self.left.checked_sub(1)?;
        Some(std::mem::take(&mut self.pile[usize::from(self.left)]))
    }

    pub(super) fn needs_shuffling(&self) -> bool {
        self.left == 0 && self.discards.count() > 0
    }

    pub(super) fn shuffle_the_discards(&mut self) {
        let discards = std::mem::take(&mut self.discards);
        self.pile.iter_mut().zip(discards.iter()).for_each(|(place, card)| *place = card);
        self.left = discards.count();
        self.shuffle(&mut Dice::new(self.seed, 0));
    }

    pub(crate) fn shuffle(&mut self, dice: &mut Dice) {
        dice.shuffle(&mut self.pile[..self.left.into()]);
        self.seed = dice.seed();
    }

    pub(super) fn forget_the_order(&mut self) {
        self.pile[..self.left.into()].sort_unstable();
        self.seed = 0;
    }
}
