//! What has happened. It keeps messages, so it can be read in any language.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::language::{Language, Message};
use crate::machine::dot_matrix;

const MOST_ENTRIES: usize = 200;

/// Oldest first, each with the seat that it is about, counted from 1.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Log(VecDeque<(Option<usize>, Message)>);

impl Log {
    pub(super) fn add(&mut self, seat: Option<usize>, message: Message) {
        self.0.push_back((seat.map(|seat| seat + 1), message));
        self.0.drain(..self.0.len().saturating_sub(MOST_ENTRIES));
    }

    /// Oldest first.
    pub(super) fn latest(&self, count: usize) -> impl Iterator<Item = &Message> {
        self.0.iter().skip(self.0.len().saturating_sub(count)).map(|(_, message)| message)
    }

    /// The first row of an entry has its seat.
    pub(super) fn rows_from_the_end(
        &self,
        language: Language,
        columns: usize,
    ) -> impl Iterator<Item = (Option<usize>, String)> {
        self.0.iter().rev().take(MOST_ENTRIES).flat_map(move |(number, message)| {
            let rows = dot_matrix::wrap(&language.text(message), columns).into_iter().enumerate().rev();
            rows.map(|(index, text)| (number.filter(|_| index == 0).map(|number| number.saturating_sub(1)), text))
        })
    }
}
