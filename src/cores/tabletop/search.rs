//! Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), with one tree.
//! Its sums use no function that may round differently on another machine, such as a logarithm.

use std::task::Poll;

use super::{Dice, MOST_SEATS, Search, Strategy};

const ROOT: usize = 0;
const PLAYOUTS_IN_A_SLICE: usize = 32;
/// A player who moves again will make the best move, not an average one. With plain averages, the
/// bad moves that the search must try drag a good line down, and more playouts do not play better.
const TRUST_IN_THE_NEXT_MOVE: f32 = 0.8;

/// What a game tells the tree search about itself.
pub(crate) struct Tuning<P> {
    /// How many turns the search looks through, with the one that it is in.
    pub(crate) horizon: u32,
    /// How far the search strays from what looks best, in the units of `evaluate`.
    pub(crate) exploration: f32,
    /// How many of a position's moves are tried, likeliest first.
    pub(crate) breadth: usize,
    /// Each seat's chance of winning, roughly.
    pub(crate) evaluate: fn(&P) -> [f32; MOST_SEATS],
}

struct Node<M> {
    /// What leads here.
    chosen: Option<M>,
    /// Who made that move, and whose winnings these are.
    seat: usize,
    first_child: Option<usize>,
    next_sibling: Option<usize>,
    visits: f32,
    /// How often it was legal when its parent was visited.
    chances: f32,
    winnings: f32,
    value: f32,
}

struct Tree<P: Strategy> {
    nodes: Vec<Node<P::Move>>,
    path: Vec<usize>,
    legal: Vec<P::Move>,
}

/// One imagined game. It is judged as each turn begins, so that what is won sooner counts for more.
struct Playout<'a, P> {
    position: P,
    tuning: &'a Tuning<P>,
    turns_left: u32,
    winnings: [f32; MOST_SEATS],
}

/// A search that goes on for as long as it is asked to.
pub(super) struct TreeSearch<P: Strategy> {
    view: P,
    tuning: Tuning<P>,
    dice: Dice,
    tree: Tree<P>,
}

pub(crate) fn search_a_tree<P: Strategy>(view: P, tuning: Tuning<P>, playouts: u32, dice: Dice) -> Search<P::Move> {
    let (mut legal, mut left) = (view.moves(), 0..playouts);
    if legal.len() < 2 {
        return Search::Found(legal.pop());
    }
    let mut search = TreeSearch::new(view, tuning, dice);
    Search::Going(Box::new(move || {
        left.by_ref().take(PLAYOUTS_IN_A_SLICE).for_each(|_| search.play_out());
        if left.is_empty() { Poll::Ready(search.best()) } else { Poll::Pending }
    }))
}

impl<P: Strategy> TreeSearch<P> {
    pub(super) fn new(view: P, tuning: Tuning<P>, dice: Dice) -> Self {
        let tree = Tree { nodes: vec![Node::new(None, view.to_move(), None)], path: Vec::new(), legal: Vec::new() };
        Self { view, tuning, dice, tree }
    }

    pub(super) fn play_out(&mut self) {
        let Self { view, tuning, dice, tree } = self;
        let (position, winnings) = (view.clone(), [0.0; MOST_SEATS]);
        let mut playout = Playout { position, tuning, turns_left: tuning.horizon, winnings };
        playout.position.reshuffle(Some(view.to_move()), dice);
        tree.descend(&mut playout, dice);
        playout.finish(&mut tree.legal, dice);
        tree.learn(&playout.winnings);
    }

    pub(super) fn best(&self) -> Option<P::Move> {
        self.tree.favourite_child(ROOT).and_then(|it| it.chosen.clone())
    }
}

impl<M> Node<M> {
    fn new(chosen: Option<M>, seat: usize, next_sibling: Option<usize>) -> Self {
        Self { chosen, seat, first_child: None, next_sibling, visits: 0.0, chances: 1.0, winnings: 0.0, value: 0.0 }
    }
}

impl<P: Strategy> Tree<P> {
    /// Plays down the tree, and one move beyond it.
    fn descend(&mut self, playout: &mut Playout<'_, P>, dice: &mut Dice) {
        self.path.clear();
        let mut parent = ROOT;
        while playout.turns_left > 0 {
            let seat = playout.position.to_move();
            self.legal.clear();
            playout.position.legal_moves(&mut self.legal);
            let count = self.legal.len();
            let best = self.most_promising(parent, seat, playout.tuning.exploration);
            let has_room = count - self.legal.len() < playout.tuning.breadth;
            // The likeliest move is tried first, so that a small search is short-sighted but not silly.
            let untried = has_room.then(|| playout.position.quick_move(&self.legal, dice)).flatten();
            let is_new = untried.is_some();
            let Some(next) = untried.map(|untried| self.grow(parent, untried, seat)).or(best) else { return };
            self.path.push(next);
            playout.play(self.nodes[next].chosen.as_ref());
            if is_new {
                return;
            }
            parent = next;
        }
    }

    /// Of the children that are legal now. It leaves in `legal` only the moves that have no child.
    fn most_promising(&mut self, parent: usize, seat: usize, exploration: f32) -> Option<usize> {
        let (mut best, mut next) = (None, self.nodes[parent].first_child);
        while let Some(index) = next {
            let child = &mut self.nodes[index];
            next = child.next_sibling;
            let is_its_move = |legal: &P::Move| (child.chosen.as_ref(), child.seat) == (Some(legal), seat);
            let Some(found) = self.legal.iter().position(is_its_move) else { continue };
            self.legal.swap_remove(found);
            child.chances += 1.0;
            let promise = child.value + exploration * (child.chances.sqrt() / child.visits).sqrt();
            if best.is_none_or(|(_, most)| promise > most) {
                best = Some((index, promise));
            }
        }
        best.map(|(index, _)| index)
    }

    fn grow(&mut self, parent: usize, chosen: P::Move, seat: usize) -> usize {
        let index = self.nodes.len();
        let sibling = self.nodes[parent].first_child.replace(index);
        self.nodes.push(Node::new(Some(chosen), seat, sibling));
        index
    }

    fn learn(&mut self, winnings: &[f32; MOST_SEATS]) {
        while let Some(index) = self.path.pop() {
            let next_move = self.favourite_child(index).map(|child| child.value);
            let node = &mut self.nodes[index];
            node.visits += 1.0;
            node.winnings += winnings[node.seat];
            let mean = node.winnings / node.visits;
            node.value = next_move.map_or(mean, |value| mean + TRUST_IN_THE_NEXT_MOVE * (value - mean));
        }
    }

    /// Of those that are the same seat's moves, the most visited, and of those the best.
    fn favourite_child(&self, parent: usize) -> Option<&Node<P::Move>> {
        let children = std::iter::successors(self.nodes[parent].first_child, |&child| self.nodes[child].next_sibling);
        let own = children.map(|child| &self.nodes[child]).filter(|child| child.seat == self.nodes[parent].seat);
        own.max_by(|one, other| (one.visits + one.value).total_cmp(&(other.visits + other.value)))
    }
}

impl<P: Strategy> Playout<'_, P> {
    fn play(&mut self, chosen: Option<&P::Move>) {
        let turn = self.position.turns();
        let is_played = chosen.is_some_and(|chosen| self.position.play(chosen).is_ok());
        let (verdict, turns) = match self.position.outcome() {
            Some(outcome) => (std::array::from_fn(|seat| outcome.share(seat)), self.turns_left),
            None if !is_played => ((self.tuning.evaluate)(&self.position), self.turns_left),
            None if self.position.turns() != turn => ((self.tuning.evaluate)(&self.position), 1),
            None => return,
        };
        self.turns_left -= turns;
        let weight = turns as f32 / self.tuning.horizon as f32;
        self.winnings.iter_mut().zip(verdict).for_each(|(winnings, verdict)| *winnings += weight * verdict);
    }

    fn finish(&mut self, legal: &mut Vec<P::Move>, dice: &mut Dice) {
        while self.turns_left > 0 {
            legal.clear();
            self.position.legal_moves(legal);
            self.play(self.position.quick_move(legal, dice).as_ref());
        }
    }
}
