//! All that play remembers, and what follows from it. The screen is a function of this and the tick.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::act::Act;
use super::decision::Decision;
use super::floor::{Point, Tile};
use super::focus::Focus;
use super::notebook::{Notes, Page};
use super::progress::Progress;
use super::quiz::Quiz;
use super::story::{Action, Scene, Speaker, Story, Text, Verb};
use super::trail::Trail;
use crate::machine::World;

#[derive(Default)]
pub(super) struct State {
    pub(super) progress: Progress,
    /// How the actions under way came to be, if that is known.
    pub(super) trail: Option<Trail>,
    pub(super) language: usize,
    pub(super) hero: Walker,
    pub(super) walk: Option<Walk>,
    /// The tick at which the scene was entered.
    pub(super) entered: u64,
    /// By thing: the animation that was started, and when.
    pub(super) animations: BTreeMap<usize, (usize, u64)>,
    /// The phrase of the scene's music that comes next.
    pub(super) phrase: usize,
    pub(super) focus: Focus,
    pub(super) menu: Option<Menu>,
    /// The minigame's last text.
    pub(super) remark: Option<usize>,
    pub(super) panel: Panel,
    pub(super) notes: Notes,
    /// While it is open.
    pub(super) notebook: Option<Page>,
    /// Once it has been begun.
    pub(super) quiz: Option<Quiz>,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Walker {
    pub(super) cell: Tile,
    pub(super) faces_left: bool,
    pub(super) pose: Pose,
    /// The tick of the last step in this scene, or 0.
    pub(super) stepped: u64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Pose {
    #[default]
    Standing,
    /// Steps since standing.
    Walking(u16),
    Reaching,
}

/// Where the hero is going, and the decision to make there.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    pub(super) to: Tile,
    pub(super) decision: Option<Decision>,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Panel {
    /// Of the line that is being read.
    pub(super) page: usize,
    /// Of the open list.
    pub(super) row: usize,
    pub(super) bag_page: usize,
    /// For the present goal.
    pub(super) hints_given: usize,
    /// A new goal is not shown until the lines that lead to it have been read.
    pub(super) goal_is_new: bool,
    /// The verb that was clicked, for the next click.
    pub(super) verb: Option<Verb>,
}

/// A list of the engine's own, over whatever the story is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Menu {
    Title,
    SkipTheMinigame,
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Activity<'a> {
    Exploring,
    Reading(Speaker, &'a Text),
    Choosing,
    Minigame(usize),
    Over,
}

#[derive(Clone, Copy)]
pub(super) enum Row {
    Language(usize),
    KeepPlaying,
    Pick(usize),
}

impl State {
    pub(super) fn scene<'a>(&self, story: &'a Story) -> &'a Scene {
        &story.scenes[self.progress.scene]
    }

    pub(super) fn foot(&self, story: &Story) -> Point {
        self.scene(story).floor.middle(self.hero.cell)
    }

    /// What the story is doing, under any menu.
    pub(super) fn activity<'a>(&self, story: &'a Story) -> Activity<'a> {
        match self.progress.waiting(story) {
            _ if self.progress.is_over => Activity::Over,
            Some(Action::Say(speaker, text)) => Activity::Reading(*speaker, text),
            Some(Action::Choose(_)) => Activity::Choosing,
            Some(&Action::Minigame(game, _)) => Activity::Minigame(game),
            _ => Activity::Exploring,
        }
    }

    /// The one that is being played, if any.
    pub(super) fn minigame(&self, story: &Story) -> Option<usize> {
        if let Activity::Minigame(game) = self.activity(story) { Some(game) } else { None }
    }

    pub(super) fn is_exploring(&self, story: &Story) -> bool {
        self.menu.is_none() && self.notebook.is_none() && matches!(self.activity(story), Activity::Exploring)
    }

    pub(super) fn speak(&mut self, world: &mut World, story: &Story, language: usize) {
        Act::Language(story.languages[language].clone()).note(world);
        self.language = language;
    }

    /// Call before any of the story's actions are started.
    pub(super) fn start_the_trail(&mut self) {
        if self.progress.stack.is_empty() {
            self.trail = Some(Trail::starting_at(self.progress.clone()));
        }
    }

    pub(super) fn can_open_the_notebook(&self, story: &Story) -> bool {
        self.menu.is_none() && self.minigame(story).is_none()
    }

    /// What the open choice answers. The line that is written just before it serves each time that it is asked.
    pub(super) fn question<'a>(&self, story: &'a Story) -> Option<(Speaker, &'a Text)> {
        use Action::{Add, Animate, Give, Say, Set, Sound, TakeAway};
        let &(script, step) = self.progress.stack.last()?;
        let mut before = story.scripts[script].actions.get(..step)?.iter();
        match before.rfind(|it| !matches!(it, Set(..) | Add(..) | Give(_) | TakeAway(_) | Animate(..) | Sound(_))) {
            Some(Say(speaker, text)) => Some((*speaker, text)),
            _ => story.lines.get(&self.notes.last_of_this_talk?).map(|(speaker, text)| (*speaker, text)),
        }
    }

    pub(super) fn has_another_page(&self, story: &Story) -> bool {
        let Activity::Reading(_, text) = self.activity(story) else { return false };
        self.panel.page + 1 < text.pages(self.language).len()
    }

    pub(super) fn goal(&self, story: &Story) -> Option<usize> {
        self.progress.goal(story)
    }

    /// The rows of the open list; none if there is no list.
    pub(super) fn rows<'a>(&self, story: &'a Story) -> Vec<(Row, &'a str)> {
        let word = |id: &str| story.word(id, self.language);
        let mut rows = Vec::new();
        match (self.menu, self.progress.waiting(story)) {
            (Some(Menu::Title), _) => {
                rows.extend((0..story.languages.len()).map(|one| (Row::Language(one), story.word("play", one))));
            }
            (Some(Menu::SkipTheMinigame), Some(&Action::Minigame(game, _))) => {
                let results = story.minigames[game].results.iter().enumerate();
                rows.push((Row::KeepPlaying, word("keep-playing")));
                rows.extend(results.map(|(result, (_, text))| (Row::Pick(result), text.of(self.language))));
            }
            (None, Some(Action::Choose(choices))) => {
                let open = choices.iter().enumerate().filter(|(_, choice)| self.progress.meets(&choice.condition));
                rows.extend(open.map(|(option, choice)| (Row::Pick(option), choice.text.of(self.language))));
            }
            _ => {}
        }
        rows
    }

    pub(super) fn name_of<'a>(&self, story: &'a Story, scene: usize, speaker: Speaker) -> &'a str {
        match speaker {
            Speaker::Hero => story.scenes[scene].hero.name.of(self.language),
            Speaker::Narrator => "",
            Speaker::Hint(..) => story.word("hint", self.language),
            Speaker::Voice(voice) => story.voices[voice].name.of(self.language),
            Speaker::Character(thing) => story.things[thing].name.of(self.language),
        }
    }
}
