//! What a player can decide, how it is written as a move, and the script that answers it.

use super::floor::Point;
use super::progress::Progress;
use super::story::{Action, Role, Story, Verb};
use crate::diagnostics::spelling;

/// `Use` is take, look or talk, on a thing or an item; or combine, when there is nothing to combine it with. `Pick` has
/// an index among all of the open choice's options, or of the minigame's results.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Decision {
    Use(Verb, usize),
    Combine { item: usize, with: usize },
    Go(usize),
    Pick(usize),
}

impl Decision {
    /// Where the hero must stand to make it, if anywhere.
    pub(crate) fn place(self, story: &Story) -> Option<Point> {
        let is_an_empty_bag = matches!(self, Self::Use(Verb::Combine, _));
        let thing = self.target().filter(|&thing| !story.is_an_item(thing) && !is_an_empty_bag)?;
        Some(story.things[thing].stand)
    }

    /// What it is done to.
    pub(crate) fn target(self) -> Option<usize> {
        match self {
            Self::Use(_, thing) | Self::Combine { with: thing, .. } | Self::Go(thing) => Some(thing),
            Self::Pick(_) => None,
        }
    }
}

impl Progress {
    /// What is in the scene now, and can be used.
    pub(crate) fn present(&self, story: &Story) -> impl Iterator<Item = usize> {
        let is_there =
            |&thing: &usize| story.things[thing].role != Role::Decoration && self.meets(&story.things[thing].condition);
        story.scenes[self.scene].things.clone().filter(is_there)
    }

    /// All that can be decided now.
    pub(crate) fn decisions(&self, story: &Story) -> Vec<Decision> {
        match self.waiting(story) {
            Some(Action::Choose(choices)) => {
                (0..choices.len()).filter(|&at| self.meets(&choices[at].condition)).map(Decision::Pick).collect()
            }
            Some(Action::Minigame(_, results)) => (0..results.len()).map(Decision::Pick).collect(),
            None if !self.is_over => {
                let mut decisions = Vec::new();
                for thing in self.present(story).chain(self.bag.iter().copied()) {
                    if story.is_an_exit(thing) {
                        decisions.push(Decision::Go(thing));
                        continue;
                    }
                    decisions.extend([Verb::Look, Verb::Take, Verb::Talk].map(|verb| Decision::Use(verb, thing)));
                    let items = self.bag.iter().filter(|&&item| item != thing);
                    decisions.extend(items.map(|&item| Decision::Combine { item, with: thing }));
                }
                decisions
            }
            _ => Vec::new(),
        }
    }

    /// Starts it; `run` carries it out.
    pub(crate) fn begin(&mut self, story: &Story, decision: Decision) {
        match (decision, self.waiting(story)) {
            (Decision::Pick(option), Some(Action::Choose(choices))) => self.jump(choices[option].start),
            (Decision::Pick(result), Some(Action::Minigame(_, starts))) => self.jump(starts[result]),
            _ => self.stack.extend(self.answer(story, decision).map(|script| (script, 0))),
        }
    }

    /// The first of the thing's scripts for that verb whose conditions hold.
    pub(crate) fn written_answer(&self, story: &Story, thing: usize, verb: Verb, with: Option<usize>) -> Option<usize> {
        crate::limits::meter::add_work(story.things[thing].interactions.len() as u64);
        let mut interactions = story.things[thing].interactions.iter();
        let found = interactions.find(|one| (one.verb, one.with) == (verb, with) && self.meets(&one.condition));
        found.map(|interaction| interaction.script)
    }

    /// The story's own script for it, or else one of the engine's.
    pub(crate) fn answer(&self, story: &Story, decision: Decision) -> Option<usize> {
        let written = |thing: usize, verb: Verb, with: Option<usize>| self.written_answer(story, thing, verb, with);
        let (script, otherwise) = match decision {
            Decision::Use(Verb::Combine, _) => (None, "empty-bag"),
            Decision::Use(verb, thing) => (written(thing, verb, None), default_answer(verb, story.things[thing].role)),
            Decision::Combine { item, with } => {
                let is_in_the_bag = story.things[with].role == Role::Item;
                let ways = [(with, Some(item)), (item, Some(with)), (with, None)];
                let mut ways = ways.into_iter().chain(is_in_the_bag.then_some((item, None)));
                (ways.find_map(|(thing, with)| written(thing, Verb::Combine, with)), "cannot-combine")
            }
            Decision::Go(exit) => {
                return if let Role::Exit(script) = story.things[exit].role { Some(script) } else { None };
            }
            Decision::Pick(_) => return None,
        };
        script.or_else(|| story.words.get(otherwise).map(|&(_, script)| script))
    }

    /// The one that [`Self::name_of`] gives exactly that name.
    pub(crate) fn decision_called(&self, story: &Story, name: &str) -> Result<Decision, String> {
        let mut decisions = self.decisions(story);
        let things = Vec::from_iter(decisions.iter().filter_map(|decision| decision.target()));
        decisions.extend(things.into_iter().map(|thing| Decision::Use(Verb::Combine, thing)));
        let found = decisions.into_iter().find(|&decision| self.name_of(story, decision) == name);
        found.ok_or_else(|| format!("`{}` cannot be decided here and now", spelling::quotable(name)))
    }

    /// As a move.
    pub(crate) fn name_of(&self, story: &Story, decision: Decision) -> String {
        let name = |thing: usize| story.things[thing].name_in_moves();
        match (decision, self.waiting(story)) {
            (Decision::Use(verb, thing), _) => format!("{} {}", verb.name(), name(thing)),
            (Decision::Combine { item, with }, _) => format!("combine {} with {}", story.things[item].id, name(with)),
            (Decision::Go(exit), _) => format!("go {}", name(exit)),
            (Decision::Pick(option), Some(Action::Choose(choices))) => format!("say {}", choices[option].id),
            (Decision::Pick(result), Some(&Action::Minigame(game, _))) => {
                format!("result {}", story.minigames[game].results[result].0)
            }
            (Decision::Pick(_), _) => String::new(),
        }
    }
}

fn default_answer(verb: Verb, role: Role) -> &'static str {
    match (verb, role) {
        (Verb::Take, Role::Character) => "cannot-take-person",
        (Verb::Take, Role::Item) => "already-have",
        (Verb::Take, _) => "cannot-take",
        (Verb::Look, _) => "nothing-to-see",
        (Verb::Talk, Role::Character) => "nothing-to-say",
        _ => "no-answer",
    }
}
