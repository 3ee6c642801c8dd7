//! What a player can decide, how it is written as a move, and the script that answers it.

use super::progress::Progress;
use super::story::{Action, Role, Story, Verb};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    /// Take, look or talk, on a thing or an item.
    Use(Verb, usize),
    Combine {
        item: usize,
        with: usize,
    },
    Go(usize),
    /// By its place among all of the open choice's options, or of the minigame's results.
    Pick(usize),
}

impl Deed {
    /// What it is done to.
    pub(super) fn target(self) -> Option<usize> {
        match self {
            Self::Use(_, thing) | Self::Combine { with: thing, .. } | Self::Go(thing) => Some(thing),
            Self::Pick(_) => None,
        }
    }
}

impl Progress {
    /// What is in the scene now, and can be used.
    pub(super) fn present(&self, story: &Story) -> impl Iterator<Item = usize> {
        let is_there =
            |&thing: &usize| story.things[thing].role != Role::Decoration && self.meets(&story.things[thing].condition);
        story.scenes[self.scene].things.clone().filter(is_there)
    }

    /// All that can be decided now.
    pub(super) fn deeds(&self, story: &Story) -> Vec<Deed> {
        match self.waiting(story) {
            Some(Action::Choose(choices)) => {
                (0..choices.len()).filter(|&option| self.meets(&choices[option].condition)).map(Deed::Pick).collect()
            }
            Some(Action::Minigame(_, results)) => (0..results.len()).map(Deed::Pick).collect(),
            None if !self.is_over => {
                let mut deeds = Vec::new();
                for thing in self.present(story).chain(self.bag.iter().copied()) {
                    if let Role::Exit(_) = story.things[thing].role {
                        deeds.push(Deed::Go(thing));
                        continue;
                    }
                    deeds.extend([Verb::Look, Verb::Take, Verb::Talk].map(|verb| Deed::Use(verb, thing)));
                    let items = self.bag.iter().filter(|&&item| item != thing);
                    deeds.extend(items.map(|&item| Deed::Combine { item, with: thing }));
                }
                deeds
            }
            _ => Vec::new(),
        }
    }

    /// Starts it; `run` carries it out.
    pub(super) fn begin(&mut self, story: &Story, deed: Deed) {
        match (deed, self.waiting(story)) {
            (Deed::Pick(option), Some(Action::Choose(choices))) => self.jump(choices[option].start),
            (Deed::Pick(result), Some(Action::Minigame(_, starts))) => self.jump(starts[result]),
            _ => self.stack.extend(self.answer(story, deed).map(|script| (script, 0))),
        }
    }

    /// The story's own script for it, or else one of the engine's.
    pub(super) fn answer(&self, story: &Story, deed: Deed) -> Option<usize> {
        let written = |thing: usize, verb: Verb, with: Option<usize>| {
            crate::limits::meter::add_work(story.things[thing].interactions.len() as u64);
            let mut interactions = story.things[thing].interactions.iter();
            let found = interactions.find(|one| (one.verb, one.with) == (verb, with) && self.meets(&one.condition));
            found.map(|interaction| interaction.script)
        };
        let (script, otherwise) = match deed {
            Deed::Use(Verb::Combine, _) => (None, "empty-bag"),
            Deed::Use(verb, thing) => (written(thing, verb, None), stock_answer(verb, story.things[thing].role)),
            Deed::Combine { item, with } => {
                let is_in_the_bag = story.things[with].role == Role::Item;
                let ways = [
                    (with, Some(item), true),
                    (item, Some(with), true),
                    (with, None, true),
                    (item, None, is_in_the_bag),
                ];
                let mut ways = ways.into_iter().filter(|&(.., counts)| counts);
                (ways.find_map(|(thing, with, _)| written(thing, Verb::Combine, with)), "cannot-combine")
            }
            Deed::Go(exit) => {
                return if let Role::Exit(script) = story.things[exit].role { Some(script) } else { None };
            }
            Deed::Pick(_) => return None,
        };
        script.or_else(|| story.words.get(otherwise).map(|&(_, script)| script))
    }

    /// As a move.
    pub(super) fn name_of(&self, story: &Story, deed: Deed) -> String {
        let name = |thing: usize| story.things[thing].name_in_moves();
        match (deed, self.waiting(story)) {
            (Deed::Use(verb, thing), _) => format!("{} {}", verb.name(), name(thing)),
            (Deed::Combine { item, with }, _) => format!("combine {} with {}", story.things[item].id, name(with)),
            (Deed::Go(exit), _) => format!("go {}", name(exit)),
            (Deed::Pick(option), Some(Action::Choose(choices))) => format!("say {}", choices[option].id),
            (Deed::Pick(result), Some(&Action::Minigame(game, _))) => {
                format!("result {}", story.minigames[game].results[result].0)
            }
            (Deed::Pick(_), _) => String::new(),
        }
    }
}

fn stock_answer(verb: Verb, role: Role) -> &'static str {
    match (verb, role) {
        (Verb::Take, Role::Character) => "cannot-take-person",
        (Verb::Take, Role::Item) => "already-have",
        (Verb::Take, _) => "cannot-take",
        (Verb::Look, _) => "nothing-to-see",
        (Verb::Talk, Role::Character) => "nothing-to-say",
        _ => "no-answer",
    }
}
