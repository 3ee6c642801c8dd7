//! The values of the options that a game is switched on with.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "true, false, a whole number or text")]
pub(crate) enum OptionValue {
    Switch(bool),
    Number(i64),
    Choice(String),
}

impl fmt::Display for OptionValue {
    /// As `--set` takes it.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => formatter.write_str(if *on { "on" } else { "off" }),
            Self::Number(number) => number.fmt(formatter),
            Self::Choice(choice) => choice.fmt(formatter),
        }
    }
}

pub(crate) type Options = BTreeMap<String, OptionValue>;
