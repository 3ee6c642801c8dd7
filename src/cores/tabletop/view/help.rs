//! The line at the bottom of the glass, and the keys beside it.

use serde::{Deserialize, Serialize};

use crate::cores::tabletop::{Cell, Pen, palette};
use crate::language::{Message, message};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Note {
    Advice(Message),
    Refusal(Message),
}

pub(crate) struct HelpLine {
    pub(crate) text: Message,
    pub(crate) is_a_warning: bool,
    /// What `a`, `b`, the D-pad and a held `b` do.
    pub(crate) keys: [Option<Message>; 4],
}

impl HelpLine {
    /// A note takes the place of the text.
    pub(crate) fn with(self, note: Option<&Note>) -> Self {
        match note.cloned() {
            Some(Note::Refusal(text)) => Self { text, is_a_warning: true, ..self },
            Some(Note::Advice(text)) => Self { text, ..self },
            None => self,
        }
    }

    /// What the icons of `a` and `b` and their verbs say.
    pub(crate) fn keys_in_words(&self) -> impl Iterator<Item = Message> {
        let keys = ["{A}", "{B}"].into_iter().zip(self.keys.clone());
        keys.filter_map(|(label, verb)| verb.map(|value| message!("readout-pair", label, value)))
    }

    pub(crate) fn draw(&self, pen: &mut Pen<'_>) {
        pen.write("help", &self.text, if self.is_a_warning { palette::WARNING } else { palette::INK });
        let keys = ["key-a", "key-b", "key-pad", "key-b"].into_iter().zip(&self.keys);
        for (row, (icon, verb)) in keys.filter_map(|(icon, verb)| Some((icon, verb.as_ref()?))).enumerate() {
            pen.put(&Cell::new("key-icon", 0, row), icon, palette::INK);
            pen.line("keys", row, verb, palette::INK);
        }
    }
}
