//! The published bot to beat. It rolls for a kind of move, and picks evenly among the legal ones of that kind.

use crate::cores::games::evolution::rules::{Action, Move, Position, Question};
use crate::cores::tabletop::{Dice, Rules};

/// Its chance in a hundred, and what belongs to it.
type Kind = (usize, fn(Move) -> bool);

const DEVELOPMENT: [Kind; 3] = [
    (65, |chosen| matches!(chosen, Move::Play { .. })),
    (30, |chosen| matches!(chosen, Move::Animal(_))),
    (5, |chosen| chosen == Move::Pass),
];
const FIRST_ACTION: [Kind; 3] = [(60, takes_food), (35, uses_a_trait), (5, |chosen| chosen == Move::Pass)];

pub(crate) fn choose(position: &Position, dice: &mut Dice) -> Option<Move> {
    let legal = position.moves();
    let rolled = match (position.question(), position.actions) {
        (Question::Development, _) => roll(&DEVELOPMENT, &legal, dice),
        (Question::Feeding, 0) => roll(&FIRST_ACTION, &legal, dice),
        (Question::Feeding, actions) => {
            let second = (actions == 1 && dice.below(2) == 0).then(|| pick(uses_a_trait, &legal, dice));
            let end = legal.contains(&Move::EndTurn).then_some(Move::EndTurn);
            second.flatten().or(end).or_else(|| pick(takes_food, &legal, dice))
        }
        _ => None,
    };
    rolled.or_else(|| dice.one_of(&legal))
}

/// A kind with no legal move falls back on the next, and the last on the first. So with no trait to play it makes an
/// animal, and where it may not pass it takes food.
fn roll(kinds: &[Kind], legal: &[Move], dice: &mut Dice) -> Option<Move> {
    let mut lots = kinds.iter().enumerate().flat_map(|(index, &(chance, _))| std::iter::repeat_n(index, chance));
    let (before, from) = kinds.split_at(lots.nth(dice.below(100))?);
    from.iter().chain(before).find_map(|&(_, belongs)| pick(belongs, legal, dice))
}

fn pick(belongs: fn(Move) -> bool, legal: &[Move], dice: &mut Dice) -> Option<Move> {
    dice.one_of(&Vec::from_iter(legal.iter().copied().filter(|&chosen| belongs(chosen))))
}

fn takes_food(chosen: Move) -> bool {
    matches!(chosen, Move::Act(_, Action::Feed))
}

fn uses_a_trait(chosen: Move) -> bool {
    matches!(chosen, Move::Act(..)) && !takes_food(chosen)
}
