//! Some Fluent files of one language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};

use super::{Argument, Joint, Language, Message, message};
use crate::diagnostics::case;

// A save can hold any message, and one that repeats its argument doubles at each level.
const LONGEST_ARGUMENT: usize = 4096;
const MOST_ITEMS: usize = 256;

type Function = fn(&[&str]) -> String;

pub(crate) struct Translation {
    /// For a message that these files lack.
    fallback: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translation {
    pub(super) fn new(tag: &str, fallback: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(tag.parse()));
        // The marks that isolate an argument's direction have no dots.
        bundle.set_use_isolating(false);
        let functions: [(&str, Function); 3] = [
            // Braces are Fluent's own, so the mark `{A}` is written `{ KEY("A") }`.
            ("KEY", |parts| format!("{{{}}}", parts.join(":"))),
            ("UPPER", |parts| parts.concat().to_uppercase()),
            ("CAPITAL", |parts| case::capitalised(&parts.concat())),
        ];
        for (name, function) in functions {
            let _ =
                bundle.add_function(name, move |parts, _| function(&Vec::from_iter(parts.iter().map(text_of))).into());
        }
        Self { fallback, bundle }
    }

    /// Takes what is sound in a file, and gives the faults of the rest.
    pub(crate) fn add(&mut self, file: &str) -> Vec<FluentError> {
        let (resource, unread) =
            FluentResource::try_new(file.to_owned()).map_or_else(|partly| partly, |it| (it, Vec::new()));
        let twice = self.bundle.add_resource(resource).err().unwrap_or_default();
        unread.into_iter().map(FluentError::from).chain(twice).collect()
    }

    /// `None` if its files lack the message.
    pub(crate) fn text(&self, message: &Message) -> Option<String> {
        let pattern = self.bundle.get_message(&message.id)?.value()?;
        let arguments =
            FluentArgs::from_iter(message.with.iter().map(|(name, argument)| (&**name, self.value(argument))));
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.into(),
            _ => self.words(argument).into(),
        }
    }

    fn words(&self, argument: &Argument) -> String {
        let of = |message: &Message| self.text(message).unwrap_or_else(|| self.fallback.text(message));
        let mut text = match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Text(text) => text.clone(),
            Argument::Message(message) => of(message),
            Argument::Fitting { letters, choices } => {
                let mut texts = choices.iter().map(of).enumerate();
                let found = texts.find(|(index, text)| index + 1 == choices.len() || text.chars().count() <= *letters);
                found.unwrap_or_default().1
            }
            Argument::List { joint, items } => {
                let mut texts = Vec::from_iter(items.iter().take(MOST_ITEMS).map(|item| self.words(item)));
                let last = texts.pop_if(|_| *joint == Joint::And && items.len() > 1);
                let others = texts.join(&match joint {
                    Joint::And | Joint::Comma => of(&message!("list-comma")),
                    Joint::Or => of(&message!("list-or")),
                    Joint::Space => " ".to_owned(),
                    Joint::Line => "\n".to_owned(),
                });
                last.map(|last| of(&message!("list-and", others = &others, last))).unwrap_or(others)
            }
        };
        text.truncate(text.floor_char_boundary(LONGEST_ARGUMENT));
        text
    }
}

fn text_of<'a>(value: &'a FluentValue<'_>) -> &'a str {
    if let FluentValue::String(text) = value { text } else { "" }
}
