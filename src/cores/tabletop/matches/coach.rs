//! A match's place in the lesson. A save has it in terms that outlast new steps and new words.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::History;
use crate::cartridge::MENUS;
use crate::cores::tabletop::Rules;
use crate::cores::tabletop::lesson::{Lesson, Step};
use crate::cores::tabletop::names::NAMES;
use crate::cores::tabletop::settings::PACE;
use crate::machine::Options;

pub(crate) struct Coach {
    /// What the game was dealt with, since the lesson may be rewritten before it is over.
    pub(crate) options: Options,
    steps: Arc<[Step]>,
    step: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedCoach {
    step: usize,
    options: Option<Options>,
    bookmark: Option<Bookmark>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bookmark {
    /// The moves of the steps before this one.
    taught: Vec<String>,
    /// A checksum of the words, or `None` once the coach has finished.
    says: Option<u32>,
}

impl Coach {
    /// The lesson has options of its own, but keeps the pace and the names of those that the player has `chosen`.
    pub(crate) fn new(lesson: Option<&Lesson>, chosen: &Options) -> Self {
        let mut options = lesson.map_or(chosen, |lesson| &lesson.options).clone();
        options.extend(chosen.clone().into_iter().filter(|(name, _)| [PACE, MENUS, NAMES].contains(&name.as_str())));
        Self { options, steps: lesson.map(|lesson| Arc::clone(&lesson.steps)).unwrap_or_default(), step: 0 }
    }

    /// `None` once it has finished.
    pub(super) fn step(&self) -> Option<&Step> {
        self.steps.get(self.step)
    }

    pub(super) fn waits_for_a_press(&self) -> bool {
        self.step().is_some_and(|step| step.wanted().is_none())
    }

    pub(crate) fn go_on(&mut self) {
        self.step = (self.step + 1).min(self.steps.len());
    }

    pub(crate) fn leave(&mut self) {
        self.step = self.steps.len();
    }

    pub(super) fn save(&self) -> SavedCoach {
        let bookmark = Some(Bookmark::at(self.step, &self.steps));
        SavedCoach { step: self.step, options: Some(self.options.clone()), bookmark }
    }
}

impl Bookmark {
    fn at(step: usize, steps: &[Step]) -> Self {
        let taught = steps.iter().take(step).filter_map(Step::wanted).map(str::to_owned).collect();
        Self { taught, says: steps.get(step).map(|step| crc32fast::hash(step.words().as_bytes())) }
    }
}

impl SavedCoach {
    pub(super) fn restore(
        self,
        lesson: Option<&Lesson>,
        chosen: &Options,
        history: &History<impl Rules>,
        is_being_shown: bool,
    ) -> Coach {
        let Coach { options, steps, .. } = Coach::new(lesson, chosen);
        Coach { step: self.find(&steps, history, is_being_shown), options: self.options.unwrap_or(options), steps }
    }

    /// If the lesson now teaches another game, the step is its end, and the game is played out with no coach.
    fn find(&self, steps: &[Step], history: &History<impl Rules>, is_being_shown: bool) -> usize {
        let (made, end, bookmark) = (history.moves_made() as usize, steps.len(), self.bookmark.as_ref());
        let with_moves = Vec::from_iter((0..end).filter(|&step| steps[step].wanted().is_some()));
        let Some((played, to_come)) = with_moves.split_at_checked(made) else { return end };
        // The steps that can be current after so many moves. One stays current while its move is shown.
        let (first, last) = match played.last() {
            Some(&step) if is_being_shown => (step, step),
            latest => (latest.map_or(0, |step| step + 1), to_come.first().copied().unwrap_or(end)),
        };
        let mut position = history.now.clone();
        let mut moves = to_come.iter().filter_map(|&step| steps[step].wanted());
        let can_go_on = moves.all(|text| position.read_move(text).is_ok_and(|chosen| position.play(&chosen).is_ok()));
        if !can_go_on || bookmark.is_some_and(|bookmark| bookmark.taught != Bookmark::at(first, steps).taught) {
            return end;
        }
        let mut candidates = [self.step].into_iter().chain(first..=last).filter(|step| (first..=last).contains(step));
        // It is better to hear a step twice than to miss one.
        candidates.find(|&step| bookmark.is_none_or(|it| it.says == Bookmark::at(step, steps).says)).unwrap_or(first)
    }
}
