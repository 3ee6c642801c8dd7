//! Moving the cursor among the spots, by D-pad.

use super::Table;
use super::flow::Move;
use crate::cores::tabletop::spot::{self, MOST_PICKS};
use crate::cores::tabletop::{Cell, Deed, Game, Scene, Spot};
use crate::machine::{Button, World};

const LONGEST_TRAIL: usize = 16;

impl<G: Game> Table<G> {
    /// Puts it on a spot, if the one that it was on has gone: the one before, or else the first safe one.
    pub(super) fn settle_the_cursor(&mut self) {
        let (spots, cursor) = (self.spots(&self.state.picked), &self.state.cursor);
        let cells = || spots.iter().map(|spot| &spot.cell);
        let nearest = cells().filter(|cell| cell.grid == cursor.grid && *cell <= cursor).max();
        let safe = spots.iter().find(|spot| !spot.is_risky).map(|spot| &spot.cell);
        self.state.cursor = nearest.or(safe).unwrap_or(cursor).clone();
    }

    pub(super) fn pick(&mut self, world: &mut World) {
        if self.state.picked.len() < MOST_PICKS {
            self.state.picked.push(std::mem::take(&mut self.state.cursor));
            self.state.trail.clear();
            self.settle_the_cursor();
            self.cue(world, "pick");
        }
    }

    /// Says whether there was a pick to go back from.
    pub(super) fn unpick(&mut self, world: &mut World) -> bool {
        let Some(cell) = self.state.picked.pop() else { return false };
        (self.state.cursor, self.state.note) = (cell, None);
        self.cue(world, "back");
        true
    }

    pub(super) fn step(&mut self, world: &mut World, direction: Button) {
        let (view, picked) = (self.view(), &self.state.picked);
        let locate = |cell: &Cell| {
            if self.state.setting_up { self.locate_in_the_set_up(cell) } else { view.locate(cell, &self.state.window) }
        };
        let from = locate(&self.state.cursor);
        let bearing = |cell: &Cell| spot::bearing(from, locate(cell), direction);
        let cells = |spots: Vec<Spot<Move<G>>>| {
            Vec::from_iter(spots.into_iter().filter(|spot| !spot.is_for_the_pointer).map(|spot| spot.cell))
        };
        let nearest = |cells: &[Cell]| {
            cells.iter().filter_map(|cell| Some((spot::effort(bearing(cell), direction)?, cell.clone()))).min()
        };
        let is_sideways = matches!(direction, Button::Left | Button::Right);
        let (mut here, is_in_rows) =
            (cells(self.spots(picked)), G::Position::FILLS_THE_GLASS && !self.state.setting_up);
        here.retain(|cell| !(is_in_rows && is_sideways) || bearing(cell).1 == 0);
        let (ahead, within) =
            (nearest(&here), nearest(&cells(self.spots_within_the_cursor())).filter(|_| !is_sideways));
        let next = match (ahead, within, picked.split_last()) {
            (ahead, Some((effort, _)), _) if ahead.as_ref().is_none_or(|&(other, _)| effort < other) => {
                return self.pick(world);
            }
            (Some((_, cell)), ..) => Some(cell),
            (None, _, Some((last, before))) if !is_sideways && !G::Position::OPENS_ONLY_WITH_A => {
                let outside = nearest(&cells(self.spots(before))).map(|(_, cell)| cell);
                let next = outside.filter(|_| bearing(last).0 <= 0).unwrap_or(last.clone());
                self.state.picked.pop();
                Some(next)
            }
            // Past the end, it comes round to the start of its row or column.
            _ => here
                .into_iter()
                .filter(|cell| bearing(cell).0 < 0)
                .min_by_key(|cell| bearing(cell).0 + 12 * bearing(cell).1),
        };
        if let Some(next) = next {
            let (left, trail) = (std::mem::replace(&mut self.state.cursor, next), &mut self.state.trail);
            trail.push(left);
            trail.truncate(trail.iter().position(|cell| *cell == self.state.cursor).unwrap_or(LONGEST_TRAIL));
            self.state.note = None;
            self.cue(world, "cursor");
        }
    }

    /// Those that picking would open, which a game may show beforehand.
    pub(super) fn spots_within_the_cursor(&self) -> Vec<Spot<Move<G>>> {
        if G::Position::OPENS_ONLY_WITH_A {
            return Vec::new();
        }
        let picks = self.spot().filter(|spot| spot.deed == Deed::Pick && self.state.picked.len() < MOST_PICKS);
        picks.map(|spot| self.spots(&[&self.state.picked[..], &[spot.cell]].concat())).unwrap_or_default()
    }
}
