//! Drawing the table: the status band, a row for each seat, and the hand.

mod hand;
mod links;
mod pen;
mod row;
mod status;

use std::ops::Range;

use super::layout::Layout;
use super::leaflet::Subject;
use super::offers::Offers;
use super::{looks, narration, words};
use crate::cores::evolution::rules::{Event, Position};
use crate::cores::tabletop::{Cell, Focus, Pen, Rules, Sight, palette};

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
    let glass = Glass { position, sight, layout: Layout::new(position, sight.window), offers };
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

/// The rows of the log and of the glance that no seat covers.
pub(super) fn free_rows(position: &Position) -> Range<usize> {
    match position.seats() {
        2 => 5..15,
        3 => 10..15,
        _ => 0..0,
    }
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

    /// The log is on its left. Its right explains what is being looked at.
    fn draw_the_panel(&self, pen: &mut Pen<'_>) {
        let (position, mut rows) = (self.position, free_rows(self.position));
        if rows.is_empty() || self.sight.is_coached {
            return;
        }
        pen.put(&Cell::new(if position.seats() == 2 { "middle" } else { "strip" }, 0, 0), "plate", palette::PLATE);
        let under_the_cursor =
            self.offers.as_ref().zip(self.cursor()).and_then(|(offers, cell)| offers.at(cell)?.subject);
        let in_the_event = self.event().and_then(|event| narration::cast(event)[1]).map(Subject::Animal);
        let (heading, faces) = match under_the_cursor.or(in_the_event) {
            Some(Subject::Animal(id)) if let Ok(animal) = position.animal(id) => (
                format!("{}: {}", words::whose(position, id), words::hunger(animal)),
                words::traits_of(position, animal),
            ),
            Some(Subject::Card(card)) => (
                "This card is an animal, or:".to_owned(),
                card.faces().map(|it| (it, words::with_its_cost(it))).collect(),
            ),
            Some(Subject::Trait(face)) => {
                let text = crate::dot_matrix::wrap(position.content.text(face), GLANCE_COLUMNS);
                let lines = [words::with_its_cost(face)].into_iter().chain(text.clone());
                let skipped = usize::from(text.len() >= rows.len());
                pen.put(&Cell::new("glance-icon", 0, rows.start), face.id(), looks::ink_of(face));
                if text.len() <= rows.len() {
                    return rows
                        .zip(lines.skip(skipped))
                        .for_each(|(row, line)| pen.line("glance", row, &line, palette::INK));
                }
                (words::with_its_cost(face), Vec::new())
            }
            _ => return,
        };
        rows.next().into_iter().for_each(|row| pen.line("glance", row, &heading, palette::INK));
        let has_room_to_explain = 2 * faces.len() <= rows.len();
        let shown = if faces.len() > rows.len() { rows.len() - 1 } else { faces.len() };
        for (face, name) in &faces[..shown] {
            let Some(row) = rows.next() else { return };
            pen.put(&Cell::new("glance-icon", 0, row), face.id(), looks::ink_of(*face));
            pen.line("glance", row, name, looks::ink_of(*face));
            if let Some(row) = has_room_to_explain.then(|| rows.next()).flatten() {
                pen.line("glance", row, &format!("  {}", position.content.brief(*face)), QUIET);
            }
        }
        if let Some(row) = rows.next().filter(|_| shown < faces.len()) {
            pen.line("glance", row, &format!("and {} more", faces.len() - shown), QUIET);
        }
    }
}

const GLANCE_COLUMNS: usize = 39;
const QUIET: crate::colour::Colour = crate::colour::Colour(0x4A_524A);
