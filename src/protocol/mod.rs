//! What a client and a server say to each other: JSON over one WebSocket.
//!
//! The first request is a `hello`. Every request gets one answer, in order.
//! Steps and seatings come besides, at any time.

mod link;
mod refusal;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub(crate) use self::link::{Address, Link, Secret, Server};
pub(crate) use self::refusal::{Reason, Refused};
pub(crate) use crate::cores::tabletop::news::Choice;
use crate::cores::tabletop::news::{Seating, Step};
use crate::language::Language;

/// It goes up with any change that an older client or server could not follow.
pub(crate) const VERSION: u32 = 1;

/// A link, with the key that this device made for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub(crate) link: Secret,
    pub(crate) device: Secret,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Request {
    /// Its shape is the same in every version. `language` is a tag, for the words of refusals.
    Hello {
        protocol: u32,
        language: Option<String>,
    },
    Open {
        key: Option<Secret>,
        cartridge: String,
        options: Vec<(String, String)>,
    },
    /// Is refused as `open` would be for lack of the key.
    MayOpen {
        key: Option<Secret>,
    },
    /// For what can be chosen of a game, given those options.
    Form {
        key: Option<Secret>,
        cartridge: String,
        options: Vec<(String, String)>,
        language: Language,
    },
    /// For a link's QR code. It is asked for here, since an address would end up in logs.
    Code(String),
    /// Tells of tables without taking a seat or showing a card.
    Peek(Vec<Ticket>),
    /// Takes the seat, or comes back to it. A connection has at most one, and the requests below need it.
    /// With `after`, the steps up to that one are left out, and a bot that stands in stays.
    Sit {
        ticket: Ticket,
        name: Option<String>,
        after: Option<u32>,
    },
    /// `after` is the last step that the seat had seen, so that a move that is sent twice counts once.
    Move {
        after: u32,
        text: String,
    },
    /// For the names of those that this seat can make now.
    Moves,
    /// Is answered once all that has happened so far has been sent.
    Sync,
    Resign,
    /// Whether a bot is to play this seat for now.
    StandIn(bool),
    Rematch,
    /// For a link that seats one more device here.
    AddDevice,
    /// Of the last game that ended.
    Replay,
    /// Before `sit`, by the hand page: it is to be sent sheets in place of steps and seatings.
    Handset,
    /// For a handset's sheet once those cells are picked, with a finger on that one.
    Choose(Choice),
    /// For a picture of the glass as a handset's seat sees it. It comes after the answer, when it has been drawn.
    Glass,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reply {
    Done,
    Refused(Refused),
    /// With no link for a bot's seat.
    Opened {
        seats: Vec<Option<Secret>>,
        watch: Secret,
    },
    /// In the order of the tickets, with nothing for one that leads nowhere.
    Tables(Vec<Option<Summary>>),
    Moves(Vec<String>),
    /// Its shape is between the front page and the program that served it.
    Form(Box<RawValue>),
    /// Its rows, with `#` for a dark square.
    Code(Vec<String>),
    Device(Secret),
    Replay(String),
    /// The first of what `sit` brings. The seating and some steps follow, and then the answer.
    Welcome(Welcome),
    Seating(Seating),
    Step(Step),
    /// All that the hand page shows. Its shape is between the page and the program that served it.
    Sheet(Box<RawValue>),
    /// A PNG as a `data:` address, or nothing if it could not be drawn.
    Glass(Option<String>),
    /// The server is closing the connection, and trying again would not help.
    Goodbye(Refused),
}

impl Reply {
    pub(crate) fn is_an_answer(&self) -> bool {
        !matches!(self, Self::Welcome(_) | Self::Seating(_) | Self::Step(_) | Self::Sheet(_) | Self::Glass(_))
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Welcome {
    pub(crate) cartridge: String,
    /// See [`fingerprint`](crate::cores::tabletop::news::fingerprint).
    pub(crate) fingerprint: u32,
    /// The same for every seat and device at one table. It opens nothing.
    pub(crate) table: u32,
    /// `None` is a watcher.
    pub(crate) seat: Option<usize>,
    /// Whether the game is on a television in the same room, and not on a server.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_a_room: bool,
}

/// What anyone with a link may know of its table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) cartridge: String,
    /// As in a [`Welcome`], so that no seat is taken by a device that cannot show its game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fingerprint: Option<u32>,
    pub(crate) seat: Option<usize>,
    pub(crate) holder: Holder,
    pub(crate) seating: Seating,
    /// `None` once the game is over.
    pub(crate) to_move: Option<usize>,
    /// Seconds for a turn; zero is no limit.
    pub(crate) limit: u32,
}

/// Which device has taken a link. A watcher's is never taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Holder {
    Nobody,
    You,
    Another,
}
