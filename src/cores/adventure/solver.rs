//! Tries every decision in every state of a story, breadth first.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use pathfinding::prelude::bfs_reach;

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
    pub(crate) states: usize,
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

pub(super) fn solve(story: &Story) -> Result<Solution, Fault> {
    let (start, run) = settled(story, Progress::opening(story))?;
    let start = Rc::new(start);
    let mut known = HashMap::from([(Rc::clone(&start), 0)]);
    let mut nodes = vec![Node { progress: start, way: None, has_lines: run.has_skipped, sources: Vec::new() }];
    let is_only_talk = Vec::from_iter(story.scripts.iter().map(|script| script.is_only_talk()));
    let (mut next, work_at_first) = (0, meter::work());
    'search: while next < nodes.len() {
        let from = Rc::clone(&nodes[next].progress);
        for decision in from.decisions(story) {
            if from.answer(story, decision).is_some_and(|script| is_only_talk[script]) {
                continue;
            }
            if nodes.len() > MOST_STATES || meter::work() - work_at_first > MOST_WORK {
                break 'search;
            }
            let mut progress = Progress::clone(&from);
            progress.begin(story, decision);
            let (progress, run) = settled(story, progress)
                .map_err(|fault| fault.and(format_args!("it is reached by `{}`", from.name_of(story, decision))))?;
            let to = *known.entry(Rc::new(progress)).or_insert_with_key(|progress| {
                let (progress, way) = (Rc::clone(progress), Some((next, decision)));
                nodes.push(Node { progress, way, has_lines: run.has_skipped, sources: Vec::new() });
                nodes.len() - 1
            });
            if nodes[to].sources.last() != Some(&(next as u32)) {
                nodes[to].sources.push(next as u32);
            }
        }
        next += 1;
    }
    let end = nodes.iter().position(|node| node.progress.is_over);
    let (verdict, last) = match end {
        _ if next < nodes.len() => (Verdict::TooLarge(most_varied(story, &nodes)), end),
        None => (Verdict::NeverFinishes, None),
        Some(end) => match first_dead_end(&nodes, end) {
            Some(dead) => (Verdict::DeadEnd(story.scenes[nodes[dead].progress.scene].id.clone()), Some(dead)),
            None => (Verdict::AlwaysFinishes, Some(end)),
        },
    };
    Ok(Solution { verdict, moves: moves_to(story, &nodes, last), states: nodes.len() })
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

fn first_dead_end(nodes: &[Node], end: usize) -> Option<usize> {
    let mut can_finish = vec![false; nodes.len()];
    let sources = |&node: &u32| nodes[node as usize].sources.iter().copied();
    bfs_reach(end as u32, sources).for_each(|node| can_finish[node as usize] = true);
    can_finish.iter().position(|&can| !can)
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
