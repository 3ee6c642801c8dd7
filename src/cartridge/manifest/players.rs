//! The manifest's `players`.

use std::fmt;

use serde::Deserialize;

use crate::machine::{OptionValue, Seat};

/// How many people a cartridge is for, written as `2` or `"2-4"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "OptionValue")]
pub(crate) struct Players {
    pub(crate) fewest: Seat,
    pub(crate) most: Seat,
}

impl Default for Players {
    fn default() -> Self {
        Self { fewest: Seat::FIRST, most: Seat::FIRST }
    }
}

impl TryFrom<OptionValue> for Players {
    type Error = &'static str;

    fn try_from(written: OptionValue) -> Result<Self, Self::Error> {
        let text = written.to_string();
        let (fewest, most) = text.split_once(['-', '–']).unwrap_or((&text, &text));
        let seat = |number: &str| Seat::try_from(number.trim().parse::<u8>().ok()?).ok();
        let range = seat(fewest).zip(seat(most)).filter(|(fewest, most)| fewest <= most);
        let (fewest, most) = range.ok_or("`players` is a number from 1 to 6, or a range like \"2-4\"")?;
        Ok(Self { fewest, most })
    }
}

impl fmt::Display for Players {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.fewest.number(), self.most.number()) {
            (fewest, most) if fewest == most => write!(formatter, "{most}"),
            (fewest, most) => write!(formatter, "{fewest}-{most}"),
        }
    }
}
