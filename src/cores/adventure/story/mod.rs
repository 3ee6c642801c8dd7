//! A story as it is played: all its names have become numbers.

mod scene;
mod script;

use std::collections::BTreeMap;

pub(super) use self::scene::{Animation, Entrance, Hero, Music, Role, Scene, Thing};
pub(super) use self::script::{Action, Choice, Condition, MOST_IN_A_VARIABLE, Script, Value};
use crate::machine::dot_matrix;

pub(crate) const WORDS: &str = include_str!("words.xml");
/// The option that chooses it.
pub(crate) const LANGUAGE: &str = "language";
/// Of the panel's texts, as columns and rows.
pub(crate) const PAGE: [usize; 2] = [54, 3];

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
    /// A script.
    pub(crate) opening: usize,
    pub(crate) variables: Vec<String>,
    /// By variable: from this number up, no condition can tell its values apart.
    pub(crate) ceilings: Vec<Value>,
    /// The words that variables can hold.
    pub(crate) values: Vec<String>,
    pub(crate) voices: Vec<Voice>,
    pub(crate) goals: Vec<Goal>,
    pub(crate) minigames: Vec<MinigameText>,
    /// The engine's own, each with a script that says it.
    pub(crate) words: BTreeMap<String, (Text, usize)>,
}

/// One string for each language, empty where it is missing.
#[derive(Debug, Clone, Default)]
pub(crate) struct Text(pub(super) Vec<String>);

pub(crate) struct Voice {
    pub(crate) name: Text,
    pub(crate) portrait: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Speaker {
    Hero,
    Narrator,
    /// Which hint it is, from 1, and of how many.
    Hint(usize, usize),
    Voice(usize),
    Character(usize),
}

pub(crate) struct Goal {
    pub(crate) condition: Condition,
    pub(crate) text: Text,
    /// Scripts.
    pub(crate) hints: Vec<usize>,
}

pub(crate) struct MinigameText {
    pub(crate) name: Text,
    pub(crate) set: String,
    pub(crate) results: Vec<(String, Text)>,
    pub(crate) lines: Vec<(String, Text)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verb {
    Take,
    Look,
    Talk,
    Combine,
}

pub(crate) struct Interaction {
    pub(crate) verb: Verb,
    /// The one item that it combines with.
    pub(crate) with: Option<usize>,
    pub(crate) condition: Condition,
    pub(crate) script: usize,
}

impl Story {
    pub(crate) fn word(&self, id: &str, language: usize) -> &str {
        self.words.get(id).map_or("", |(text, _)| text.of(language))
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = usize> {
        (0..self.things.len()).filter(|&thing| matches!(self.things[thing].role, Role::Item))
    }
}

impl Text {
    /// Any language is better than none.
    pub(crate) fn of(&self, language: usize) -> &str {
        self.0.get(language).into_iter().chain(&self.0).find(|text| !text.is_empty()).map_or("", String::as_str)
    }

    /// There is always one.
    pub(crate) fn pages(&self, language: usize) -> Vec<String> {
        let lines = dot_matrix::wrap(self.of(language), PAGE[0]);
        if lines.is_empty() { vec![String::new()] } else { lines.chunks(PAGE[1]).map(|page| page.join("\n")).collect() }
    }
}

impl Verb {
    pub(crate) const ALL: [Self; 4] = [Self::Take, Self::Look, Self::Talk, Self::Combine];

    pub(crate) fn name(self) -> &'static str {
        ["take", "look", "talk", "combine"][self as usize]
    }
}
