//! Something enlarged over the table, to be read.

use std::borrow::Cow;

use super::{Cell, Pen, palette};
use crate::formats::colour::Colour;
use crate::language::Message;

const ENTRIES_ON_A_PAGE: usize = 3;

/// What is being read in place of the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Page {
    Popup,
    Log,
}

pub(crate) struct Popup {
    /// `None` if the game draws it.
    pub(crate) picture: Option<&'static str>,
    pub(crate) ink: Colour,
    pub(crate) pale: Colour,
    pub(crate) title: Message,
    pub(crate) note: Message,
    pub(crate) entries: Vec<Entry>,
}

pub(crate) struct Entry {
    pub(crate) icon: Cow<'static, str>,
    pub(crate) ink: Colour,
    pub(crate) heading: Message,
    pub(crate) text: Message,
}

impl Popup {
    pub(super) fn pages(&self) -> usize {
        self.entries.len().div_ceil(ENTRIES_ON_A_PAGE).max(1)
    }

    pub(super) fn page(&self, page: usize) -> &[Entry] {
        self.entries.chunks(ENTRIES_ON_A_PAGE).nth(page).unwrap_or_default()
    }

    pub(super) fn draw(&self, page: usize, pen: &mut Pen<'_>) {
        pen.put(&Cell::new("page-glow", 0, 0), "plate", self.pale);
        self.picture.iter().for_each(|picture| pen.put(&Cell::new("page-picture", 0, 0), picture, self.ink));
        pen.line("page-title", 0, &self.title, self.ink);
        pen.write("page-note", &self.note, palette::INK);
        for (row, entry) in self.page(page).iter().enumerate() {
            pen.put(&Cell::new("page-icon", 0, row), &entry.icon, entry.ink);
            pen.line("page-heading", row, &entry.heading, entry.ink);
            pen.write(&format!("page-text-{row}"), &entry.text, palette::INK);
        }
    }
}
