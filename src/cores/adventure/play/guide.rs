//! The guide to a story: what can be tapped, who must be in sight, and what is being said or asked.

use std::any::Any;

use super::Play;
use crate::cores::adventure::floor::Point;
use crate::cores::adventure::focus::Spot;
use crate::cores::adventure::quiz::{AFTERWARDS, Quiz, Stage};
use crate::cores::adventure::screen::{LIST_ROWS, Layout, Part, first_row};
use crate::cores::adventure::state::{Activity, Menu, State};
use crate::cores::adventure::story::{Speaker, Story, Verb};
use crate::cores::cell::Cell;
use crate::cores::{Affordance, Attention, Guide, Prompt};
use crate::machine::Machine;

/// It covers nearly all the glass.
const SHEET: Cell = Cell::new("sheet", 0, 0);

pub(crate) fn guide(machine: &Machine) -> Option<Box<dyn Guide + '_>> {
    let Play { story, state, screen, .. } = (machine.core() as &dyn Any).downcast_ref()?;
    Some(Box::new(StoryGuide { story, state, layout: &screen.layout }))
}

struct StoryGuide<'a> {
    story: &'a Story,
    state: &'a State,
    layout: &'a Layout,
}

impl StoryGuide<'_> {
    fn word(&self, id: &str) -> &str {
        self.story.word(id, self.state.language)
    }

    fn name_of(&self, spot: Spot) -> &str {
        match spot {
            Spot::Thing(thing) => self.story.things[thing].name.of(self.state.language),
            Spot::Tool(tool) => self.word(tool.name()),
        }
    }

    fn over(&self, in_the_scene: Point) -> Option<Cell> {
        self.layout.nearest("floor", self.state.scene(self.story).on_the_glass(in_the_scene).map(i32::from))
    }

    fn speech(&self, speaker: Speaker, text: &str) -> Prompt {
        saying(self.state.name_of(self.story, self.state.progress.scene, speaker), text)
    }

    fn going_on(&self, prompt: Prompt) -> Prompt {
        Prompt { goes_on_at: self.layout.pointing_at("page", [0, 0]), ..prompt }
    }

    /// With the rows of the open list that are on the glass, and the way to the others.
    fn listing(&self, prompt: Prompt) -> Prompt {
        let (rows, top) = (self.state.rows(self.story), self.state.panel.row / LIST_ROWS * LIST_ROWS);
        let shown = rows.iter().skip(top).take(LIST_ROWS).enumerate().map(|(row, &(_, text))| (text, "row", row));
        let (earlier, later) = (top > 0, top + LIST_ROWS < rows.len());
        let all = shown.chain(earlier.then_some(("↑", "scroll", 0))).chain(later.then_some(("↓", "scroll", 1)));
        Prompt { choices: all.filter_map(|(text, grid, row)| self.choice(text, grid, row)).collect(), ..prompt }
    }

    fn choice(&self, text: &str, grid: &str, row: usize) -> Option<(String, Cell)> {
        Some((text.to_owned(), self.layout.pointing_at(grid, [0, row])?))
    }

    fn quiz(&self, quiz: &Quiz) -> Prompt {
        let (language, count, stage) = (self.state.language, self.story.quiz.len(), quiz.stage(self.story));
        let (prompt, answers) = match stage {
            Stage::Asking(question) => (
                saying(&format!("{} {}/{count}", self.word("question"), quiz.question + 1), question.text.of(language)),
                Vec::from_iter(question.answers.iter().map(|answer| answer.of(language))),
            ),
            Stage::Explaining(question, given) => {
                let verdict = self.word(if given == question.right { "right" } else { "wrong" });
                return self.going_on(saying(verdict, question.explanation.of(language)));
            }
            Stage::Result => (
                saying(self.word("right-answers"), &format!("{}/{count}", quiz.score(self.story))),
                AFTERWARDS.map(|id| self.word(id)).into(),
            ),
        };
        let choices = (first_row(stage)..).zip(answers).filter_map(|(row, text)| self.choice(text, "answer", row));
        Prompt { choices: choices.collect(), ..prompt }
    }

    /// The goal, and what has been taken up for the next tap.
    fn exploring(&self) -> Prompt {
        let Self { story, state, .. } = *self;
        let goal = state.goal(story).map(|goal| story.goals[goal].text.of(state.language).to_owned());
        let held = state.held_item(story).map(|item| format!("{} + ...", self.name_of(Spot::Thing(item))));
        let verb = state.panel.verb.map(|verb| format!("{} ...", self.word(verb.name())));
        let lines = Vec::from_iter(goal.into_iter().chain(held.or(verb)));
        let shortcut = |(column, verb): (usize, &Verb)| {
            Some((self.word(verb.name()).to_owned(), self.layout.pointing_at("verb", [column, 0])?))
        };
        let shortcuts = Verb::ALL.iter().enumerate().filter_map(shortcut).collect();
        Prompt { shortcuts, ..saying(state.scene(story).name.of(state.language), &lines.join("\n")) }
    }
}

fn saying(heading: &str, text: &str) -> Prompt {
    Prompt { heading: heading.to_owned(), text: text.to_owned(), ..Prompt::default() }
}

impl Guide for StoryGuide<'_> {
    fn affordance(&self, name: &str) -> Affordance {
        match self.layout.part_called(name, self.story, self.state) {
            None | Some(Part::Floor(_) | Part::Nothing) => Affordance::None,
            Some(Part::Spot(Spot::Thing(thing))) if self.story.is_an_item(thing) => Affordance::Item,
            Some(_) => Affordance::Tap,
        }
    }

    fn describe(&self, name: &str) -> Option<String> {
        match self.layout.part_called(name, self.story, self.state)? {
            Part::Spot(spot) => Some(self.name_of(spot).to_owned()),
            Part::Verb(verb) => Some(self.word(verb.name()).to_owned()),
            Part::Notebook => Some(self.word("notebook").to_owned()),
            _ => None,
        }
    }

    fn attention(&self) -> Attention {
        let Self { story, state, .. } = *self;
        let speaker = match state.activity(story) {
            _ if state.notebook.is_some() || state.quiz.is_some() || state.menu.is_some() => {
                return Attention::on_all([SHEET]);
            }
            Activity::Minigame(_) | Activity::Over => return Attention::on_all([SHEET]),
            Activity::Reading(Speaker::Character(thing), _) if state.scene(story).things.contains(&thing) => {
                self.over(story.things[thing].middle())
            }
            _ => None,
        };
        Attention::on(speaker.into_iter().chain(self.over(state.foot(story))))
    }

    fn prompt(&self) -> Prompt {
        let Self { story, state, .. } = *self;
        let language = state.language;
        match (state.menu, state.activity(story)) {
            _ if state.notebook.is_some() => Prompt::default(),
            _ if let Some(quiz) = &state.quiz => self.quiz(quiz),
            (Some(Menu::Title), _) => self.listing(saying(story.title.of(language), "")),
            (Some(Menu::SkipTheMinigame), _) => self.listing(Prompt::default()),
            (None, Activity::Choosing) => self.listing(match state.question(story) {
                Some((speaker, text)) => self.speech(speaker, text.of(language)),
                None => saying("", self.word("what-to-say")),
            }),
            (None, Activity::Reading(speaker, text)) => {
                let pages = text.pages(language);
                let page = pages.get(state.panel.page).or(pages.last()).map(|page| page.replace('\n', " "));
                self.going_on(self.speech(speaker, &page.unwrap_or_default()))
            }
            (None, Activity::Minigame(game)) => {
                let game = &story.minigames[game];
                saying(game.name.of(language), state.remark.map_or("", |line| game.lines[line].1.of(language)))
            }
            (None, Activity::Over) => {
                let next = if story.quiz.is_empty() { "play-again" } else { "start-the-quiz" };
                self.going_on(saying(self.word("the-end"), self.word(next)))
            }
            (None, Activity::Exploring) => self.exploring(),
        }
    }

    fn is_timed(&self) -> bool {
        self.state.menu.is_none() && self.state.minigame(self.story).is_some()
    }
}
