//! The bots. Those that search differ in how many games they imagine before each move.

use std::fmt;
use std::str::FromStr;

use super::{Dice, Rules};
use crate::diagnostics::{case, spelling};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Level {
    Random,
    Baseline,
    Easy,
    Normal,
    Hard,
}

pub(crate) type Policy<P> = fn(&P, &mut Dice) -> Option<<P as Rules>::Move>;

/// What a game tells the bots about itself.
pub(crate) trait Knowledge: Rules {
    /// For `easy`, `normal` and `hard`. They are counts, not times, so that a seed gives one game.
    const PLAYOUTS: [u32; 3];
    /// A published bot to measure the others against, if the game has one.
    const BASELINE: Option<Policy<Self>> = None;

    /// Fills in at random what [`Rules::seen_by`] took out.
    fn imagine(&mut self, dice: &mut Dice);

    /// A fair move of those that are `legal`, found quickly.
    fn hunch(&self, legal: &[Self::Move], dice: &mut Dice) -> Option<Self::Move>;

    /// The best move that so many playouts can find from what the seat on turn sees.
    fn search(&self, playouts: u32, dice: &mut Dice) -> Option<Self::Move>;
}

impl Level {
    const ALL: [Self; 5] = [Self::Random, Self::Baseline, Self::Easy, Self::Normal, Self::Hard];

    /// Those that can play that game.
    pub(super) fn of<P: Knowledge>() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&level| level != Self::Baseline || P::BASELINE.is_some())
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Baseline => "baseline",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The move of the seat on turn, which depends only on what that seat sees, the game's seed and the move's number.
    pub(super) fn choose<P: Knowledge>(self, position: &P, seed: u64, number: u32) -> P::Move {
        let (mut dice, [easy, normal, hard]) = (Dice::new(seed, u64::from(number) + 1), P::PLAYOUTS);
        let view = || position.seen_by(Some(position.to_move()));
        let chosen = match self {
            _ if position.is_being_arranged() => None,
            Self::Easy => view().search(easy, &mut dice),
            Self::Normal => view().search(normal, &mut dice),
            Self::Hard => view().search(hard, &mut dice),
            Self::Baseline => P::BASELINE.and_then(|baseline| baseline(&view(), &mut dice)),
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
        let found = Self::ALL.into_iter().find(|level| case::same(level.name(), name.trim()));
        found.ok_or_else(|| spelling::unknown("bot", name.trim(), Self::ALL.map(Self::name)))
    }
}
