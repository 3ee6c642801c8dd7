//! The moves, and the steps and questions that they lead to.

use serde::{Deserialize, Serialize};

use super::{AnimalId, Edit, Held};
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::traits::Trait;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Animal(Card),
    Play { card: Card, face: Trait, on: AnimalId, with: Option<AnimalId> },
    Pass,
    EndTurn,
    Act(AnimalId, Action),
    Ambush(Option<AnimalId>),
    Spring(Option<AnimalId>),
    Ignore(Option<Held>),
    Defend(Defence),
    Share(Trigger),
    Scavenge(AnimalId),
    Edit(Edit),
}

/// What an animal can do in its owner's feeding turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Feed,
    Attack(AnimalId),
    Burn(u8),
    Morph(Held),
    Specialize,
    TakeAShell,
    Graze,
    Rob(AnimalId),
    Hibernate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Defence {
    Run,
    Mimic(AnimalId),
    Drop(Held),
    CloseTheShell,
    Ink,
    GiveUp,
}

/// A pair card that food has set off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trigger {
    pub(crate) face: Trait,
    pub(crate) from: AnimalId,
    pub(crate) to: AnimalId,
}

/// Something that has begun in a feeding turn and is not yet settled. Its animals may have died since.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) enum Step {
    /// For a red token, once each player has declined to ambush.
    Reach {
        eater: AnimalId,
        by_communication: bool,
        declined: u8,
    },
    Attack(Attack),
    /// Those that lie together on top are one chain.
    Trigger(Trigger),
    Carrion {
        killer: AnimalId,
    },
}

/// What must be decided next.
#[derive(Clone, Copy)]
pub(crate) enum Question {
    None,
    Arranging,
    Development,
    Feeding,
    Ambush { eater: AnimalId },
    Anglerfish(Attack),
    Ignore(Attack),
    Defence(Attack),
    Chain,
    Scavenger,
}

impl Action {
    pub(crate) fn is_free(self) -> bool {
        matches!(self, Self::Graze | Self::Rob(_) | Self::Hibernate)
    }
}

impl Question {
    /// As `state` has it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::None | Self::Arranging => "arranging",
            Self::Development => "development",
            Self::Feeding => "feeding",
            Self::Ambush { .. } => "ambush",
            Self::Anglerfish(_) => "anglerfish",
            Self::Ignore(_) => "ignore",
            Self::Defence(_) => "defence",
            Self::Chain => "chain",
            Self::Scavenger => "scavenger",
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    pub(crate) attacker: AnimalId,
    pub(crate) target: AnimalId,
    pub(crate) kind: Kind,
    pub(crate) stage: AttackPhase,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Hunt,
    Ambush,
    /// By an Anglerfish that has sprung.
    Counter,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AttackPhase {
    /// An Anglerfish names a card, before its attack begins.
    Aim,
    Lure,
    Outwit,
    Defend,
}
