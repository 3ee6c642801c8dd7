//! Rules of thumb, for whatever must be decided.

use super::{development, feeding};
use crate::cores::games::evolution::rules::{Edit, Move, Position, Question};

/// Passing has an appeal of about 0, and a good move about 50.
pub(super) enum Taste<'a> {
    Development(development::Plan<'a>),
    Feeding(&'a Position),
}

impl<'a> Taste<'a> {
    pub(super) fn of(position: &'a Position) -> Self {
        match position.question() {
            Question::Development => Self::Development(development::Plan::of(position)),
            _ => Self::Feeding(position),
        }
    }

    pub(super) fn appeal(&self, chosen: Move) -> i32 {
        match self {
            _ if chosen == Move::Edit(Edit::Begin) => 100,
            Self::Development(plan) => plan.appeal(chosen),
            Self::Feeding(position) => feeding::appeal(position, chosen),
        }
    }
}
