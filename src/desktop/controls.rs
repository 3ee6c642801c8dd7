//! Turns what a person does with keys, mouse and pads into what the console is told.

use std::collections::BTreeMap;

use winit::event::{ElementState, KeyEvent, MouseButton};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::gamepad::{PadAction, PadEvent, PadInfo};
use super::holds::{Controller, Holds, Physical, Seats};
use super::keyboard::{self, FixedKey};
use super::rumble::Rumbler;
use super::session::Session;
use super::system::System;
use super::window::HandheldWindow;
use crate::console::store::Setting;
use crate::console::{Change, Console, Control, Device, Keystroke, Navigation, Notice};
use crate::display::overlay::Target;
use crate::formats::keys::KeyName;
use crate::language::message;
use crate::machine::{Button, Seat, Thing};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    /// With no window manager the focus may never come, and clicks and pads must still work.
    #[default]
    NeverHeld,
    Held,
    Lost,
}

/// What is under the cursor.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Hovered {
    /// With its seat, if two players have one each.
    button: Option<(Option<Seat>, Button)>,
    target: Option<Target>,
    thing: Option<Thing>,
}

#[derive(Default)]
pub(super) struct Controls {
    pub(super) modifiers: ModifiersState,
    holds: Holds,
    focus: Focus,
    cursor: Option<(i32, i32)>,
    hovered: Hovered,
    /// What the game was last told that the pointer is on.
    pointed_at: Option<Thing>,
    /// Each with whether it has been used.
    pads: BTreeMap<usize, (PadInfo, bool)>,
    seats: Seats,
    /// That of the running game when the seats were taken.
    generation: u32,
    rumbler: Option<Rumbler>,
}

impl Controls {
    pub(super) fn key(&mut self, event: &KeyEvent, synthetic: bool, session: &mut Session, system: &System) {
        if session.console.menus.is_typing()
            && !synthetic
            && let Some(stroke) = keyboard::stroke(event, self.modifiers)
        {
            // The key that opened the page may still be down.
            if !event.repeat || matches!(stroke, Keystroke::Erase) {
                session.console.strike(stroke);
            }
            return;
        }
        let PhysicalKey::Code(key) = event.physical_key else { return };
        if event.state == ElementState::Released {
            return self.holds.release(Physical::Key(key), &mut session.console);
        }
        let fixed = keyboard::fixed(key);
        // A synthetic press is a key that was already down when the focus came.
        if synthetic || event.repeat && !matches!(fixed, Some(FixedKey::Step | FixedKey::Scroll { .. })) {
            return;
        }
        let (console, typed) = (&mut session.console, keyboard::typed(event));
        let layout = typed
            .zip(console.devices.keyboard())
            .and_then(|(typed, known)| keyboard::new_layout(key, typed, system, known));
        layout.into_iter().for_each(|letters| console.devices.set_keyboard(letters));
        if self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::ALT | ModifiersState::SUPER) {
            // Windows reports AltGr as Ctrl and Alt, and AltGr+Q types @ on a German keyboard.
            let is_a_shortcut = self.modifiers.control_key() && !self.modifiers.alt_key();
            let letter = keyboard::shortcut(key, typed).filter(|_| is_a_shortcut);
            if letter == Some('q') {
                console.quit_at_once();
            } else if letter == Some('r') && console.running.watched.is_some() {
                console.restart();
            } else if self.modifiers.alt_key() && key == KeyCode::Enter {
                console.use_control(Seat::FIRST, Control::FullScreen, true);
            }
            return;
        }
        if let Some(button) = event.text.as_ref().and_then(|text| console.meaning_of_a_sign(text)) {
            return self.press(Physical::Key(key), button.into(), console);
        }
        match (fixed, keyboard::name_of(key)) {
            (Some(FixedKey::ToggleKeys), _) => console.show_or_hide_the_keys(),
            (Some(FixedKey::ToggleEffect(switch)), _) => console.set(Setting::flipping(switch, &console.settings)),
            (Some(FixedKey::ToggleInspector), _) => session.toggle_the_inspector(),
            (Some(FixedKey::Step), _) => session.step(),
            (Some(FixedKey::RunOrHold), _) => session.inspector.iter_mut().for_each(|it| it.is_holding ^= true),
            (Some(FixedKey::Scroll { is_down }), _) if console.is_in_a_menu() => {
                console.navigate(Navigation::Scroll { forward: is_down })
            }
            (Some(FixedKey::Scroll { is_down }), _) => session.scroll(is_down),
            (None, Some(name)) => self.press_by_name(Physical::Key(key), &Device::Keyboard, name, console),
            (None, None) => {}
        }
    }

    pub(super) fn move_cursor(&mut self, to: Option<(i32, i32)>, session: &mut Session, window: &HandheldWindow) {
        // A window that opens under a resting mouse must not choose a row or a card with it.
        let has_moved = std::mem::replace(&mut self.cursor, to).is_some_and(|from| Some(from) != to);
        let (before, now) = (self.hovered, self.find_hovered(session, window));
        self.hovered = now;
        if now.button.is_some() != before.button.is_some() || now.target.is_some() != before.target.is_some() {
            window.show_hand(now.button.is_some() || now.target.is_some());
        }
        if has_moved {
            self.tell_what_is_pointed_at(&mut session.console);
            now.target.into_iter().for_each(|target| session.console.navigate(Navigation::Point(target)));
        }
        session.inspector.iter_mut().for_each(|inspector| inspector.pointed_at = now.thing);
    }

    fn tell_what_is_pointed_at(&mut self, console: &mut Console) {
        if std::mem::replace(&mut self.pointed_at, self.hovered.thing) != self.pointed_at {
            let name = self.pointed_at.map(|thing| console.cartridge().catalogue.name_of(thing));
            console.push(Change::PointAt(name));
        }
    }

    pub(super) fn click(&mut self, button: MouseButton, is_down: bool, session: &mut Session, window: &HandheldWindow) {
        // What is under a resting mouse changes when a menu opens.
        self.move_cursor(self.cursor, session, window);
        let (physical, console) = (Physical::Mouse(button), &mut session.console);
        self.tell_what_is_pointed_at(console);
        if !is_down {
            self.holds.release(physical, console);
            if button == MouseButton::Left {
                console.push(Change::PointerDown(false));
            }
            return;
        }
        let control = match (button, self.hovered) {
            (MouseButton::Left, Hovered { button: Some((Some(seat), button)), .. }) => Control::Seated(seat, button),
            (MouseButton::Left, Hovered { button: Some((None, button)), .. }) => Control::Button(button),
            (MouseButton::Left, Hovered { target: Some(target), .. }) => return console.click_on(target),
            (MouseButton::Left, _) => return console.push(Change::PointerDown(true)),
            (MouseButton::Right, _) => Control::Button(Button::Menu),
            (MouseButton::Middle | MouseButton::Back, _) => Control::Rewind,
            (MouseButton::Forward, _) => Control::FastForward,
            (MouseButton::Other(_), _) => return,
        };
        self.press(physical, control, console);
    }

    pub(super) fn focus(&mut self, is_focused: bool, session: &mut Session) {
        if is_focused {
            (self.focus, session.is_held_for_the_author) = (Focus::Held, false);
        } else if self.focus == Focus::Held {
            self.focus = Focus::Lost;
            self.release_everything(session);
        }
    }

    /// Pads speak to every program at once, and while another has the focus their presses are meant for it.
    pub(super) fn listens_to_the_pads(&self) -> bool {
        self.focus != Focus::Lost
    }

    /// The player is no longer at the window.
    pub(super) fn release_everything(&mut self, session: &mut Session) {
        self.holds.release_where(|_| true, &mut session.console);
        session.console.push(Change::PointerDown(false));
        if session.console.running.watched.is_some() {
            session.is_held_for_the_author = session.console.running.needs_attention();
        } else {
            session.pause_if_playing();
        }
    }

    pub(super) fn pad(&mut self, PadEvent { pad, action }: PadEvent, session: &mut Session) {
        let console = &mut session.console;
        match action {
            PadAction::Hold(..) if !self.listens_to_the_pads() => {}
            PadAction::Hold(control, name) => {
                let Some((info, is_used)) = self.pads.get_mut(&pad) else { return };
                let device = Device::Pad(info.model.clone());
                *is_used = true;
                self.holds.release(Physical::Pad(pad, control), console);
                self.press_by_name(Physical::Pad(pad, control), &device, name, console);
            }
            PadAction::Release(control) => self.holds.release(Physical::Pad(pad, control), console),
            PadAction::Found(info) => self.change_pad(pad, Some(info), console),
            PadAction::Plug(info) => {
                let model = format!("{:.40}", info.model);
                console.tell(Notice::Toast("pad", message!("console-pad-connected", model)));
                self.change_pad(pad, Some(info), console);
            }
            PadAction::Unplug => {
                self.holds.release_where(|physical| matches!(physical, Physical::Pad(id, _) if id == pad), console);
                self.seats.leave(Controller::Pad(pad));
                let Some((info, was_used)) = self.pads.remove(&pad) else { return };
                let model = format!("{:.40}", info.model);
                console.tell(Notice::Toast("pad", message!("console-pad-disconnected", model)));
                self.change_pad(pad, None, console);
                if was_used {
                    session.pause_if_playing();
                }
            }
        }
    }

    fn change_pad(&mut self, pad: usize, info: Option<PadInfo>, console: &mut Console) {
        self.pads.extend(info.map(|info| (pad, (info, false))));
        console.devices.set_pads(self.pads.values().map(|(info, _)| (info.model.clone(), info.style)).collect());
        self.rumbler = None;
    }

    /// Shakes the pads that are being played with.
    pub(super) fn rumble(&mut self) {
        let seated = self.pads.iter().filter(|&(&pad, _)| self.seats.of(Controller::Pad(pad)).is_some());
        let pads = Vec::from_iter(seated.map(|(_, (info, _))| info.clone()).filter(|info| info.can_rumble));
        if !pads.is_empty() {
            self.rumbler.get_or_insert_with(Rumbler::new).shake(pads);
        }
    }

    fn press_by_name(&mut self, physical: Physical, device: &Device, name: KeyName, console: &mut Console) {
        if let Some(control) = console.meaning_of(device, name) {
            self.press(physical, control, console);
        }
    }

    fn press(&mut self, physical: Physical, control: Control, console: &mut Console) {
        if self.generation != console.running.generation {
            (self.seats, self.generation) = (Seats::default(), console.running.generation);
        }
        let controller =
            if let Physical::Pad(pad, _) = physical { Controller::Pad(pad) } else { Controller::KeyboardAndMouse };
        let (seats, last_seat) = (&mut self.seats, console.cartridge().manifest.players.most);
        // Starting a game for others, or working a menu, takes no seat at it.
        let is_playing = matches!(control, Control::Button(button) if button.is_for_play()) && console.is_running();
        let seat = if is_playing || last_seat == Seat::FIRST {
            Some(seats.take(controller, last_seat))
        } else {
            seats.of(controller)
        };
        self.holds.press(physical, seat.unwrap_or(Seat::FIRST), control, console);
    }

    fn find_hovered(&self, session: &Session, window: &HandheldWindow) -> Hovered {
        let Some((picture, (x, y))) = window.picture_of(session).zip(self.cursor) else { return Hovered::default() };
        if picture.is_alert_at(x, y) {
            return Hovered { button: Some((None, session.console.answer_to_the_alert())), ..Hovered::default() };
        }
        let thing = picture.thing_at(x, y).filter(|_| !session.console.is_in_a_menu());
        Hovered { button: picture.button_at(x, y), target: picture.target_at(x, y), thing }
    }
}
