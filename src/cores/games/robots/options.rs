//! The names of the game's options, and of a value that they share.

pub(super) const ARENA: &str = "arena";
pub(super) const KIT: &str = "kit";
pub(super) const RANDOM: &str = "random";
