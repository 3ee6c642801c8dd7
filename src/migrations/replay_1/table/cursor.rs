//! The spots that were open in 0.1.0, what they did, and how the D-pad went among them.

use std::mem;

use super::flow::new_seed;
use super::spot::{Does, Layout, Move, Spot};
use super::state::{LONGEST_TRAIL, MOST_PICKS, Mode};
use super::{Table, set_up};
use crate::cores::cell::Cell;
use crate::diagnostics::Fault;
use crate::machine::{Button, World};

impl<G: Layout> Table<G> {
    pub(super) fn spots(&self, picked: &[Cell]) -> Vec<Spot<Move<G>>> {
        let button = |column: usize, does: Does<Move<G>>| Spot::new(Cell::new("button", column, 0), does);
        let mut spots = Vec::new();
        match self.mode() {
            Mode::SetUp => return self.spots_of_the_set_up(),
            Mode::Deciding if !picked.is_empty() => return G::spots(&self.view(), picked),
            Mode::Deciding => {
                spots = G::spots(&self.view(), &[]);
                spots.extend([button(1, Does::Hint), button(2, Does::Undo)]);
                spots.extend(G::FILLS_THE_GLASS.then(|| button(0, Does::ReadTheLog)));
            }
            Mode::Over => {
                let again = Does::Start { is_the_lesson: false };
                spots.extend([button(0, again), button(1, Does::SetUp), button(2, Does::ToggleResult)]);
                let seen = G::spots(&self.view(), &[]).into_iter().filter(|_| self.state.hides_result);
                spots.extend(seen.filter(|spot| matches!(spot.does, Does::Nothing | Does::Read)));
                spots.extend(G::FILLS_THE_GLASS.then(|| button(3, Does::ReadTheLog)));
            }
            _ => return spots,
        }
        if self.lesson_step().is_none() && G::has_a_log_to_scroll(&self.sitting.now) {
            spots.extend([0, 1].map(|row| Spot::new(Cell::new("scroll", 0, row), Does::Nothing)));
        }
        spots
    }

    /// The one under the cursor.
    pub(super) fn spot(&self) -> Option<Spot<Move<G>>> {
        let spot = self.spots(&self.state.picked).into_iter().find(|spot| spot.cell == self.state.cursor)?;
        Some(match spot.does {
            Does::Play(chosen) if !self.state.picked.is_empty() && self.lesson_step().is_none() => {
                Spot { does: Does::Play(G::along(self.sitting.shown(), chosen, &self.state.trail)), ..spot }
            }
            _ => spot,
        })
    }

    /// Those that picking would open, if the game shows them beforehand.
    pub(super) fn spots_within_the_cursor(&self) -> Vec<Spot<Move<G>>> {
        let may_open = !G::OPENS_ONLY_WITH_A && self.state.picked.len() < MOST_PICKS;
        let picks = may_open.then(|| self.spot()).flatten().filter(|spot| spot.does == Does::Pick);
        picks.map(|spot| self.spots(&[&self.state.picked[..], &[spot.cell]].concat())).unwrap_or_default()
    }

    /// Says whether it was allowed.
    pub(super) fn act(&mut self, world: &mut World, does: Does<Move<G>>) -> Result<bool, Fault> {
        match does {
            Does::Nothing => {}
            Does::Pick => self.pick(),
            Does::Play(chosen) => return Ok(self.play(world, &chosen)),
            Does::GoBack => drop(self.state.unpick()),
            Does::Read => self.open(false),
            Does::ReadTheLog => self.open(true),
            Does::Hint => self.state.wants_hint = true,
            Does::Undo => return Ok(self.undo(world)),
            Does::Turn { row, is_back } => self.turn_a_row(world, row, is_back),
            Does::Start { is_the_lesson } => self.start(world, is_the_lesson),
            Does::ToggleResult => self.state.hides_result ^= true,
            Does::SetUp => {
                self.state.seed = new_seed(world);
                self.open_the_set_up(world)?;
            }
        }
        Ok(true)
    }

    /// Puts it on a spot, if the one that it was on has gone: the one before, or else the first safe one.
    pub(super) fn settle_the_cursor(&mut self) {
        let (spots, cursor) = (self.spots(&self.state.picked), &self.state.cursor);
        let nearest =
            spots.iter().map(|spot| &spot.cell).filter(|cell| cell.grid == cursor.grid && *cell <= cursor).max();
        let safe = spots.iter().find(|spot| !spot.is_risky).map(|spot| &spot.cell);
        self.state.cursor = nearest.or(safe).unwrap_or(cursor).clone();
    }

    pub(super) fn pick(&mut self) {
        if self.state.picked.len() < MOST_PICKS {
            self.state.picked.push(mem::take(&mut self.state.cursor));
            self.state.trail.clear();
            self.settle_the_cursor();
        }
    }

    pub(super) fn step(&mut self, direction: Button) {
        let (view, state) = (self.view(), &self.state);
        let locate =
            |cell: &Cell| if state.setting_up { set_up::locate(cell) } else { G::locate(&view, cell, &state.window) };
        let (from, is_sideways) = (locate(&state.cursor), matches!(direction, Button::Left | Button::Right));
        // How far ahead a cell lies, and how far to the side.
        let bearing = |cell: &Cell| {
            let ([x, y], sign) = (locate(cell), if matches!(direction, Button::Up | Button::Left) { -1 } else { 1 });
            let (across, down) = (x - from[0], y - from[1]);
            if is_sideways { (sign * across, down.abs()) } else { (sign * down, across.abs()) }
        };
        let cells = |spots: Vec<Spot<Move<G>>>| {
            Vec::from_iter(spots.into_iter().filter(|spot| !spot.is_for_the_pointer).map(|spot| spot.cell))
        };
        let nearest = |cells: &[Cell]| {
            let ahead = cells.iter().map(|cell| (bearing(cell), cell)).filter(|&((ahead, _), _)| ahead > 0);
            ahead
                .map(|((ahead, aside), cell)| (2 * ahead + if is_sideways { 12 * aside } else { aside }, cell.clone()))
                .min()
        };
        let mut here = cells(self.spots(&state.picked));
        here.retain(|cell| !(G::FILLS_THE_GLASS && !state.setting_up && is_sideways) || bearing(cell).1 == 0);
        let within = nearest(&cells(self.spots_within_the_cursor())).filter(|_| !is_sideways);
        let next = match (nearest(&here), within, state.picked.split_last()) {
            (ahead, Some((effort, _)), _) if ahead.as_ref().is_none_or(|&(other, _)| effort < other) => {
                return self.pick();
            }
            (Some((_, cell)), ..) => Some(cell),
            (None, _, Some((last, before))) if !is_sideways && !G::OPENS_ONLY_WITH_A => {
                let outside = nearest(&cells(self.spots(before))).map(|(_, cell)| cell);
                let next = outside.filter(|_| bearing(last).0 <= 0).unwrap_or(last.clone());
                self.state.picked.pop();
                Some(next)
            }
            // Past the end, it comes round to the start of its row or column.
            _ => {
                here.into_iter().filter(|cell| bearing(cell).0 < 0).min_by_key(|it| bearing(it).0 + 12 * bearing(it).1)
            }
        };
        if let Some(next) = next {
            let (left, trail) = (mem::replace(&mut self.state.cursor, next), &mut self.state.trail);
            trail.push(left);
            trail.truncate(trail.iter().position(|cell| *cell == self.state.cursor).unwrap_or(LONGEST_TRAIL));
        }
    }
}

/// The cells to pick for a move, and last the one that plays it.
pub(super) fn way_to<G: Layout>(position: &G::Position, chosen: &Move<G>, picked: &[Cell]) -> Option<Vec<Cell>> {
    G::spots(position, picked).into_iter().filter(|spot| !spot.is_for_the_pointer).find_map(|spot| {
        let way = [picked, &[spot.cell]].concat();
        match spot.does {
            Does::Play(found) if found == *chosen => Some(way),
            Does::Pick if way.len() <= MOST_PICKS => way_to::<G>(position, chosen, &way),
            _ => None,
        }
    })
}
