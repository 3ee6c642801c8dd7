//! Why a server says no.

use serde::{Deserialize, Serialize};

/// A program goes by the reason, and a person by the text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Refused {
    pub(crate) reason: Reason,
    /// In the language of the `hello`.
    pub(crate) text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    /// The client's version is not the server's.
    Version,
    /// The request cannot be read, is too large, or is out of place.
    BadRequest,
    /// Nothing was done, and it can be sent again in a moment.
    TooFast,
    NeedsTheKey,
    WrongLink,
    SeatTaken,
    /// There is no room for another table, watcher, device or connection.
    Full,
    Idle,
    /// The rules, or the state of the table, forbid it.
    NotAllowed,
    /// The server could not store it, or could not load the game.
    Trouble,
    #[serde(other)]
    Unknown,
}
