//! What an animal is called: in moves, its owner's letter and a number, as in `a1`; and to players, a name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostics::case;
use crate::language::{Argument, Message, message};

const NAMES_TO_A_SEAT: u8 = 12;

/// It is written `b3`, and never given to a second animal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct AnimalId {
    seat: u8,
    pub(crate) number: u8,
}

impl AnimalId {
    pub(crate) fn new(seat: usize, number: u8) -> Self {
        Self { seat: seat as u8, number }
    }

    pub(crate) fn seat(self) -> usize {
        self.seat.into()
    }

    /// Once a seat has used all its names, they come round again with a number.
    pub(crate) fn name(self) -> Message {
        let elders = self.number.saturating_sub(1);
        let first = Self { number: elders % NAMES_TO_A_SEAT + 1, ..self };
        let name = message!("evolution-name", id = first.to_string());
        match elders / NAMES_TO_A_SEAT {
            0 => name,
            laps => message!("evolution-namesake", name, number = laps + 1),
        }
    }
}

impl fmt::Display for AnimalId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.seat), self.number)
    }
}

impl FromStr for AnimalId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = case::fold(text.trim());
        match (name.bytes().next(), name.get(1..).and_then(|digits| digits.parse().ok())) {
            (Some(letter @ b'a'..=b'z'), Some(number)) => Ok(Self { seat: letter - b'a', number }),
            _ => Err(format!("`{name}` is not the name of an animal, like `a1`")),
        }
    }
}

impl TryFrom<String> for AnimalId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<AnimalId> for Argument {
    fn from(id: AnimalId) -> Self {
        id.name().into()
    }
}

impl From<AnimalId> for String {
    fn from(id: AnimalId) -> Self {
        id.to_string()
    }
}
