//! A card, which is known by its one or two faces.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::traits::Trait;
use crate::language::{Joint, Message};

/// It is written `carnivorous/parasite`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Card {
    pub(crate) first: Trait,
    pub(crate) second: Option<Trait>,
}

impl Card {
    pub(crate) const ANGLERFISH: Self = Self::plain(Trait::Anglerfish);

    pub(crate) const fn plain(face: Trait) -> Self {
        Self { first: face, second: None }
    }

    pub(crate) fn faces(self) -> impl Iterator<Item = Trait> {
        [self.first].into_iter().chain(self.second)
    }

    pub(crate) fn has(self, face: Trait) -> bool {
        self.first == face || self.second == Some(face)
    }

    /// As people read it.
    pub(crate) fn name(self) -> Message {
        Message::list(Joint::Or, self.faces())
    }
}

/// Each once. The cards must be sorted.
pub(crate) fn kinds(cards: &[Card]) -> impl Iterator<Item = Card> {
    cards.chunk_by(Card::eq).map(|copies| copies[0])
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.faces().map(Trait::id)).join("/"))
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((one, other)) = text.split_once('/') else { return text.parse().map(Self::plain) };
        if other.contains('/') {
            return Err("a card has one face or two".to_owned());
        }
        let (one, other): (Trait, Trait) = (one.parse()?, other.parse()?);
        match (one.min(other), one.max(other)) {
            _ if one == other => Err(format!("both faces of this card are {one}")),
            (Trait::Anglerfish, _) | (_, Trait::Anglerfish) => Err("an Anglerfish has no second face".to_owned()),
            (first, second) => Ok(Self { first, second: Some(second) }),
        }
    }
}

impl TryFrom<String> for Card {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}
