//! Pointing, clicking and dragging in 0.1.0.

use std::mem;

use super::Table;
use super::spot::{Does, Layout, Move, Spot};
use super::state::Mode;
use crate::cores::cell::Cell;
use crate::diagnostics::Fault;
use crate::machine::{Button, World};

impl<G: Layout> Table<G> {
    /// As the spots name it.
    fn under_the_pointer(&self, world: &World) -> Option<Cell> {
        let (glass, state) = (glass_under_the_pointer(world)?, &self.state);
        if state.setting_up { Some(glass) } else { G::shown_in(&self.view(), glass, &state.picked, &state.window) }
    }

    /// Says whether the pointer is on a spot.
    fn follow_the_pointer(&mut self, world: &World, may_unpick: bool) -> bool {
        let Some(cell) = self.under_the_pointer(world) else { return false };
        let is_among = |spots: Vec<Spot<Move<G>>>| spots.iter().any(|spot| spot.cell == cell);
        let depth = self.state.picked.len();
        let shallowest = if may_unpick { 0 } else { depth };
        match (shallowest..=depth).rfind(|&depth| is_among(self.spots(&self.state.picked[..depth]))) {
            Some(depth) => self.state.picked.truncate(depth),
            None if is_among(self.spots_within_the_cursor()) => self.state.picked.push(self.state.cursor.clone()),
            None => return false,
        }
        if self.state.cursor != cell {
            (self.state.cursor, self.state.trail) = (cell, Vec::new());
        }
        true
    }

    /// Says whether the pointer is on a scroll mark.
    fn slide(&mut self, world: &World) -> bool {
        let (view, state) = (self.view(), &mut self.state);
        glass_under_the_pointer(world).is_some_and(|glass| G::slide(&view, &glass, &state.picked, &mut state.window))
    }

    pub(super) fn hover(&mut self, world: &World) {
        if self.state.reading.is_none() && !(self.state.dragging && self.slide(world)) {
            self.follow_the_pointer(world, false);
        }
    }

    pub(super) fn pointer_down(&mut self, world: &mut World) {
        let glass = glass_under_the_pointer(world);
        match self.mode() {
            _ if self.state.reading.is_some() => {
                let arrow = glass.filter(|cell| ["page-turn", "log-turn"].contains(&&*cell.grid));
                self.press_while_reading(
                    arrow.map_or(Button::B, |it| if it.column == 0 { Button::Left } else { Button::Right }),
                );
            }
            Mode::Showing | Mode::Announcing | Mode::Listening => self.go_on(world),
            mode if mode != Mode::SetUp && self.slide(world) => {}
            _ if self.follow_the_pointer(world, true) => {
                self.state.dragging = true;
                if self.spot().is_some_and(|spot| spot.does == Does::Pick) {
                    self.state.grabbed = glass;
                    self.pick();
                }
            }
            _ => drop(self.state.unpick()),
        }
    }

    /// A click and the end of a drag are the same: the spot under the pointer acts, unless the press put it there.
    pub(super) fn pointer_up(&mut self, world: &mut World) -> Result<(), Fault> {
        let (was_dragging, grabbed) = (mem::take(&mut self.state.dragging), self.state.grabbed.take());
        if !was_dragging || grabbed.is_some() && grabbed == glass_under_the_pointer(world) {
            return Ok(());
        }
        let under = self.under_the_pointer(world);
        let spot = self.spot().filter(|spot| Some(&spot.cell) == under.as_ref());
        let acting = spot.filter(|spot| spot.does != Does::Pick || G::FILLS_THE_GLASS);
        let has_landed = acting.map_or(Ok(false), |spot| self.act(world, spot.does))?;
        // What was picked up hides the hand, so it is put back.
        if G::FILLS_THE_GLASS && grabbed.is_some() && !has_landed {
            self.state.cursor = self.state.picked.pop().unwrap_or_default();
        }
        Ok(())
    }
}

fn glass_under_the_pointer(world: &World) -> Option<Cell> {
    world.input.pointer_on.clone().map(Cell::from)
}
