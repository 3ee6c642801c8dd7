//! Game time, which is counted in ticks, and the time of day, which is an input.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostics::Fault;
use crate::formats::text::string_conversions;

/// How often `Machine::tick` must be called for a game to run at its true speed.
pub const TICKS_PER_SECOND: u32 = 60;

/// A time on the 24-hour clock, to the minute. It parses from, and prints as, `HH:MM`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeOfDay {
    hour: u8,
    minute: u8,
}

impl TimeOfDay {
    /// `None` unless the hour is below 24 and the minute below 60.
    pub fn new(hour: u8, minute: u8) -> Option<Self> {
        (hour < 24 && minute < 60).then_some(Self { hour, minute })
    }

    pub(crate) fn minutes_since_midnight(self) -> u16 {
        u16::from(self.hour) * 60 + u16::from(self.minute)
    }
}

impl Default for TimeOfDay {
    fn default() -> Self {
        Self { hour: 12, minute: 0 }
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:02}:{:02}", self.hour, self.minute)
    }
}

impl FromStr for TimeOfDay {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        text.split_once(':')
            .filter(|(_, minute)| minute.len() == 2)
            .and_then(|(hour, minute)| Self::new(hour.parse().ok()?, minute.parse().ok()?))
            .ok_or_else(|| {
                Fault::new(format!("`{text}` is not a time; write HH:MM, from 00:00 to 23:59")).blaming(text)
            })
    }
}

string_conversions!(TimeOfDay);
