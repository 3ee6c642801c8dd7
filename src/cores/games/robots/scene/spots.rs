//! Where the cursor can go: a card or the shop opens a row of choices, and a choice is a move.

use super::preview::Preview;
use super::words;
use crate::cores::games::robots::content::{MOST_IN_A_ROW, Needs};
use crate::cores::games::robots::grid::Place;
use crate::cores::games::robots::rules::{Move, Position};
use crate::cores::games::robots::setting::Offer;
use crate::cores::tabletop::{Cell, Deed, Spot};
use crate::language::phrase;

pub(super) const SHOP: Cell = Cell::new("button", 0, 0);
pub(super) const END: Cell = Cell::new("button", 3, 0);

pub(super) fn open(position: &Position, picked: &[Cell]) -> Vec<Spot<Move>> {
    let Some(source) = picked.first() else { return at_first(position) };
    let choices = choices(position, source);
    let tiles =
        choices.iter().enumerate().map(|(index, &chosen)| of_a_move(position, Cell::new("choice", index, 0), chosen));
    let targets = targets(position, &choices)
        .into_iter()
        .map(|(place, chosen)| of_a_move(position, on_the_board("board", place), chosen));
    tiles.chain(targets.map(Spot::for_the_pointer)).collect()
}

fn at_first(position: &Position) -> Vec<Spot<Move>> {
    let (player, setting) = (position.player(), &position.setting);
    let hand = player.hand.iter().enumerate().map(|(index, card)| {
        let cell = Cell::new("hand", index, 0);
        let choices = choices(position, &cell);
        let plays = choices.iter().filter(|&&chosen| matches!(chosen, Move::Play(_)) && position.check(chosen).is_ok());
        let name = &setting.content.cards[usize::from(card)].name;
        let (plays, mut is_risky) = (Vec::from_iter(plays), false);
        let about = match plays[..] {
            [] => format!("{name}: it needs an upgrade or a special tile. For now, you can discard it for energy."),
            [&only] => {
                is_risky = makes_you_fall(position, only);
                about_a_move(position, only)
            }
            ref several => format!("{name}: choose one of {} ways to play it, or discard it.", several.len()),
        };
        Spot { is_risky, ..Spot::new(cell, about).does("Choose it", Deed::Pick) }
    });
    let shop = format!("The shop sells upgrades for energy and an action. You have {} energy.", player.energy);
    let buttons = [
        of_a_move(position, END, Move::EndTurn),
        if setting.kit.upgrades.is_empty() {
            Spot::new(SHOP, "This game has no upgrades.")
        } else {
            Spot::new(SHOP, shop).does("Browse", Deed::Pick)
        },
    ];
    let seats = (0..position.players.len())
        .map(|seat| Spot::new(Cell::new("seat", 0, seat), words::about_a_seat(position, seat)));
    let places = setting
        .arena
        .places()
        .map(|place| Spot::new(on_the_board("board", place), words::about_a_place(position, place)));
    hand.chain(buttons).chain(seats).chain(places).collect()
}

/// Of the shop or a card in hand. A card's locked options come last, as far as there is room.
pub(super) fn choices(position: &Position, source: &Cell) -> Vec<Move> {
    if *source == SHOP {
        return (0..position.setting.kit.upgrades.len() as u8).map(Move::Buy).collect();
    }
    let Some(card) = position.player().hand.iter().nth(source.column).filter(|_| source.grid == "hand") else {
        return Vec::new();
    };
    let offers = position.setting.plays.iter().filter(|offer| offer.card == card);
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
        if position.setting.arena.index(place).is_some() && targets.iter().all(|&(taken, _)| taken != place) {
            targets.push((place, chosen));
        }
    }
    targets
}

fn of_a_move(position: &Position, cell: Cell, chosen: Move) -> Spot<Move> {
    let verb = match chosen {
        _ if position.check(chosen).is_err() => "Why not?",
        Move::Play(_) => "Play it",
        Move::Discard(_) => "Discard it",
        Move::Buy(_) => "Buy it",
        Move::EndTurn => "End the turn",
    };
    let spot = Spot::new(cell, about_a_move(position, chosen)).does(verb, Deed::Play(chosen));
    Spot { is_risky: makes_you_fall(position, chosen), ..spot }
}

fn makes_you_fall(position: &Position, chosen: Move) -> bool {
    matches!(chosen, Move::Play(_))
        && Preview::of(position, chosen).is_some_and(|it| it.fallen.contains(&position.on_turn))
}

fn about_a_move(position: &Position, chosen: Move) -> String {
    let content = &position.setting.content;
    match chosen {
        Move::Play(play) => {
            let play = &content.plays[usize::from(play)];
            let about = match (Preview::of(position, chosen), play.needs) {
                (Some(preview), _) => preview.sentences(position),
                (None, Needs::Upgrade(upgrade)) => format!("Sold in the shop. {}", content.upgrades[upgrade].about),
                (None, _) => "It works only while you stand on that tile.".to_owned(),
            };
            format!("{}: {about}", play.name)
        }
        Move::Discard(card) => {
            format!(
                "Discard {} for {} energy, to spend in the shop.",
                content.cards[usize::from(card)].name,
                content.numbers.discard_energy
            )
        }
        Move::Buy(slot) => {
            let (upgrade, price) = (position.setting.upgrade(slot), position.price(slot));
            format!(
                "{} ({}): {}",
                upgrade.name,
                price.map_or("yours".to_owned(), |price| format!("{price} energy")),
                upgrade.about
            )
        }
        Move::EndTurn => format!(
            "End your turn, with {} unused. You keep your cards.",
            phrase::count(position.actions_left.into(), "action")
        ),
    }
}

pub(super) fn on_the_board(grid: &'static str, place: Place) -> Cell {
    Cell::new(grid, place.column as usize, place.row as usize)
}

/// Replays are made of presses, so changing these would change what old ones do.
pub(super) fn locate(position: &Position, cell: &Cell) -> [i32; 2] {
    let (column, row, arena) = (cell.column as i32, cell.row as i32, &position.setting.arena);
    let step = 500 / arena.columns.max(arena.rows) as i32;
    match &*cell.grid {
        "board" => [-100 + (column - arena.columns as i32) * step, 560 + (row - arena.rows as i32) * step],
        "seat" => [800, 30 + 58 * row],
        "scroll" => [820, 300 + 32 * row],
        "choice" => [620 + 72 * column, 420],
        "hand" => [620 + 72 * column, 520],
        _ => [690 + 107 * column, 600],
    }
}
