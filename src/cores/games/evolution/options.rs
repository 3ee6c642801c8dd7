//! The names of the game's options, and of their values.

pub(super) const EXPANSION: &str = "expansion";
pub(super) const DECK: &str = "deck";
pub(super) const POSITION: &str = "position";
pub(super) const NONE: &str = "none";
pub(super) const TIME_TO_FLY: &str = "time-to-fly";
pub(super) const HALF: &str = "half";
pub(super) const ARRANGE: &str = "arrange";
