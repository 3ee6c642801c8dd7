//! What a story writes in its journal, and so what its replay is made of. None of it depends on how the story is shown.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::floor::Point;
use crate::diagnostics::{case, spelling};
use crate::machine::{Button, Event, Input, Seat, World};

/// Those from `Page` on are only for show: the story is the same without them.
#[derive(Debug, Clone, PartialEq, Eq)]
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
    Page,
    Walk(Point),
    /// Opens or closes the menu that skips a minigame.
    Pause(bool),
    /// The buttons, pointer and clock as a minigame finds them from now on.
    Input(Box<Input>),
    Send(Signal),
}

/// An event of the player's that a minigame is sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Signal {
    Press(Seat, #[serde(deserialize_with = "fixed_or_own")] Button),
    Release(Seat, #[serde(deserialize_with = "fixed_or_own")] Button),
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
        match self {
            Self::Restart => write!(line, "restart"),
            Self::Language(code) => write!(line, "language {code}"),
            Self::Start => write!(line, "start"),
            Self::Move(text) => write!(line, "move {text}"),
            Self::Next => write!(line, "next"),
            Self::Skip => write!(line, "skip"),
            Self::Hint => write!(line, "hint"),
            Self::Page => write!(line, "page"),
            Self::Walk(point) => write!(line, "walk {}", json!(point)),
            Self::Pause(is_paused) => write!(line, "pause {is_paused}"),
            Self::Input(input) => write!(line, "input {}", json!(input)),
            Self::Send(signal) => write!(line, "send {}", json!(signal)),
        }
    }
}

impl FromStr for Act {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let act = match case::fold(verb).as_str() {
            "restart" => Ok(Self::Restart),
            "language" => Ok(Self::Language(rest.to_owned())),
            "start" => Ok(Self::Start),
            "move" => Ok(Self::Move(rest.to_owned())),
            "next" => Ok(Self::Next),
            "skip" => Ok(Self::Skip),
            "hint" => Ok(Self::Hint),
            "page" => Ok(Self::Page),
            "walk" => serde_json::from_str(rest).map(Self::Walk),
            "pause" => serde_json::from_str(rest).map(Self::Pause),
            "input" => serde_json::from_str(rest).map(Self::Input),
            "send" => serde_json::from_str(rest).map(Self::Send),
            _ => {
                let known = "restart language start move next skip hint page walk pause input send";
                return Err(spelling::unknown("action", verb, known.split(' ')));
            }
        };
        act.map_err(|error| format!("after `{verb}`, {error}"))
    }
}
