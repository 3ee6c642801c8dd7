//! A story as it is played: all its names have become numbers.

mod glossary;
mod scene;
mod script;
pub(crate) mod words;

use std::collections::BTreeMap;

pub(crate) use self::glossary::{Article, Glossary, Kind};
pub(crate) use self::scene::{Animation, Area, Entrance, Hero, Interaction, Music, Role, Scene, Thing, Verb};
pub(crate) use self::script::{Action, Choice, Condition, MOST_IN_A_VARIABLE, PAGE, Script, Speaker, Text, Value};
use super::name::plain;
use super::reading::Vocabulary;
use crate::diagnostics::{Fault, spelling};

pub(crate) struct Story {
    /// A fault for each thing that the hero cannot walk to. They do not stop play.
    pub(crate) out_of_reach: Vec<Fault>,
    /// A checksum of what its XML means, in whichever vocabulary.
    pub(crate) edition: u32,
    /// That of its XML's bytes, which older saves give as their edition.
    pub(crate) checksum: u32,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) languages: Vec<String>,
    pub(crate) title: Text,
    /// The set behind the title.
    pub(crate) cover: Option<String>,
    pub(crate) scenes: Vec<Scene>,
    /// Those of every scene, and the items.
    pub(crate) things: Vec<Thing>,
    pub(crate) scripts: Vec<Script>,
    pub(crate) first_scene: usize,
    /// The script that the story begins with.
    pub(crate) opening: usize,
    pub(crate) variables: Vec<String>,
    /// By variable: from this number up, no condition can tell its values apart.
    pub(crate) ceilings: Vec<Value>,
    /// The words that variables can hold.
    pub(crate) values: Vec<String>,
    pub(crate) voices: Vec<Voice>,
    pub(crate) goals: Vec<Goal>,
    pub(crate) minigames: Vec<MinigameText>,
    /// The engine's own words, each with a script that says it.
    pub(crate) words: BTreeMap<String, (Text, usize)>,
    pub(crate) glossary: Glossary,
    pub(crate) quiz: Vec<Question>,
    /// All that can be said, the hero's choices included.
    pub(crate) lines: BTreeMap<LineId, (Speaker, Text)>,
}

/// A checksum of a line's words and its speaker, which outlasts edits elsewhere in the story.
pub(crate) type LineId = u32;

pub(crate) struct Question {
    pub(crate) text: Text,
    pub(crate) answers: Vec<Text>,
    /// Among the answers.
    pub(crate) right: usize,
    pub(crate) explanation: Text,
}

pub(crate) struct Voice {
    pub(crate) name: Text,
    pub(crate) portrait: Option<usize>,
}

pub(crate) struct Goal {
    pub(crate) condition: Condition,
    pub(crate) text: Text,
    /// The script of each.
    pub(crate) hints: Vec<usize>,
}

pub(crate) struct MinigameText {
    pub(crate) name: Text,
    pub(crate) set: String,
    pub(crate) results: Vec<(String, Text)>,
    pub(crate) lines: Vec<(String, Text)>,
}

impl Story {
    pub(crate) fn is_the_edition(&self, edition: u32) -> bool {
        [self.edition, self.checksum].contains(&edition)
    }

    pub(crate) fn word(&self, id: &str, language: usize) -> &str {
        self.words.get(id).map_or("", |(text, _)| text.of(language))
    }

    pub(crate) fn line_id(&self, speaker: Speaker, text: &Text) -> LineId {
        let name = match speaker {
            Speaker::Hero => "hero",
            Speaker::Narrator => "",
            Speaker::Hint(..) => "hint",
            Speaker::Voice(voice) => self.voices.get(voice).map_or("", |voice| voice.name.of(0)),
            Speaker::Character(thing) => self.things[thing].name.of(0),
        };
        crc32fast::hash([name, text.of(0)].join("\n").as_bytes())
    }

    pub(crate) fn list_the_lines(&mut self) {
        let said = self.scripts.iter().flat_map(|script| &script.actions).flat_map(|action| match action {
            Action::Say(speaker, text) => vec![(*speaker, text)],
            Action::Choose(choices) => choices.iter().map(|choice| (Speaker::Hero, &choice.text)).collect(),
            _ => Vec::new(),
        });
        self.lines = said.map(|(speaker, text)| (self.line_id(speaker, text), (speaker, text.clone()))).collect();
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = usize> {
        (0..self.things.len()).filter(|&thing| self.is_an_item(thing))
    }

    pub(crate) fn is_an_item(&self, thing: usize) -> bool {
        self.things[thing].role == Role::Item
    }

    pub(crate) fn is_an_exit(&self, thing: usize) -> bool {
        matches!(self.things[thing].role, Role::Exit(_))
    }

    pub(crate) fn language_called(&self, code: &str) -> Result<usize, String> {
        let known = || self.languages.iter().map(String::as_str);
        let found = known().position(|language| language == plain(code));
        found.ok_or_else(|| spelling::unknown("language of the story called", code, known()))
    }
}
