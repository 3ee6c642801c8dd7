//! All that a match tells one seat. A view is made of this and nothing else, so it has no secret to show.

use super::Timer;
use crate::cores::tabletop::settings::Settings;
use crate::cores::tabletop::{Moment, Outcome, Rules, Seen};
use crate::language::Message;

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

impl<P: Rules> Update<P> {
    /// `events` are those of the last move, each with the position just after it.
    pub(crate) fn of(
        viewer: Option<usize>,
        position: &P,
        events: &[(P, P::Event)],
        turns_before: u32,
        names: &[Option<String>],
    ) -> Self {
        let seen = |position: &P| Seen::by(viewer, position).named(names);
        let frames = events.iter().map(|(position, event)| Frame {
            position: seen(position),
            event: position.event_seen_by(event, viewer),
            moment: position.moment(event),
        });
        Self { viewer, position: seen(position), frames: frames.collect(), turns_before }
    }

    pub(crate) fn cover_the_hand(&mut self, seat: usize) {
        self.position.cover_the_hand(seat);
        self.frames.iter_mut().for_each(|frame| frame.position.cover_the_hand(seat));
    }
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
    /// It is not the position's if people have resigned.
    pub(crate) outcome: Option<Outcome>,
    /// A bot plays on for them.
    pub(crate) resigned: Vec<usize>,
    pub(crate) settings: Settings,
    pub(crate) timer: Timer,
    pub(crate) coach_says: Option<String>,
    pub(crate) taught_move: Option<M>,
    pub(crate) undoable: Option<Undoable>,
    /// `None` unless a server holds the match.
    pub(crate) distant: Option<Distant>,
}

pub(crate) struct Distant {
    /// For each seat, a word on who plays it, if there is more to say than usual.
    pub(crate) captions: Vec<Option<Message>>,
    /// What is being waited for, in place of the help line.
    pub(crate) waiting: Option<Message>,
    /// Whether more moves are waiting to be shown.
    pub(crate) is_behind: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Awaits {
    Person,
    Phone,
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
