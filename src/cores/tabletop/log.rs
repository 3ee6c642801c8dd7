//! What has happened, in plain words.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::MOST_SEATS;
use crate::machine::dot_matrix;

/// In place of a seat, for a line that is marked with no seat's symbol.
pub(crate) const EVERYONE: usize = MOST_SEATS;
const MOST_ENTRIES: usize = 200;

/// Oldest first, each with the seat that it is about.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Log(VecDeque<(usize, String)>);

/// One row on the glass.
pub(super) struct Row {
    pub(super) seat: usize,
    pub(super) text: String,
    pub(super) begins_an_entry: bool,
}

impl Log {
    pub(super) fn add(&mut self, seat: usize, text: String) {
        self.0.push_back((seat + 1, text));
        self.0.drain(..self.0.len().saturating_sub(MOST_ENTRIES));
    }

    pub(super) fn newest_first(&self) -> impl Iterator<Item = &str> {
        self.0.iter().rev().map(|(_, text)| text.as_str())
    }

    pub(super) fn rows_from_the_end(&self, columns: usize) -> impl Iterator<Item = Row> {
        self.0.iter().rev().flat_map(move |(number, text)| {
            let rows = dot_matrix::wrap(text, columns).into_iter().enumerate().rev();
            rows.map(|(index, text)| Row { seat: number.saturating_sub(1), text, begins_an_entry: index == 0 })
        })
    }
}
