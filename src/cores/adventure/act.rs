//! What a story writes in its journal, and so what its replay is made of. None of it depends on how the story is shown.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::json;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr, VariantNames};

use super::floor::Point;
use super::notebook::Page;
use crate::diagnostics::{case, spelling};
use crate::machine::{Button, Event, Input, Seat, World};

/// Those from `Page` on are only for show: the story is the same without them.
#[derive(Debug, Clone, PartialEq, Eq, EnumIter, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Act {
    Restart,
    Language(String),
    /// Leaves the title screen.
    Start,
    /// A decision, written as a move.
    Move(String),
    /// Passes the line that is being read, however many pages it has.
    Next,
    Skip,
    Hint,
    /// Begins the questions at the end. `Next` leads from one to another.
    Quiz,
    /// From 1.
    Answer(usize),
    Page,
    /// Opens it there, or closes it.
    Notebook(Option<Page>),
    Walk(Point),
    /// Opens or closes the menu that skips a minigame.
    Pause(bool),
    /// The buttons, pointer and clock as a minigame finds them from now on.
    Input(Box<Input>),
    Send(Signal),
}

/// An event of the player's that a minigame is sent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Signal {
    Press(Seat, #[serde(deserialize_with = "fixed_or_own")] Button),
    Release(Seat, #[serde(deserialize_with = "fixed_or_own")] Button),
    #[default]
    Point,
    PointerDown,
    PointerUp,
    Minute,
}

fn fixed_or_own<'de, D: serde::Deserializer<'de>>(name: D) -> Result<Button, D::Error> {
    Button::fixed_or_own(&String::deserialize(name)?).map_err(serde::de::Error::custom)
}

impl Act {
    pub(crate) fn note(self, world: &mut World) {
        world.journal.push(self.to_string());
    }

    /// Adds to the journal what a replay needs in order to send a minigame `event`. `known` is the input last added.
    pub(crate) fn note_input(world: &mut World, known: &mut Option<Input>, event: Event<'_>) {
        if known.as_ref() != Some(&world.input) {
            Self::Input(Box::new(known.insert(world.input.clone()).clone())).note(world);
        }
        let signal = match event {
            Event::Press(seat, button) => Signal::Press(seat, button),
            Event::Release(seat, button) => Signal::Release(seat, button),
            Event::Point => Signal::Point,
            Event::PointerDown => Signal::PointerDown,
            Event::PointerUp => Signal::PointerUp,
            Event::Minute => Signal::Minute,
            _ => return,
        };
        Self::Send(signal).note(world);
    }
}

impl From<Signal> for Event<'_> {
    fn from(signal: Signal) -> Self {
        match signal {
            Signal::Press(seat, button) => Self::Press(seat, button),
            Signal::Release(seat, button) => Self::Release(seat, button),
            Signal::Point => Self::Point,
            Signal::PointerDown => Self::PointerDown,
            Signal::PointerUp => Self::PointerUp,
            Signal::Minute => Self::Minute,
        }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, line: &mut fmt::Formatter<'_>) -> fmt::Result {
        line.write_str(self.into())?;
        match self {
            Self::Language(text) | Self::Move(text) => write!(line, " {text}"),
            Self::Walk(point) => write!(line, " {}", json!(point)),
            Self::Answer(number) => write!(line, " {number}"),
            Self::Notebook(page) => write!(line, " {}", json!(page)),
            Self::Pause(is_paused) => write!(line, " {is_paused}"),
            Self::Input(input) => write!(line, " {}", json!(input)),
            Self::Send(signal) => write!(line, " {}", json!(signal)),
            _ => Ok(()),
        }
    }
}

impl FromStr for Act {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let blank = Self::iter().find(|action| case::same(action.into(), verb));
        let action = match blank.ok_or_else(|| spelling::unknown("action", verb, Self::VARIANTS.iter().copied()))? {
            Self::Language(_) => Ok(Self::Language(rest.to_owned())),
            Self::Move(_) => Ok(Self::Move(rest.to_owned())),
            Self::Walk(_) => serde_json::from_str(rest).map(Self::Walk),
            Self::Answer(_) => serde_json::from_str(rest).map(Self::Answer),
            Self::Notebook(_) => serde_json::from_str(rest).map(Self::Notebook),
            Self::Pause(_) => serde_json::from_str(rest).map(Self::Pause),
            Self::Input(_) => serde_json::from_str(rest).map(Self::Input),
            Self::Send(_) => serde_json::from_str(rest).map(Self::Send),
            bare => Ok(bare),
        };
        action.map_err(|error| format!("after `{verb}`, {error}"))
    }
}
