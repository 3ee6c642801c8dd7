//! The functions that a board game's script can call; `docs/authors/board-games.md` describes each.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, INT, Map};
use serde_json::Value;

use super::hiding::Hiding;
use super::interpreter::state_of;
use super::position::Record;
use super::words;
use crate::cartridge::Messages;
use crate::cores::sandbox::functions::{message, option, positive};
use crate::cores::tabletop::Dice;
use crate::limits::meter;
use crate::machine::{Names, Options};

const MOST_BEATS: usize = 32;
const MOST_PAUSES: usize = 8;
const LONGEST_LINE: usize = 2048;

type Outcome<T = ()> = Result<T, Box<EvalAltResult>>;

/// What those functions work on, during one session.
#[derive(Default)]
pub(super) struct Context {
    seats: usize,
    options: Options,
    pub(super) viewer: Option<usize>,
    /// Only while `set_up` or `apply` runs.
    pub(super) move_being_made: Option<Making>,
    /// Only while `view` runs.
    pub(super) hiding: Option<Hiding>,
}

pub(super) struct Making {
    pub(super) dice: Dice,
    pub(super) has_rolled: bool,
    pub(super) has_shuffled: bool,
    pub(super) beats: Vec<Beat>,
}

/// One thing that the players are shown of a move.
#[derive(Default)]
pub(super) struct Beat {
    pub(super) line: Option<String>,
    pub(super) sound: Option<String>,
    /// If the script paused after it.
    pub(super) state: Option<serde_json::Map<String, Value>>,
}

impl Context {
    pub(super) fn of(record: &Record) -> Self {
        Self { seats: record.seats, options: record.options.clone(), ..Self::default() }
    }

    fn at_a_table(&self, function: &str) -> Outcome<&Self> {
        let cause =
            || format!("a `const` is worked out before anybody sits down, so it cannot use `{function}`").into();
        if self.seats > 0 { Ok(self) } else { Err(cause()) }
    }

    fn making(&mut self, function: &str) -> Outcome<&mut Making> {
        Ok(self.move_being_made.as_mut().ok_or_else(|| format!("only `set_up` and `apply` can call `{function}`"))?)
    }

    fn dice(&mut self, function: &str) -> Outcome<&mut Dice> {
        let making = self.making(function)?;
        making.has_rolled = true;
        making.has_shuffled |= function == "shuffle";
        Ok(&mut making.dice)
    }

    /// The last, if it `has_room`, or else a new one.
    fn beat(&mut self, function: &str, has_room: fn(&Beat) -> bool) -> Outcome<&mut Beat> {
        let beats = &mut self.making(function)?.beats;
        if !beats.last().is_some_and(|last| last.state.is_none() && has_room(last)) {
            beats.push(Beat::default());
        }
        if beats.len() > MOST_BEATS || beats.iter().filter(|beat| beat.state.is_some()).count() > MOST_PAUSES {
            return Err(format!("a move has at most {MOST_BEATS} lines and sounds, and {MOST_PAUSES} pauses").into());
        }
        let last = beats.len() - 1;
        Ok(&mut beats[last])
    }
}

pub(super) fn register(engine: &mut Engine, context: &Rc<RefCell<Context>>, messages: &Arc<Messages>, sounds: Names) {
    the_table(engine, context);
    chance_and_secrets(engine, context);
    telling(engine, context, messages, sounds);
}

fn the_table(engine: &mut Engine, context: &Rc<RefCell<Context>>) {
    let shared = Rc::clone(context);
    engine.register_fn("seats", move || -> Outcome<INT> { Ok(shared.borrow().at_a_table("seats")?.seats as INT) });
    let shared = Rc::clone(context);
    engine.register_fn("viewer", move || seat_or_nobody(shared.borrow().viewer));
    let shared = Rc::clone(context);
    engine.register_fn("option", move |name: &str| -> Outcome<Dynamic> {
        Ok(option(&shared.borrow().at_a_table("option")?.options, name)?)
    });
    engine.register_fn("leaders", |scores: Array| -> Outcome<Array> {
        let scores = scores.iter().map(Dynamic::as_int).collect::<Result<Vec<_>, _>>();
        let scores =
            scores.map_err(|kind| format!("`leaders` takes an array of numbers, but this one holds {kind}"))?;
        Ok(leaders(&scores).map(|seat| (seat as INT).into()).collect())
    });
}

fn chance_and_secrets(engine: &mut Engine, context: &Rc<RefCell<Context>>) {
    let shared = Rc::clone(context);
    engine.register_fn("roll", move |sides: INT| -> Outcome<INT> {
        let sides = positive(sides, "a die's number of sides")?.get();
        Ok(shared.borrow_mut().dice("roll")?.below(sides as usize) as INT + 1)
    });
    let shared = Rc::clone(context);
    engine.register_fn("shuffle", move |mut items: Array| -> Outcome<Array> {
        meter::add_work(16 * items.len() as u64);
        shared.borrow_mut().dice("shuffle")?.shuffle(&mut items);
        Ok(items)
    });
    let shared = Rc::clone(context);
    engine.register_fn("hide", move |cards: &mut Dynamic, deck: Array| -> Outcome {
        Ok(shared.borrow_mut().hiding.as_mut().ok_or("only `view` can call `hide`")?.hide(cards, &deck)?)
    });
    engine.register_fn("hide", |_: &mut Dynamic| -> Outcome {
        Err("say what it may hold, for the bots to guess from, like `hide(DECK)`".into())
    });
}

fn telling(engine: &mut Engine, context: &Rc<RefCell<Context>>, messages: &Arc<Messages>, sounds: Names) {
    let shared = Rc::clone(context);
    engine.register_fn("log", move |line: &str| -> Outcome {
        if line.len() > LONGEST_LINE {
            return Err(format!("a line of the log is over the limit of {LONGEST_LINE} bytes").into());
        }
        shared.borrow_mut().beat("log", |last| last.line.is_none()).map(|beat| beat.line = Some(line.to_owned()))
    });
    let shared = Rc::clone(context);
    engine.register_fn("sound", move |name: &str| -> Outcome {
        let name = sounds.name(sounds.index_of(name)?).to_owned();
        shared.borrow_mut().beat("sound", |last| last.sound.is_none()).map(|beat| beat.sound = Some(name))
    });
    let shared = Rc::clone(context);
    engine.register_fn("pause", move |this: &mut Dynamic| -> Outcome {
        let state = state_of(this)?;
        shared.borrow_mut().beat("pause", |_| true).map(|beat| beat.state = Some(state))
    });
    engine.register_fn("pause", || -> Outcome { Err("call it as `this.pause()`".into()) });
    let shared = Rc::clone(context);
    engine.register_fn("name", move |seat: INT| -> Outcome<String> {
        let seats = shared.borrow().seats;
        Ok(words::name(seat_among(seats, &seat.into()).map_err(|cause| format!("`name` takes {cause}"))?))
    });
    let messages = Arc::clone(messages);
    let format = move |id: &str, arguments: Map| -> Outcome<String> {
        messages.require(id)?;
        Ok(words::message(&message(id, &arguments)?))
    };
    engine.register_fn("message", format.clone());
    engine.register_fn("message", move |id: &str| format(id, Map::new()));
}

pub(super) fn seat_or_nobody(seat: Option<usize>) -> Dynamic {
    seat.map_or(Dynamic::UNIT, |seat| (seat as INT).into())
}

/// If it is no seat, gives what it should have been.
pub(super) fn seat_among(seats: usize, value: &Dynamic) -> Result<usize, String> {
    let seat = value.as_int().ok().and_then(|seat| usize::try_from(seat).ok()).filter(|&seat| seat < seats);
    seat.ok_or_else(|| format!("a seat from 0 to {}, not `{:.40}`", seats.saturating_sub(1), format!("{value:?}")))
}

/// The seats with the highest score.
pub(super) fn leaders(scores: &[INT]) -> impl Iterator<Item = usize> {
    let best = scores.iter().max();
    (0..scores.len()).filter(move |&seat| scores.get(seat) == best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::{Cartridge, Origin};
    use crate::cores::sandbox;
    use crate::cores::sandbox::definitions::{added_to, assert_defines};

    #[test]
    fn editors_are_told_of_every_function_of_board_games_and_no_other() {
        let (cartridge, mut engine) =
            (Cartridge::load(Origin::template("blank")).unwrap(), sandbox::engine(&Rc::default()));
        register(&mut engine, &Rc::default(), &cartridge.messages, cartridge.catalogue.sounds.clone());
        let mut registered = added_to(&engine);
        // These only give advice.
        assert!(registered.remove("hide(?)") && registered.remove("pause()"));
        assert_defines(include_str!("../../../../editors/board.d.rhai"), &registered);
    }
}
