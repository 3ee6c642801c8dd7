//! All that is wrong with a cartridge, gathered so that its author hears of it at once.

use crate::diagnostics::Fault;

/// Past this, one cause is being reported over and over.
const MOST_OF_EACH: usize = 100;

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) faults: Vec<Fault>,
    pub(crate) warnings: Vec<Fault>,
    /// Whether to look for warnings, which can be slow, and to go on after the first fault.
    pub(crate) thorough: bool,
}

impl Findings {
    pub(crate) fn thorough() -> Self {
        Self { thorough: true, ..Self::default() }
    }

    pub(crate) fn fault(&mut self, fault: Fault) {
        add(&mut self.faults, fault);
    }

    /// Notes something that loads, but is probably not what the author meant.
    pub(crate) fn warn(&mut self, warning: impl FnOnce() -> Fault) {
        if self.has_room_for_warnings() {
            add(&mut self.warnings, warning());
        }
    }

    pub(crate) fn has_room_for_warnings(&self) -> bool {
        self.thorough && self.warnings.len() < MOST_OF_EACH
    }

    pub(crate) fn keep<T>(&mut self, outcome: Result<T, Fault>) -> Option<T> {
        outcome.map_err(|fault| self.fault(fault)).ok()
    }

    /// Whether there is no point in looking further.
    pub(crate) fn has_enough(&self) -> bool {
        self.faults.len() >= if self.thorough { MOST_OF_EACH } else { 1 }
    }

    /// Does work that gathers findings, for a caller who wants only the first fault.
    pub(crate) fn first_fault<T>(work: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, Fault> {
        let mut findings = Self::default();
        let value = work(&mut findings);
        match findings.faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => value.ok_or_else(|| Fault::new("the cartridge could not be read")),
        }
    }
}

fn add(found: &mut Vec<Fault>, new: Fault) {
    let says_the_same = |old: &Fault| (old.file_and_line(), old.cause()) == (new.file_and_line(), new.cause());
    if found.len() < MOST_OF_EACH && !found.iter().any(says_the_same) {
        found.push(new);
    }
}
