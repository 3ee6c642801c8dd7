//! Rules of thumb for playing cards.

use crate::cores::games::evolution::rules::{Animal, AttackKind, Card, Move, Position, Trait, Traits};

pub(super) const GUARDS: Traits = Traits::of(&[
    Trait::Swimming,
    Trait::HighBodyWeight,
    Trait::Camouflage,
    Trait::Flight,
    Trait::TailLoss,
    Trait::Poisonous,
]);

pub(super) struct Plan<'a> {
    position: &'a Position,
    /// The player's share of a usual bank, less what their animals will want of it. In tenths of a token.
    pub(super) slack: i32,
    is_hunted: bool,
}

impl<'a> Plan<'a> {
    pub(super) fn of(position: &'a Position) -> Self {
        let (seat, (dice, bonus)) = (position.turn, position.dice_of_the_bank());
        let share = (35 * dice as i32 + 10 * i32::from(bonus)) / position.players.len() as i32;
        let shared = position.herd.links.iter().filter(|link| link.from.seat() == seat).map(|link| match link.face {
            Trait::Cooperation => 10,
            Trait::Communication => 5,
            _ => 0,
        });
        let wanted: i32 = position.herd.animals_of(seat).iter().map(|animal| appetite(position, animal)).sum();
        let is_hunted = position.herd.animals.iter().any(|it| it.has(Trait::Carnivorous) && it.id.seat() != seat);
        Self { position, slack: share + shared.sum::<i32>() - wanted, is_hunted }
    }

    pub(super) fn appeal(&self, chosen: Move) -> i32 {
        let position = self.position;
        match chosen {
            Move::Animal(card) if position.herd.animals_of(position.turn).is_empty() => 130 - promise(card) / 2,
            Move::Animal(card) => 38 + (2 * self.slack).clamp(-60, 30) - promise(card) / 3,
            Move::Play { card, face, on, with } => {
                let Ok(host) = position.herd.animal(on) else { return 0 };
                let partner = with.and_then(|with| position.herd.animal(with).ok());
                self.fit(face, host, partner) - (promise(card) - promise(Card::plain(face))) / 4
            }
            _ if position.deck.is_empty() => -8,
            _ => 8,
        }
    }

    fn fit(&self, face: Trait, host: &Animal, partner: Option<&Animal>) -> i32 {
        let (position, hunts) = (self.position, host.has(Trait::Carnivorous));
        let (need, is_guarded) = (i32::from(host.tally.need), !host.tally.traits.among(GUARDS).is_empty());
        let guard = if self.is_hunted { 22 } else { 8 } - if is_guarded { 8 } else { 0 } + host.worth().min(8);
        let burden = (self.slack - 10).clamp(-30, 6);
        let rivals = || position.herd.animals.iter().filter(|other| other.id.seat() != host.id.seat());
        match face {
            Trait::Carnivorous => {
                let prey =
                    rivals().filter(|prey| position.herd.check_the_way(host, prey, AttackKind::Hunt, false).is_ok());
                let meals = prey.filter(|prey| !prey.has(Trait::Poisonous)).count().min(2) as i32;
                16 + 19 * meals + if meals == 0 { burden } else { 0 } + 6 * i32::from(host.has(Trait::SharpVision))
            }
            Trait::Parasite | Trait::Trematode => {
                let can_bear = sleeps(position, host) || host.fat > 1 || host.has(Trait::TailLoss);
                let worth = host.worth() + partner.map_or(0, Animal::worth) / 2;
                if can_bear { -10 } else { 22 + 3 * worth + 4 * need }
            }
            Trait::Swimming if hunts => 6,
            Trait::HighBodyWeight => 12 + guard + burden + 8 * i32::from(hunts),
            Trait::Swimming | Trait::Camouflage | Trait::Flight | Trait::Poisonous | Trait::TailLoss => 18 + guard,
            Trait::Running | Trait::Burrowing | Trait::Mimicry | Trait::Shell | Trait::InkCloud => 12 + guard,
            Trait::SharpVision | Trait::Ambush => 20 + 18 * i32::from(hunts),
            Trait::Intellect => 12 + burden + 30 * i32::from(hunts),
            Trait::Viviparous => 30 + burden,
            Trait::Hibernation if position.deck.is_empty() => 18,
            Trait::Hibernation => 36 + 6 * need,
            Trait::SpecializationA | Trait::SpecializationB if position.herd.animals.iter().any(|it| it.has(face)) => {
                24
            }
            Trait::SpecializationA | Trait::SpecializationB => 62,
            Trait::Cooperation => 62 + 4 * i32::from(hunts || partner.is_some_and(|it| it.has(Trait::Carnivorous))),
            Trait::Communication => 44,
            Trait::Symbiosis => 24 - 4 * need + partner.map_or(0, Animal::worth) + if is_guarded { 12 } else { 0 },
            Trait::Scavenger | Trait::Piracy | Trait::Metamorphosis => 34,
            Trait::FatTissue | Trait::Grazing | Trait::Anglerfish => 24 + 3 * i32::from(hunts || is_guarded),
        }
    }
}

fn sleeps(position: &Position, animal: &Animal) -> bool {
    animal.has(Trait::Hibernation) && !animal.slept_last_round && !position.deck.is_empty()
}

/// What it will want of the bank, in tenths of a token.
fn appetite(position: &Position, animal: &Animal) -> i32 {
    let relief = [(Trait::Carnivorous, 14), (animal.letter(), 9), (Trait::Scavenger, 3), (Trait::Piracy, 3)];
    let found: i32 = relief.into_iter().filter(|&(face, _)| animal.has(face)).map(|(_, tenths)| tenths).sum();
    let wanted = 10 * (i32::from(animal.tally.need) - i32::from(animal.fat)) - found;
    if sleeps(position, animal) { 0 } else { wanted.max(0) }
}

/// Of its better face, which is lost if the card is played otherwise.
fn promise(card: Card) -> i32 {
    let of = |face: Trait| match face {
        Trait::Anglerfish => -20,
        Trait::Cooperation | Trait::SpecializationA | Trait::SpecializationB => 50,
        Trait::Carnivorous | Trait::Parasite | Trait::Hibernation | Trait::Trematode => 40,
        _ if GUARDS.has(face) => 30,
        _ => 20,
    };
    card.second.map_or(of(card.first), |second| of(second).max(of(card.first)))
}
