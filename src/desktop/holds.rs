//! Which key, pad control or mouse button holds which of the console's controls, and which device has which seat.

use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use super::gamepad::PadControl;
use crate::console::{Console, Control};
use crate::machine::Seat;

/// One thing that can hold a control down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Physical {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(usize, PadControl),
}

/// A control is down for as long as any key or button holds it.
#[derive(Default)]
pub(super) struct Holds(Vec<(Physical, Seat, Control)>);

impl Holds {
    pub(super) fn press(&mut self, physical: Physical, seat: Seat, control: Control, console: &mut Console) {
        if !self.0.contains(&(physical, seat, control)) {
            self.release(physical, console);
            self.0.push((physical, seat, control));
            console.use_control(seat, control, true);
        }
    }

    pub(super) fn release(&mut self, physical: Physical, console: &mut Console) {
        self.release_where(|holding| holding == physical, console);
    }

    pub(super) fn release_where(&mut self, lifted: impl Fn(Physical) -> bool, console: &mut Console) {
        let let_go: Vec<_> = self.0.extract_if(.., |&mut (physical, ..)| lifted(physical)).collect();
        for (_, seat, control) in let_go {
            if self.0.iter().all(|&(_, by, held)| (by, held) != (seat, control)) {
                console.use_control(seat, control, false);
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Controller {
    KeyboardAndMouse,
    Pad(usize),
}

/// Each device takes the next seat when it is first played with. The one that was used longest ago comes first.
#[derive(Default)]
pub(super) struct Seats(Vec<(Controller, Seat)>);

impl Seats {
    /// With no seat free, it takes the one that was played longest ago.
    pub(super) fn take(&mut self, controller: Controller, last_seat: Seat) -> Seat {
        let is_free = |seat: &Seat| *seat <= last_seat && self.0.iter().all(|(_, taken)| taken != seat);
        let seat = self.of(controller).or_else(|| Seat::all().find(is_free)).unwrap_or_else(|| self.0[0].1);
        self.0.retain(|&(_, taken)| taken != seat);
        self.0.push((controller, seat));
        seat
    }

    pub(super) fn of(&self, controller: Controller) -> Option<Seat> {
        self.0.iter().find(|&&(seated, _)| seated == controller).map(|&(_, seat)| seat)
    }

    pub(super) fn leave(&mut self, controller: Controller) {
        self.0.retain(|&(seated, _)| seated != controller);
    }
}

#[cfg(test)]
mod tests {
    use super::Controller::{KeyboardAndMouse, Pad};
    use super::*;

    fn seats(of: u8, seats: &mut Seats, controllers: &[Controller]) -> Vec<u8> {
        controllers.iter().map(|&controller| seats.take(controller, of.try_into().unwrap()).number()).collect()
    }

    #[test]
    fn in_a_game_for_one_every_device_plays_the_first_seat() {
        assert_eq!(seats(1, &mut Seats::default(), &[Pad(0), KeyboardAndMouse, Pad(1), Pad(0)]), [1; 4]);
    }

    #[test]
    fn a_pad_that_comes_back_gets_the_seat_that_was_left() {
        let table = &mut Seats::default();
        assert_eq!(seats(3, table, &[Pad(5), KeyboardAndMouse, Pad(2), Pad(5)]), [1, 2, 3, 1]);
        table.leave(Pad(5));
        assert_eq!(seats(3, table, &[Pad(2), Pad(6), KeyboardAndMouse]), [3, 1, 2]);
    }
}
