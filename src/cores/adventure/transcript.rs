//! What the screen says, for one who cannot see it.

use super::focus::{Focus, Spot};
use super::notebook::{Page, Section};
use super::quiz::{AFTERWARDS, Quiz, Stage};
use super::state::{Activity, Menu, State};
use super::story::{Speaker, Story, Text};
use crate::diagnostics::case;
use crate::machine::Transcript;

/// Of what was said, in the notebook.
const LINES_READ_BACK: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Transcriber<'a> {
    pub(super) story: &'a Story,
    pub(super) state: &'a State,
}

fn saying(sentences: impl IntoIterator<Item: Into<String>>) -> Transcript {
    Transcript { sentences: sentences.into_iter().map(Into::into).collect(), ..Transcript::default() }
}

/// Numbers the rows of a list, under what it answers.
fn listing<'a>(mut above: Transcript, rows: impl Iterator<Item = &'a str>, chosen: usize) -> Transcript {
    let rows = Vec::from_iter((1..).zip(rows).map(|(number, row)| format!("{number}. {row}")));
    above.cursor = rows.get(chosen).cloned();
    above.sentences.extend(rows);
    above
}

impl<'a> Transcriber<'a> {
    pub(super) fn transcript(self) -> Transcript {
        let Self { story, state } = self;
        let list = |above| listing(above, state.rows(story).into_iter().map(|(_, row)| row), state.panel.row);
        match (state.menu, state.activity(story)) {
            _ if let Some(page) = state.notebook => self.notebook(page),
            _ if let Some(quiz) = &state.quiz => self.quiz(quiz),
            (Some(Menu::Title), _) => list(saying([self.text(&story.title), self.word("keys-on-a-keyboard")])),
            (Some(Menu::SkipTheMinigame), _) => list(Transcript::default()),
            (None, Activity::Choosing) => {
                let asked = state.question(story).map(|(speaker, text)| self.line(state.progress.scene, speaker, text));
                list(saying([asked.unwrap_or_else(|| self.word("what-to-say").to_owned())]))
            }
            (None, Activity::Reading(speaker, text)) => saying([self.line(state.progress.scene, speaker, text)]),
            (None, Activity::Minigame(game)) => {
                let game = &story.minigames[game];
                let remark = state.remark.map_or("", |line| self.text(&game.lines[line].1));
                saying([self.text(&game.name), remark, self.word("keys-to-skip")])
            }
            (None, Activity::Over) => {
                let quiz = if story.quiz.is_empty() { "" } else { self.word("start-the-quiz") };
                saying([self.word("the-end"), quiz, self.word("play-again")])
            }
            (None, Activity::Exploring) => self.scene(),
        }
    }

    fn word(self, id: &str) -> &'a str {
        self.story.word(id, self.state.language)
    }

    /// For one that the glass has in capitals, which would be spelt out.
    fn label(self, id: &str) -> String {
        case::capitalised(&case::fold(self.word(id)))
    }

    fn text(self, text: &'a Text) -> &'a str {
        text.of(self.state.language)
    }

    fn line(self, scene: usize, speaker: Speaker, text: &'a Text) -> String {
        match self.state.name_of(self.story, scene, speaker) {
            "" => self.text(text).to_owned(),
            name => format!("{name}: {}", self.text(text)),
        }
    }

    fn scene(self) -> Transcript {
        let Self { story, state } = self;
        let name = |thing: usize| self.text(&story.things[thing].name);
        let goal =
            state.goal(story).map(|goal| format!("{}: {}", self.label("goal"), self.text(&story.goals[goal].text)));
        let marked = state.marked(story).map(|spot| match spot {
            Spot::Thing(thing) => name(thing),
            Spot::Tool(tool) => self.word(tool.name()),
        });
        let cursor = marked.map(|marked| match state.focus {
            Focus::Verbs { verb, .. } => format!("{}: {marked}", self.label(verb.name())),
            Focus::ShowAll { partner: Some(item), .. } => {
                format!("{}: {} + {marked}", self.label("combine"), name(item))
            }
            _ => marked.to_owned(),
        });
        let things = Vec::from_iter(state.in_sight(story).into_iter().map(name)).join(", ");
        let here = (!things.is_empty()).then(|| format!("{} {things}", self.word("seen-here")));
        let keys = self.word(state.keys_while_exploring(story)).to_owned();
        let sentences = [Some(self.text(&state.scene(story).name).to_owned()), goal, here, Some(keys)];
        Transcript { cursor, ..saying(sentences.into_iter().flatten()) }
    }

    fn quiz(self, quiz: &Quiz) -> Transcript {
        let (count, chosen) = (self.story.quiz.len(), self.state.panel.row);
        match quiz.stage(self.story) {
            Stage::Asking(question) => {
                let asked =
                    format!("{} {}/{count}: {}", self.word("question"), quiz.question + 1, self.text(&question.text));
                listing(saying([asked]), question.answers.iter().map(|answer| self.text(answer)), chosen)
            }
            Stage::Explaining(question, given) => saying([
                self.word(if given == question.right { "right" } else { "wrong" }),
                self.text(&question.answers[question.right]),
                self.text(&question.explanation),
                self.word("keys-to-go-on"),
            ]),
            Stage::Result => {
                let score = quiz.score(self.story);
                let remark = self.word(if score == count { "all-right" } else { "some-wrong" });
                let result = saying([&format!("{}: {score}/{count}", self.word("right-answers")), remark]);
                listing(result, AFTERWARDS.into_iter().map(|id| self.word(id)), chosen)
            }
        }
    }

    fn notebook(self, Page { section, at }: Page) -> Transcript {
        let Self { story, state } = self;
        let mut page = saying([self.word(section.name())]);
        match section {
            Section::Said if state.notes.said.is_empty() => page.sentences.push(self.word("nothing-said").to_owned()),
            Section::Said => {
                let latest = state.notes.said.iter().skip(state.notes.said.len().saturating_sub(LINES_READ_BACK));
                let lines = latest.filter_map(|(scene, id)| Some((*scene, story.lines.get(id)?)));
                page.sentences.extend(lines.map(|(scene, (speaker, text))| self.line(scene, *speaker, text)));
            }
            Section::Glossary(kind) => {
                if let Some(&article) = state.notes.articles(story, kind).get(usize::from(at)) {
                    let article = &story.glossary.articles[article];
                    let shown = article.paragraphs.iter().filter(|(condition, _)| state.progress.meets(condition));
                    let texts = [&article.name].into_iter().chain(shown.map(|(_, text)| text));
                    page.sentences.extend(texts.map(|text| self.text(text).to_owned()));
                }
            }
        }
        page.sentences.push(self.word("keys-in-the-notebook").to_owned());
        page
    }
}
