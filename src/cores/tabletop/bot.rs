//! The bots. They differ only in how many games they imagine before each move.

use std::fmt;
use std::str::FromStr;

use super::{Dice, MOST_SEATS, Rules, search};
use crate::spelling;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Level {
    Random,
    Easy,
    Normal,
    Hard,
}

/// What a game tells the search about itself.
pub(crate) trait Knowledge: Rules {
    /// For `easy`, `normal` and `hard`. They are counts, not times, so that a seed gives one game.
    const PLAYOUTS: [u32; 3];
    /// How many turns the search looks through, with the one that it is in.
    const HORIZON: u32;
    /// How far the search strays from what looks best, in the units of `prospects`.
    const CURIOSITY: f32;

    /// Fills in at random what [`Rules::seen_by`] took out.
    fn imagine(&mut self, dice: &mut Dice);

    /// A fair move of those that are `legal`, found quickly.
    fn hunch(&self, legal: &[Self::Move], dice: &mut Dice) -> Option<Self::Move>;

    /// Each seat's chance of winning, roughly.
    fn prospects(&self) -> [f32; MOST_SEATS];
}

impl Level {
    pub(super) const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Normal, Self::Hard];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The move of the seat on turn, which depends only on what that seat sees, the game's seed and the move's number.
    pub(super) fn choose<P: Knowledge>(self, position: &P, seed: u64, number: u32) -> P::Move {
        let (mut dice, [easy, normal, hard]) = (Dice::new(seed, u64::from(number) + 1), P::PLAYOUTS);
        let mut search =
            |playouts: u32| search::best_move(&position.seen_by(Some(position.to_move())), playouts, &mut dice);
        let chosen = match self {
            Self::Easy => search(easy),
            Self::Normal => search(normal),
            Self::Hard => search(hard),
            Self::Random => dice.one_of(&position.moves()),
        };
        chosen.unwrap_or_else(|| position.idle_move())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| spelling::unknown("bot", name.trim(), Self::ALL.map(Self::name)))
    }
}
