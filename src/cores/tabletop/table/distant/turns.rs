//! Moves that come as input, from hints and scripts.

use super::DistantTable;
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Level, Move, Presentation, Rules};
use crate::machine::{Awaited, BadMove, BotSearch, GameResult, Standing, Turns, Wish};

impl<G: Presentation> DistantTable<G> {
    pub(super) fn read_move(&self, text: &str) -> Result<Move<G>, BadMove> {
        let cause = match self.view.mode() {
            Mode::Deciding | Mode::Hinting => return self.view.shown().read_move(text),
            _ if self.known.seat.is_none() => "this link is for watching",
            Mode::Showing => "the last move is still being shown",
            Mode::Over => "the game is over",
            _ => "it is not this seat's turn",
        };
        Err(BadMove::Unplayable(format!("cannot play `{text}`: {cause}")))
    }
}

impl<G: Presentation> Turns for DistantTable<G> {
    fn awaited(&self) -> Awaited {
        match self.view.mode() {
            Mode::Showing => Awaited::Alarm,
            Mode::Hinting => Awaited::Bot,
            _ => Awaited::Person,
        }
    }

    fn moves(&self) -> Vec<String> {
        self.view.moves()
    }

    fn check(&self, text: &str) -> Result<(), BadMove> {
        self.read_move(text).map(drop).map_err(|bad| self.view.shown().blame_the_spelling(bad))
    }

    /// A hint needs only what the seat sees, so the server is not asked.
    fn bot_search(&self) -> Option<BotSearch> {
        let search = || Level::Hard.search_in_slices((**self.view.shown()).clone(), 0, self.known.step.number);
        (self.awaited() == Awaited::Bot).then(search)
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn result(&self) -> Option<GameResult> {
        let (outcome, seat) =
            self.view.situation.outcome.zip(self.known.seat).filter(|_| self.view.mode() == Mode::Over)?;
        let has_resigned = self.known.seating.seats.get(seat)?.has_resigned;
        let standing = if has_resigned { Standing::Lost } else { outcome.standing_of(seat) };
        let id = format!("{:016x}{:08x}", self.known.table, self.known.step.dealt_at);
        Some(GameResult { id, people: vec![(self.known.seating.names().get(seat)?.clone(), standing)] })
    }

    fn wish(&self) -> Option<&Wish> {
        self.known.wish.as_ref()
    }
}
