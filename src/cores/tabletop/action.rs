//! All that can change a board game, as its replay records it. None of it depends on how the game is shown.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostics::{case, spelling};
use crate::machine::Options;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Action {
    /// Opens the set-up menu, or changes it.
    SetUp(Deal),
    Deal(Deal),
    /// Of whoever must move.
    Move(String),
    /// Takes back so many moves.
    Undo(usize),
    /// The seats that a rival is watching from now on, counted from 1. See [`Rules::set_watched`](super::Rules).
    Watch(Vec<usize>),
    /// The time of the person who must move has run out. It comes before each move that is then made for them.
    TimeOut,
    /// The coach goes on to the lesson's next step.
    NextStep,
    /// The showing of a move is cut short. It changes nothing else, and may be left out.
    Skip,
    /// The next person has taken the handheld, at the screen that asks them to. A move implies it.
    Ready,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Deal {
    pub(crate) seed: u64,
    /// Those of the set-up menu that differ from the machine's.
    #[serde(skip_serializing_if = "Options::is_empty")]
    pub(crate) options: Options,
    /// In a lesson, those that it is dealt with and that differ from the machine's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lesson: Option<Options>,
    /// Whether the table that was last arranged by hand is kept, for the next game to start from.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) keeps_arrangement: bool,
}

impl fmt::Display for Action {
    fn fmt(&self, line: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetUp(deal) => write!(line, "set-up {}", serde_json::json!(deal)),
            Self::Deal(deal) => write!(line, "deal {}", serde_json::json!(deal)),
            Self::Move(text) => write!(line, "move {text}"),
            Self::Undo(count) => write!(line, "undo {count}"),
            Self::Watch(seats) => write!(line, "watch {}", serde_json::json!(seats)),
            Self::TimeOut => write!(line, "time-out"),
            Self::NextStep => write!(line, "next-step"),
            Self::Skip => write!(line, "skip"),
            Self::Ready => write!(line, "ready"),
        }
    }
}

impl FromStr for Action {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let action = match case::fold(verb).as_str() {
            "set-up" => serde_json::from_str(rest).map(Self::SetUp),
            "deal" => serde_json::from_str(rest).map(Self::Deal),
            "move" => Ok(Self::Move(rest.to_owned())),
            "undo" => serde_json::from_str(rest).map(Self::Undo),
            "watch" => serde_json::from_str(rest).map(Self::Watch),
            "time-out" => Ok(Self::TimeOut),
            "next-step" => Ok(Self::NextStep),
            "skip" => Ok(Self::Skip),
            "ready" => Ok(Self::Ready),
            _ => {
                let known = ["set-up", "deal", "move", "undo", "watch", "time-out", "next-step", "skip", "ready"];
                return Err(spelling::unknown("action", verb, known));
            }
        };
        action.map_err(|error| format!("after `{verb}`, {error}"))
    }
}
