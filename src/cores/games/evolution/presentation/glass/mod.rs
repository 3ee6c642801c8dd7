//! Drawing the table: the status band, a row for each seat, and the hand.

mod animal;
mod hand;
mod links;
mod panel;
mod row;
mod status;

use super::layout::Layout;
use super::offers::Offers;
use super::{looks, narration};
use crate::cores::games::evolution::rules::{Event, Position};
use crate::cores::tabletop::{Cell, Focus, Pen, Sight, palette};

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
}
