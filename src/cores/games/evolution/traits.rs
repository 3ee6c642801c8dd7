//! The traits, and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostics::{case, spelling};

macro_rules! traits {
    ($($variant:ident $id:literal $name:literal $cost:literal,)*) => {
        /// In the order that a card names its faces.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum Trait { $($variant,)* }

        impl Trait {
            pub(crate) const ALL: [Self; 30] = [$(Self::$variant,)*];

            pub(crate) fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// What it adds to an animal's need.
            pub(crate) fn cost(self) -> u8 {
                match self { $(Self::$variant => $cost,)* }
            }
        }
    };
}

traits! {
    Flight "flight" "Flight" 0,
    Intellect "intellect" "Intellect" 1,
    Ambush "ambush" "Ambush" 0,
    Metamorphosis "metamorphosis" "Metamorphosis" 0,
    Viviparous "viviparous" "Viviparous" 1,
    Trematode "trematode" "Trematode" 1,
    Carnivorous "carnivorous" "Carnivorous" 1,
    Swimming "swimming" "Swimming" 0,
    HighBodyWeight "high-body-weight" "High Body Weight" 1,
    Camouflage "camouflage" "Camouflage" 0,
    Burrowing "burrowing" "Burrowing" 0,
    Shell "shell" "Shell" 0,
    Running "running" "Running" 0,
    Mimicry "mimicry" "Mimicry" 0,
    TailLoss "tail-loss" "Tail Loss" 0,
    InkCloud "ink-cloud" "Ink Cloud" 0,
    Poisonous "poisonous" "Poisonous" 0,
    Anglerfish "anglerfish" "Anglerfish" 0,
    SharpVision "sharp-vision" "Sharp Vision" 0,
    Parasite "parasite" "Parasite" 2,
    Scavenger "scavenger" "Scavenger" 0,
    Piracy "piracy" "Piracy" 0,
    Grazing "grazing" "Grazing" 0,
    Hibernation "hibernation" "Hibernation" 0,
    SpecializationA "specialization-a" "Specialization A" 0,
    SpecializationB "specialization-b" "Specialization B" 0,
    Symbiosis "symbiosis" "Symbiosis" 0,
    Communication "communication" "Communication" 0,
    Cooperation "cooperation" "Cooperation" 0,
    FatTissue "fat-tissue" "Fat Tissue" 0,
}

impl Trait {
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

impl fmt::Display for Trait {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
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
