//! Everything that the outside world tells the machine in one tick.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Button, Buttons, TimeOfDay};
use crate::diagnostics::Fault;

const SEATS: u8 = 6;

/// A player's place, numbered from 1 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(1);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=SEATS).map(Self)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub(crate) fn unknown(text: impl fmt::Display) -> Fault {
        Fault::new(format!("`{text}` is not a seat; seats are numbered from 1 to {SEATS}"))
    }
}

impl TryFrom<u8> for Seat {
    type Error = Fault;

    fn try_from(number: u8) -> Result<Self, Fault> {
        (1..=SEATS).contains(&number).then_some(Self(number)).ok_or_else(|| Self::unknown(number))
    }
}

/// The buttons of each seat, the pointer, the time of day and perhaps a move. At first nothing is held, at 12:00.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    pub(crate) held: HeldButtons,
    pub(crate) pointer_on: Option<String>,
    pub(crate) pointer_down: bool,
    pub(crate) clock: TimeOfDay,
    /// The machine does not keep this.
    #[serde(skip)]
    pub(crate) chosen_move: Option<String>,
    /// Those of a replay, from a `World::journal`. It does not keep these either.
    #[serde(skip)]
    pub(crate) actions: Vec<String>,
}

impl Input {
    pub fn set_button(&mut self, seat: Seat, button: Button, held: bool) {
        self.held.0[seat.index()].set(button, held);
    }

    /// Puts the pointer on a named thing, or on nothing.
    pub fn set_pointer(&mut self, on: Option<&str>, down: bool) {
        self.pointer_on = on.map(str::to_owned);
        self.pointer_down = down;
    }

    pub fn set_clock(&mut self, time: TimeOfDay) {
        self.clock = time;
    }

    /// A move of a turn-based game. Every tick that is given it plays it, so take it away after one.
    pub fn set_move(&mut self, chosen: Option<&str>) {
        self.chosen_move = chosen.map(str::to_owned);
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Seat, Buttons>", into = "BTreeMap<Seat, Buttons>")]
pub(crate) struct HeldButtons([Buttons; SEATS as usize]);

impl HeldButtons {
    pub(crate) fn by(&self, seat: Seat) -> Buttons {
        self.0[seat.index()]
    }

    pub(crate) fn by_anyone(&self) -> Buttons {
        self.0.into_iter().fold(Buttons::default(), Buttons::with)
    }

    /// The buttons that are held here but not in `other`.
    pub(crate) fn beyond(self, other: Self) -> impl Iterator<Item = (Seat, Button)> {
        Seat::all()
            .filter(move |&seat| self.by(seat) != other.by(seat))
            .flat_map(move |seat| self.by(seat).without(other.by(seat)).iter().map(move |button| (seat, button)))
    }
}

impl From<BTreeMap<Seat, Buttons>> for HeldButtons {
    fn from(seats: BTreeMap<Seat, Buttons>) -> Self {
        let mut held = Self::default();
        for (seat, buttons) in seats {
            held.0[seat.index()] = buttons;
        }
        held
    }
}

impl From<HeldButtons> for BTreeMap<Seat, Buttons> {
    fn from(held: HeldButtons) -> Self {
        Seat::all().zip(held.0).filter(|&(_, buttons)| buttons != Buttons::default()).collect()
    }
}
