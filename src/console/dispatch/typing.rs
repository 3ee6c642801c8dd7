//! Typed text, which goes to the front page and never to a game.

use super::Console;
use crate::console::command::Keystroke;
use crate::console::input::Device;

impl Keystroke {
    pub(crate) fn give_to(self, console: &mut Console) {
        // An input method also says when it has nothing, though a pad may be in use.
        if !matches!(&self, Self::Composing(text) if text.is_empty()) {
            console.devices.set_in_use(&Device::Keyboard);
        }
        let response = console.menus.strike(self);
        console.respond(response);
    }
}
