//! Getting food, and what follows: ambushes before a red token, then births and Scavengers.

use super::feeding::check_unused;
use super::{Animal, AnimalId, Event, Held, Kind, Position, Refusal, Source, Step, Tell};
use crate::cores::games::evolution::traits::Trait;

impl Position {
    pub(crate) fn can_eat(&self, animal: &Animal) -> bool {
        self.check_eating(animal).is_ok()
    }

    pub(crate) fn check_eating(&self, animal: &Animal) -> Result<(), Refusal> {
        if animal.shortfall() == 0 && !animal.has_room_for_fat() {
            return Err(Refusal::Full(animal.id));
        }
        self.check_no_block(animal, None)
    }

    /// As it would be `without` one of its cards.
    pub(super) fn check_no_block(&self, animal: &Animal, without: Option<Held>) -> Result<(), Refusal> {
        let keeps = |held: Held| without != Some(held);
        if animal.is_asleep && keeps(Held::Single(Trait::Hibernation)) {
            return Err(Refusal::Asleep(animal.id));
        }
        if animal.is_closed() && keeps(Held::Single(Trait::Shell)) {
            return Err(Refusal::Closed(animal.id));
        }
        let mut protectors = self.protectors_of(animal).filter(|&id| keeps(Held::Pair(Trait::Symbiosis, id)));
        let hungry = protectors.find(|&id| self.animal(id).is_ok_and(|protector| !protector.is_fed()));
        hungry.map_or(Ok(()), |protector| Err(Refusal::Waiting(animal.id, protector)))
    }

    pub(super) fn has_an_ambusher(&self) -> bool {
        self.animals.iter().any(|animal| animal.has(Trait::Ambush) && animal.has_unused(Trait::Carnivorous))
    }

    /// For a red token.
    pub(super) fn reach(&mut self, eater: AnimalId, by_communication: bool, tell: Tell<'_>) {
        if self.has_an_ambusher() {
            self.animals.iter_mut().for_each(|animal| animal.tried.remove(Trait::Ambush));
            self.steps.push(Step::Reach { eater, by_communication, declined: 0 });
        } else {
            self.take_a_red(eater, by_communication, tell);
        }
    }

    pub(super) fn check_an_ambush(&self, attacker: Option<AnimalId>, eater: AnimalId) -> Result<(), Refusal> {
        let eater = self.animal(eater)?;
        let Some(attacker) = attacker.map(|id| self.own(id)).transpose()? else { return Ok(()) };
        check_unused(attacker, Trait::Ambush)?;
        self.check_an_attack(attacker, eater, Kind::Ambush)?;
        if attacker.tried.has(Trait::Ambush) { Err(Refusal::HasAmbushed(attacker.id)) } else { Ok(()) }
    }

    pub(super) fn answer_a_reach(&mut self, attacker: Option<AnimalId>, tell: Tell<'_>) {
        let Some(Step::Reach { eater, by_communication, declined }) = self.steps.pop() else { return };
        let declined = declined + u8::from(attacker.is_none());
        if usize::from(declined) == self.players.len() {
            return self.take_a_red(eater, by_communication, tell);
        }
        self.steps.push(Step::Reach { eater, by_communication, declined });
        if let Some(attacker) = attacker {
            self.change(attacker, |animal| animal.tried.add(Trait::Ambush));
            self.attack(attacker, eater, Kind::Ambush, tell);
        }
    }

    fn take_a_red(&mut self, eater: AnimalId, by_communication: bool, tell: Tell<'_>) {
        if self.bank > 0 && self.animal(eater).is_ok_and(|eater| self.can_eat(eater)) {
            self.bank -= 1;
            self.receive(eater, if by_communication { Source::Communication } else { Source::Bank }, 1, tell);
        }
    }

    /// What does not fit is lost.
    pub(super) fn receive(&mut self, id: AnimalId, source: Source, offered: u8, tell: Tell<'_>) {
        let Some(animal) = self.animal(id).ok().filter(|animal| self.can_eat(animal)) else { return };
        let (is_red, food) = (!matches!(source, Source::Trait(_)), offered.min(animal.shortfall()));
        let fat = (offered - food).min(animal.tally.fat_tissues - animal.fat);
        self.change(id, |animal| {
            *(if is_red { &mut animal.red } else { &mut animal.blue }) += food;
            animal.fat += fat;
        });
        tell(self, Event::Receives { animal: id, source, tokens: food + fat, of_them_fat: fat });
        self.look_for_births(tell);
        self.set_off_the_pairs(id, is_red);
    }

    pub(super) fn check_a_scavenger(&self, animal: &Animal) -> Result<(), Refusal> {
        check_unused(animal, Trait::Scavenger).and_then(|()| self.check_eating(animal))
    }

    pub(super) fn first_to_scavenge(&self, killer: usize) -> usize {
        let has_one = |&seat: &usize| self.animals_of(seat).iter().any(|animal| self.check_a_scavenger(animal).is_ok());
        self.clockwise(killer).find(has_one).unwrap_or(killer)
    }

    pub(super) fn scavenge(&mut self, id: AnimalId, tell: Tell<'_>) {
        self.steps.pop();
        self.receive(id, Source::Trait(Trait::Scavenger), 1, tell);
    }

    /// Call in feeding whenever an animal may have become fed or hungry.
    pub(super) fn look_for_births(&mut self, tell: Tell<'_>) {
        let has_changed = |animal: &&mut Animal| animal.has(Trait::Viviparous) && animal.was_fed != animal.is_fed();
        while let Some(mother) = self.animals.iter_mut().find(has_changed) {
            mother.was_fed ^= true;
            let (mother, is_fed) = (mother.id, mother.was_fed);
            let Some(card) = self.deck.pop_if(|_| is_fed) else { continue };
            let young = self.add_an_animal(mother.seat(), card);
            self.change(young, |young| young.blue = 1);
            tell(self, Event::GivesBirth { mother, young });
            if self.deck.is_empty() {
                self.animals.iter_mut().for_each(|animal| animal.is_asleep = false);
                tell(self, Event::DeckRunsOut);
            }
        }
    }
}
