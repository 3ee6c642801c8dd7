//! Game time, which is counted in ticks, and the date and the time of day, which are inputs.

use std::fmt;
use std::str::FromStr;

use jiff::civil;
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

/// A day of the calendar. It parses from, and prints as, `YYYY-MM-DD`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Date(civil::Date);

impl Date {
    /// The day that time is counted from, and the date until the machine is told another.
    const EPOCH: Self = Self(civil::date(2000, 1, 1));

    /// `None` unless there is such a day, in the years 1 to 9999.
    pub(crate) fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        civil::Date::new(year, month, day).ok().filter(|_| year > 0).map(Self)
    }

    pub(crate) fn is_the_epoch(&self) -> bool {
        *self == Self::EPOCH
    }

    /// Each with its name. Monday is weekday 1.
    pub(crate) fn parts(self) -> [(&'static str, i64); 4] {
        let Self(date) = self;
        let weekday = date.weekday().to_monday_one_offset();
        [
            ("year", date.year().into()),
            ("month", date.month().into()),
            ("day", date.day().into()),
            ("weekday", weekday.into()),
        ]
    }
}

impl Default for Date {
    fn default() -> Self {
        Self::EPOCH
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

impl FromStr for Date {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let parse = || match Vec::from_iter(text.split('-'))[..] {
            [year, month, day] if year.len() == 4 => {
                Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        };
        let cause = || format!("`{text}` is not a date of the calendar; write YYYY-MM-DD, like 2031-03-25");
        parse().ok_or_else(|| Fault::new(cause()).blaming(text))
    }
}

string_conversions!(Date);

/// What the clock on the player's wall says. It has no time zone, so it can jump either way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct LocalTime {
    pub(crate) date: Date,
    pub(crate) time: TimeOfDay,
}

impl LocalTime {
    /// `None` past the year 9999.
    pub(crate) fn later_by(self, minutes: u32) -> Option<Self> {
        let minutes = i64::from(minutes) + i64::from(self.time.minutes_since_midnight());
        let later = self.date.0.at(0, 0, 0, 0).checked_add(jiff::SignedDuration::from_mins(minutes)).ok()?;
        Some(Self { date: Date(later.date()), time: TimeOfDay::new(later.hour() as u8, later.minute() as u8)? })
    }

    pub(crate) fn minutes_since_the_epoch(self) -> i64 {
        self.date.0.duration_since(Date::EPOCH.0).as_mins() + i64::from(self.time.minutes_since_midnight())
    }
}
