//! The game on a phone: every seat's animals, and the hand or the choices that take its place.

use super::creature::Creature;
use super::layout::{self, BANK, PASS};
use super::offers::{self, Offers, Picture};
use super::popup::{self, Subject};
use super::{looks, words};
use crate::cores::games::evolution::rules::{Animal, Card, Move, Phase, Position, Question, Trait};
use crate::cores::tabletop::spread::{Chip, Form, Icon, Spread, Tile};
use crate::cores::tabletop::{Cell, Rules, palette};
use crate::formats::colour::Colour;
use crate::language::{Message, message};

fn icon(name: &str, ink: Colour) -> Icon {
    Icon::figure(&format!("icons.{name}"), ink)
}

fn icon_of(face: Trait) -> Icon {
    Icon::figure(&format!("traits.{}", face.id()), looks::ink_of(face))
}

pub(super) fn of(position: &Position, viewer: Option<usize>, picked: Option<&[Cell]>) -> Spread {
    let offers = picked.map(|picked| Offers::after(position, picked));
    let seats = position.clockwise(0).map(|seat| of_a_seat(position, seat)).collect();
    let mut spread = Spread { seats, gauges: gauges(position), ..Spread::default() };
    for seat in position.clockwise(viewer.unwrap_or(0)) {
        let title = message!("phone-evolution-animals", name = position.name(seat), is_own = viewer == Some(seat));
        let animals = position.herd.animals_of(seat).iter();
        spread.add(Form::Pieces, title, animals.map(|animal| of_an_animal(position, animal, offers.as_ref())));
    }
    if let Some(offers) = &offers {
        spread.task = Some(task(position, offers));
        spread.add(Form::Rows, Message::default(), choices(position, offers));
        let name = match position.way_to_stop() {
            _ if position.is_being_arranged() => message!("sandbox-begin"),
            Move::EndTurn => message!("table-end-the-turn"),
            _ => message!("table-pass"),
        };
        spread.add(Form::Keys, Message::default(), offers.at(&PASS).map(|_| Tile::new(PASS, name, [])));
    }
    if let Some(seat) = viewer.filter(|_| picked.is_none_or(<[Cell]>::is_empty)) {
        let cards = position.players[seat].hand.iter().enumerate().map(|(index, &it)| of_a_card(position, index, it));
        let form = if position.phase == Phase::Development { Form::Cards } else { Form::Pills };
        spread.add(form, Message::default(), cards);
    }
    spread
}

/// A question out of turn comes with what has led to it.
fn task(position: &Position, offers: &Offers<'_>) -> Message {
    let cause = match position.question() {
        Question::Feeding if matches!(offers.choosing, offers::Choosing::Nothing) && position.bank > 0 => {
            return message!("phone-evolution-feed", has_acted = position.has_taken_the_main_action);
        }
        Question::Ambush { eater } => Some(message!("evolution-reaches", animal = words::whose(position, eater))),
        _ => None,
    };
    Message::sentences([cause, Some(words::task(position, offers.choosing))])
}

fn gauges(position: &Position) -> Vec<Chip> {
    let (phase, cards) =
        (message!("phone-evolution-phase", is_feeding = position.phase == Phase::Feeding), position.deck.len());
    let gauges = [
        Some(Chip::new(icon("animal", palette::INK), phase)),
        (position.phase == Phase::Feeding)
            .then(|| Chip::new(icon("red", looks::RED), message!("phone-evolution-bank", food = position.bank))),
        Some(Chip::new(icon("deck", palette::INK), message!("phone-evolution-deck", cards))),
    ];
    gauges.into_iter().flatten().collect()
}

fn of_a_seat(position: &Position, seat: usize) -> Tile {
    let (player, points) = (&position.players[seat], position.herd.points(seat).total());
    let cards = player.hand.len();
    let chips = [
        Some(Chip::brief(icon("star", palette::GOLD), points, message!("evolution-points", points))),
        Some(Chip::brief(icon("cards", palette::INK), cards, message!("evolution-cards", cards))),
        (player.is_out && position.outcome().is_none())
            .then(|| Chip::new(icon("yes", palette::MUTED), message!("evolution-seat-passed"))),
    ];
    let (about, popup) = (Some(words::about_a_seat(position, seat)), popup::of(position, Subject::Seat(seat)));
    Tile { chips: chips.into_iter().flatten().collect(), about, popup, ..Tile::of_a_seat(seat) }
}

fn of_an_animal(position: &Position, animal: &Animal, offers: Option<&Offers<'_>>) -> Tile {
    let (cell, badge) = (layout::pen_of(position, animal.id), &position.content.badges[animal.id.seat()]);
    let food = if animal.is_fed() { icon("red", looks::FED) } else { icon("hungry", looks::RED) };
    let food = Chip::brief(food, format!("{}/{}", animal.food(), animal.tally.need), words::hunger(animal));
    let fat = Chip::new(icon("fat", looks::FAT), message!("evolution-has-fat", fat = animal.fat));
    let poison = Chip::new(icon("poisoned", looks::HARM), message!("evolution-is-poisoned"));
    let attack = position.current_attack();
    let part = |is_so: bool, name: &str, words: Message| is_so.then(|| Chip::new(icon(name, looks::RED), words));
    let states = [
        part(attack.is_some_and(|it| it.attacker == animal.id), "attacker", message!("phone-evolution-attacker")),
        part(attack.is_some_and(|it| it.target == animal.id), "target", message!("phone-evolution-prey")),
        (animal.fat > 0).then_some(fat),
        animal.is_poisoned.then_some(poison),
    ];
    let traits = words::traits_of(position, animal).into_iter().map(|(face, name)| Chip::new(icon_of(face), name));
    let picture = Creature::of(position, animal).figures().into_iter().map(|(name, ink)| Icon::figure(&name, ink));
    let is_feeding = matches!(position.question(), Question::Feeding) && animal.id.seat() == position.to_move();
    Tile {
        chips: [food].into_iter().chain(states.into_iter().flatten()).chain(traits).collect(),
        ink: badge.ink,
        pale: badge.pale,
        is_a_dead_end: is_feeding && offers.and_then(|offers| offers.at(&cell)).is_some_and(|offer| !offer.is_lit),
        about: Some(words::about_an_animal(position, animal, None)),
        popup: popup::of(position, Subject::Animal(animal.id)),
        ..Tile::new(cell, animal.id.name(), picture)
    }
}

fn of_a_card(position: &Position, index: usize, card: Card) -> Tile {
    let name = |face: Trait| message!("phone-evolution-face", name = looks::short_name(face), cost = face.cost());
    Tile {
        other_face: card.second.map(|face| Chip::new(icon_of(face), name(face))),
        about: Some(words::about_a_card(position, card)),
        popup: popup::of(position, Subject::Card(card)),
        ..Tile::new(Cell::new("hand", index, 0), name(card.first), [icon_of(card.first)])
    }
}

/// The page has its own ways to read and to go back.
fn choices(position: &Position, offers: &Offers<'_>) -> Vec<Tile> {
    let tiles = offers.tiles().enumerate().filter_map(|(index, (tile, is_lit))| {
        let picture = match tile.picture {
            Picture::Icon("read" | "back") => return None,
            Picture::Icon("no") if matches!(offers.choosing, offers::Choosing::WhetherToPass) => return None,
            Picture::Icon(name) => icon(name, looks::ink_of_an_icon(name)),
            Picture::Trait(face) | Picture::Card(Card { first: face, .. }) => icon_of(face),
        };
        let plain = Tile::new(Cell::new("choice", index, 0), tile.name.clone(), [picture]);
        Some(Tile { note: tile.note.clone(), is_a_dead_end: !is_lit, ..plain })
    });
    let bank = offers.at(&BANK).filter(|offer| offer.is_lit && position.phase == Phase::Feeding);
    let bank = bank.map(|_| Tile::new(BANK, message!("phone-evolution-take-food"), [icon("red", looks::RED)]));
    tiles.chain(bank).collect()
}
