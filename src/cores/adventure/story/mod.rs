//! A story as it is played: all its names have become numbers.

mod scene;
mod script;

use std::collections::BTreeMap;

pub(crate) use self::scene::{Animation, Entrance, Hero, Interaction, Music, Role, Scene, Thing, Verb};
pub(crate) use self::script::{Action, Choice, Condition, MOST_IN_A_VARIABLE, PAGE, Script, Speaker, Text, Value};
use super::name::plain;
use crate::diagnostics::spelling;

pub(crate) const WORDS: &str = include_str!("words.xml");
/// The option that chooses the language.
pub(crate) const LANGUAGE: &str = "language";

pub(crate) struct Story {
    /// A checksum of its XML.
    pub(crate) edition: u32,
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
    pub(crate) fn word(&self, id: &str, language: usize) -> &str {
        self.words.get(id).map_or("", |(text, _)| text.of(language))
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
