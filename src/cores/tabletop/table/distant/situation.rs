//! What the view is told of who sits where, and of what is being waited for.

use super::Known;
use crate::cores::tabletop::matches::{Awaits, Distant, Situation, Timer};
use crate::cores::tabletop::news::Sitter;
use crate::cores::tabletop::settings::{PlayerKind, Settings};
use crate::cores::tabletop::{MOST_SEATS, Outcome};
use crate::language::{Message, message};
use crate::machine::Wish;

impl Known {
    /// `own` are the settings of this screen.
    pub(super) fn situation<M>(&self, own: &Settings) -> Situation<M> {
        let (seats, is_behind) = (self.seating.seats.iter().take(MOST_SEATS), !self.coming.is_empty());
        let kinds = seats.clone().map(|sitter| sitter.played_by().map_or(PlayerKind::Person, PlayerKind::Bot));
        let settings =
            Settings { seats: kinds.collect(), names: self.seating.names(), has_a_pad_each: false, ..own.clone() };
        let is_sending = matches!(self.wish, Some(Wish::Move { .. }));
        let awaits = match self.step.to_move {
            _ if is_behind || is_sending => Awaits::Bot,
            Some(seat) if settings.is_a_person(seat) => Awaits::Person,
            Some(_) => Awaits::Bot,
            None => Awaits::Nobody,
        };
        let winners = self.step.winners.iter().copied().filter(|&seat| seat < MOST_SEATS);
        let resigned = seats.clone().enumerate().filter(|(_, it)| it.has_resigned).map(|(seat, _)| seat).collect();
        let captions = seats.enumerate().map(|(seat, sitter)| sitter.caption(self.seat == Some(seat))).collect();
        Situation {
            awaits,
            outcome: self.step.to_move.is_none().then(|| Outcome::won_by(winners)),
            resigned,
            settings,
            timer: Timer::ending_in(self.seating.seconds_left.filter(|_| !is_behind)),
            coach_says: None,
            taught_move: None,
            undoable: None,
            distant: Some(Distant { captions, waiting: self.waiting(), is_behind }),
        }
    }

    fn waiting(&self) -> Option<Message> {
        Some(match self.seating.seats.get(self.step.to_move?)? {
            _ if !self.is_connected => message!("distant-reconnecting"),
            _ if matches!(self.wish, Some(Wish::Move { .. })) => message!("distant-sending"),
            sitter if sitter.played_by().is_some() => return None,
            Sitter { is_taken: false, .. } => message!("distant-waiting-for-a-guest"),
            Sitter { is_here: false, .. } => message!("distant-waiting-for-an-absentee"),
            _ => return None,
        })
    }
}
