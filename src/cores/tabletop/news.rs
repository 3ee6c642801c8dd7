//! What a seat is told of a match that is held elsewhere. Seats count from 0.

use serde::{Deserialize, Serialize};

pub(crate) use super::matches::PackedView;
use super::{Cell, Level, MOST_SEATS};
use crate::cartridge::Cartridge;
use crate::language::{Message, message};

/// What a machine at a distant table is given, as the JSON of an action.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum News {
    Step(Step),
    Seating(Seating),
    /// Why its wish was refused, in its own language.
    Refusal(String),
    /// Whether the server can be reached.
    Connected(bool),
}

/// What such a machine is switched on with.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Arrival {
    /// Tells its games from those of other tables, so that each win counts once.
    pub(crate) table: u64,
    /// `None` is a watcher.
    pub(crate) seat: Option<usize>,
    pub(crate) seating: Seating,
    /// The first to be shown, and those after it.
    pub(crate) step: Step,
    pub(crate) coming: Vec<Step>,
}

/// A deal, a move or a resignation, with all that followed from it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Step {
    /// They are counted through all the games of a table.
    pub(crate) number: u32,
    /// That of its game's deal.
    pub(crate) dealt_at: u32,
    pub(crate) cause: Cause,
    /// `None` once the game is over.
    pub(crate) to_move: Option<usize>,
    pub(crate) winners: Vec<usize>,
    pub(crate) seconds_left: Option<u32>,
    /// Whether the seat has watched it before, so that it only goes in the log.
    pub(crate) is_old: bool,
    pub(crate) view: PackedView,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cause {
    Deal,
    Move {
        seat: usize,
    },
    /// The first move that is made for a seat whose time has run out.
    TimeOut {
        seat: usize,
    },
    Resignation {
        seat: usize,
    },
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seating {
    pub(crate) seats: Vec<Sitter>,
    pub(crate) seconds_left: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sitter {
    /// `None` for a person's seat.
    pub(crate) bot: Option<Level>,
    pub(crate) name: Option<String>,
    /// Whether a device has claimed it.
    pub(crate) is_taken: bool,
    pub(crate) is_here: bool,
    /// Whether a bot plays it until its owner is back.
    pub(crate) has_a_stand_in: bool,
    pub(crate) has_resigned: bool,
    pub(crate) wants_a_rematch: bool,
}

/// How far a player has got with a move.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub(crate) picked: Vec<Cell>,
    /// What has been touched, and waits to be confirmed.
    pub(crate) on: Option<Cell>,
}

impl Sitter {
    /// The bot that makes its moves now.
    pub(crate) fn played_by(&self) -> Option<Level> {
        self.bot.or((self.has_a_stand_in || self.has_resigned).then_some(Level::Normal))
    }

    /// A word or two for beside its name; `None` for a bot's seat.
    pub(crate) fn caption(&self, is_the_readers: bool) -> Option<Message> {
        Some(match self {
            Self { bot: Some(_), .. } => return None,
            Self { has_resigned: true, .. } => message!("distant-seat-resigned"),
            Self { has_a_stand_in: true, .. } => message!("distant-seat-stand-in"),
            _ if is_the_readers => message!("table-seat-you"),
            Self { is_taken: false, .. } => message!("distant-seat-invited"),
            Self { is_here: false, .. } => message!("distant-seat-away"),
            _ => message!("distant-seat-here"),
        })
    }
}

impl Seating {
    pub(crate) fn names(&self) -> Vec<Option<String>> {
        let seats = self.seats.iter().take(MOST_SEATS);
        seats.map(|sitter| super::names::seat_name(sitter.name.as_ref()?)).collect()
    }
}

/// Events name cards and heroes by their place in the cartridge's files, and each end runs a script, so both
/// must have the same files.
pub(crate) fn fingerprint(cartridge: &Cartridge) -> u32 {
    let (source, mut hash) = (&cartridge.source, crc32fast::Hasher::new());
    hash.update(&cartridge.catalogue.rules.to_le_bytes());
    for name in source.names_in("heroes", ".toml").chain(["game.toml", super::scripted::FILE]) {
        source.read_text(name).iter().flat_map(|text| text.lines()).for_each(|line| hash.update(line.as_bytes()));
    }
    hash.finalize()
}
