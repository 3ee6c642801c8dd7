//! Who plays as which seat. Each device takes the next one when it is first played with.

use crate::machine::Seat;

/// The keyboard and the mouse go together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Desk,
    Pad(usize),
}

/// Those who are seated, the one who played longest ago first.
#[derive(Default)]
pub(super) struct Seats(Vec<(Holder, Seat)>);

impl Seats {
    /// With no seat free, it takes the one that was played longest ago.
    pub(super) fn take(&mut self, holder: Holder, last_seat: Seat) -> Seat {
        let is_free = |seat: &Seat| *seat <= last_seat && self.0.iter().all(|(_, taken)| taken != seat);
        let seat = self.of(holder).or_else(|| Seat::all().find(is_free)).unwrap_or_else(|| self.0[0].1);
        self.0.retain(|&(_, taken)| taken != seat);
        self.0.push((holder, seat));
        seat
    }

    pub(super) fn of(&self, holder: Holder) -> Option<Seat> {
        self.0.iter().find(|&&(seated, _)| seated == holder).map(|&(_, seat)| seat)
    }

    pub(super) fn leave(&mut self, holder: Holder) {
        self.0.retain(|&(seated, _)| seated != holder);
    }
}

#[cfg(test)]
mod tests {
    use super::Holder::{Desk, Pad};
    use super::*;

    fn seats(of: u8, seats: &mut Seats, holders: &[Holder]) -> Vec<u8> {
        holders.iter().map(|&holder| seats.take(holder, of.try_into().unwrap()).number()).collect()
    }

    #[test]
    fn in_a_game_for_one_every_device_plays_the_first_seat() {
        assert_eq!(seats(1, &mut Seats::default(), &[Pad(0), Desk, Pad(1), Pad(0)]), [1; 4]);
    }

    #[test]
    fn a_pad_that_comes_back_gets_the_seat_that_was_left() {
        let table = &mut Seats::default();
        assert_eq!(seats(3, table, &[Pad(5), Desk, Pad(2), Pad(5)]), [1, 2, 3, 1]);
        table.leave(Pad(5));
        assert_eq!(seats(3, table, &[Pad(2), Pad(6), Desk]), [3, 1, 2]);
    }
}
