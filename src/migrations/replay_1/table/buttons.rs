//! What each button did in 0.1.0, and whose pad could press it.

use std::mem;

use super::Table;
use super::spot::{Does, Layout};
use super::state::{CURSOR, MOST_PICKS, Mode, Reading};
use crate::cores::tabletop::{Clock, Rules};
use crate::diagnostics::Fault;
use crate::machine::{Button, Delay, Seat, World};
use crate::migrations::replay_1::wrap;

const TICKS_BEFORE_REPEATING: u32 = 20;
const TICKS_BETWEEN_REPEATS: u32 = 7;
const TICKS_TO_HOLD: u32 = 24;
const ENTRIES_ON_A_PAGE: usize = 3;
const LOG_COLUMNS: usize = 49;
const LOG_ROWS: usize = 20;

impl<G: Layout> Table<G> {
    pub(super) fn press(&mut self, world: &mut World, pad: Seat, button: Button) -> Result<(), Fault> {
        world.alarms.cancel(CURSOR);
        let (mode, position) = (self.mode(), &self.sitting.now);
        let is_a_persons =
            matches!(mode, Mode::Announcing | Mode::Deciding | Mode::Hinting) && !position.is_being_arranged();
        let is_anothers = self.sitting.moves.last().is_some_and(|&(seat, _)| seat != position.to_move());
        let (is_aside, is_deciding) = (position.clock() == Clock::Aside, mode == Mode::Deciding);
        match button {
            Button::GameA if mode == Mode::SetUp => self.start(world, false),
            Button::GameA | Button::Time | Button::Reset => self.new_game(world)?,
            Button::GameB => self.start(world, true),
            _ if !button.is_for_play() => {}
            _ if is_a_persons && !self.plays(pad, self.sitting.shown().to_move()) => {
                self.press_out_of_turn(world, pad, button)
            }
            _ if self.state.reading.is_some() => self.press_while_reading(button),
            Button::A if mode.has_a_cursor() => {
                return self.spot().map_or(Ok(()), |spot| self.act(world, spot.does).map(drop));
            }
            Button::A => self.go_on(world),
            Button::B if mode == Mode::Over => self.state.hides_result ^= true,
            Button::B if is_deciding && G::FILLS_THE_GLASS => self.go_back_or_read(world),
            Button::B if mode.has_a_cursor() && self.state.unpick() => {}
            Button::B if is_deciding && is_aside => {
                let idle = Does::Play(self.sitting.now.idle_move());
                self.spots(&[])
                    .into_iter()
                    .find(|spot| spot.does == idle)
                    .into_iter()
                    .for_each(|it| self.state.cursor = it.cell);
            }
            Button::B if is_deciding && !is_anothers || !is_deciding && self.may_undo(pad) => drop(self.undo(world)),
            Button::B => {}
            _ if mode.has_a_cursor() => {
                self.steer(world, button, TICKS_BEFORE_REPEATING);
                return Ok(());
            }
            _ => {}
        }
        if button.is_for_play() || button == Button::Alarm {
            self.settle_the_cursor();
        }
        Ok(())
    }

    fn steer(&mut self, world: &mut World, direction: Button, repeats_in: u32) {
        world.alarms.set(CURSOR, direction.to_string(), Delay::Ticks(repeats_in));
        match (self.spot().map(|spot| spot.does), direction) {
            (Some(Does::Turn { row, .. }), Button::Left | Button::Right) => {
                self.turn_a_row(world, row, direction == Button::Left);
            }
            _ => self.step(direction),
        }
    }

    pub(super) fn repeat(&mut self, world: &mut World, held: &str) {
        world.alarms.cancel(CURSOR);
        match held.parse() {
            // It has been held, so it was not meant to go back.
            Ok(Button::B) if self.mode() == Mode::Deciding => {
                if let Some(cell) = self.state.left_behind.take().filter(|_| self.state.picked.len() < MOST_PICKS) {
                    self.state.picked.push(mem::replace(&mut self.state.cursor, cell));
                    self.open(false);
                }
            }
            Ok(direction @ (Button::Up | Button::Down | Button::Left | Button::Right))
                if self.mode().has_a_cursor() =>
            {
                self.steer(world, direction, TICKS_BETWEEN_REPEATS);
            }
            _ => {}
        }
    }

    fn plays(&self, pad: Seat, seat: usize) -> bool {
        !self.settings.has_a_pad_each || self.state.pads.get(seat) == Some(&pad)
    }

    fn may_undo(&self, pad: Seat) -> bool {
        self.undoable().is_some_and(|(seat, _)| self.plays(pad, seat))
    }

    /// `a` and then `b` took the seat over.
    fn press_out_of_turn(&mut self, world: &mut World, pad: Seat, button: Button) {
        match (button, self.state.borrower.take()) {
            (Button::B, Some(borrower)) if borrower == pad => {
                self.state.pads.get_mut(self.sitting.shown().to_move()).into_iter().for_each(|its| *its = pad);
            }
            (Button::B, _) if self.mode() == Mode::Announcing && self.may_undo(pad) => drop(self.undo(world)),
            (Button::A, _) => self.state.borrower = Some(pad),
            _ => {}
        }
    }

    fn go_back_or_read(&mut self, world: &mut World) {
        self.state.left_behind = Some(self.state.cursor.clone());
        if self.state.unpick() {
            world.alarms.set(CURSOR, Button::B.to_string(), Delay::Ticks(TICKS_TO_HOLD));
        } else {
            self.open(false);
        }
    }

    /// The log at its end, or else what is under the cursor.
    pub(super) fn open(&mut self, is_the_log: bool) {
        if let Some(last) = self.last_page(is_the_log) {
            self.state.reading = Some(Reading { is_the_log, page: if is_the_log { last } else { 0 } });
        }
    }

    fn last_page(&self, is_the_log: bool) -> Option<usize> {
        let pages = match is_the_log {
            true => {
                self.state.log.iter().map(|(_, line)| wrap::rows(line, LOG_COLUMNS)).sum::<usize>().div_ceil(LOG_ROWS)
            }
            false => G::entries(&self.view(), &self.state.picked, &self.state.cursor)?.div_ceil(ENTRIES_ON_A_PAGE),
        };
        Some(pages.saturating_sub(1))
    }

    pub(super) fn press_while_reading(&mut self, button: Button) {
        let Some(reading) = self.state.reading else { return };
        let last = self.last_page(reading.is_the_log).unwrap_or(0);
        let page = match button {
            Button::Left | Button::Up => Some(reading.page.saturating_sub(1)),
            Button::Right | Button::Down => Some(reading.page.saturating_add(1).min(last)),
            Button::A => (reading.page < last).then(|| reading.page + 1),
            _ => None,
        };
        self.state.reading = page.map(|page| Reading { page, ..reading });
    }
}

pub(super) fn stop_repeating(world: &mut World) {
    let is_held = |event: &str| event.parse().is_ok_and(|button| world.input.held.by_anyone().contains(button));
    if !world.alarms.pending().any(|(alarm, _)| alarm.owner == CURSOR && is_held(&alarm.event)) {
        world.alarms.cancel(CURSOR);
    }
}
