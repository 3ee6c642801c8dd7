//! The decisions since the player was last free to walk about. A save that was made in the middle of
//! a talk keeps them by name, so that the same place can be found in a story that has been edited.

use serde::{Deserialize, Serialize};

use super::decision::Decision;
use super::progress::{Progress, Run};
use super::story::{Action, Role, Story, Text};

/// A longer talk leaves no trail.
const MOST_DECISIONS: usize = 1000;

#[derive(Clone, Default)]
pub(super) struct Trail {
    pub(super) from: Progress,
    decisions: Vec<Decision>,
}

/// A line of dialogue, by a checksum of its words.
type Line = u32;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Route {
    decisions: Vec<NamedDecision>,
    /// The line that is being read, and how many came before it since the last decision.
    reading: Option<(Line, usize)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedDecision {
    #[serde(rename = "move")]
    name: String,
    /// The line just before, which tells one question from another with the same answers.
    after: Option<Line>,
}

impl Trail {
    pub(super) fn starting_at(from: Progress) -> Self {
        Self { from, decisions: Vec::new() }
    }

    pub(super) fn and(mut self, decision: Decision) -> Option<Self> {
        self.decisions.push(decision);
        (self.decisions.len() <= MOST_DECISIONS).then_some(self)
    }

    /// The character whom the hero went up to, if it began so.
    pub(super) fn listener(&self, story: &Story) -> Option<usize> {
        self.decisions.first()?.target().filter(|&thing| story.things[thing].role == Role::Character)
    }

    /// Its decisions by name, up to `now`. `None` if it does not lead there.
    pub(super) fn route(&self, story: &Story, now: &Progress) -> Option<Route> {
        let (mut progress, mut named) = (self.from.clone(), Vec::new());
        for &decision in &self.decisions {
            let after = pass_lines(story, &mut progress, |_, _| false).last().copied();
            // The engine's answer to an empty bag is no move.
            if !progress.decisions(story).contains(&decision) {
                break;
            }
            named.push(NamedDecision { name: lasting_name(story, &progress, decision), after });
            progress.begin(story, decision);
        }
        let before = pass_lines(story, &mut progress, |place, _| place == now).len();
        let reading = line_at(story, &progress).map(|line| (line, before));
        (progress == *now || progress.stack.is_empty()).then_some(Route { decisions: named, reading })
    }

    /// Makes the same decisions, as far as the story still offers them. Gives the place that they lead to.
    pub(super) fn follow(story: &Story, from: Progress, route: &Route) -> (Self, Progress) {
        let (mut trail, mut progress) = (Self::starting_at(from.clone()), from);
        for step in route.decisions.iter().take(MOST_DECISIONS) {
            let mut asking = progress.clone();
            let lines = pass_lines(story, &mut asking, |_, _| false);
            let is_the_question = step.after.is_none_or(|line| lines.contains(&line) || !has_line(story, line));
            let named = asking.decisions(story).into_iter().filter(|&it| lasting_name(story, &asking, it) == step.name);
            let ([decision], true) = (&Vec::from_iter(named)[..], is_the_question) else {
                pass_lines(story, &mut progress, |_, _| true);
                return (trail, progress);
            };
            asking.begin(story, *decision);
            trail.decisions.push(*decision);
            progress = asking;
        }
        let lines = pass_lines(story, &mut progress.clone(), |_, _| false);
        let stop = route.reading.map(|(wanted, number)| {
            let same = (0..lines.len()).filter(|&at| lines[at] == wanted).min_by_key(|at| at.abs_diff(number));
            // It has been reworded or cut, and it is better to read a line twice than to miss one.
            same.unwrap_or(0)
        });
        pass_lines(story, &mut progress, |_, passed| Some(passed) == stop);
        (trail, progress)
    }
}

/// Passes lines until `stops` says so or a decision is due, and gives those that it passed.
fn pass_lines(story: &Story, progress: &mut Progress, stops: impl Fn(&Progress, usize) -> bool) -> Vec<Line> {
    let (mut run, mut lines) = (Run::default(), Vec::new());
    while progress.run(story, &mut run).is_ok()
        && let Some(line) = line_at(story, progress)
        && !stops(progress, lines.len())
    {
        lines.push(line);
        progress.pass();
    }
    lines
}

fn line_at(story: &Story, progress: &Progress) -> Option<Line> {
    if let Some(Action::Say(_, text)) = progress.waiting(story) { Some(checksum(text)) } else { None }
}

fn has_line(story: &Story, line: Line) -> bool {
    let mut actions = story.scripts.iter().flat_map(|script| &script.actions);
    actions.any(|action| matches!(action, Action::Say(_, text) if checksum(text) == line))
}

fn checksum(text: &Text) -> Line {
    crc32fast::hash(text.of(0).as_bytes())
}

/// An option with no id goes by its number in moves, and a new option would shift that.
fn lasting_name(story: &Story, progress: &Progress, decision: Decision) -> String {
    match (decision, progress.waiting(story)) {
        (Decision::Pick(option), Some(Action::Choose(choices))) if choices[option].id == (option + 1).to_string() => {
            format!("say \"{}\"", choices[option].text.of(0))
        }
        _ => progress.name_of(story, decision),
    }
}
