//! Tries every decision in every state of a story, breadth first.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::decision::Decision;
use super::progress::{Progress, Run};
use super::story::Story;
use crate::diagnostics::Fault;
use crate::limits::meter;

pub(crate) const MOST_STATES: usize = 200_000;
/// A story can also be slow to search by its many things and conditions.
const MOST_WORK: u64 = 60 * meter::SECOND;

pub(crate) struct Solution {
    pub(crate) verdict: Verdict,
    /// The shortest way to the end or, if there is one, to the dead end.
    pub(crate) moves: Vec<String>,
    pub(crate) search: Search,
}

/// The states that were found, numbered so that none takes fewer decisions to reach than one before it.
pub(crate) struct Search {
    pub(crate) story: Story,
    nodes: Vec<Node>,
    known: HashMap<Rc<Progress>, usize>,
    /// By script: whether it leaves the story as it was.
    is_only_talk: Vec<bool>,
    /// How many have had all their decisions tried. It is all of them, unless the story is too large.
    pub(crate) explored: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Verdict {
    AlwaysFinishes,
    /// In that scene.
    DeadEnd(String),
    NeverFinishes,
    /// With the variable that has the most values. There are moves if an end was found first.
    TooLarge(Option<String>),
}

struct Node {
    progress: Rc<Progress>,
    /// The node that it was first reached from, by what, and whether lines were spoken.
    way: Option<(usize, Decision)>,
    has_lines: bool,
    /// All the nodes that lead here.
    sources: Vec<u32>,
}

pub(crate) fn solve(story: Story) -> Result<Solution, Fault> {
    let search = Search::of(story)?;
    let end = search.nodes.iter().position(|node| node.progress.is_over);
    let (verdict, last) = match end {
        _ if search.explored < search.count() => (Verdict::TooLarge(most_varied(&search.story, &search.nodes)), end),
        None => (Verdict::NeverFinishes, None),
        Some(end) => match search.may_finish().iter().position(|&may| !may) {
            Some(dead) => (Verdict::DeadEnd(search.story.scenes[search.state(dead).scene].id.clone()), Some(dead)),
            None => (Verdict::AlwaysFinishes, Some(end)),
        },
    };
    Ok(Solution { verdict, moves: moves_to(&search.story, &search.nodes, last), search })
}

impl Search {
    fn of(story: Story) -> Result<Self, Fault> {
        let (start, run) = settled(&story, Progress::opening(&story))?;
        let start = Rc::new(start);
        let known = HashMap::from([(Rc::clone(&start), 0)]);
        let nodes = vec![Node { progress: start, way: None, has_lines: run.has_skipped, sources: Vec::new() }];
        let is_only_talk = story.scripts.iter().map(|script| script.is_only_talk()).collect();
        let (mut search, work_at_first) = (Self { story, nodes, known, is_only_talk, explored: 0 }, meter::work());
        while search.explored < search.count() {
            let from = search.explored;
            for decision in search.state(from).decisions(&search.story) {
                if search.count() > MOST_STATES || meter::work() - work_at_first > MOST_WORK {
                    return Ok(search);
                }
                let Some((progress, run)) = search.after(from, decision)? else { continue };
                let nodes = &mut search.nodes;
                let to = *search.known.entry(Rc::new(progress)).or_insert_with_key(|progress| {
                    let (progress, way) = (Rc::clone(progress), Some((from, decision)));
                    nodes.push(Node { progress, way, has_lines: run.has_skipped, sources: Vec::new() });
                    nodes.len() - 1
                });
                if nodes[to].sources.last() != Some(&(from as u32)) {
                    nodes[to].sources.push(from as u32);
                }
            }
            search.explored += 1;
        }
        Ok(search)
    }

    /// `None` if the decision leads only to talk.
    fn after(&self, from: usize, decision: Decision) -> Result<Option<(Progress, Run)>, Fault> {
        let (story, from) = (&self.story, self.state(from));
        if from.answer(story, decision).is_some_and(|script| self.is_only_talk[script]) {
            return Ok(None);
        }
        let mut progress = from.clone();
        progress.begin(story, decision);
        let reached = |fault: Fault| fault.and(format_args!("it is reached by `{}`", from.name_of(story, decision)));
        settled(story, progress).map(Some).map_err(reached)
    }

    pub(crate) fn count(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn state(&self, number: usize) -> &Progress {
        &self.nodes[number].progress
    }

    /// The decisions of a shortest way to a state, the last first, each with the state that it is made in.
    pub(crate) fn way_back(&self, number: usize) -> impl Iterator<Item = (usize, Decision)> {
        std::iter::successors(self.nodes[number].way, |&(from, _)| self.nodes[from].way)
    }

    /// Each decision that leads from an explored state to another, with that other.
    pub(crate) fn steps_from(&self, from: usize) -> impl Iterator<Item = (Decision, usize)> {
        let step = move |decision| Some((decision, *self.known.get(&self.after(from, decision).ok()??.0)?));
        self.state(from).decisions(&self.story).into_iter().filter_map(step).filter(move |&(_, to)| to != from)
    }

    /// By state: whether it leads to the end, or to a state that was not explored.
    pub(crate) fn may_finish(&self) -> Vec<bool> {
        let mut may =
            Vec::from_iter((0..self.count()).map(|state| state >= self.explored || self.state(state).is_over));
        let mut waiting = Vec::from_iter((0..self.count()).filter(|&state| may[state]));
        while let Some(state) = waiting.pop() {
            let sources = self.nodes[state].sources.iter().map(|&source| source as usize);
            waiting.extend(sources.filter(|&source| !std::mem::replace(&mut may[source], true)));
        }
        may
    }
}

/// At its next decision, and without what makes no difference to the rest of the story.
fn settled(story: &Story, mut progress: Progress) -> Result<(Progress, Run), Fault> {
    let mut run = Run { skips_lines: true, ..Run::default() };
    progress.run(story, &mut run)?;
    progress.bag.sort_unstable();
    progress.variables.iter_mut().zip(&story.ceilings).for_each(|(value, &ceiling)| *value = ceiling.min(*value));
    Ok((if progress.is_over { Progress { is_over: true, ..Progress::default() } } else { progress }, run))
}

fn most_varied(story: &Story, nodes: &[Node]) -> Option<String> {
    let values = |&variable: &usize| {
        HashSet::<_>::from_iter(nodes.iter().filter_map(|node| node.progress.variables.get(variable))).len()
    };
    (0..story.variables.len()).max_by_key(values).map(|variable| story.variables[variable].clone())
}

fn moves_to(story: &Story, nodes: &[Node], mut last: Option<usize>) -> Vec<String> {
    let mut moves = Vec::new();
    while let Some(Node { way, has_lines, .. }) = last.map(|last| &nodes[last]) {
        moves.extend(has_lines.then(|| "skip".to_owned()));
        moves.extend(way.map(|(from, decision)| nodes[from].progress.name_of(story, decision)));
        last = way.map(|(from, _)| from);
    }
    moves.reverse();
    moves
}
