//! The third phase: a turn's main action and its free ones.

use super::{
    Action, Animal, AnimalId, AttackKind, Event, Held, Herd, Move, Position, Refusal, Resolver, Source, Trait,
};

impl Position {
    /// It may stop once `moves` has `enough`.
    pub(super) fn list_actions(&self, moves: &mut Vec<Move>, enough: usize) {
        for animal in self.herd.animals_of(self.turn) {
            let mut offer = |action: Action, verdict: Result<(), Refusal>| {
                if verdict.is_ok() {
                    moves.push(Move::Act(animal.id, action));
                }
            };
            let check = |action: Action| self.check_an_action(animal, action);
            // What an animal lacks the trait for is not tried, since that is most things.
            if !self.has_taken_the_main_action {
                if self.bank > 0 {
                    offer(Action::Feed, self.herd.check_eating(animal));
                }
                if animal.has_unused(Trait::Carnivorous) && self.herd.can_eat(animal) {
                    let is_clever = animal.has_unused(Trait::Intellect);
                    for target in &self.herd.animals {
                        let way = self.herd.check_the_way(animal, target, AttackKind::Hunt, is_clever);
                        offer(Action::Attack(target.id), way);
                    }
                }
                for action in (0..animal.fat).map(|less| Action::Burn(less + 1)) {
                    offer(action, check(action));
                }
                if animal.has_unused(Trait::Metamorphosis) {
                    self.herd.cards_on(animal).map(Action::Morph).for_each(|action| offer(action, check(action)));
                }
                if animal.has_unused(animal.letter()) {
                    offer(Action::Specialize, check(Action::Specialize));
                }
                if !self.loose_shells.is_empty() {
                    offer(Action::TakeAShell, check(Action::TakeAShell));
                }
            }
            if animal.has_unused(Trait::Grazing) {
                offer(Action::Graze, check(Action::Graze));
            }
            if animal.has_unused(Trait::Piracy) && self.herd.check_a_pirate(animal).is_ok() {
                for victim in &self.herd.animals {
                    offer(Action::Rob(victim.id), check_a_victim(animal.id, victim));
                }
            }
            if animal.has_unused(Trait::Hibernation) {
                offer(Action::Hibernate, check(Action::Hibernate));
            }
            if moves.len() >= enough {
                return;
            }
        }
        if self.check_stopping().is_ok() {
            moves.push(self.way_to_stop());
        }
    }

    pub(crate) fn way_to_stop(&self) -> Move {
        if self.actions == 0 { Move::Pass } else { Move::EndTurn }
    }

    pub(super) fn check_stopping(&self) -> Result<(), Refusal> {
        if self.has_taken_the_main_action || self.bank == 0 {
            return Ok(());
        }
        let eater = self.herd.animals_of(self.turn).iter().find(|animal| self.herd.can_eat(animal));
        eater.map_or(Ok(()), |eater| Err(Refusal::MustFeed(eater.id)))
    }

    pub(super) fn check_an_action(&self, animal: &Animal, action: Action) -> Result<(), Refusal> {
        let (id, most_to_burn) = (animal.id, animal.fat.min(animal.shortfall()));
        match action {
            _ if self.has_taken_the_main_action && !action.is_free() => Err(Refusal::MainActionTaken),
            Action::Feed | Action::Graze if self.bank == 0 => Err(Refusal::EmptyBank),
            Action::Feed => self.herd.check_eating(animal),
            Action::Attack(target) => self.herd.check_an_attack(animal, self.herd.animal(target)?, AttackKind::Hunt),
            Action::Burn(_) if animal.fat == 0 => Err(Refusal::NoFat(id)),
            Action::Burn(_) if animal.is_fed() => Err(Refusal::Fed(id)),
            Action::Burn(fat) if !(1..=most_to_burn).contains(&fat) => Err(Refusal::TooMuchFat(id, most_to_burn)),
            Action::Burn(_) => Ok(()),
            Action::Morph(held) => self.herd.check_a_metamorphosis(animal, held),
            Action::Specialize => {
                let letter = animal.letter();
                check_unused(animal, letter).and_then(|()| self.herd.check_eating(animal))?;
                let rival = self.herd.animals.iter().find(|other| other.has(letter) && other.id != id);
                rival.map_or(Ok(()), |rival| Err(Refusal::NotUnique(rival.id, letter)))
            }
            Action::TakeAShell if self.loose_shells.is_empty() => Err(Refusal::NoLooseShell),
            Action::TakeAShell => animal.check_room_for(Trait::Shell),
            Action::Graze if animal.tried.has(Trait::Grazing) => Err(Refusal::HasGrazed(id)),
            Action::Graze => check_unused(animal, Trait::Grazing),
            Action::Rob(victim) => {
                self.herd.check_a_pirate(animal).and_then(|()| check_a_victim(id, self.herd.animal(victim)?))
            }
            Action::Hibernate => check_unused(animal, Trait::Hibernation).and_then(|()| match () {
                () if self.deck.is_empty() => Err(Refusal::NoSleepInTheLastRound),
                () if animal.slept_last_round => Err(Refusal::SleptLastRound(id)),
                () if animal.is_fed() && !animal.has_room_for_fat() => Err(Refusal::Full(id)),
                () => Ok(()),
            }),
        }
    }
}

impl Animal {
    /// Its Specialization, if it has one.
    pub(crate) fn letter(&self) -> Trait {
        if self.has(Trait::SpecializationB) { Trait::SpecializationB } else { Trait::SpecializationA }
    }
}

pub(super) fn check_unused(animal: &Animal, face: Trait) -> Result<(), Refusal> {
    match (animal.has(face), animal.used.has(face)) {
        (false, _) => Err(Refusal::Lacks(animal.id, face)),
        (true, true) => Err(Refusal::Used(animal.id, face)),
        (true, false) => Ok(()),
    }
}

fn check_a_victim(pirate: AnimalId, victim: &Animal) -> Result<(), Refusal> {
    match victim.food() {
        _ if victim.id == pirate => Err(Refusal::Itself),
        _ if victim.is_fed() => Err(Refusal::Fed(victim.id)),
        0 => Err(Refusal::NothingToSteal(victim.id)),
        _ => Ok(()),
    }
}

impl Herd {
    pub(crate) fn check_a_pirate(&self, pirate: &Animal) -> Result<(), Refusal> {
        check_unused(pirate, Trait::Piracy)?;
        if pirate.is_fed() { Err(Refusal::Fed(pirate.id)) } else { self.check_eating(pirate) }
    }

    fn check_a_metamorphosis(&self, animal: &Animal, held: Held) -> Result<(), Refusal> {
        check_unused(animal, Trait::Metamorphosis)?;
        self.check_it_holds(animal, held)?;
        if held.face().cost() > 0 {
            return Err(Refusal::Costly(held.face()));
        }
        self.check_no_block(animal, Some(held))?;
        let empty_tissues = animal.tally.fat_tissues - animal.fat - u8::from(held == Held::Single(Trait::FatTissue));
        if animal.shortfall() > 0 || empty_tissues > 0 { Ok(()) } else { Err(Refusal::NoRoomAfter(animal.id)) }
    }
}

impl Resolver<'_> {
    pub(super) fn act(&mut self, id: AnimalId, action: Action) {
        self.position.actions = self.position.actions.saturating_add(1);
        self.position.has_taken_the_main_action |= !action.is_free();
        let Position { herd, loose_shells, .. } = &mut *self.position;
        match action {
            Action::Feed => self.reach(id, false),
            Action::Attack(target) => self.attack(id, target, AttackKind::Hunt),
            Action::Burn(fat) => {
                herd.change(id, |animal| (animal.fat, animal.blue) = (animal.fat - fat, animal.blue + fat));
                self.tell(Event::Burns { animal: id, fat });
                self.look_for_births();
            }
            Action::Morph(held) => {
                self.drop_a_card(id, held, Trait::Metamorphosis);
                self.feed_by(id, Trait::Metamorphosis);
            }
            Action::Specialize => {
                self.feed_by(id, self.position.herd.animal(id).map_or(Trait::SpecializationA, Animal::letter))
            }
            Action::TakeAShell => {
                loose_shells.pop().into_iter().for_each(|card| herd.attach(card, Trait::Shell, id, None));
                self.tell(Event::TakesAShell(id));
            }
            Action::Graze => {
                herd.change(id, |animal| animal.tried.add(Trait::Grazing));
                self.position.bank -= 1;
                self.tell(Event::Grazes(id));
            }
            Action::Rob(victim) => {
                herd.change(victim, |victim| if victim.blue > 0 { victim.blue -= 1 } else { victim.red -= 1 });
                self.tell(Event::Robs { pirate: id, victim });
                self.feed_by(id, Trait::Piracy);
            }
            Action::Hibernate => {
                herd.change(id, |animal| animal.used.add(Trait::Hibernation));
                herd.change(id, |animal| animal.is_asleep = true);
                self.tell(Event::Sleeps(id));
                self.look_for_births();
            }
        }
    }

    /// One of the traits that give 1 blue once a round.
    fn feed_by(&mut self, id: AnimalId, face: Trait) {
        self.position.herd.change(id, |animal| animal.used.add(face));
        self.receive(id, Source::Trait(face), 1);
    }

    pub(super) fn drop_a_card(&mut self, id: AnimalId, held: Held, by: Trait) {
        let card = self.position.herd.detach(id, held);
        self.position.players[id.seat()].discards.extend(card);
        self.tell(Event::Drops { animal: id, held, by });
        self.look_for_births();
    }
}
