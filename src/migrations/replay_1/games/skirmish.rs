//! Cat Arena: the cursor was on a hero to choose, a thing to do, a card to play, or a cell to aim at.

use crate::cores::cell::Cell;
use crate::cores::games::skirmish::Skirmish;
use crate::cores::games::skirmish::rules::{Event, Gait, Move, Position, Steps};
use crate::cores::grid::{Place, Shape};
use crate::cores::tabletop::Rules;
use crate::migrations::replay_1::table::spot::{Does, Layout, Spot, Window};

const HEROES_IN_A_ROW: usize = 5;
const ONE_TO_FIVE: &[&str] = &["1", "2", "3", "4", "5"];

impl Layout for Skirmish {
    const LESSON: (&str, &[usize]) = ("cat-arena", &[0, 9]);
    const OPTIONS: &[(&str, &[&str])] =
        &[("map", &[]), ("win", &["lives", "defeats"]), ("lives", ONE_TO_FIVE), ("defeats", ONE_TO_FIVE)];
    const OPENS_ONLY_WITH_A: bool = true;

    fn length(position: &Position, event: &Event) -> u32 {
        match *event {
            Event::Uses { slot, .. } => position.ability(slot).map_or(1, |it| if it.is_an_attack() { 8 } else { 5 }),
            Event::Steps { gait: Gait::Leap | Gait::Retreat, .. } => 2,
            Event::HandsAreDealt | Event::Steps { .. } => 3,
            Event::TurnBegins | Event::MayReact(_) => 4,
            Event::IsShielded { .. } => 6,
            Event::Draws { .. } => 7,
            Event::GoesHome(seat) if position.is_out(seat) => 10,
            Event::RainEnds
            | Event::IsHurt { .. }
            | Event::IsStunned { .. }
            | Event::Heals { .. }
            | Event::GoesHome(_) => 8,
            Event::IsMissed => 10,
            Event::Chooses(_) | Event::SitsOut(_) | Event::Reacts { .. } => 12,
            Event::IsDefeated { .. } => 18,
            Event::RainBegins => 20,
        }
    }

    fn spots(position: &Position, picked: &[Cell]) -> Vec<Spot<Move>> {
        let mut spots = match (picked.first(), position.reactor()) {
            _ if position.outcome().is_some() => Vec::new(),
            _ if position.chooser().is_some() => {
                let cell = |hero: usize| Cell::new("pick", hero % HEROES_IN_A_ROW, hero / HEROES_IN_A_ROW);
                let heroes = (0..position.content().heroes.len()).map(|hero| (cell(hero), Move::Choose(hero as u8)));
                return legal_first(position, heroes);
            }
            (_, Some(seat)) => {
                let moves = position.cats[seat].hand.iter().map(|&card| Move::React(card)).chain([Move::Pass]);
                legal_first(position, (0..).map(|row| Cell::new("card", 0, row)).zip(moves))
            }
            (Some(row), _) => return cells(position, row.row.checked_sub(1).map(|slot| slot as u8)),
            (None, _) => things_to_do(position),
        };
        spots.extend((0..position.seats()).map(|seat| Spot::new(Cell::new("seat", 0, seat), Does::Nothing)));
        spots
    }

    fn locate(_: &Position, cell: &Cell, _: &Window) -> [i32; 2] {
        let (column, row) = (cell.column as i32, cell.row as i32);
        match &*cell.grid {
            "act" | "card" => [2000, 100 * row],
            "button" => [2000 + 100 * column, 600],
            "seat" => [2200, 700 + 100 * row],
            "scroll" => [2200, 1100 + 100 * row],
            "pick" => [100 * column, 300 * row],
            _ => [100 * column, 100 * row],
        }
    }

    fn has_a_log_to_scroll(position: &Position) -> bool {
        position.seats() < 4
    }

    /// A walk went by the cells that the cursor went through, unless that would waste a paw.
    fn along(position: &Position, chosen: Move, trail: &[Cell]) -> Move {
        let Move::Walk { to, .. } = chosen else { return chosen };
        let cells = trail.iter().skip(1).filter(|cell| cell.grid == board_of(position));
        let by = Steps::new(&Vec::from_iter(cells.filter_map(|cell| position.map().grid.place(cell.column, cell.row))));
        match (position.route(to, by), position.route(to, None)) {
            (Ok(laid), Ok(shortest)) if laid.len() == shortest.len() && laid != shortest => Move::Walk { to, by },
            _ => chosen,
        }
    }

    fn shown_in(position: &Position, glass: Cell, _: &[Cell], _: &Window) -> Option<Cell> {
        Some(if glass.grid == "act" && position.reactor().is_some() { Cell::new("card", 0, glass.row) } else { glass })
    }
}

fn board_of(position: &Position) -> &'static str {
    if position.map().grid.shape == Shape::Hex { "hex" } else { "square" }
}

fn legal_first(position: &Position, moves: impl Iterator<Item = (Cell, Move)>) -> Vec<Spot<Move>> {
    let mut moves = Vec::from_iter(moves);
    moves.sort_by_key(|&(_, chosen)| position.check(chosen).is_err());
    moves.into_iter().map(|(cell, chosen)| Spot::new(cell, Does::Play(chosen))).collect()
}

fn things_to_do(position: &Position) -> Vec<Spot<Move>> {
    let abilities = (0..).zip(&position.hero(position.on_turn).abilities).map(|(slot, ability)| {
        let is_to_be_aimed = position.check_it_is_ready(slot).is_ok() && ability.is_aimed();
        if is_to_be_aimed { Does::Pick } else { Does::Play(Move::Use { slot, at: position.here() }) }
    });
    let rows =
        [Does::Pick].into_iter().chain(abilities).zip(0..).map(|(does, row)| Spot::new(Cell::new("act", 0, row), does));
    let walks = cells(position, None).into_iter().filter(|spot| spot.does != Does::GoBack).map(Spot::for_the_pointer);
    rows.chain([Spot::new(Cell::new("button", 0, 0), Does::Play(Move::EndTurn))]).chain(walks).collect()
}

/// To walk to, or to aim that ability at. The cursor starts on the hero, or on a rival who can be hit.
fn cells(position: &Position, slot: Option<u8>) -> Vec<Spot<Move>> {
    let (here, grid) = (position.here(), &position.map().grid);
    let attack = slot.and_then(|slot| position.ability(slot)).filter(|ability| ability.is_an_attack());
    let best = attack.and_then(|ability| {
        let hits = |at: Place| {
            position.rivals(position.on_turn).filter(|&it| position.area(ability, at).has(position.cats[it].at)).count()
        };
        let targets = position.targets(ability).iter().filter(|&at| hits(at) > 0);
        targets.max_by_key(|&at| (hits(at), position.cat_at(at).is_some(), -grid.remoteness(here, at)))
    });
    let mut places = Vec::from_iter(position.map().cells().iter());
    places.sort_by_key(|&place| place != best.unwrap_or(here));
    let spots = places.into_iter().map(|at| {
        let chosen = slot.map_or(Move::Walk { to: at, by: None }, |slot| Move::Use { slot, at });
        let [column, row] = grid.column_and_row(at);
        Spot::new(
            Cell::new(board_of(position), column, row),
            if at == here { Does::GoBack } else { Does::Play(chosen) },
        )
    });
    spots.collect()
}
