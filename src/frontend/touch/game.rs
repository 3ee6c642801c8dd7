//! Fingers in a game. Each is on the buttons or on the glass, by where it landed.

use web_time::Instant;

use super::buttons::OnTheButtons;
use super::glass::OnTheGlass;
use super::{Phase, Touch};
use crate::frontend::holds::Holds;
use crate::frontend::screen::Screen;
use crate::frontend::session::Session;

#[derive(Default)]
pub(super) struct InTheGame {
    buttons: OnTheButtons,
    glass: OnTheGlass,
    /// That of the cartridge that the fingers landed on.
    generation: u32,
}

impl InTheGame {
    pub(super) fn answer(&mut self, touch: Touch, holds: &mut Holds, session: &mut Session, screen: &mut Screen) {
        self.let_go_if_it_has_gone(holds, session, screen);
        let Some(picture) = screen.picture_of(session) else { return };
        let is_on_the_buttons = match touch.phase {
            Phase::Down => OnTheButtons::would_take(touch.at, picture, screen.density),
            _ => self.buttons.has(touch.finger),
        };
        match is_on_the_buttons {
            true => self.buttons.answer(touch, holds, &mut session.console, picture, screen.density),
            false => self.glass.answer(touch, session, screen),
        }
        if is_on_the_buttons && touch.phase == Phase::Down {
            screen.case_layer().into_iter().for_each(|layer| layer.put_the_card_away());
        }
        self.let_go_if_it_has_gone(holds, session, screen);
    }

    /// The fingers that are down do nothing more.
    pub(super) fn let_go(&mut self, holds: &mut Holds, session: &mut Session) {
        self.buttons.let_go(holds, &mut session.console);
        self.glass.let_go(&mut session.console);
    }

    fn let_go_if_it_has_gone(&mut self, holds: &mut Holds, session: &mut Session, screen: &mut Screen) {
        let generation = session.console.running.generation;
        if std::mem::replace(&mut self.generation, generation) != generation || session.console.is_in_a_menu() {
            self.let_go(holds, session);
            screen.case_layer().into_iter().for_each(|layer| layer.put_the_card_away());
        }
        screen.case_layer().into_iter().for_each(|layer| layer.hold(self.glass.is_held()));
    }

    pub(super) fn wakes_at(&self) -> Option<Instant> {
        self.buttons.wakes_at().into_iter().chain(self.glass.wakes_at()).min()
    }

    pub(super) fn do_what_is_due(&mut self, holds: &mut Holds, session: &mut Session, screen: &mut Screen) {
        self.let_go_if_it_has_gone(holds, session, screen);
        self.buttons.do_what_is_due(holds, &mut session.console);
        self.glass.do_what_is_due(session, screen);
    }
}
