//! `master` searches as the others do, but what it knows was learnt from games that it played against itself: how
//! appealing each move is, by policy gradient (Williams, 1992), and what a herd is worth, by least squares.

mod fortune;
mod policy;
mod weights;

use self::fortune::fortune;
use self::policy::Policy;
use super::search::{Judgement, halve, varied};
use crate::cores::games::evolution::rules::{Move, Position, Question};
use crate::cores::tabletop::{Dice, Rules, Search};

const MOST_CANDIDATES: usize = 12;
/// A move whose appeal is this far under the best one's is not tried.
const HOPELESS: i32 = 1600;
/// Of each unit of appeal, in hundredths of a point. The policy has seen far more games than a search does.
const HEAD_START: i32 = 2;

pub(super) fn search(view: Position, playouts: u32, dice: Dice) -> Search<Move> {
    let (policy, mut moves) = (Policy::of(&view), view.moves());
    moves.sort_by_cached_key(|&chosen| -policy.appeal(chosen));
    // The time that it takes must not tell whether it has an Anglerfish.
    if !matches!(view.question(), Question::Anglerfish(_)) {
        let best = moves.first().map_or(0, |&best| policy.appeal(best));
        moves.retain(|&chosen| policy.appeal(chosen) > best - HOPELESS);
    }
    let candidates =
        varied(moves).take(MOST_CANDIDATES).map(|chosen| (chosen, HEAD_START * policy.appeal(chosen))).collect();
    halve(view, candidates, Judgement { choose, fortune }, playouts, dice)
}

fn choose(position: &Position, legal: &[Move]) -> Option<Move> {
    let policy = Policy::of(position);
    legal.iter().copied().max_by_key(|&chosen| policy.appeal(chosen))
}
