//! The circuit of a handheld that runs on a Sharp SM5xx chip: which chip it is, and what is wired to its pins.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};
use toml::Spanned;

use super::manifest::entries::Entries;
use crate::diagnostics::spelling;

pub(crate) const MELODY_BYTES: usize = 256;

/// The manifest's `[chip]`. `docs/authors/chips.md` describes each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Circuit {
    pub(crate) model: Model,
    pub(crate) program: Spanned<String>,
    pub(crate) melody: Option<Spanned<String>>,
    sound: Option<Drive>,
    /// A second pin counts twice as much as the first.
    piezo: Option<Vec<OutputPin>>,
    rise: Option<NonZeroU8>,
    hold: Option<u8>,
    #[serde(default)]
    pub(crate) low_at_rest: Vec<InputPin>,
    pub(crate) lamp: Option<OutputPin>,
    pub(crate) clock: Option<ClockCells>,
    #[serde(default)]
    pub(crate) buttons: Entries<Contact>,
    #[serde(default)]
    pub(crate) second_player: Entries<Contact>,
    /// For each option, the values of it that close a contact.
    #[serde(default)]
    pub(crate) switches: Entries<Entries<Contact>>,
}

impl Circuit {
    /// Only the SM510 was made both ways.
    pub(crate) fn drive(&self) -> Drive {
        match self.model {
            Model::Sm5a => Drive::Direct,
            Model::Sm510 => self.sound.filter(|&drive| drive == Drive::Direct).unwrap_or(Drive::Gated),
            _ => Drive::Melody,
        }
    }

    pub(crate) fn piezo(&self) -> &[OutputPin] {
        self.piezo.as_deref().unwrap_or(&[OutputPin::R1])
    }

    pub(crate) fn decay(&self) -> Decay {
        Decay { rise: self.rise.map_or(8, NonZeroU8::get), hold: self.hold.unwrap_or(17) }
    }
}

/// Where a program keeps the time of day.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClockCells {
    /// Their addresses, from the tens of hours to the units of seconds. Hours run from 1 to 12.
    pub(crate) digits: [u8; 6],
    /// Added to the first digit after noon.
    pub(crate) pm: u8,
}

/// What a button or a switch joins, written as in `S2 K3`. Each is a set of pins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Contact {
    /// It is felt only while one of these output pins is high, or always if there are none.
    pub(crate) select: u16,
    pub(crate) inputs: u16,
}

impl TryFrom<String> for Contact {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut contact = Self::default();
        for name in text.split_whitespace() {
            match (name.to_ascii_uppercase().parse::<OutputPin>(), name.to_ascii_uppercase().parse::<InputPin>()) {
                (Ok(pin), _) => contact.select |= pin.bit(),
                (_, Ok(pin)) => contact.inputs |= pin.bit(),
                _ => return Err(spelling::unknown("pin", name, [OutputPin::VARIANTS, InputPin::VARIANTS].concat())),
            }
        }
        match contact {
            Self { inputs: 0, .. } => Err("a contact needs a pin that the chip reads, as in \"S2 K3\"".to_owned()),
            Self { select: 1.., inputs: 0x100.. } => Err("only the K and KE pins can be selected".to_owned()),
            _ => Ok(contact),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "UPPERCASE")]
pub(crate) enum Model {
    Sm5a,
    Sm510,
    Sm511,
    Sm512,
    Sm530,
}

impl Model {
    pub(crate) fn program_bytes(self) -> usize {
        match self {
            Self::Sm5a => 1856,
            Self::Sm510 | Self::Sm511 | Self::Sm512 => 4096,
            Self::Sm530 => 2048,
        }
    }

    pub(crate) fn has_a_melody(self) -> bool {
        matches!(self, Self::Sm511 | Self::Sm512 | Self::Sm530)
    }
}

/// A pin that the chip reads. Its number is its bit in a set of them.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantNames,
)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub(crate) enum InputPin {
    K1,
    K2,
    K3,
    K4,
    Ke1,
    Ke2,
    Ke3,
    Ke4,
    Ba,
    B,
    /// "All clear", which resets the chip.
    Acl,
}

/// A pin that the chip drives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantNames)]
pub(crate) enum OutputPin {
    S1,
    S2,
    S3,
    S4,
    S5,
    S6,
    S7,
    S8,
    R1,
    R2,
    R3,
    R4,
}

impl InputPin {
    pub(crate) fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl OutputPin {
    pub(crate) fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// What drives the R pins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Drive {
    /// The R register, so that the program makes the wave.
    Direct,
    /// The R register lets a tone of 4096 Hz through.
    Gated,
    Melody,
}

/// How slow the liquid crystal is, in 1024ths of a second.
#[derive(Debug, Clone, Copy, Deserialize)]
pub(crate) struct Decay {
    pub(crate) rise: u8,
    pub(crate) hold: u8,
}
