//! Robot Killer Arena: a card or the shop opened a row of choices, and a choice was a move.

use crate::cores::cell::Cell;
use crate::cores::games::robots::Robots;
use crate::cores::games::robots::grid::Place;
use crate::cores::games::robots::rules::{Event, Move, Position};
use crate::cores::tabletop::Rules;
use crate::migrations::replay_1::table::spot::{Does, Layout, Spot, Window};

const SHOP: Cell = Cell::new("button", 0, 0);
const END: Cell = Cell::new("button", 3, 0);
const MOST_CHOICES: usize = 8;

impl Layout for Robots {
    const LESSON: (&str, &[usize]) = ("robot-killer-arena", &[0, 3, 9, 11]);
    const OPTIONS: &[(&str, &[&str])] = &[("arena", &[]), ("kit", &[])];
    const OPENS_ONLY_WITH_A: bool = false;

    fn length(position: &Position, event: &Event) -> u32 {
        match event {
            Event::Returns { .. } if position.outcome().is_some() => 1,
            Event::ShotFlies { .. } => 2,
            Event::TurnBegins | Event::TileActs { .. } | Event::Pushes { .. } => 4,
            Event::Chooses(Move::EndTurn) | Event::UpgradeActs { .. } | Event::Turns { .. } | Event::Steps { .. } => 5,
            Event::Draws(_) | Event::Gains { .. } | Event::Wins => 6,
            Event::Chooses(Move::Discard(_)) | Event::Returns { .. } => 7,
            Event::CatchesUp { .. } | Event::IsRepaired | Event::DeckIsShuffled => 8,
            Event::Chooses(Move::Play(_)) => 9,
            Event::ScoresAGoal | Event::ScoresAFall { .. } | Event::RoundsRunOut => 12,
            Event::Chooses(Move::Buy(_)) | Event::Falls { .. } => 14,
        }
    }

    fn spots(position: &Position, picked: &[Cell]) -> Vec<Spot<Move>> {
        let Some(source) = picked.first() else { return at_first(position) };
        let (mut spots, mut targets) = (Vec::new(), Vec::<Spot<Move>>::new());
        for (index, chosen) in choices(position, source).into_iter().enumerate() {
            let forecast = forecast(position, chosen);
            let is_risky = forecast.is_some_and(|(_, falls)| falls);
            let spot = |cell: Cell| Spot { is_risky, ..Spot::new(cell, Does::Play(chosen)) };
            spots.push(spot(Cell::new("choice", index, 0)));
            let place =
                forecast.map(|(place, _)| place).filter(|&place| position.scenario.arena.index(place).is_some());
            let target = place.map(on_the_board).filter(|cell| targets.iter().all(|taken| taken.cell != *cell));
            targets.extend(target.map(|cell| spot(cell).for_the_pointer()));
        }
        spots.into_iter().chain(targets).collect()
    }

    fn locate(position: &Position, cell: &Cell, _: &Window) -> [i32; 2] {
        let (column, row, arena) = (cell.column as i32, cell.row as i32, &position.scenario.arena);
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

    fn has_a_log_to_scroll(_: &Position) -> bool {
        true
    }
}

fn at_first(position: &Position) -> Vec<Spot<Move>> {
    let hand = (0..position.player().hand.count().into()).map(|index| {
        let cell = Cell::new("hand", index, 0);
        let forecasts = Vec::from_iter(choices(position, &cell).into_iter().filter_map(|it| forecast(position, it)));
        Spot { is_risky: matches!(forecasts[..], [(_, true)]), ..Spot::new(cell, Does::Pick) }
    });
    let shop = if position.scenario.kit.upgrades.is_empty() { Does::Nothing } else { Does::Pick };
    let seats = (0..position.seats()).map(|seat| Cell::new("seat", 0, seat));
    let sights = seats.chain(position.scenario.arena.places().map(on_the_board)).map(|it| Spot::new(it, Does::Nothing));
    hand.chain([Spot::new(END, Does::Play(Move::EndTurn)), Spot::new(SHOP, shop)]).chain(sights).collect()
}

/// Of the shop or a card in hand. A card's locked options come last, as far as there is room.
fn choices(position: &Position, source: &Cell) -> Vec<Move> {
    if *source == SHOP {
        return (0..position.scenario.kit.upgrades.len() as u8).map(Move::Buy).collect();
    }
    let Some(card) = position.player().hand.iter().nth(source.column).filter(|_| source.grid == "hand") else {
        return Vec::new();
    };
    let plays = |is_open: bool| {
        let offers =
            position.scenario.plays.iter().filter(move |&&it| it.card == card && position.is_open(it) == is_open);
        offers.map(|offer| Move::Play(offer.play))
    };
    plays(true).chain([Move::Discard(card)]).chain(plays(false)).take(MOST_CHOICES).collect()
}

/// For a legal play of a card: where it could be dropped, and whether the player's robot would fall. That place is
/// where the robot would stop, or else what it would face or push.
fn forecast(position: &Position, chosen: Move) -> Option<(Place, bool)> {
    let Move::Play(_) = chosen else { return None };
    let (me, robot) = (position.to_move(), position.player());
    let (mut before, mut is_over, mut falls) = (position.players.clone(), false, false);
    // Each tile that a robot leaves, and which way.
    let mut steps = Vec::new();
    let mut follow = |now: &Position, event: Event| {
        is_over |= event == Event::TurnBegins;
        match event {
            _ if is_over => return,
            Event::Steps { seats, towards, .. } => {
                steps
                    .extend((0..before.len()).filter(|it| seats >> it & 1 == 1).map(|it| (it, before[it].at, towards)));
            }
            Event::Falls { seat, towards, .. } => {
                steps.push((seat, now.players[seat].at, towards));
                falls |= seat == me;
            }
            _ => {}
        }
        before = now.players.clone();
    };
    position.clone().apply(&chosen, &mut follow).ok()?;
    let last_step = steps.iter().rfind(|&&(seat, ..)| seat == me).map(|&(_, from, towards)| from.next(towards));
    let faced = (before[me].facing != robot.facing).then(|| robot.at.next(before[me].facing));
    Some((last_step.or(faced).or(steps.first().map(|&(_, from, _)| from)).unwrap_or(robot.at), falls))
}

fn on_the_board(place: Place) -> Cell {
    Cell::new("board", place.column as usize, place.row as usize)
}
