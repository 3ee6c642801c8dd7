//! The heroes in a row, to be chosen from.

use super::spots::{HEROES_IN_A_ROW, PICK};
use super::words;
use crate::cores::games::skirmish::content::Hero;
use crate::cores::games::skirmish::rules::{Event, Position};
use crate::cores::tabletop::{Cell, Focus, Pen, palette};
use crate::language::message;

pub(super) fn hero_in_focus<'a>(position: &'a Position, focus: &Focus<'_, Position>) -> Option<&'a Hero> {
    match focus {
        Focus::Event(Event::Chooses(seat)) => Some(position.hero(*seat)),
        Focus::Cursor { on, .. } if on.cell.grid == PICK => {
            position.content().heroes.get(on.cell.row * HEROES_IN_A_ROW + on.cell.column)
        }
        _ => None,
    }
}

pub(super) fn draw(position: &Position, focus: &Focus<'_, Position>, pen: &mut Pen<'_>) {
    pen.swap_backdrop("heroes");
    let (heroes, in_focus) = (&position.content().heroes, hero_in_focus(position, focus));
    for (index, hero) in heroes.iter().enumerate() {
        let (column, row) = (index % HEROES_IN_A_ROW, index / HEROES_IN_A_ROW);
        let cell = |grid: &'static str| Cell::new(grid, column, row);
        let owner = position.cats.iter().position(|cat| cat.hero == Some(index as u8));
        let is_in_focus = in_focus.is_some_and(|other| other.id == hero.id);
        let (plate, ink, letters) = match owner {
            _ if is_in_focus => (palette::LIT_PLATE, hero.badge.ink, palette::INK),
            Some(_) => (palette::SHUT_PLATE, palette::SHUT_INK, palette::SHUT_INK),
            None => (hero.badge.pale, hero.badge.ink, palette::INK),
        };
        pen.put(&cell("pick-plate"), "plate", plate);
        pen.put(&cell("pick-halo"), "halo", palette::PLATE);
        pen.put(&cell("pick-trim"), "trim", ink);
        pen.put(&cell("pick-face"), &hero.badge.symbol, hero.badge.ink);
        pen.line(&format!("pick-name-{row}"), column, &hero.badge.name.to_uppercase(), ink);
        let owner = owner.map(|seat| message!("skirmish-player", number = seat + 1));
        let note = owner.unwrap_or(message!("skirmish-health", health = hero.health));
        pen.line(&format!("pick-note-{row}"), column, &note, letters);
    }
    if let Some(hero) = in_focus.filter(|_| heroes.len() <= HEROES_IN_A_ROW) {
        pen.put(&Cell::new("story-plate", 0, 0), "plate", palette::PLATE);
        pen.put(&Cell::new("story-trim", 0, 0), "trim", hero.badge.ink);
        pen.line("story-title", 0, &hero.title, hero.badge.ink);
        for (row, ability) in hero.abilities.iter().enumerate() {
            pen.put(&Cell::new("story-icon", 0, row), &ability.icon, hero.badge.ink);
            pen.write(&format!("story-{row}"), &words::about_an_ability(ability), palette::INK);
        }
    }
}
