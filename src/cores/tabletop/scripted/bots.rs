//! Bots for any scripted game: the kit's tree search, with random playouts. Scripts differ a hundredfold in what a move
//! costs, so a level is a number of the script's steps as well as of playouts.

use std::task::Poll;

use super::api::leaders;
use super::interpreter::effort;
use super::moves::Move;
use super::position::Position;
use crate::cores::tabletop::search::TreeSearch;
use crate::cores::tabletop::{Dice, Level, MOST_SEATS, Outcome, Rules, Search, Strategy, Tuning};

const PLAYOUTS: [u32; 4] = [24, 400, 10_000, 30_000];
const STEPS: [u32; 4] = [60_000, 500_000, 2_000_000, 3_000_000];
const STEPS_IN_A_SLICE: u64 = 2_000;
const STEPS_IN_A_PLAYOUT: u64 = 100_000;
/// A game that is cut short is won by the best score. With no scores it tells nothing, so it is played further.
const MOVES_WITH_SCORES: u32 = 40;
const MOVES_WITHOUT: u32 = 400;

/// How far an imagined game may go on.
#[derive(Clone)]
pub(super) struct Allowance {
    moves: u32,
    /// The [`effort`] at which it ends.
    until: u64,
}

impl Allowance {
    /// Call on the thread that will play it.
    pub(super) fn begin(&mut self) {
        self.until = effort() + STEPS_IN_A_PLAYOUT;
    }

    pub(super) fn take_a_move(&mut self) -> bool {
        let has_one = self.moves > 0 && effort() < self.until;
        self.moves -= u32::from(has_one);
        has_one
    }
}

impl Strategy for Position {
    fn quick_move(&self, legal: &[Move], dice: &mut Dice) -> Option<Move> {
        dice.one_of(legal)
    }

    fn search(mut self, level: Level, mut dice: Dice) -> Search<Move> {
        // If no imagined game can be played, this is all that there is.
        let any = dice.one_of(&self.moves());
        if self.legal.len() < 2 {
            return Search::Found(any);
        }
        let moves = if self.script.has(measure(&self)) { MOVES_WITH_SCORES } else { MOVES_WITHOUT };
        let (legal, mut playouts, mut steps) =
            (self.moves(), level.playouts(PLAYOUTS), u64::from(level.playouts(STEPS)));
        self.allowance = Some(Allowance { moves, until: 0 });
        let tuning = Tuning { horizon: 1, exploration: 0.6, breadth: usize::MAX, evaluate };
        let mut search = TreeSearch::new(self, tuning, dice);
        Search::Going(Box::new(move || {
            let start = effort();
            while playouts > 0 && effort() - start < steps.min(STEPS_IN_A_SLICE) {
                search.play_out();
                playouts -= 1;
            }
            steps = steps.saturating_sub(effort() - start);
            let best = || search.best().filter(|best| legal.contains(best)).or(any.clone());
            if playouts == 0 || steps == 0 { Poll::Ready(best()) } else { Poll::Pending }
        }))
    }
}

/// The function by which a game that is cut short is judged, if the script has it.
pub(super) fn measure(position: &Position) -> &'static str {
    if position.script.has("standing") { "standing" } else { "score" }
}

/// Of a game that has not ended.
fn evaluate(position: &Position) -> [f32; MOST_SEATS] {
    let scores = position
        .script
        .run(&position.record, |session| Position::numbers(measure(position), session, position.seats()));
    let scores = scores.ok().flatten().unwrap_or_else(|| vec![0; position.seats()]);
    std::array::from_fn(|seat| Outcome::won_by(leaders(&scores)).share(seat))
}
