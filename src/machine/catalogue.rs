//! What the machine knows of its cartridge: which one it is, and the names of its parts.

use super::Cells;
use crate::diagnostics::{case, spelling};

#[derive(Debug)]
pub(crate) struct Catalogue {
    pub(crate) id: String,
    /// Raised when a cartridge's saves stop fitting its rules.
    pub(crate) rules: u32,
    pub(crate) segments: Names,
    pub(crate) sounds: Names,
    /// Those that a game may swap for a screen's own.
    pub(crate) backdrops: Names,
    pub(crate) cells: Cells,
}

/// Something on the glass that can be pointed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Thing {
    Segment(usize),
    Cell(usize),
}

impl Catalogue {
    /// Says why a save or a replay cannot be this cartridge's.
    pub(crate) fn check_origin(&self, what: &str, id: &str, rules: u32) -> Result<(), String> {
        if id != self.id {
            return Err(format!("this is a {what} of `{id:.64}`, not of `{}`", self.id));
        }
        if rules != self.rules {
            return Err(format!(
                "this {what} is for version {rules} of the rules, but the cartridge has version {}",
                self.rules
            ));
        }
        Ok(())
    }

    pub(crate) fn thing(&self, name: &str) -> Result<Thing, String> {
        self.cells.place(name).map(Thing::Cell).or_else(|_| self.segments.index_of(name).map(Thing::Segment))
    }

    pub(crate) fn name_of(&self, thing: Thing) -> String {
        match thing {
            Thing::Segment(index) => self.segments.name(index).to_owned(),
            Thing::Cell(place) => self.cells.name(place),
        }
    }
}

/// Sorted names, each known elsewhere by its index.
#[derive(Debug)]
pub(crate) struct Names {
    what: &'static str,
    sorted: Vec<String>,
}

impl Names {
    pub(crate) fn new(what: &'static str, names: impl IntoIterator<Item = String>) -> Self {
        let mut sorted: Vec<String> = names.into_iter().collect();
        sorted.sort();
        sorted.dedup();
        Self { what, sorted }
    }

    pub(crate) fn index_of(&self, name: &str) -> Result<usize, String> {
        self.exactly(name).or_else(|_| {
            let mut alike = self.iter().enumerate().filter(|(_, known)| case::same(known, name));
            match (alike.next(), alike.next()) {
                (Some((index, _)), None) => Ok(index),
                _ => Err(spelling::unknown(self.what, name, self.iter())),
            }
        })
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.exactly(name).is_ok()
    }

    fn exactly(&self, name: &str) -> Result<usize, usize> {
        self.sorted.binary_search_by(|known| known.as_str().cmp(name))
    }

    pub(crate) fn name(&self, index: usize) -> &str {
        &self.sorted[index]
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.sorted.iter().map(String::as_str)
    }
}
