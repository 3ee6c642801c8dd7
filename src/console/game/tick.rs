//! One tick of a game, and what the game waits for between ticks.

use std::mem;

use super::{Bots, Change, Game};
use crate::diagnostics::Fault;
use crate::display::Fade;
use crate::machine::{Awaited, Status};

/// A round can begin or end with no input, so the status is read this often too.
const TICKS_BETWEEN_STATUSES: u64 = 30;

impl Game {
    pub(crate) fn tick(&mut self) -> Result<(), Fault> {
        // A secret may come and go between two readings.
        self.had_input |= self.status.has_secrets.is_some() && self.quiet_ticks() == 0;
        self.ticks_since_a_press = self.ticks_since_a_press.saturating_add(1);
        if !self.latch.is_empty() {
            let before = self.latch.input().held.clone();
            // Half of all input is a button coming up, which seldom begins or ends a round.
            self.had_input |= self.latch.waiting().any(|change| !matches!(change, Change::Button { held: false, .. }));
            self.latch.tick();
            self.was_pressed |=
                self.latch.input().pointer_down || self.latch.input().held.beyond(&before).next().is_some();
            if self.latch.input().held != before {
                self.ticks_since_a_press = 0;
            }
            let manifest = &self.cartridge.manifest;
            self.was_left |=
                self.latch.input().held.beyond(&before).any(|(_, button)| manifest.may_be_ended_by(button));
        }
        let converted = self.converter.as_mut().map(|old| old.tick(self.latch.input(), &self.machine)).transpose()?;
        let input = converted.as_ref().unwrap_or(self.latch.input());
        self.record.note_tick(&self.machine, input);
        let was_shared = self.is_shared();
        let outcome = self.machine.tick(input);
        self.record.note_the_journal(&self.machine.world().journal);
        let listener = self.converter.as_ref().map_or(&self.machine, |converter| &converter.machine);
        self.latch.follow(&listener.world().input);
        outcome?;
        self.asks_to_go_online |= self.machine.world().asks_to_go_online;
        self.fade.tick(self.machine.lcd());
        if was_shared || self.is_shared() {
            self.shared_until = self.machine.world().tick;
        }
        Ok(())
    }

    fn awaited(&self) -> Awaited {
        self.listener().turns().map_or(Awaited::Person, |turns| turns.awaited())
    }

    /// Whether nothing more will come of the input so far.
    pub(crate) fn waits_for_a_person(&self) -> bool {
        let is_free = || self.latch.is_empty() && !self.is_being_passed_on();
        let is_showing = self.machine.turns().is_some_and(|turns| turns.awaited() == Awaited::Alarm);
        self.listener().turns().is_none_or(|turns| turns.awaited() == Awaited::Person && is_free() && !is_showing)
    }

    /// The screen before a secret hand takes no press at first.
    fn is_being_passed_on(&self) -> bool {
        let is_frozen = self.listener().world().alarms.frozen_for() > 0;
        is_frozen && self.listener().status().is_ok_and(Status::is_secret)
    }

    /// Call just before a tick.
    pub(crate) fn ask_the_bots(&mut self, bots: &Bots) -> Result<(), Fault> {
        let listener = self.converter.as_ref().map_or(&self.machine, |converter| &converter.machine);
        if self.awaited() != Awaited::Bot || self.latch.has_a_move() {
            self.search = None;
        } else if let Some(answer) = bots.answer(listener, &mut self.search)?
            // The game may have become another in the meantime.
            && listener.turns().is_some_and(|turns| turns.check(&answer).is_ok())
        {
            self.latch.push_first(Change::Move(answer));
        }
        Ok(())
    }

    /// How many of the coming ticks will show and sound nothing new, unless there is input.
    pub(crate) fn quiet_ticks(&self) -> u32 {
        let is_quiet = self.latch.is_empty() && self.fade.is_settled() && self.awaited() != Awaited::Bot;
        if is_quiet { self.machine.quiet_ticks().min(self.listener().quiet_ticks()) } else { 0 }
    }

    /// Ends the fade at once, for when time stands still.
    pub(crate) fn settle(&mut self) {
        if !self.fade.is_settled() {
            self.fade = Fade::settled_on(self.machine.lcd());
        }
    }

    /// Call after each tick, to notice when a new round begins.
    pub(crate) fn follow_the_round(&mut self) -> Result<(), Fault> {
        let is_due = mem::take(&mut self.had_input) || self.machine.world().tick.is_multiple_of(TICKS_BETWEEN_STATUSES);
        if is_due { self.read_the_status() } else { Ok(()) }
    }

    pub(crate) fn read_the_status(&mut self) -> Result<(), Fault> {
        let before = mem::replace(&mut self.status, self.machine.status()?);
        if before.is_secret() || self.status.is_secret() {
            self.record.hide_the_past(&self.machine);
        }
        // One round may give way to the next with no rest between, and then only the score tells.
        let was_reset = (mem::take(&mut self.was_left) || before.score > Some(0)) && self.status.score == Some(0);
        if self.status.is_under_way() && (!before.is_under_way() || was_reset) {
            self.machine.set_helped(false);
            self.record.begin_a_round(&self.machine);
        }
        Ok(())
    }
}
