//! A feeding turn: an animal, then what it does, then to whom or with what.

use super::{BANK, Choosing, Does, Offers, Picture, Subject, words};
use crate::cores::games::evolution::rules::{Action, Animal, AnimalId, AttackKind, Move, Trait};
use crate::cores::tabletop::Rules;
use crate::language::{Message, message};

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
            self.pen(animal, message!("table-choose"), Does::Open(Choosing::Action(animal.id)), None).is_lit = can_act;
        }
        if !position.has_taken_the_main_action {
            self.key_to_pass();
        }
        if legal.iter().any(|chosen| matches!(chosen, Move::Act(_, Action::Feed))) {
            let about = message!("evolution-take-food-about", food = position.bank);
            self.offer(BANK, message!("evolution-take-food"), Does::Open(Choosing::Eater), about).about(Subject::Bank);
        }
    }

    pub(super) fn eaters(&mut self) {
        for animal in self.own() {
            let does = Does::Play(Move::Act(animal.id, Action::Feed));
            self.pen(animal, message!("evolution-feed-it"), does, message!("evolution-feed-it-about"));
        }
    }

    pub(super) fn actions(&mut self, id: AnimalId) {
        let position = self.position;
        let Ok(animal) = position.herd.animal(id) else { return };
        let act = |action: Action| Move::Act(id, action);
        let (name, about) = (message!("evolution-eat"), message!("evolution-eat-about", is_fed = animal.is_fed()));
        self.tile(Picture::Icon("red"), name, Does::Play(act(Action::Feed)), about).about(Subject::Animal(id));
        if animal.has(Trait::Carnivorous) {
            // Even one target is shown first, since it may be the player's own, and the others tell why not.
            let is_ready = position.herd.check_a_hunter(animal).is_ok() && !position.has_taken_the_main_action;
            let does = if is_ready { Does::Open(Choosing::Prey(id)) } else { Does::Play(act(Action::Attack(id))) };
            let has_prey =
                position.herd.animals.iter().any(|prey| position.check(act(Action::Attack(prey.id))).is_ok());
            let about = message!("evolution-attack-about", has_prey);
            if position.herd.animals.len() > 1 || !is_ready {
                self.tile(Picture::Trait(Trait::Carnivorous), message!("evolution-attack"), does, about).is_lit =
                    has_prey;
            }
        }
        let burns = self.narrow((1..=animal.fat).map(|fat| act(Action::Burn(fat))), Choosing::Fat(id));
        let morphs = position.herd.cards_on(animal).map(|held| act(Action::Morph(held)));
        let robberies =
            Vec::from_iter(position.herd.animals.iter().filter(|it| it.id != id).map(|it| act(Action::Rob(it.id))));
        let can_rob = robberies.iter().any(|&robbery| position.check(robbery).is_ok());
        let robs =
            if can_rob { Some(Does::Open(Choosing::Victim(id))) } else { robberies.first().copied().map(Does::Play) };
        let simply = |action: Action| Some(Does::Play(act(action)));
        let uses = [
            (Trait::FatTissue, burns),
            (animal.letter(), simply(Action::Specialize)),
            (Trait::Metamorphosis, self.narrow(morphs, Choosing::Metamorphosis(id))),
            (Trait::Piracy, robs),
            (Trait::Grazing, simply(Action::Graze)),
            (Trait::Hibernation, simply(Action::Hibernate)),
            (Trait::Shell, simply(Action::TakeAShell).filter(|_| !position.loose_shells.is_empty())),
        ];
        // Only an animal with no Shell can take one.
        for (face, does) in uses.into_iter().filter(|&(face, _)| animal.has(face) != (face == Trait::Shell)) {
            let is_free = matches!(face, Trait::Piracy | Trait::Grazing | Trait::Hibernation);
            let name = message!("evolution-use", face = face.id());
            let about = message!("evolution-use-about", face = face.id(), is_free);
            if let Some(does) = does {
                self.tile(Picture::Trait(face), name, does, about)
                    .note(is_free.then(|| message!("evolution-note-free")));
            }
        }
        self.tile_to_read(Subject::Animal(id));
        self.tile_to_go_back();
        let rivals = position.herd.animals.iter().filter(|prey| prey.id.seat() != id.seat());
        for prey in rivals.filter(|_| animal.has(Trait::Carnivorous)) {
            let does = Does::Play(act(Action::Attack(prey.id)));
            self.pen(prey, message!("evolution-attack-it"), does, self.warning(animal, prey)).for_the_pointer();
        }
    }

    /// Rivals come first, so that the cursor never starts on the player's own.
    pub(super) fn targets(&mut self, id: AnimalId, aim: fn(AnimalId) -> Action) {
        let position = self.position;
        let Ok(actor) = position.herd.animal(id) else { return };
        let animals = position.clockwise(id.seat() + 1).flat_map(|seat| position.herd.animals_of(seat));
        for target in animals.filter(|it| it.id != id) {
            let (verb, lead) = match aim(target.id) {
                Action::Attack(_) => (message!("evolution-attack-it"), self.warning(actor, target)),
                _ => (message!("evolution-rob-it"), message!("evolution-rob-it-about")),
            };
            self.pen(target, verb, Does::Play(Move::Act(id, aim(target.id))), lead);
        }
    }

    fn warning(&self, attacker: &Animal, prey: &Animal) -> Message {
        let needs_intellect = self.position.herd.check_the_way(attacker, prey, AttackKind::Hunt, false).is_err();
        Message::sentences([
            Some(message!("evolution-attack-it-about", is_your_own = prey.id.seat() == attacker.id.seat())),
            needs_intellect.then(|| message!("evolution-takes-intellect")),
        ])
    }

    pub(super) fn amounts_of_fat(&mut self, id: AnimalId) {
        for fat in 1..=self.position.herd.animal(id).map_or(0, |animal| animal.fat.min(animal.shortfall())) {
            let (name, about) = (message!("evolution-burn", fat), message!("evolution-burn-about", fat));
            self.tile(Picture::Icon("fat"), name, Does::Play(Move::Act(id, Action::Burn(fat))), about);
        }
    }

    pub(super) fn cards_to_shed(&mut self, id: AnimalId) {
        let position = self.position;
        for held in position.herd.animal(id).into_iter().flat_map(|animal| position.herd.cards_on(animal)) {
            let lead = message!("evolution-drop-for-food", card = words::name_of(held));
            self.tile_of_a_card_held(held, Does::Play(Move::Act(id, Action::Morph(held))), lead);
        }
    }
}
