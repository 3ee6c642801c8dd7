//! The console's own messages in one language. A file is parsed when one of its messages is first said, since that
//! takes over ten times its size in memory, and most files belong to other games.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::{Language, Message, Translation};

pub(super) struct BuiltIn {
    language: Language,
    files: Vec<(&'static str, OnceLock<Translation>)>,
    /// Which of them each message is in.
    places: BTreeMap<&'static str, usize>,
}

impl BuiltIn {
    pub(super) fn of(language: Language) -> Self {
        let places = language.files().enumerate().flat_map(|(place, file)| ids_in(file).map(move |id| (id, place)));
        Self { language, places: places.collect(), files: language.files().map(|it| (it, OnceLock::new())).collect() }
    }

    pub(super) fn text(&self, message: &Message) -> Option<String> {
        let (file, parsed) = &self.files[*self.places.get(&*message.id)?];
        let parse = || {
            let mut translation = self.language.new_translation(self.language.code());
            // A test sees to it that they have no faults.
            translation.add(file);
            translation
        };
        parsed.get_or_init(parse).text(message)
    }
}

/// In Fluent, only a message begins with a letter at the start of a line.
fn ids_in(file: &str) -> impl Iterator<Item = &str> {
    let messages = file.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_alphabetic()));
    messages.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
}
