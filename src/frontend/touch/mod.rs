//! Fingers. Each belongs to the menus or to the game, by what was showing when it landed.

mod aim;
mod buttons;
mod game;
mod glass;
mod menus;
#[cfg(test)]
mod tests;

use web_time::{Duration, Instant};

use self::game::InTheGame;
use self::menus::InTheMenus;
use super::holds::Holds;
use super::screen::Screen;
use super::session::Session;

/// A finger that strays further, in points, is no longer tapping.
const SLOP: f32 = 10.0;
const LONG_PRESS: Duration = Duration::from_millis(500);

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
    down: Vec<u64>,
    /// Whether the layout is to be the one for fingers. It changes once none is down, so nothing moves under one.
    is_wanted: Option<bool>,
}

impl Fingers {
    pub(super) fn answer(&mut self, touch: Touch, holds: &mut Holds, session: &mut Session, screen: &mut Screen) {
        self.down.retain(|&finger| finger != touch.finger || touch.phase == Phase::Moved);
        if touch.phase == Phase::Down {
            self.down.push(touch.finger);
            self.is_wanted = Some(true);
        }
        match self.menus.takes(touch, session, screen) {
            true => self.menus.answer(touch, session, screen),
            false => self.game.answer(touch, holds, session, screen),
        }
        self.choose_the_layout(session, screen);
    }

    pub(super) fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// A key or a pad has been played with.
    pub(super) fn give_way(&mut self) {
        self.is_wanted = Some(false);
    }

    fn choose_the_layout(&mut self, session: &mut Session, screen: &Screen) {
        if let Some(is_wanted) = self.is_wanted.take_if(|_| self.down.is_empty()) {
            session.console.settings.touch = is_wanted.then_some(screen.density);
        }
    }

    /// The system may never say that they have lifted.
    pub(super) fn let_go(&mut self, holds: &mut Holds, session: &mut Session) {
        self.down.clear();
        self.menus.let_go(&mut session.console);
        self.game.let_go(holds, session);
    }

    pub(super) fn wakes_at(&self) -> Option<Instant> {
        self.menus.wakes_at().into_iter().chain(self.game.wakes_at()).min()
    }

    pub(super) fn do_what_is_due(&mut self, holds: &mut Holds, session: &mut Session, screen: &mut Screen) {
        self.menus.do_what_is_due(&mut session.console);
        self.game.do_what_is_due(holds, session, screen);
        self.choose_the_layout(session, screen);
    }
}
