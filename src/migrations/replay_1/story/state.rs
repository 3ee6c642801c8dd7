//! What 0.1.0 remembered of a story in play, as far as it bore on what a press did.

use serde::{Deserialize, Serialize};

use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::floor::{Point, Tile, squared_distance};
use crate::cores::adventure::progress::Progress;
use crate::cores::adventure::story::{Action, Role, Scene, Story, Verb};

#[derive(Default)]
pub(super) struct State {
    pub(super) progress: Progress,
    pub(super) language: usize,
    pub(super) hero: Hero,
    /// Where the hero is going, and the decision to make there.
    pub(super) walk: Option<(Tile, Option<Decision>)>,
    pub(super) focus: Focus,
    pub(super) menu: Option<Menu>,
    pub(super) panel: Panel,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Hero {
    pub(super) cell: Tile,
    /// The tick of the last step in this scene, or 0.
    pub(super) stepped: u64,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Panel {
    pub(super) page: usize,
    pub(super) row: usize,
    pub(super) bag_page: usize,
    pub(super) hints_given: usize,
    /// The verb that was clicked, for the next click.
    pub(super) verb: Option<Verb>,
}

/// `T` is a thing's number or name.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Focus<T = usize> {
    #[default]
    Hero,
    Pointer(Option<Spot<T>>),
    Verbs {
        on: T,
        verb: Verb,
    },
    /// What is chosen is combined with the partner, if there is one.
    Survey {
        spot: Spot<T>,
        partner: Option<T>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Spot<T = usize> {
    Thing(T),
    Tool(Tool),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Tool {
    Hint,
    Show,
    Language,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Menu {
    Title,
    SkipTheMinigame,
}

#[derive(Clone, Copy)]
pub(super) enum Row {
    Language(usize),
    KeepPlaying,
    Decide(Decision),
}

/// From the left.
pub(super) const VERBS: [Verb; 4] = [Verb::Take, Verb::Look, Verb::Talk, Verb::Combine];

/// From the top.
pub(super) fn tools(story: &Story) -> &'static [Tool] {
    &[Tool::Hint, Tool::Show, Tool::Language][..if story.languages.len() > 1 { 3 } else { 2 }]
}

impl State {
    pub(super) fn scene<'a>(&self, story: &'a Story) -> &'a Scene {
        &story.scenes[self.progress.scene]
    }

    pub(super) fn foot(&self, story: &Story) -> Point {
        self.scene(story).floor.middle(self.hero.cell)
    }

    pub(super) fn is_exploring(&self) -> bool {
        self.menu.is_none() && self.progress.stack.is_empty() && !self.progress.is_over
    }

    pub(super) fn is_reading(&self, story: &Story) -> bool {
        self.menu.is_none() && matches!(self.progress.waiting(story), Some(Action::Say(..)))
    }

    pub(super) fn minigame(&self, story: &Story) -> Option<usize> {
        let Some(&Action::Minigame(game, _)) = self.progress.waiting(story) else { return None };
        (self.menu != Some(Menu::Title)).then_some(game)
    }

    pub(super) fn goal(&self, story: &Story) -> Option<usize> {
        story.goals.iter().position(|goal| self.progress.meets(&goal.condition))
    }

    /// Of the open list.
    pub(super) fn rows(&self, story: &Story) -> Vec<Row> {
        let decisions = || self.progress.decisions(story).into_iter().map(Row::Decide);
        match (self.menu, self.progress.waiting(story)) {
            (Some(Menu::Title), _) => (0..story.languages.len()).map(Row::Language).collect(),
            (Some(_), Some(Action::Minigame(..))) => [Row::KeepPlaying].into_iter().chain(decisions()).collect(),
            (None, Some(Action::Choose(_))) => decisions().collect(),
            _ => Vec::new(),
        }
    }

    /// What can be used in the scene, from left to right.
    pub(super) fn in_sight(&self, story: &Story, with_exits: bool) -> Vec<usize> {
        let mut things = Vec::from_iter(self.progress.present(story).filter(|&it| with_exits || !story.is_an_exit(it)));
        things.sort_by_key(|&thing| story.things[thing].middle());
        things
    }

    pub(super) fn nearest(&self, story: &Story, among: impl IntoIterator<Item = usize>) -> Option<usize> {
        let foot = self.foot(story);
        among.into_iter().min_by_key(|&thing| {
            let thing = &story.things[thing];
            squared_distance(foot, thing.stand).min(squared_distance(foot, [thing.middle()[0], thing.stand[1]]))
        })
    }

    /// What `a` chooses while the D-pad moves the hero.
    pub(super) fn marked(&self, story: &Story) -> Option<Spot> {
        if let Focus::Pointer(spot @ Some(_)) = self.focus {
            return spot;
        }
        let counts = |&thing: &usize| self.hero.stepped > 0 || !story.is_an_exit(thing);
        let present = || self.progress.present(story);
        let nearest = || self.nearest(story, present().filter(counts)).or_else(|| self.nearest(story, present()));
        self.walk.and_then(|(_, decision)| decision?.target()).or_else(nearest).map(Spot::Thing)
    }

    pub(super) fn likely_verb(&self, story: &Story, thing: usize) -> Verb {
        let taking = self.progress.answer(story, Decision::Use(Verb::Take, thing));
        match story.things[thing].role {
            Role::Item => Verb::Combine,
            Role::Character => Verb::Talk,
            _ if taking.is_some_and(|script| !story.scripts[script].is_only_talk()) => Verb::Take,
            _ => Verb::Look,
        }
    }
}

impl<T> Focus<T> {
    /// `None` if a thing has no counterpart.
    pub(super) fn map<U>(self, other: impl Fn(T) -> Option<U>) -> Option<Focus<U>> {
        let spot = |spot: Spot<T>| match spot {
            Spot::Thing(thing) => other(thing).map(Spot::Thing),
            Spot::Tool(tool) => Some(Spot::Tool(tool)),
        };
        Some(match self {
            Self::Hero => Focus::Hero,
            Self::Pointer(on) => Focus::Pointer(on.and_then(spot)),
            Self::Verbs { on, verb } => Focus::Verbs { on: other(on)?, verb },
            Self::Survey { spot: on, partner } => Focus::Survey { spot: spot(on)?, partner: partner.and_then(&other) },
        })
    }
}
