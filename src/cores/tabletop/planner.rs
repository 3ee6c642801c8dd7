//! A search over whole turns, for games where a turn is several moves and nothing is revealed before its end.
//! A beam search finds the best few turns. They are then tried on the same imagined deals, with everyone planning
//! the turns that follow, and the worse half drops out after each heat.

use std::cmp::Ordering;
use std::task::Poll;

use super::{Clock, Dice, Rules, Search};

/// Of a game that is over, in the units of [`Planning::lead`].
const WON: f32 = 100.0;
/// A lead of this much is halfway to a sure win.
const GOOD_LEAD: f32 = 2.0;
const WEIGHT_OF_A_LATER_TURN: f32 = 0.6;
/// A cartridge can make a turn very long. Past this, only the best way through it is followed.
const MANY_NODES: usize = 4000;

/// What a game tells the planner about itself.
pub(crate) trait Planning: Rules {
    /// Fills `moves`, which is empty, with the likeliest. A game that has few need leave none out.
    fn likely_moves(&self, _most: usize, moves: &mut Vec<Self::Move>) {
        self.legal_moves(moves);
    }

    /// How far ahead that seat is. Roughly, it is the logarithm of its odds.
    fn lead(&self, seat: usize) -> f32;

    /// Equal for two ways through one turn that have come to the same thing.
    fn fingerprint(&self) -> u64;
}

/// How widely a turn is searched.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    /// How many moves are tried in a position.
    pub(crate) moves: usize,
    /// How many positions are kept after each move.
    pub(crate) positions: usize,
}

/// How much is searched for one move.
pub(crate) struct Budget {
    pub(crate) own_turn: Beam,
    pub(crate) later_turns: Beam,
    /// Added to that after each heat. Where deals differ little, a better reply tells more than another deal.
    pub(crate) widening: Beam,
    /// How many of its own turns are tried out.
    pub(crate) candidates: usize,
    /// How many later turns each playout has.
    pub(crate) horizon: u32,
}

struct Node<P: Rules> {
    position: P,
    /// The node before it, and the move from there.
    from: Option<(usize, P::Move)>,
    /// Of the seat that is planning.
    lead: f32,
}

/// The ways through one turn. The first node is where it starts.
struct Turn<P: Rules> {
    nodes: Vec<Node<P>>,
    /// The nodes at which it is over, best first.
    endings: Vec<usize>,
}

struct Candidate<P: Rules> {
    first: P::Move,
    /// Its last move is played again on each deal, since that one may draw cards.
    all_but_last: P,
    last: P::Move,
    winnings: f32,
}

/// Each slice is one playout.
pub(crate) fn plan_a_turn<P: Planning>(view: P, mut budget: Budget, playouts: u32, mut dice: Dice) -> Search<P::Move> {
    let seat = view.to_move();
    let mut imagined = view;
    imagined.reshuffle(Some(seat), &mut dice);
    let turn = Turn::search(imagined, budget.own_turn);
    let mut candidates =
        Vec::from_iter(turn.endings.iter().take(budget.candidates).filter_map(|&end| turn.candidate(end)));
    let heats = candidates.len().next_power_of_two().ilog2().max(1) as usize;
    let (mut deal, mut tried) = (dice.seed(), 0);
    Search::Going(Box::new(move || {
        if candidates.iter().all(|other| other.first == candidates[0].first) {
            return Poll::Ready(candidates.pop().map(|candidate| candidate.first));
        }
        let count = candidates.len();
        let candidate = &mut candidates[tried % count];
        candidate.winnings += candidate.play_out(seat, &budget, &mut Dice::new(deal, 0));
        tried += 1;
        if tried % count == 0 {
            deal = dice.seed();
            if tried >= playouts as usize / heats {
                candidates.sort_by(|one, other| other.winnings.total_cmp(&one.winnings));
                candidates.truncate(count.div_ceil(2));
                budget.later_turns.moves += budget.widening.moves;
                budget.later_turns.positions += budget.widening.positions;
                tried = 0;
            }
        }
        Poll::Pending
    }))
}

impl<P: Planning> Turn<P> {
    fn search(position: P, beam: Beam) -> Self {
        let (seat, turn, is_aside) = (position.to_move(), position.turns(), position.clock() == Clock::Aside);
        let mut nodes = Vec::with_capacity(64);
        nodes.push(Node { position, from: None, lead: 0.0 });
        let (mut open, mut endings, mut moves, mut seen) = (vec![0], Vec::new(), Vec::new(), Vec::new());
        while !open.is_empty() {
            for parent in std::mem::take(&mut open) {
                moves.clear();
                nodes[parent].position.likely_moves(beam.moves, &mut moves);
                for chosen in moves.drain(..) {
                    let Some(position) = after(nodes[parent].position.clone(), &chosen) else { continue };
                    let fingerprint = position.fingerprint();
                    if let Err(place) = seen.binary_search(&fingerprint) {
                        seen.insert(place, fingerprint);
                        let is_over = is_aside || position.turns() != turn || position.outcome().is_some();
                        if is_over { &mut endings } else { &mut open }.push(nodes.len());
                        nodes.push(Node { lead: lead(&position, seat), position, from: Some((parent, chosen)) });
                    }
                }
            }
            open.sort_by(|&one, &other| nodes[one].before(&nodes[other]));
            open.truncate(if nodes.len() < MANY_NODES { beam.positions } else { 1 });
        }
        endings.sort_by(|&one, &other| nodes[one].before(&nodes[other]));
        Self { nodes, endings }
    }

    fn candidate(&self, end: usize) -> Option<Candidate<P>> {
        let way_back =
            std::iter::successors(self.nodes[end].from.as_ref(), |(node, _)| self.nodes[*node].from.as_ref());
        let ((_, first), (before, last)) = (way_back.last()?.clone(), self.nodes[end].from.clone()?);
        Some(Candidate { first, all_but_last: self.nodes[before].position.clone(), last, winnings: 0.0 })
    }
}

impl<P: Rules> Node<P> {
    fn before(&self, other: &Self) -> Ordering {
        other.lead.total_cmp(&self.lead)
    }
}

impl<P: Planning> Candidate<P> {
    /// It is judged after each turn, so that what is won sooner counts for more.
    fn play_out(&self, seat: usize, budget: &Budget, dice: &mut Dice) -> f32 {
        let mut position = self.all_but_last.clone();
        position.reshuffle(Some(seat), dice);
        let Some(mut position) = after(position, &self.last) else { return 0.0 };
        let chances = |position: &P| {
            let lead = lead(position, seat);
            lead / (GOOD_LEAD + lead.abs())
        };
        let mut winnings = chances(&position);
        for _ in 0..budget.horizon {
            if position.outcome().is_none() {
                let mut turn = Turn::search(position, budget.later_turns);
                let best = turn.endings.first().copied().unwrap_or(0);
                position = turn.nodes.swap_remove(best).position;
            }
            winnings += WEIGHT_OF_A_LATER_TURN * (chances(&position) - winnings);
        }
        winnings
    }
}

/// Whoever may answer the move out of turn does what looks best at once.
fn after<P: Planning>(mut position: P, chosen: &P::Move) -> Option<P> {
    position.play(chosen).ok()?;
    if position.clock() != Clock::Aside || position.outcome().is_some() {
        return Some(position);
    }
    let (seat, answers) = (position.to_move(), position.moves());
    let results = answers.iter().filter_map(|answer| after(position.clone(), answer));
    results.map(|it| (lead(&it, seat), it)).max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, it)| it)
}

fn lead<P: Planning>(position: &P, seat: usize) -> f32 {
    position.outcome().map_or_else(|| position.lead(seat), |outcome| WON * (2.0 * outcome.share(seat) - 1.0))
}

/// Mixes numbers into one.
pub(crate) fn fingerprint(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers
        .into_iter()
        .fold(0, |mixed: u64, number| (mixed.rotate_left(29) ^ number).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}
