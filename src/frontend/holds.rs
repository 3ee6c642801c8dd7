//! Which key, pad control or mouse button holds which of the console's controls, and which device has which seat.

use super::mouse::MouseButton;
use super::pads::PadControl;
use crate::console::{Console, Control, Device};
use crate::formats::keys::KeyName;
use crate::machine::Seat;

/// One thing that can hold a control down.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Physical {
    /// By the W3C's name for its place.
    Key(String),
    Mouse(MouseButton),
    Finger(u64),
    Pad(usize, PadControl),
}

/// A control is down for as long as any key or button holds it.
#[derive(Default)]
pub(super) struct Holds {
    held: Vec<(Physical, Seat, Control)>,
    pub(super) seats: Seats,
    /// That of the running game when the seats were taken.
    generation: u32,
}

impl Holds {
    pub(super) fn press_by_name(&mut self, physical: Physical, device: &Device, name: KeyName, console: &mut Console) {
        if let Some(control) = console.meaning_of(device, name) {
            self.press(physical, control, console);
        }
    }

    pub(super) fn press(&mut self, physical: Physical, control: Control, console: &mut Console) {
        let hold = (physical.clone(), self.seat_for(&physical, control, console), control);
        if !self.held.contains(&hold) {
            self.release(&physical, console);
            console.use_control(hold.1, control, true);
            self.held.push(hold);
        }
    }

    fn seat_for(&mut self, physical: &Physical, control: Control, console: &Console) -> Seat {
        if self.generation != console.running.generation {
            (self.seats, self.generation) = (Seats::default(), console.running.generation);
        }
        let controller =
            if let &Physical::Pad(pad, _) = physical { Controller::Pad(pad) } else { Controller::KeyboardAndMouse };
        let last_seat = console.cartridge().manifest.players.most;
        // In a game for two it stays free for a pad, in case the second player takes one up.
        if matches!((physical, control), (Physical::Key(_), Control::Seated(..))) && last_seat > Seat::SECOND {
            self.seats.keep_the_second(last_seat);
        }
        // Starting a game for others, or working a menu, takes no seat at it.
        let is_playing = matches!(control, Control::Button(button) if button.is_for_play()) && console.is_running();
        match is_playing || last_seat == Seat::FIRST {
            true => self.seats.take(controller, last_seat),
            false => self.seats.of(controller).unwrap_or(Seat::FIRST),
        }
    }

    pub(super) fn holds_a_button(&self, physical: &Physical) -> bool {
        let is_a_button = |control: &Control| matches!(control, Control::Button(_) | Control::Seated(..));
        self.held.iter().any(|(holding, _, control)| holding == physical && is_a_button(control))
    }

    pub(super) fn release(&mut self, physical: &Physical, console: &mut Console) {
        self.release_where(|holding| holding == physical, console);
    }

    pub(super) fn release_where(&mut self, lifted: impl Fn(&Physical) -> bool, console: &mut Console) {
        let let_go: Vec<_> = self.held.extract_if(.., |(physical, ..)| lifted(physical)).collect();
        for (_, seat, control) in let_go {
            if self.held.iter().all(|&(_, by, held)| (by, held) != (seat, control)) {
                console.use_control(seat, control, false);
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Controller {
    KeyboardAndMouse,
    SecondKeys,
    Pad(usize),
}

/// Each device takes the next seat when it is first played with. The one that was used longest ago comes first.
#[derive(Default)]
pub(super) struct Seats(Vec<(Controller, Seat)>);

impl Seats {
    /// With no seat free, it takes the one that was played longest ago.
    pub(super) fn take(&mut self, controller: Controller, last_seat: Seat) -> Seat {
        let seat = self.of(controller).or_else(|| self.free(last_seat)).unwrap_or_else(|| self.0[0].1);
        self.0.retain(|&(_, taken)| taken != seat);
        self.0.push((controller, seat));
        seat
    }

    /// For the second player's keys, which have no other. Whoever had it moves to a free one, or else shares it.
    fn keep_the_second(&mut self, last_seat: Seat) {
        let holder = self.0.iter().position(|&(_, seat)| seat == Seat::SECOND);
        match (holder, self.free(last_seat)) {
            (Some(at), _) if self.0[at].0 == Controller::SecondKeys => _ = self.0.remove(at),
            (Some(at), Some(free)) => self.0[at].1 = free,
            (Some(_), None) => return,
            (None, _) => {}
        }
        self.0.push((Controller::SecondKeys, Seat::SECOND));
    }

    fn free(&self, last_seat: Seat) -> Option<Seat> {
        Seat::all().find(|seat| *seat <= last_seat && self.0.iter().all(|(_, taken)| taken != seat))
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
    fn two_on_the_keyboard_and_one_on_a_pad_have_a_seat_each_whoever_begins() {
        let (early, late) = (&mut Seats::default(), &mut Seats::default());
        seats(3, late, &[KeyboardAndMouse, Pad(0)]);
        for table in [early, late] {
            (0..2).for_each(|_| table.keep_the_second(3.try_into().unwrap()));
            assert_eq!(seats(3, table, &[KeyboardAndMouse, Pad(0)]), [1, 3]);
        }
    }

    #[test]
    fn a_pad_that_comes_back_gets_the_seat_that_was_left() {
        let table = &mut Seats::default();
        assert_eq!(seats(3, table, &[Pad(5), KeyboardAndMouse, Pad(2), Pad(5)]), [1, 2, 3, 1]);
        table.leave(Pad(5));
        assert_eq!(seats(3, table, &[Pad(2), Pad(6), KeyboardAndMouse]), [3, 1, 2]);
    }
}
