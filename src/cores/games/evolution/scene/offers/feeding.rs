//! A feeding turn: an animal, then what it does, then to whom or with what.

use super::{BANK, Choosing, Does, Offers, Picture, Subject};
use crate::cores::games::evolution::rules::{Action, Animal, AnimalId, Kind, Move};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::Rules;

impl Offers<'_> {
    pub(super) fn animals_to_feed(&mut self) {
        let (position, legal) = (self.position, self.position.moves());
        if position.has_taken_the_main_action {
            self.key_to_pass();
        }
        let mut own = Vec::from_iter(self.own());
        own.sort_by_key(|animal| animal.is_fed());
        for animal in own {
            let can_act = legal.iter().any(|chosen| matches!(chosen, Move::Act(id, _) if *id == animal.id));
            self.pen(animal, "Choose", Does::Open(Choosing::Action(animal.id)), "").is_lit = can_act;
        }
        if !position.has_taken_the_main_action {
            self.key_to_pass();
        }
        if legal.iter().any(|chosen| matches!(chosen, Move::Act(_, Action::Feed))) {
            let about = format!("The bank has {} red food. Give 1 to an animal of yours.", position.bank);
            self.offer(BANK, "Take 1", Does::Open(Choosing::Eater), about).about(Subject::Bank);
        }
    }

    pub(super) fn eaters(&mut self) {
        for animal in self.own() {
            self.pen(animal, "Feed it", Does::Play(Move::Act(animal.id, Action::Feed)), "Give it 1 red food.");
        }
    }

    pub(super) fn actions(&mut self, id: AnimalId) {
        let position = self.position;
        let Ok(animal) = position.animal(id) else { return };
        let act = |action: Action| Move::Act(id, action);
        let meal = if animal.is_fed() {
            "Takes 1 red food from the bank, and stores it as fat."
        } else {
            "Takes 1 red food from the bank."
        };
        self.tile(Picture::Icon("red"), ["Eat", ""], Does::Play(act(Action::Feed)), meal).about(Subject::Animal(id));
        if animal.has(Trait::Carnivorous) {
            // Even one target is shown first, since it may be the player's own, and the others tell why not.
            let is_ready = position.check_a_hunter(animal).is_ok() && !position.has_taken_the_main_action;
            let does = if is_ready { Does::Open(Choosing::Prey(id)) } else { Does::Play(act(Action::Attack(id))) };
            let has_prey = position.animals.iter().any(|prey| position.check(act(Action::Attack(prey.id))).is_ok());
            let about = if has_prey {
                "Attacks another animal. A kill gives 2 blue food."
            } else {
                "Nothing can be attacked. Choose this to see why."
            };
            if position.animals.len() > 1 || !is_ready {
                self.tile(Picture::Trait(Trait::Carnivorous), ["Attack", ""], does, about).is_lit = has_prey;
            }
        }
        let burns = self.narrow((1..=animal.fat).map(|fat| act(Action::Burn(fat))), Choosing::Fat(id));
        let morphs = position.cards_on(animal).map(|held| act(Action::Morph(held)));
        let robberies =
            Vec::from_iter(position.animals.iter().filter(|it| it.id != id).map(|it| act(Action::Rob(it.id))));
        let can_rob = robberies.iter().any(|&robbery| position.check(robbery).is_ok());
        let uses = [
            (Trait::FatTissue, "Burn fat", "Turns its fat into blue food.", burns),
            (animal.letter(), "Specialize", "Gets 1 blue food.", Some(Does::Play(act(Action::Specialize)))),
            (
                Trait::Metamorphosis,
                "Morph",
                "Drops a trait card, and gets 1 blue food.",
                self.narrow(morphs, Choosing::Metamorphosis(id)),
            ),
            (
                Trait::Piracy,
                "Rob",
                "Takes 1 food from another hungry animal.",
                match can_rob {
                    true => Some(Does::Open(Choosing::Victim(id))),
                    false => robberies.first().copied().map(Does::Play),
                },
            ),
            (Trait::Grazing, "Graze", "Destroys 1 food in the bank.", Some(Does::Play(act(Action::Graze)))),
            (
                Trait::Hibernation,
                "Hibernate",
                "Sleeps, and counts as fed for this round.",
                Some(Does::Play(act(Action::Hibernate))),
            ),
        ];
        for (face, name, about, does) in uses {
            let is_free = matches!(face, Trait::Piracy | Trait::Grazing | Trait::Hibernation);
            let [note, cost] =
                if is_free { ["free", " It is a free action."] } else { ["", " It is your main action."] };
            if let Some(does) = does.filter(|_| animal.has(face)) {
                self.tile(Picture::Trait(face), [name, note], does, [about, cost].concat());
            }
        }
        if !position.loose_shells.is_empty() && !animal.has(Trait::Shell) {
            let about = "Puts on a loose Shell. It is your main action.";
            self.tile(Picture::Trait(Trait::Shell), ["Take a Shell", ""], Does::Play(act(Action::TakeAShell)), about);
        }
        self.tile_to_read(Subject::Animal(id));
        for prey in position.animals.iter().filter(|prey| animal.has(Trait::Carnivorous) && prey.id.seat() != id.seat())
        {
            self.pen(prey, "Attack it", Does::Play(act(Action::Attack(prey.id))), &self.warning(animal, prey))
                .for_the_pointer();
        }
    }

    /// Rivals come first, so that the cursor never starts on the player's own.
    pub(super) fn targets(&mut self, id: AnimalId, aim: fn(AnimalId) -> Action) {
        let position = self.position;
        let Ok(actor) = position.animal(id) else { return };
        for target in
            position.clockwise(id.seat() + 1).flat_map(|seat| position.animals_of(seat)).filter(|it| it.id != id)
        {
            let (verb, lead) = match aim(target.id) {
                Action::Attack(_) => ("Attack it", self.warning(actor, target)),
                _ => ("Rob it", "Take 1 food from this animal.".to_owned()),
            };
            self.pen(target, verb, Does::Play(Move::Act(id, aim(target.id))), &lead);
        }
    }

    fn warning(&self, attacker: &Animal, prey: &Animal) -> String {
        let own = if prey.id.seat() == attacker.id.seat() { "Attack your own animal?" } else { "Attack it." };
        let needs_intellect = self.position.check_the_way(attacker, prey, Kind::Hunt, false).is_err();
        format!("{own}{}", if needs_intellect { " It will take Intellect." } else { "" })
    }

    pub(super) fn amounts_of_fat(&mut self, id: AnimalId) {
        for fat in 1..=self.position.animal(id).map_or(0, |animal| animal.fat.min(animal.shortfall())) {
            let (name, about) = (format!("Burn {fat}"), format!("Turns {fat} fat into blue food."));
            self.tile(Picture::Icon("fat"), [&name, ""], Does::Play(Move::Act(id, Action::Burn(fat))), about);
        }
    }

    pub(super) fn cards_to_shed(&mut self, id: AnimalId) {
        let position = self.position;
        for held in position.animal(id).into_iter().flat_map(|animal| position.cards_on(animal)) {
            self.tile_of_a_card_held(held, Does::Play(Move::Act(id, Action::Morph(held))), "For 1 blue food, drop");
        }
    }
}
