//! Turns what a person does with keys, mouse and pads into what the console is told.

use winit::event::{ElementState, KeyEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::gamepad::{PadAction, PadEvent};
use super::hands::{Finger, Hands};
use super::keyboard::{self, KeyAction};
use super::session::Session;
use super::window::HandheldWindow;
use crate::Button;
use crate::console::{Change, Console, Inspector};
use crate::machine::Thing;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    /// With no window manager the focus may never come, and clicks and pads must still work.
    #[default]
    NeverHeld,
    Held,
    Lost,
}

#[derive(Default)]
pub(super) struct Controls {
    pub(super) modifiers: ModifiersState,
    hands: Hands,
    focus: Focus,
    cursor: Option<(i32, i32)>,
}

impl Controls {
    pub(super) fn key(
        &mut self,
        event: &KeyEvent,
        synthetic: bool,
        session: &mut Session,
        event_loop: &ActiveEventLoop,
    ) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        if event.state == ElementState::Released {
            return self.hands.release(Finger::Key(key), &mut session.slot.console);
        }
        let action = keyboard::action(key);
        // A synthetic press is a key that was already down when the focus came.
        if synthetic || event.repeat && !matches!(action, Some(KeyAction::Step | KeyAction::Scroll { .. })) {
            return;
        }
        if self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::ALT | ModifiersState::SUPER) {
            let is = |code: KeyCode, letter: &str| {
                self.modifiers.control_key() && (key == code || event.logical_key.to_text() == Some(letter))
            };
            if is(KeyCode::KeyQ, "q") {
                event_loop.exit();
            } else if is(KeyCode::KeyR, "r") && session.slot.watched().is_some() {
                session.restart();
            }
            return;
        }
        match action {
            Some(KeyAction::Button(button)) => self.press(Finger::Key(key), button, session),
            Some(KeyAction::ToggleKeysCard) => session.slot.console.keys_card.toggle(),
            Some(KeyAction::ToggleEffect(switch)) => session.toggle_effect(switch),
            Some(KeyAction::ToggleInspector) => {
                session.inspector = session.inspector.is_none().then(Inspector::holding)
            }
            Some(KeyAction::Step) => session.step(),
            Some(KeyAction::RunOrHold) => {
                session.inspector.iter_mut().for_each(|inspector| inspector.is_holding ^= true)
            }
            Some(KeyAction::Scroll { is_down }) => session.scroll(is_down),
            None => {}
        }
    }

    pub(super) fn move_cursor(&mut self, to: Option<(i32, i32)>, session: &mut Session, window: &HandheldWindow) {
        let (button_before, thing_before) = self.hovered(session, window);
        self.cursor = to;
        let (button, thing) = self.hovered(session, window);
        if button != button_before {
            window.show_hand(button.is_some());
        }
        if thing != thing_before {
            let name = thing.map(|thing| session.slot.cartridge.catalogue.name_of(thing));
            session.slot.console.push(Change::PointAt(name));
        }
        session.inspector.iter_mut().for_each(|inspector| inspector.pointed_at = thing);
    }

    pub(super) fn click(&mut self, state: ElementState, session: &mut Session, window: &HandheldWindow) {
        match (state, self.hovered(session, window).0) {
            (ElementState::Pressed, Some(button)) => self.press(Finger::Mouse, button, session),
            (ElementState::Pressed, None) => session.slot.console.push(Change::PointerDown(true)),
            (ElementState::Released, _) => {
                self.hands.release(Finger::Mouse, &mut session.slot.console);
                session.slot.console.push(Change::PointerDown(false));
            }
        }
    }

    pub(super) fn focus(&mut self, is_focused: bool, session: &mut Session) {
        if is_focused {
            (self.focus, session.is_left_standing) = (Focus::Held, false);
        } else if self.focus == Focus::Held {
            self.focus = Focus::Lost;
            self.hands.release_where(|_| true, &mut session.slot.console);
            session.slot.console.push(Change::PointerDown(false));
            if session.slot.watched().is_some() {
                session.is_left_standing = session.slot.guard(|console| console.is_in_a_game()).unwrap_or(true);
            } else {
                session.slot.guard(Console::look_away);
            }
        }
    }

    pub(super) fn pad(&mut self, PadEvent { pad, action }: PadEvent, session: &mut Session) {
        match action {
            // Pads speak to every program at once, and these presses are meant for another.
            PadAction::Hold(..) if self.focus == Focus::Lost => {}
            PadAction::Hold(control, button) => {
                let pauses =
                    button == Button::GameA && session.slot.guard(|console| console.is_in_a_game()) == Some(true);
                self.press(Finger::Pad(pad, control), if pauses { Button::Menu } else { button }, session);
            }
            PadAction::Release(control) => self.hands.release(Finger::Pad(pad, control), &mut session.slot.console),
            PadAction::Unplug => {
                self.hands.release_where(
                    |finger| matches!(finger, Finger::Pad(id, _) if id == pad),
                    &mut session.slot.console,
                );
            }
        }
    }

    fn press(&mut self, finger: Finger, button: Button, session: &mut Session) {
        if button == Button::Menu && session.slot.is_refusing() {
            session.slot.forget_refusal();
        } else if session.slot.has_failed() && button.leaves_the_game() {
            session.restart();
        } else if !session.slot.is_halted() {
            self.hands.press(finger, button, &mut session.slot.console);
        }
    }

    /// The button and the segment or cell under the cursor.
    fn hovered(&self, session: &Session, window: &HandheldWindow) -> (Option<Button>, Option<Thing>) {
        match window.picture_of(session).zip(self.cursor) {
            Some((picture, (x, y))) if picture.is_message_at(x, y) => {
                (Some(if session.slot.has_failed() { Button::GameA } else { Button::Menu }), None)
            }
            Some((picture, (x, y))) => (picture.button_at(x, y), picture.thing_at(x, y)),
            None => (None, None),
        }
    }
}
