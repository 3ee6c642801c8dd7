//! How far a story has got, and the running of its actions. It knows nothing of walking or time, so
//! the solver shares it with play.

use super::story::{Action, Choice, Condition, MOST_IN_A_VARIABLE, Story, Value};
use crate::diagnostics::Fault;
use crate::limits::meter;

const MOST_ACTIONS: u32 = 10_000;
/// What one action or condition is charged.
const WORK_OF_A_STEP: u64 = 8;
pub(crate) const DEEPEST: usize = 32;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    pub(crate) scene: usize,
    pub(crate) variables: Vec<Value>,
    /// Things, oldest first.
    pub(crate) bag: Vec<usize>,
    /// Scripts, each with its next action. The last is waiting for the player.
    pub(crate) stack: Vec<(usize, usize)>,
    pub(crate) is_over: bool,
}

/// What actions do besides changing the progress. `Entered` has the entrance that was used.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Effect {
    Entered(usize),
    Animated { thing: usize, animation: usize },
    Sounded(usize),
    Got,
}

/// One run of actions.
#[derive(Default)]
pub(crate) struct Run {
    pub(crate) skips_lines: bool,
    pub(crate) has_skipped: bool,
    pub(crate) actions: u32,
    pub(crate) effects: Vec<Effect>,
}

impl Progress {
    /// The story before its first action.
    pub(crate) fn opening(story: &Story) -> Self {
        let (variables, stack) = (vec![0; story.variables.len()], vec![(story.opening, 0)]);
        Self { scene: story.first_scene, variables, stack, ..Self::default() }
    }

    pub(crate) fn meets(&self, condition: &Condition) -> bool {
        meter::add_work(WORK_OF_A_STEP);
        match condition {
            Condition::Within(variable, least, most) => (least..=most).contains(&&self.variables[*variable]),
            Condition::Has(item) => self.bag.contains(item),
            Condition::In(scene) => self.scene == *scene,
            Condition::All(all) => all.iter().all(|one| self.meets(one)),
            Condition::Any(any) => any.iter().any(|one| self.meets(one)),
            Condition::Not(condition) => !self.meets(condition),
        }
    }

    pub(crate) fn goal(&self, story: &Story) -> Option<usize> {
        story.goals.iter().position(|goal| self.meets(&goal.condition))
    }

    /// The line, choice or minigame that waits for the player.
    pub(crate) fn waiting<'a>(&self, story: &'a Story) -> Option<&'a Action> {
        self.stack.last().and_then(|&(script, step)| story.scripts[script].actions.get(step))
    }

    pub(crate) fn open<'a>(&self, choices: &'a [Choice]) -> impl Iterator<Item = &'a Choice> {
        choices.iter().filter(|choice| self.meets(&choice.condition))
    }

    pub(crate) fn jump(&mut self, to: usize) {
        if let Some((_, step)) = self.stack.last_mut() {
            *step = to;
        }
    }

    pub(crate) fn pass(&mut self) {
        self.jump(self.stack.last().map_or(0, |(_, step)| step + 1));
    }

    /// Goes on until something waits for the player, or nothing is left to do.
    pub(crate) fn run(&mut self, story: &Story, run: &mut Run) -> Result<(), Fault> {
        while let Some(&(script, step)) = self.stack.last() {
            let script = &story.scripts[script];
            meter::add_work(WORK_OF_A_STEP);
            run.actions += 1;
            if run.actions > MOST_ACTIONS {
                return Err(script.fault("over 10,000 actions with no decision between; does this start itself?"));
            }
            if self.stack.len() > DEEPEST {
                return Err(script.fault("dialogues are started inside each other more than 32 deep"));
            }
            match script.actions.get(step) {
                None => drop(self.stack.pop()),
                Some(Action::Say(..)) if !run.skips_lines => break,
                Some(Action::Minigame(..)) => break,
                Some(Action::Choose(choices)) if self.open(choices).next().is_some() => break,
                Some(action) => {
                    self.pass();
                    self.perform(story, action, run);
                }
            }
        }
        Ok(())
    }

    fn perform(&mut self, story: &Story, action: &Action, run: &mut Run) {
        match *action {
            Action::Say(..) => run.has_skipped = true,
            Action::Choose(_) | Action::Minigame(..) => {}
            Action::Set(variable, value) => self.variables[variable] = value,
            Action::Add(variable, more) => {
                self.variables[variable] = (self.variables[variable].max(0) + more).clamp(0, MOST_IN_A_VARIABLE);
            }
            Action::Give(item) if self.bag.contains(&item) => {}
            Action::Give(item) => {
                self.bag.push(item);
                run.effects.push(Effect::Got);
            }
            Action::TakeAway(item) => self.bag.retain(|&held| held != item),
            Action::Go(scene, entrance) => {
                let (left, entrances) = (&story.scenes[self.scene].id, &story.scenes[scene].entrances);
                let usual = entrances.iter().position(|entrance| entrance.id == *left);
                run.effects.push(Effect::Entered(entrance.or(usual).unwrap_or(0)));
                self.scene = scene;
                self.call(story, story.scenes[scene].start_up);
            }
            Action::Animate(thing, animation) => run.effects.push(Effect::Animated { thing, animation }),
            Action::Call(script) => self.call(story, script),
            Action::Sound(sound) => run.effects.push(Effect::Sounded(sound)),
            Action::JumpUnless(ref condition, _) if self.meets(condition) => {}
            Action::Jump(to) | Action::JumpUnless(_, to) => self.jump(to),
            Action::End => (self.stack, self.is_over) = (Vec::new(), true),
        }
    }

    /// A script with nothing left to do is dropped first, so that dialogues can lead round in a ring.
    fn call(&mut self, story: &Story, script: usize) {
        if let Some(&(caller, mut step)) = self.stack.last() {
            let actions = &story.scripts[caller].actions;
            while let Some(&Action::Jump(to)) =
                actions.get(step).filter(|action| matches!(action, Action::Jump(to) if *to > step))
            {
                step = to;
            }
            self.stack.pop_if(|_| step >= actions.len());
        }
        self.stack.push((script, 0));
    }
}
