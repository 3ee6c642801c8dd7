//! A scripted position as the kit's [`Rules`], and the events that a move is shown by.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::api::Beat;
use super::moves::{Legal, Move};
use super::position::{Made, Position, Record};
use crate::cores::tabletop::{Dice, Moment, Outcome, Rules};
use crate::diagnostics::Fault;
use crate::language::{Joint, Message, message};

/// Bots would play an endless game for ever.
const LONGEST_GAME: u32 = 5000;
const MOVES_TO_LIST: usize = 12;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Event {
    /// What the script has logged or sounded, during that seat's move.
    Beat {
        seat: Option<usize>,
        line: Option<String>,
        sound: Option<String>,
        is_a_pause: bool,
    },
    /// For a move of which the script has logged nothing. It has no name if that may be a secret.
    Moved {
        seat: usize,
        name: Option<String>,
    },
    /// Every move has one, and no seat is sent its flag, so that neither tells what a secret move did.
    Settled {
        is_a_reveal: bool,
    },
    NewTurn,
}

impl Position {
    fn legal_move(&self, chosen: &Move) -> Result<Legal, Message> {
        let why_not = || match self.outcome() {
            Some(_) => message!("table-is-over"),
            None => {
                let moves =
                    Message::list(Joint::Comma, self.legal.iter().take(MOVES_TO_LIST).map(|legal| &*legal.name));
                message!("scripted-not-now", moves, has_more = self.legal.len() > MOVES_TO_LIST)
            }
        };
        self.legal.iter().find(|legal| legal.name == *chosen).cloned().ok_or_else(why_not)
    }

    /// `None` if the script has failed, which the position then says.
    fn advance(&mut self, chosen: &Legal, is_heard: bool) -> Option<Made> {
        let (mover, made) = (self.record.to_move, self.make("apply", Some(chosen), is_heard));
        self.record.moves_made = self.record.moves_made.saturating_add(1);
        let made = made.and_then(|made| match self.record.moves_made < LONGEST_GAME || self.outcome().is_some() {
            true => Ok(made),
            false => {
                let cause = format!("the game has not ended after {LONGEST_GAME} moves; give it a last round");
                Err(self.script.file.fault_in("winners", &cause))
            }
        });
        // An imagined game is one long turn, so that it is judged only at its end.
        if self.record.to_move != mover && self.allowance.is_none() {
            self.record.turns = self.record.turns.saturating_add(1);
        }
        self.unless_failed(made.map_err(|fault| fault.and(format_args!("the move was `{}`", chosen.name))))
    }

    fn unless_failed<T>(&mut self, outcome: Result<T, Fault>) -> Option<T> {
        outcome.map_err(|fault| (self.fault, self.legal) = (Some(fault), Vec::new())).ok()
    }

    /// With no moves, as a distant seat is sent it.
    fn as_a_frame(&self) -> Self {
        Self::new(&self.script, self.record.clone())
    }

    /// Each is shown with the table as it was at the next pause, and while it is still the turn of `before`.
    fn tell_the_beats(&self, beats: Vec<Beat>, before: &Record, tell: &mut impl FnMut(&Self, Event)) {
        let seat = (before.turns > 0).then_some(before.to_move);
        for (index, Beat { line, sound, state }) in beats.iter().enumerate() {
            let then = beats[index..].iter().find_map(|beat| beat.state.as_ref()).unwrap_or(&self.record.state);
            let record = Record { state: then.clone(), turns: before.turns.max(1), ..before.clone() };
            let event = Event::Beat { seat, line: line.clone(), sound: sound.clone(), is_a_pause: state.is_some() };
            tell(&Self::new(&self.script, record), event);
        }
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;

    fn has_secret_hands(&self) -> bool {
        self.script.has("view")
    }

    fn needs_the_hand(&self) -> bool {
        self.has_hands()
    }

    fn has_quick_turns(&self) -> bool {
        !self.has_secret_hands()
    }

    fn check_for_a_fault(&self) -> Result<(), Fault> {
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None if self.record.dice.is_none() => self.scene().map(drop),
            None => Ok(()),
        }
    }

    fn seats(&self) -> usize {
        self.record.seats
    }

    fn to_move(&self) -> usize {
        self.record.to_move
    }

    fn turns(&self) -> u32 {
        self.record.turns
    }

    fn outcome(&self) -> Option<Outcome> {
        (!self.record.winners.is_empty()).then(|| Outcome::won_by(self.record.winners.iter().copied()))
    }

    fn name_the_seat(&mut self, seat: usize, name: &str) {
        let badges = self.named_badges.get_or_insert_with(|| self.script.badges.clone());
        badges.get_mut(seat).into_iter().for_each(|badge| name.clone_into(&mut badge.name));
        self.scene = OnceLock::new();
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        moves.extend(self.legal.iter().map(|legal| legal.name.clone()));
    }

    fn name_of(&self, chosen: &Move) -> String {
        chosen.to_string()
    }

    /// The script lists only the legal ones, so any other text is a move that is not allowed.
    fn parse_move(&self, text: &str) -> Result<Option<Move>, String> {
        Ok(Some(text.into()))
    }

    fn unknown_word(&self, text: &str) -> Option<String> {
        super::vocabulary::unknown_word(self, text)
    }

    fn idle_move(&self) -> Move {
        let pass = self.legal.iter().find(|legal| &*legal.name == "pass");
        pass.or(self.legal.first()).map(|legal| legal.name.clone()).unwrap_or_default()
    }

    /// It deals again from the same dice, to hear what the script says of that.
    fn begin(&mut self, tell: &mut impl FnMut(&Self, Event)) {
        let made = self.record.dice.map(|_| self.set_up(true));
        let Some(Made { beats, .. }) = made.and_then(|made| self.unless_failed(made)) else { return };
        self.tell_the_beats(beats, &Record { winners: Vec::new(), ..self.record.clone() }, tell);
        self.record.turns = 1;
        tell(&self.as_a_frame(), Event::NewTurn);
    }

    fn apply(&mut self, chosen: &Move, tell: &mut impl FnMut(&Self, Event)) -> Result<(), Message> {
        let (chosen, before, seat) = (self.legal_move(chosen)?, self.record.clone(), self.to_move());
        let Some(Made { beats, has_rolled, .. }) = self.advance(&chosen, true) else { return Ok(()) };
        let is_a_reveal = has_rolled
            || self.has_secret_hands() && {
                let mut shown = beats.iter().filter_map(|beat| beat.state.as_ref()).chain([&self.record.state]);
                let hidden = self.hidden_from(seat, &before.state);
                shown.any(|state| self.hidden_from(seat, state) != hidden)
            };
        if beats.iter().all(|beat| beat.line.is_none()) {
            let name = (!self.has_secret_hands()).then(|| chosen.name.to_string());
            let state = beats.iter().find_map(|beat| beat.state.as_ref()).unwrap_or(&self.record.state).clone();
            tell(&Self::new(&self.script, Record { state, ..before.clone() }), Event::Moved { seat, name });
        }
        self.tell_the_beats(beats, &before, tell);
        tell(&self.as_a_frame(), Event::Settled { is_a_reveal });
        if self.to_move() != seat && self.outcome().is_none() {
            tell(&self.as_a_frame(), Event::NewTurn);
        }
        Ok(())
    }

    fn play(&mut self, chosen: &Move) -> Result<(), Message> {
        let chosen = self.legal_move(chosen)?;
        if self.allowance.as_mut().is_some_and(|allowance| !allowance.take_a_move()) {
            return Err(Message::default());
        }
        self.advance(&chosen, false);
        Ok(())
    }

    fn refusal(&self, chosen: &Move) -> Option<Message> {
        self.legal_move(chosen).err()
    }

    fn moment(&self, event: &Event) -> Moment {
        match event {
            Event::Settled { is_a_reveal: true } => Moment::Reveal,
            Event::NewTurn => Moment::NewTurn,
            _ => Moment::Plain,
        }
    }

    fn seen_by(&self, seat: Option<usize>) -> Self {
        if self.record.dice.is_none() && self.record.viewer == seat { self.clone() } else { self.covered_for(seat) }
    }

    fn event_seen_by(&self, event: &Event, _: Option<usize>) -> Event {
        if let Event::Settled { .. } = event { Event::Settled { is_a_reveal: false } } else { event.clone() }
    }

    fn reshuffle(&mut self, seat: Option<usize>, dice: &mut Dice) {
        let dealt = if self.record.turns == 0 && self.record.dice.is_some() {
            Self::dealt(&self.script, self.seats(), self.record.options.clone(), dice.entropy()).map(|it| *self = it)
        } else {
            if self.record.dice.is_some() {
                *self = self.covered_for(seat);
            }
            self.allowance.iter_mut().for_each(|allowance| allowance.begin());
            self.guess(dice)
        };
        self.unless_failed(dealt);
    }

    fn save(&self) -> Value {
        json!(self.record)
    }
}
