//! What a player cannot know: the deck, the dice, and others' hands, discards and face-down cards.

use super::{Card, Luck, Phase, Position, Viewer};
use crate::cores::tabletop::Dice;

impl Position {
    /// Whether that seat's secret cards are really the ones that lie there.
    pub(crate) fn shows_the_secrets_of(&self, seat: usize) -> bool {
        [Viewer::AllSeeing, Viewer::Seat(seat)].contains(&self.viewer)
    }
}

/// The unknown cards are sorted into their places, so that only which cards they are is left.
pub(super) fn hide(mut position: Position, seat: Option<usize>) -> Position {
    if let Phase::Arranging { stacked, .. } = position.phase {
        let unstacked = position.deck.len().saturating_sub(stacked.into());
        position.deck[..unstacked].sort_unstable();
        position.spare.sort_unstable();
        position.luck.seed = 0;
    } else {
        rearrange_the_unknown(&mut position, seat, <[Card]>::sort_unstable);
        (position.luck, position.viewer) = (Luck::default(), seat.map_or(Viewer::Onlooker, Viewer::Seat));
    }
    position
}

pub(super) fn reshuffle(position: &mut Position, seat: Option<usize>, dice: &mut Dice) {
    if !matches!(position.phase, Phase::Arranging { .. }) {
        rearrange_the_unknown(position, seat, |cards| dice.shuffle(cards));
        position.luck = Luck { seed: dice.seed(), ..Luck::default() };
    }
}

fn rearrange_the_unknown(position: &mut Position, seat: Option<usize>, arrange: impl FnOnce(&mut [Card])) {
    let mut cards = Vec::from_iter(unknown(position, seat).map(|card| *card));
    arrange(&mut cards);
    unknown(position, seat).zip(cards).for_each(|(place, card)| *place = card);
    position.players.iter_mut().for_each(|player| player.hand.sort_unstable());
}

fn unknown(position: &mut Position, seat: Option<usize>) -> impl Iterator<Item = &mut Card> {
    let Position { players, herd, deck, spare, .. } = position;
    let others = players.iter_mut().enumerate().filter(move |&(other, _)| Some(other) != seat);
    let held = others.flat_map(|(_, player)| player.hand.iter_mut().chain(&mut player.discards));
    let animals = herd.animals.iter_mut().filter(move |animal| Some(animal.id.seat()) != seat && !animal.is_revealed);
    deck.iter_mut().chain(spare).chain(held).chain(animals.map(|animal| &mut animal.card))
}
