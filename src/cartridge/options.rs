//! The options that a cartridge declares, and a player's choices for them.

use serde::Deserialize;

use super::manifest::Manifest;
use crate::machine::{OptionValue, Options};
use crate::{Fault, spelling};

/// The default's type says what the option is: a switch, a whole number or one of `choices`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DeclaredOption {
    default: OptionValue,
    #[serde(default)]
    choices: Vec<String>,
    #[serde(default, rename = "about")]
    _about: String,
}

impl DeclaredOption {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        match &self.default {
            OptionValue::Choice(default) if self.choices.contains(default) => Ok(()),
            OptionValue::Choice(_) => Err("an option whose default is text needs `choices` that include it"),
            _ if self.choices.is_empty() => Ok(()),
            _ => Err("only an option whose default is text has `choices`"),
        }
    }

    fn parse(&self, text: &str) -> Result<OptionValue, String> {
        match self.default {
            OptionValue::Switch(_) => match text.to_lowercase().as_str() {
                "on" | "true" | "yes" | "1" => Ok(OptionValue::Switch(true)),
                "off" | "false" | "no" | "0" => Ok(OptionValue::Switch(false)),
                _ => Err(format!("`{text}` is neither `on` nor `off`")),
            },
            OptionValue::Number(_) => {
                text.parse().map(OptionValue::Number).map_err(|_| format!("`{text}` is not a whole number"))
            }
            OptionValue::Choice(_) => match self.choices.iter().find(|choice| choice.eq_ignore_ascii_case(text)) {
                Some(choice) => Ok(OptionValue::Choice(choice.clone())),
                None => Err(spelling::unknown("choice", text, self.choices.iter().map(String::as_str))),
            },
        }
    }
}

impl Manifest {
    pub(crate) fn option_names(&self) -> impl Iterator<Item = &str> {
        self.options.keys().map(String::as_str)
    }

    /// Every option's value: the player's where there is one, otherwise the default.
    pub(crate) fn resolve_options(&self, chosen: &[(String, String)]) -> Result<Options, Fault> {
        let mut values: Options =
            self.options.iter().map(|(name, option)| (name.clone(), option.get_ref().default.clone())).collect();
        for (key, text) in chosen {
            let refuse = |cause: String| Fault::new(format!("cannot set {key}={text}: {cause}"));
            let Some((name, option)) = self.options.iter().find(|(name, _)| name.eq_ignore_ascii_case(key.trim()))
            else {
                return Err(refuse(spelling::unknown("option", key, self.option_names())));
            };
            values.insert(name.clone(), option.get_ref().parse(text.trim()).map_err(refuse)?);
        }
        Ok(values)
    }
}
