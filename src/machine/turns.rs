//! What a turn-based core adds to the contract. Bots live outside the machine, which only says that
//! it waits for one; the move then comes as input, so replays and rewind never search.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Awaited {
    /// Nothing happens by itself, as is also so once the game is over.
    Person,
    Alarm,
    Bot,
}

/// A bot's search, which owns all that it may know. Each call does a few milliseconds of it, and the last gives the move.
pub(crate) type Thought = Box<dyn FnMut() -> Option<String> + Send>;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadMove {
    /// It was understood, and a rule forbids it.
    #[error("`{text}` is refused: {rule}")]
    Refused { text: String, rule: String },
    /// It names no move, or the game is not waiting for one.
    #[error("{0}")]
    Unplayable(String),
}

pub(crate) trait Turns {
    fn awaited(&self) -> Awaited;

    /// Those of the person who must act now.
    fn moves(&self) -> Vec<String>;

    /// Says why a move would be refused now.
    fn check(&self, text: &str) -> Result<(), BadMove>;

    /// `None` unless a bot is awaited.
    fn thought(&self) -> Option<Thought>;

    /// Whether several people are playing it, so that going back could undo another's move.
    fn is_shared(&self) -> bool {
        false
    }
}
