//! The game's dice.

use serde::{Deserialize, Serialize};

use crate::cores::tabletop::Dice;

/// How many rolls a sandbox can fix in advance.
pub(crate) const MOST_DICE: usize = 99;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Luck {
    pub(crate) seed: u64,
    pub(crate) rolls: u32,
    /// What a sandbox has lined up, next first.
    pub(crate) coming: Vec<u8>,
}

impl Luck {
    pub(super) fn roll(&mut self) -> u8 {
        if !self.coming.is_empty() {
            return self.coming.remove(0);
        }
        self.rolls = self.rolls.wrapping_add(1);
        Dice::new(self.seed, self.rolls.into()).below(6) as u8 + 1
    }
}
