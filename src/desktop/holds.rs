//! Which key, pad control or mouse button holds which of the console's controls.

use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use super::gamepad::PadControl;
use crate::console::{Console, Control};
use crate::machine::Seat;

/// One thing that can hold a control down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finger {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(usize, PadControl),
}

/// A control is down for as long as any finger holds it.
#[derive(Default)]
pub(super) struct Holds(Vec<(Finger, Seat, Control)>);

impl Holds {
    pub(super) fn press(&mut self, finger: Finger, seat: Seat, control: Control, console: &mut Console) {
        if !self.0.contains(&(finger, seat, control)) {
            self.release(finger, console);
            self.0.push((finger, seat, control));
            console.use_control(seat, control, true);
        }
    }

    pub(super) fn release(&mut self, finger: Finger, console: &mut Console) {
        self.release_where(|holding| holding == finger, console);
    }

    pub(super) fn release_where(&mut self, lifted: impl Fn(Finger) -> bool, console: &mut Console) {
        let let_go: Vec<_> = self.0.extract_if(.., |&mut (finger, ..)| lifted(finger)).collect();
        for (_, seat, control) in let_go {
            if self.0.iter().all(|&(_, holder, held)| (holder, held) != (seat, control)) {
                console.use_control(seat, control, false);
            }
        }
    }
}
