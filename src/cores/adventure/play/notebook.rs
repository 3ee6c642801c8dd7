//! Writing in the notebook, and leafing through it.

use super::Play;
use super::cursor::{neighbour, next_index};
use crate::cores::adventure::act::Act;
use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::notebook::{Page, Section};
use crate::cores::adventure::screen::{ARTICLE_ROWS, HISTORY_ROWS, Part, furthest_back};
use crate::cores::adventure::state::{Activity, State};
use crate::cores::adventure::story::{Action, Speaker, Story};
use crate::machine::{Button, Event, World};

impl Play {
    /// Gives whether the event was the notebook's.
    pub(super) fn use_the_notebook(&mut self, world: &mut World, event: Event<'_>) -> bool {
        let clicked = self.under_the_pointer(world).filter(|_| matches!(event, Event::PointerDown));
        let pressed = if let Event::Press(_, button) = event { Some(button) } else { None };
        let is_its_button = pressed == Some(Button::GameB) || matches!(clicked, Some(Part::Notebook));
        let page = match (self.state.notebook, pressed, clicked) {
            (None, ..) if is_its_button => Some(Page::default()),
            (None, ..) => return false,
            _ if is_its_button || pressed == Some(Button::B) => None,
            (Some(page), Some(way @ (Button::Left | Button::Right)), _) => {
                Some(Page { section: neighbour(&self.state.notes.sections(&self.story), page.section, way), at: 0 })
            }
            (Some(page), Some(way @ (Button::Up | Button::Down)), _) => {
                Some(self.state.moved(&self.story, page, way, false))
            }
            (Some(page), _, Some(Part::Scroll { is_back })) => {
                Some(self.state.moved(&self.story, page, if is_back { Button::Up } else { Button::Down }, true))
            }
            (_, _, Some(Part::Page(page))) => Some(page),
            (page, ..) => page,
        };
        self.turn_to(world, page);
        true
    }

    /// `None` closes it.
    pub(super) fn turn_to(&mut self, world: &mut World, page: Option<Page>) {
        let (story, state) = (&self.story, &self.state);
        let is_there = |page: Page| state.can_open_the_notebook(story) && state.notes.has(story, page);
        if page != state.notebook && page.is_none_or(is_there) {
            self.stop_walking(world);
            Act::Notebook(page).note(world);
            self.cue(world, "page");
            self.state.notebook = page;
        }
    }
}

impl State {
    /// Call whenever the story has come to a stop.
    pub(super) fn take_notes(&mut self, story: &Story) {
        let activity = self.activity(story);
        let (notes, progress) = (&mut self.notes, &self.progress);
        notes.look_around(story, progress);
        notes.last_of_this_talk = match activity {
            Activity::Reading(speaker, text) => Some(notes.write_down(story, progress.scene, speaker, text)),
            Activity::Choosing => notes.last_of_this_talk,
            _ => None,
        };
    }

    pub(super) fn write_down_a_choice(&mut self, story: &Story, decision: Decision) {
        let progress = &self.progress;
        if let (Decision::Pick(option), Some(Action::Choose(choices))) = (decision, progress.waiting(story)) {
            self.notes.write_down(story, progress.scene, Speaker::Hero, &choices[option].text);
        }
    }

    /// What was said moves by half a screen. A list moves by a row, or else by a screen.
    fn moved(&self, story: &Story, Page { section, at }: Page, way: Button, is_by_a_screen: bool) -> Page {
        let (at, is_up) = (usize::from(at), way == Button::Up);
        let at = match section {
            Section::Said if is_up => furthest_back(story, self, at + HISTORY_ROWS / 2),
            Section::Said => furthest_back(story, self, at).saturating_sub(HISTORY_ROWS / 2),
            Section::Glossary(kind) => {
                let count = self.notes.articles(story, kind).len().max(1);
                match is_by_a_screen {
                    true => next_index(at / ARTICLE_ROWS, count.div_ceil(ARTICLE_ROWS), way) * ARTICLE_ROWS,
                    false => next_index(at, count, way),
                }
            }
        };
        Page { section, at: at.try_into().unwrap_or(u16::MAX) }
    }
}
