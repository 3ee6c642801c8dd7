//! Battery memory: best scores and settings such as the alarm, which no snapshot takes back.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::diagnostics::{Fault, terminal};

/// Of best scores, and again of remembered values.
pub(crate) const MOST_IN_BATTERY: usize = 256;
/// So that one fits a line of a replay.
const LARGEST_VALUE: usize = 2048;

pub(crate) type Numbers = BTreeMap<String, i64>;
pub(crate) type Memory = BTreeMap<String, Remembered>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Battery {
    /// Numbers that only ever rise.
    pub(crate) best: Numbers,
    /// The same, of the games that had no help. Rules cannot read these.
    pub(crate) unaided: Numbers,
    pub(crate) memory: Memory,
}

impl Battery {
    pub(crate) fn offer_best(&mut self, game: &str, score: i64, is_helped: bool) {
        raise(&mut self.best, game, score);
        if !is_helped {
            raise(&mut self.unaided, game, score);
        }
    }

    pub(crate) fn is_helped(&self, game: &str) -> bool {
        self.best.get(game) != self.unaided.get(game)
    }
}

fn raise(numbers: &mut Numbers, game: &str, score: i64) {
    if numbers.get(game).is_none_or(|&best| score > best) {
        numbers.insert(game.to_owned(), score);
    }
}

/// A small value with no fractions in it. It is kept as JSON, since a game's record holds many copies of the battery.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub(crate) struct Remembered(Arc<str>);

impl Remembered {
    pub(crate) fn bytes(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_a_number(&self) -> bool {
        self.0.parse::<i64>().is_ok()
    }
}

impl From<i64> for Remembered {
    fn from(number: i64) -> Self {
        Self(number.to_string().into())
    }
}

impl TryFrom<Value> for Remembered {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        if !is_whole(&value) {
            return Err("a remembered number must be a whole one".to_owned());
        }
        // In a replay, a `#` would begin a comment.
        let json = terminal::escape_json_and(&value.to_string(), |letter| letter == '#');
        match json.len() {
            ..=LARGEST_VALUE => Ok(Self(json.into())),
            bytes => Err(format!("a remembered value is at most {LARGEST_VALUE} bytes as JSON, and this is {bytes}")),
        }
    }
}

impl From<Remembered> for Value {
    fn from(Remembered(json): Remembered) -> Self {
        serde_json::from_str(&json).unwrap_or_default()
    }
}

impl FromStr for Remembered {
    type Err = Fault;

    fn from_str(json: &str) -> Result<Self, Fault> {
        let advice = |_| Fault::new(format!("`{json:.60}` is not JSON; write a value like 7, \"Ana\" or [1, 2]"));
        serde_json::from_str::<Value>(json).map_err(advice)?.try_into().map_err(Fault::new)
    }
}

impl fmt::Display for Remembered {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

fn is_whole(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.is_i64(),
        Value::Array(items) => items.iter().all(is_whole),
        Value::Object(entries) => entries.values().all(is_whole),
        _ => true,
    }
}
