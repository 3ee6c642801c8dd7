//! Drawing the table: the status band, a row for each seat, and the hand.

mod animal;
mod hand;
mod panel;
mod row;

use super::layout::Layout;
use super::offers::Offers;
use super::{looks, narration};
use crate::cores::games::evolution::rules::{Event, Phase, Position};
use crate::cores::tabletop::{Cell, Focus, Pen, Sight, palette};
use crate::language::message;

const APPLES: usize = 14;

struct Glass<'a> {
    position: &'a Position,
    sight: &'a Sight<'a, Position>,
    layout: Layout<'a>,
    /// While there is a cursor.
    offers: Option<Offers<'a>>,
}

pub(super) fn draw(position: &Position, sight: &Sight<'_, Position>, pen: &mut Pen<'_>) {
    let offers =
        if let Focus::Cursor { picked, .. } = sight.focus { Some(Offers::after(position, picked)) } else { None };
    let glass = Glass { position, sight, layout: Layout::new(position, sight.scroll), offers };
    glass.draw_the_status(pen);
    let cards = glass.draw_the_hand(pen);
    if !sight.is_covered {
        position.clockwise(0).for_each(|seat| glass.draw_a_row(seat, pen));
        glass.draw_the_hidden_rivals(pen);
        glass.draw_the_panel(pen);
    }
    let place = |cell: &Cell| {
        let is_hidden = match &*cell.grid {
            "pen" | "seat" => sight.is_covered,
            "hand" => glass.offers.as_ref().is_some_and(|offers| offers.tiles().next().is_some()),
            _ => false,
        };
        glass.layout.place(cell, cards).filter(|_| !is_hidden)
    };
    sight.mark.iter().filter_map(place).for_each(|cell| pen.put(&cell, "mark", palette::WARNING));
    glass.cursor().and_then(place).into_iter().for_each(|cell| pen.put(&cell, "cursor", palette::INK));
}

impl Glass<'_> {
    fn cursor(&self) -> Option<&Cell> {
        if let Focus::Cursor { on, .. } = self.sight.focus { Some(&on.cell) } else { None }
    }

    fn picked(&self) -> &[Cell] {
        if let Focus::Cursor { picked, .. } = self.sight.focus { picked } else { &[] }
    }

    fn event(&self) -> Option<Event> {
        if let Focus::Event(&event) = self.sight.focus { Some(event) } else { None }
    }

    /// The top band: the phase, the bank, loose Shells and the deck.
    fn draw_the_status(&self, pen: &mut Pen<'_>) {
        let position = self.position;
        let (pips, name) = match (position.phase, self.event()) {
            (_, Some(Event::BankIsRolled { .. })) => (2, message!("evolution-phase-bank")),
            (Phase::Arranging { .. }, _) => (0, message!("evolution-phase-sandbox")),
            (Phase::Development, _) => (1, message!("evolution-phase-development")),
            (Phase::Feeding, _) => (3, message!("evolution-phase-feeding")),
            (Phase::Extinction, _) => (4, message!("evolution-phase-extinction")),
            (Phase::Over, _) => (4, message!("table-game-over")),
        };
        (0..pips).for_each(|pip| pen.put(&Cell::new("phase", pip, 0), "plate", palette::INK));
        pen.line("phase-name", 0, &name, palette::INK);
        pen.line("bank-count", 0, &position.bank.to_string(), palette::INK);
        for apple in 0..APPLES.min(position.bank.into()) {
            pen.put(&Cell::new(["apple", "apple-low"][apple % 2], apple / 2, 0), "red", looks::RED);
        }
        if !position.loose_shells.is_empty() {
            pen.put(&Cell::new("loose-shell", 0, 0), "shell", palette::INK);
            pen.line("shell-count", 0, &position.loose_shells.len().to_string(), palette::INK);
        }
        pen.line("deck-count", 0, &position.deck.len().to_string(), palette::INK);
        if position.deck.is_empty() {
            pen.write("last-round", &message!("evolution-last-round"), palette::WARNING);
        }
    }
}
