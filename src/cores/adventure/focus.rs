//! What is marked on the screen, and so what a press or a click would act on.

use serde::{Deserialize, Serialize};

use super::floor::squared_distance;
use super::state::State;
use super::story::{Role, Story, Verb};

/// What the D-pad moves. `T` is a thing's number or name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum Focus<T = usize> {
    #[default]
    Hero,
    /// As `Hero`, but what is marked is what the pointer is on.
    Pointer(Option<Spot<T>>),
    Verbs {
        on: T,
        verb: Verb,
    },
    /// Everything that can be used is marked. What is chosen is combined with the partner, if there is one.
    #[serde(rename = "survey")]
    ShowAll {
        spot: Spot<T>,
        partner: Option<T>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Spot<T = usize> {
    Thing(T),
    Tool(Tool),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Tool {
    Hint,
    Show,
    Language,
}

impl State {
    /// The item that waits for something to be combined with.
    pub(super) fn held_item(&self, story: &Story) -> Option<usize> {
        let Focus::ShowAll { partner, .. } = self.focus else { return None };
        partner.filter(|&item| story.is_an_item(item) && self.is_exploring(story))
    }

    /// What can be used in the scene, from left to right.
    pub(super) fn in_sight(&self, story: &Story) -> Vec<usize> {
        let mut things = Vec::from_iter(self.progress.present(story));
        things.sort_by_key(|&thing| story.things[thing].middle());
        things
    }

    pub(super) fn nearest(&self, story: &Story, among: impl IntoIterator<Item = usize>) -> Option<usize> {
        let foot = self.foot(story);
        among.into_iter().min_by_key(|&thing| {
            let thing = &story.things[thing];
            // One stands beside a person, but walking right up to one must mark them too.
            let places = [thing.stand, [thing.middle()[0], thing.stand[1]]];
            places.map(|place| squared_distance(foot, place)).into_iter().min()
        })
    }

    /// The nearest thing. Exits count only once the hero has taken a step, or one press too many would lead back out.
    pub(super) fn within_reach(&self, story: &Story) -> Option<usize> {
        let counts = |&thing: &usize| self.hero.stepped > 0 || !story.is_an_exit(thing);
        let present = || self.progress.present(story);
        self.nearest(story, present().filter(counts)).or_else(|| self.nearest(story, present()))
    }

    pub(super) fn marked(&self, story: &Story) -> Option<Spot> {
        let bound_for = self.walk.and_then(|walk| walk.decision?.target());
        match self.focus {
            _ if !self.is_exploring(story) => None,
            Focus::Hero => bound_for.or_else(|| self.within_reach(story)).map(Spot::Thing),
            Focus::Pointer(spot) => spot.or(bound_for.map(Spot::Thing)),
            Focus::Verbs { on, .. } => Some(Spot::Thing(on)),
            Focus::ShowAll { spot, .. } => Some(spot),
        }
    }

    /// The id of the words that say what the buttons do.
    pub(super) fn keys_while_exploring(&self, story: &Story) -> &'static str {
        let role = match self.marked(story) {
            Some(Spot::Thing(thing)) => story.things[thing].role,
            Some(Spot::Tool(_)) => Role::Item,
            None => Role::Object,
        };
        match (self.focus, role) {
            (Focus::ShowAll { partner: Some(_), .. }, _) => "keys-to-combine",
            (Focus::Verbs { .. }, _) => "keys-for-verbs",
            (Focus::Pointer(Some(Spot::Thing(_))), Role::Item) if self.panel.verb.is_none() => "keys-to-drag",
            (Focus::ShowAll { .. }, Role::Item) => "keys-in-the-bag",
            (Focus::ShowAll { .. }, _) => "keys-in-the-scene",
            (_, Role::Exit(_)) => "keys-to-go",
            _ => "keys-to-use",
        }
    }

    /// What a click does, and what the verbs start on. An answer of the story's is better than a built-in one.
    pub(super) fn likely_verb(&self, story: &Story, thing: usize) -> Verb {
        let written = |verb: Verb| self.progress.written_answer(story, thing, verb, None);
        let verbs = match story.things[thing].role {
            Role::Item => return Verb::Combine,
            Role::Character => [Verb::Talk, Verb::Look, Verb::Take],
            _ if written(Verb::Take).is_some_and(|script| !story.scripts[script].is_only_talk()) => return Verb::Take,
            _ => [Verb::Look, Verb::Talk, Verb::Take],
        };
        verbs.into_iter().find(|&verb| written(verb).is_some()).unwrap_or(verbs[0])
    }
}

impl Tool {
    /// From the top.
    pub(super) fn all(story: &Story) -> &'static [Self] {
        &[Self::Hint, Self::Show, Self::Language][..if story.languages.len() > 1 { 3 } else { 2 }]
    }

    /// It names both its word and its glyph.
    pub(super) fn name(self) -> &'static str {
        ["hint", "show", "language"][self as usize]
    }
}

impl<T> Focus<T> {
    pub(super) fn try_map<U, E>(self, name: impl Fn(T) -> Result<U, E>) -> Result<Focus<U>, E> {
        let spot = |spot: Spot<T>| match spot {
            Spot::Thing(thing) => name(thing).map(Spot::Thing),
            Spot::Tool(tool) => Ok(Spot::Tool(tool)),
        };
        Ok(match self {
            Self::Hero => Focus::Hero,
            Self::Pointer(on) => Focus::Pointer(on.map(spot).transpose()?),
            Self::Verbs { on, verb } => Focus::Verbs { on: name(on)?, verb },
            Self::ShowAll { spot: on, partner } => {
                Focus::ShowAll { spot: spot(on)?, partner: partner.map(&name).transpose()? }
            }
        })
    }
}
