//! Beside the arena: what each player has, the hand, its choices and the buttons.

use super::spots::{self, END, SHOP};
use crate::cores::games::robots::rules::{Event, Move, Position};
use crate::cores::tabletop::{Cell, Focus, Pen, palette};
use crate::language::{Message, message};

const ACTION_PIPS: u8 = 5;

pub(super) fn draw(position: &Position, focus: &Focus<'_, Position>, pen: &mut Pen<'_>) {
    (0..position.players.len()).for_each(|seat| draw_a_seat(position, seat, pen));
    if position.outcome.is_some() {
        return;
    }
    let is_covered = position.scenario.covers_the_hand(position.on_turn);
    if is_covered {
        draw_the_backs(position, pen)
    } else {
        draw_the_hand(position, pen)
    }
    draw_the_actions(position, pen);
    let is_deciding = matches!(focus, Focus::Cursor { .. });
    pen.button(SHOP.column, "shop", &message!("robots-shop"), is_deciding);
    pen.button(END.column, "end", &message!("table-key-end"), is_deciding);
    match *focus {
        Focus::Cursor { picked, on } => {
            draw_the_choices(position, &spots::choices(position, picked.first().unwrap_or(&on.cell)), pen);
            picked.iter().for_each(|cell| pen.put(cell, "mark", palette::INK));
        }
        // The hand is sorted, so even the card's place in it would tell something of the rest.
        Focus::Event(&Event::Chooses(chosen @ (Move::Play(_) | Move::Discard(_)))) if is_covered => {
            draw_the_choices(position, &[chosen], pen);
        }
        Focus::Event(&Event::Chooses(chosen)) => {
            let hand = (0..position.player().hand.count().into()).map(|index| Cell::new("hand", index, 0));
            if let Some(source) = hand.chain([SHOP]).find(|it| spots::choices(position, it).contains(&chosen)) {
                draw_the_choices(position, &[chosen], pen);
                pen.put(&source, "cursor", position.scenario.badge(position.on_turn).ink);
            }
        }
        _ => {}
    }
}

fn draw_a_seat(position: &Position, seat: usize, pen: &mut Pen<'_>) {
    let (player, scenario) = (&position.players[seat], &position.scenario);
    pen.put(&Cell::new("seat-icon", 0, seat), "star", palette::GOLD);
    pen.put(&Cell::new("seat-icon", 1, seat), "energy", palette::GOLD);
    pen.line("seat-energy", seat, &player.energy.min(99).to_string(), palette::INK);
    if player.is_damaged {
        pen.put(&Cell::new("seat-damage", 0, seat), "damage", palette::WARNING);
    }
    for (index, card) in player.hand.iter().map(|card| scenario.card(card)).enumerate() {
        let cell = Cell::new("seat-hand", index, seat);
        match scenario.covers_the_hand(seat) {
            true => pen.decorate(&cell, "card", scenario.badge(seat).ink),
            false => pen.put(&cell, &card.icon, card.ink),
        }
    }
    let owned = scenario.upgrades().zip(player.bought).filter(|&(_, count)| count > 0);
    for (index, (upgrade, _)) in owned.enumerate() {
        pen.put(&Cell::new("seat-upgrade", index, seat), &upgrade.icon, palette::INK);
    }
}

fn draw_the_hand(position: &Position, pen: &mut Pen<'_>) {
    for (index, card) in position.player().hand.iter().map(|card| position.scenario.card(card)).enumerate() {
        pen.put(&Cell::new("hand-plate", index, 0), "plate", card.pale);
        pen.put(&Cell::new("hand-trim", index, 0), "trim", card.ink);
        pen.put(&Cell::new("hand-icon", index, 0), &card.icon, card.ink);
        pen.line("hand-name", index, &card.label, palette::INK);
    }
}

fn draw_the_backs(position: &Position, pen: &mut Pen<'_>) {
    let badge = position.scenario.badge(position.on_turn);
    for index in 0..position.player().hand.count().into() {
        pen.put(&Cell::new("hand-plate", index, 0), "plate", badge.ink);
        pen.decorate(&Cell::new("hand-trim", index, 0), "back", badge.pale);
    }
}

fn draw_the_actions(position: &Position, pen: &mut Pen<'_>) {
    let (left, ink) = (position.actions_left, position.scenario.badge(position.on_turn).ink);
    pen.caption("actions-name", 0, &message!("robots-actions-left", actions = left), palette::INK);
    let pips = if left > ACTION_PIPS { 1 } else { left };
    (0..pips.into()).for_each(|pip| pen.put(&Cell::new("action", pip, 0), "action", ink));
    if pips < left {
        pen.line("more-actions", 0, &format!("x{left}"), ink);
    }
}

fn draw_the_choices(position: &Position, choices: &[Move], pen: &mut Pen<'_>) {
    let content = &position.scenario.content;
    for (index, &chosen) in choices.iter().enumerate() {
        let (icon, label, ink) = match chosen {
            Move::Play(play) => {
                let play = &content.plays[usize::from(play)];
                (play.icon.as_str(), Message::verbatim(&play.label), content.cards[usize::from(play.card)].ink)
            }
            Move::Buy(slot) => {
                let price =
                    position.price(slot).map_or(message!("robots-yours"), |price| message!("robots-price", price));
                (position.scenario.upgrade(slot).icon.as_str(), price, palette::INK)
            }
            _ => ("discard", message!("robots-gain", energy = content.numbers.discard_energy), palette::INK),
        };
        let (plate, ink, letters) = match position.check(chosen) {
            Ok(()) => (palette::PLATE, ink, palette::INK),
            Err(_) => (palette::SHUT_PLATE, palette::SHUT_INK, palette::SHUT_INK),
        };
        pen.put(&Cell::new("choice-plate", index, 0), "plate", plate);
        pen.put(&Cell::new("choice-icon", index, 0), icon, ink);
        pen.line("choice-name", index, &label, letters);
        let title = match chosen {
            Move::Buy(slot) => Message::verbatim(&position.scenario.upgrade(slot).label),
            Move::Discard(_) => message!("robots-discard-label"),
            Move::Play(play) => Message::verbatim(&position.scenario.card(position.scenario.play(play).card).label),
            Move::EndTurn => Message::default(),
        };
        pen.caption("choice-title", index, &title, letters);
    }
}
