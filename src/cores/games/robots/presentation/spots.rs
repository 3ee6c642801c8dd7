//! Where the cursor can go: a card or the shop opens a row of choices, and a choice is a move.

use super::preview::Preview;
use super::words;
use crate::cores::games::robots::content::{MOST_IN_A_ROW, Needs};
use crate::cores::games::robots::grid::Place;
use crate::cores::games::robots::rules::{Move, Position};
use crate::cores::games::robots::scenario::Offer;
use crate::cores::tabletop::{Cell, OnPress, Spot};
use crate::language::{Message, message};

pub(super) const SHOP: Cell = Cell::new("button", 0, 0);
pub(super) const END: Cell = Cell::new("button", 3, 0);

pub(super) fn open(position: &Position, picked: &[Cell]) -> Vec<Spot<Move>> {
    let Some(source) = picked.first() else { return at_first(position) };
    let choices = choices(position, source);
    let tiles = (0..).zip(&choices).map(|(index, &chosen)| of_a_move(position, Cell::new("choice", index, 0), chosen));
    let on_a_target = |(place, chosen)| of_a_move(position, on_the_board("board", place), chosen).for_the_pointer();
    tiles.chain(targets(position, &choices).into_iter().map(on_a_target)).collect()
}

fn at_first(position: &Position) -> Vec<Spot<Move>> {
    let (player, scenario) = (position.player(), &position.scenario);
    let cards = player.hand.iter().filter(|_| !scenario.covers_the_hand(position.on_turn));
    let hand = cards.enumerate().map(|(index, card)| {
        let cell = Cell::new("hand", index, 0);
        let name = &scenario.card(card).name;
        let (about, is_risky) = match legal_plays(position, &choices(position, &cell))[..] {
            [] => (message!("robots-card-locked", name), false),
            [only] => (about_a_move(position, only), makes_you_fall(position, only)),
            ref several => (message!("robots-card-ways", name, ways = several.len()), false),
        };
        Spot { is_risky, ..Spot::new(cell, about).does(message!("robots-choose"), OnPress::Pick) }
    });
    let shop = match scenario.kit.upgrades.is_empty() {
        true => Spot::new(SHOP, message!("robots-no-shop")),
        false => Spot::new(SHOP, message!("robots-shop-about", energy = player.energy))
            .does(message!("robots-browse"), OnPress::Pick),
    };
    let on_a_seat = |seat| Spot::new(Cell::new("seat", 0, seat), words::about_a_seat(position, seat));
    let on_a_place = |place| Spot::new(on_the_board("board", place), words::about_a_place(position, place));
    let others = (0..position.players.len()).map(on_a_seat).chain(scenario.arena.places().map(on_a_place));
    hand.chain([of_a_move(position, END, Move::EndTurn), shop]).chain(others).collect()
}

pub(super) fn legal_plays(position: &Position, choices: &[Move]) -> Vec<Move> {
    choices.iter().copied().filter(|&it| matches!(it, Move::Play(_)) && position.check(it).is_ok()).collect()
}

/// Of the shop or a card in hand. A card's locked options come last, as far as there is room.
pub(super) fn choices(position: &Position, source: &Cell) -> Vec<Move> {
    if *source == SHOP {
        return (0..position.scenario.kit.upgrades.len() as u8).map(Move::Buy).collect();
    }
    let Some(card) = position.player().hand.iter().nth(source.column).filter(|_| source.grid == "hand") else {
        return Vec::new();
    };
    let offers = position.scenario.plays.iter().filter(|offer| offer.card == card);
    let (open, locked): (Vec<&Offer>, Vec<&Offer>) = offers.partition(|&&offer| position.is_open(offer));
    let plays = |offers: Vec<&Offer>| Vec::from_iter(offers.into_iter().map(|offer| Move::Play(offer.play)));
    [plays(open), vec![Move::Discard(card)], plays(locked)].into_iter().flatten().take(MOST_IN_A_ROW).collect()
}

/// Where to click or drop for each: where the robot would stop, or else what it would face or shoot at.
pub(super) fn targets(position: &Position, choices: &[Move]) -> Vec<(Place, Move)> {
    let (me, robot) = (position.on_turn, position.player());
    let mut targets: Vec<(Place, Move)> = Vec::new();
    for &chosen in choices.iter().filter(|chosen| matches!(chosen, Move::Play(_))) {
        let Some(preview) = Preview::of(position, chosen) else { continue };
        let after = &preview.after.players[me];
        let last_step =
            preview.trails.iter().rfind(|&&(seat, ..)| seat == me).map(|&(_, from, towards)| from.next(towards));
        let faced = (after.facing != robot.facing).then(|| robot.at.next(after.facing));
        let hit = preview.trails.first().map(|&(_, from, _)| from);
        let place = last_step.or(faced).or(hit).unwrap_or(robot.at);
        if position.scenario.arena.index(place).is_some() && targets.iter().all(|&(taken, _)| taken != place) {
            targets.push((place, chosen));
        }
    }
    targets
}

fn of_a_move(position: &Position, cell: Cell, chosen: Move) -> Spot<Move> {
    let verb = match chosen {
        _ if position.check(chosen).is_err() => message!("robots-why-not"),
        Move::Play(_) => message!("table-play-it"),
        Move::Discard(_) => message!("robots-discard"),
        Move::Buy(_) => message!("robots-buy"),
        Move::EndTurn => message!("table-end-the-turn"),
    };
    let spot = Spot::new(cell, about_a_move(position, chosen)).does(verb, OnPress::Play(chosen));
    Spot { is_risky: makes_you_fall(position, chosen), ..spot }
}

fn makes_you_fall(position: &Position, chosen: Move) -> bool {
    matches!(chosen, Move::Play(_))
        && Preview::of(position, chosen).is_some_and(|it| it.fallen.contains(&position.on_turn))
}

fn about_a_move(position: &Position, chosen: Move) -> Message {
    let content = &position.scenario.content;
    match chosen {
        Move::Play(play) => {
            let play = &content.plays[usize::from(play)];
            let about = match (Preview::of(position, chosen), play.needs) {
                (Some(preview), _) => preview.sentences(position),
                (None, Needs::Upgrade(it)) => message!("robots-sold-in-the-shop", about = &content.upgrades[it].about),
                (None, _) => message!("robots-only-on-its-tile"),
            };
            message!("robots-named", name = &play.name, about)
        }
        Move::Discard(card) => {
            let (card, energy) = (&content.cards[usize::from(card)].name, content.numbers.discard_energy);
            message!("robots-discard-about", card, energy)
        }
        Move::Buy(slot) => {
            let (name, about) = (&position.scenario.upgrade(slot).name, &position.scenario.upgrade(slot).about);
            match position.price(slot) {
                Some(price) => message!("robots-upgrade-for-sale", name, price, about),
                None => message!("robots-upgrade-owned", name, about),
            }
        }
        Move::EndTurn => message!("robots-end-about", actions = position.actions_left),
    }
}

pub(super) fn on_the_board(grid: &'static str, place: Place) -> Cell {
    Cell::new(grid, place.column as usize, place.row as usize)
}

pub(super) fn locate(position: &Position, cell: &Cell) -> [i32; 2] {
    let (column, row, arena) = (cell.column as i32, cell.row as i32, &position.scenario.arena);
    let step = 500 / arena.columns.max(arena.rows) as i32;
    match &*cell.grid {
        "board" => [-100 + (column - arena.columns as i32) * step, 560 + (row - arena.rows as i32) * step],
        "seat" => [800, 30 + 58 * row],
        "music" => [820, 268],
        "scroll" => [820, 300 + 32 * row],
        "choice" => [620 + 72 * column, 420],
        "hand" => [620 + 72 * column, 520],
        _ => [690 + 107 * column, 600],
    }
}
