//! Drawing the table: the status band, a row for each seat, and the hand.

mod animal;
mod hand;
mod panel;
mod row;

use super::layout::Layout;
use super::offers::Offers;
use super::{looks, narration};
use crate::cores::games::evolution::rules::{Event, Phase, Position};
use crate::cores::tabletop::{Cell, Focus, Pen, Ui, palette};
use crate::language::message;

const APPLES: usize = 14;

struct Drawing<'a> {
    position: &'a Position,
    ui: &'a Ui<'a, Position>,
    layout: Layout<'a>,
    /// While there is a cursor.
    offers: Option<Offers<'a>>,
}

pub(super) fn draw(position: &Position, ui: &Ui<'_, Position>, pen: &mut Pen<'_>) {
    let offers = if let Focus::Cursor { picked, .. } = ui.focus { Some(Offers::after(position, picked)) } else { None };
    let drawing = Drawing { position, ui, layout: Layout::new(position, ui.scroll), offers };
    drawing.draw_the_status(pen);
    let cards = drawing.draw_the_hand(pen);
    if !ui.is_covered {
        position.clockwise(0).for_each(|seat| drawing.draw_a_row(seat, pen));
        drawing.draw_the_hidden_rivals(pen);
        drawing.draw_the_panel(pen);
    }
    let place = |cell: &Cell| {
        let is_hidden = match &*cell.grid {
            "pen" | "seat" => ui.is_covered,
            "hand" => drawing.offers.as_ref().is_some_and(|offers| offers.tiles().next().is_some()),
            _ => false,
        };
        drawing.layout.place(cell, cards).filter(|_| !is_hidden)
    };
    ui.mark.iter().filter_map(place).for_each(|cell| pen.put(&cell, "mark", palette::WARNING));
    drawing.cursor().and_then(place).into_iter().for_each(|cell| pen.put(&cell, "cursor", palette::INK));
}

impl Drawing<'_> {
    fn cursor(&self) -> Option<&Cell> {
        if let Focus::Cursor { on, .. } = self.ui.focus { Some(&on.cell) } else { None }
    }

    fn picked(&self) -> &[Cell] {
        if let Focus::Cursor { picked, .. } = self.ui.focus { picked } else { &[] }
    }

    fn event(&self) -> Option<Event> {
        if let Focus::Event(&event) = self.ui.focus { Some(event) } else { None }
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
