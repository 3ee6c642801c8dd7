//! Why a move is not legal.

use super::Position;
use crate::cores::games::skirmish::content::Trigger;
use crate::cores::grid::Place;
use crate::cores::tabletop::Rules;
use crate::language::phrase::count;

#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    Over,
    NotNow,
    Taken(u8),
    NoSuchAbility,
    AtHome,
    MustLeaveHome,
    /// What it would cost.
    TooDear(usize),
    Cooling {
        rounds: u8,
    },
    NotOpen(Place),
    NoWay(Place),
    NotAStep(Place),
    OutOfRange([u8; 2]),
    OutOfSight,
    NobodyThere,
    Unhurt,
    NotInHand,
    WrongMoment(Trigger),
    RivalOutOfReach(u8),
    NoRoomToRetreat,
}

impl Refusal {
    pub(crate) fn words(self, position: &Position) -> String {
        let (name, cell) = (position.name(position.to_move()), |place: Place| position.map().grid.name(place));
        match self {
            Self::Over => "the game is over".to_owned(),
            Self::NotNow if position.chooser().is_some() => format!("{name} must choose a hero"),
            Self::NotNow if position.pending.is_some() => format!("{name} must play a reaction card, or pass"),
            Self::NotNow => format!("{name} must walk, use an ability or end the turn"),
            Self::Taken(hero) => format!("{} is taken", position.content().heroes[usize::from(hero)].badge.name),
            Self::NoSuchAbility => format!("{name} has no such ability"),
            Self::AtHome => "nobody can act from home; walk out first".to_owned(),
            Self::MustLeaveHome => format!("{name} must leave home first"),
            Self::TooDear(paws) => format!("that takes {}, and {name} has {}", count(paws, "paw"), position.paws),
            Self::Cooling { rounds } => format!("it will be ready in {}", count(rounds.into(), "round")),
            Self::NotOpen(place) => match (position.map().obstacle_at(place), position.cat_at(place)) {
                _ if position.map().homes.contains(&place) => "nobody may enter a home, or aim at one".to_owned(),
                (Some(kind), _) => format!("there is a {} on {}", position.content().terrain[kind].name, cell(place)),
                (_, Some(seat)) => format!("{} is on {}", position.name(seat), cell(place)),
                _ => format!("{} is off the map", cell(place)),
            },
            Self::NoWay(place) => format!("there is no way through to {}", cell(place)),
            Self::NotAStep(place) => format!("{} is not next to the cell before it", cell(place)),
            Self::OutOfRange([1, most]) => format!("that is out of its range of {most}"),
            Self::OutOfRange([least, most]) => format!("that is out of its range of {least} to {most}"),
            Self::OutOfSight => "an obstacle is in the line of sight".to_owned(),
            Self::NobodyThere => "it would hit nobody".to_owned(),
            Self::Unhurt => format!("{name} is not hurt"),
            Self::NotInHand => format!("{name} does not hold that card"),
            Self::WrongMoment(when) => format!("the card is played {}", when.words()),
            Self::RivalOutOfReach(range) => format!("the rival must be in sight, and within {range}"),
            Self::NoRoomToRetreat => "there is no room to back away".to_owned(),
        }
    }
}

impl Trigger {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Attacked => "when you are attacked",
            Self::Hurt => "after an attack hurts you",
            Self::Approached => "when a rival stops beside you",
        }
    }
}
