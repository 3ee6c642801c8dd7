//! What a player reads. Code names a [`Message`], and the Fluent files in `messages/` give it words.

mod message;
#[cfg(test)]
mod tests;
mod translation;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub(crate) use self::message::{Argument, Joint, Message, message};
pub(crate) use self::translation::Translation;

/// A folder for each language.
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/messages");

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Language {
    /// Also that of faults and of play scripts' errors, whatever the player reads.
    #[default]
    English,
}

impl Language {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
        }
    }

    /// A message with no words gives its id.
    pub(crate) fn text(self, message: &Message) -> String {
        self.translation().text(message).unwrap_or_else(|| message.id.to_string())
    }

    /// An empty one, for a cartridge's own files.
    pub(crate) fn new_translation(self) -> Translation {
        Translation::new(self.code(), Some(self.translation()))
    }

    fn translation(self) -> &'static Translation {
        static ENGLISH: LazyLock<Translation> = LazyLock::new(|| Language::English.read_the_files());
        match self {
            Self::English => &ENGLISH,
        }
    }

    fn files(self) -> impl Iterator<Item = &'static str> {
        FILES.get_dir(self.code()).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
    }

    fn read_the_files(self) -> Translation {
        let mut translation = Translation::new(self.code(), None);
        // A test sees to it that they have no faults.
        self.files().for_each(|text| drop(translation.add(text)));
        translation
    }
}
