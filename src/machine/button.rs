//! The handheld's buttons, and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostics::{Fault, case, spelling};

/// A button of the handheld. It parses from, and prints as, its name in play scripts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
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
}

impl Button {
    /// In the order that a tick handles them: a step comes before the action taken there.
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

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::A => "a",
            Self::B => "b",
            Self::GameA => "game-a",
            Self::GameB => "game-b",
            Self::Time => "time",
            Self::Alarm => "alarm",
            Self::Reset => "reset",
            Self::Menu => "menu",
        }
    }

    /// The D-pad, `a` and `b`: the buttons that a game is played with.
    pub(crate) fn is_for_play(self) -> bool {
        self <= Self::B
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
            .ok_or_else(|| Fault::new(spelling::unknown("button", name, Self::ALL.map(Self::name))).blaming(name))
    }
}

impl TryFrom<String> for Button {
    type Error = Fault;

    fn try_from(name: String) -> Result<Self, Fault> {
        name.parse()
    }
}

impl From<Button> for &'static str {
    fn from(button: Button) -> Self {
        button.name()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Button>", into = "Vec<Button>")]
pub(crate) struct Buttons(u16);

impl Buttons {
    pub(crate) fn contains(self, button: Button) -> bool {
        self.0 >> button as u16 & 1 == 1
    }

    pub(crate) fn set(&mut self, button: Button, held: bool) {
        self.0 = self.0 & !(1 << button as u16) | u16::from(held) << button as u16;
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.contains(button))
    }
}

impl From<Vec<Button>> for Buttons {
    fn from(buttons: Vec<Button>) -> Self {
        Self(buttons.into_iter().fold(0, |bits, button| bits | 1 << button as u16))
    }
}

impl From<Buttons> for Vec<Button> {
    fn from(buttons: Buttons) -> Self {
        buttons.iter().collect()
    }
}
