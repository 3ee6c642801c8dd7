//! Pointing, clicking and dragging.

use std::mem;

use super::spots::UNDO;
use super::{Mode, Request, SeatView, ViewState};
use crate::cores::tabletop::{COVER, Cell, Move, OnPress, Presentation, Spot};
use crate::language::message;
use crate::machine::Event;

pub(crate) struct Pointer<'a, G: Presentation> {
    pub(crate) view: &'a mut SeatView<G>,
    /// The cell that it is on.
    pub(crate) glass: Option<Cell>,
}

impl<G: Presentation> Pointer<'_, G> {
    pub(crate) fn handle(&mut self, event: Event<'_>) -> Option<Request<Move<G>>> {
        match event {
            Event::PointerDown => return self.down(),
            Event::PointerUp => return self.up(),
            _ => self.hover(),
        }
        None
    }

    fn hover(&mut self) {
        if self.view.state.reading.is_none() && !(self.view.state.cursor.is_dragging && self.slide()) {
            self.follow(false);
        }
    }

    fn down(&mut self) -> Option<Request<Move<G>>> {
        match self.view.mode() {
            _ if self.view.state.reading.is_some() => self.view.click_while_reading(self.glass.as_ref()),
            Mode::Showing | Mode::Announcing | Mode::Listening => return Some(Request::GoOn),
            Mode::Covered if self.cell() == Some(COVER) => return Some(Request::GoOn),
            Mode::Covered if self.cell() == Some(UNDO) => return self.view.situation.undoable.map(|_| Request::Undo),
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
    fn up(&mut self) -> Option<Request<Move<G>>> {
        let cursor = &mut self.view.state.cursor;
        let (was_dragging, grabbed) = (mem::take(&mut cursor.is_dragging), cursor.grabbed.take());
        if !was_dragging || grabbed.as_ref().is_some_and(|grabbed| self.is_still_on(grabbed)) {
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

    /// Whether it is on what it picked up there, which may span several cells of the glass.
    fn is_still_on(&self, grabbed: &Cell) -> bool {
        let ViewState { cursor, scroll, .. } = &self.view.state;
        let before = cursor.picked.split_last().map_or(&[][..], |(_, before)| before);
        let shown_in = |glass: &Cell| self.view.game.shown_in(self.view.shown(), glass.clone(), before, scroll);
        self.glass.as_ref().is_some_and(|glass| shown_in(glass) == shown_in(grabbed))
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
        let ViewState { cursor, scroll, .. } = &self.view.state;
        self.view.game.shown_in(self.view.shown(), self.glass.clone()?, &cursor.picked, scroll)
    }

    /// Follows the pointer onto a spot, and says whether it is on one.
    fn follow(&mut self, may_unpick: bool) -> bool {
        let Some(cell) = self.cell() else { return false };
        let is_among = |spots: Vec<Spot<Move<G>>>| spots.iter().any(|spot| spot.cell == cell);
        let picked = &self.view.state.cursor.picked;
        let mut depths = if may_unpick { 0 } else { picked.len() }..=picked.len();
        let depth = depths.rfind(|&depth| is_among(self.view.spots(&picked[..depth])));
        let is_within = depth.is_none() && is_among(self.view.spots_within_the_cursor());
        let ViewState { cursor, note, .. } = &mut self.view.state;
        match depth {
            Some(depth) => cursor.picked.truncate(depth),
            None if is_within => cursor.picked.push(cursor.on.clone()),
            None => return false,
        }
        if cursor.on != cell {
            (cursor.on, cursor.trail, *note) = (cell, Vec::new(), None);
        }
        true
    }

    /// Says whether the pointer is on a scroll mark.
    fn slide(&mut self) -> bool {
        let Some(glass) = &self.glass else { return false };
        let mut scroll = self.view.state.scroll.clone();
        let slid = self.view.game.slide(self.view.shown(), glass, &self.view.state.cursor.picked, &mut scroll);
        self.view.state.scroll = scroll;
        slid
    }
}
