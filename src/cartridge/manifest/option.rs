//! An option, as the manifest declares it.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::diagnostics::{Fault, case, spelling};
use crate::machine::OptionValue;

/// An option. The type of its default says what it is: a switch, a whole number or text.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeclaredOption {
    pub(crate) default: OptionValue,
    #[serde(default)]
    pub(crate) choices: Vec<String>,
    /// Whether any text will do, for the core to make sense of.
    #[serde(default)]
    any: bool,
    /// A folder whose files are choices too. So is any other file, whose name and text are then the value.
    pub(crate) files: Option<String>,
    pub(crate) about: Option<String>,
    /// Whether it can change while the game goes on.
    #[serde(default)]
    pub(crate) live: bool,
    /// Whether a score is as good with any of its values as with the default.
    #[serde(default)]
    pub(crate) fair: bool,
    /// What the menu offers of a number.
    min: Option<i64>,
    max: Option<i64>,
    step: Option<NonZeroU32>,
}

impl DeclaredOption {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let is_bounded = self.min.or(self.max).is_some() || self.step.is_some();
        match &self.default {
            OptionValue::Number(default) if !self.range().contains(default) => {
                Err("an option's default is from its `min` to its `max`")
            }
            OptionValue::Switch(_) | OptionValue::Choice(_) if is_bounded => {
                Err("only an option whose default is a number has `min`, `max` or `step`")
            }
            _ if self.live && (self.is_open() || matches!(self.default, OptionValue::Number(_))) => {
                Err("only a switch, or text with nothing but `choices`, can be `live`")
            }
            OptionValue::Choice(default) if self.choices.contains(default) || self.is_open() => Ok(()),
            OptionValue::Choice(_) => Err("an option whose default is text needs `choices` that include it"),
            _ if self.choices.is_empty() && !self.is_open() => Ok(()),
            _ => Err("only an option whose default is text has `choices`, `any` or `files`"),
        }
    }

    pub(crate) fn range(&self) -> RangeInclusive<i64> {
        self.min.unwrap_or(i64::MIN)..=self.max.unwrap_or(i64::MAX)
    }

    /// Refuses a number that is below `min` or above `max`.
    pub(crate) fn check_the_range(&self, name: &str, value: &OptionValue) -> Result<(), Fault> {
        let (&OptionValue::Number(number), (least, most)) = (value, self.range().into_inner()) else { return Ok(()) };
        let refuse = |side, bound| Err(Fault::new(format!("cannot set {name}={number}: it is at {side} {bound}")));
        match number {
            _ if number < least => refuse("least", least),
            _ if number > most => refuse("most", most),
            _ => Ok(()),
        }
    }

    /// The next number up or down, within its range.
    pub(crate) fn stepped(&self, number: i64, is_more: bool) -> i64 {
        let step = self.step.map_or(1, |step| i64::from(step.get()));
        number.saturating_add(if is_more { step } else { -step }).min(*self.range().end()).max(*self.range().start())
    }

    pub(crate) fn is_open(&self) -> bool {
        self.any || self.files.is_some()
    }

    pub(crate) fn parse(&self, text: &str) -> Result<OptionValue, String> {
        match self.default {
            OptionValue::Switch(_) => match case::fold(text).as_str() {
                "on" | "true" | "yes" | "1" => Ok(OptionValue::Switch(true)),
                "off" | "false" | "no" | "0" => Ok(OptionValue::Switch(false)),
                _ => Err(format!("`{text}` is neither `on` nor `off`")),
            },
            OptionValue::Number(_) => {
                text.parse().map(OptionValue::Number).map_err(|_| format!("`{text}` is not a whole number"))
            }
            OptionValue::Choice(_) => match case::find(text, &self.choices) {
                Some(choice) => Ok(OptionValue::Choice(choice.clone())),
                None if self.is_open() => Ok(OptionValue::Choice(text.to_owned())),
                None => Err(spelling::unknown("choice", text, self.choices.iter().map(String::as_str))),
            },
        }
    }
}
