//! Fingers on a game's buttons and on its glass.

use super::{Phase, Touch};
use crate::frontend::holds::{Holds, Physical};
use crate::frontend::screen::Screen;
use crate::frontend::session::Session;

#[derive(Default)]
pub(super) struct InTheGame;

impl InTheGame {
    pub(super) fn answer(&mut self, touch: Touch, holds: &mut Holds, session: &mut Session, screen: &mut Screen) {
        let (physical, (x, y)) = (Physical::Finger(touch.finger), touch.at);
        match screen.picture_of(session).and_then(|picture| picture.button_at(x, y)) {
            Some((_, button)) if matches!(touch.phase, Phase::Down | Phase::Moved) => {
                holds.press(physical, button.into(), &mut session.console);
            }
            _ => holds.release(&physical, &mut session.console),
        }
    }
}
