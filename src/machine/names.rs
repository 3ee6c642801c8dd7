//! The names of one kind of part, such as segments or sounds.

use crate::diagnostics::{case, spelling};

/// Sorted names, each known elsewhere by its index.
#[derive(Debug, Clone)]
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
        self.find(name).ok_or_else(|| spelling::unknown(self.what, name, self.iter()))
    }

    /// The same, without the cost of working out what may have been meant.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.exactly(name).ok().or_else(|| {
            let mut alike = self.iter().enumerate().filter(|(_, known)| case::same(known, name));
            alike.next().filter(|_| alike.next().is_none()).map(|(index, _)| index)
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
