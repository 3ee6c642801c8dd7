//! Why a move is not legal.

use super::Position;
use crate::cores::games::skirmish::content::Trigger;
use crate::cores::grid::Place;
use crate::cores::tabletop::Rules;
use crate::language::{Message, message};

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
    /// For so many more rounds.
    Cooling(u8),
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
    /// Why an ability is not ready, for its row of the panel.
    pub(crate) fn briefly(self) -> Option<Message> {
        match self {
            Self::AtHome => Some(message!("skirmish-shut-at-home")),
            Self::Cooling(rounds) => Some(message!("skirmish-shut-cooling", rounds)),
            Self::TooDear(paws) => Some(message!("skirmish-shut-too-dear", paws)),
            Self::Unhurt => Some(message!("skirmish-shut-unhurt")),
            _ => None,
        }
    }

    pub(crate) fn words(self, position: &Position) -> Message {
        let (name, cell) = (position.name(position.to_move()), |place: Place| position.map().grid.name(place));
        match self {
            Self::Over => message!("table-is-over"),
            Self::NotNow if position.chooser().is_some() => message!("skirmish-must-choose", name),
            Self::NotNow if position.pending.is_some() => message!("skirmish-must-react", name),
            Self::NotNow => message!("skirmish-must-act", name),
            Self::Taken(it) => {
                message!("skirmish-taken", name = &position.content().heroes[usize::from(it)].badge.name)
            }
            Self::NoSuchAbility => message!("skirmish-no-such-ability", name),
            Self::AtHome => message!("skirmish-at-home"),
            Self::MustLeaveHome => message!("skirmish-must-leave-home", name),
            Self::TooDear(paws) => message!("skirmish-too-dear", paws, name, left = position.paws),
            Self::Cooling(rounds) => message!("skirmish-cooling", rounds),
            Self::NotOpen(place) => match (position.map().obstacle_at(place), position.cat_at(place), cell(place)) {
                _ if position.map().homes.contains(&place) => message!("skirmish-into-a-home"),
                (Some(it), _, cell) => message!("skirmish-obstacle", kind = &position.content().terrain[it].name, cell),
                (_, Some(seat), cell) => message!("skirmish-occupied", name = position.name(seat), cell),
                (.., cell) => message!("skirmish-off-the-map", cell),
            },
            Self::NoWay(place) => message!("skirmish-no-way", cell = cell(place)),
            Self::NotAStep(place) => message!("skirmish-not-a-step", cell = cell(place)),
            Self::OutOfRange([least, most]) => message!("skirmish-out-of-range", least, most),
            Self::OutOfSight => message!("skirmish-out-of-sight"),
            Self::NobodyThere => message!("skirmish-nobody-there"),
            Self::Unhurt => message!("skirmish-unhurt", name),
            Self::NotInHand => message!("skirmish-not-in-hand", name),
            Self::WrongMoment(Trigger::Attacked) => message!("skirmish-only-when-attacked"),
            Self::WrongMoment(Trigger::Hurt) => message!("skirmish-only-when-hurt"),
            Self::WrongMoment(Trigger::Approached) => message!("skirmish-only-when-approached"),
            Self::RivalOutOfReach(range) => message!("skirmish-rival-out-of-reach", range),
            Self::NoRoomToRetreat => message!("skirmish-no-room-to-retreat"),
        }
    }
}
