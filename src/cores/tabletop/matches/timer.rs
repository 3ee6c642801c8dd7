//! The time that a person has to decide.

use serde::{Deserialize, Serialize};

use crate::cores::tabletop::Clock;

const SECONDS_OUT_OF_TURN: u32 = 10;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Timer {
    /// Seconds for a turn; zero is no limit. It is an option, so a save need not hold it.
    #[serde(skip)]
    limit: u32,
    seconds_left: u32,
    /// How long the present out-of-turn decision has taken.
    seconds_aside: u32,
}

impl Timer {
    pub(super) fn limited_to(self, limit: u32) -> Self {
        Self { limit, ..self }
    }

    /// One that a server keeps, and that gives every decision the same time.
    pub(crate) fn ending_in(seconds: Option<u32>) -> Self {
        Self { limit: seconds.map_or(0, |_| u32::MAX), seconds_left: seconds.unwrap_or(0), seconds_aside: 0 }
    }

    /// `None` if there is no limit.
    pub(crate) fn seconds_left(self, clock: Clock) -> Option<u32> {
        match clock {
            _ if self.limit == 0 => None,
            Clock::Turn => Some(self.seconds_left),
            Clock::Aside => Some(SECONDS_OUT_OF_TURN.saturating_sub(self.seconds_aside)),
            Clock::Stopped => None,
        }
    }

    pub(crate) fn count(&mut self, seconds: u32, clock: Clock) {
        match clock {
            Clock::Aside => self.seconds_aside = self.seconds_aside.saturating_add(seconds),
            _ => self.seconds_left = self.seconds_left.saturating_sub(seconds),
        }
    }

    /// Says whether there had been time left.
    pub(super) fn run_out(&mut self, clock: Clock) -> bool {
        let left = self.seconds_left(clock).unwrap_or(0);
        self.count(left, clock);
        left > 0
    }

    pub(super) fn begin_a_turn(&mut self) {
        self.seconds_left = self.limit;
    }

    pub(super) fn end_a_decision(&mut self) {
        self.seconds_aside = 0;
    }
}
