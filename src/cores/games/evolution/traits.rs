//! The traits, and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostics::{case, spelling};
use crate::language::{Argument, Language, Message, message};

macro_rules! traits {
    ($($variant:ident $id:literal $cost:literal,)*) => {
        /// In the order that a card names its faces.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum Trait { $($variant,)* }

        impl Trait {
            pub(crate) const ALL: [Self; 30] = [$(Self::$variant,)*];

            pub(crate) fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            /// What it adds to an animal's need.
            pub(crate) fn cost(self) -> u8 {
                match self { $(Self::$variant => $cost,)* }
            }
        }
    };
}

traits! {
    Flight "flight" 0,
    Intellect "intellect" 1,
    Ambush "ambush" 0,
    Metamorphosis "metamorphosis" 0,
    Viviparous "viviparous" 1,
    Trematode "trematode" 1,
    Carnivorous "carnivorous" 1,
    Swimming "swimming" 0,
    HighBodyWeight "high-body-weight" 1,
    Camouflage "camouflage" 0,
    Burrowing "burrowing" 0,
    Shell "shell" 0,
    Running "running" 0,
    Mimicry "mimicry" 0,
    TailLoss "tail-loss" 0,
    InkCloud "ink-cloud" 0,
    Poisonous "poisonous" 0,
    Anglerfish "anglerfish" 0,
    SharpVision "sharp-vision" 0,
    Parasite "parasite" 2,
    Scavenger "scavenger" 0,
    Piracy "piracy" 0,
    Grazing "grazing" 0,
    Hibernation "hibernation" 0,
    SpecializationA "specialization-a" 0,
    SpecializationB "specialization-b" 0,
    Symbiosis "symbiosis" 0,
    Communication "communication" 0,
    Cooperation "cooperation" 0,
    FatTissue "fat-tissue" 0,
}

impl Trait {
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
        let found = Self::ALL.into_iter().find(|known| known.id() == id);
        found.ok_or_else(|| spelling::unknown("trait", &id, Self::ALL.map(Self::id)))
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
        remainders.take_while(|&bits| bits != 0).map(|bits| Trait::ALL[bits.trailing_zeros() as usize])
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
