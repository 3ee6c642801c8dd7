//! All that a match tells one seat. A view is made of this and nothing else, so it has no secret to show.

use super::Timer;
use crate::cores::tabletop::settings::Settings;
use crate::cores::tabletop::{Moment, Rules, Seen};

/// The part that changes with each move.
pub(crate) struct Update<P: Rules> {
    /// `None` is an onlooker.
    pub(crate) viewer: Option<usize>,
    pub(crate) position: Seen<P>,
    /// The last move's events.
    pub(crate) frames: Vec<Frame<P>>,
    /// How many turns had begun before it.
    pub(crate) turns_before: u32,
}

/// An event, with the position just after it.
pub(crate) struct Frame<P: Rules> {
    pub(crate) position: Seen<P>,
    pub(crate) event: P::Event,
    pub(crate) moment: Moment,
}

/// The part that also changes between moves.
pub(crate) struct Situation<M> {
    pub(crate) awaits: Awaits,
    pub(crate) settings: Settings,
    pub(crate) timer: Timer,
    pub(crate) coach_says: Option<String>,
    pub(crate) taught_move: Option<M>,
    pub(crate) undoable: Option<Undoable>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Awaits {
    Person,
    Bot,
    /// A press, once the coach's words have been read.
    Coach,
    /// The game is over.
    Nobody,
}

#[derive(Clone, Copy)]
pub(crate) struct Undoable {
    pub(crate) seat: usize,
    /// How many moves to take back: the seat's last, and the bots' since.
    pub(crate) count: usize,
}
