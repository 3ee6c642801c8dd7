//! A colour as authors write it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// `0xRRGGBB`. It parses from any opaque CSS colour, and prints as `#RRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Colour(pub(crate) u32);

impl Colour {
    /// As a pixel, `0xFFRRGGBB`.
    pub(crate) fn opaque(self) -> u32 {
        0xFF00_0000 | self.0
    }

    pub(crate) fn halfway_to(self, other: Self) -> Self {
        let [one, other] = [self, other].map(|colour| colour.0.to_be_bytes());
        Self(u32::from_be_bytes(std::array::from_fn(|channel| one[channel].midpoint(other[channel]))))
    }

    pub(crate) fn is_dark(self) -> bool {
        self.lightness() < 130
    }

    pub(crate) fn is_pale(self) -> bool {
        self.lightness() > 210
    }

    fn lightness(self) -> u32 {
        let [_, red, green, blue] = self.0.to_be_bytes().map(u32::from);
        (3 * red + 6 * green + blue) / 10
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let colour = text.parse::<svgtypes::Color>().ok().filter(|colour| colour.alpha == u8::MAX);
        let colour = colour.ok_or_else(|| format!("`{text:.40}` is not a colour like #0A7A62"))?;
        Ok(Self(u32::from_be_bytes([0, colour.red, colour.green, colour.blue])))
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:06X}", self.0)
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}
