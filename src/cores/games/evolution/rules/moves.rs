//! The moves, and the steps and questions that they lead to.

use serde::{Deserialize, Serialize};

use super::{Animal, AnimalId, Card, Held, Trait};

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

/// Something that has begun in a feeding turn and is not yet settled. Its animals may have died since. A `Reach` takes
/// a red token once each player has declined to ambush. `Trigger`s that lie together on top are one chain.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) enum Step {
    Reach { eater: AnimalId, by_communication: bool, declined: u8 },
    Attack(Attack),
    Trigger(Trigger),
    Carrion { killer: AnimalId },
}

/// What must be decided next. Its name is `asking` in `state`.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    pub(crate) attacker: AnimalId,
    pub(crate) target: AnimalId,
    pub(crate) kind: AttackKind,
    pub(crate) stage: AttackPhase,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AttackKind {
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

/// A move that sets the sandbox up on screen. `Stack` puts a card under those that have been stacked on the deck.
/// `LastRound` empties the deck, or fills it again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Edit {
    AddAnimal { seat: usize, is_an_anglerfish: bool },
    RemoveAnimal(AnimalId),
    AddTrait { face: Trait, on: AnimalId, with: Option<AnimalId> },
    RemoveTrait(AnimalId, Held),
    Food { on: AnimalId, token: Token, is_more: bool },
    Give(usize, Card),
    Take(usize, Card),
    Lead(usize),
    Bank { is_more: bool },
    Stack(Card),
    LastRound,
    Die(u8),
    ClearTheDice,
    SwitchThePhase,
    Begin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Token {
    Red,
    Blue,
    Fat,
}

impl Token {
    pub(crate) const ALL: [Self; 3] = [Self::Red, Self::Blue, Self::Fat];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn on(self, animal: &mut Animal) -> &mut u8 {
        match self {
            Self::Red => &mut animal.red,
            Self::Blue => &mut animal.blue,
            Self::Fat => &mut animal.fat,
        }
    }
}
