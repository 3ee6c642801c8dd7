//! Turns what a person does with keys, mouse, pads and fingers into what the console is told.

use web_time::Instant;

use super::holds::{Controller, Holds, Physical};
use super::keys;
use super::mouse::{Mouse, MouseButton};
use super::pads::{PadControl, Pads};
use super::screen::Screen;
use super::session::Session;
use super::touch::{Fingers, Touch};
use crate::console::Change;
use crate::formats::keys::KeyName;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    /// With no window manager the focus may never come, and clicks and pads must still work.
    #[default]
    NeverHeld,
    Held,
    Lost,
}

#[derive(Default)]
pub(crate) struct Controls {
    pub(crate) mouse: Mouse,
    pub(crate) pads: Pads,
    fingers: Fingers,
    holds: Holds,
    focus: Focus,
}

impl Controls {
    /// `code` is the W3C's name for the key's place, and `text` is what it types.
    pub(crate) fn press_a_key(&mut self, code: &str, text: Option<&str>, is_a_repeat: bool, session: &mut Session) {
        keys::press(code, text, is_a_repeat, &mut self.holds, session);
        // Typing a name or turning the sound off is not playing with the keys.
        if self.holds.holds_a_button(&Physical::Key(code.to_owned())) && !session.console.menus.is_typing() {
            self.fingers.give_way();
        }
    }

    pub(crate) fn release_a_key(&mut self, code: &str, session: &mut Session) {
        self.holds.release(&Physical::Key(code.to_owned()), &mut session.console);
    }

    pub(crate) fn click(&mut self, button: MouseButton, is_down: bool, session: &mut Session, screen: &Screen) {
        self.mouse.click((button, is_down), &mut self.holds, session, screen);
    }

    pub(crate) fn touch(&mut self, touch: Touch, session: &mut Session, screen: &mut Screen) {
        self.fingers.answer(touch, &mut self.holds, session, screen);
    }

    pub(crate) fn is_touched(&self) -> bool {
        self.fingers.are_down()
    }

    /// When a finger that rests will next do something.
    pub(crate) fn wakes_at(&self) -> Option<Instant> {
        self.fingers.wakes_at()
    }

    pub(crate) fn do_what_is_due(&mut self, session: &mut Session, screen: &mut Screen) {
        self.fingers.do_what_is_due(&mut self.holds, session, screen);
    }

    /// With no name, that part of the pad has been let go.
    pub(crate) fn work_a_pad(&mut self, pad: usize, control: PadControl, name: Option<KeyName>, session: &mut Session) {
        let physical = Physical::Pad(pad, control);
        self.holds.release(&physical, &mut session.console);
        if let Some(name) = name.filter(|_| self.listens_to_the_pads())
            && let Some(device) = self.pads.take_up(pad)
        {
            self.holds.press_by_name(physical.clone(), &device, name, &mut session.console);
            if self.holds.holds_a_button(&physical) {
                self.fingers.give_way();
            }
        }
    }

    pub(crate) fn unplug(&mut self, pad: usize, session: &mut Session) {
        let is_its_own = |physical: &Physical| matches!(physical, &Physical::Pad(id, _) if id == pad);
        self.holds.release_where(is_its_own, &mut session.console);
        self.holds.seats.leave(Controller::Pad(pad));
        if self.pads.unplug(pad, &mut session.console) {
            session.pause_if_playing();
        }
    }

    /// Whether it is being played with, and so should rumble.
    pub(crate) fn is_seated(&self, pad: usize) -> bool {
        self.holds.seats.of(Controller::Pad(pad)).is_some()
    }

    pub(crate) fn focus(&mut self, is_focused: bool, session: &mut Session) {
        if is_focused {
            (self.focus, session.is_held_for_the_author) = (Focus::Held, false);
        } else if self.focus == Focus::Held {
            self.focus = Focus::Lost;
            self.release_everything(session);
        }
    }

    /// Pads speak to every program at once, and while another has the focus their presses are meant for it.
    pub(crate) fn listens_to_the_pads(&self) -> bool {
        self.focus != Focus::Lost
    }

    /// The player is no longer at the window.
    pub(crate) fn release_everything(&mut self, session: &mut Session) {
        self.fingers.let_go(&mut self.holds, session);
        self.holds.release_where(|_| true, &mut session.console);
        session.console.push(Change::PointerDown(false));
        if session.console.running.watched.is_some() {
            session.is_held_for_the_author = session.console.running.needs_attention();
        } else {
            session.pause_if_playing();
        }
    }
}
