//! An option, as the manifest declares it.

use serde::Deserialize;

use crate::diagnostics::{case, spelling};
use crate::machine::OptionValue;

/// The default's type says what the option is: a switch, a whole number or text.
#[derive(Deserialize)]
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
    #[serde(default, rename = "about")]
    _about: String,
}

impl DeclaredOption {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        match &self.default {
            OptionValue::Choice(default) if self.choices.contains(default) || self.is_open() => Ok(()),
            OptionValue::Choice(_) => Err("an option whose default is text needs `choices` that include it"),
            _ if self.choices.is_empty() && !self.is_open() => Ok(()),
            _ => Err("only an option whose default is text has `choices`, `any` or `files`"),
        }
    }

    fn is_open(&self) -> bool {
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
