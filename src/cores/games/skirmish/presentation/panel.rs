//! The side of the glass: one hero with what it can do, and a row for each seat.

use super::board::SHIELD;
use super::spots::{ACT, CARD, END};
use super::{line_up, words};
use crate::cores::games::skirmish::content::Hero;
use crate::cores::games::skirmish::rules::{Event, Move, Position};
use crate::cores::tabletop::{Cell, Focus, Pen, Rules, palette};
use crate::formats::colour::Colour;
use crate::language::{Message, message};

const HEARTS_IN_A_ROW: usize = 6;
/// The icon of a card that lies face down.
const BACK: &str = "card";

struct Row<'a> {
    icon: &'a str,
    name: Message,
    note: Message,
    cost: u8,
    /// In rounds.
    wait: u8,
    is_open: bool,
}

pub(super) fn draw(position: &Position, focus: &Focus<'_, Position>, is_over: bool, pen: &mut Pen<'_>) {
    (0..position.seats()).for_each(|seat| draw_a_seat(position, seat, pen));
    let is_choosing = position.chooser().is_some() || matches!(focus, Focus::Event(Event::Chooses(_)));
    if position.winner().is_none() && !is_over {
        let can_end = matches!(focus, Focus::Cursor { .. }) && position.check(Move::EndTurn).is_ok();
        pen.button(END.column, "end", &message!("table-key-end"), can_end);
    }
    let reactor = match focus {
        Focus::Event(Event::MayReact(seat)) => Some(*seat),
        Focus::Event(_) => None,
        _ => position.reactor(),
    };
    let (seat, lit_row) = match focus {
        Focus::Cursor { on, .. } if on.cell.grid == "seat" => (on.cell.row, None),
        Focus::Cursor { picked, on } => {
            let row = picked.first().unwrap_or(&on.cell);
            (position.to_move(), [ACT, CARD].contains(&&*row.grid).then_some(row.row))
        }
        Focus::Event(Event::Uses { slot, .. }) => (position.on_turn, Some(usize::from(*slot) + 1)),
        _ => (position.winner().or(reactor).unwrap_or(position.on_turn), None),
    };
    let rows = if is_choosing {
        let Some(hero) = line_up::hero_in_focus(position, focus) else { return };
        draw_a_hero(hero, [hero.health, hero.paws], pen);
        things_to_do(hero, |_| (0, Ok(())))
    } else {
        let (hero, cat, is_on_turn) = (position.hero(seat), &position.cats[seat], seat == position.on_turn);
        let paws = if is_on_turn { position.paws } else { hero.paws.saturating_sub(cat.stun).max(1) };
        draw_a_hero(hero, [cat.health, paws], pen);
        let state = |slot: u8| {
            let wait = cat.cooldowns[usize::from(slot)];
            match (is_on_turn && position.winner().is_none()).then(|| position.check_it_is_ready(slot)) {
                Some(Err(refusal)) => (wait, Err(refusal.briefly())),
                None if wait > 1 => (wait, Err(None)),
                _ => (wait, Ok(())),
            }
        };
        match reactor == Some(seat) {
            true => cards(position, seat),
            false => things_to_do(hero, state),
        }
    };
    rows.iter().enumerate().for_each(|(index, row)| draw_a_row(row, index, lit_row == Some(index), pen));
}

/// `state` gives a slot's wait, and whether it can be used. A reason why not takes the place of what it does.
fn things_to_do(hero: &Hero, state: impl Fn(u8) -> (u8, Result<(), Option<Message>>)) -> Vec<Row<'_>> {
    let (name, note) = (message!("skirmish-walk"), message!("skirmish-each-step"));
    let walk = Row { icon: "walk", name, note, cost: 1, wait: 0, is_open: true };
    let abilities = (0..).zip(&hero.abilities).map(|(slot, ability)| {
        let (wait, readiness) = state(slot);
        let (name, is_open) = (Message::verbatim(&ability.name), readiness.is_ok());
        let note = readiness.err().flatten().unwrap_or_else(|| words::briefly(ability));
        Row { icon: &ability.icon, name, note, cost: ability.cost, wait, is_open }
    });
    [walk].into_iter().chain(abilities).collect()
}

fn cards(position: &Position, seat: usize) -> Vec<Row<'_>> {
    let cards = position.cats[seat].hand.iter().map(|&index| {
        if position.scenario.covers_the_hand[seat] {
            let (name, note) = (message!("phones-card"), message!("phones-card-note", name = position.name(seat)));
            return Row { icon: BACK, name, note, cost: 0, wait: 0, is_open: true };
        }
        let (card, is_open) = (position.card(index), position.check_a_card(seat, index).is_ok());
        let name = Message::verbatim(&card.name);
        let note = if is_open { words::effects_briefly(&card.effects) } else { message!("skirmish-shut-card") };
        Row { icon: &card.icon, name, note, cost: 0, wait: 0, is_open }
    });
    let (name, note) = (message!("table-pass"), message!("skirmish-keep-your-cards"));
    cards.chain([Row { icon: "no", name, note, cost: 0, wait: 0, is_open: true }]).collect()
}

fn draw_a_row(row: &Row<'_>, index: usize, is_lit: bool, pen: &mut Pen<'_>) {
    let cell = |grid: &'static str| Cell::new(grid, 0, index);
    let (plate, ink, warning) = match (is_lit, row.is_open) {
        (true, true) => (palette::LIT_PLATE, palette::INK, palette::WARNING),
        (false, true) => (palette::PLATE, palette::INK, palette::WARNING),
        (true, false) => (palette::SHUT_PLATE, palette::LIT_PLATE, palette::LIT_PLATE),
        (false, false) => (palette::SHUT_PLATE, palette::SHUT_INK, palette::LIT_PLATE),
    };
    pen.put(&cell("act-plate"), "plate", plate);
    pen.put(&cell("act-icon"), row.icon, ink);
    pen.line("act-name", index, &pen.language.text(&row.name).to_uppercase(), ink);
    pen.line("act-note", index, &row.note, ink);
    (0..row.cost.into()).for_each(|paw| pen.put(&Cell::new("act-paw", paw, index), "paw", ink));
    if row.wait > 0 {
        pen.put(&cell("act-glass"), "timer", warning);
        pen.line("act-wait", index, &row.wait.to_string(), warning);
    }
}

fn draw_a_hero(hero: &Hero, [health, paws]: [u8; 2], pen: &mut Pen<'_>) {
    let (badge, cell) = (&hero.badge, |grid: &'static str| Cell::new(grid, 0, 0));
    pen.put(&cell("hero-plate"), "plate", badge.pale);
    pen.put(&cell("hero-halo"), "halo", palette::PLATE);
    pen.put(&cell("hero-face"), &badge.symbol, badge.ink);
    pen.line("hero-name", 0, &badge.name.to_uppercase(), badge.ink);
    let heart = |index: usize| Cell::new("hero-heart", index % HEARTS_IN_A_ROW, index / HEARTS_IN_A_ROW);
    draw_a_gauge("heart", [health, hero.health], palette::WARNING, heart, pen);
    pen.caption("hero-paws", 0, &message!("skirmish-paws", paws), palette::INK);
    draw_a_gauge("paw", [paws, hero.paws], palette::INK, |index| Cell::new("hero-paw", index, 0), pen);
}

fn draw_a_gauge(glyph: &str, [full, all]: [u8; 2], tint: Colour, cell: impl Fn(usize) -> Cell, pen: &mut Pen<'_>) {
    for index in 0..all {
        match index < full {
            true => pen.put(&cell(index.into()), glyph, tint),
            false => pen.put(&cell(index.into()), &format!("{glyph}-empty"), palette::MUTED),
        }
    }
}

fn draw_a_seat(position: &Position, seat: usize, pen: &mut Pen<'_>) {
    let (cat, hero) = (&position.cats[seat], position.hero(seat));
    let goal = if position.scenario.goal.by_lives { "life" } else { "trophy" };
    pen.put(&Cell::new("seat-goal", 0, seat), goal, palette::INK);
    if cat.hero.is_some() {
        let heart = |index| Cell::new("seat-heart", index, seat);
        draw_a_gauge("heart", [cat.health, hero.health], palette::WARNING, heart, pen);
    }
    for (column, &card) in cat.hand.iter().enumerate() {
        pen.put(&Cell::new("seat-card-plate", column, seat), "plate", palette::PLATE);
        let icon = if position.scenario.covers_the_hand[seat] { BACK } else { &position.card(card).icon };
        pen.put(&Cell::new("seat-card", column, seat), icon, palette::INK);
    }
    let states = [
        (cat.sits_out, "sleep", palette::INK),
        (cat.stun > 0, "stun", palette::GOLD),
        (cat.shield > 0, "shield", SHIELD),
    ];
    for (column, (_, icon, tint)) in states.into_iter().filter(|state| state.0).take(2).enumerate() {
        pen.put(&Cell::new("seat-state", column, seat), icon, tint);
    }
}
