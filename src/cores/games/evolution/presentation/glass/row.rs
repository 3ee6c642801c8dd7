//! A seat's row: its habitat, its plate, and the marks that tell of what is out of sight.

use super::{Glass, looks};
use crate::cores::games::evolution::presentation::layout::COLUMNS;
use crate::cores::games::evolution::rules::Phase;
use crate::cores::tabletop::{Cell, Pen, Rules, palette};
use crate::language::message;

impl Glass<'_> {
    pub(super) fn draw_a_row(&self, seat: usize, pen: &mut Pen<'_>) {
        let Some(row) = self.layout.row_of(seat) else { return };
        let (position, cell) = (self.position, |grid: &'static str| Cell::new(grid, 0, row));
        let (badge, player) = (&position.content.badges[seat], &position.players[seat]);
        pen.put(&cell("sky"), "plate", badge.pale);
        pen.put(&cell("ground"), &badge.symbol, position.content.grounds[seat]);
        pen.put(&cell("plants"), &badge.symbol, badge.ink.halfway_to(badge.pale));

        let is_on_turn = matches!(position.phase, Phase::Development | Phase::Feeding) && position.to_move() == seat;
        let is_chosen = self.cursor() == Some(&Cell::new("seat", 0, seat));
        pen.put(
            &cell("seat-plate"),
            "plate",
            match () {
                () if is_chosen => palette::LIT_PLATE,
                () if is_on_turn => palette::PLATE,
                () => position.content.grounds[seat],
            },
        );
        pen.line("seat-name", row, &badge.name, palette::INK);
        pen.line("seat-holder", row, &self.sight.seats[seat].1, palette::INK);
        pen.put(&cell("seat-icon"), "star", palette::INK);
        pen.line("seat-score", row, &position.herd.points(seat).total().to_string(), palette::INK);
        pen.put(&cell("seat-hand"), "cards", palette::INK);
        pen.line("seat-cards", row, &player.hand.len().to_string(), palette::INK);
        if seat == position.first {
            pen.put(&cell("seat-first"), "first", palette::INK);
        }
        if is_on_turn {
            pen.put(&cell("seat"), "turn", badge.ink);
        }
        if player.is_out || is_on_turn {
            pen.put(&cell("seat-state"), if player.is_out { "out" } else { "turn" }, badge.ink);
        }

        let (first, animals) = (self.layout.first_pen(seat), position.herd.animals_of(seat));
        let laneless = self.draw_the_links(seat, row, pen);
        for column in 0..COLUMNS {
            match animals.get(first + column) {
                Some(animal) => self.draw_a_pen(animal, [column, row], &laneless, pen),
                None => self.draw_an_empty_pen(Cell::new("pen", first + column, seat), [column, row], pen),
            }
        }
        for (side, hidden) in [0..first, first + COLUMNS..animals.len()].into_iter().enumerate() {
            if !hidden.is_empty() {
                pen.put(&Cell::new("slide-icon", side, row), ["left", "right"][side], palette::INK);
                pen.line(["slide-left", "slide-right"][side], row, &counted(hidden.len()), palette::INK);
            }
            if hidden.into_iter().any(|index| self.is_aimed_at(&Cell::new("pen", index, seat))) {
                pen.put(&Cell::new("slide-target", side, row), "target", looks::RED);
            }
        }
    }

    pub(super) fn draw_the_hidden_rivals(&self, pen: &mut Pen<'_>) {
        for (row, hidden) in self.layout.hidden_rivals().into_iter().enumerate().filter(|&(_, hidden)| hidden > 0) {
            pen.put(&Cell::new("rows-plate", 0, row), "plate", palette::PLATE);
            pen.put(&Cell::new("rows-icon", 0, row), ["up", "down"][row], palette::INK);
            let first = self.position.first;
            if self.layout.hidden_side(first) == Some(row) {
                let badge = &self.position.content.badges[first];
                pen.put(&Cell::new("rows-first", 0, row), "first", palette::INK);
                pen.put(&Cell::new("rows-first", 1, row), &badge.symbol, badge.ink);
                pen.line("rows-count", row, &hidden.to_string(), palette::INK);
            } else {
                pen.line("rows-count", row, &message!("evolution-more", count = hidden), palette::INK);
            }
        }
    }
}

/// In two letters.
pub(super) fn counted(more: usize) -> String {
    if more < 10 { format!("+{more}") } else { more.min(99).to_string() }
}
