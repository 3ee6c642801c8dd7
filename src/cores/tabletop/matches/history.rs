//! The position at the last reveal, and the moves since. Undoing and loading both play those moves again.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cores::tabletop::{Game, Rules};
use crate::language::Message;

/// The most moves that can be undone, and so the most that a save lists.
const MOST_MOVES: usize = 10_000;

pub(super) struct History<P: Rules> {
    base: P,
    moves_before: u32,
    /// Each with the seat that made it.
    pub(super) moves: Vec<(usize, P::Move)>,
    pub(super) now: P,
    /// The last move's events, each with the position just after it.
    pub(super) events: Vec<(P, P::Event)>,
    /// How many turns had begun before that move.
    pub(super) turns_before: u32,
    /// Whether the moves are past undoing.
    pub(super) is_final: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedHistory {
    position: Value,
    moves_before: u32,
    moves: Vec<String>,
    #[serde(rename = "final")]
    is_final: bool,
}

impl<P: Rules> History<P> {
    /// Begins the position, if it has not begun.
    pub(super) fn starting_at(base: P, moves_before: u32) -> Self {
        let (mut now, mut events, turns_before) = (base.clone(), Vec::new(), base.turns());
        if turns_before == 0 {
            now.begin(&mut |position, event| events.push((position.clone(), event)));
        }
        // With nothing to show of its beginning, there is no need to go through that again.
        let (base, is_final) = if events.is_empty() { (now.clone(), false) } else { (base, true) };
        Self { base, moves_before, moves: Vec::new(), now, events, turns_before, is_final }
    }

    pub(super) fn moves_made(&self) -> u32 {
        self.moves_before.saturating_add(self.moves.len() as u32)
    }

    pub(super) fn play(&mut self, chosen: &P::Move) -> Result<(), Message> {
        let (seat, turns_before, mut events) = (self.now.to_move(), self.now.turns(), Vec::new());
        // A reply shows something of a secret hand, so what came before it stands.
        let is_a_reply = self.now.has_secret_hands() && self.moves.last().is_some_and(|&(other, _)| other != seat);
        let new_base = (self.is_final || is_a_reply || self.moves.len() == MOST_MOVES).then(|| self.now.clone());
        self.now.apply(chosen, &mut |position, event| events.push((position.clone(), event)))?;
        new_base.into_iter().for_each(|base| self.rebase(base));
        self.moves.push((seat, chosen.clone()));
        (self.events, self.turns_before) = (events, turns_before);
        Ok(())
    }

    /// The moves so far might not play the same way again after a change, so they then stand.
    pub(super) fn set_watched(&mut self, is_watched: impl Fn(usize) -> bool) -> bool {
        let has_changed = self.now.set_watched(is_watched);
        if has_changed {
            self.rebase(self.now.clone());
        }
        has_changed
    }

    pub(super) fn forget_final_moves(&mut self) {
        if self.is_final {
            self.rebase(self.now.clone());
        }
    }

    pub(super) fn rebase(&mut self, base: P) {
        (self.base, self.moves_before, self.is_final) = (base, self.moves_made(), false);
        (self.moves, self.events) = Default::default();
    }

    /// Gives the first move that was taken back.
    pub(super) fn undo(&mut self, count: usize) -> Option<(usize, P::Move)> {
        let first = self.moves.drain(self.moves.len().checked_sub(count)?..).next()?;
        (self.now, self.events, self.is_final) = (self.base.clone(), Vec::new(), false);
        self.moves.iter().try_for_each(|(_, chosen)| self.now.play(chosen)).ok().map(|()| first)
    }

    pub(super) fn save(&self) -> SavedHistory {
        let mut position = self.base.clone();
        let names = self.moves.iter().map(|(_, chosen)| {
            let name = position.name_of(chosen);
            let _ = position.play(chosen);
            name
        });
        let (moves_before, is_final) = (self.moves_before, self.is_final);
        SavedHistory { position: self.base.save(), moves_before, moves: names.collect(), is_final }
    }

    pub(super) fn restore(game: &impl Game<Position = P>, saved: &SavedHistory) -> Result<Self, String> {
        if saved.moves.len() > MOST_MOVES {
            return Err(format!("its `moves` are over the limit of {MOST_MOVES}"));
        }
        let mut history = Self::starting_at(game.restore(&saved.position)?, saved.moves_before);
        if history.is_final && !(saved.is_final && saved.moves.is_empty()) {
            return Err("it goes on from a position that has not begun".to_owned());
        }
        if history.now.outcome().is_none() && history.now.moves().is_empty() {
            return Err("in its position nobody can move, and nobody has won".to_owned());
        }
        for text in &saved.moves {
            // It is legal, or it would not have been read.
            let _ = history.play(&history.now.read_move(text).map_err(|bad| bad.to_string())?);
        }
        Ok(Self { is_final: saved.is_final, ..history })
    }
}
