//! Getting food, and what follows: ambushes before a red token, then births and Scavengers.

use super::feeding::check_unused;
use super::{Animal, AnimalId, AttackKind, Event, Held, Herd, Position, Refusal, Resolver, Source, Step, Trait};

impl Position {
    pub(super) fn check_an_ambush(&self, attacker: Option<AnimalId>, eater: AnimalId) -> Result<(), Refusal> {
        let eater = self.herd.animal(eater)?;
        let Some(attacker) = attacker.map(|id| self.own(id)).transpose()? else { return Ok(()) };
        check_unused(attacker, Trait::Ambush)?;
        self.herd.check_an_attack(attacker, eater, AttackKind::Ambush)?;
        if attacker.tried.has(Trait::Ambush) { Err(Refusal::HasAmbushed(attacker.id)) } else { Ok(()) }
    }

    pub(super) fn first_to_scavenge(&self, killer: usize) -> usize {
        let has_one =
            |&seat: &usize| self.herd.animals_of(seat).iter().any(|animal| self.herd.check_a_scavenger(animal).is_ok());
        self.clockwise(killer).find(has_one).unwrap_or(killer)
    }
}

impl Herd {
    pub(crate) fn can_eat(&self, animal: &Animal) -> bool {
        self.check_eating(animal).is_ok()
    }

    #[inline]
    pub(crate) fn check_eating(&self, animal: &Animal) -> Result<(), Refusal> {
        if animal.shortfall() == 0 && !animal.has_room_for_fat() {
            return Err(Refusal::Full(animal.id));
        }
        let may_be_blocked = animal.is_asleep | animal.is_closed() | animal.tally.is_a_ward;
        if may_be_blocked { self.check_no_block(animal, None) } else { Ok(()) }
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

    pub(super) fn check_a_scavenger(&self, animal: &Animal) -> Result<(), Refusal> {
        check_unused(animal, Trait::Scavenger).and_then(|()| self.check_eating(animal))
    }
}

impl Resolver<'_> {
    /// For a red token.
    pub(super) fn reach(&mut self, eater: AnimalId, by_communication: bool) {
        if self.position.herd.has_an_ambusher() {
            self.position.herd.animals.iter_mut().for_each(|animal| animal.tried.remove(Trait::Ambush));
            self.position.steps.push(Step::Reach { eater, by_communication, declined: 0 });
        } else {
            self.take_a_red(eater, by_communication);
        }
    }

    pub(super) fn answer_a_reach(&mut self, attacker: Option<AnimalId>) {
        let Some(Step::Reach { eater, by_communication, declined }) = self.position.steps.pop() else { return };
        let declined = declined + u8::from(attacker.is_none());
        if usize::from(declined) == self.position.players.len() {
            return self.take_a_red(eater, by_communication);
        }
        self.position.steps.push(Step::Reach { eater, by_communication, declined });
        if let Some(attacker) = attacker {
            self.position.herd.change(attacker, |animal| animal.tried.add(Trait::Ambush));
            self.attack(attacker, eater, AttackKind::Ambush);
        }
    }

    fn take_a_red(&mut self, eater: AnimalId, by_communication: bool) {
        let herd = &self.position.herd;
        if self.position.bank > 0 && herd.animal(eater).is_ok_and(|eater| herd.can_eat(eater)) {
            self.position.bank -= 1;
            self.receive(eater, if by_communication { Source::Communication } else { Source::Bank }, 1);
        }
    }

    /// What does not fit is lost.
    pub(super) fn receive(&mut self, id: AnimalId, source: Source, offered: u8) {
        let herd = &self.position.herd;
        let Some(animal) = herd.animal(id).ok().filter(|animal| herd.can_eat(animal)) else { return };
        let (is_red, food) = (!matches!(source, Source::Trait(_)), offered.min(animal.shortfall()));
        let fat = (offered - food).min(animal.tally.fat_tissues - animal.fat);
        self.position.herd.change(id, |animal| {
            *(if is_red { &mut animal.red } else { &mut animal.blue }) += food;
            animal.fat += fat;
        });
        self.tell(Event::Receives { animal: id, source, tokens: food + fat, of_them_fat: fat });
        self.look_for_births();
        self.set_off_the_pairs(id, is_red);
    }

    pub(super) fn scavenge(&mut self, id: AnimalId) {
        self.position.steps.pop();
        self.receive(id, Source::Trait(Trait::Scavenger), 1);
    }

    /// Call in feeding whenever an animal may have become fed or hungry.
    pub(super) fn look_for_births(&mut self) {
        let has_changed = |animal: &&mut Animal| animal.has(Trait::Viviparous) && animal.was_fed != animal.is_fed();
        while let Some(mother) = self.position.herd.animals.iter_mut().find(has_changed) {
            mother.was_fed ^= true;
            let (mother, is_fed) = (mother.id, mother.was_fed);
            let Some(card) = self.position.deck.pop_if(|_| is_fed) else { continue };
            let young = self.position.add_an_animal(mother.seat(), card);
            self.position.herd.change(young, |young| young.blue = 1);
            self.tell(Event::GivesBirth { mother, young });
            if self.position.deck.is_empty() {
                self.position.herd.animals.iter_mut().for_each(|animal| animal.is_asleep = false);
                self.tell(Event::DeckRunsOut);
            }
        }
    }
}
