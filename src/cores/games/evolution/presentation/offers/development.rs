//! Playing a card: its face, then its animal, then a partner.

use super::{Choosing, Does, Offers, Picture, Subject, in_a_tile, layout, looks, words};
use crate::cores::games::evolution::rules::{Animal, AnimalId, Card, Edit, Link, Move, Trait};
use crate::cores::tabletop::Cell;
use crate::language::{Joint, Message, message};

impl<'a> Offers<'a> {
    pub(super) fn cards_to_play(&mut self) {
        for (index, &card) in self.position.players[self.position.turn].hand.iter().enumerate() {
            let (cell, about) = (Cell::new("hand", index, 0), words::about_a_card(self.position, card));
            self.offer(cell, message!("table-play-it"), Does::Open(Choosing::Face(card, None)), about)
                .about(Subject::Card(card));
        }
        self.key_to_pass();
    }

    pub(super) fn faces(&mut self, card: Card, host: Option<AnimalId>) {
        let (position, as_an_animal) = (self.position, Does::Play(Move::Animal(card)));
        let laid_down = message!("evolution-new-animal-about");
        if host.is_none() {
            self.tile(Picture::Icon("animal"), message!("evolution-new-animal"), as_an_animal, laid_down.clone())
                .about(Subject::Card(card));
        }
        for face in card.faces().filter(|&face| face != Trait::Anglerfish) {
            let plays = self.possible_hosts(face).filter(|it| host.is_none_or(|host| host == it.id));
            let plays = Vec::from_iter(plays.flat_map(|host| self.plays_on(card, face, host.id)));
            let next = host.map_or(Choosing::Host(card, face), |host| Choosing::Partner(Some(card), face, host));
            let (does, about) = (self.narrow(plays, next), words::about_a_trait(position, face));
            let note = match does {
                Some(Does::Play(chosen @ Move::Play { on, with, .. })) if position.check(chosen).is_ok() => {
                    let animals = Message::list(Joint::Comma, [on].into_iter().chain(with));
                    let long = in_a_tile(animals.clone(), Message::default());
                    Some(in_a_tile(message!("evolution-note-on", animals), long))
                }
                _ => None,
            };
            let lack =
                message!("evolution-needs-a-host", on_a_rival = face.goes_on_a_rival(), is_a_pair = face.is_a_pair());
            let about = Message::sentences([Some(about), does.is_none().then_some(lack)]);
            let tile =
                self.tile(Picture::Trait(face), looks::short_name(face), does.unwrap_or(Does::Read), about).note(note);
            if does.is_none() {
                (tile.is_lit, tile.verb) = (false, Some(message!("table-read")));
            }
        }
        if host.is_none() {
            self.tile_to_read(Subject::Card(card));
            self.offer(layout::vacant_pen(position, position.turn), message!("table-play-it"), as_an_animal, laid_down)
                .for_the_pointer();
            position.herd.animals.iter().for_each(|animal| self.drop_on(card, animal));
        }
        self.tile_to_go_back();
    }

    fn drop_on(&mut self, card: Card, host: &Animal) {
        let fits = |face: &Trait| self.position.check_the_owner(*face, host.id).is_ok();
        let plays = |face: Trait| Vec::from_iter(self.plays_on(card, face, host.id));
        let is_open = |&face: &Trait| plays(face).into_iter().any(|play| self.position.check(play).is_ok());
        let next = match Vec::from_iter(card.faces().filter(is_open))[..] {
            [face] => Choosing::Partner(Some(card), face, host.id),
            _ => Choosing::Face(card, Some(host.id)),
        };
        let refused = Move::Play { card, face: card.faces().find(fits).unwrap_or(card.first), on: host.id, with: None };
        let does = self.narrow(card.faces().filter(fits).flat_map(plays), next).unwrap_or(Does::Play(refused));
        self.pen(host, message!("table-play-it"), does, message!("evolution-play-here")).for_the_pointer();
    }

    fn possible_hosts(&self, face: Trait) -> impl Iterator<Item = &'a Animal> + use<'a> {
        let position = self.position;
        position.herd.animals.iter().filter(move |animal| position.check_the_owner(face, animal.id).is_ok())
    }

    /// Legal or not. A pair that could be begun from either animal is given for both, and is the same move.
    fn plays_on(&self, card: Card, face: Trait, host: AnimalId) -> impl Iterator<Item = Move> + use<'a> {
        let kin =
            self.position.herd.animals_of(host.seat()).iter().filter(move |other| face.is_a_pair() && other.id != host);
        let alone = (!face.is_a_pair()).then_some(Move::Play { card, face, on: host, with: None });
        kin.map(move |other| pair(Some(card), face, host, other.id)).chain(alone)
    }

    pub(super) fn hosts(&mut self, card: Card, face: Trait) {
        let lead = match face {
            Trait::Symbiosis => message!("evolution-choose-the-protector"),
            _ if face.is_a_pair() => message!("evolution-choose-the-first", face),
            _ => message!("evolution-play-the-trait-here", face),
        };
        for host in self.possible_hosts(face) {
            let next = Choosing::Partner(Some(card), face, host.id);
            if let Some(does) = self.narrow(self.plays_on(card, face, host.id), next) {
                self.pen(host, message!("table-choose"), does, lead.clone());
            }
        }
    }

    pub(super) fn partners(&mut self, card: Option<Card>, face: Trait, first: AnimalId) {
        let lead = match face {
            Trait::Symbiosis => message!("evolution-choose-the-ward", first),
            _ => message!("evolution-choose-the-partner", first, face),
        };
        for other in self.position.herd.animals_of(first.seat()).iter().filter(|other| other.id != first) {
            let does = Does::Play(pair(card, face, first, other.id));
            self.pen(other, message!("evolution-join-them"), does, lead.clone());
        }
    }
}

pub(super) fn pair(card: Option<Card>, face: Trait, one: AnimalId, other: AnimalId) -> Move {
    let (on, partner) = Link::ends(face, one, other);
    let with = Some(partner);
    card.map_or(Move::Edit(Edit::AddTrait { face, on, with }), |card| Move::Play { card, face, on, with })
}
