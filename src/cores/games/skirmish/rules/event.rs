//! The moves, and what happens in the course of one.

use serde::{Deserialize, Serialize};

use crate::cores::games::skirmish::content::MOST_PAWS;
use crate::cores::grid::{Place, Places, Route};

/// A `Walk` with no cells to go `by` takes a shortest route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Choose(u8),
    Walk { to: Place, by: Option<Steps> },
    Use { slot: u8, at: Place },
    EndTurn,
    React(u8),
    Pass,
}

/// The cells of a walk before its last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Steps([Option<Place>; MOST_PAWS - 1]);

impl Steps {
    /// `None` if nobody has paws for so many.
    pub(crate) fn new(places: &[Place]) -> Option<Self> {
        (places.len() < MOST_PAWS).then(|| Self(std::array::from_fn(|index| places.get(index).copied())))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Place> {
        self.0.into_iter().flatten()
    }
}

/// In `Steps`, the cat has `taken` that many steps of the route, the last `from` that place. In `IsHurt`, `blocked` is
/// what a shield took.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Event {
    Chooses(usize),
    HandsAreDealt,
    TurnBegins,
    SitsOut(usize),
    RainBegins,
    RainEnds,
    Steps { seat: usize, from: Place, route: Route, taken: usize, gait: Gait },
    Uses { slot: u8, area: Places },
    MayReact(usize),
    Reacts { seat: usize, card: u8 },
    IsHurt { seat: usize, lost: u8, blocked: u8, cause: Cause },
    IsStunned { seat: usize, paws: u8 },
    Heals { seat: usize, health: u8 },
    IsShielded { seat: usize, shield: u8 },
    IsMissed,
    IsDefeated { seat: usize, by: usize },
    GoesHome(usize),
    Draws { seat: usize, card: u8 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Gait {
    Walk,
    Leap,
    Pushed,
    Pulled,
    Retreat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Blow,
    Bump,
    Rain,
}

impl Event {
    /// Whom it happens to, unless that is the hero on turn or everyone.
    pub(crate) fn seat(&self) -> Option<usize> {
        match *self {
            Self::HandsAreDealt | Self::RainBegins | Self::RainEnds => None,
            Self::TurnBegins | Self::Uses { .. } | Self::IsMissed => None,
            Self::Chooses(seat) | Self::SitsOut(seat) | Self::MayReact(seat) | Self::GoesHome(seat) => Some(seat),
            Self::Steps { seat, .. }
            | Self::Reacts { seat, .. }
            | Self::IsHurt { seat, .. }
            | Self::IsStunned { seat, .. }
            | Self::Heals { seat, .. }
            | Self::IsShielded { seat, .. }
            | Self::IsDefeated { seat, .. }
            | Self::Draws { seat, .. } => Some(seat),
        }
    }
}
