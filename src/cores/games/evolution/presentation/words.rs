//! Animals, cards and seats in a line or three.

use super::looks;
use super::offers::Choosing;
use crate::cores::games::evolution::rules::{Animal, AnimalId, Card, Held, Position, Question, Trait};
use crate::language::{Joint, Message, message};

/// What the help line is sure to hold, however it is wrapped.
const ROOM: usize = 195;

pub(super) fn whose(position: &Position, id: AnimalId) -> Message {
    message!("evolution-whose", name = position.name(id.seat()), animal = id)
}

pub(super) fn hunger(animal: &Animal) -> Message {
    let state = match animal.food() {
        _ if animal.is_asleep => message!("evolution-is-asleep"),
        _ if animal.is_fed() => message!("evolution-is-fed"),
        food => message!("evolution-is-hungry", food, need = animal.tally.need),
    };
    let more = [
        (animal.fat > 0).then(|| message!("evolution-has-fat", fat = animal.fat)),
        animal.is_closed().then(|| message!("evolution-is-closed")),
        animal.is_poisoned.then(|| message!("evolution-is-poisoned")),
    ];
    Message::list(Joint::Comma, [state].into_iter().chain(more.into_iter().flatten()))
}

/// The traits that this game's cards have. Their ids are in the order of their English names.
pub(super) fn faces_by_name(position: &Position) -> impl Iterator<Item = Trait> + use<> {
    let mut faces = position.faces_in_the_game();
    faces.sort_by_key(|face| face.id());
    faces.into_iter()
}

/// Each of its traits, with a name that tells it from the others.
pub(super) fn traits_of(position: &Position, animal: &Animal) -> Vec<(Trait, Message)> {
    let singles = looks::faces_of(position, animal).into_iter().map(|face| match face {
        Trait::FatTissue => (face, message!("evolution-copies", name = face, copies = animal.tally.fat_tissues)),
        Trait::Anglerfish => (face, message!("evolution-hidden-anglerfish")),
        _ => (face, face.name()),
    });
    let pairs = position.herd.links.iter().filter_map(|link| {
        let partner = link.partner_of(animal.id)?;
        Some(match link.face {
            Trait::Symbiosis => {
                (link.face, message!("evolution-symbiosis", partner, is_the_ward = link.from == partner))
            }
            face => (face, name_of(Held::Pair(face, partner))),
        })
    });
    singles.chain(pairs).collect()
}

/// `lead` comes first. The traits are explained if there is room, and otherwise named or counted.
pub(super) fn about_an_animal(position: &Position, animal: &Animal, lead: Option<Message>) -> Message {
    let state = message!("evolution-animal", animal = whose(position, animal.id), hunger = hunger(animal));
    let (head, traits) = (Message::sentences([lead, Some(state)]), traits_of(position, animal));
    let explained = traits.iter().map(|(face, name)| match face.is_a_pair() {
        true => message!("evolution-traits", names = name.clone()),
        false => message!("evolution-explained", name = name.clone(), brief = position.content.brief(*face)),
    });
    let named = (1..=traits.len()).rev().map(|shown| {
        let rest = (shown < traits.len()).then(|| message!("evolution-more", count = traits.len() - shown));
        let names = Message::list(Joint::And, traits[..shown].iter().map(|(_, name)| name.clone()).chain(rest));
        Message::list(Joint::Space, [head.clone(), message!("evolution-traits", names)])
    });
    let in_full = Message::list(Joint::Space, [head.clone()].into_iter().chain(explained));
    Message::fitting(ROOM, [in_full].into_iter().chain(named).chain([head.clone()]))
}

pub(super) fn with_its_cost(face: Trait) -> Message {
    message!("evolution-with-its-cost", face, cost = face.cost())
}

pub(super) fn about_a_trait(position: &Position, face: Trait) -> Message {
    message!("evolution-explained", name = with_its_cost(face), brief = position.content.brief(face))
}

pub(super) fn about_a_card(position: &Position, card: Card) -> Message {
    let animal = (card != Card::ANGLERFISH).then(|| message!("evolution-any-card"));
    Message::list(Joint::Line, card.faces().map(|face| about_a_trait(position, face)).chain(animal))
}

pub(super) fn about_a_seat(position: &Position, seat: usize) -> Message {
    let (player, name, points) = (&position.players[seat], position.name(seat), position.herd.points(seat).total());
    let (animals, cards, discards) = (position.herd.animals_of(seat).len(), player.hand.len(), player.discards.len());
    Message::sentences([
        Some(message!("evolution-seat", name, animals, points, cards, discards)),
        (seat == position.first).then(|| message!("evolution-goes-first")),
        player.is_out.then(|| message!("evolution-has-passed")),
    ])
}

pub(super) fn name_of(held: Held) -> Message {
    match held {
        Held::FullFatTissue => message!("evolution-full-fat-tissue"),
        Held::Single(Trait::FatTissue) => message!("evolution-empty-fat-tissue"),
        Held::Single(face) => face.name(),
        Held::Pair(face, partner) => message!("evolution-pair", face, partner),
    }
}

/// What the person on turn may do.
pub(super) fn task(position: &Position, choosing: Choosing) -> Message {
    let task = match (choosing, position.question()) {
        (_, Question::None) => return Message::default(),
        (Choosing::Face(..), _) => "face",
        (Choosing::Host(..), _) => "host",
        (Choosing::Partner(..), _) => "partner",
        (Choosing::WhetherToPass, _) => "pass",
        (Choosing::Eater, _) => "eater",
        (Choosing::Action(animal), _) => return message!("evolution-task-action", animal),
        (Choosing::Prey(_), _) => "prey",
        (Choosing::Victim(_), _) => "victim",
        (Choosing::Fat(_), _) => "fat",
        (Choosing::Metamorphosis(_) | Choosing::Tail, _) => "drop",
        (Choosing::Decoy, _) => "decoy",
        (_, Question::Feeding) if position.has_taken_the_main_action => "free",
        (_, Question::Feeding) if position.bank == 0 => "famine",
        (_, Question::Defence(attack) | Question::Anglerfish(attack)) => {
            return message!("evolution-task-defend", animal = attack.target);
        }
        (_, question) => question.into(),
    };
    message!("evolution-task", task)
}
