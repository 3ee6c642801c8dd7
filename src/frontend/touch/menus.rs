//! Fingers on the shelf and on the pages of the menus.

use super::{Phase, Touch};
use crate::frontend::screen::Screen;
use crate::frontend::session::Session;

#[derive(Default)]
pub(super) struct InTheMenus {
    finger: Option<u64>,
}

impl InTheMenus {
    pub(super) fn has(&self, finger: u64) -> bool {
        self.finger == Some(finger)
    }

    pub(super) fn answer(
        &mut self,
        Touch { finger, phase, at: (x, y) }: Touch,
        session: &mut Session,
        screen: &Screen,
    ) {
        self.finger = matches!(phase, Phase::Down | Phase::Moved).then_some(finger);
        let target = screen.picture_of(session).and_then(|picture| picture.target_at(x, y));
        target.filter(|_| phase == Phase::Up).into_iter().for_each(|target| session.console.click_on(target));
    }
}
