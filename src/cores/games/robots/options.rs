//! The names of the game's options, and of some of their values.

pub(super) const DECK: &str = "deck";
pub(super) const ARENA: &str = "arena";
pub(super) const KIT: &str = "kit";
pub(super) const RANDOM: &str = "random";
pub(super) const TARGET: &str = "target";
/// The arena's target for so many players.
pub(super) const USUAL: &str = "usual";
/// The arena's target for two, however many play.
pub(super) const FULL: &str = "full";
