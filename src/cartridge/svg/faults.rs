//! What is wrong with a drawing, by its offset in the file's text.

use std::collections::HashMap;

use resvg::usvg::roxmltree::Node;

use crate::cartridge::allowance::Allowance;

pub(super) const DEEPEST_NESTING: u32 = 128;
const MOST_WARNINGS: usize = 100;
/// One that is given over and over must not take long to repeat.
const MOST_TRIES: usize = 100_000;

/// Why a drawing is refused.
pub(super) struct Stop {
    pub(super) offset: usize,
    pub(super) cause: String,
}

impl Stop {
    /// Charges for work on an element, and stops there once the allowance is used up.
    pub(super) fn spend(steps: &mut Allowance, cost: f64, node: Node<'_, '_>, advice: &str) -> Result<(), Self> {
        steps.spend(cost).map_err(|cause| Self { offset: node.range().start, cause: format!("{cause}; {advice}") })
    }

    pub(super) fn too_deep(node: Node<'_, '_>) -> Self {
        let cause = format!("groups, copies and clips are nested more than the limit of {DEEPEST_NESTING} deep");
        Self { offset: node.range().start, cause }
    }
}

/// Each is kept once, at its first place: one style rule can reach a thousand shapes.
#[derive(Default)]
pub(super) struct Warnings {
    offsets: HashMap<String, usize>,
    tries: usize,
}

impl Warnings {
    pub(super) fn add(&mut self, node: Node<'_, '_>, warning: impl FnOnce() -> String) {
        self.tries += 1;
        if self.offsets.len() < MOST_WARNINGS && self.tries <= MOST_TRIES {
            self.offsets.entry(warning()).or_insert(node.range().start);
        }
    }

    pub(super) fn in_order(self) -> Vec<(usize, String)> {
        let mut warnings = Vec::from_iter(self.offsets.into_iter().map(|(warning, offset)| (offset, warning)));
        warnings.sort();
        warnings
    }
}
