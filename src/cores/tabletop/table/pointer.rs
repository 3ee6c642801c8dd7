//! Pointing, clicking and dragging.

use super::flow::Move;
use super::{Note, Stage, Table};
use crate::cores::tabletop::{Cell, Deed, Game, Scene, Spot};
use crate::diagnostics::Fault;
use crate::machine::World;

impl<G: Game> Table<G> {
    /// As the spots name it.
    fn cell_under_the_pointer(&self, world: &World) -> Option<Cell> {
        let glass = glass_under_the_pointer(world)?;
        if self.state.setting_up {
            Some(glass)
        } else {
            self.view().shown_in(glass, &self.state.picked, &self.state.window)
        }
    }

    /// Follows the pointer onto a spot, and says whether it is on one.
    fn follow_the_pointer(&mut self, world: &World, may_unpick: bool) -> bool {
        let Some(cell) = self.cell_under_the_pointer(world) else { return false };
        let is_among = |spots: Vec<Spot<Move<G>>>| spots.iter().any(|spot| spot.cell == cell);
        let depth = self.state.picked.len();
        let shallowest = if may_unpick { 0 } else { depth };
        match (shallowest..=depth).rfind(|&depth| is_among(self.spots(&self.state.picked[..depth]))) {
            Some(depth) => self.state.picked.truncate(depth),
            None if is_among(self.spots_within_the_cursor()) => self.state.picked.push(self.state.cursor.clone()),
            None => return false,
        }
        if self.state.cursor != cell {
            (self.state.cursor, self.state.note, self.state.trail) = (cell, None, Vec::new());
        }
        true
    }

    /// Says whether the pointer is on a scroll mark.
    fn slide(&mut self, world: &World) -> bool {
        let (view, state) = (self.view(), &mut self.state);
        glass_under_the_pointer(world).is_some_and(|glass| view.slide(&glass, &state.picked, &mut state.window))
    }

    pub(super) fn hover(&mut self, world: &World) {
        if self.state.reading.is_none() && !(self.state.dragging && self.slide(world)) {
            self.follow_the_pointer(world, false);
        }
    }

    pub(super) fn pointer_down(&mut self, world: &mut World) {
        match self.stage() {
            _ if self.state.reading.is_some() => self.click_while_reading(world, glass_under_the_pointer(world)),
            Stage::Showing | Stage::Announcing | Stage::Listening => self.go_on(world),
            stage if stage != Stage::SetUp && self.slide(world) => self.cue(world, "cursor"),
            _ if self.follow_the_pointer(world, true) => {
                self.state.dragging = true;
                if self.spot().is_some_and(|spot| spot.deed == Deed::Pick) {
                    self.state.grabbed = glass_under_the_pointer(world);
                    self.pick(world);
                }
            }
            _ => drop(self.unpick(world)),
        }
    }

    /// A click and the end of a drag are the same: the spot under the pointer acts, unless the press put it there.
    pub(super) fn pointer_up(&mut self, world: &mut World) -> Result<(), Fault> {
        let (was_dragging, grabbed) = (std::mem::take(&mut self.state.dragging), self.state.grabbed.take());
        if !was_dragging || grabbed.is_some() && grabbed == glass_under_the_pointer(world) {
            return Ok(());
        }
        let under = self.cell_under_the_pointer(world);
        match self.spot().filter(|spot| Some(&spot.cell) == under.as_ref()) {
            spot if G::Position::FILLS_THE_GLASS && grabbed.is_some() => return self.let_go(world, spot),
            Some(spot) if spot.deed != Deed::Pick || G::Position::FILLS_THE_GLASS => return self.act(world, spot.deed),
            None if self.state.picked.last().zip(under).is_some_and(|(picked, under)| picked.grid != under.grid) => {
                self.refuse(
                    world,
                    "It cannot go there. Drop it on one of its choices, or on a marked tile if it has one.",
                );
            }
            _ => {}
        }
        Ok(())
    }

    /// What was picked up hides the hand, so it is put back if it cannot land.
    fn let_go(&mut self, world: &mut World, on: Option<Spot<Move<G>>>) -> Result<(), Fault> {
        match on {
            Some(spot) => self.act(world, spot.deed)?,
            None => self.refuse(world, "It cannot go there. Drop it on a place that is lit."),
        }
        if let Some(refusal @ Note::Refusal(_)) = self.state.note.clone() {
            self.state.cursor = self.state.picked.pop().unwrap_or_default();
            self.state.note = Some(refusal);
        }
        Ok(())
    }
}

fn glass_under_the_pointer(world: &World) -> Option<Cell> {
    world.input.pointer_on.clone().map(Cell::from)
}
