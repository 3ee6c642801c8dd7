//! A refusal that has yet to be put in the client's language.

use crate::diagnostics::{Fault, terminal};
use crate::language::{Language, Message, message};
use crate::protocol::{Reason, Refused};

#[derive(Debug, Clone)]
pub(super) struct Refusal(pub(super) Reason, pub(super) Message);

impl Refusal {
    pub(super) fn in_words(&self, language: Language) -> Refused {
        Refused { reason: self.0, text: language.text(&self.1) }
    }

    pub(super) fn bad_request(cause: impl ToString) -> Self {
        Self(Reason::BadRequest, message!("server-bad-request", cause = format!("{:.200}", cause.to_string())))
    }

    pub(super) fn not_allowed(why: Message) -> Self {
        Self(Reason::NotAllowed, why)
    }

    pub(super) fn wrong_link() -> Self {
        Self(Reason::WrongLink, message!("server-wrong-link"))
    }

    pub(super) fn seat_taken() -> Self {
        Self(Reason::SeatTaken, message!("server-seat-taken"))
    }
}

/// The server's own trouble is for its owner to read. It may name files or cards, so the client is not told the cause.
impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        terminal::tell(fault);
        Self(Reason::Trouble, message!("server-trouble"))
    }
}
