//! Getting food, and what follows: ambushes before a red token, then births and pair chains.

use super::feeding::check_unused;
use super::{Animal, AnimalId, Event, Held, Kind, Position, Refusal, Source, Step, Tell, Trigger};
use crate::cores::evolution::traits::Trait;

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

    /// For a red token.
    pub(super) fn reach(&mut self, eater: AnimalId, by_communication: bool, tell: Tell<'_>) {
        if self.animals.iter().any(|animal| animal.has(Trait::Ambush) && animal.has_unused(Trait::Carnivorous)) {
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
        for index in 0..self.links.len() {
            let link = self.links[index];
            let is_set_off = link.face == Trait::Cooperation || link.face == Trait::Communication && is_red;
            let Some(to) = link.partner_of(id).filter(|_| is_set_off && !link.has_fired) else { continue };
            let trigger = Trigger { face: link.face, from: id, to };
            if !self.chain().any(|waiting| waiting == trigger) {
                self.steps.push(Step::Trigger(trigger));
            }
        }
    }

    /// The pair cards that have been set off, latest first.
    pub(crate) fn chain(&self) -> impl Iterator<Item = Trigger> {
        self.steps.iter().rev().map_while(|step| if let Step::Trigger(trigger) = step { Some(*trigger) } else { None })
    }

    fn check_it_gives(&self, Trigger { face, from, to }: Trigger) -> Result<(), Refusal> {
        if !self.links.iter().any(|link| link.joins(face, from, to) && !link.has_fired) {
            return Err(Refusal::NotWaiting);
        }
        if face == Trait::Communication && self.bank == 0 {
            return Err(Refusal::EmptyBank);
        }
        self.check_eating(self.animal(to)?)
    }

    pub(crate) fn gives_food(&self, trigger: Trigger) -> bool {
        self.check_it_gives(trigger).is_ok()
    }

    /// A card that gives nothing is a real choice only if it might have given something later in the chain.
    pub(super) fn check_a_trigger(&self, trigger: Trigger) -> Result<(), Refusal> {
        match self.check_it_gives(trigger) {
            _ if !self.chain().any(|waiting| waiting == trigger) => Err(Refusal::NotWaiting),
            Err(Refusal::Waiting(..)) if self.chain().any(|other| self.gives_food(other)) => Ok(()),
            verdict => verdict,
        }
    }

    pub(super) fn fire(&mut self, trigger: Trigger, tell: Tell<'_>) {
        let Some(depth) = self.chain().position(|waiting| waiting == trigger) else { return };
        self.steps.remove(self.steps.len() - 1 - depth);
        if self.gives_food(trigger) {
            let Trigger { face, from, to } = trigger;
            self.links.iter_mut().filter(|link| link.joins(face, from, to)).for_each(|link| link.has_fired = true);
            match face {
                Trait::Communication => self.reach(to, true, tell),
                _ => self.receive(to, Source::Trait(face), 1, tell),
            }
        }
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
