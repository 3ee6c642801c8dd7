//! The position at the last reveal, the moves since, and how far the last of them has been shown.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cores::tabletop::{Game, Moment, Rules};

/// That can be taken back. 0.1.0 had no limit, but today's match has this one.
const MOST_MOVES: usize = 10_000;

pub(super) struct Sitting<P: Rules> {
    base: P,
    moves_before: u32,
    /// Each with the seat that made it.
    pub(super) moves: Vec<(usize, P::Move)>,
    pub(super) now: P,
    /// Of the last move, until all have been shown.
    events: Vec<(P, P::Event)>,
    pub(super) showing: usize,
    /// Whether the moves will be past undoing once they have been shown.
    pub(super) is_final: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSitting {
    position: Value,
    moves_before: u32,
    moves: Vec<String>,
    showing: Option<usize>,
    #[serde(rename = "final")]
    is_final: bool,
}

impl<P: Rules> Sitting<P> {
    /// Begins the position, if it has not begun.
    pub(super) fn at(base: P, moves_before: u32) -> Self {
        let (mut now, mut events) = (base.clone(), Vec::new());
        if now.turns() == 0 {
            now.begin(&mut |position, event| events.push((position.clone(), event)));
        }
        let (base, is_final) = if events.is_empty() { (now.clone(), false) } else { (base, true) };
        Self { base, moves_before, moves: Vec::new(), now, events, showing: 0, is_final }
    }

    pub(super) fn shown(&self) -> &P {
        self.events.get(self.showing).map_or(&self.now, |(position, _)| position)
    }

    pub(super) fn event(&self) -> Option<&P::Event> {
        self.events.get(self.showing).map(|(_, event)| event)
    }

    pub(super) fn moment(&self) -> Option<Moment> {
        self.event().map(|event| self.shown().moment(event))
    }

    pub(super) fn moves_made(&self) -> u32 {
        self.moves_before.saturating_add(self.moves.len() as u32)
    }

    /// Says whether it was legal.
    pub(super) fn play(&mut self, chosen: &P::Move) -> bool {
        let (seat, before, mut events) = (self.now.to_move(), self.now.clone(), Vec::new());
        if self.now.apply(chosen, &mut |position, event| events.push((position.clone(), event))).is_err() {
            return false;
        }
        let is_a_reply = before.has_secret_hands() && self.moves.last().is_some_and(|&(other, _)| other != seat);
        if is_a_reply || self.moves.len() == MOST_MOVES {
            (self.base, self.moves_before, self.moves) = (before, self.moves_made(), Vec::new());
        }
        self.moves.push((seat, chosen.clone()));
        (self.events, self.showing) = (events, 0);
        true
    }

    pub(super) fn show_the_next_event(&mut self) {
        self.showing += 1;
        if self.event().is_none() && self.is_final {
            *self = Self::at(self.now.clone(), self.moves_made());
        }
    }

    pub(super) fn keep_only(&mut self, count: usize) {
        self.moves.truncate(count);
        (self.now, self.events) = (self.base.clone(), Vec::new());
        self.moves.iter().for_each(|(_, chosen)| drop(self.now.play(chosen)));
    }

    pub(super) fn save(&self) -> SavedSitting {
        let mut position = self.base.clone();
        let moves = self.moves.iter().map(|(_, chosen)| (position.name_of(chosen), position.play(chosen)).0).collect();
        let (moves_before, showing, is_final) = (self.moves_before, self.event().map(|_| self.showing), self.is_final);
        SavedSitting { position: self.base.save(), moves_before, moves, showing, is_final }
    }

    pub(super) fn restore(game: &impl Game<Position = P>, saved: &SavedSitting) -> Result<Self, String> {
        let mut sitting = Self::at(game.restore(&saved.position)?, saved.moves_before);
        for text in &saved.moves {
            sitting.play(&sitting.now.read_move(text).map_err(|bad| bad.to_string())?);
        }
        let events = sitting.events.len();
        Ok(Self { showing: saved.showing.unwrap_or(events).min(events), is_final: saved.is_final, ..sitting })
    }
}
