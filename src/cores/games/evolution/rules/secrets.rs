//! What a player cannot know: the deck, the dice, and others' hands, discards and face-down cards.

use super::{Luck, Phase, Position};
use crate::cores::games::evolution::card::Card;
use crate::cores::tabletop::Dice;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Viewer {
    #[default]
    AllSeeing,
    Seat(usize),
    Onlooker,
}

impl Position {
    /// Whether that seat's secret cards are really the ones that lie there.
    pub(crate) fn shows_the_secrets_of(&self, seat: usize) -> bool {
        [Viewer::AllSeeing, Viewer::Seat(seat)].contains(&self.viewer)
    }

    /// The unknown cards are sorted into their places, so that only which cards they are is left.
    pub(super) fn hiding_from(&self, seat: Option<usize>) -> Self {
        let mut view = self.clone();
        if let Phase::Arranging { stacked, .. } = self.phase {
            view.deck[..self.deck.len().saturating_sub(stacked.into())].sort_unstable();
            view.luck.seed = 0;
        } else {
            view.rearrange_the_unknown(seat, <[Card]>::sort_unstable);
            (view.luck, view.viewer) = (Luck::default(), seat.map_or(Viewer::Onlooker, Viewer::Seat));
        }
        view
    }

    /// Deals again all that the player who must decide cannot know.
    pub(crate) fn shuffle_the_unknown(&mut self, dice: &mut Dice) {
        if !matches!(self.phase, Phase::Arranging { .. }) {
            self.rearrange_the_unknown(Some(self.decider()), |cards| dice.shuffle(cards));
            self.luck = Luck { seed: dice.seed(), ..Luck::default() };
        }
    }

    fn rearrange_the_unknown(&mut self, seat: Option<usize>, arrange: impl FnOnce(&mut [Card])) {
        let mut cards = Vec::from_iter(self.unknown_to(seat).map(|card| *card));
        arrange(&mut cards);
        self.unknown_to(seat).zip(cards).for_each(|(place, card)| *place = card);
        self.players.iter_mut().for_each(|player| player.hand.sort_unstable());
    }

    fn unknown_to(&mut self, seat: Option<usize>) -> impl Iterator<Item = &mut Card> {
        let others = self.players.iter_mut().enumerate().filter(move |&(other, _)| Some(other) != seat);
        let held = others.flat_map(|(_, player)| player.hand.iter_mut().chain(&mut player.discards));
        let animals =
            self.animals.iter_mut().filter(move |animal| Some(animal.id.seat()) != seat && !animal.is_revealed);
        self.deck.iter_mut().chain(&mut self.spare).chain(held).chain(animals.map(|animal| &mut animal.card))
    }
}
