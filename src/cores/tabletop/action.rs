//! All that can change a board game, as its replay records it. None of it depends on how the game is shown.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr, VariantNames};

use super::Entropy;
use super::phones::Signal;
use crate::diagnostics::{case, spelling};
use crate::machine::Options;

#[derive(Debug, Clone, PartialEq, Eq, EnumIter, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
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
    /// Before a move at a distant table. See [`Game::stir`](super::Game).
    Stir(Entropy),
    /// That seat, counted from 1, gives up.
    Resign(usize),
    /// The coach goes on to the lesson's next step.
    NextStep,
    /// The showing of a move is cut short. It changes nothing else, and may be left out.
    Skip,
    /// The next person has taken the handheld, at the screen that asks them to. A move implies it.
    Ready,
    /// A seat changes hands or names.
    Seat(Sitting),
    /// Input from the room. A replay has what came of it instead.
    Phone(Signal),
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Sitting {
    /// Counted from 1.
    pub(crate) seat: usize,
    /// As in the option `seats`.
    pub(crate) player: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Deal {
    pub(crate) seed: u64,
    /// At a distant table, this deals again all that the seed has dealt face down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) shuffle: Option<Entropy>,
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
        line.write_str(self.into())?;
        match self {
            Self::SetUp(deal) | Self::Deal(deal) => write!(line, " {}", serde_json::json!(deal)),
            Self::Move(text) => write!(line, " {text}"),
            Self::Undo(number) | Self::Resign(number) => write!(line, " {number}"),
            Self::Stir(entropy) => write!(line, " {}", serde_json::json!(entropy)),
            Self::Watch(seats) => write!(line, " {}", serde_json::json!(seats)),
            Self::Seat(sitting) => write!(line, " {}", serde_json::json!(sitting)),
            Self::Phone(signal) => write!(line, " {}", serde_json::json!(signal)),
            _ => Ok(()),
        }
    }
}

impl FromStr for Action {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let blank = Self::iter().find(|action| case::same(action.into(), verb));
        let action = match blank.ok_or_else(|| spelling::unknown("action", verb, Self::VARIANTS.iter().copied()))? {
            Self::SetUp(_) => serde_json::from_str(rest).map(Self::SetUp),
            Self::Deal(_) => serde_json::from_str(rest).map(Self::Deal),
            Self::Move(_) => Ok(Self::Move(rest.to_owned())),
            Self::Undo(_) => serde_json::from_str(rest).map(Self::Undo),
            Self::Watch(_) => serde_json::from_str(rest).map(Self::Watch),
            Self::Stir(_) => serde_json::from_str(rest).map(Self::Stir),
            Self::Resign(_) => serde_json::from_str(rest).map(Self::Resign),
            Self::Seat(_) => serde_json::from_str(rest).map(Self::Seat),
            Self::Phone(_) => serde_json::from_str(rest).map(Self::Phone),
            bare => Ok(bare),
        };
        action.map_err(|error| format!("after `{verb}`, {error}"))
    }
}
