//! Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), with one tree.
//! Its sums use no function that may round differently on another machine, such as a logarithm.

use super::{Dice, Knowledge, MOST_SEATS};

const ROOT: usize = 0;
/// A turn of some games has no limit of its own.
const LONGEST_PLAYOUT: usize = 1000;

struct Node<M> {
    /// What leads here, and whose move that is.
    step: Option<(M, usize)>,
    first_child: Option<usize>,
    next_sibling: Option<usize>,
    visits: f32,
    /// How often it was legal when its parent was visited.
    chances: f32,
    winnings: f32,
}

struct Tree<P: Knowledge> {
    nodes: Vec<Node<P::Move>>,
    path: Vec<usize>,
    legal: Vec<P::Move>,
    /// All playouts are judged as this turn begins, so that they can be compared.
    last_turn: u32,
}

/// `None` if there is no move.
pub(super) fn best_move<P: Knowledge>(view: &P, playouts: u32, dice: &mut Dice) -> Option<P::Move> {
    let legal = view.moves();
    if legal.len() < 2 {
        return legal.first().copied();
    }
    let mut tree =
        Tree::<P> { nodes: vec![Node::new(None, None)], path: Vec::new(), legal, last_turn: view.turns() + P::HORIZON };
    for _ in 0..playouts {
        let mut position = view.clone();
        position.imagine(dice);
        tree.descend(&mut position, dice);
        let result = tree.play_out(position, dice);
        for &index in &tree.path {
            let node = &mut tree.nodes[index];
            node.visits += 1.0;
            node.winnings += node.step.map_or(0.0, |(_, seat)| result[seat]);
        }
    }
    let children = std::iter::successors(tree.nodes[ROOT].first_child, |&child| tree.nodes[child].next_sibling);
    let merit = |node: &Node<P::Move>| node.visits + node.winnings / node.visits;
    let best = children.map(|child| &tree.nodes[child]).max_by(|one, other| merit(one).total_cmp(&merit(other)));
    best?.step.map(|(chosen, _)| chosen)
}

impl<M> Node<M> {
    fn new(step: Option<(M, usize)>, next_sibling: Option<usize>) -> Self {
        Self { step, first_child: None, next_sibling, visits: 0.0, chances: 1.0, winnings: 0.0 }
    }
}

impl<P: Knowledge> Tree<P> {
    fn goes_on(&self, position: &P) -> bool {
        position.outcome().is_none() && position.turns() < self.last_turn
    }

    /// Plays down the tree, and one move beyond it.
    fn descend(&mut self, position: &mut P, dice: &mut Dice) {
        self.path.clear();
        let mut parent = ROOT;
        while self.goes_on(position) {
            self.legal.clear();
            position.legal_moves(&mut self.legal);
            let best = self.most_promising(parent, position.to_move());
            let untried = dice.one_of(&self.legal);
            let Some(next) = untried.map(|untried| self.grow(parent, untried, position.to_move())).or(best) else {
                return;
            };
            self.path.push(next);
            let is_played = self.nodes[next].step.is_some_and(|(chosen, _)| position.play(chosen).is_ok());
            if untried.is_some() || !is_played {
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
            let Some(found) = self.legal.iter().position(|&legal| child.step == Some((legal, seat))) else { continue };
            self.legal.swap_remove(found);
            child.chances += 1.0;
            let promise = child.winnings / child.visits + P::CURIOSITY * (child.chances.sqrt() / child.visits).sqrt();
            if best.is_none_or(|(_, most)| promise > most) {
                best = Some((index, promise));
            }
        }
        best.map(|(index, _)| index)
    }

    fn grow(&mut self, parent: usize, chosen: P::Move, seat: usize) -> usize {
        let index = self.nodes.len();
        let sibling = self.nodes[parent].first_child.replace(index);
        self.nodes.push(Node::new(Some((chosen, seat)), sibling));
        index
    }

    fn play_out(&mut self, mut position: P, dice: &mut Dice) -> [f32; MOST_SEATS] {
        for _ in 0..LONGEST_PLAYOUT {
            if !self.goes_on(&position) {
                break;
            }
            self.legal.clear();
            position.legal_moves(&mut self.legal);
            if position.hunch(&self.legal, dice).is_none_or(|chosen| position.play(chosen).is_err()) {
                break;
            }
        }
        position
            .outcome()
            .map_or_else(|| position.prospects(), |outcome| std::array::from_fn(|seat| outcome.share(seat)))
    }
}
