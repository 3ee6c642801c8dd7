//! The traits, and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::diagnostics::{case, spelling};
use crate::language::{Argument, Language, Message, message};

/// In the order that a card names its faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Trait {
    Flight,
    Intellect,
    Ambush,
    Metamorphosis,
    Viviparous,
    Trematode,
    Carnivorous,
    Swimming,
    HighBodyWeight,
    Camouflage,
    Burrowing,
    Shell,
    Running,
    Mimicry,
    TailLoss,
    InkCloud,
    Poisonous,
    Anglerfish,
    SharpVision,
    Parasite,
    Scavenger,
    Piracy,
    Grazing,
    Hibernation,
    SpecializationA,
    SpecializationB,
    Symbiosis,
    Communication,
    Cooperation,
    FatTissue,
}

impl Trait {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub(crate) fn id(self) -> &'static str {
        self.into()
    }

    /// What it adds to an animal's need.
    pub(crate) fn cost(self) -> u8 {
        match self {
            Self::Parasite => 2,
            Self::Intellect | Self::Viviparous | Self::Trematode | Self::Carnivorous | Self::HighBodyWeight => 1,
            _ => 0,
        }
    }

    pub(crate) fn name(self) -> Message {
        message!("evolution-trait", face = self.id())
    }

    pub(crate) fn is_a_pair(self) -> bool {
        matches!(self, Self::Communication | Self::Cooperation | Self::Symbiosis | Self::Trematode)
    }

    pub(crate) fn goes_on_a_rival(self) -> bool {
        matches!(self, Self::Parasite | Self::Trematode)
    }

    /// The one that no animal can have as well.
    pub(crate) fn excludes(self) -> Option<Self> {
        match self {
            Self::Carnivorous => Some(Self::Scavenger),
            Self::Scavenger => Some(Self::Carnivorous),
            Self::SpecializationA => Some(Self::SpecializationB),
            Self::SpecializationB => Some(Self::SpecializationA),
            _ => None,
        }
    }
}

impl From<Trait> for Argument {
    fn from(face: Trait) -> Self {
        face.name().into()
    }
}

/// For faults, which are in English.
impl fmt::Display for Trait {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&Language::English.text(&self.name()))
    }
}

impl FromStr for Trait {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = text.split(|letter: char| letter.is_whitespace() || letter == '-' || letter == '_');
        let id = case::fold(&Vec::from_iter(words.filter(|word| !word.is_empty())).join("-"));
        spelling::position("trait", &id, Self::VARIANTS.iter().map(|it| it.id())).map(|index| Self::VARIANTS[index])
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Trait>", into = "Vec<Trait>")]
pub(crate) struct Traits(u32);

impl Traits {
    pub(crate) const fn of(traits: &[Trait]) -> Self {
        match traits {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    pub(crate) fn has(self, one: Trait) -> bool {
        self.0 >> one as u32 & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn add(&mut self, one: Trait) {
        self.0 |= 1 << one as u32;
    }

    pub(crate) fn remove(&mut self, one: Trait) {
        self.0 &= !(1 << one as u32);
    }

    pub(crate) fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Trait> {
        let remainders = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        remainders.take_while(|&bits| bits != 0).map(|bits| Trait::VARIANTS[bits.trailing_zeros() as usize])
    }
}

impl From<Vec<Trait>> for Traits {
    fn from(traits: Vec<Trait>) -> Self {
        traits.into_iter().fold(Self(0), |set, one| Self(set.0 | 1 << one as u32))
    }
}

impl From<Traits> for Vec<Trait> {
    fn from(traits: Traits) -> Self {
        traits.iter().collect()
    }
}
