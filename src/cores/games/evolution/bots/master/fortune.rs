//! What a seat's animals and cards are worth as a round begins.

use super::weights::{OF_A_HERD, OF_A_TRAIT};
use crate::cores::games::evolution::bots::search;
use crate::cores::games::evolution::rules::{Animal, AttackKind, Phase, Position, Trait};

/// With so many cards in the deck, a thing's early and late worths count alike.
const HALFWAY: i32 = 8;

/// In hundredths of a point.
pub(super) fn fortune(position: &Position, seat: usize) -> i32 {
    if position.phase == Phase::Over {
        return 10 * search::fortune(position, seat);
    }
    let (herd, own) = (&position.herd, position.herd.animals_of(seat));
    let sum = |of: fn(&Animal) -> u8| own.iter().map(|animal| i32::from(of(animal))).sum::<i32>();
    let hunters = || herd.animals.iter().filter(|it| it.id.seat() != seat && it.has(Trait::Carnivorous));
    let is_exposed = |prey: &&Animal| hunters().any(|it| herd.check_the_way(it, prey, AttackKind::Hunt, false).is_ok());
    let (exposed, dearest) =
        own.iter().filter(is_exposed).fold((0, 0), |(count, most), it| (count + 1, it.worth().max(most)));
    let need = sum(|it| it.tally.need);
    let relief = sum(|it| it.has(Trait::Cooperation).into()) / 2 + sum(|it| it.has(Trait::Carnivorous).into());
    let counts = [
        own.len() as i32,
        own.len().min(2) as i32,
        sum(|it| it.tally.trait_cards),
        sum(|it| it.fat),
        need,
        (need - relief - 3).max(0),
        sum(|it| it.slept_last_round.into()),
        exposed,
        dearest,
        position.players[seat].hand.len() as i32,
        (position.first == seat).into(),
    ];
    let traits = own.iter().flat_map(|animal| animal.tally.traits.iter()).map(|face| (1, OF_A_TRAIT[face as usize]));
    let (early, late) = counts.into_iter().zip(OF_A_HERD).chain(traits).fold((0, 0), |sums, (count, [early, late])| {
        (sums.0 + count * i32::from(early), sums.1 + count * i32::from(late))
    });
    let cards = position.deck.len() as i32;
    (early * cards + late * HALFWAY) / (cards + HALFWAY)
}
