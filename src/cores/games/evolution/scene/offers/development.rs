//! Playing a card: its face, then its animal, then a partner.

use super::{Choosing, Does, Offers, Picture, Subject, layout, looks, words};
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::rules::{Animal, AnimalId, Edit, Link, Move};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::Cell;

const NEW_ANIMAL: &str = "Lays it face down as a new animal, which needs 1 food and is worth 2 points.";

impl<'a> Offers<'a> {
    pub(super) fn cards_to_play(&mut self) {
        for (index, &card) in self.position.players[self.position.turn].hand.iter().enumerate() {
            let (cell, about) = (Cell::new("hand", index, 0), words::about_a_card(self.position, card));
            self.offer(cell, "Play it", Does::Open(Choosing::Face(card, None)), about).about(Subject::Card(card));
        }
        self.key_to_pass();
    }

    pub(super) fn faces(&mut self, card: Card, host: Option<AnimalId>) {
        let (position, as_an_animal) = (self.position, Does::Play(Move::Animal(card)));
        if host.is_none() {
            self.tile(Picture::Icon("animal"), ["New animal", ""], as_an_animal, NEW_ANIMAL).about(Subject::Card(card));
        }
        for face in card.faces().filter(|&face| face != Trait::Anglerfish) {
            let plays = self.possible_hosts(face).filter(|it| host.is_none_or(|host| host == it.id));
            let plays = Vec::from_iter(plays.flat_map(|host| self.plays_on(card, face, host.id)));
            let next = host.map_or(Choosing::Host(card, face), |host| Choosing::Partner(Some(card), face, host));
            let (does, about) = (self.narrow(plays, next), words::about_a_trait(position, face));
            let note = match does {
                Some(Does::Play(chosen @ Move::Play { on, with, .. })) if position.check(chosen).is_ok() => {
                    with.map_or_else(|| format!("on {on}"), |with| format!("on {on}, {with}"))
                }
                _ => String::new(),
            };
            let lack = match (face.goes_on_a_rival(), face.is_a_pair()) {
                (true, true) => " It needs two animals of one rival.",
                (true, false) => " It needs an animal of a rival.",
                (false, true) => " It needs two animals of yours.",
                (false, false) => " It needs an animal of yours.",
            };
            let about = if does.is_none() { about + lack } else { about };
            let tile =
                self.tile(Picture::Trait(face), [looks::short_name(face), &note], does.unwrap_or(Does::Read), about);
            if does.is_none() {
                (tile.is_lit, tile.verb) = (false, "Read");
            }
        }
        if host.is_none() {
            self.tile_to_read(Subject::Card(card));
            self.offer(layout::vacant_pen(position, position.turn), "Play it", as_an_animal, NEW_ANIMAL.to_owned())
                .for_the_pointer();
            position.animals.iter().for_each(|animal| self.drop_on(card, animal));
        }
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
        self.pen(host, "Play it", does, "Play it here.").for_the_pointer();
    }

    fn possible_hosts(&self, face: Trait) -> impl Iterator<Item = &'a Animal> + use<'a> {
        let position = self.position;
        position.animals.iter().filter(move |animal| position.check_the_owner(face, animal.id).is_ok())
    }

    /// Legal or not. A pair that could be begun from either animal is given for both, and is the same move.
    fn plays_on(&self, card: Card, face: Trait, host: AnimalId) -> impl Iterator<Item = Move> + use<'a> {
        let kin =
            self.position.animals_of(host.seat()).iter().filter(move |other| face.is_a_pair() && other.id != host);
        let alone = (!face.is_a_pair()).then_some(Move::Play { card, face, on: host, with: None });
        kin.map(move |other| pair(Some(card), face, host, other.id)).chain(alone)
    }

    pub(super) fn hosts(&mut self, card: Card, face: Trait) {
        let lead = match face {
            Trait::Symbiosis => "Choose the protector first.".to_owned(),
            _ if face.is_a_pair() => format!("Choose the first of the pair for {face}."),
            _ => format!("Play {face} here."),
        };
        for host in self.possible_hosts(face) {
            if let Some(does) =
                self.narrow(self.plays_on(card, face, host.id), Choosing::Partner(Some(card), face, host.id))
            {
                self.pen(host, "Choose", does, &lead);
            }
        }
    }

    pub(super) fn partners(&mut self, card: Option<Card>, face: Trait, first: AnimalId) {
        let lead = match face {
            Trait::Symbiosis => format!("Make this the ward of {first}."),
            _ => format!("Join this to {first} by {face}."),
        };
        for other in self.position.animals_of(first.seat()).iter().filter(|other| other.id != first) {
            self.pen(other, "Join them", Does::Play(pair(card, face, first, other.id)), &lead);
        }
    }
}

pub(super) fn pair(card: Option<Card>, face: Trait, one: AnimalId, other: AnimalId) -> Move {
    let (on, with) = Link::ends(face, one, other);
    card.map_or(Move::Edit(Edit::AddTrait { face, on, with: Some(with) }), |card| Move::Play {
        card,
        face,
        on,
        with: Some(with),
    })
}
