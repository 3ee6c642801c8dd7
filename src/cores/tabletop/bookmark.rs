//! A save's place in the lesson, in terms that outlast new steps and new words.

use serde::{Deserialize, Serialize};

use super::Scene;
use super::lesson::Step;
use super::sitting::Sitting;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bookmark {
    /// The moves of the steps before this one.
    taught: Vec<String>,
    /// `None` once the coach has finished.
    says: Option<String>,
}

impl Bookmark {
    pub(super) fn at(step: usize, steps: &[Step]) -> Self {
        let taught = steps.iter().take(step).filter_map(Step::wanted).map(str::to_owned).collect();
        Self { taught, says: steps.get(step).map(|step| step.words().to_owned()) }
    }
}

/// The step that a save is at, which was number `saved` then. If the lesson now teaches another game, it is the end,
/// and the game is played out with no coach.
pub(super) fn find<P: Scene>(steps: &[Step], saved: usize, bookmark: Option<&Bookmark>, sitting: &Sitting<P>) -> usize {
    let (made, end) = (sitting.moves_made() as usize, steps.len());
    let with_moves = Vec::from_iter((0..end).filter(|&step| steps[step].wanted().is_some()));
    let Some((played, to_come)) = with_moves.split_at_checked(made) else { return end };
    // The steps that can be current after so many moves. One stays current while its move is shown.
    let (first, last) = match played.last() {
        Some(&step) if sitting.event().is_some() => (step, step),
        latest => (latest.map_or(0, |step| step + 1), to_come.first().copied().unwrap_or(end)),
    };
    let mut position = sitting.position().clone();
    let mut moves = to_come.iter().filter_map(|&step| steps[step].wanted());
    let can_go_on = moves.all(|text| position.read_move(text).is_ok_and(|chosen| position.play(chosen).is_ok()));
    if !can_go_on || bookmark.is_some_and(|bookmark| bookmark.taught != Bookmark::at(first, steps).taught) {
        return end;
    }
    let mut candidates = [saved].into_iter().chain(first..=last).filter(|step| (first..=last).contains(step));
    let says = |step: usize| steps.get(step).map(Step::words);
    // It is better to hear a step twice than to miss one.
    candidates.find(|&step| bookmark.is_none_or(|bookmark| bookmark.says.as_deref() == says(step))).unwrap_or(first)
}
