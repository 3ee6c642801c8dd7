//! Conditions, words, and actions as flat lists, so that a place in a script is just a number.

use crate::diagnostics::{Fault, Location};
use crate::machine::dot_matrix;

/// The columns and rows of one page of a line.
pub(crate) const PAGE: [usize; 2] = [54, 3];
pub(crate) const MOST_IN_A_VARIABLE: Value = 9999;

/// A number or, below zero, one of the story's `values`.
pub(crate) type Value = i16;

#[derive(Debug, Clone)]
pub(crate) enum Condition {
    /// A variable, and the least and most that it may be.
    Within(usize, Value, Value),
    Has(usize),
    In(usize),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
}

impl Default for Condition {
    fn default() -> Self {
        Self::All(Vec::new())
    }
}

impl Condition {
    /// Whether none was written.
    pub(crate) fn always_holds(&self) -> bool {
        matches!(self, Self::All(all) if all.is_empty())
    }
}

#[derive(Default)]
pub(crate) struct Script {
    /// As saves name it.
    pub(crate) name: String,
    pub(crate) location: Location,
    pub(crate) actions: Vec<Action>,
}

pub(crate) enum Action {
    Say(Speaker, Text),
    Choose(Vec<Choice>),
    /// With where each of its results goes on.
    Minigame(usize, Vec<usize>),
    Set(usize, Value),
    Add(usize, Value),
    Give(usize),
    TakeAway(usize),
    /// A scene, and perhaps which of its entrances.
    Go(usize, Option<usize>),
    /// A thing, and one of its animations.
    Animate(usize, usize),
    Call(usize),
    Sound(usize),
    Jump(usize),
    JumpUnless(Condition, usize),
    End,
}

pub(crate) struct Choice {
    pub(crate) id: String,
    pub(crate) text: Text,
    pub(crate) condition: Condition,
    pub(crate) start: usize,
}

impl Action {
    /// Keeps a place in a script for a jump whose target is not known yet.
    pub(crate) fn placeholder(actions: &mut Vec<Self>) -> usize {
        actions.push(Self::End);
        actions.len() - 1
    }
}

impl Script {
    pub(crate) fn fault(&self, cause: &str) -> Fault {
        Fault::at(self.location.clone(), cause)
    }

    /// Whether it leaves the story as it was.
    pub(crate) fn is_only_talk(&self) -> bool {
        use Action::{Animate, Jump, JumpUnless, Say, Sound};
        self.actions.iter().all(|action| matches!(action, Say(..) | Animate(..) | Sound(_) | Jump(_) | JumpUnless(..)))
    }
}

/// One string for each language, empty where it is missing.
#[derive(Debug, Clone, Default)]
pub(crate) struct Text(pub(crate) Vec<String>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Speaker {
    Hero,
    Narrator,
    /// Which hint it is, from 1, and of how many.
    Hint(usize, usize),
    Voice(usize),
    Character(usize),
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
