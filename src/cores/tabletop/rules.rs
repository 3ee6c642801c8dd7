//! What the kit needs of a game's rules. They are pure: all chance is in the position.

use std::fmt::Debug;
use std::ops::Deref;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Dice;
use crate::diagnostics::{Fault, case, spelling};
use crate::language::{Language, Message};
use crate::machine::{BadMove, Standing};

pub(crate) const MOST_SEATS: usize = 6;

/// A position. Seats count from 0.
pub(crate) trait Rules: Clone + Send + Sync + 'static {
    type Move: Clone + Debug + Eq + Send;
    type Event: Clone + Debug + Send + Sync + Serialize + DeserializeOwned;

    /// Whether one seat knows what another must not.
    fn has_secret_hands(&self) -> bool {
        false
    }

    /// Whether the seat that must move cannot choose without seeing its secrets. Otherwise its moves are plain to all.
    fn needs_the_hand(&self) -> bool {
        self.has_secret_hands()
    }

    /// Whether turns are so short that no screen comes between them, and the cursor stays where it was.
    fn has_quick_turns(&self) -> bool {
        false
    }

    /// Fails if the game cannot go on. Only rules that a cartridge brings can.
    fn check_for_a_fault(&self) -> Result<(), Fault> {
        Ok(())
    }

    fn seats(&self) -> usize;

    fn to_move(&self) -> usize;

    /// How many turns have begun.
    fn turns(&self) -> u32;

    fn outcome(&self) -> Option<Outcome>;

    /// Whether it ended only because the last round did.
    fn has_run_out_of_rounds(&self) -> bool {
        false
    }

    /// Notes the seats that a rival is watching. Such a seat is asked a question whenever it might hold an answer, so
    /// that being asked gives no card away. Says whether that changed the position.
    fn set_watched(&mut self, _is_watched: impl Fn(usize) -> bool) -> bool {
        false
    }

    /// From now on that seat's badge has a person's name. It is only ever asked of a position that is to be shown.
    fn name_the_seat(&mut self, _seat: usize, _name: &str) {}

    /// From now on nothing shows or tells that seat's cards, though the rules have them face up. As for a name, it is
    /// only ever asked of a position that is to be shown.
    fn cover_the_hand(&mut self, _seat: usize) {}

    /// Whether the table is still being set up, which a person does for every seat.
    fn is_being_arranged(&self) -> bool {
        false
    }

    fn clock(&self) -> Clock {
        if self.is_being_arranged() { Clock::Stopped } else { Clock::Turn }
    }

    /// Adds the legal moves to `moves`. There is at least one until the game is over.
    fn legal_moves(&self, moves: &mut Vec<Self::Move>);

    /// The move's notation: short, in lower case, and with no `#`.
    fn name_of(&self, chosen: &Self::Move) -> String;

    /// Reads illegal moves too, so that they can be refused with a reason. `text` is lower case, with single spaces.
    fn parse_move(&self, text: &str) -> Result<Option<Self::Move>, String>;

    /// For rules that read any text as a move: says which of its words they have no use for. It may be slow, and may
    /// tell of secrets, so only a play script asks.
    fn unknown_word(&self, _text: &str) -> Option<String> {
        None
    }

    /// What is played for a person whose time has run out.
    fn idle_move(&self) -> Self::Move;

    /// Starts the first turn.
    fn begin(&mut self, tell: &mut impl FnMut(&Self, Self::Event));

    /// Calls `tell` with each event and the position just after it.
    /// A refused move changes nothing, and gives the reason.
    fn apply(&mut self, chosen: &Self::Move, tell: &mut impl FnMut(&Self, Self::Event)) -> Result<(), Message>;

    /// What an event that has just led to this position means for the timer and for undo.
    fn moment(&self, event: &Self::Event) -> Moment;

    /// The position with no trace of what the seat, or else an onlooker, cannot know.
    fn seen_by(&self, seat: Option<usize>) -> Self;

    /// The same, for an event that has just led to this position.
    fn event_seen_by(&self, event: &Self::Event, _seat: Option<usize>) -> Self::Event {
        event.clone()
    }

    /// Deals again, at random, all that [`Self::seen_by`] hides from that seat.
    fn reshuffle(&mut self, seat: Option<usize>, dice: &mut Dice);

    /// The whole position, secrets included, in the game's own terms.
    fn save(&self) -> Value;

    fn play(&mut self, chosen: &Self::Move) -> Result<(), Message> {
        self.apply(chosen, &mut |_, _| {})
    }

    fn moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::with_capacity(32);
        self.legal_moves(&mut moves);
        moves
    }

    /// The legal move that `text` names, or why there is none.
    fn read_move(&self, text: &str) -> Result<Self::Move, BadMove> {
        let text = case::fold(&Vec::from_iter(text.split_whitespace()).join(" "));
        let unreadable =
            |cause: String| BadMove::Unplayable(format!("cannot play `{}`: {cause}", spelling::quotable(&text)));
        let Some(chosen) = self.parse_move(&text).map_err(unreadable)? else {
            let legal = Vec::from_iter(self.moves().iter().map(|legal| self.name_of(legal)));
            return Err(BadMove::Unplayable(spelling::unknown("move", &text, legal.iter().map(String::as_str))));
        };
        self.rule_against(&chosen).map_or(Ok(chosen), |rule| Err(BadMove::Refused { text, rule }))
    }

    /// A mistyped move must not pass for one that a rule forbids.
    fn blame_the_spelling(&self, bad: BadMove) -> BadMove {
        match &bad {
            BadMove::Refused { text, rule } if let Some(slip) = self.unknown_word(text) => {
                BadMove::Unplayable(format!("cannot play `{}`: {slip}; {rule}", spelling::quotable(text)))
            }
            _ => bad,
        }
    }

    fn refusal(&self, chosen: &Self::Move) -> Option<Message> {
        self.clone().play(chosen).err()
    }

    /// Why a move is refused, in the terms of a play script.
    fn rule_against(&self, chosen: &Self::Move) -> Option<String> {
        self.refusal(chosen).map(|reason| Language::English.text(&reason))
    }
}

/// Carries a move out, and tells `listener` each event with the position just after it.
pub(crate) struct Resolver<'a, P: Rules> {
    pub(crate) position: &'a mut P,
    pub(crate) listener: &'a mut dyn FnMut(&P, P::Event),
}

impl<P: Rules> Resolver<'_, P> {
    pub(crate) fn tell(&mut self, event: P::Event) {
        (self.listener)(self.position, event);
    }
}

/// A position as one seat, or an onlooker, may know it. Nothing else can be drawn or told.
pub(crate) struct Seen<P>(P);

impl<P: Rules> Seen<P> {
    pub(super) fn by(seat: Option<usize>, position: &P) -> Self {
        Self(position.seen_by(seat))
    }

    /// `names` has an entry for each seat.
    pub(super) fn named(mut self, names: &[Option<String>]) -> Self {
        for (seat, name) in names.iter().enumerate().take(self.0.seats()) {
            name.iter().for_each(|name| self.0.name_the_seat(seat, name));
        }
        self
    }

    pub(super) fn cover_the_hand(&mut self, seat: usize) {
        self.0.cover_the_hand(seat);
    }

    pub(super) fn end_early<G: super::Game<Position = P>>(&mut self, outcome: Outcome) {
        G::end_early(&mut self.0, outcome);
    }
}

impl<P> Deref for Seen<P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moment {
    Plain,
    NewTurn,
    /// What was hidden has been seen, so nothing before it can be undone.
    Reveal,
}

/// Whose time a decision is made in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Clock {
    Turn,
    /// It is out of turn, so it has a short time of its own, and the turn's stands still.
    Aside,
    Stopped,
}

/// Who has won. Several seats share a draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome(u8);

impl Outcome {
    pub(crate) fn won_by(seats: impl IntoIterator<Item = usize>) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }

    pub(crate) fn winners(self) -> impl Iterator<Item = usize> {
        (0..MOST_SEATS).filter(move |seat| self.0 >> seat & 1 == 1)
    }

    pub(crate) fn sole_winner(self) -> Option<usize> {
        self.winners().next().filter(|_| self.0.is_power_of_two())
    }

    pub(super) fn standing_of(self, seat: usize) -> Standing {
        match self.winners().any(|winner| winner == seat) {
            true if self.sole_winner().is_some() => Standing::Won,
            true => Standing::Drawn,
            false => Standing::Lost,
        }
    }

    /// A seat's part of the win.
    pub(super) fn share(self, seat: usize) -> f32 {
        f32::from(self.0 >> seat & 1) / self.0.count_ones().max(1) as f32
    }
}
