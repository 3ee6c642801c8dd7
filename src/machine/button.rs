//! The handheld's buttons, and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::diagnostics::{Fault, case, spelling};
use crate::formats::text::string_conversions;

const LONGEST_NAME: usize = 16;
/// Play scripts press the console's controls by these names.
const RESERVED: [&str; 7] = ["rewind", "fast-forward", "slow-motion", "screenshot", "gif", "mute", "full-screen"];

/// A button of the handheld. It parses from, and prints as, its name in play scripts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    /// Act or confirm.
    A,
    /// Back or inspect.
    B,
    GameA,
    GameB,
    Time,
    Alarm,
    Reset,
    /// The console's own button; no cartridge sees it.
    Menu,
    /// One that a cartridge declares. `Machine::button` finds it by its name.
    Own(OwnButton),
}

impl Button {
    /// Those of every handheld, in the order that a tick handles them: a step comes before the action taken there.
    pub(crate) const ALL: [Self; 12] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::A,
        Self::B,
        Self::GameA,
        Self::GameB,
        Self::Time,
        Self::Alarm,
        Self::Reset,
        Self::Menu,
    ];

    pub(crate) const NAMES: [&str; 12] =
        ["up", "down", "left", "right", "a", "b", "game-a", "game-b", "time", "alarm", "reset", "menu"];

    /// One of the twelve, or else one that a cartridge could declare.
    pub(crate) fn fixed_or_own(name: &str) -> Result<Self, Fault> {
        name.parse().or_else(|fault| OwnButton::try_from(case::fold(name)).map(Self::Own).map_err(|_| fault))
    }

    /// For serde, which otherwise reads only the twelve.
    pub(super) fn any<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::fixed_or_own(&String::deserialize(from)?).map_err(D::Error::custom)
    }

    pub(super) fn list_of_any<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Self>, D::Error> {
        let names = Vec::<String>::deserialize(from)?;
        names.iter().map(|name| Self::fixed_or_own(name).map_err(D::Error::custom)).collect()
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Own(own) => own.name(),
            _ => self.index().map_or("", |index| Self::NAMES[index]),
        }
    }

    /// Among the twelve.
    fn index(self) -> Option<usize> {
        Self::ALL.iter().position(|&fixed| fixed == self)
    }

    /// The D-pad, `a`, `b` and the cartridge's own: the buttons that a game is played with.
    pub(crate) fn is_for_play(self) -> bool {
        self <= Self::B || matches!(self, Self::Own(_))
    }

    pub(crate) fn leaves_the_game(self) -> bool {
        matches!(self, Self::GameA | Self::GameB | Self::Time | Self::Reset)
    }
}

impl fmt::Display for Button {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Button {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Self, Fault> {
        Self::ALL
            .into_iter()
            .find(|button| case::same(button.name(), name))
            .ok_or_else(|| Fault::new(spelling::unknown("button", name, Self::NAMES)).blaming(name))
    }
}

string_conversions!(Button);

/// The name of a button that a cartridge declares. It is held in place, so that a [`Button`] can be copied and
/// printed with no cartridge at hand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct OwnButton([u8; LONGEST_NAME]);

impl OwnButton {
    fn name(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl TryFrom<String> for OwnButton {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if Button::NAMES.contains(&&*name) || RESERVED.contains(&&*name) {
            return Err(format!("the console already has a button called `{name}`"));
        }
        let is_plain = name.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if !is_plain || !(1..=LONGEST_NAME).contains(&name.len()) {
            return Err(format!("a button's name is 1 to {LONGEST_NAME} small letters, digits and `-`"));
        }
        Ok(Self(std::array::from_fn(|at| name.as_bytes().get(at).copied().unwrap_or(0))))
    }
}

/// Some of the twelve, with a bit for each. A cartridge's own are left out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Buttons(u16);

impl Buttons {
    pub(crate) fn contains(self, button: Button) -> bool {
        button.index().is_some_and(|index| self.0 >> index & 1 == 1)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(buttons.into_iter().filter_map(Button::index).fold(0, |bits, index| bits | 1 << index))
    }
}
