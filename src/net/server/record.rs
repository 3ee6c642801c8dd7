//! All that is kept of a table besides its steps: who sits where, whose turn it is, and what is due when.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::cores::Level;
use crate::cores::tabletop::hosted::{Entry, Referee};
use crate::cores::tabletop::news::{Seating, Sitter};
use crate::machine::{Options, TICKS_PER_SECOND};

/// Milliseconds since 1970.
pub(super) type Time = i64;

pub(super) const SECOND: Time = 1000;
pub(super) const HOUR: Time = 3600 * SECOND;
pub(super) const DAY: Time = 24 * HOUR;
/// While no clock runs, a seat that keeps the table waiting so long is taken to be abandoned.
const TIME_TO_ABANDON: Time = 7 * DAY;
const TIME_TO_KEEP: Time = 90 * DAY;
/// The most that a clock waits for moves to be shown.
const TIME_TO_WATCH: Time = 60 * SECOND;
pub(super) const MOST_STEPS: u32 = 20_000;

pub(super) fn now() -> Time {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Time)
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    pub(super) cartridge: String,
    pub(super) rules: u32,
    /// A random number that tells this table from those of other servers.
    pub(super) mark: u32,
    pub(super) options: Options,
    /// Seconds for a turn; zero is no limit.
    pub(super) limit: u32,
    pub(super) seats: Vec<Seat>,
    /// The numbers of some steps: the last of all, the last that was not a resignation, and the last two deals.
    pub(super) step: u32,
    pub(super) moved_at: u32,
    pub(super) dealt_at: u32,
    pub(super) dealt_before: Option<u32>,
    pub(super) to_move: Option<usize>,
    turns: u32,
    /// When the clock of the seat that must move started.
    pub(super) since: Time,
    /// When someone who is watching will have seen the last move.
    shown_by: Time,
    /// Whether moves are being made for that seat, because its time has run out.
    pub(super) is_late: bool,
    pub(super) changed: Time,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Seat {
    pub(super) sitter: Sitter,
    pub(super) last_move: Option<LastMove>,
    /// Whether its time has run out since then.
    pub(super) was_late: bool,
    /// Whether its person asked for the bot that stands in.
    #[serde(default)]
    pub(super) is_lent: bool,
}

/// A person's, as they sent it, and the number that it got.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LastMove {
    pub(super) after: u32,
    pub(super) text: String,
    pub(super) number: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Due {
    Bot(Level),
    TimeOut(usize),
    StandIn(usize),
    Deletion,
}

impl Record {
    pub(super) fn people(&self) -> impl Iterator<Item = &Sitter> {
        self.seats.iter().map(|seat| &seat.sitter).filter(|sitter| sitter.bot.is_none())
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.step - self.dealt_at >= MOST_STEPS
    }

    /// No clock runs until every person has taken their seat.
    fn has_a_clock(&self) -> bool {
        self.limit > 0 && self.people().all(|person| person.is_taken || person.has_a_stand_in)
    }

    /// What happens if nobody does anything, and when.
    pub(super) fn due(&self) -> (Time, Due) {
        // Bots do not play a game out for people who have all gone, unless one has asked them to.
        let is_attended = self.people().next().is_none()
            || self.seats.iter().any(|seat| seat.is_lent || seat.sitter.played_by().is_none());
        let deadline = self.since + Time::from(self.limit) * SECOND;
        match self.to_move.filter(|_| !self.is_too_long() && is_attended).map(|seat| (seat, &self.seats[seat])) {
            None => (self.changed + TIME_TO_KEEP, Due::Deletion),
            Some((_, Seat { sitter, .. })) if let Some(level) = sitter.played_by() => (0, Due::Bot(level)),
            Some((seat, _)) if !self.has_a_clock() => (self.since + TIME_TO_ABANDON, Due::StandIn(seat)),
            Some((seat, Seat { was_late: true, .. })) if !self.is_late => (deadline, Due::StandIn(seat)),
            Some((seat, _)) => (deadline, Due::TimeOut(seat)),
        }
    }

    pub(super) fn seconds_left(&self, now: Time) -> Option<u32> {
        let (at, Due::TimeOut(_) | Due::StandIn(_)) = self.due() else { return None };
        self.has_a_clock().then(|| ((at - now + SECOND - 1) / SECOND).max(0) as u32)
    }

    pub(super) fn seating(&self, now: Time, is_here: impl Fn(usize) -> bool) -> Seating {
        let seats =
            self.seats.iter().enumerate().map(|(seat, it)| Sitter { is_here: is_here(seat), ..it.sitter.clone() });
        Seating { seats: seats.collect(), seconds_left: self.seconds_left(now) }
    }

    /// Nobody could move while the server was away, so a clock that it finds running gets up to an hour.
    /// Says if it did.
    pub(super) fn allow_for_a_start_at(&mut self, started: Time) -> bool {
        let (at, Due::TimeOut(_) | Due::StandIn(_)) = self.due() else { return false };
        let lack = started + (at - self.since).min(HOUR) - at;
        let is_short = self.changed < started && lack > 0;
        self.since += if is_short { lack } else { 0 };
        is_short
    }

    /// Changes who plays a seat. A clock that starts by that starts now.
    pub(super) fn change_the_seat(&mut self, seat: usize, now: Time, change: impl FnOnce(&mut Seat)) {
        let (had_a_clock, was_at_rest) = (self.has_a_clock(), self.due().1 == Due::Deletion);
        change(&mut self.seats[seat]);
        if was_at_rest || !had_a_clock && self.has_a_clock() {
            self.since = now;
        }
    }

    /// Follows the referee, who has just been given that entry.
    pub(super) fn enter(&mut self, entry: &Entry, referee: &dyn Referee, now: Time) {
        self.step += 1;
        match *entry {
            Entry::Deal { .. } => {
                (self.dealt_before, self.dealt_at) = (Some(self.dealt_at).filter(|&step| step > 0), self.step);
                (self.moved_at, self.to_move) = (self.step, None);
                for Seat { sitter, was_late, .. } in &mut self.seats {
                    (sitter.has_resigned, sitter.wants_a_rematch, *was_late) = (false, false, false);
                }
            }
            Entry::Move { seat, is_late, .. } => {
                (self.moved_at, self.is_late) = (self.step, self.is_late || is_late);
                self.seats[seat].was_late |= is_late;
            }
            Entry::Resignation { seat } => self.change_the_seat(seat, now, |seat| seat.sitter.has_resigned = true),
        }
        let ticks = if self.limit > 0 { referee.ticks_to_show() } else { 0 };
        let showing = Time::from(ticks) * SECOND / Time::from(TICKS_PER_SECOND);
        self.shown_by =
            (self.shown_by.max(now) + showing).min(now + TIME_TO_WATCH.min(Time::from(self.limit) * SECOND));
        if (self.to_move, self.turns) != (referee.to_move(), referee.turns()) {
            (self.to_move, self.turns, self.since, self.is_late) =
                (referee.to_move(), referee.turns(), self.shown_by, false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_people(limit: u32) -> Record {
        let seat = Seat { sitter: Sitter { is_taken: true, ..Sitter::default() }, ..Seat::default() };
        Record { limit, seats: vec![seat; 2], to_move: Some(0), ..Record::default() }
    }

    #[test]
    fn no_clock_runs_until_everyone_has_sat_down_and_then_it_starts_afresh() {
        let mut record = two_people(60);
        record.seats[1].sitter.is_taken = false;
        assert_eq!((record.due(), record.seconds_left(0)), ((7 * DAY, Due::StandIn(0)), None));
        record.change_the_seat(1, DAY, |seat| seat.sitter.is_taken = true);
        assert_eq!((record.due(), record.seconds_left(DAY)), ((DAY + 60 * SECOND, Due::TimeOut(0)), Some(60)));
    }

    #[test]
    fn coming_back_or_calling_a_bot_for_a_moment_gains_no_time() {
        let mut record = two_people(60);
        for is_lent in [false, true, false] {
            record.change_the_seat(0, 50 * SECOND, |seat| {
                (seat.sitter.has_a_stand_in, seat.is_lent) = (is_lent, is_lent)
            });
        }
        assert_eq!(record.seconds_left(50 * SECOND), Some(10));
    }

    #[test]
    fn a_bot_stands_in_at_the_second_late_turn_but_not_once_everyone_has_gone() {
        let mut record = two_people(60);
        record.seats[0].was_late = true;
        assert_eq!(record.due().1, Due::StandIn(0));
        record.seats[0].sitter.has_a_stand_in = true;
        assert_eq!(record.due().1, Due::Bot(Level::Normal));
        record.seats[1].sitter.has_a_stand_in = true;
        assert_eq!(record.due(), (90 * DAY, Due::Deletion));
    }

    #[test]
    fn a_turn_that_ran_out_while_the_server_was_away_gets_up_to_an_hour() {
        for (limit, left) in [(60, 60), (86_400, 3600)] {
            let mut record = two_people(limit);
            assert!(record.allow_for_a_start_at(3 * DAY));
            assert_eq!(record.seconds_left(3 * DAY), Some(left));
        }
        assert!(!two_people(86_400).allow_for_a_start_at(HOUR));
    }
}
