//! Key repeat: a button that is held presses itself again. It counts ticks, so a replay needs nothing more for it.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{Button, Seat};

/// What a cartridge asks for, in ticks.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeyRepeat {
    #[serde(deserialize_with = "Button::list_of_any")]
    pub(crate) buttons: Vec<Button>,
    #[serde(default = "ticks::<20>")]
    after: NonZeroU16,
    #[serde(default = "ticks::<6>")]
    every: NonZeroU16,
}

fn ticks<const COUNT: u16>() -> NonZeroU16 {
    NonZeroU16::new(COUNT).unwrap_or(NonZeroU16::MIN)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Countdown {
    seat: Seat,
    #[serde(deserialize_with = "Button::any")]
    button: Button,
    ticks_left: u16,
}

/// The held buttons that will repeat, in the order that they were pressed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Repeats(Vec<Countdown>);

impl Repeats {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn press(&mut self, seat: Seat, button: Button, asked_for: Option<&KeyRepeat>) {
        if let Some(repeat) = asked_for.filter(|repeat| repeat.buttons.contains(&button)) {
            self.0.push(Countdown { seat, button, ticks_left: repeat.after.get() });
        }
    }

    pub(super) fn release(&mut self, seat: Seat, button: Button) {
        self.0.retain(|held| (held.seat, held.button) != (seat, button));
    }

    /// A save may list a button twice, or one that is up, or one that the cartridge no longer repeats.
    pub(super) fn fitted_to(&self, held: impl Iterator<Item = (Seat, Button)>, asked_for: Option<&KeyRepeat>) -> Self {
        let repeats = |&(_, button): &(Seat, Button)| asked_for.is_some_and(|repeat| repeat.buttons.contains(&button));
        let mut unseen = Vec::from_iter(held.filter(repeats));
        let is_first = |it: &Countdown| unseen.extract_if(.., |held| *held == (it.seat, it.button)).count() > 0;
        Self(self.0.iter().copied().filter(is_first).collect())
    }

    pub(super) fn tick(&mut self) {
        self.0.iter_mut().for_each(|held| held.ticks_left = held.ticks_left.saturating_sub(1));
    }

    pub(super) fn next_due(&mut self, asked_for: Option<&KeyRepeat>) -> Option<(Seat, Button)> {
        let due = self.0.iter_mut().find(|held| held.ticks_left == 0)?;
        due.ticks_left = asked_for?.every.get();
        Some((due.seat, due.button))
    }

    pub(super) fn quiet_ticks(&self) -> u32 {
        self.0.iter().map(|held| held.ticks_left.saturating_sub(1).into()).min().unwrap_or(u32::MAX)
    }
}
