//! Taking turns with the board, so that each command is obeyed once and its buffer never fills.
//!
//! One command is under way at a time, and it is sent again only in answer to a status, which the board sends only
//! while its buffer is empty. So nothing piles up on a board that is busy or hung, however long it stays so.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::plan::BoardState;
use super::wire::{Packet, Payload, Status};
use crate::cores::Mirror;

/// Before the round trip has been timed.
const FIRST_TIMEOUT: Duration = Duration::from_millis(400);
const LEAST_TIMEOUT: Duration = Duration::from_millis(15);
const MOST_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) struct Conversation {
    session: u16,
    /// `None` until the board has answered the greeting.
    known: Option<BoardState>,
    batch: VecDeque<Payload>,
    number: u8,
    /// When the front of the batch was last sent, and how many times it has been.
    sent: Option<(Instant, u32)>,
    round_trip: Option<Duration>,
    /// The last status that said where the figures are.
    last_status: Option<Status>,
}

impl Conversation {
    pub(super) fn new(session: u16) -> Self {
        let session = session.max(1);
        let batch = [Payload::Hello { session }].into();
        Self { session, known: None, batch, number: 0, sent: None, round_trip: None, last_status: None }
    }

    pub(super) fn start_again(&mut self) {
        *self = Self { last_status: self.last_status, ..Self::new(self.session.wrapping_add(1)) };
    }

    pub(super) fn is_greeted(&self) -> bool {
        self.known.is_some()
    }

    /// Takes in a status from the board. Says whether it acknowledges the command under way.
    pub(super) fn hear(&mut self, next_number: u8, status: &Status, now: Instant) -> bool {
        let is_ours = status.session == self.session;
        if is_ours && status.figures[1].is_some() {
            self.last_status = Some(*status);
        }
        // Either the board has been switched off and on, or it already has the number that we would greet it with.
        let is_confused = if self.is_greeted() { !is_ours } else { is_ours && self.sent.is_none() };
        if is_confused {
            self.start_again();
        } else if let Some((at, times)) = self.sent.filter(|_| is_ours && next_number == self.number.wrapping_add(1)) {
            // Motors take their time, which says nothing of the line.
            if matches!(self.batch.pop_front(), Some(Payload::Hello { .. } | Payload::Paint(..) | Payload::Show))
                && times == 1
            {
                let taken = now - at;
                self.round_trip = Some(self.round_trip.map_or(taken, |before| taken.max((3 * before + taken) / 4)));
            }
            self.known.get_or_insert_with(|| BoardState::new(status, self.last_status));
            (self.number, self.sent) = (next_number, None);
            return true;
        }
        false
    }

    /// Takes on the next piece of work, unless it has one. Says whether it now has none.
    pub(super) fn is_done_with(&mut self, wanted: &Mirror, with_lights: bool) -> bool {
        if let Some(known) = self.known.as_mut().filter(|_| self.batch.is_empty()) {
            self.batch = known.next_batch(wanted, with_lights).into();
        }
        self.batch.is_empty()
    }

    /// What to send now. Nothing is sent a second time unless a status has just been heard.
    pub(super) fn speak(&mut self, has_just_heard: bool, now: Instant) -> Option<Packet> {
        let timeout = self.round_trip.map_or(FIRST_TIMEOUT, |trip| 2 * trip + LEAST_TIMEOUT);
        let times = match self.sent {
            None if has_just_heard || self.is_greeted() => 1,
            Some((at, times)) if has_just_heard && now - at > MOST_TIMEOUT.min(timeout * times) => times + 1,
            _ => return None,
        };
        let payload = self.batch.front()?.clone();
        self.sent = Some((now, times));
        Some(Packet { number: self.number, payload })
    }
}
