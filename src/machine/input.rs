//! Everything that the outside world tells the machine in one tick.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Button, Buttons, Date, LocalTime, TimeOfDay};
use crate::diagnostics::Fault;

const SEATS: u8 = 6;
/// Of a cartridge's own buttons, by one seat. One more is not felt, as on a keyboard.
const MOST_OWN_HELD: usize = 4;

/// A player's place, numbered from 1 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(1);
    pub(crate) const SECOND: Self = Self(2);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=SEATS).map(Self)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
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

/// The buttons of each seat, the pointer, the date, the time of day and perhaps a move.
/// At first nothing is held, at 12:00 on 2000-01-01.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    pub(crate) held: HeldButtons,
    pub(crate) pointer_on: Option<String>,
    pub(crate) pointer_down: bool,
    pub(crate) clock: TimeOfDay,
    #[serde(default, skip_serializing_if = "Date::is_the_epoch")]
    pub(crate) date: Date,
    /// The machine does not keep this.
    #[serde(skip)]
    pub(crate) chosen_move: Option<String>,
    /// Those of a replay, from a `World::journal`. It does not keep these either.
    #[serde(skip)]
    pub(crate) actions: Vec<String>,
    /// Switches to move, each with its new setting. It keeps them as options, and not here.
    #[serde(skip)]
    pub(crate) switches: Vec<(String, String)>,
}

impl Input {
    /// With nothing held.
    pub(crate) fn at(LocalTime { date, time }: LocalTime) -> Self {
        Self { clock: time, date, ..Self::default() }
    }

    pub(crate) fn local_time(&self) -> LocalTime {
        LocalTime { date: self.date, time: self.clock }
    }

    pub fn set_button(&mut self, seat: Seat, button: Button, held: bool) {
        self.held.set(seat, button, held);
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

/// Sorted. It is compared on every tick and copied at every change, and seldom has more than one in it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Seat, Vec<String>>", into = "BTreeMap<Seat, Vec<Button>>")]
pub(crate) struct HeldButtons(Vec<(Seat, Button)>);

impl HeldButtons {
    pub(crate) fn holds(&self, seat: Seat, button: Button) -> bool {
        self.0.contains(&(seat, button))
    }

    /// With no seat, by anyone.
    pub(crate) fn is_down(&self, seat: Option<Seat>, button: Button) -> bool {
        self.iter().any(|(holder, held)| held == button && seat.is_none_or(|seat| seat == holder))
    }

    pub(crate) fn by_anyone(&self) -> Buttons {
        self.iter().map(|(_, button)| button).collect()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Seat, Button)> {
        self.0.iter().copied()
    }

    /// The buttons that are held here but not in `other`.
    pub(crate) fn beyond(&self, other: &Self) -> impl Iterator<Item = (Seat, Button)> {
        self.iter().filter(|&(seat, button)| !other.holds(seat, button))
    }

    fn set(&mut self, seat: Seat, button: Button, held: bool) {
        let is_own = |button| matches!(button, Button::Own(_));
        let own_held = || self.iter().filter(|&(holder, other)| holder == seat && is_own(other)).count();
        match self.0.binary_search(&(seat, button)) {
            Ok(at) if !held => _ = self.0.remove(at),
            Err(at) if held && (!is_own(button) || own_held() < MOST_OWN_HELD) => self.0.insert(at, (seat, button)),
            _ => {}
        }
    }
}

impl TryFrom<BTreeMap<Seat, Vec<String>>> for HeldButtons {
    type Error = Fault;

    fn try_from(seats: BTreeMap<Seat, Vec<String>>) -> Result<Self, Fault> {
        let mut held = Self::default();
        for (seat, names) in seats {
            names.iter().try_for_each(|name| Button::fixed_or_own(name).map(|button| held.set(seat, button, true)))?;
        }
        Ok(held)
    }
}

impl From<HeldButtons> for BTreeMap<Seat, Vec<Button>> {
    fn from(held: HeldButtons) -> Self {
        let mut seats = Self::new();
        held.iter().for_each(|(seat, button)| seats.entry(seat).or_default().push(button));
        seats
    }
}
