//! The buttons that the player holds, which are not always those that the game has been given.

use crate::machine::{Button, HeldButtons, Input, Seat, TICKS_PER_SECOND};

const TICKS_BEFORE_REPEATING: u32 = 20;
const TICKS_BETWEEN_REPEATS: u32 = 4;

#[derive(Default)]
pub(crate) struct Held {
    down: Input,
    passed_on: Input,
    /// A direction that is held in a menu, and for how many ticks.
    repeating: Option<(Button, u32)>,
}

impl Held {
    pub(crate) fn buttons(&self) -> &HeldButtons {
        &self.down.held
    }

    pub(crate) fn holder(&self, button: Button) -> Option<Seat> {
        Seat::all().find(|&seat| self.down.held.holds(seat, button))
    }

    /// Says whether it was up.
    pub(crate) fn press(&mut self, seat: Seat, button: Button) -> bool {
        let was_up = !self.down.held.holds(seat, button);
        self.down.set_button(seat, button, true);
        was_up
    }

    pub(crate) fn pass_on(&mut self, seat: Seat, button: Button) {
        self.passed_on.set_button(seat, button, true);
    }

    /// Says whether it had been passed on.
    pub(crate) fn release(&mut self, seat: Seat, button: Button) -> bool {
        let was_passed_on = self.passed_on.held.holds(seat, button);
        [&mut self.down, &mut self.passed_on].into_iter().for_each(|input| input.set_button(seat, button, false));
        self.repeating.take_if(|&mut (repeated, _)| repeated == button);
        was_passed_on
    }

    /// Only a direction repeats.
    pub(crate) fn begin_repeating(&mut self, button: Button) {
        self.repeating = (button < Button::A).then_some((button, 0));
    }

    /// Gives the direction that repeats in this tick, and how many places it goes.
    pub(crate) fn tick(&mut self, is_in_a_menu: bool) -> Option<(Button, usize)> {
        let (button, ticks) = self.repeating.take().filter(|_| is_in_a_menu)?;
        self.repeating = Some((button, ticks.saturating_add(1)));
        let is_due = ticks >= TICKS_BEFORE_REPEATING && ticks.is_multiple_of(TICKS_BETWEEN_REPEATS);
        is_due.then_some((button, 1 << (ticks / TICKS_PER_SECOND).saturating_sub(1).min(3)))
    }

    pub(crate) fn quiet_ticks(&self) -> Option<u32> {
        self.repeating.map(|_| 0)
    }
}
