//! An animal: its traits and its food.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{AnimalId, Card, Refusal, Trait, Traits};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Animal {
    pub(crate) id: AnimalId,
    /// Face down, unless it is a revealed Anglerfish.
    pub(crate) card: Card,
    pub(crate) is_revealed: bool,
    /// Each with the face that it was played as. Pair cards are kept apart, as links.
    pub(crate) cards: Vec<(Trait, Card)>,
    pub(crate) red: u8,
    pub(crate) blue: u8,
    pub(crate) fat: u8,
    pub(crate) is_asleep: bool,
    pub(crate) is_poisoned: bool,
    pub(crate) slept_last_round: bool,
    /// When births were last looked for.
    pub(crate) was_fed: bool,
    /// This round. A used Shell is a closed one.
    pub(crate) used: Traits,
    /// Grazing in this turn, Running in this attack, and Ambush on this token.
    pub(crate) tried: Traits,
    /// The card of another animal that is nothing to this one.
    pub(crate) ignoring: Option<(AnimalId, Held)>,
    #[serde(skip)]
    pub(crate) tally: Tally,
}

/// What its cards and links add up to, kept because the bots ask millions of times.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) traits: Traits,
    pub(crate) need: u8,
    pub(crate) trait_cards: u8,
    pub(crate) fat_tissues: u8,
    pub(crate) is_a_ward: bool,
}

/// A pair card. `from` is the protector of a Symbiosis, and otherwise the elder.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Link {
    pub(crate) face: Trait,
    pub(crate) card: Card,
    pub(crate) from: AnimalId,
    pub(crate) to: AnimalId,
    /// In this turn.
    pub(crate) has_fired: bool,
}

/// Tells one trait card of an animal from its others.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Held {
    /// Of Fat Tissue, an empty one.
    Single(Trait),
    FullFatTissue,
    Pair(Trait, AnimalId),
}

impl Animal {
    pub(crate) fn new(id: AnimalId, card: Card) -> Self {
        Self {
            id,
            card,
            is_revealed: false,
            cards: Vec::new(),
            red: 0,
            blue: 0,
            fat: 0,
            is_asleep: false,
            is_poisoned: false,
            slept_last_round: false,
            was_fed: false,
            used: Traits::default(),
            tried: Traits::default(),
            ignoring: None,
            tally: Tally { need: 1, ..Tally::default() },
        }
    }

    pub(crate) fn has(&self, one: Trait) -> bool {
        self.tally.traits.has(one)
    }

    pub(crate) fn has_unused(&self, one: Trait) -> bool {
        self.has(one) && !self.used.has(one)
    }

    pub(crate) fn food(&self) -> u8 {
        self.red.saturating_add(self.blue)
    }

    /// What it would lack if it were awake.
    pub(crate) fn shortfall(&self) -> u8 {
        self.tally.need.saturating_sub(self.food())
    }

    /// Its points, and one for the card that it earns.
    pub(crate) fn worth(&self) -> i32 {
        2 + i32::from(self.tally.trait_cards) + i32::from(self.tally.need)
    }

    pub(crate) fn is_fed(&self) -> bool {
        self.is_asleep || self.shortfall() == 0
    }

    pub(crate) fn has_room_for_fat(&self) -> bool {
        self.fat < self.tally.fat_tissues
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.used.has(Trait::Shell)
    }

    pub(crate) fn is_a_hidden_anglerfish(&self) -> bool {
        self.card == Card::ANGLERFISH && !self.is_revealed
    }

    /// Of a trait that is not a pair.
    #[inline]
    pub(crate) fn check_room_for(&self, face: Trait) -> Result<(), Refusal> {
        match face.excludes().filter(|&other| self.has(other)) {
            _ if face == Trait::Anglerfish => Err(Refusal::OnlyAnAnimal),
            _ if self.has(face) && face != Trait::FatTissue => Err(Refusal::HasItAlready(self.id, face)),
            Some(other) => Err(Refusal::Excluded(face, other)),
            None => Ok(()),
        }
    }

    pub(crate) fn recount(&mut self, links: &[Link]) {
        let own_links = || links.iter().filter(|link| link.partner_of(self.id).is_some());
        let teeth = self.is_revealed.then_some(Trait::Carnivorous);
        let mut tally = Tally { need: 1, ..Tally::default() };
        for face in self.cards.iter().map(|&(face, _)| face).chain(own_links().map(|link| link.face)).chain(teeth) {
            tally.traits.add(face);
            tally.need = tally.need.saturating_add(face.cost());
            tally.trait_cards = tally.trait_cards.saturating_add(1);
            tally.fat_tissues = tally.fat_tissues.saturating_add(u8::from(face == Trait::FatTissue));
        }
        tally.is_a_ward = own_links().any(|link| link.face == Trait::Symbiosis && link.to == self.id);
        self.tally = tally;
    }

    /// Once its need has fallen.
    pub(super) fn lose_spare_food(&mut self) {
        self.red = self.red.min(self.tally.need);
        self.blue = self.blue.min(self.tally.need - self.red);
        self.fat = self.fat.min(self.tally.fat_tissues);
    }
}

impl Link {
    pub(crate) fn partner_of(&self, one: AnimalId) -> Option<AnimalId> {
        if self.from == one { Some(self.to) } else { (self.to == one).then_some(self.from) }
    }

    pub(crate) fn joins(&self, face: Trait, one: AnimalId, other: AnimalId) -> bool {
        self.face == face && self.partner_of(one) == Some(other)
    }

    /// The one way to write a pair.
    pub(crate) fn ends(face: Trait, one: AnimalId, other: AnimalId) -> (AnimalId, AnimalId) {
        if face == Trait::Symbiosis || one < other { (one, other) } else { (other, one) }
    }
}

impl Held {
    pub(crate) fn face(self) -> Trait {
        match self {
            Self::Single(face) | Self::Pair(face, _) => face,
            Self::FullFatTissue => Trait::FatTissue,
        }
    }
}

impl fmt::Display for Held {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Single(face) => formatter.write_str(face.id()),
            Self::FullFatTissue => write!(formatter, "{} full", Trait::FatTissue.id()),
            Self::Pair(face, partner) => write!(formatter, "{} {partner}", face.id()),
        }
    }
}

impl FromStr for Held {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, last) = text.trim().rsplit_once(char::is_whitespace).unwrap_or_default();
        match (last.parse(), text.parse::<Trait>()) {
            (Ok(partner), _) => match name.parse::<Trait>()? {
                face if face.is_a_pair() => Ok(Self::Pair(face, partner)),
                face => Err(format!("{face} is not a pair trait, so it has no partner")),
            },
            _ if last == "full" && name.parse() == Ok(Trait::FatTissue) => Ok(Self::FullFatTissue),
            (_, Ok(face)) if face.is_a_pair() => Err(format!("{face} needs a partner, as in `{} a2`", face.id())),
            (_, face) => face.map(Self::Single),
        }
    }
}
