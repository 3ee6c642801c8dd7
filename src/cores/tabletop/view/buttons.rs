//! What each button does in each mode.

use std::mem;

use super::cursor::{self, nearest, nearest_or_round};
use super::{Mode, Request, SeatView};
use crate::cores::tabletop::{Cell, Clock, DPad, LogPlace, Move, OnPress, Presentation, Rules, Spot};
use crate::language::message;
use crate::machine::Button;

impl<G: Presentation> SeatView<G> {
    /// The D-pad, `a` or `b`.
    pub(crate) fn press(&mut self, button: Button) -> Option<Request<Move<G>>> {
        let mode = self.mode();
        match button {
            _ if self.state.reading.is_some() => self.press_while_reading(button),
            Button::Up if self.waits_for_others() && self.game.style().log == LogPlace::Paged => self.open_the_log(),
            Button::Up | Button::Down if self.waits_for_others() && self.has_a_log_to_scroll() => {
                self.scroll_the_log(button == Button::Up)
            }
            Button::A if mode.has_a_cursor() => return self.act(self.spot()?.on_press),
            Button::A => return Some(Request::GoOn),
            Button::B if mode == Mode::Deciding => return self.go_back(),
            Button::B if mode == Mode::Over => {
                self.state.hides_result ^= true;
                self.settle_the_cursor();
            }
            Button::B => return self.situation.undoable.map(|_| Request::Undo),
            _ => return self.hold(button),
        }
        None
    }

    /// A direction, or else the `b` that went back, is still held.
    pub(crate) fn hold(&mut self, button: Button) -> Option<Request<Move<G>>> {
        let mode = self.mode();
        if button == Button::B && mode == Mode::Deciding {
            self.return_and_read();
        }
        (button < Button::A && mode.has_a_cursor()).then(|| {
            self.step(button);
            Request::Repeat(button)
        })
    }

    /// At a distant table that may take days, so the log can be read meanwhile.
    pub(super) fn waits_for_others(&self) -> bool {
        self.mode() == Mode::Thinking && self.situation.distant.is_some()
    }

    fn go_back(&mut self) -> Option<Request<Move<G>>> {
        let b_reads = self.game.style().b_reads;
        self.state.cursor.left_behind = b_reads.then(|| self.state.cursor.on.clone());
        if self.unpick() {
            self.settle_the_cursor();
            return b_reads.then_some(Request::Repeat(Button::B));
        }
        match self.situation.undoable {
            _ if b_reads => self.open_a_popup(),
            _ if self.shown().clock() == Clock::Aside => self.go_to_the_idle_move(),
            Some(_) if !self.b_undoes() => self.refuse(message!("table-undo-needs-the-key")),
            _ => return Some(Request::Undo),
        }
        None
    }

    /// One press too many must not take back another player's move.
    pub(super) fn b_undoes(&self) -> bool {
        self.situation.undoable.is_some_and(|undoable| {
            self.mode() != Mode::Deciding || undoable.count == 1 && undoable.seat == self.shown().to_move()
        })
    }

    fn go_to_the_idle_move(&mut self) {
        let idle = OnPress::Play(self.shown().idle_move());
        if let Some(spot) = self.spots(&[]).into_iter().find(|spot| spot.on_press == idle) {
            (self.state.cursor.on, self.state.note) = (spot.cell, None);
            self.cue("back");
        }
    }

    /// `b` has been held, so it was not meant to go back.
    fn return_and_read(&mut self) {
        let cursor = &mut self.state.cursor;
        if let Some(cell) = cursor.left_behind.take().filter(|_| cursor.may_pick()) {
            cursor.picked.push(mem::replace(&mut cursor.on, cell));
            self.open_a_popup();
        }
    }

    fn step(&mut self, direction: Button) {
        let (cursor, d_pad) = (&self.state.cursor, self.game.style().d_pad);
        let locate = |cell: &Cell| self.game.locate(self.shown(), cell, &self.state.scroll);
        let bearing = |cell: &Cell| cursor::bearing(locate(&cursor.on), locate(cell), direction);
        let cells = |spots: Vec<Spot<Move<G>>>| {
            Vec::from_iter(spots.into_iter().filter(|spot| !spot.is_for_the_pointer).map(|spot| spot.cell))
        };
        let (mut here, is_sideways) = (cells(self.spots(&cursor.picked)), direction >= Button::Left);
        here.retain(|cell| !(is_sideways && d_pad == DPad::KeepsToRows) || bearing(cell).1 == 0);
        let (ahead, may_cross) = (nearest(&here, bearing, direction), !is_sideways && d_pad == DPad::EntersChoices);
        let within = nearest(&cells(self.spots_within_the_cursor()), bearing, direction).filter(|_| may_cross);
        if within.is_some_and(|(effort, _)| ahead.as_ref().is_none_or(|&(other, _)| effort < other)) {
            return self.pick();
        }
        let leaving = cursor.picked.split_last().filter(|_| may_cross && ahead.is_none());
        let next = leaving.map(|(last, before)| {
            let outside = nearest(&cells(self.spots(before)), bearing, direction).filter(|_| bearing(last).0 <= 0);
            (outside.map_or(last.clone(), |(_, cell)| cell), before.len())
        });
        let along = || Some((nearest_or_round(&cursor.on, &here, locate, direction)?, cursor.picked.len()));
        if let Some((next, picks)) = next.or_else(along) {
            self.state.cursor.picked.truncate(picks);
            self.state.cursor.step_to(next);
            self.state.note = None;
            self.cue("cursor");
        }
    }
}
