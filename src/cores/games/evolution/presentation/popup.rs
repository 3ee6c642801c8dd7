//! Cards, animals and piles, enlarged.

use super::{looks, words};
use crate::cores::games::evolution::rules::{Animal, AnimalId, Card, Position, Trait};
use crate::cores::tabletop::{Entry, Popup, Rules, palette};
use crate::language::{Joint, Message, message};

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Card(Card),
    Trait(Trait),
    Animal(AnimalId),
    Seat(usize),
    Bank,
    Deck,
}

pub(super) fn of(position: &Position, subject: Subject) -> Option<Popup> {
    let (ink, pale) = (palette::INK, palette::LIT_PLATE);
    let plain =
        |picture: Option<&'static str>, title, note, entries| Popup { picture, ink, pale, title, note, entries };
    let entry = |face: Trait| of_a_trait(position, face, face.name());
    Some(match subject {
        Subject::Card(card) => {
            let animal = remark("animal", message!("evolution-or-an-animal"), message!("evolution-or-an-animal-text"));
            let entries = card.faces().map(entry).chain((card != Card::ANGLERFISH).then_some(animal));
            plain(None, message!("evolution-a-card"), message!("evolution-a-card-note"), entries.collect())
        }
        Subject::Trait(face) => {
            let note = Message::verbatim(position.content.brief(face));
            plain(None, message!("evolution-a-trait"), note, vec![entry(face)])
        }
        Subject::Animal(id) => of_an_animal(position, position.herd.animal(id).ok()?),
        Subject::Seat(seat) => of_a_seat(position, seat),
        Subject::Bank => {
            let entries = vec![
                remark("animal", message!("evolution-feeding"), message!("evolution-feeding-text")),
                remark("cooperation", message!("evolution-red-and-blue"), message!("evolution-red-and-blue-text")),
                remark("fat-tissue", message!("evolution-fat"), message!("evolution-fat-text")),
            ];
            let note = message!("evolution-the-bank-note", food = position.bank);
            plain(Some("bank"), message!("evolution-the-bank"), note, entries)
        }
        Subject::Deck => {
            let note = message!("evolution-the-deck-note", cards = position.deck.len());
            plain(
                Some("deck"),
                message!("evolution-the-deck"),
                note,
                words::faces_by_name(position).map(entry).collect(),
            )
        }
    })
}

fn remark(icon: &'static str, heading: Message, text: Message) -> Entry {
    Entry { icon: icon.into(), ink: palette::INK, heading, text }
}

fn of_a_trait(position: &Position, face: Trait, name: Message) -> Entry {
    let heading = message!("evolution-trait-heading", name, cost = face.cost());
    Entry { ink: looks::ink_of(face), ..remark(face.id(), heading, Message::verbatim(position.content.text(face))) }
}

fn of_an_animal(position: &Position, animal: &Animal) -> Popup {
    let badge = &position.content.badges[animal.id.seat()];
    let mut entries = Vec::from_iter(words::traits_of(position, animal).into_iter().map(|(face, name)| {
        of_a_trait(position, face, if animal.used.has(face) { message!("evolution-used-trait", name) } else { name })
    }));
    if entries.is_empty() {
        entries.push(remark("animal", message!("evolution-no-traits"), message!("evolution-no-traits-text")));
    }
    Popup {
        picture: None,
        ink: if animal.is_poisoned { looks::HARM } else { badge.ink },
        pale: badge.pale,
        title: words::whose(position, animal.id),
        note: message!("evolution-animal-note", hunger = words::hunger(animal), has_slept = animal.slept_last_round),
        entries,
    }
}

fn of_a_seat(position: &Position, seat: usize) -> Popup {
    let (badge, discards) = (&position.content.badges[seat], &position.players[seat].discards);
    let is_open = position.shows_the_secrets_of(seat) && !position.is_being_arranged();
    let mut cards = if is_open { discards.clone() } else { Vec::new() };
    cards.sort_unstable();
    let mut entries = Vec::from_iter(cards.chunk_by(Card::eq).map(|copies| {
        let (card, heading) = (copies[0], message!("evolution-copies", name = copies[0].name(), copies = copies.len()));
        let briefs = card.faces().map(|face| message!("evolution-brief", brief = position.content.brief(face)));
        Entry { ink: looks::ink_of(card.first), ..remark(card.first.id(), heading, Message::list(Joint::Line, briefs)) }
    }));
    if entries.is_empty() {
        let heading = message!("evolution-hidden-discards", cards = discards.len());
        entries.push(remark("animal", heading, message!("evolution-discards-text")));
    }
    let (title, note) =
        (Message::verbatim(badge.name.to_uppercase()), message!("evolution-discards", cards = discards.len()));
    Popup { picture: Some("deck"), ink: badge.ink, pale: badge.pale, title, note, entries }
}
