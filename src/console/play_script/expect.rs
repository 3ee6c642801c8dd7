//! `expect KEY VALUE`: following a dotted path into a game's state, and comparing what is there.

use serde_json::Value;

use crate::diagnostics::{case, spelling};

pub(super) fn check(state: &Value, key: &str, expected: &str) -> Result<(), String> {
    let found = key.split('.').try_fold(state, step)?;
    if matches(found, expected) { Ok(()) } else { Err(format!("expected {key} to be {expected}, but it is {found}")) }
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
