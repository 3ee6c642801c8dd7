//! The handheld's buttons, and sets of them.

use std::str::FromStr;
use std::{fmt, mem};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::diagnostics::{Fault, case, spelling};
use crate::formats::text::string_conversions;

const LONGEST_NAME: usize = 16;
/// Of a cartridge's own buttons, by one seat. One more is not felt, as on a keyboard.
const MOST_HELD: usize = 4;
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

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Own(own) => own.name(),
            _ => Self::NAMES[self.index()],
        }
    }

    /// Among the twelve, or else 12.
    fn index(self) -> usize {
        Self::ALL
            .iter()
            .position(|fixed| mem::discriminant(fixed) == mem::discriminant(&self))
            .unwrap_or(Self::ALL.len())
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<Button>")]
pub(crate) struct Buttons {
    /// A bit for each of the twelve.
    fixed: u16,
    /// Sorted. Input is compared on every tick, which is quick while this is `None`.
    own: Option<[Option<OwnButton>; MOST_HELD]>,
}

impl Buttons {
    pub(crate) fn contains(self, button: Button) -> bool {
        self.fixed >> button.index() & 1 == 1 || self.own().any(|own| Button::Own(own) == button)
    }

    pub(crate) fn set(&mut self, button: Button, held: bool) {
        let Button::Own(changed) = button else {
            self.fixed = self.fixed & !(1 << button.index()) | u16::from(held) << button.index();
            return;
        };
        let others = self.own().filter(|&own| own != changed);
        let mut own: ArrayVec<_, MOST_HELD> = others.chain(held.then_some(changed)).take(MOST_HELD).collect();
        own.sort();
        self.own = (!own.is_empty()).then(|| std::array::from_fn(|at| own.get(at).copied()));
    }

    pub(crate) fn with(mut self, other: Self) -> Self {
        other.own().for_each(|own| self.set(Button::Own(own), true));
        Self { fixed: self.fixed | other.fixed, ..self }
    }

    pub(crate) fn without(mut self, other: Self) -> Self {
        other.own().for_each(|own| self.set(Button::Own(own), false));
        Self { fixed: self.fixed & !other.fixed, ..self }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Button> {
        let fixed = (0..Button::ALL.len()).filter(move |index| self.fixed >> index & 1 == 1);
        fixed.map(|index| Button::ALL[index]).chain(self.own().map(Button::Own))
    }

    fn own(self) -> impl Iterator<Item = OwnButton> {
        self.own.into_iter().flatten().flatten()
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        let mut set = Self::default();
        buttons.into_iter().for_each(|button| set.set(button, true));
        set
    }
}

impl TryFrom<Vec<String>> for Buttons {
    type Error = Fault;

    fn try_from(names: Vec<String>) -> Result<Self, Fault> {
        names.iter().map(|name| Button::fixed_or_own(name)).collect()
    }
}

impl From<Buttons> for Vec<Button> {
    fn from(buttons: Buttons) -> Self {
        buttons.iter().collect()
    }
}
