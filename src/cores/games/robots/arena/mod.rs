//! An arena: its floor, its tiles and its target.

mod file;
mod random;
mod syntax;

use pathfinding::prelude::bfs_reach;

use super::content::MOST_ROBOTS;
use super::grid::{Facing, Place};
use super::options::{FULL, USUAL};
use crate::diagnostics::case;

pub(super) const LONGEST_SIDE: usize = 16;
const HIGHEST_TARGET: usize = 99;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Arena {
    pub(super) name: String,
    pub(super) about: String,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) target: u8,
    /// Four robots get in each other's way, so they need a lower one to finish as soon.
    target_with_four: Option<u8>,
    pub(super) start_points: u8,
    pub(super) most_players: usize,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    /// Row by row.
    squares: Vec<(Ground, Facing)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Hole,
    Plain,
    Start,
    /// One of the content's.
    Tile(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub(super) enum Difficulty {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(super) fn name(self) -> &'static str {
        self.into()
    }
}

impl Arena {
    /// `wanted` is the option `target`, which is empty in a cartridge that does not offer it.
    pub(super) fn with_a_target(self, wanted: &str, seats: usize) -> Result<Self, String> {
        let numbers = self.start_points + 1..=HIGHEST_TARGET as u8;
        let target = match (&*case::fold(wanted), wanted.parse()) {
            (USUAL, _) => self.target_with_four.filter(|_| seats == MOST_ROBOTS).unwrap_or(self.target),
            (FULL | "", _) => self.target,
            (_, Ok(number)) if numbers.contains(&number) => number,
            _ => return Err(format!("it is `{USUAL}`, `{FULL}`, or from {} to {}", numbers.start(), numbers.end())),
        };
        Ok(Self { target, target_with_four: None, ..self })
    }

    /// `None` outside it.
    pub(crate) fn index(&self, Place { column, row }: Place) -> Option<usize> {
        let (column, row) = (usize::try_from(column).ok()?, usize::try_from(row).ok()?);
        (column < self.columns && row < self.rows).then_some(row * self.columns + column)
    }

    pub(super) fn ground(&self, place: Place) -> Ground {
        self.index(place).map_or(Ground::Hole, |index| self.squares[index].0)
    }

    pub(super) fn facing(&self, place: Place) -> Facing {
        self.index(place).map_or(Facing::North, |index| self.squares[index].1)
    }

    /// In reading order.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns as i8;
        (0..self.rows as i8).flat_map(move |row| (0..columns).map(move |column| Place { column, row }))
    }

    /// In the order of the seats.
    pub(super) fn starts(&self) -> impl Iterator<Item = Place> {
        self.places().filter(|&place| self.ground(place) == Ground::Start)
    }

    /// Every place that can be walked to from `from`.
    pub(super) fn region(&self, from: Place) -> Vec<Place> {
        let neighbours = |&place: &Place| Facing::ALL.map(|towards| place.next(towards)).into_iter();
        bfs_reach(from, |place| neighbours(place).filter(|&next| self.ground(next) != Ground::Hole)).collect()
    }
}
