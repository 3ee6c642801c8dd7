//! How far the player has got with the questions at the end of a story.

use serde::{Deserialize, Serialize};

use super::story::{Question, Story};

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Quiz {
    /// The one on show, from 0. After the last comes the result.
    pub(super) question: usize,
    /// Those given so far.
    pub(super) answers: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Stage<'a> {
    Asking(&'a Question),
    /// With the answer that was given.
    Explaining(&'a Question, usize),
    Result,
}

/// The words of the two rows under the result.
pub(super) const AFTERWARDS: [&str; 2] = ["open-the-notebook", "answer-again"];

impl Quiz {
    pub(super) fn stage<'a>(&self, story: &'a Story) -> Stage<'a> {
        match (story.quiz.get(self.question), self.answers.get(self.question)) {
            (None, _) => Stage::Result,
            (Some(question), None) => Stage::Asking(question),
            (Some(question), Some(&given)) => Stage::Explaining(question, given),
        }
    }

    /// How many the cursor can be on.
    pub(super) fn rows(&self, story: &Story) -> usize {
        match self.stage(story) {
            Stage::Asking(question) => question.answers.len(),
            Stage::Explaining(..) => 0,
            Stage::Result => AFTERWARDS.len(),
        }
    }

    /// Whether each answer so far was right.
    pub(super) fn marks(&self, story: &Story) -> impl Iterator<Item = bool> {
        self.answers.iter().zip(&story.quiz).map(|(&given, question)| given == question.right)
    }

    pub(super) fn score(&self, story: &Story) -> usize {
        self.marks(story).filter(|&is_right| is_right).count()
    }

    pub(super) fn fits(&self, story: &Story) -> bool {
        !story.quiz.is_empty()
            && self.answers.len() <= story.quiz.len()
            && matches!(self.answers.len().checked_sub(self.question), Some(0 | 1))
            && self.answers.iter().zip(&story.quiz).all(|(&given, question)| given < question.answers.len())
    }
}
