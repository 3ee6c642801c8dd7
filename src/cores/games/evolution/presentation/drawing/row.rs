//! A seat's row: its land, its plate, and the marks that tell of what is out of sight.

use super::{Drawing, looks};
use crate::cores::tabletop::{Cell, Pen, palette};
use crate::language::message;

impl Drawing<'_> {
    pub(super) fn draw_a_row(&self, seat: usize, pen: &mut Pen<'_>) {
        let Some(row) = self.layout.row_of(seat) else { return };
        let (position, rows, columns) = (self.position, self.layout.rows, self.layout.pens_of(seat).columns);
        pen.put(&rows.cell("sky", row), "sky", position.content.badges[seat].pale);
        pen.put(&rows.cell("ground", row), "ground", position.content.grounds[seat]);
        self.draw_the_seat(seat, row, pen);
        let (first, animals) = (self.layout.first_pen(seat), position.herd.animals_of(seat));
        let unnamed = self.draw_the_links(seat, row, pen);
        for column in 0..columns {
            match animals.get(first + column) {
                Some(animal) => self.draw_a_pen(animal, [column, row], &unnamed, pen),
                None => self.draw_an_empty_pen(Cell::new("pen", first + column, seat), [column, row], pen),
            }
        }
        for (side, hidden) in [("left", 0..first), ("right", first + columns..animals.len())] {
            if !hidden.is_empty() {
                let is_aimed_at = hidden.clone().any(|index| self.is_aimed_at(&Cell::new("pen", index, seat)));
                let ink = if is_aimed_at { looks::RED } else { palette::INK };
                pen.put(&rows.cell(side, row), "plate", if is_aimed_at { palette::LIT_PLATE } else { palette::PLATE });
                pen.put(&rows.cell(&format!("{side}-icon"), row), side, ink);
                let count =
                    if hidden.len() < 10 { format!("+{}", hidden.len()) } else { hidden.len().min(99).to_string() };
                pen.line(&rows.block(&format!("{side}-count")), row, &count, ink);
            }
        }
    }

    fn draw_the_seat(&self, seat: usize, row: usize, pen: &mut Pen<'_>) {
        let (position, rows, player) = (self.position, self.layout.rows, &self.position.players[seat]);
        let (badge, holder) = &self.ui.seats[seat];
        let (plate, ink, symbol) = match self.cursor() == Some(&Cell::new("seat", 0, seat)) {
            true => (palette::LIT_PLATE, palette::INK, badge.ink),
            false if self.on_turn() == Some(seat) => (badge.ink, looks::WHITE, palette::PLATE),
            false => (position.content.grounds[seat].halfway_to(badge.pale), palette::INK, badge.ink),
        };
        pen.put(&rows.cell("seat-plate", row), "plate", plate);
        match rows.count {
            2 => pen.put(&rows.cell("seat-face", row), &badge.symbol, symbol),
            _ => pen.put(&rows.cell("seat-symbol", row), &badge.symbol, symbol),
        }
        pen.line(&rows.block("seat-name"), row, &badge.name, ink);
        pen.line(&rows.block("seat-holder"), row, holder, ink);
        let points = position.herd.points(seat).total();
        pen.line(&rows.block("seat-points"), row, &message!("evolution-points", points), ink);
        pen.line(&rows.block("seat-cards"), row, &message!("evolution-cards", cards = player.hand.len()), ink);
        if player.is_out && self.on_turn().is_some() {
            pen.line(&rows.block("seat-state"), row, &message!("evolution-seat-passed"), ink);
        } else if seat == position.first {
            pen.line(&rows.block("seat-state"), row, &message!("evolution-seat-first"), ink);
        }
    }

    pub(super) fn draw_the_hidden_rivals(&self, pen: &mut Pen<'_>) {
        for (row, hidden) in self.layout.hidden_rivals().into_iter().enumerate().filter(|&(_, hidden)| hidden > 0) {
            pen.put(&Cell::new("rows", 0, row), "plate", palette::PLATE);
            pen.put(&Cell::new("rows-icon", 0, row), ["up", "down"][row], palette::INK);
            let first = self.position.first;
            if self.layout.hidden_side(first) == Some(row) {
                let badge = &self.position.content.badges[first];
                pen.put(&Cell::new("rows-first", 0, row), "first", palette::INK);
                pen.put(&Cell::new("rows-first", 1, row), &badge.symbol, badge.ink);
                pen.line("rows-count", row, &format!("+{hidden}"), palette::INK);
            } else {
                pen.line("rows-count", row, &message!("evolution-more", count = hidden), palette::INK);
            }
        }
    }
}
