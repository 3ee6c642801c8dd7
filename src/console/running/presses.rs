//! Presses that the console makes for the player. They are input like any other, so they are in the replay.

use super::RunningGame;
use crate::console::game::Change;
use crate::machine::{Button, Seat};

/// A chip looks at its buttons only now and then, and waits to see that one stays down.
const TICKS_OF_A_PRESS: u32 = 12;
/// By then a cold chip has set itself up, and waits to be switched on.
const TICKS_BEFORE_SWITCHING_ON: u32 = 20;
/// The button that also switches a handheld on.
const START: &str = "start";

impl RunningGame {
    /// For a button that has just been pressed from a menu.
    pub(crate) fn release_soon(&mut self, button: Button) {
        match self.game.cartridge.manifest.is_a_chip() {
            true => self.presses.down.push((button, TICKS_OF_A_PRESS)),
            false => self.game.push(Change::Button { seat: Seat::FIRST, button, held: false }),
        }
    }

    /// The one that begins a game.
    pub(crate) fn start_button(&self) -> Option<Button> {
        let mut buttons = self.game.cartridge.manifest.controls.keys().copied();
        buttons.find(|&button| button == Button::GameA || button.name() == START)
    }

    /// Call before each tick of the player's own game.
    pub(super) fn make_the_presses_that_are_due(&mut self) {
        self.presses.down.iter_mut().for_each(|(_, ticks)| *ticks -= 1);
        for (button, _) in self.presses.down.extract_if(.., |&mut (_, ticks)| ticks == 0) {
            self.game.push(Change::Button { seat: Seat::FIRST, button, held: false });
        }
        self.presses.ticks = self.presses.ticks.saturating_add(1);
        if self.presses.ticks == TICKS_BEFORE_SWITCHING_ON
            && let Some(button) = self.button_to_switch_on_with()
        {
            self.game.push(Change::Button { seat: Seat::FIRST, button, held: true });
            self.release_soon(button);
        }
    }

    /// One that is resumed may be on already, and then the same button would start a new game.
    fn button_to_switch_on_with(&self) -> Option<Button> {
        let machine = self.game.machine();
        let is_off = machine.world().tick < TICKS_BEFORE_SWITCHING_ON.into() || machine.lit().next().is_none();
        let is_wanted = self.switches_on && self.game.cartridge.manifest.is_a_chip() && !self.game.was_pressed;
        self.start_button().filter(|button| button.name() == START && is_wanted && is_off)
    }

    pub(super) fn has_presses_to_make(&self) -> bool {
        let is_early = self.presses.ticks < TICKS_BEFORE_SWITCHING_ON;
        !self.presses.down.is_empty() || is_early && self.button_to_switch_on_with().is_some()
    }
}
