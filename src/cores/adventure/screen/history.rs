//! What was said, as the rows that the notebook shows.

use crate::cores::adventure::state::State;
use crate::cores::adventure::story::{Speaker, Story};
use crate::machine::dot_matrix;

pub(crate) const HISTORY_ROWS: usize = 17;
const HISTORY_COLUMNS: usize = 57;

pub(super) enum Row<'a> {
    Scene(&'a str),
    Speaker(&'a str),
    Words(String, Speaker),
}

/// From the newest, so that only those in sight need be wrapped.
pub(super) fn history<'a>(story: &'a Story, state: &'a State) -> impl Iterator<Item = Row<'a>> {
    let line = move |at: usize| state.notes.said.get(at).and_then(|(scene, id)| Some((*scene, story.lines.get(id)?)));
    let lines =
        (0..state.notes.said.len()).rev().filter_map(move |at| Some((line(at)?, at.checked_sub(1).and_then(line))));
    lines.flat_map(move |((scene, &(speaker, ref text)), before)| {
        let name = state.name_of(story, scene, speaker);
        let before = before.filter(|&(earlier, _)| earlier == scene);
        let is_another = before.is_none_or(|(_, (earlier, _))| state.name_of(story, scene, *earlier) != name);
        let heading = before.is_none().then(|| Row::Scene(story.scenes[scene].name.of(state.language)));
        // The narrator has no name, and gets a blank row unless the scene has just begun.
        let speaker_row = (is_another && (before.is_some() || !name.is_empty())).then_some(Row::Speaker(name));
        let words = dot_matrix::wrap(text.of(state.language), HISTORY_COLUMNS).into_iter();
        heading.into_iter().chain(speaker_row).chain(words.map(move |words| Row::Words(words, speaker))).rev()
    })
}

/// As near to `rows` as what was said can be scrolled back.
pub(crate) fn furthest_back(story: &Story, state: &State, rows: usize) -> usize {
    history(story, state).take(rows + HISTORY_ROWS).count().saturating_sub(HISTORY_ROWS)
}
