//! The search: sequential halving (Karnin, Koren and Somekh, 2013) among the likeliest moves. Luck swamps most
//! differences between moves, so every move is tried on the same imagined cards and dice, which a tree cannot do.

use super::Taste;
use crate::cores::evolution::rules::{Move, Phase, Position};
use crate::cores::tabletop::{Dice, Knowledge, Rules};

pub(crate) fn knob(index: usize) -> i32 {
    static KNOBS: std::sync::OnceLock<Vec<i32>> = std::sync::OnceLock::new();
    KNOBS.get_or_init(|| {
        let text = std::env::var("KNOBS").unwrap_or("4,40,600,1,12,4,10,50,16,120,3,0".into());
        text.split(',').map(|it| it.parse().unwrap()).collect()
    })[index]
}

/// `None` if there is no move.
pub(super) fn best_move(view: &Position, playouts: u32, dice: &mut Dice) -> Option<Move> {
    let playouts = knob(Position::PLAYOUTS.iter().position(|&it| it == playouts).unwrap()) as u32;
    let (seat, mut legal) = (view.to_move(), Vec::new());
    let mut runners = Vec::from_iter(shortlist(view, playouts, dice).into_iter().map(|chosen| (chosen, 0)));
    let heats = runners.len().next_power_of_two().ilog2();
    while runners.len() > 1 {
        for _ in 0..(playouts / heats / runners.len() as u32).max(1) {
            let mut imagined = view.clone();
            imagined.imagine(dice);
            for (chosen, total) in &mut runners {
                *total += lead(&play_on(imagined.clone(), *chosen, &mut legal), seat);
            }
        }
        runners.sort_by_key(|&(_, total)| -total);
        runners.truncate(runners.len().div_ceil(2));
    }
    runners.pop().map(|(chosen, _)| chosen)
}

/// Best first. A bot with few playouts has a vaguer idea of which moves deserve them.
fn shortlist(view: &Position, playouts: u32, dice: &mut Dice) -> Vec<Move> {
    let (taste, mut moves, width) = (Taste::of(view), view.moves(), playouts.isqrt() as usize);
    let vagueness = 4 * knob(9) as usize / (playouts as usize).isqrt().pow(knob(10) as u32 - 2) / 2 + 4;
    moves.sort_by_cached_key(|&chosen| -taste.appeal(chosen) - dice.below(vagueness) as i32);
    let (mut list, mut repeats): (Vec<Move>, Vec<Move>) = Default::default();
    for chosen in moves {
        let copies = list.iter().filter(|&&other| is_alike(chosen, other)).count();
        if copies < 2 { list.push(chosen) } else { repeats.push(chosen) }
    }
    list.into_iter().chain(repeats).take(width.clamp(2, knob(8) as usize)).collect()
}

fn is_alike(one: Move, other: Move) -> bool {
    match (one, other) {
        (Move::Animal(_), Move::Animal(_)) => true,
        (Move::Play { face, .. }, Move::Play { face: other, .. }) => face == other,
        _ => false,
    }
}

/// Everyone follows the rules of thumb.
fn play_on(mut position: Position, first: Move, legal: &mut Vec<Move>) -> Position {
    let is_feeding = position.phase == Phase::Feeding;
    let (horizon, mut next) =
        (position.round.saturating_add(knob(3) as u32 + (knob(11) as u32) * u32::from(is_feeding)), Some(first));
    while let Some(chosen) = next {
        position.play_unchecked(chosen);
        if position.round >= horizon {
            break;
        }
        legal.clear();
        position.legal_moves(legal);
        let taste = Taste::of(&position);
        next = legal.iter().copied().max_by_key(|&chosen| taste.appeal(chosen));
    }
    position
}

/// Over the best rival and the average one, in tenths of a point.
fn lead(position: &Position, seat: usize) -> i32 {
    let outcome = position.outcome();
    let fortune = |seat: usize| {
        let (points, herd) = (10 * position.points(seat).total() as i32, position.animals_of(seat));
        match outcome {
            Some(outcome) => points + knob(7) * i32::from(outcome.winners().any(|winner| winner == seat)),
            None => {
                let fat: i32 = herd.iter().map(|animal| i32::from(animal.fat)).sum();
                let extra: i32 = herd.iter().map(|animal| i32::from(animal.tally.need) - 1).sum();
                points + knob(4) * position.players[seat].hand.len() as i32 + knob(5) * fat - knob(6) * extra
            }
        }
    };
    let rivals = position.clockwise(seat).skip(1).map(fortune);
    let (best, sum) = rivals.fold((i32::MIN, 0), |(best, sum), fortune| (best.max(fortune), sum + fortune));
    fortune(seat) - (best + sum / (position.seats() as i32 - 1)) / 2
}
