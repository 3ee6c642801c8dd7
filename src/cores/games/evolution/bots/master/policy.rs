//! How appealing a move is: a sum of cues, each times a weight that depends on the kind of move.

use super::weights::{self, OF_THE_HOST, OF_THE_TABLE};
use crate::cores::games::evolution::bots::development::{GUARDS, Plan};
use crate::cores::games::evolution::bots::feeding;
use crate::cores::games::evolution::rules::{
    Action, Animal, AnimalId, AttackKind, Card, Move, Position, Question, Trait,
};
use crate::cores::tabletop::Rules;

/// The weights of the rules of thumb are in sixteenths.
const THUMB: i32 = 16;

pub(super) struct Policy<'a> {
    position: &'a Position,
    /// In development, with the cues that are the same for every move.
    plan: Option<(Plan<'a>, [i16; 9])>,
    /// A bit for each animal that a rival's carnivore could attack.
    exposed: u64,
    /// A bit for each of those carnivores.
    hunting: u64,
}

/// An animal, whether it is exposed, and whether it has prey.
type Sighting<'a> = (&'a Animal, i16, i16);

impl<'a> Policy<'a> {
    pub(super) fn of(position: &'a Position) -> Self {
        let (herd, mut exposed, mut hunting) = (&position.herd, 0, 0);
        for (at, hunter) in herd.animals.iter().enumerate().filter(|(_, it)| it.has_unused(Trait::Carnivorous)) {
            for (index, _) in herd.animals.iter().enumerate().filter(|(_, prey)| can_hunt(position, hunter, prey)) {
                exposed |= bit(index);
                hunting |= bit(at);
            }
        }
        let plan = matches!(position.question(), Question::Development).then(|| {
            let plan = Plan::of(position);
            let cues = of_the_table(position, &plan);
            (plan, cues)
        });
        Self { position, plan, exposed, hunting }
    }

    /// A move with 140 more than another was chosen twice as often while the weights were learnt.
    pub(super) fn appeal(&self, chosen: Move) -> i32 {
        let Some((plan, table)) = &self.plan else { return self.in_feeding(chosen) };
        let animals = self.position.herd.animals_of(self.position.turn).len();
        let (row, particulars) = match chosen {
            Move::Play { card, face, on, with } => {
                (face as usize, dot(&OF_THE_HOST[face as usize], &self.of_the_host(face, on, with)) - keeping(card))
            }
            Move::Animal(card) => {
                let cues = [(animals == 0).into(), (animals < 2).into()];
                (weights::ANIMAL, dot(&weights::OF_FEW_ANIMALS, &cues) - keeping(card))
            }
            _ => (weights::PASS, weights::OF_PASSING_WITH_NO_ANIMAL * i32::from(animals == 0)),
        };
        let [thumb, weights @ ..] = &OF_THE_TABLE[row];
        i32::from(*thumb) * plan.appeal(chosen) / THUMB + dot(weights, table) + particulars
    }

    fn find(&self, id: AnimalId) -> Option<Sighting<'a>> {
        let (index, animal) = self.position.herd.animals.iter().enumerate().find(|(_, animal)| animal.id == id)?;
        Some((animal, (self.exposed & bit(index) != 0).into(), (self.hunting & bit(index) != 0).into()))
    }

    fn of_the_host(&self, face: Trait, on: AnimalId, with: Option<AnimalId>) -> [i16; 8] {
        let (position, Some((host, is_exposed, has_prey))) = (self.position, self.find(on)) else { return [0; 8] };
        let (one, other) = match with.and_then(|with| self.find(with)) {
            Some((partner, is_exposed, _)) => (partner.tally.trait_cards.min(8).into(), is_exposed),
            None if face == Trait::Carnivorous => {
                let prey =
                    position.herd.animals.iter().filter(|it| !it.has(Trait::Poisonous) && can_hunt(position, host, it));
                prey.fold((0, 0), |(count, best), it| (2.min(count + 1), best.max(it.worth() as i16)))
            }
            None => (has_prey, can_sleep(position, host).into()),
        };
        [
            is_exposed,
            host.has(Trait::Carnivorous).into(),
            (!host.tally.traits.among(GUARDS).is_empty() || host.tally.is_a_ward).into(),
            host.tally.trait_cards.min(8).into(),
            i16::from(host.tally.need) - 1 - i16::from(host.fat),
            host.has(Trait::Swimming).into(),
            one,
            other,
        ]
    }

    fn in_feeding(&self, chosen: Move) -> i32 {
        let position = self.position;
        let (row, actor, victim) = match chosen {
            Move::Act(id, action) => {
                let is_a_rivals = |other: AnimalId| usize::from(other.seat() != id.seat());
                match action {
                    Action::Attack(prey) => (is_a_rivals(prey), Some(id), Some(prey)),
                    Action::Rob(victim) => (2 + is_a_rivals(victim), Some(id), Some(victim)),
                    Action::Feed => (4, Some(id), None),
                    Action::Burn(_) => (5, Some(id), None),
                    Action::Graze => (6, Some(id), None),
                    Action::Hibernate => (7, Some(id), None),
                    _ => (8, Some(id), None),
                }
            }
            Move::Pass => (9, None, None),
            Move::EndTurn => (10, None, None),
            _ => (11, None, None),
        };
        let [thumb, weights @ ..] = &weights::OF_THE_BANK[row];
        let bank = [1, position.deck.is_empty().into(), position.bank.min(6).into(), (position.bank == 0).into()];
        let mut appeal = i32::from(*thumb) * feeding::appeal(position, chosen) / THUMB + dot(weights, &bank);
        if let Some(actor) = actor.and_then(|id| self.find(id)) {
            appeal += dot(&weights::OF_THE_ACTOR[row], &of_the_actor(position, actor));
        }
        if let Some((it, _, has_prey)) = victim.and_then(|id| self.find(id)) {
            let cues = [it.worth().min(12) as i16, it.is_fed().into(), has_prey, it.has(Trait::Poisonous).into()];
            appeal += dot(&weights::OF_THE_VICTIM[row], &cues);
        }
        appeal
    }
}

fn of_the_table(position: &Position, plan: &Plan<'_>) -> [i16; 9] {
    let (seat, herd, cards) = (position.turn, &position.herd, position.deck.len());
    let rivals = position.clockwise(seat).skip(1).map(|rival| &position.players[rival]);
    let hunters = herd.animals.iter().filter(|it| it.id.seat() != seat && it.has(Trait::Carnivorous));
    [
        1,
        (cards == 0).into(),
        (cards > 0 && cards <= herd.animals.len() + position.seats()).into(),
        plan.slack.clamp(-40, 30) as i16 / 5,
        rivals.filter(|it| !it.is_out).map(|it| it.hand.len()).max().unwrap_or(0).min(6) as i16,
        position.players[seat].hand.len().min(8) as i16,
        herd.animals_of(seat).len().min(6) as i16,
        hunters.count().min(2) as i16,
        (position.first == seat).into(),
    ]
}

fn of_the_actor(position: &Position, (it, is_exposed, has_prey): Sighting<'_>) -> [i16; 9] {
    [
        it.shortfall().min(4).into(),
        it.worth().min(12) as i16,
        it.is_fed().into(),
        has_prey,
        is_exposed,
        (it.shortfall() > position.bank.div_ceil(2).saturating_add(it.fat)).into(),
        (it.fat >= it.shortfall() || can_sleep(position, it)).into(),
        (it.has(Trait::Cooperation) || it.has(Trait::Communication)).into(),
        is_exposed * i16::from(it.has(Trait::Burrowing)),
    ]
}

fn can_hunt(position: &Position, hunter: &Animal, prey: &Animal) -> bool {
    prey.id.seat() != hunter.id.seat() && position.herd.check_the_way(hunter, prey, AttackKind::Hunt, false).is_ok()
}

fn can_sleep(position: &Position, animal: &Animal) -> bool {
    animal.has_unused(Trait::Hibernation) && !animal.slept_last_round && !position.deck.is_empty()
}

/// The appeal of leaving it in the hand.
fn keeping(card: Card) -> i32 {
    let of = |face: Trait| i32::from(weights::OF_KEEPING[face as usize]);
    of(card.first) + card.second.map_or(0, of)
}

/// On a table of more than 64 animals some share one, which only blurs a cue.
fn bit(index: usize) -> u64 {
    1 << (index % 64)
}

fn dot<const N: usize>(weights: &[i16; N], cues: &[i16; N]) -> i32 {
    weights.iter().zip(cues).map(|(&weight, &cue)| i32::from(weight) * i32::from(cue)).sum()
}
