//! Words in each language, and who says them.

use crate::machine::dot_matrix;

/// The columns and rows of one page of a line.
pub(crate) const PAGE: [usize; 2] = [54, 3];

/// One string for each language, empty where it is missing.
#[derive(Debug, Clone, Default)]
pub(crate) struct Text(pub(crate) Vec<String>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Speaker {
    Hero,
    Narrator,
    /// Which hint it is, from 1, and of how many.
    Hint(usize, usize),
    Voice(usize),
    Character(usize),
}

impl Text {
    /// Any language is better than none.
    pub(crate) fn of(&self, language: usize) -> &str {
        self.0.get(language).into_iter().chain(&self.0).find(|text| !text.is_empty()).map_or("", String::as_str)
    }

    /// There is always one.
    pub(crate) fn pages(&self, language: usize) -> Vec<String> {
        let lines = dot_matrix::wrap(self.of(language), PAGE[0]);
        if lines.is_empty() { vec![String::new()] } else { lines.chunks(PAGE[1]).map(|page| page.join("\n")).collect() }
    }
}
