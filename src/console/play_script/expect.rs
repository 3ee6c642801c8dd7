//! The `expect` lines of a play script. Each failure says what was found.

use std::cmp::Ordering;

use serde_json::{Number, Value};
use unicode_normalization::UnicodeNormalization;

use super::command::{first_word, unquoted};
use super::heard::Heard;
use super::look::{self, Menu};
use crate::console::dispatch::Console;
use crate::diagnostics::{Fault, case, spelling};

pub(super) const USAGE: &str = "expect lit SEGMENT`, `expect dark SEGMENT`, `expect KEY VALUE`, `expect KEY OP VALUE`, \
    `expect cell NAME GLYPH`, `expect text contains WORDS` or `expect sound NAME";

#[derive(Clone, Copy)]
enum Operator {
    /// How it is said, and which orders it accepts.
    Order(&'static str, fn(Ordering) -> bool),
    Differs,
    Contains,
}

impl Operator {
    /// The operator that `text` starts with, and the value after it. One with no value is itself a value.
    fn split(text: &str) -> Option<(Self, &str)> {
        let (word, value) = first_word(text);
        let operator = match case::fold(word).as_str() {
            "<" => Self::Order("less than", Ordering::is_lt),
            "<=" => Self::Order("at most", Ordering::is_le),
            ">" => Self::Order("more than", Ordering::is_gt),
            ">=" => Self::Order("at least", Ordering::is_ge),
            "!=" => Self::Differs,
            "contains" => Self::Contains,
            _ => return None,
        };
        (!value.is_empty()).then_some((operator, value))
    }

    fn apply(self, key: &str, found: &Value, value: &str) -> Result<(), String> {
        let (holds, wanted) = match self {
            Self::Order(words, accepts) => (accepts(compare(key, found, value)?), format!("to be {words}")),
            Self::Differs => (!matches(found, value), "not to be".to_owned()),
            Self::Contains => (contains(key, found, value)?, "to contain".to_owned()),
        };
        if holds { Ok(()) } else { Err(format!("expected {key} {wanted} {value}, but it is {found}")) }
    }
}

pub(super) fn segment(console: &Console, name: &str, lit: bool) -> Result<(), Fault> {
    let (wanted, otherwise) = if lit { ("lit", "dark") } else { ("dark", "lit") };
    let segment = console.cartridge().catalogue.segments.index_of(name).map_err(Fault::new)?;
    if console.machine().lcd().lit[segment] != lit {
        return Err(Fault::new(format!("expected {name} to be {wanted}, but it is {otherwise}")));
    }
    Ok(())
}

/// Every other `expect`. `key` is its first word, and `rest` is not empty.
pub(super) fn value(console: &Console, heard: &mut Heard, key: &str, rest: &str) -> Result<(), Fault> {
    let (mut state, menu) = (console.machine().state()?, Menu::of(console));
    if let Some(menu) = &menu {
        state.entry("menu").or_insert(serde_json::to_value(menu).map_err(Fault::new)?);
    }
    if case::same(key, "music") {
        state.entry("music").or_insert(console.machine().music().into());
    }
    let (state, catalogue) = (Value::from(state), &console.cartridge().catalogue);
    let found = key.split('.').try_fold(&state, step);
    // The plain form goes first: a game may have a key called `text`, or a value such as `< 3`.
    if found.as_ref().is_ok_and(|found| matches(found, rest)) {
        return Ok(());
    }
    let (name, glyph) = first_word(rest);
    let is_a_sound = |name: &str| catalogue.sounds.index_of(name).is_ok();
    let outcome = match (case::fold(key).as_str(), Operator::split(rest), found) {
        ("text", Some((Operator::Contains, words)), _) => text(&look::text(console, menu.as_ref()), words),
        (_, Some((operator, value)), Ok(found)) => operator.apply(key, found, value),
        ("cell", None, found) if !glyph.is_empty() && (found.is_err() || catalogue.cells.place(name).is_ok()) => {
            cell(console, name, unquoted(glyph))
        }
        ("sound", None, Err(_)) => sound(console, heard, unquoted(rest)),
        // A key that holds the name of another sound has been asked about, and is wrong.
        ("sound", None, Ok(found)) if is_a_sound(unquoted(rest)) && !found.as_str().is_some_and(is_a_sound) => {
            sound(console, heard, unquoted(rest))
        }
        (_, _, Ok(found)) => Err(format!("expected {key} to be {rest}, but it is {found}{}", advice(rest))),
        ("cell", _, Err(_)) => Err("write `expect cell NAME GLYPH`, with `\"\"` for an empty cell".to_owned()),
        ("text", _, Err(_)) => Err("write `expect text contains WORDS`".to_owned()),
        ("sound", _, Err(_)) => Err("write `expect sound NAME`".to_owned()),
        (_, _, Err(unknown)) => Err(one_level_down(&state, key).unwrap_or(unknown)),
    };
    outcome.map_err(Fault::new)
}

/// For a key such as `coins`, which a board game has as `game.coins`.
fn one_level_down(state: &Value, key: &str) -> Option<String> {
    let first = key.split('.').next().filter(|first| step(state, first).is_err())?;
    let (outer, _) = state.as_object()?.iter().find(|(_, inner)| inner.is_object() && step(inner, first).is_ok())?;
    Some(format!("there is no key `{first}`; did you mean `{outer}.{key}`?"))
}

/// For a value such as `== 5` or `>5`.
fn advice(value: &str) -> &'static str {
    if !value.starts_with(['<', '>', '=', '!', '≤', '≥', '≠']) {
        return "";
    }
    "; to compare, write <, <=, >, >= or != with a space on each side, and for equals write no sign"
}

fn cell(console: &Console, name: &str, glyph: &str) -> Result<(), String> {
    let cells = &console.cartridge().catalogue.cells;
    let place = cells.place(name)?;
    let wanted = (!glyph.is_empty()).then(|| cells.face(place, glyph, None)).transpose()?;
    let (name, wanted) = (cells.name(place), wanted.map(|face| cells.glyph_name(place, face)));
    let shown = console.machine().cells().find(|(cell, _)| *cell == name).map(|(_, glyph)| glyph);
    if wanted == shown {
        return Ok(());
    }
    let [wanted, shown] = [wanted, shown].map(|glyph| glyph.unwrap_or("nothing"));
    Err(format!("expected the cell {name} to show {wanted}, but it shows {shown}"))
}

fn text(lines: &[String], words: &str) -> Result<(), String> {
    let shown = on_one_line(&lines.join(" "));
    match has_words(&shown, words) {
        true => Ok(()),
        false if shown.is_empty() => Err(format!("expected the text to contain {words}, but no text is shown")),
        false => Err(format!("expected the text to contain {words}, but it is {}", Value::from(shown))),
    }
}

fn sound(console: &Console, heard: &mut Heard, name: &str) -> Result<(), String> {
    let sounds = &console.cartridge().catalogue.sounds;
    let (wanted, heard) = (sounds.index_of(name)?, heard.take_the_latest());
    if heard.contains(&wanted) {
        return Ok(());
    }
    let heard = Vec::from_iter(heard.into_iter().map(|sound| sounds.name(sound)));
    let heard = if heard.is_empty() { "nothing".to_owned() } else { format!("only {}", heard.join(", ")) };
    Err(format!("expected the sound {name}, but heard {heard} since the last `look` or `expect sound`"))
}

fn step<'a>(value: &'a Value, part: &str) -> Result<&'a Value, String> {
    match value {
        Value::Object(map) => {
            let alike = || map.iter().find(|(key, _)| case::same(key, part)).map(|(_, value)| value);
            map.get(part).or_else(alike).ok_or_else(|| spelling::unknown("key", part, map.keys().map(String::as_str)))
        }
        Value::Array(items) => {
            let item = part.parse().ok().and_then(|index: usize| items.get(index));
            item.ok_or_else(|| format!("there is no item `{part}` in a list of {}, counted from 0", items.len()))
        }
        _ => Err(format!("{value} has no part `{part}`")),
    }
}

/// Text may be written bare or in quotes; anything else is written as JSON.
fn matches(found: &Value, expected: &str) -> bool {
    let is_json_for_it = |text: &str| serde_json::from_str(text).is_ok_and(|value: Value| value == *found);
    let lower_case = case::fold(expected);
    found.as_str().is_some_and(|text| case::fold(text) == lower_case)
        || is_json_for_it(expected)
        || is_json_for_it(&lower_case)
}

fn compare(key: &str, found: &Value, value: &str) -> Result<Ordering, String> {
    let Value::Number(found) = found else {
        return Err(format!("only numbers can be compared, but {key} is {found}"));
    };
    let order = |value: Number| match (found.as_i128(), value.as_i128()) {
        // As floats, large whole numbers would lose their last digits.
        (Some(found), Some(value)) => Some(found.cmp(&value)),
        _ => found.as_f64()?.partial_cmp(&value.as_f64()?),
    };
    let order = serde_json::from_str(value).ok().and_then(order);
    order.ok_or_else(|| format!("`{value}` is not a number such as 12 or -3; {key} is {found}"))
}

fn contains(key: &str, found: &Value, value: &str) -> Result<bool, String> {
    match found {
        Value::String(text) => Ok(has_words(text, value)),
        Value::Array(items) => Ok(items.iter().any(|item| matches(item, value))),
        Value::Object(map) => Ok(map.keys().any(|key| case::same(key, &string(value)))),
        _ => Err(format!("only text, a list or a map can contain something, but {key} is {found}")),
    }
}

/// In any letter case, and wherever lines break.
fn has_words(text: &str, words: &str) -> bool {
    let [text, words] = [text, &string(words)].map(|text| case::fold(&on_one_line(text)));
    text.contains(&words)
}

/// Spelt as the glass spells it.
fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ").replace('…', "...").nfc().collect()
}

/// Bare, in quotes, or a JSON string.
fn string(value: &str) -> String {
    serde_json::from_str(value).unwrap_or_else(|_| unquoted(value).to_owned())
}
