//! A position of a scripted game: the script's state, and what follows from it.

use std::sync::{Arc, OnceLock};

use rhai::Dynamic;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::api::{Beat, Making, seat_among};
use super::bots::Allowance;
use super::hiding;
use super::interpreter::{Script, Session};
use super::moves::Legal;
use super::scene::Scene;
use crate::cores::tabletop::{Badge, Dice, Entropy};
use crate::diagnostics::Fault;
use crate::machine::Options;

/// The field of `this` that says whose turn it is.
const TURN: &str = "turn";

/// What is saved of a position, or sent.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub(super) seats: usize,
    pub(super) options: Options,
    /// The script's `this`.
    pub(super) state: Map<String, Value>,
    pub(super) to_move: usize,
    /// How many have begun.
    pub(super) turns: u32,
    pub(super) moves_made: u32,
    pub(super) winners: Vec<usize>,
    /// `None` in a view. Until the game has begun, they are the dice that it was dealt with.
    pub(super) dice: Option<Entropy>,
    /// Whose view it is, if it is a seat's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) viewer: Option<usize>,
    /// Whether `view` failed. Its cause is not sent, since that might quote a secret.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_broken: bool,
}

#[derive(Clone)]
pub(crate) struct Position {
    pub(super) script: Arc<Script>,
    pub(super) record: Record,
    /// A view has them only if it may know them.
    pub(super) legal: Vec<Legal>,
    pub(super) fault: Option<Fault>,
    /// Only in a game that a bot imagines.
    pub(super) allowance: Option<Allowance>,
    /// With people's names, if it has any.
    pub(super) named_badges: Option<Vec<Badge>>,
    pub(super) scene: OnceLock<Result<Arc<Scene>, Fault>>,
}

/// What else came of `set_up` or `apply`.
pub(super) struct Made {
    pub(super) beats: Vec<Beat>,
    pub(super) has_rolled: bool,
    pub(super) has_shuffled: bool,
}

impl Record {
    /// Why no game of so many seats could have made it.
    pub(super) fn fault_for(&self, seats: usize) -> Option<&'static str> {
        let mut named = self.winners.iter().chain(&self.viewer).chain([&self.to_move]);
        match self.is_broken {
            true => Some("the game's script has failed; `glasshouse check` can find where"),
            false => {
                (self.seats != seats || named.any(|&seat| seat >= seats)).then_some("it names a seat that it lacks")
            }
        }
    }
}

impl Position {
    /// With no moves.
    pub(super) fn new(script: &Arc<Script>, record: Record) -> Self {
        let (legal, fault, allowance, named_badges, scene) = Default::default();
        Self { script: Arc::clone(script), record, legal, fault, allowance, named_badges, scene }
    }

    pub(super) fn dealt(script: &Arc<Script>, seats: usize, options: Options, dice: Entropy) -> Result<Self, Fault> {
        let mut position = Self::new(script, Record { seats, options, dice: Some(dice), ..Record::default() });
        position.set_up(false)?;
        position.record.dice = Some(dice);
        Ok(position)
    }

    pub(super) fn restored(script: &Arc<Script>, record: Record) -> Result<Self, String> {
        record.fault_for(record.seats).map_or(Ok(()), Err)?;
        let mut position = Self::new(script, record);
        let Record { seats, to_move, ref winners, dice, .. } = position.record;
        let legal = script.run(&position.record, |session| {
            session.state("set_up")?;
            match dice.map(|_| ask_what_follows(session, "set_up", seats)).transpose()? {
                Some(follows) if (follows.to_move, &follows.winners) == (to_move, winners) => Ok(follows.legal),
                Some(_) => Err(Fault::new("its `to_move` or its `winners` are not those of its `state`")),
                None if position.may_know_the_moves() => Legal::all(session),
                None => Ok(Vec::new()),
            }
        });
        position.legal = legal.map_err(|fault| format!("its position does not suit the script: {fault}"))?;
        Ok(position)
    }

    pub(super) fn badges(&self) -> &[Badge] {
        self.named_badges.as_ref().unwrap_or(&self.script.badges)
    }

    /// Whether a seat has anything of its own, which its moves would tell of.
    pub(super) fn has_hands(&self) -> bool {
        self.script.has("view") || self.script.has("hand")
    }

    /// Of a view.
    fn may_know_the_moves(&self) -> bool {
        self.record.winners.is_empty() && (self.record.viewer == Some(self.record.to_move) || !self.has_hands())
    }

    /// Deals from its dice, whatever its state was.
    pub(super) fn set_up(&mut self, is_heard: bool) -> Result<Made, Fault> {
        self.record.state = Map::from_iter([(TURN.to_owned(), 0.into())]);
        self.make("set_up", None, is_heard)
    }

    /// Calls a function that changes the game. If that fails, the position stays as it was.
    pub(super) fn make(&mut self, function: &str, chosen: Option<&Legal>, is_heard: bool) -> Result<Made, Fault> {
        let (dice, seats) = (self.record.dice.unwrap_or_default().into(), self.record.seats);
        let (making, state, follows) = self.script.run(&self.record, |session| {
            if is_heard {
                session.listen();
            }
            session.context().move_being_made =
                Some(Making { dice, has_rolled: false, has_shuffled: false, beats: Vec::new() });
            let returned = session.call(function, Vec::from_iter(chosen.map(Legal::for_the_script)))?;
            if chosen.is_none() && returned.is_map() {
                return Err(session.fault(function, "what it returns is not used; put each part in `this`"));
            }
            let making = session.context().move_being_made.take().ok_or_else(|| Fault::new("the move was lost"))?;
            Ok((making, session.state(function)?, ask_what_follows(session, function, seats)?))
        })?;
        let Making { mut dice, has_rolled, has_shuffled, beats } = making;
        self.record.dice = Some(dice.entropy());
        self.take_up(state, follows);
        Ok(Made { beats, has_rolled, has_shuffled })
    }

    fn take_up(&mut self, state: Map<String, Value>, Follows { to_move, winners, legal }: Follows) {
        (self.record.state, self.record.to_move, self.record.winners) = (state, to_move, winners);
        (self.legal, self.scene) = (legal, OnceLock::new());
    }

    /// A view of it. `to_move` and the winners are no secret.
    pub(super) fn covered_for(&self, viewer: Option<usize>) -> Self {
        let mut view = Self { named_badges: self.named_badges.clone(), ..Self::new(&self.script, self.record.clone()) };
        (view.record.dice, view.record.viewer) = (None, viewer);
        let has_moves = view.may_know_the_moves() && !self.legal.is_empty();
        let covered = self.fault.clone().map_or(Ok(()), Err).and_then(|()| {
            self.script.run(&self.record, |session| {
                let state = hiding::cover(session, viewer)?.state;
                Ok((state, if has_moves { Legal::all(session)? } else { Vec::new() }))
            })
        });
        match covered {
            Ok(covered) => (view.record.state, view.legal) = covered,
            Err(fault) => (view.record.state, view.record.is_broken, view.fault) = (Map::new(), true, Some(fault)),
        }
        view
    }

    /// All that a seat cannot see of a state of this game, as text.
    pub(super) fn hidden_from(&self, seat: usize, state: &Map<String, Value>) -> Option<Vec<String>> {
        let record = Record { state: state.clone(), ..self.record.clone() };
        self.script.run(&record, |session| hiding::cover(session, Some(seat))).map(|it| it.hidden).ok()
    }

    /// Makes a view into a whole position that would look the same.
    pub(super) fn guess(&mut self, dice: &mut Dice) -> Result<(), Fault> {
        if self.script.has("view") {
            let (state, legal) = self.script.run(&self.record, |session| {
                hiding::guess(session, self.record.viewer, dice)?;
                Ok((session.state("view")?, Legal::all(session)?))
            })?;
            (self.record.state, self.legal) = (state, legal);
        }
        (self.record.dice, self.record.viewer, self.scene) = (Some(dice.entropy()), None, OnceLock::new());
        Ok(())
    }

    /// What a function such as `score` gives for each seat. `None` if the script has no such function.
    pub(super) fn numbers(function: &str, session: &mut Session<'_>, seats: usize) -> Result<Option<Vec<i64>>, Fault> {
        let has_it = session.script.has(function);
        let number = |seat: usize| {
            let number = session.ask(function, (seat as i64,))?;
            number.as_int().map_err(|kind| session.fault(function, format!("it must return a number, not {kind}")))
        };
        has_it.then(|| (0..seats).map(number).collect()).transpose()
    }
}

struct Follows {
    to_move: usize,
    winners: Vec<usize>,
    legal: Vec<Legal>,
}

/// `function` is the one that has left `this` so.
fn ask_what_follows(session: &mut Session<'_>, function: &str, seats: usize) -> Result<Follows, Fault> {
    let turn = session.this.as_map_ref().ok().and_then(|this| this.get(TURN).cloned()).unwrap_or_default();
    let to_move =
        seat_among(seats, &turn).map_err(|cause| session.fault(function, format!("`this.turn` must be {cause}")))?;
    let named = match session.ask("winners", ())? {
        named if named.is_unit() => Vec::new(),
        named => named.try_cast_result().unwrap_or_else(|one: Dynamic| vec![one]),
    };
    let winners = named.iter().map(|seat| seat_among(seats, seat)).collect::<Result<Vec<_>, _>>();
    let mut winners = winners.map_err(|cause| session.fault("winners", format!("a winner is {cause}")))?;
    winners.sort_unstable();
    winners.dedup();
    let legal = if winners.is_empty() { Legal::all(session)? } else { Vec::new() };
    if winners.is_empty() && legal.is_empty() {
        let advice = "add a move such as \"pass\", or end the game; in a draw, `winners` lists all who share it";
        return Err(session.fault("moves", format!("seat {to_move} has no move, and nobody has won; {advice}")));
    }
    Ok(Follows { to_move, winners, legal })
}
