//! What a player reads. Code names a [`Message`], and the Fluent files in `messages/` give it words.

mod built_in;
mod message;
#[cfg(test)]
mod tests;
mod translation;

use std::str::FromStr;
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use self::built_in::BuiltIn;
pub(crate) use self::message::{Argument, Joint, Message, message};
pub(crate) use self::translation::Translation;
use crate::diagnostics::{case, spelling};

/// A folder for each language.
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/messages");

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Language {
    /// Also that of faults and of play scripts' errors, whatever the player reads.
    #[default]
    English,
    /// As it is written in Brazil.
    Portuguese,
    Russian,
}

impl Language {
    pub(crate) const ALL: [Self; 3] = [Self::English, Self::Portuguese, Self::Russian];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt",
            Self::Russian => "ru",
        }
    }

    /// The one that a tag such as `pt-BR` or `ru_RU.UTF-8` is a form of.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| case::same(language.code(), code))
    }

    /// A message that it has no words for is in English, or else gives its id.
    pub(crate) fn text(self, message: &Message) -> String {
        self.find(message).unwrap_or_else(|| message.id.to_string())
    }

    /// An empty one. A cartridge's own files may be in a language that the console lacks.
    pub(crate) fn new_translation(self, tag: &str) -> Translation {
        Translation::new(tag, self)
    }

    fn find(self, message: &Message) -> Option<String> {
        static BUILT_IN: [OnceLock<BuiltIn>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let text_in = |language: Self| BUILT_IN[language as usize].get_or_init(|| BuiltIn::of(language)).text(message);
        text_in(self).or_else(|| text_in(Self::English))
    }

    fn files(self) -> impl Iterator<Item = &'static str> {
        FILES.get_dir(self.code()).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        Self::of_tag(tag).ok_or_else(|| spelling::unknown("language", tag, Self::ALL.map(Self::code)))
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        tag.parse()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}
