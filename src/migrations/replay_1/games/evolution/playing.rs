//! The menus of development, of feeding and of the questions that come up in an attack.

use super::offers::{BANK, Leads, Menu, Offers, PASS, Subject, pair, play, vacant_pen};
use crate::cores::cell::Cell;
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::rules::{Action, AnimalId, Attack, Defence, Held, Move, Question, Trigger};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::Rules;

impl<'a> Offers<'a> {
    pub(super) fn plays(&mut self, menu: Menu) {
        let (position, act) = (self.position, |id: AnimalId, action: Action| play(Move::Act(id, action)));
        let (own, attacked) =
            (position.herd.animals_of(position.to_move()), position.current_attack().map(|it| it.target));
        match menu {
            Menu::Face(card, host) => self.faces(card, host),
            Menu::Host(card, face) => {
                for host in self.possible_hosts(face) {
                    let leads = self.narrow(self.plays_on(card, face, host), Menu::Partner(Some(card), face, host));
                    leads.into_iter().for_each(|leads| _ = self.pen(host, leads));
                }
            }
            Menu::Partner(card, face, first) => {
                self.kin(first).for_each(|other| _ = self.pen(other, play(pair(card, face, first, other))));
            }
            Menu::WhetherToPass => self.icons([play(Move::Pass), Leads::GoBack]),
            Menu::Eater => own.iter().for_each(|animal| _ = self.pen(animal.id, act(animal.id, Action::Feed))),
            Menu::Action(id) => self.actions(id),
            Menu::Prey(id) | Menu::Victim(id) => {
                let aim = if let Menu::Prey(_) = menu { Action::Attack } else { Action::Rob };
                let seats = (1..=position.seats()).map(|step| (id.seat() + step) % position.seats());
                let targets = seats.flat_map(|seat| position.herd.animals_of(seat)).filter(|target| target.id != id);
                targets.for_each(|target| _ = self.pen(target.id, act(id, aim(target.id))));
            }
            Menu::Fat(id) => {
                let most = position.herd.animal(id).map_or(0, |animal| animal.fat.min(animal.shortfall()));
                self.icons((1..=most).map(|fat| act(id, Action::Burn(fat))));
            }
            Menu::Metamorphosis(id) => self.cards(self.held_by(id).map(|held| act(id, Action::Morph(held)))),
            Menu::Decoy => {
                let decoys = own.iter().map(|animal| animal.id).filter(|&id| Some(id) != attacked);
                decoys.for_each(|id| _ = self.pen(id, play(Move::Defend(Defence::Mimic(id)))));
            }
            Menu::Tail if let Some(id) = attacked => {
                self.cards(self.held_by(id).map(|held| play(Move::Defend(Defence::Drop(held)))));
            }
            _ => {}
        }
    }

    pub(super) fn held_by(&self, id: AnimalId) -> impl Iterator<Item = Held> + use<'a> {
        let position = self.position;
        position.herd.animal(id).into_iter().flat_map(|animal| position.herd.cards_on(animal))
    }

    pub(super) fn cards_to_play(&mut self) {
        for (index, &card) in self.position.players[self.position.turn].hand.iter().enumerate() {
            self.offer(Cell::new("hand", index, 0), Some(Subject::OnePage), Leads::Open(Menu::Face(card, None)));
        }
        self.key_to_pass();
    }

    fn key_to_pass(&mut self) {
        let chosen = self.position.way_to_stop();
        let asks_twice = chosen == Move::Pass && self.is_legal(chosen);
        self.offer(PASS, None, if asks_twice { Leads::Open(Menu::WhetherToPass) } else { play(chosen) });
    }

    fn faces(&mut self, card: Card, host: Option<AnimalId>) {
        let (position, as_an_animal) = (self.position, play(Move::Animal(card)));
        self.cards(host.is_none().then_some(as_an_animal));
        for face in card.faces().filter(|&face| face != Trait::Anglerfish) {
            let hosts = self.possible_hosts(face).filter(|&it| host.is_none_or(|host| host == it));
            let next = host.map_or(Menu::Host(card, face), |host| Menu::Partner(Some(card), face, host));
            let leads = self.narrow(hosts.flat_map(|host| self.plays_on(card, face, host)), next);
            self.tile_about(Some(Subject::OnePage), leads.unwrap_or(Leads::Read)).is_lit &= leads.is_some();
        }
        if host.is_none() {
            self.cards([Leads::Read]);
            self.offer(vacant_pen(position, position.turn), None, as_an_animal).is_for_the_pointer = true;
            position.herd.animals.iter().for_each(|animal| self.drop_on(card, animal.id));
        }
    }

    fn drop_on(&mut self, card: Card, host: AnimalId) {
        let fits = |face: &Trait| self.position.check_the_owner(*face, host).is_ok();
        let plays = |face: Trait| self.plays_on(card, face, host);
        let open = Vec::from_iter(card.faces().filter(|&face| plays(face).into_iter().any(|it| self.is_legal(it))));
        let next =
            if let [face] = open[..] { Menu::Partner(Some(card), face, host) } else { Menu::Face(card, Some(host)) };
        let refused = Move::Play { card, face: card.faces().find(fits).unwrap_or(card.first), on: host, with: None };
        let leads = self.narrow(card.faces().filter(fits).flat_map(plays), next).unwrap_or(play(refused));
        self.pen(host, leads).is_for_the_pointer = true;
    }

    fn possible_hosts(&self, face: Trait) -> impl Iterator<Item = AnimalId> + use<'a> {
        let position = self.position;
        position
            .herd
            .animals
            .iter()
            .map(|animal| animal.id)
            .filter(move |&id| position.check_the_owner(face, id).is_ok())
    }

    /// Legal or not.
    fn plays_on(&self, card: Card, face: Trait, on: AnimalId) -> Vec<Move> {
        match face.is_a_pair() {
            true => self.kin(on).map(|other| pair(Some(card), face, on, other)).collect(),
            false => vec![Move::Play { card, face, on, with: None }],
        }
    }

    pub(super) fn animals_to_feed(&mut self) {
        let (position, legal) = (self.position, self.position.moves());
        if position.has_taken_the_main_action {
            self.key_to_pass();
        }
        let mut own = Vec::from_iter(position.herd.animals_of(position.to_move()));
        own.sort_by_key(|animal| animal.is_fed());
        for animal in own {
            let can_act = legal.iter().any(|chosen| matches!(chosen, Move::Act(id, _) if *id == animal.id));
            self.pen(animal.id, Leads::Open(Menu::Action(animal.id))).is_lit = can_act;
        }
        if !position.has_taken_the_main_action {
            self.key_to_pass();
        }
        if legal.iter().any(|chosen| matches!(chosen, Move::Act(_, Action::Feed))) {
            self.offer(BANK, Some(Subject::OnePage), Leads::Open(Menu::Eater));
        }
    }

    fn actions(&mut self, id: AnimalId) {
        let (position, act) = (self.position, |action: Action| Move::Act(id, action));
        let Ok(animal) = position.herd.animal(id) else { return };
        let (all, hunts) = (|| position.herd.animals.iter().map(|animal| animal.id), animal.has(Trait::Carnivorous));
        self.tile_about(Some(Subject::Animal(id)), play(act(Action::Feed)));
        let is_ready = position.herd.check_a_hunter(animal).is_ok() && !position.has_taken_the_main_action;
        if hunts && (position.herd.animals.len() > 1 || !is_ready) {
            let leads = if is_ready { Leads::Open(Menu::Prey(id)) } else { play(act(Action::Attack(id))) };
            self.tile_about(Some(Subject::OnePage), leads).is_lit =
                all().any(|it| self.is_legal(act(Action::Attack(it))));
        }
        let robberies = || all().filter(|&other| other != id).map(|other| act(Action::Rob(other)));
        let can_rob = robberies().any(|robbery| self.is_legal(robbery));
        let uses = [
            (Trait::FatTissue, self.narrow((1..=animal.fat).map(|fat| act(Action::Burn(fat))), Menu::Fat(id))),
            (animal.letter(), Some(play(act(Action::Specialize)))),
            (
                Trait::Metamorphosis,
                self.narrow(self.held_by(id).map(|it| act(Action::Morph(it))), Menu::Metamorphosis(id)),
            ),
            (Trait::Piracy, if can_rob { Some(Leads::Open(Menu::Victim(id))) } else { robberies().next().map(play) }),
            (Trait::Grazing, Some(play(act(Action::Graze)))),
            (Trait::Hibernation, Some(play(act(Action::Hibernate)))),
        ];
        self.cards(uses.into_iter().filter_map(|(face, leads)| leads.filter(|_| animal.has(face))));
        self.cards(
            (!position.loose_shells.is_empty() && !animal.has(Trait::Shell)).then(|| play(act(Action::TakeAShell))),
        );
        self.tile_about(Some(Subject::Animal(id)), Leads::Read);
        for prey in all().filter(|prey| hunts && prey.seat() != id.seat()) {
            self.pen(prey, play(act(Action::Attack(prey)))).is_for_the_pointer = true;
        }
    }

    pub(super) fn answers(&mut self, question: Question) {
        let (position, mut moves) = (self.position, self.position.moves());
        if matches!(question, Question::Ambush { eater } if eater.seat() == position.to_move()) {
            moves.rotate_right(1);
        }
        for chosen in moves {
            match chosen {
                Move::Ambush(None) | Move::Spring(None) | Move::Ignore(None) => self.icons([play(chosen)]),
                Move::Scavenge(id) => _ = self.pen(id, play(chosen)),
                _ => self.cards([play(chosen)]),
            }
            if let Move::Share(Trigger { to, .. }) = chosen
                && position.chain().filter(|other| other.to == to).count() == 1
            {
                self.pen(to, play(chosen));
            }
        }
    }

    pub(super) fn defences(&mut self, attack: Attack) {
        let defences =
            Vec::from_iter(self.position.herd.defences(attack).filter(|&it| it != Defence::Mimic(attack.target)));
        for kind in defences.chunk_by(|one, other| one.face() == other.face()) {
            let next = match kind[0] {
                Defence::Mimic(_) => Menu::Decoy,
                Defence::Drop(_) => Menu::Tail,
                _ => Menu::First,
            };
            let leads = self.narrow(kind.iter().copied().map(Move::Defend), next);
            if kind[0].face().is_some() { self.cards(leads) } else { self.icons(leads) }
        }
    }
}
