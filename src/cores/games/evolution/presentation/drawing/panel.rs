//! Where rows are free: the log on the left, and on the right a glance at what is being looked at.

use std::ops::Range;

use super::{Drawing, looks, narration};
use crate::cores::games::evolution::presentation::layout::free_rows;
use crate::cores::games::evolution::presentation::popup::Subject;
use crate::cores::games::evolution::presentation::words;
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::{Cell, Pen, Rules, palette};
use crate::formats::colour::Colour;
use crate::language::{Message, message};
use crate::machine::dot_matrix;

const COLUMNS: usize = 39;
const QUIET: Colour = Colour(0x4A_524A);
const WATERMARK: Colour = Colour(0xDA_D8BE);

impl Drawing<'_> {
    pub(super) fn draw_the_panel(&self, pen: &mut Pen<'_>) {
        let (position, rows) = (self.position, free_rows(self.position));
        if rows.is_empty() || self.ui.is_coached {
            return;
        }
        let is_tall = position.seats() == 2;
        pen.put(&Cell::new(if is_tall { "middle" } else { "strip" }, 0, 0), "panes", palette::PLATE);
        let under_the_cursor =
            self.offers.as_ref().zip(self.cursor()).and_then(|(offers, cell)| offers.at(cell)?.subject);
        let in_the_event = self.event().and_then(|event| narration::cast(event)[1]).map(Subject::Animal);
        let (grid, picture) = match under_the_cursor.or(in_the_event) {
            Some(Subject::Animal(id)) if let Ok(animal) = position.herd.animal(id) => {
                let heading =
                    message!("evolution-glance", animal = words::whose(position, id), hunger = words::hunger(animal));
                self.list_traits(&heading, &words::traits_of(position, animal), rows, pen);
                ("glance-body", looks::body_of(animal))
            }
            Some(Subject::Card(card)) => {
                let faces = Vec::from_iter(card.faces().map(|face| (face, words::with_its_cost(face))));
                self.list_traits(&message!("evolution-glance-at-a-card"), &faces, rows, pen);
                ("glance-trait", card.first.id())
            }
            Some(Subject::Trait(face)) => {
                self.explain(face, rows, pen);
                ("glance-trait", face.id())
            }
            _ => ("glance-body", "deck"),
        };
        if is_tall {
            pen.put(&Cell::new(grid, 0, 0), picture, WATERMARK);
        }
    }

    /// As much of its name and text as there is room for.
    fn explain(&self, face: Trait, rows: Range<usize>, pen: &mut Pen<'_>) {
        let name = pen.language.text(&words::with_its_cost(face));
        let text = dot_matrix::wrap(self.position.content.text(face), COLUMNS);
        pen.put(&Cell::new("glance-icon", 0, rows.start), face.id(), looks::ink_of(face));
        let lines = match text.len().cmp(&rows.len()) {
            std::cmp::Ordering::Less => [vec![name], text].concat(),
            std::cmp::Ordering::Equal => text,
            std::cmp::Ordering::Greater => vec![name, format!("  {}", self.position.content.brief(face))],
        };
        rows.zip(lines).for_each(|(row, line)| pen.line("glance", row, &line, palette::INK));
    }

    fn list_traits(&self, heading: &Message, faces: &[(Trait, Message)], mut rows: Range<usize>, pen: &mut Pen<'_>) {
        rows.next().into_iter().for_each(|row| pen.line("glance", row, heading, palette::INK));
        let has_room_to_explain = 2 * faces.len() <= rows.len();
        let shown = if faces.len() > rows.len() { rows.len() - 1 } else { faces.len() };
        for (face, name) in &faces[..shown] {
            let Some(row) = rows.next() else { return };
            pen.put(&Cell::new("glance-icon", 0, row), face.id(), looks::ink_of(*face));
            pen.line("glance", row, name, looks::ink_of(*face));
            if let Some(row) = has_room_to_explain.then(|| rows.next()).flatten() {
                pen.line("glance", row, &format!("  {}", self.position.content.brief(*face)), QUIET);
            }
        }
        if let Some(row) = rows.next().filter(|_| shown < faces.len()) {
            pen.line("glance", row, &message!("evolution-and-more", count = faces.len() - shown), QUIET);
        }
    }
}
