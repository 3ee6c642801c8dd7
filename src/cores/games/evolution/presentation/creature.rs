//! An animal's picture, built of parts.
//! Its name picks one of six bodies and a coat, and each trait adds or changes a part.

use super::looks::WHITE;
use super::shapes::{self, Area};
use crate::cores::games::evolution::rules::{Animal, AnimalId, Position, Trait, Traits};
use crate::cores::tabletop::palette::INK;
use crate::cores::tabletop::{Pen, palette};
use crate::formats::colour::Colour;

/// The box that every part is drawn in.
pub(super) const SIZE: [i16; 2] = [132, 108];
const BODIES: [&str; 6] = ["cub", "lizard", "hare", "fox", "deer", "pig"];
/// None is red or purple, which are for carnivores and the poisoned.
const COATS: [u32; 7] = [0xFF_AE42, 0x74_CC5E, 0xC6_B4F0, 0x66_C2E8, 0xE0_AE74, 0xFF_ACBC, 0x62_D2B8];
const FIERCE: Colour = Colour(0xE8_4E32);
const SICK: Colour = Colour(0xA6_62CC);
const BONE: Colour = Colour(0xFF_F6DE);
const YELLOW: Colour = Colour(0xFF_D83E);
const BROWN: Colour = Colour(0xA6_6A3C);
const HORN: Colour = Colour(0xF0_D496);
const SHADOW: Colour = Colour(0xCF_CBB0);

/// The traits that add one part, with the tints of its layers.
/// A part whose name ends in a dot has a form for each bulk.
const ADDITIONS: [(Trait, &str, &[Colour]); 21] = [
    (Trait::Swimming, "near.1-swimming", &[Colour(0x3F_93D2), WHITE]),
    (Trait::Running, "air.running", &[palette::MUTED]),
    (Trait::InkCloud, "air.ink-cloud", &[Colour(0x3A_3560)]),
    (Trait::Camouflage, "coat.camouflage.", &[Colour(0x2C_5E2E), Colour(0xB4_BE48)]),
    (Trait::Mimicry, "coat.mimicry.", &[INK]),
    (Trait::Poisonous, "coat.poisonous.", &[Colour(0xE8_F55A), Colour(0x7B_2FA0)]),
    (Trait::FatTissue, "gear.belly.", &[INK, YELLOW]),
    (Trait::Shell, "gear.armour.", &[INK, BROWN, HORN]),
    (Trait::Flight, "gear.flight.", &[INK, WHITE]),
    (Trait::Parasite, "gear.parasite.", &[INK, SICK, WHITE]),
    (Trait::Trematode, "gear.trematode", &[INK, SICK]),
    (Trait::Piracy, "look.hat.piracy", &[INK, WHITE]),
    (Trait::Hibernation, "look.hat.hibernation", &[INK, Colour(0x4A_6FD0), WHITE]),
    (Trait::Intellect, "look.intellect", &[INK, YELLOW]),
    (Trait::Anglerfish, "look.lure", &[INK, YELLOW]),
    (Trait::Scavenger, "look.scavenger", &[INK, BONE]),
    (Trait::Burrowing, "near.2-burrowing", &[INK, BROWN]),
    (Trait::Ambush, "near.3-ambush", &[INK, Colour(0x2F_8A4E)]),
    (Trait::Grazing, "near.4-grazing", &[INK, Colour(0x7C_CC50)]),
    (Trait::SpecializationA, "near.5-specialization-a", &[INK, Colour(0xF0_6AA0), YELLOW]),
    (Trait::SpecializationB, "near.5-specialization-b", &[INK, FIERCE, BONE]),
];

pub(super) struct Creature {
    body: &'static str,
    coat: Colour,
    traits: Traits,
    is_asleep: bool,
    is_closed: bool,
}

impl Creature {
    /// As the animal of that name would look with those traits.
    pub(super) fn with(id: AnimalId, traits: Traits) -> Self {
        let elders = usize::from(id.number.saturating_sub(1));
        let body = (elders + 2 * id.seat() + id.seat() / 3) % BODIES.len();
        let coat = Colour(COATS[(body + 3 * id.seat() + elders / BODIES.len()) % COATS.len()]);
        let coat = if traits.has(Trait::Carnivorous) { FIERCE } else { coat };
        Self { body: BODIES[body], coat, traits, is_asleep: false, is_closed: false }
    }

    pub(super) fn of(position: &Position, animal: &Animal) -> Self {
        let mut traits = animal.tally.traits;
        if animal.is_revealed || animal.is_a_hidden_anglerfish() && position.shows_the_secrets_of(animal.id.seat()) {
            traits.add(Trait::Anglerfish);
        }
        let well = Self::with(animal.id, traits);
        let coat = if animal.is_poisoned { SICK } else { well.coat };
        Self { coat, is_asleep: animal.is_asleep, is_closed: animal.is_closed(), ..well }
    }

    /// The parts' names put them in order, from back to front.
    pub(super) fn draw(&self, area: Area, pen: &mut Pen<'_>) {
        let (foot, scale) = shapes::fitted(SIZE, area);
        self.list_the_parts(|part, tints| {
            for (layer, &tint) in (1..).zip(tints) {
                pen.stamp(&format!("animals.{part}.{layer}"), foot, scale, tint);
            }
        });
    }

    /// The figures that it is made of, from back to front.
    #[cfg(feature = "net")]
    pub(super) fn figures(&self) -> Vec<(String, Colour)> {
        let mut figures = Vec::new();
        self.list_the_parts(|part, tints| {
            figures.extend((1..).zip(tints).map(|(layer, &tint)| (format!("animals.{part}.{layer}"), tint)));
        });
        figures.sort();
        figures
    }

    fn list_the_parts(&self, mut add: impl FnMut(&str, &[Colour])) {
        let (has, body, coat) = (|face: Trait| self.traits.has(face), self.body, self.coat);
        let (light, dark) = (coat.halfway_to(WHITE), coat.halfway_to(coat.halfway_to(INK)));
        let (bulk, is_fierce) = (if has(Trait::HighBodyWeight) { "heavy" } else { "light" }, has(Trait::Carnivorous));
        if !has(Trait::Swimming) {
            add("air.shadow", &[SHADOW]);
        }
        if self.is_closed {
            return add("body.closed", &[INK, BROWN, HORN]);
        }
        add(&format!("body.{bulk}"), &[INK, coat, light]);
        let gaits = [(Trait::Swimming, "swimming"), (Trait::Running, "running"), (Trait::HighBodyWeight, "heavy")];
        let legs = gaits.into_iter().find(|&(face, _)| has(face)).map_or(body, |(_, legs)| legs);
        add(&format!("back.legs.{legs}"), &[INK, dark]);
        add(&format!("foot.{legs}"), &[INK, coat]);
        match body {
            _ if has(Trait::TailLoss) => add("back.tail.shed", &[INK, coat, light]),
            _ if has(Trait::Swimming) => add("back.tail.fin", &[INK, coat]),
            "fox" => add("back.tail.fox", &[INK, coat, light]),
            _ => add(&format!("back.tail.{body}"), &[INK, coat]),
        }
        match body {
            _ if has(Trait::Swimming) => add(&format!("back.fin.{bulk}"), &[INK, dark]),
            _ if is_fierce => add(&format!("back.mane.{bulk}"), &[INK, dark]),
            "lizard" => add(&format!("back.plates.{bulk}"), &[INK, light]),
            _ => {}
        }
        add(&format!("head.crown.{body}"), &[INK, coat, light]);
        match is_fierce {
            true => add("head.face.fierce", &[INK, coat, BONE]),
            false => add(&format!("head.face.{body}"), &[INK, coat, light]),
        }
        match () {
            () if self.is_asleep => ["look.eye.shut", "look.snore"].into_iter().for_each(|part| add(part, &[INK])),
            () if has(Trait::SharpVision) => add("look.eye.keen", &[INK, YELLOW, WHITE]),
            () if is_fierce => add("look.eye.fierce", &[INK, YELLOW]),
            () => add("look.eye.mild", &[INK, WHITE]),
        }
        // It has only one head to wear a hat on.
        let is_shown = |face: Trait| has(face) && !(face == Trait::Hibernation && has(Trait::Piracy));
        for (_, part, tints) in ADDITIONS.into_iter().filter(|&(face, ..)| is_shown(face)) {
            add(&format!("{part}{}", if part.ends_with('.') { bulk } else { "" }), tints);
        }
        if has(Trait::Viviparous) {
            add("near.6-viviparous", &[INK, light]);
        }
        if has(Trait::Metamorphosis) {
            add("near.7-metamorphosis", &[INK, Colour(COATS[0]), WHITE]);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::cartridge::Cartridge;

    fn layers(id: AnimalId, traits: &[Trait]) -> Vec<(String, u32)> {
        let mut layers = Vec::new();
        Creature::with(id, Traits::of(traits)).list_the_parts(|part, tints| {
            layers.extend((1..).zip(tints).map(|(layer, tint)| (format!("animals.{part}.{layer}"), tint.0)));
        });
        layers
    }

    #[test]
    fn the_first_six_plain_animals_of_every_seat_all_differ() {
        let ids = (0..6).flat_map(|seat| (1..=6).map(move |number| AnimalId::new(seat, number)));
        assert_eq!(BTreeSet::from_iter(ids.map(|id| layers(id, &[]))).len(), 36);
    }

    #[test]
    fn every_trait_of_one_animal_shows_on_every_body_at_either_bulk() {
        let cartridge = Cartridge::bundled("evolution").unwrap();
        let faces = Vec::from_iter(Trait::all().filter(|&face| !face.is_a_pair() && face != Trait::HighBodyWeight));
        for id in (1..=6).map(|number| AnimalId::new(0, number)) {
            let alone = faces.iter().map(|&face| vec![face]).chain([vec![], vec![Trait::HighBodyWeight]]);
            let sets = alone.chain(faces.iter().map(|&face| vec![face, Trait::HighBodyWeight]));
            let looks = BTreeSet::from_iter(sets.map(|traits| layers(id, &traits)));
            assert_eq!(looks.len(), 2 * faces.len() + 2);
            looks.iter().flatten().for_each(|(name, _)| assert!(cartridge.catalogue.segments.contains(name), "{name}"));
        }
    }
}
