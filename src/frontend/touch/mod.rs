//! Fingers. Each belongs to the menus or to the game, by what was showing when it landed.

mod game;
mod menus;

use web_time::Instant;

use self::game::InTheGame;
use self::menus::InTheMenus;
use super::holds::Holds;
use super::screen::Screen;
use super::session::Session;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Down,
    Moved,
    Up,
    /// The system has taken it for a gesture of its own, so it must do nothing more.
    Cancelled,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Touch {
    /// The same from when it lands until it lifts.
    pub(crate) finger: u64,
    pub(crate) phase: Phase,
    /// In pixels.
    pub(crate) at: (i32, i32),
}

#[derive(Default)]
pub(super) struct Fingers {
    menus: InTheMenus,
    game: InTheGame,
}

impl Fingers {
    pub(super) fn answer(&mut self, touch: Touch, holds: &mut Holds, session: &mut Session, screen: &mut Screen) {
        if touch.phase == Phase::Down {
            session.console.settings.touch = Some(screen.density);
        }
        match self.menus.takes(touch, session, screen) {
            true => self.menus.answer(touch, session, screen),
            false => self.game.answer(touch, holds, session, screen),
        }
    }

    pub(super) fn wakes_at(&self) -> Option<Instant> {
        self.menus.wakes_at()
    }

    pub(super) fn do_what_is_due(&mut self, _: &mut Holds, session: &mut Session, _: &mut Screen) {
        self.menus.do_what_is_due(&mut session.console);
    }
}
