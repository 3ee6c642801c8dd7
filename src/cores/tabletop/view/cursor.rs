//! The cursor: where it is, what it has picked, and where the D-pad takes it.

use std::mem;

use serde::{Deserialize, Serialize};

use crate::cores::tabletop::{Cell, Spot};
use crate::machine::Button;

/// No move needs more picks than this.
pub(crate) const MOST_PICKS: usize = 6;
const LONGEST_TRAIL: usize = 16;
/// How much worse it is to leave a row than to go along it.
const WEIGHT_OF_A_ROW: i32 = 12;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Cursor {
    pub(crate) on: Cell,
    pub(crate) picked: Vec<Cell>,
    /// The cells that the D-pad has left since the last pick, with no loops.
    pub(super) trail: Vec<Cell>,
    /// The spot that `b` went back from, which is enlarged if `b` stays held.
    pub(super) left_behind: Option<Cell>,
    /// Whether the pointer was pressed on a spot, and is still down.
    pub(super) is_dragging: bool,
    /// The cell of the glass where that press picked something up.
    pub(super) grabbed: Option<Cell>,
}

impl Cursor {
    /// If the spot that it was on has gone, puts it on the one before, or else on the first safe one.
    pub(super) fn settle<M>(&mut self, spots: &[Spot<M>]) {
        let before = spots.iter().map(|spot| &spot.cell).filter(|cell| cell.grid == self.on.grid && **cell <= self.on);
        let safe = spots.iter().find(|spot| !spot.is_risky).map(|spot| &spot.cell);
        self.on = before.max().or(safe).unwrap_or(&self.on).clone();
    }

    pub(super) fn may_pick(&self) -> bool {
        self.picked.len() < MOST_PICKS
    }

    pub(crate) fn has_picked_too_much(&self) -> bool {
        self.picked.len() > MOST_PICKS
    }

    /// Goes back to the first of the picks that it closes.
    pub(super) fn close_picks(&mut self, kept: usize) {
        if let Some(first) = self.picked.drain(kept.min(self.picked.len())..).next() {
            self.on = first;
        }
        self.trail.clear();
    }

    pub(super) fn step_to(&mut self, next: Cell) {
        self.trail.push(mem::replace(&mut self.on, next));
        self.trail.truncate(self.trail.iter().position(|cell| *cell == self.on).unwrap_or(LONGEST_TRAIL));
    }

    /// Picks all but the last of those cells, and goes to that.
    pub(super) fn jump_along(&mut self, mut way: Vec<Cell>) {
        (self.on, self.picked) = (way.pop().unwrap_or_default(), way);
    }
}

/// How far `to` lies ahead of `from` in a direction, and how far to the side.
pub(super) fn bearing(from: [i32; 2], to: [i32; 2], direction: Button) -> (i32, i32) {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    match direction {
        Button::Up => (-down, across.abs()),
        Button::Down => (down, across.abs()),
        Button::Left => (-across, down.abs()),
        _ => (across, down.abs()),
    }
}

/// Of those ahead, with how hard it is to reach. Sideways the cursor keeps to its row; up and down it goes to the next
/// row, wherever that is.
pub(super) fn nearest(cells: &[Cell], bearing: impl Fn(&Cell) -> (i32, i32), direction: Button) -> Option<(i32, Cell)> {
    let weight = if matches!(direction, Button::Up | Button::Down) { 1 } else { WEIGHT_OF_A_ROW };
    let ahead = cells.iter().map(|cell| (bearing(cell), cell)).filter(|&((ahead, _), _)| ahead > 0);
    ahead.map(|((ahead, aside), cell)| (2 * ahead + weight * aside, cell.clone())).min()
}

/// Past the end, the cursor comes round to the start of its row or column.
pub(crate) fn nearest_or_round(
    from: &Cell,
    cells: &[Cell],
    locate: impl Fn(&Cell) -> [i32; 2],
    direction: Button,
) -> Option<Cell> {
    let bearing = |cell: &Cell| bearing(locate(from), locate(cell), direction);
    let behind = cells.iter().filter(|cell| bearing(cell).0 < 0);
    let round = || behind.min_by_key(|cell| bearing(cell).0 + WEIGHT_OF_A_ROW * bearing(cell).1).cloned();
    nearest(cells, bearing, direction).map(|(_, cell)| cell).or_else(round)
}
