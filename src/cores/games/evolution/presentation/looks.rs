//! Which picture, colour and short name stand for each thing.

use crate::cores::games::evolution::rules::{Animal, Position, Trait};
use crate::cores::tabletop::palette;
use crate::formats::colour::Colour;
use crate::language::{Message, message};

pub(super) const RED: Colour = palette::WARNING;
pub(super) const BLUE: Colour = Colour(0x14_549C);
/// For words on a dark plate.
pub(super) const WHITE: Colour = Colour(0xFF_FFFF);
pub(super) const FED: Colour = Colour(0x1B_6B34);
pub(super) const FAT: Colour = palette::GOLD;
pub(super) const HARM: Colour = Colour(0x56_1F70);
pub(super) const DICE: [&str; 6] = ["die-1", "die-2", "die-3", "die-4", "die-5", "die-6"];

pub(super) fn ink_of(face: Trait) -> Colour {
    match face {
        Trait::Carnivorous | Trait::Communication => RED,
        Trait::Cooperation => BLUE,
        Trait::Symbiosis => FED,
        Trait::Parasite | Trait::Trematode => HARM,
        _ => palette::INK,
    }
}

pub(super) fn ink_of_an_icon(icon: &str) -> Colour {
    match icon {
        "red" => RED,
        "blue" => BLUE,
        "fat" => FAT,
        _ => palette::INK,
    }
}

pub(super) fn short_name(face: Trait) -> Message {
    message!("evolution-short-trait", face = face.id())
}

/// Without its pair cards, and with Fat Tissue once. What decides an attack comes first.
pub(super) fn faces_of(position: &Position, animal: &Animal) -> Vec<Trait> {
    let is_a_known_trap = animal.is_a_hidden_anglerfish() && position.shows_the_secrets_of(animal.id.seat());
    let traits = animal.tally.traits.iter().filter(|face| !face.is_a_pair());
    let mut faces = Vec::from_iter(traits.chain(is_a_known_trap.then_some(Trait::Anglerfish)));
    faces.sort_by_key(|&face| match face {
        Trait::Carnivorous | Trait::Poisonous | Trait::Anglerfish => 0,
        Trait::Ambush | Trait::Intellect | Trait::Metamorphosis | Trait::Viviparous => 2,
        _ if face <= Trait::Poisonous => 1,
        _ => 3,
    });
    faces
}
