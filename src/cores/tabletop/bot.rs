//! The bots. Those that search differ in how many games they imagine before each move, and in how well they judge.

use std::str::FromStr;
use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::{Dice, Rules};
use crate::diagnostics::{case, spelling};
use crate::machine::BotSearch;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Random,
    /// A published bot to measure the others against.
    Baseline,
    Easy,
    Normal,
    Hard,
    Master,
}

/// How a game's bots play.
pub(crate) trait Strategy: Rules {
    /// A quick, reasonable choice among the `legal` moves: the search's playout policy.
    fn quick_move(&self, legal: &[Self::Move], dice: &mut Dice) -> Option<Self::Move>;

    /// Looks for a move in what the seat on turn sees. `level` is never `Random`.
    fn search(self, level: Level, dice: Dice) -> Search<Self::Move>;
}

/// A bot's search for a move. It ends with `None` only if there is no move.
pub(crate) enum Search<M> {
    Found(Option<M>),
    /// Each call does a few milliseconds of work, so that it can share a thread.
    Going(Box<dyn FnMut() -> Poll<Option<M>> + Send>),
}

impl<M> Search<M> {
    pub(super) fn go_on(&mut self) -> Poll<Option<M>> {
        match self {
            Self::Found(chosen) => Poll::Ready(chosen.take()),
            Self::Going(slice) => slice(),
        }
    }
}

impl Level {
    pub(crate) const ALL: [Self; 6] =
        [Self::Random, Self::Baseline, Self::Easy, Self::Normal, Self::Hard, Self::Master];

    /// Picks this level's budget. Budgets are counts, not times, so that a seed gives one game.
    pub(crate) fn playouts(self, [easy, normal, hard, master]: [u32; 4]) -> u32 {
        match self {
            Self::Master => master,
            Self::Hard => hard,
            Self::Normal => normal,
            _ => easy,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Searches for the seat on turn. The result depends only on what that seat sees, the seed and the move's number.
    pub(super) fn search<P: Strategy>(self, position: &P, seed: u64, number: u32) -> Search<P::Move> {
        let mut dice = Dice::new(seed, u64::from(number) + 1);
        match self {
            _ if position.is_being_arranged() => Search::Found(None),
            Self::Random => Search::Found(dice.one_of(&position.moves())),
            _ => position.seen_by(Some(position.to_move())).search(self, dice),
        }
    }

    /// The same, for whoever runs it a slice at a time. `view` is all that the bot may know.
    pub(super) fn search_in_slices<P: Strategy>(self, view: P, seed: u64, number: u32) -> BotSearch {
        let mut search = None;
        Box::new(move || match search.get_or_insert_with(|| self.search(&view, seed, number)).go_on() {
            Poll::Ready(chosen) => Some(view.name_of(&chosen.unwrap_or_else(|| view.idle_move()))),
            Poll::Pending => None,
        })
    }

    /// Runs the search to its end.
    pub(crate) fn choose<P: Strategy>(self, position: &P, seed: u64, number: u32) -> P::Move {
        let mut search = self.search(position, seed, number);
        loop {
            if let Poll::Ready(chosen) = search.go_on() {
                return chosen.unwrap_or_else(|| position.idle_move());
            }
        }
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|level| case::same(level.name(), name.trim()));
        found.ok_or_else(|| spelling::unknown("bot", name.trim(), Self::ALL.map(Self::name)))
    }
}
