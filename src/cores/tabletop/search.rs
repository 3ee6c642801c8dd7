//! Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), with one tree.
//! Its sums use no function that may round differently on another machine, such as a logarithm.

use super::{Dice, Knowledge, MOST_SEATS};

const ROOT: usize = 0;
/// A player who moves again will make the best move, not an average one. With plain averages, the
/// bad moves that the search must try drag a good line down, and more playouts do not play better.
const TRUST_IN_THE_NEXT_MOVE: f32 = 0.8;

/// What a game tells the tree search about itself.
pub(crate) trait Foresight: Knowledge {
    /// How many turns the search looks through, with the one that it is in.
    const HORIZON: u32;
    /// How far the search strays from what looks best, in the units of `prospects`.
    const CURIOSITY: f32;
    /// How many of a position's moves are tried, likeliest first.
    const BREADTH: usize = usize::MAX;

    /// Each seat's chance of winning, roughly.
    fn prospects(&self) -> [f32; MOST_SEATS];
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

struct Tree<P: Foresight> {
    nodes: Vec<Node<P::Move>>,
    path: Vec<usize>,
    legal: Vec<P::Move>,
}

/// One imagined game. It is judged as each turn begins, so that what is won sooner counts for more.
struct Playout<P> {
    position: P,
    turns_left: u32,
    winnings: [f32; MOST_SEATS],
}

/// `None` if there is no move.
pub(crate) fn search_a_tree<P: Foresight>(view: &P, playouts: u32, dice: &mut Dice) -> Option<P::Move> {
    let legal = view.moves();
    if legal.len() < 2 {
        return legal.first().copied();
    }
    let mut tree = Tree::<P> { nodes: vec![Node::new(None, view.to_move(), None)], path: Vec::new(), legal };
    for _ in 0..playouts {
        let mut playout = Playout { position: view.clone(), turns_left: P::HORIZON, winnings: [0.0; MOST_SEATS] };
        playout.position.imagine(dice);
        tree.descend(&mut playout, dice);
        playout.finish(&mut tree.legal, dice);
        tree.learn(&playout.winnings);
    }
    tree.favourite_child(ROOT)?.chosen
}

impl<M> Node<M> {
    fn new(chosen: Option<M>, seat: usize, next_sibling: Option<usize>) -> Self {
        Self { chosen, seat, first_child: None, next_sibling, visits: 0.0, chances: 1.0, winnings: 0.0, value: 0.0 }
    }
}

impl<P: Foresight> Tree<P> {
    /// Plays down the tree, and one move beyond it.
    fn descend(&mut self, playout: &mut Playout<P>, dice: &mut Dice) {
        self.path.clear();
        let mut parent = ROOT;
        while playout.turns_left > 0 {
            let seat = playout.position.to_move();
            self.legal.clear();
            playout.position.legal_moves(&mut self.legal);
            let count = self.legal.len();
            let best = self.most_promising(parent, seat);
            let has_room = count - self.legal.len() < P::BREADTH;
            // The likeliest move is tried first, so that a small search is short-sighted but not silly.
            let untried = has_room.then(|| playout.position.hunch(&self.legal, dice)).flatten();
            let Some(next) = untried.map(|untried| self.grow(parent, untried, seat)).or(best) else { return };
            self.path.push(next);
            playout.play(self.nodes[next].chosen);
            if untried.is_some() {
                return;
            }
            parent = next;
        }
    }

    /// Of the children that are legal now. It leaves in `legal` only the moves that have no child.
    fn most_promising(&mut self, parent: usize, seat: usize) -> Option<usize> {
        let (mut best, mut next) = (None, self.nodes[parent].first_child);
        while let Some(index) = next {
            let child = &mut self.nodes[index];
            next = child.next_sibling;
            let is_its_move = |&legal: &P::Move| (child.chosen, child.seat) == (Some(legal), seat);
            let Some(found) = self.legal.iter().position(is_its_move) else { continue };
            self.legal.swap_remove(found);
            child.chances += 1.0;
            let promise = child.value + P::CURIOSITY * (child.chances.sqrt() / child.visits).sqrt();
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

impl<P: Foresight> Playout<P> {
    fn play(&mut self, chosen: Option<P::Move>) {
        let turn = self.position.turns();
        let is_played = chosen.is_some_and(|chosen| self.position.play(chosen).is_ok());
        let (verdict, turns) = match self.position.outcome() {
            Some(outcome) => (std::array::from_fn(|seat| outcome.share(seat)), self.turns_left),
            None if !is_played => (self.position.prospects(), self.turns_left),
            None if self.position.turns() != turn => (self.position.prospects(), 1),
            None => return,
        };
        self.turns_left -= turns;
        let weight = turns as f32 / P::HORIZON as f32;
        self.winnings.iter_mut().zip(verdict).for_each(|(winnings, verdict)| *winnings += weight * verdict);
    }

    fn finish(&mut self, legal: &mut Vec<P::Move>, dice: &mut Dice) {
        while self.turns_left > 0 {
            legal.clear();
            self.position.legal_moves(legal);
            self.play(self.position.hunch(legal, dice));
        }
    }
}
