//! The functions that every kind of script can call, or the part of them that is the same.

use std::num::NonZeroU32;
use std::sync::Arc;

use rhai::{Dynamic, Engine, EvalAltResult, INT, Map};

use crate::cartridge::Messages;
use crate::diagnostics::spelling;
use crate::language::{Argument, Message};
use crate::limits::meter;
use crate::machine::{OptionValue, Options};

const LONGEST_ARGUMENT: usize = 4096;
/// What formatting the largest message that a cartridge may have would take.
const WORK_OF_A_MESSAGE: u64 = 20_000;

pub(crate) fn messages(engine: &mut Engine, messages: &Arc<Messages>) {
    let messages = Arc::clone(messages);
    let format = move |id: &str, arguments: Map| -> Result<String, Box<EvalAltResult>> {
        // Fluent sorts them as they are added.
        meter::add_work(WORK_OF_A_MESSAGE + (arguments.len() as u64).pow(2));
        Ok(messages.text(&message(id, &arguments)?)?)
    };
    engine.register_fn("message", format.clone());
    engine.register_fn("message", move |id: &str| format(id, Map::new()));
}

pub(crate) fn message(id: &str, arguments: &Map) -> Result<Message, String> {
    let with = arguments.iter().map(|(name, value)| Ok((name.to_string().into(), argument(name, value)?)));
    Ok(Message { id: id.to_owned().into(), with: with.collect::<Result<_, String>>()? })
}

fn argument(name: &str, value: &Dynamic) -> Result<Argument, String> {
    match value.as_immutable_string_ref() {
        Ok(text) if text.len() <= LONGEST_ARGUMENT => Ok(text.as_str().into()),
        Ok(_) => Err(format!("`{name}` is over the limit of {LONGEST_ARGUMENT} bytes")),
        Err(kind) => (value.as_int().map(Argument::from).or(value.as_bool().map(Argument::from)))
            .map_err(|_| format!("a message takes numbers, text and booleans, but `{name}` is {kind}")),
    }
}

pub(crate) fn positive(number: INT, what: &str) -> Result<NonZeroU32, String> {
    let within = u32::try_from(number).ok().and_then(NonZeroU32::new);
    within.ok_or_else(|| format!("{what} must be from 1 to {}, not {number}", u32::MAX))
}

pub(crate) fn option(options: &Options, name: &str) -> Result<Dynamic, String> {
    match options.get(name) {
        Some(OptionValue::Switch(on)) => Ok(Dynamic::from(*on)),
        Some(OptionValue::Number(number)) => Ok(Dynamic::from(*number)),
        Some(OptionValue::Choice(choice)) => Ok(choice.as_str().into()),
        None => Err(spelling::unknown("option", name, options.keys().map(String::as_str))),
    }
}
