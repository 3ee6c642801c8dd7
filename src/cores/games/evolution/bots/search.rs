//! The search: sequential halving (Karnin, Koren and Somekh, 2013) among the likeliest moves. Luck swamps most
//! differences between moves, so every move is tried on the same imagined cards and dice, which a tree cannot do.

use std::task::Poll;

use super::{development, feeding};
use crate::cores::games::evolution::rules::{Edit, Move, Position, Question};
use crate::cores::tabletop::{Dice, Rules, Search};

const MOST_CANDIDATES: usize = 16;
/// In the units of appeal. It is divided by the root of the count of playouts.
const VAGUENESS: usize = 240;
const LEAST_VAGUENESS: usize = 4;
// In tenths of a point. Halving or doubling any of these changes little.
const CARD_IN_HAND: i32 = 12;
const FAT: i32 = 4;
/// What an extra need scores, it is as likely to cost.
const EXTRA_NEED: i32 = -10;
const WIN: i32 = 50;

/// How a bot plays and judges the games that it imagines.
pub(super) struct Judgement {
    pub(super) choose: fn(&Position, &[Move]) -> Option<Move>,
    /// What a seat has once a round is over.
    pub(super) fortune: fn(&Position, usize) -> i32,
}

/// By the rules of thumb.
pub(super) fn search(view: Position, playouts: u32, mut dice: Dice) -> Search<Move> {
    let candidates = shortlist(&view, playouts, &mut dice).into_iter().map(|chosen| (chosen, 0)).collect();
    let choose = |position: &Position, legal: &[Move]| {
        let heuristic = Heuristic::of(position);
        legal.iter().copied().max_by_key(|&chosen| heuristic.appeal(chosen))
    };
    halve(view, candidates, Judgement { choose, fortune }, playouts, dice)
}

/// Each candidate comes with a head start, in the units of a fortune. Each slice tries them on one imagined deal.
pub(super) fn halve(
    view: Position,
    mut candidates: Vec<(Move, i32)>,
    judgement: Judgement,
    playouts: u32,
    mut dice: Dice,
) -> Search<Move> {
    let (seat, mut legal, mut deals) = (view.to_move(), Vec::new(), 0);
    if matches!(candidates[..], [(Move::Spring(None), _)]) {
        // A quick answer would tell that it has no Anglerfish.
        candidates.push(candidates[0]);
    }
    let heats = candidates.len().next_power_of_two().ilog2();
    Search::Going(Box::new(move || {
        if candidates.len() < 2 {
            return Poll::Ready(candidates.pop().map(|(chosen, _)| chosen));
        }
        let mut imagined = view.clone();
        imagined.reshuffle(Some(seat), &mut dice);
        for (chosen, total) in &mut candidates {
            *total += judgement.lead(&judgement.play_on(imagined.clone(), *chosen, &mut legal), seat);
        }
        deals += 1;
        if deals >= playouts / heats / candidates.len() as u32 {
            candidates.sort_by_key(|&(_, total)| -total);
            candidates.truncate(candidates.len().div_ceil(2));
            deals = 0;
        }
        Poll::Pending
    }))
}

/// Best first. A bot with few playouts has a vaguer idea of which moves deserve them.
fn shortlist(view: &Position, playouts: u32, dice: &mut Dice) -> Vec<Move> {
    let (heuristic, mut moves, width) = (Heuristic::of(view), view.moves(), playouts.isqrt() as usize);
    let vagueness = VAGUENESS / width + LEAST_VAGUENESS;
    moves.sort_by_cached_key(|&chosen| -heuristic.appeal(chosen) - dice.below(vagueness) as i32);
    varied(moves).take(width.clamp(2, MOST_CANDIDATES)).collect()
}

/// In their order, but with any third of a kind put last.
pub(super) fn varied(moves: impl IntoIterator<Item = Move>) -> impl Iterator<Item = Move> {
    let (mut list, mut repeats): (Vec<Move>, Vec<Move>) = Default::default();
    for chosen in moves {
        let copies = list.iter().filter(|&&other| is_alike(chosen, other)).count();
        if copies < 2 { list.push(chosen) } else { repeats.push(chosen) }
    }
    list.into_iter().chain(repeats)
}

fn is_alike(one: Move, other: Move) -> bool {
    match (one, other) {
        (Move::Animal(_), Move::Animal(_)) => true,
        (Move::Play { face, .. }, Move::Play { face: other, .. }) => face == other,
        _ => false,
    }
}

impl Judgement {
    /// To the end of the round. Looking further plays no better.
    fn play_on(&self, mut position: Position, first: Move, legal: &mut Vec<Move>) -> Position {
        let (round, mut next) = (position.round, Some(first));
        while let Some(chosen) = next {
            position.play_unchecked(chosen);
            if position.round != round {
                break;
            }
            legal.clear();
            position.legal_moves(legal);
            next = (self.choose)(&position, legal);
        }
        position
    }

    /// Over the best rival and the average one.
    fn lead(&self, position: &Position, seat: usize) -> i32 {
        let rivals = position.clockwise(seat).skip(1).map(|rival| (self.fortune)(position, rival));
        let (best, sum) = rivals.fold((i32::MIN, 0), |(best, sum), fortune| (best.max(fortune), sum + fortune));
        (self.fortune)(position, seat) - (best + sum / (position.seats() as i32 - 1)) / 2
    }
}

/// In tenths of a point.
pub(super) fn fortune(position: &Position, seat: usize) -> i32 {
    let (points, herd) = (10 * position.herd.points(seat).total() as i32, position.herd.animals_of(seat));
    match position.outcome() {
        Some(outcome) => points + WIN * i32::from(outcome.winners().any(|winner| winner == seat)),
        None => {
            let fat: i32 = herd.iter().map(|animal| i32::from(animal.fat)).sum();
            let extra: i32 = herd.iter().map(|animal| i32::from(animal.tally.need) - 1).sum();
            points + CARD_IN_HAND * position.players[seat].hand.len() as i32 + FAT * fat + EXTRA_NEED * extra
        }
    }
}

/// Rules of thumb, for whatever must be decided. Passing has an appeal of about 0, and a good move about 50.
pub(super) enum Heuristic<'a> {
    Development(development::Plan<'a>),
    Feeding(&'a Position),
}

impl<'a> Heuristic<'a> {
    pub(super) fn of(position: &'a Position) -> Self {
        match position.question() {
            Question::Development => Self::Development(development::Plan::of(position)),
            _ => Self::Feeding(position),
        }
    }

    pub(super) fn appeal(&self, chosen: Move) -> i32 {
        match self {
            _ if chosen == Move::Edit(Edit::Begin) => 100,
            Self::Development(plan) => plan.appeal(chosen),
            Self::Feeding(position) => feeding::appeal(position, chosen),
        }
    }
}
