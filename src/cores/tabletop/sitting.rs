//! One game as it is played: the position at the last reveal, the moves since, and how far the last
//! of them has been shown. Undoing and loading both play those moves again.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Game, Moment, Scene};

/// That can be taken back, and so that a save can list.
const MOST_MOVES: usize = 10_000;

pub(super) struct Sitting<P: Scene> {
    base: P,
    moves_before: u32,
    /// Each with the seat that made it.
    moves: Vec<(usize, P::Move)>,
    now: P,
    /// Of the last move, until all have been shown.
    events: Vec<(P, P::Event)>,
    showing: usize,
    /// Whether the moves will be past undoing once they have been shown.
    is_final: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedSitting {
    position: Value,
    moves_before: u32,
    moves: Vec<String>,
    showing: Option<usize>,
    #[serde(rename = "final")]
    is_final: bool,
}

impl<P: Scene> Sitting<P> {
    /// Begins the position, if it has not begun.
    pub(super) fn at(base: P, moves_before: u32) -> Self {
        let (mut now, mut events) = (base.clone(), Vec::new());
        if now.turns() == 0 {
            now.begin(&mut |position, event| events.push((position.clone(), event)));
        }
        // With nothing to show of its beginning, there is no need to go through that again.
        let (base, is_final) = if events.is_empty() { (now.clone(), false) } else { (base, true) };
        Self { base, moves_before, moves: Vec::new(), now, events, showing: 0, is_final }
    }

    /// After all that has been played.
    pub(super) fn position(&self) -> &P {
        &self.now
    }

    pub(super) fn shown(&self) -> &P {
        self.events.get(self.showing).map_or(&self.now, |(position, _)| position)
    }

    pub(super) fn event(&self) -> Option<&P::Event> {
        self.events.get(self.showing).map(|(_, event)| event)
    }

    /// Whether another turn has begun in the showing.
    pub(super) fn has_passed_the_turn(&self) -> bool {
        self.shown().turns() != self.base.turns()
    }

    /// It changes whenever what is shown does.
    pub(super) fn progress(&self) -> (u32, Option<usize>) {
        (self.moves_made(), self.event().map(|_| self.showing))
    }

    pub(super) fn last_mover(&self) -> Option<usize> {
        self.moves.last().map(|&(seat, _)| seat)
    }

    pub(super) fn moves_made(&self) -> u32 {
        self.moves_before.saturating_add(self.moves.len() as u32)
    }

    pub(super) fn play(&mut self, chosen: P::Move) -> Result<(), P::Refusal> {
        let (seat, mut events) = (self.now.to_move(), Vec::new());
        // A reply shows something of a secret hand, so what came before it stands.
        let is_a_reply = P::HAS_SECRET_HANDS && self.moves.last().is_some_and(|&(other, _)| other != seat);
        let new_base = (is_a_reply || self.moves.len() == MOST_MOVES).then(|| self.now.clone());
        self.now.apply(chosen, &mut |position, event| events.push((position.clone(), event)))?;
        if let Some(base) = new_base {
            self.rebase(base);
        }
        self.moves.push((seat, chosen));
        (self.events, self.showing) = (events, 0);
        Ok(())
    }

    /// The moves so far might not play the same way again after a change, so they then stand.
    pub(super) fn set_watched(&mut self, is_watched: impl Fn(usize) -> bool) {
        if self.now.set_watched(is_watched) {
            self.rebase(self.now.clone());
        }
    }

    fn rebase(&mut self, base: P) {
        (self.base, self.moves_before, self.moves) = (base, self.moves_made(), Vec::new());
    }

    /// Call as each event is first shown.
    pub(super) fn notice(&mut self, moment: Moment) {
        self.is_final |= moment == Moment::Reveal;
    }

    pub(super) fn make_final(&mut self) {
        self.is_final = true;
    }

    pub(super) fn show_the_next_event(&mut self) {
        self.showing += 1;
        if self.event().is_none() {
            self.events.clear();
            if self.is_final {
                *self = Self::at(self.now.clone(), self.moves_made());
            }
        }
    }

    /// The seat whose move would be taken back, and how many moves come before it.
    pub(super) fn undoable(&self, is_a_person: impl Fn(usize) -> bool) -> Option<(usize, usize)> {
        let index = self.moves.iter().rposition(|&(seat, _)| is_a_person(seat));
        index.filter(|_| !self.is_final && self.now.outcome().is_none()).map(|index| (self.moves[index].0, index))
    }

    /// Gives the first move that was taken back.
    pub(super) fn keep_only(&mut self, count: usize) -> Option<P::Move> {
        let undone = self.moves.drain(count..).next();
        (self.now, self.events, self.showing) = (self.base.clone(), Vec::new(), 0);
        self.moves.iter().try_for_each(|&(_, chosen)| self.now.play(chosen)).ok()?;
        undone.map(|(_, chosen)| chosen)
    }

    pub(super) fn save(&self) -> SavedSitting {
        let mut position = self.base.clone();
        let name = |&(_, chosen): &(usize, P::Move)| {
            let name = position.name_of(chosen);
            let _ = position.play(chosen);
            name
        };
        SavedSitting {
            position: self.base.save(),
            moves_before: self.moves_before,
            moves: self.moves.iter().map(name).collect(),
            showing: self.event().map(|_| self.showing),
            is_final: self.is_final,
        }
    }

    pub(super) fn restore(game: &impl Game<Position = P>, saved: &SavedSitting) -> Result<Self, String> {
        if saved.moves.len() > MOST_MOVES {
            return Err(format!("its `moves` are over the limit of {MOST_MOVES}"));
        }
        let mut sitting = Self::at(game.restore(&saved.position)?, saved.moves_before);
        if sitting.is_final && !(saved.is_final && saved.moves.is_empty() && saved.showing.is_some()) {
            return Err("it goes on from a position that has not begun".to_owned());
        }
        for text in &saved.moves {
            sitting
                .play(sitting.now.read_move(text).map_err(|bad| bad.to_string())?)
                .map_err(|refusal| refusal.to_string())?;
        }
        match saved.showing {
            Some(showing) if showing < sitting.events.len() => sitting.showing = showing,
            Some(_) => return Err("`showing` is past the events of the last move".to_owned()),
            None => sitting.events.clear(),
        }
        Ok(Self { is_final: saved.is_final, ..sitting })
    }
}
