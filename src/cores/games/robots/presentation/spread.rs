//! The game on a phone: the arena, the hand, and the ways to play the card that has been picked.

use super::spots::{self, END, SHOP};
use super::words;
use crate::cores::games::robots::rules::{Move, Position};
use crate::cores::tabletop::spread::{Chip, Form, Icon, Spread, Tile};
use crate::cores::tabletop::{Cell, Rules, palette};
use crate::formats::colour::Colour;
use crate::language::{Message, message};

fn icon(glyph: &str, ink: Colour) -> Icon {
    Icon::glyph("choice-icon", glyph, ink)
}

pub(super) fn of(position: &Position, viewer: Option<usize>, picked: Option<&[Cell]>) -> Spread {
    let seats = (0..position.seats()).map(|seat| of_a_seat(position, seat)).collect();
    let mut spread = Spread { seats, map: Some("board"), ..Spread::default() };
    let Some(seat) = viewer else { return spread };
    let (player, ink) = (&position.players[seat], position.scenario.badge(seat).ink);
    let actions = Chip::new(icon("action", ink), message!("robots-actions-left", actions = position.actions_left));
    let energy = Chip::new(icon("energy", palette::GOLD), message!("phone-robots-energy", energy = player.energy));
    spread.gauges.extend(picked.map(|_| actions).into_iter().chain([energy]));
    match picked {
        None => spread.add(Form::Cards, Message::default(), hand(position, seat)),
        Some([]) => {
            let shop = Tile::new(SHOP, message!("robots-shop"), [icon("shop", palette::INK)]);
            let shop = (!position.scenario.kit.upgrades.is_empty()).then_some(shop);
            spread.task = Some(message!("phone-robots-choose-a-card"));
            spread.add(Form::Cards, Message::default(), hand(position, seat).chain(shop));
            let end = Tile::new(END, message!("table-end-the-turn"), []);
            spread.add(Form::Keys, Message::default(), [end]);
        }
        Some([source, ..]) => {
            let choices = spots::choices(position, source);
            let has_one_way = spots::legal_plays(position, &choices).len() == 1;
            spread.task = Some(message!("phone-robots-choose-a-way", is_the_shop = *source == SHOP));
            spread.usual = has_one_way.then_some(Cell::new("choice", 0, 0));
            let tiles = (0..).zip(choices).map(|(index, it)| of_a_choice(position, Cell::new("choice", index, 0), it));
            spread.add(if *source == SHOP { Form::Rows } else { Form::Cards }, Message::default(), tiles);
        }
    }
    spread
}

fn of_a_seat(position: &Position, seat: usize) -> Tile {
    let (player, target) = (&position.players[seat], position.scenario.arena.target);
    let (points, energy) = (message!("phone-robots-points", points = player.points, target), player.energy);
    let mut chips = vec![
        Chip::brief(icon("star", palette::GOLD), format!("{}/{target}", player.points), points),
        Chip::brief(icon("energy", palette::GOLD), energy, message!("phone-robots-energy", energy)),
    ];
    let damage = Chip::brief(icon("damage", palette::WARNING), "", message!("robots-seat-damaged"));
    let owned = position.scenario.upgrades().zip(player.bought).filter(|&(_, count)| count > 0);
    chips.extend(player.is_damaged.then_some(damage));
    chips.extend(owned.map(|(it, _)| Chip::brief(icon(&it.icon, palette::INK), "", Message::verbatim(&it.name))));
    Tile { chips, about: Some(words::about_a_seat(position, seat)), ..Tile::of_a_seat(seat) }
}

fn hand(position: &Position, seat: usize) -> impl Iterator<Item = Tile> {
    let cards = position.players[seat].hand.iter().map(|card| position.scenario.card(card));
    cards.enumerate().map(|(index, card)| {
        let tile = Tile::new(Cell::new("hand", index, 0), Message::verbatim(&card.name), [icon(&card.icon, card.ink)]);
        Tile { ink: card.ink, pale: card.pale, ..tile }
    })
}

fn of_a_choice(position: &Position, cell: Cell, chosen: Move) -> Tile {
    let scenario = &position.scenario;
    match chosen {
        Move::Play(play) => {
            let (play, card) = (scenario.play(play), scenario.card(scenario.play(play).card));
            let tile = Tile::new(cell, Message::verbatim(&play.name), [icon(&play.icon, card.ink)]);
            Tile { ink: card.ink, pale: card.pale, ..tile }
        }
        Move::Buy(slot) => {
            let upgrade = scenario.upgrade(slot);
            let note = position.price(slot).map(|energy| message!("phone-robots-energy", energy));
            let tile = Tile::new(cell, Message::verbatim(&upgrade.name), [icon(&upgrade.icon, palette::INK)]);
            Tile { note: note.unwrap_or(message!("robots-yours")), ..tile }
        }
        Move::Discard(_) | Move::EndTurn => {
            let note = message!("robots-will-charge", energy = scenario.content.numbers.discard_energy);
            Tile { note, ..Tile::new(cell, message!("robots-discard-label"), [icon("discard", palette::INK)]) }
        }
    }
}
