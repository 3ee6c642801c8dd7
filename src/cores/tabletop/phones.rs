//! What passes between a table and the phones in its room. Seats count from 0.

use serde::{Deserialize, Serialize};

use super::Entropy;
use super::news::{Cause, Choice, PackedView};
use super::settings::PlayerKind;
use crate::language::Message;

/// Input for a table. One that comes too late does nothing, since the table may have gone on while it waited.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Signal {
    Move {
        seat: usize,
        text: String,
    },
    /// To be previewed, unless it is a secret.
    Choice {
        seat: usize,
        choice: Choice,
    },
    /// Begins the game anew, with all that is face down dealt by those bits.
    Shuffle(Entropy),
    /// Another game, once this one is over.
    #[default]
    Again,
}

/// What the console may ask of a table. It is given no phone's secrets but in [`Shown`], to pass on.
pub(crate) trait PhoneTable {
    fn has_phones(&self) -> bool;

    fn places(&self) -> Vec<Place>;

    /// False in the set-up menu, and while the table is being arranged.
    fn is_dealt(&self) -> bool;

    /// The seat whose row of the set-up menu has the cursor, so that its player may only be passing by.
    fn seat_being_changed(&self) -> Option<usize>;

    /// Whether its cards follow from the machine's seed alone.
    fn wants_a_shuffle(&self) -> bool;

    fn awaited_phone(&self) -> Option<usize>;

    fn seconds_left(&self) -> Option<u32>;

    /// The move's usual name. It goes by what that seat can see, so a refusal gives nothing away.
    fn read_move(&self, seat: usize, text: &str) -> Result<String, Message>;

    /// Makes [`Self::take_what_was_shown`] give the position, even if nothing has happened.
    fn tell_again(&self);

    /// Oldest first. Each is given once.
    fn take_what_was_shown(&self) -> Vec<Shown>;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) player: PlayerKind,
    /// The player's, if they have one.
    pub(crate) name: Option<String>,
    /// The seat's own name.
    pub(crate) badge: String,
}

/// A deal or a move that the glass has finished showing, or a position that the game has jumped to.
#[cfg_attr(not(feature = "net"), allow(dead_code))]
pub(crate) struct Shown {
    /// Tells one game from another.
    pub(crate) game: u64,
    pub(crate) cause: Cause,
    pub(crate) to_move: Option<usize>,
    pub(crate) winners: Vec<usize>,
    pub(crate) seconds_left: Option<u32>,
    /// For each phone, what its own seat sees, as in a [`Step`](super::news::Step).
    pub(crate) views: Vec<(usize, PackedView)>,
}
