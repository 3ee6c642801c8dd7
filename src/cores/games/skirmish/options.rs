//! The names of the game's options.

pub(super) const DECK: &str = "deck";
pub(super) const MAP: &str = "map";
pub(super) const HEROES: &str = "heroes";
pub(super) const WIN: &str = "win";
pub(super) const LIVES: &str = "lives";
pub(super) const DEFEATS: &str = "defeats";
pub(super) const RAIN: &str = "rain";
/// Of lives or defeats.
pub(super) const HIGHEST_GOAL: u8 = 9;
