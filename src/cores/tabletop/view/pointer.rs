//! Pointing, clicking and dragging.

use std::mem;

use super::{Mode, Request, SeatView};
use crate::cores::tabletop::game::Move;
use crate::cores::tabletop::{Cell, OnPress, Presentation, Spot};
use crate::language::message;

pub(crate) struct Pointer<'a, G: Presentation> {
    pub(crate) view: &'a mut SeatView<G>,
    /// The cell that it is on.
    pub(crate) glass: Option<Cell>,
}

impl<G: Presentation> Pointer<'_, G> {
    pub(crate) fn hover(&mut self) {
        if self.view.state.reading.is_none() && !(self.view.state.cursor.is_dragging && self.slide()) {
            self.follow(false);
        }
    }

    pub(crate) fn down(&mut self) -> Option<Request<Move<G>>> {
        match self.view.mode() {
            _ if self.view.state.reading.is_some() => self.view.click_while_reading(self.glass.as_ref()),
            Mode::Showing | Mode::Announcing | Mode::Listening => return Some(Request::GoOn),
            _ if self.slide() => self.view.cue("cursor"),
            _ if self.follow(true) => {
                self.view.state.cursor.is_dragging = true;
                if self.view.spot().is_some_and(|spot| spot.on_press == OnPress::Pick) {
                    self.view.state.cursor.grabbed = self.glass.clone();
                    self.view.pick();
                }
            }
            _ => drop(self.view.unpick()),
        }
        None
    }

    /// A click and the end of a drag are the same: the spot under the pointer acts, unless the press put it there.
    pub(crate) fn up(&mut self) -> Option<Request<Move<G>>> {
        let (was_dragging, grabbed) =
            (mem::take(&mut self.view.state.cursor.is_dragging), self.view.state.cursor.grabbed.take());
        if !was_dragging || grabbed.is_some() && grabbed == self.glass {
            return None;
        }
        let (under, hides_the_hand) = (self.cell(), self.view.game.style().choices_hide_the_hand);
        let picked = self.view.state.cursor.picked.last();
        match self.view.spot().filter(|spot| Some(&spot.cell) == under.as_ref()) {
            spot if hides_the_hand && grabbed.is_some() => return self.drop_on(spot),
            Some(spot) if spot.on_press != OnPress::Pick || hides_the_hand => return self.view.act(spot.on_press),
            None if picked.zip(under).is_some_and(|(picked, under)| picked.grid != under.grid) => {
                self.view.refuse(message!("table-drop-on-a-choice"));
            }
            _ => {}
        }
        None
    }

    /// What was picked up hides the hand, so it is put back if it cannot land.
    fn drop_on(&mut self, spot: Option<Spot<Move<G>>>) -> Option<Request<Move<G>>> {
        match spot.map(|spot| spot.on_press) {
            Some(OnPress::Play(chosen)) if let Some(reason) = self.view.reason_to_refuse(&chosen) => {
                self.view.refuse(reason)
            }
            Some(on_press) => return self.view.act(on_press),
            None => self.view.refuse(message!("table-drop-on-a-lit-place")),
        }
        self.view.state.cursor.on = self.view.state.cursor.picked.pop().unwrap_or_default();
        None
    }

    /// The one that it is on, as the spots name it.
    fn cell(&self) -> Option<Cell> {
        self.view.game.shown_in(
            self.view.shown(),
            self.glass.clone()?,
            &self.view.state.cursor.picked,
            &self.view.state.scroll,
        )
    }

    /// Follows the pointer onto a spot, and says whether it is on one.
    fn follow(&mut self, may_unpick: bool) -> bool {
        let Some(cell) = self.cell() else { return false };
        let is_among = |spots: Vec<Spot<Move<G>>>| spots.iter().any(|spot| spot.cell == cell);
        let depth = self.view.state.cursor.picked.len();
        let shallowest = if may_unpick { 0 } else { depth };
        match (shallowest..=depth).rfind(|&depth| is_among(self.view.spots(&self.view.state.cursor.picked[..depth]))) {
            Some(depth) => self.view.state.cursor.picked.truncate(depth),
            None if is_among(self.view.spots_within_the_cursor()) => {
                self.view.state.cursor.picked.push(self.view.state.cursor.on.clone())
            }
            None => return false,
        }
        if self.view.state.cursor.on != cell {
            (self.view.state.cursor.on, self.view.state.cursor.trail, self.view.state.note) = (cell, Vec::new(), None);
        }
        true
    }

    /// Says whether the pointer is on a scroll mark.
    fn slide(&mut self) -> bool {
        let mut scroll = self.view.state.scroll.clone();
        let slid = self
            .glass
            .as_ref()
            .is_some_and(|it| self.view.game.slide(self.view.shown(), it, &self.view.state.cursor.picked, &mut scroll));
        self.view.state.scroll = scroll;
        slid
    }
}
