//! The player's notebook: what has been said, and the articles of the glossary that have been met.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::progress::Progress;
use super::story::{Kind, LineId, Speaker, Story, Text};
use crate::limits::meter;

/// Older lines are forgotten.
const MOST_LINES: usize = 500;
/// What each byte of a line is charged, for the search of its terms.
const WORK_OF_A_BYTE: u64 = 32;

#[derive(Default)]
pub(super) struct Notes {
    /// Oldest first, each with its scene.
    pub(super) said: VecDeque<(usize, LineId)>,
    /// The last line since the hero was free to walk about.
    pub(super) last_of_this_talk: Option<LineId>,
    /// Articles of the glossary.
    met: BTreeSet<usize>,
}

/// Where the notebook is open.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Page {
    pub(super) section: Section,
    /// Of what was said, how many rows it is scrolled back. Otherwise, which of the section's articles is shown.
    pub(super) at: u16,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Section {
    #[default]
    Said,
    #[serde(untagged)]
    Glossary(Kind),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedNotes {
    /// Each stay in a scene, with its lines.
    said: Vec<(String, Vec<LineId>)>,
    last_of_this_talk: Option<LineId>,
    met: Vec<String>,
}

impl Section {
    /// It is also the id of its word.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Said => "said",
            Self::Glossary(kind) => ["people", "places", "words"][kind as usize],
        }
    }
}

impl Notes {
    /// A line that comes twice running, as a hint may, is written once.
    pub(super) fn write_down(&mut self, story: &Story, scene: usize, speaker: Speaker, text: &Text) -> LineId {
        let line = story.line_id(speaker, text);
        if self.said.back() != Some(&(scene, line)) {
            self.add(scene, line);
            meter::add_work(WORK_OF_A_BYTE * text.0.iter().map(String::len).sum::<usize>() as u64);
            self.met.extend(story.glossary.named_in(text));
        }
        line
    }

    fn add(&mut self, scene: usize, line: LineId) {
        self.said.push_back((scene, line));
        self.said.drain(..self.said.len().saturating_sub(MOST_LINES));
    }

    /// Meets the scene, and whoever is in it.
    pub(super) fn look_around(&mut self, story: &Story, progress: &Progress) {
        let scene = &story.scenes[progress.scene];
        let is_here = |thing: &usize| scene.things.contains(thing) && progress.meets(&story.things[*thing].condition);
        for (number, article) in story.glossary.articles.iter().enumerate() {
            if !self.met.contains(&number)
                && (article.scene == Some(progress.scene)
                    || article.things.iter().any(is_here)
                    || article.condition.as_ref().is_some_and(|condition| progress.meets(condition)))
            {
                self.met.insert(number);
            }
        }
    }

    /// None is empty, but for the first before anything has been said.
    pub(super) fn sections(&self, story: &Story) -> Vec<Section> {
        let kinds = [Kind::People, Kind::Places, Kind::Words].into_iter();
        let met = kinds.filter(|&kind| !self.articles(story, kind).is_empty()).map(Section::Glossary);
        [Section::Said].into_iter().chain(met).collect()
    }

    /// In the story's order.
    pub(super) fn articles(&self, story: &Story, kind: Kind) -> Vec<usize> {
        self.met.iter().copied().filter(|&article| story.glossary.articles[article].kind == kind).collect()
    }

    pub(super) fn has(&self, story: &Story, page: Page) -> bool {
        match page.section {
            Section::Said => true,
            Section::Glossary(kind) => usize::from(page.at) < self.articles(story, kind).len(),
        }
    }

    pub(super) fn ids_met(&self, story: &Story) -> Vec<String> {
        self.met.iter().map(|&article| story.glossary.articles[article].id.clone()).collect()
    }

    pub(super) fn saved(&self, story: &Story) -> SavedNotes {
        let said = Vec::from_iter(self.said.iter().copied());
        let stays = said.chunk_by(|one, next| one.0 == next.0);
        let stays = stays.map(|stay| (story.scenes[stay[0].0].id.clone(), stay.iter().map(|it| it.1).collect()));
        SavedNotes { said: stays.collect(), last_of_this_talk: self.last_of_this_talk, met: self.ids_met(story) }
    }

    /// What an edit has reworded or taken out of the story is left out.
    pub(super) fn restored(story: &Story, saved: &SavedNotes) -> Self {
        let (articles, ids) = (&story.glossary.articles, BTreeSet::from_iter(&saved.met));
        let met = (0..articles.len()).filter(|&article| ids.contains(&articles[article].id)).collect();
        let is_known = |line: &LineId| story.lines.contains_key(line);
        let mut notes = Self { met, last_of_this_talk: saved.last_of_this_talk.filter(is_known), ..Self::default() };
        for (id, lines) in &saved.said {
            let Some(scene) = story.scenes.iter().position(|scene| scene.id == *id) else { continue };
            lines.iter().copied().filter(is_known).for_each(|line| notes.add(scene, line));
        }
        notes
    }
}
