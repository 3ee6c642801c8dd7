//! Animals, cards and seats in a line or three.

use super::looks;
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::rules::{Animal, AnimalId, Held, Position};
use crate::cores::games::evolution::traits::Trait;
use crate::language::phrase::{count, list};

/// What the help line is sure to hold, however it is wrapped.
const ROOM: usize = 205;

pub(super) fn title(file_name: &str) -> String {
    crate::language::phrase::sentence(&file_name.replace('-', " ")).trim_end_matches('.').to_owned()
}

pub(super) fn whose(position: &Position, id: AnimalId) -> String {
    format!("{}'s {id}", position.name(id.seat()))
}

pub(super) fn hunger(animal: &Animal) -> String {
    let state = match animal.food() {
        _ if animal.is_asleep => "asleep".to_owned(),
        _ if animal.is_fed() => "fed".to_owned(),
        0 => format!("needs {} food", animal.tally.need),
        food => format!("has {food} of {} food", animal.tally.need),
    };
    let more = [
        (animal.fat > 0).then(|| format!("stores {} fat", animal.fat)),
        animal.is_closed().then(|| "shut in".to_owned()),
        animal.is_poisoned.then(|| "poisoned".to_owned()),
    ];
    Vec::from_iter([state].into_iter().chain(more.into_iter().flatten())).join(", ")
}

/// Each of its traits, with a name that tells it from the others.
pub(super) fn traits_of(position: &Position, animal: &Animal) -> Vec<(Trait, String)> {
    let singles = looks::faces_of(position, animal).into_iter().map(|face| match face {
        Trait::FatTissue if animal.tally.fat_tissues > 1 => (face, format!("{face} x{}", animal.tally.fat_tissues)),
        Trait::Anglerfish => (face, "Hidden Anglerfish".to_owned()),
        _ => (face, face.to_string()),
    });
    let pairs = position.links.iter().filter_map(|link| {
        let partner = link.partner_of(animal.id)?;
        Some(match link.face {
            Trait::Symbiosis if link.from == partner => (link.face, format!("Symbiosis: ward of {partner}")),
            Trait::Symbiosis => (link.face, format!("Symbiosis: protects {partner}")),
            face => (face, format!("{face} with {partner}")),
        })
    });
    singles.chain(pairs).collect()
}

/// `lead` comes first. The traits are explained if there is room, and otherwise named or counted.
pub(super) fn about_an_animal(position: &Position, animal: &Animal, lead: &str) -> String {
    let head = format!("{lead} {}: {}.", whose(position, animal.id), hunger(animal)).trim_start().to_owned();
    let traits = traits_of(position, animal);
    let explained = traits.iter().map(|(face, name)| match face.is_a_pair() {
        true => format!(" {name}."),
        false => format!(" {name}: {}.", position.content.brief(*face)),
    });
    let named = (1..=traits.len()).rev().map(|shown| {
        let rest = (shown < traits.len()).then(|| format!("{} more", traits.len() - shown));
        format!(" {}.", list(traits[..shown].iter().map(|(_, name)| name.clone()).chain(rest)))
    });
    let fits = |tail: &String| head.chars().count() + tail.chars().count() <= ROOM;
    let tail = [String::from_iter(explained)].into_iter().chain(named).find(fits);
    [head, tail.unwrap_or_default()].concat()
}

pub(super) fn with_its_cost(face: Trait) -> String {
    if face.cost() > 0 { format!("{face} (+{} food)", face.cost()) } else { face.to_string() }
}

pub(super) fn about_a_trait(position: &Position, face: Trait) -> String {
    format!("{}: {}.", with_its_cost(face), position.content.brief(face))
}

pub(super) fn about_a_card(position: &Position, card: Card) -> String {
    let faces = card.faces().map(|face| about_a_trait(position, face));
    let animal = (card != Card::ANGLERFISH).then(|| "Any card can be an animal instead.".to_owned());
    Vec::from_iter(faces.chain(animal)).join("\n")
}

pub(super) fn about_a_seat(position: &Position, seat: usize) -> String {
    let (player, points) = (&position.players[seat], position.points(seat).total());
    format!(
        "{} has {} worth {}, holds {} and has discarded {}.{}{}",
        position.name(seat),
        count(position.animals_of(seat).len(), "animal"),
        count(points as usize, "point"),
        count(player.hand.len(), "card"),
        player.discards.len(),
        if seat == position.first { " Goes first in this round." } else { "" },
        if player.is_out { " Has passed." } else { "" },
    )
}

pub(super) fn name_of(held: Held) -> String {
    match held {
        Held::FullFatTissue => "a full Fat Tissue".to_owned(),
        Held::Single(Trait::FatTissue) => "an empty Fat Tissue".to_owned(),
        Held::Single(face) => face.to_string(),
        Held::Pair(face, partner) => format!("{face} with {partner}"),
    }
}
