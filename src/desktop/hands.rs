//! Which key, pad control or mouse button holds which of the handheld's buttons.

use winit::keyboard::KeyCode;

use super::gamepad::PadControl;
use crate::console::{Change, Console};
use crate::{Button, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finger {
    Key(KeyCode),
    Mouse,
    Pad(usize, PadControl),
}

/// A button is down for as long as any finger holds it.
#[derive(Default)]
pub(super) struct Hands(Vec<(Finger, Button)>);

impl Hands {
    pub(super) fn press(&mut self, finger: Finger, button: Button, console: &mut Console) {
        if !self.0.contains(&(finger, button)) {
            self.release(finger, console);
            self.0.push((finger, button));
            console.push(Change::Button { seat: Seat::FIRST, button, held: true });
        }
    }

    pub(super) fn release(&mut self, finger: Finger, console: &mut Console) {
        self.release_where(|holding| holding == finger, console);
    }

    pub(super) fn release_where(&mut self, lifted: impl Fn(Finger) -> bool, console: &mut Console) {
        let let_go: Vec<_> = self.0.extract_if(.., |&mut (finger, _)| lifted(finger)).collect();
        for (_, button) in let_go {
            if self.0.iter().all(|&(_, held)| held != button) {
                console.push(Change::Button { seat: Seat::FIRST, button, held: false });
            }
        }
    }
}
