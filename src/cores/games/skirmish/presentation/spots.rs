//! Where the cursor can be: on a hero to choose, a thing to do, a card to play, or a cell to aim at.

use super::words;
use crate::cores::games::skirmish::rules::{Move, Position, Steps};
use crate::cores::grid::{Place, Shape};
use crate::cores::tabletop::{Cell, OnPress, Rules, Service, Spot};
use crate::language::{Message, message};

/// Its first row walks, and the others are abilities.
pub(super) const ACT: &str = "act";
/// It lies over the same rows, so that the cursor starts afresh on a reaction.
pub(super) const CARD: &str = "card";
pub(super) const PICK: &str = "pick";
pub(super) const END: Cell = Cell::new("button", 0, 0);
pub(super) const HEROES_IN_A_ROW: usize = 5;

pub(super) fn board_of(position: &Position) -> &'static str {
    if position.map().grid.shape == Shape::Hex { "hex" } else { "square" }
}

pub(super) fn cell_of(position: &Position, place: Place) -> Cell {
    let [column, row] = position.map().grid.column_and_row(place);
    Cell::new(board_of(position), column, row)
}

pub(super) fn place_of(position: &Position, cell: &Cell) -> Option<Place> {
    position.map().grid.place(cell.column, cell.row).filter(|_| cell.grid == board_of(position))
}

pub(super) fn open(position: &Position, picked: &[Cell]) -> Vec<Spot<Move>> {
    let mut spots = match (picked.first(), position.reactor()) {
        _ if position.winner().is_some() => Vec::new(),
        _ if position.chooser().is_some() => return heroes(position),
        (_, Some(seat)) if position.scenario.covers_the_hand[seat] => Vec::new(),
        (_, Some(seat)) => cards(position, seat),
        (Some(row), _) => return cells(position, row.row.checked_sub(1).map(|slot| slot as u8)),
        (None, _) => things_to_do(position),
    };
    let on_a_seat = |seat| Spot::new(Cell::new("seat", 0, seat), words::about_a_cat(position, seat));
    spots.extend((0..position.seats()).map(on_a_seat));
    spots
}

/// One that is not legal says why, in place of `about`.
fn offer(position: &Position, cell: Cell, verb: Message, chosen: Move, about: impl FnOnce() -> Message) -> Spot<Move> {
    match position.check(chosen) {
        Ok(()) => Spot::new(cell, about()).does(verb, OnPress::Play(chosen)),
        Err(refusal) => Spot::new(cell, message!("table-refused", reason = refusal.words(position)))
            .does(None, OnPress::Play(chosen)),
    }
}

fn heroes(position: &Position) -> Vec<Spot<Move>> {
    let spots = position.content().heroes.iter().enumerate().map(|(index, hero)| {
        let cell = Cell::new(PICK, index % HEROES_IN_A_ROW, index / HEROES_IN_A_ROW);
        offer(position, cell, message!("table-choose"), Move::Choose(index as u8), || words::about_a_hero(hero))
    });
    legal_first(spots.collect())
}

fn legal_first(mut spots: Vec<Spot<Move>>) -> Vec<Spot<Move>> {
    spots.sort_by_key(|spot| spot.verb.is_none());
    spots
}

fn cards(position: &Position, seat: usize) -> Vec<Spot<Move>> {
    let hand = &position.cats[seat].hand;
    let cards = hand.iter().enumerate().map(|(row, &card)| {
        let about = || words::about_a_card(position, position.card(card));
        offer(position, Cell::new(CARD, 0, row), message!("table-play-it"), Move::React(card), about)
    });
    let pass = offer(position, Cell::new(CARD, 0, hand.len()), message!("table-pass"), Move::Pass, || {
        message!("skirmish-pass-about", moment = words::about_the_moment(position))
    });
    legal_first(cards.chain([pass]).collect())
}

fn things_to_do(position: &Position) -> Vec<Spot<Move>> {
    let rain = words::soaking(position.rain_on(position.here()));
    let walk = Spot::new(Cell::new(ACT, 0, 0), Message::sentences([Some(message!("skirmish-walk-about")), rain]));
    let mut spots = vec![walk.does(message!("skirmish-walk"), OnPress::Pick)];
    for (slot, ability) in (0..).zip(&position.hero(position.on_turn).abilities) {
        let (cell, about) = (Cell::new(ACT, 0, usize::from(slot) + 1), words::about_an_ability(ability));
        let chosen = Move::Use { slot, at: position.here() };
        spots.push(match position.check_it_is_ready(slot) {
            Ok(_) if ability.is_aimed() => Spot::new(cell, about).does(message!("skirmish-aim"), OnPress::Pick),
            // What it does is worth knowing while it cannot be used, and `a` tells why not.
            _ => Spot { about, ..offer(position, cell, message!("skirmish-use"), chosen, Message::default) },
        });
    }
    spots.push(offer(position, END, message!("table-end-the-turn"), Move::EndTurn, || words::about_ending(position)));
    let walks = cells(position, None).into_iter().filter(|spot| matches!(spot.on_press, OnPress::Play(_)));
    spots.extend(walks.map(Spot::for_the_pointer));
    spots
}

/// To walk to, or to aim that ability at. The cursor starts on the hero, or on a rival who can be hit.
fn cells(position: &Position, slot: Option<u8>) -> Vec<Spot<Move>> {
    let (here, grid) = (position.here(), &position.map().grid);
    let attack = slot.and_then(|slot| position.ability(slot)).filter(|ability| ability.is_an_attack());
    let best = attack.and_then(|ability| {
        let hits = |at: Place| {
            position.rivals(position.on_turn).filter(move |&it| position.area(ability, at).has(position.cats[it].at))
        };
        let targets = position.targets(ability).iter().filter(|&at| hits(at).next().is_some());
        targets.max_by_key(|&at| (hits(at).count(), position.cat_at(at).is_some(), -grid.remoteness(here, at)))
    });
    let mut places = Vec::from_iter(position.map().cells().iter());
    places.sort_by_key(|&place| place != best.unwrap_or(here));
    let spots = places.into_iter().map(|at| {
        let (cell, chosen) =
            (cell_of(position, at), slot.map_or(Move::Walk { to: at, by: None }, |slot| Move::Use { slot, at }));
        let advice = || match (slot, best) {
            (None, _) => message!("skirmish-lay-a-route"),
            (_, None) if attack.is_some_and(|it| !it.is_a_leap()) => message!("skirmish-nobody-in-reach"),
            _ => message!("skirmish-go-to-a-blue-cell"),
        };
        match at == here {
            true => Spot::new(cell, advice()).does(message!("table-back"), OnPress::Service(Service::GoBack)),
            false => {
                let verb = if slot.is_some() { message!("skirmish-use") } else { message!("skirmish-walk") };
                let spot = offer(position, cell, verb, chosen, || words::forecast(position, chosen));
                Spot { is_risky: slot.is_none() && spot.verb.is_some() && position.rain_on(at) > 0, ..spot }
            }
        }
    });
    spots.collect()
}

/// A walk goes by the cells that the cursor went through, unless that would waste a paw.
pub(super) fn along(position: &Position, spot: Spot<Move>, trail: &[Cell]) -> Spot<Move> {
    let OnPress::Play(Move::Walk { to, .. }) = spot.on_press else { return spot };
    let by = Steps::new(&Vec::from_iter(trail.iter().skip(1).filter_map(|cell| place_of(position, cell))));
    match (position.route(to, by), position.route(to, None)) {
        (Ok(laid), Ok(shortest)) if laid.len() == shortest.len() && laid != shortest => {
            Spot { on_press: OnPress::Play(Move::Walk { to, by }), ..spot }
        }
        _ => spot,
    }
}

/// Up and down keep to a column of hexagons, though it zigzags. The seats are set aside, so that up from Walk is End.
pub(super) fn locate(cell: &Cell) -> [i32; 2] {
    let (column, row) = (cell.column as i32, cell.row as i32);
    match &*cell.grid {
        ACT | CARD => [2000, 100 * row],
        "button" => [2000 + 100 * column, 600],
        "seat" => [2200, 700 + 100 * row],
        "scroll" => [2200, 1100 + 100 * row],
        PICK => [100 * column, 300 * row],
        _ => [100 * column, 100 * row],
    }
}
