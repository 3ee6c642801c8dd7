//! Taking up a saved position, which may have been damaged or edited.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::{Animal, AnimalId, Link, MOST_DICE, MOST_IN_THE_BANK, Phase, Position, Step, Trait};
use crate::cores::games::evolution::content::{Content, MOST_CARDS};
use crate::cores::tabletop::{Invariant, Rules, validate};

pub(crate) fn restore(content: &Arc<Content>, saved: &Value) -> Result<Position, String> {
    let position = Position::deserialize(saved).map_err(|error| format!("in `position`, {error}"))?;
    if position.every_card().count() > MOST_CARDS || position.steps.len() > 2 * MOST_CARDS {
        return Err("it has more cards than any deck".to_owned());
    }
    validate(complete(content, position), &INVARIANTS)
}

/// Adds what is not written of a position.
pub(crate) fn complete(content: &Arc<Content>, mut position: Position) -> Position {
    position.content = Arc::clone(content);
    position.herd.animals.iter_mut().for_each(|animal| animal.recount(&position.herd.links));
    position
}

const INVARIANTS: [Invariant<Position>; 9] = [
    ("it has too few or too many `players`", |it| (2..=it.content.badges.len()).contains(&it.players.len())),
    ("its `first` or `turn` is no player", |it| it.first.max(it.turn) < it.players.len()),
    ("a `hand` is not in order", |it| it.players.iter().all(|player| player.hand.is_sorted())),
    ("its `bank` is too large", |it| it.bank <= MOST_IN_THE_BANK),
    ("its `luck` has dice that cannot be rolled", |it| {
        it.luck.coming.len() <= MOST_DICE && it.luck.coming.iter().all(|die| (1..=6).contains(die))
    }),
    ("its `animals` are not ones that could live", |it| {
        let undrawn = it.deck.len() + it.spare.len();
        it.herd.animals.is_sorted_by(|one, other| one.id < other.id)
            && it.herd.animals.iter().all(|animal| is_named(it, animal.id) && could_live(animal))
            && it.players.iter().all(|player| usize::from(player.animals_made) + player.hand.len() + undrawn <= 255)
    }),
    ("its `links` join animals that they could not", |it| {
        it.herd.links.iter().enumerate().all(|(index, link)| could_join(it, link, &it.herd.links[..index]))
    }),
    ("its `steps` are not ones that could be under way", |it| {
        it.steps.iter().all(|step| it.phase == Phase::Feeding && could_be_under_way(it, step))
    }),
    ("nobody has a move in it", |it| it.turns == 0 || it.outcome().is_some() || !it.moves().is_empty()),
];

fn is_named(position: &Position, id: AnimalId) -> bool {
    position.players.get(id.seat()).is_some_and(|player| (1..=player.animals_made).contains(&id.number))
}

fn could_live(animal: &Animal) -> bool {
    let mut rebuilt = Animal { is_revealed: animal.is_revealed, ..Animal::new(animal.id, animal.card) };
    let has_lawful_traits = animal.cards.iter().all(|&(face, card)| {
        rebuilt.recount(&[]);
        rebuilt.cards.push((face, card));
        card.has(face) && !face.is_a_pair() && rebuilt.check_room_for(face).is_ok()
    });
    has_lawful_traits
        && (!animal.is_revealed || animal.card.has(Trait::Anglerfish))
        && animal.food() <= animal.tally.need
        && animal.fat <= animal.tally.fat_tissues
}

fn could_join(position: &Position, link: &Link, earlier: &[Link]) -> bool {
    let &Link { face, from, to, card, .. } = link;
    [from, to].into_iter().all(|id| position.herd.animal(id).is_ok())
        && (face.is_a_pair() && card.has(face) && from != to && from.seat() == to.seat())
        && !earlier.iter().any(|other| other.joins(face, from, to))
}

fn could_be_under_way(position: &Position, step: &Step) -> bool {
    let named = match *step {
        Step::Reach { declined, .. } if usize::from(declined) >= position.players.len() => return false,
        Step::Reach { eater: one, .. } | Step::Carrion { killer: one } => [one, one],
        Step::Attack(attack) => [attack.attacker, attack.target],
        Step::Trigger(trigger) => [trigger.from, trigger.to],
    };
    named.into_iter().all(|id| is_named(position, id))
}
