//! Sums up a story's states, which are far too many to draw, as two small graphs: one of scenes and one of goals.

use std::collections::{BTreeMap, BTreeSet};

use crate::cores::Verdict;
use crate::cores::adventure::Search;
use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::progress::Progress;
use crate::diagnostics::spelling::count;
use crate::machine::button_marks;

pub(super) struct Map {
    pub(super) title: String,
    pub(super) summary: String,
    pub(super) is_sound: bool,
    /// Each with its heading.
    pub(super) graphs: Vec<(&'static str, Vec<Node>)>,
}

/// A scene, a goal or the end: all the states that have it in common.
#[derive(Default)]
pub(super) struct Node {
    pub(super) title: String,
    pub(super) note: String,
    pub(super) kind: Kind,
    /// Moves that change the bag or a variable, and stay in this node. Each is listed only where it is first found.
    pub(super) inner: Vec<String>,
    /// By the node that they lead to.
    pub(super) edges: BTreeMap<usize, Vec<String>>,
    pub(super) dead_ends: Vec<DeadEnd>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Usual,
    End,
    /// The story cannot be finished from any of its states.
    Dead,
    Unreached,
}

pub(super) struct DeadEnd {
    /// The move after which the story cannot be finished.
    pub(super) mistake: String,
    /// Where it leaves the hero.
    pub(super) scene: String,
    /// The fewest moves from the start to where it is a mistake.
    pub(super) way: Vec<String>,
}

/// The scene or goal that a state belongs to. `None` is the time when no goal's conditions hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Scene(usize),
    Goal(Option<usize>),
    End,
}

/// One graph, while it is being built.
struct Graph {
    /// By state.
    node_of: Vec<usize>,
    nodes: Vec<Node>,
    /// The moves that are listed already, each with the nodes of its edge, if it has one.
    listed: BTreeSet<(Option<[usize; 2]>, String)>,
    lists_inner_moves: bool,
}

impl Map {
    pub(super) fn of(search: &Search, verdict: &Verdict) -> Self {
        let (story, may_finish) = (&search.story, search.may_finish());
        let goals = (0..story.goals.len()).rev().map(|goal| Group::Goal(Some(goal)));
        let has_goals = story.goals.len() > 1;
        let scenes = (0..story.scenes.len()).map(Group::Scene);
        let mut graphs = vec![Graph::new(search, &may_finish, scenes, |state| Group::Scene(state.scene))];
        graphs
            .extend(has_goals.then(|| Graph::new(search, &may_finish, goals, |state| Group::Goal(state.goal(story)))));
        graphs[usize::from(has_goals)].lists_inner_moves = true;
        // With no way to the end at all, no move is to blame, and the author needs to see every one.
        for from in (0..search.explored).filter(|&state| may_finish[state] || !may_finish[0]) {
            for (decision, to) in search.steps_from(from) {
                let (name, is_a_mistake) = (name_of(search, from, decision), may_finish[from] && !may_finish[to]);
                graphs.iter_mut().for_each(|graph| graph.add(search, [from, to], &name, is_a_mistake));
            }
        }
        let mistakes = graphs[0].nodes.iter().map(|node| node.dead_ends.len()).sum();
        let summary = match verdict {
            Verdict::AlwaysFinishes => "There is no dead end: whatever the player does, it can be finished.".to_owned(),
            Verdict::DeadEnd(_) => format!("It has {}, marked in red.", count(mistakes, "dead end")),
            Verdict::NeverFinishes => "It cannot be finished: no move leads to the end.".to_owned(),
            Verdict::TooLarge(_) => "It is too large to search, so this is only a part of it.".to_owned(),
        };
        Self {
            title: button_marks::plain(story.title.of(0)),
            summary,
            is_sound: *verdict == Verdict::AlwaysFinishes,
            graphs: ["Scenes", "Goals"].into_iter().zip(graphs.into_iter().map(|graph| graph.nodes)).collect(),
        }
    }
}

impl Graph {
    /// Its nodes are in the order in which a player can first reach them. Then come the end, and the rest of `all`.
    fn new(
        search: &Search,
        may_finish: &[bool],
        all: impl Iterator<Item = Group>,
        group_of: impl Fn(&Progress) -> Group,
    ) -> Self {
        let states = (0..search.count()).map(|state| search.state(state));
        let groups = Vec::from_iter(states.map(|state| if state.is_over { Group::End } else { group_of(state) }));
        let states = || groups.iter().copied().zip(may_finish.iter().copied());
        let living = states().filter(|&(group, may)| may && group != Group::End).map(|(group, _)| (group, Kind::Usual));
        let end = states().filter(|&(group, _)| group == Group::End).map(|(group, _)| (group, Kind::End));
        let dead = states().map(|(group, _)| (group, Kind::Dead));
        let (mut numbers, mut nodes) = (BTreeMap::new(), Vec::new());
        for (group, kind) in living.chain(end).chain(dead).chain(all.map(|group| (group, Kind::Unreached))) {
            numbers.entry(group).or_insert_with(|| {
                nodes.push(Node::new(search, group, kind, nodes.is_empty()));
                nodes.len() - 1
            });
        }
        let node_of = groups.iter().map(|group| numbers[group]).collect();
        Self { node_of, nodes, listed: BTreeSet::new(), lists_inner_moves: false }
    }

    fn add(&mut self, search: &Search, [from, to]: [usize; 2], name: &str, is_a_mistake: bool) {
        let (source, target) = (self.node_of[from], self.node_of[to]);
        let (node, before, after) = (&mut self.nodes[source], search.state(from), search.state(to));
        let mut is_new = |edge: Option<[usize; 2]>| self.listed.insert((edge, name.to_owned()));
        if is_a_mistake {
            // No edge leads from a node to itself, so that stands for its dead ends.
            if is_new(Some([source; 2])) {
                let way = search.way_back(from).map(|(state, step)| search.state(state).name_of(&search.story, step));
                let (mut way, scene) = (Vec::from_iter(way), search.story.scenes[after.scene].id.clone());
                way.reverse();
                node.dead_ends.push(DeadEnd { mistake: name.to_owned(), scene, way });
            }
        } else if source != target {
            if is_new(Some([source, target])) {
                node.edges.entry(target).or_default().push(name.to_owned());
            }
        } else if self.lists_inner_moves
            && (&before.bag, &before.variables) != (&after.bag, &after.variables)
            && is_new(None)
        {
            node.inner.push(name.to_owned());
        }
    }
}

impl Node {
    fn new(search: &Search, group: Group, kind: Kind, is_first: bool) -> Self {
        let story = &search.story;
        let (title, id) = match group {
            Group::Scene(scene) => (story.scenes[scene].name.of(0), Some(story.scenes[scene].id.as_str())),
            Group::Goal(goal) => (goal.map_or("(no goal)", |goal| story.goals[goal].text.of(0)), None),
            Group::End => ("The end", None),
        };
        let remark = match kind {
            _ if is_first => Some("the start"),
            Kind::Dead => Some("no way to the end from here"),
            Kind::Unreached if search.explored < search.count() => Some("not reached so far"),
            Kind::Unreached => Some("never reached"),
            Kind::Usual | Kind::End => None,
        };
        let note = Vec::from_iter(id.into_iter().chain(remark)).join(" · ");
        Self { title: button_marks::plain(title), note, kind, ..Self::default() }
    }
}

/// As a move. An answer comes after the move that began its talk, without which it would mean little.
fn name_of(search: &Search, from: usize, decision: Decision) -> String {
    let name = |(state, decision): (usize, Decision)| search.state(state).name_of(&search.story, decision);
    match decision {
        Decision::Pick(_) => {
            let opening = search.way_back(from).find(|(_, earlier)| !matches!(earlier, Decision::Pick(_)));
            Vec::from_iter(opening.into_iter().chain([(from, decision)]).map(name)).join(" › ")
        }
        // Two items usually combine either way round, and one of those is enough.
        Decision::Combine { item, with } if with < item && search.story.is_an_item(with) => {
            let turned = Decision::Combine { item: with, with: item };
            let answer = |decision| search.state(from).answer(&search.story, decision);
            name((from, if answer(turned) == answer(decision) { turned } else { decision }))
        }
        _ => name((from, decision)),
    }
}
