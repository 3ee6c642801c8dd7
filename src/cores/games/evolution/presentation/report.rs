//! What `look` is told.

use serde_json::{Map, Value, json};

use crate::cores::games::evolution::rules::{Animal, Held, Phase, Position, Question, Trait};
use crate::formats::json::object;

pub(super) fn report(position: &Position) -> Map<String, Value> {
    let phase = match position.phase {
        Phase::Arranging { .. } => "arranging",
        Phase::Development => "development",
        Phase::Feeding => "feeding",
        Phase::Extinction | Phase::Over => "extinction",
    };
    let asking = match position.question() {
        Question::None => None,
        Question::Arranging | Question::Development | Question::Feeding => Some("turn"),
        question => Some(question.into()),
    };
    let attack = position.current_attack().map(|it| json!({ "attacker": it.attacker, "target": it.target }));
    let animals = position.herd.animals.iter().map(|animal| (animal.id.to_string(), of_an_animal(position, animal)));
    let entries = [
        ("phase", json!(phase)),
        ("asking", json!(asking)),
        ("attack", json!(attack)),
        ("first", json!(position.first + 1)),
        ("bank", json!(position.bank)),
        ("deck", json!(position.deck.len())),
        ("shells", json!(position.loose_shells.len())),
        ("last_round", json!(position.deck.is_empty())),
        ("players", position.clockwise(0).map(|seat| of_a_player(position, seat)).collect()),
        ("animals", Value::Object(animals.collect())),
    ];
    object(entries)
}

fn of_a_player(position: &Position, seat: usize) -> Value {
    let (player, is_shown) = (&position.players[seat], position.shows_the_secrets_of(seat));
    json!({
        "score": position.herd.points(seat).total(),
        "points": position.herd.points(seat),
        "cards": player.hand.len(),
        "discarded": player.discards.len(),
        "out": player.is_out,
        "animals": Vec::from_iter(position.herd.animals_of(seat).iter().map(|animal| animal.id)),
        "hand": is_shown.then_some(&player.hand),
        "discards": is_shown.then_some(&player.discards),
    })
}

fn of_an_animal(position: &Position, animal: &Animal) -> Value {
    let is_known = animal.is_revealed || position.shows_the_secrets_of(animal.id.seat());
    let singles =
        animal.is_revealed.then_some(Trait::Carnivorous).into_iter().chain(animal.cards.iter().map(|it| it.0));
    let pairs = position.herd.cards_on(animal).filter(|held| held.face().is_a_pair());
    let anglerfish = if animal.is_revealed { "revealed" } else { "hidden" };
    json!({
        "traits": Vec::from_iter(singles.map(Held::Single).chain(pairs).map(|held| held.to_string())),
        "protectors": Vec::from_iter(position.herd.protectors_of(animal)),
        "need": animal.tally.need,
        "red": animal.red,
        "blue": animal.blue,
        "fat": animal.fat,
        "fed": animal.is_fed(),
        "can_eat": position.herd.can_eat(animal),
        "asleep": animal.is_asleep,
        "closed": animal.is_closed(),
        "poisoned": animal.is_poisoned,
        "used": animal.used,
        "card": is_known.then_some(animal.card),
        "anglerfish": (is_known && animal.card.has(Trait::Anglerfish)).then_some(anglerfish),
    })
}
