//! Presses that the console makes for the player. They are input like any other, so they are in the replay.

use crate::cartridge::Manifest;
use crate::console::game::{Change, Game};
use crate::machine::{Button, Seat};

/// A chip looks at its buttons only now and then, and waits to see that one stays down.
const TICKS_OF_A_PRESS: u32 = 12;
/// By then a cold chip has set itself up, and waits to be switched on.
const TICKS_BEFORE_SWITCHING_ON: u32 = 20;
/// The button that also switches a handheld on.
const START: &str = "start";

#[derive(Default)]
pub(crate) struct Presses {
    /// Whether a handheld with a power button is switched on for the player, as it is in the window.
    pub(crate) switch_it_on: bool,
    /// Ticks since the game was opened or restarted.
    ticks: u32,
    /// Each with the ticks until it is released.
    down: Vec<(Button, u32)>,
}

impl Manifest {
    /// The one that begins a game.
    pub(crate) fn start_button(&self) -> Option<Button> {
        self.controls.keys().copied().find(|&button| button == Button::GameA || button.name() == START)
    }
}

impl Presses {
    pub(super) fn start_again(&mut self) {
        (self.ticks, self.down) = Default::default();
    }

    /// For a button that has just been pressed from a menu.
    pub(crate) fn release_soon(&mut self, button: Button, game: &mut Game) {
        match game.cartridge.manifest.is_a_chip() {
            true => self.down.push((button, TICKS_OF_A_PRESS)),
            false => game.push(Change::Button { seat: Seat::FIRST, button, held: false }),
        }
    }

    /// Call before each tick of the player's own game.
    pub(super) fn make_those_that_are_due(&mut self, game: &mut Game) {
        self.down.iter_mut().for_each(|(_, ticks)| *ticks -= 1);
        for (button, _) in self.down.extract_if(.., |&mut (_, ticks)| ticks == 0) {
            game.push(Change::Button { seat: Seat::FIRST, button, held: false });
        }
        self.ticks = self.ticks.saturating_add(1);
        if self.ticks == TICKS_BEFORE_SWITCHING_ON
            && let Some(button) = self.button_to_switch_on_with(game)
        {
            game.push(Change::Button { seat: Seat::FIRST, button, held: true });
            self.release_soon(button, game);
        }
    }

    /// One that is resumed may be on already, and then the same button would start a new game.
    fn button_to_switch_on_with(&self, game: &Game) -> Option<Button> {
        let (machine, manifest) = (game.machine(), &game.cartridge.manifest);
        let is_off = machine.world().tick < TICKS_BEFORE_SWITCHING_ON.into() || machine.lit().next().is_none();
        let is_wanted = self.switch_it_on && manifest.is_a_chip() && !game.was_pressed;
        manifest.start_button().filter(|button| button.name() == START && is_wanted && is_off)
    }

    pub(super) fn are_coming(&self, game: &Game) -> bool {
        let is_early = self.ticks < TICKS_BEFORE_SWITCHING_ON;
        !self.down.is_empty() || is_early && self.button_to_switch_on_with(game).is_some()
    }
}
