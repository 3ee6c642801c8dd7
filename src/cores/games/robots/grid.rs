//! Places and directions on a grid of squares.

use serde::{Deserialize, Serialize};

/// From 0, at the top left. It can be just outside the arena.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) column: i8,
    pub(crate) row: i8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Facing {
    #[default]
    North,
    East,
    South,
    West,
}

/// A direction as a robot or a tile sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Ahead,
    Right,
    Back,
    Left,
}

impl Place {
    pub(crate) fn next(self, towards: Facing) -> Self {
        let (across, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][towards as usize];
        Self { column: self.column + across, row: self.row + down }
    }

    pub(super) fn steps_to(self, other: Self) -> u8 {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }
}

impl Facing {
    pub(super) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(super) fn turned(self, side: Side) -> Self {
        Self::ALL[(self as usize + side as usize) % 4]
    }

    pub(super) fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    /// As it looks on the glass, for a message to select by.
    pub(super) fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}
