//! The sounds that a play script has yet to ask about.

use std::collections::BTreeSet;
use std::mem;

/// More cues than this between two looks are not listed.
const MOST_HEARD: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Heard {
    since_look: Vec<usize>,
    /// Kept apart, so that `expect sound` takes nothing from the next `look`.
    since_look_or_expect: BTreeSet<usize>,
}

impl Heard {
    pub(super) fn add(&mut self, cues: &[usize]) {
        self.since_look.extend(cues.iter().take(MOST_HEARD - self.since_look.len()));
        self.since_look_or_expect.extend(cues);
    }

    /// For `look`.
    pub(super) fn take_all(&mut self) -> Vec<usize> {
        mem::take(self).since_look
    }

    /// For `expect sound`.
    pub(super) fn take_the_latest(&mut self) -> BTreeSet<usize> {
        mem::take(&mut self.since_look_or_expect)
    }
}
