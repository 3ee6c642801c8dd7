//! What a turn-based core adds to the contract. Bots live outside the machine, which only says that
//! it waits for one; the move then comes as input, so replays and rewind never search.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Awaited {
    /// Nothing happens by itself, as is also so once the game is over.
    Person,
    Alarm,
    Bot,
}

/// A bot's search, which owns all that it may know. It gives the move.
pub(crate) type Thought = Box<dyn FnOnce() -> String + Send>;

/// In the answer about a move that was understood, it comes before the rule that forbids it.
pub(crate) const IS_REFUSED: &str = "` is refused: ";

pub(crate) trait Turns {
    fn awaited(&self) -> Awaited;

    /// Those of the person who must act now.
    fn moves(&self) -> Vec<String>;

    /// Says why a move would be refused now.
    fn check(&self, text: &str) -> Result<(), String>;

    /// `None` unless a bot is awaited.
    fn thought(&self) -> Option<Thought>;

    /// Whether several people are playing it, so that going back could undo another's move.
    fn is_shared(&self) -> bool {
        false
    }
}
