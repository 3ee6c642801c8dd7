//! Where each press goes: to the game, to a menu, or to the console itself.

use std::mem;

use super::Console;
use crate::console::capture::Capture;
use crate::console::command::{Command, Keystroke, Navigation, Page, Response};
use crate::console::game::Change;
use crate::console::input::{Bindings, Control, Device, key_for_a_sign};
use crate::console::menu;
use crate::console::notices::Notice;
use crate::console::store::{Setting, Speed};
use crate::display::overlay::Target;
use crate::formats::keys::KeyName;
use crate::language::message;
use crate::machine::{Button, Seat};

/// A handheld with more, such as a calculator, has them listed on a page.
const MOST_CONTROLS_IN_THE_STRIP: usize = 14;

impl Console {
    /// What a key or a pad's button has just been pressed for; `None` if it does nothing more.
    pub(crate) fn meaning_of(&mut self, device: &Device, key: KeyName) -> Option<Control> {
        self.devices.set_in_use(device);
        let bindings = self.settings.bindings(device);
        let control = bindings.control(device, &key);
        match self.menus.front() {
            Some(&Page::NewBinding { device: ref wanted, control: Control::Seated(_, button), .. })
                if wanted == device =>
            {
                self.menus.go_back();
                if bindings.can_spare(&key, button, &self.cartridge().manifest, &self.settings.second_keys) {
                    self.set(Setting::SecondKey(button, key));
                } else {
                    let key = self.labels().of(device, &key);
                    self.tell(Notice::Toast("warning", message!("second-key-is-taken", key)));
                }
                None
            }
            Some(&Page::NewBinding { device: ref wanted, control, .. }) if wanted == device => {
                self.menus.go_back();
                match bindings.stranded_by(device, control, &key).map(Control::label) {
                    Some(control) => {
                        let key = self.labels().of(device, &key);
                        self.tell(Notice::Toast("warning", message!("console-only-binding", key, control)));
                    }
                    None => self.set(Setting::Bind(device.clone(), control, key)),
                }
                None
            }
            // Whatever the player has done to their keys, the usual ones still work the menus.
            _ if self.is_in_a_menu() => control.or_else(|| Bindings::USUAL.control(device, &key)),
            _ => match self.settings.bindings_in(&self.cartridge().manifest, device).control(device, &key) {
                // A pad's start button pauses a game, as it does everywhere else.
                // A chip never says whether a game is on, so there it always starts one.
                Some(Control::Button(Button::GameA)) if *device != Device::Keyboard => {
                    let manifest = &self.cartridge().manifest;
                    let may_pause = !manifest.is_a_chip() && !manifest.is_safe(Button::GameA);
                    let pauses = may_pause && self.running.has_a_game_to_lose();
                    Some(Control::Button(if pauses { Button::Menu } else { Button::GameA }))
                }
                control => control.or((key.name() == "Escape").then_some(Control::Button(Button::Menu))),
            },
        }
    }

    /// The calculator's key that a typed sign stands for.
    pub(crate) fn meaning_of_a_sign(&mut self, typed: &str) -> Option<Button> {
        let button = key_for_a_sign(typed, &self.cartridge().manifest).filter(|_| !self.is_in_a_menu())?;
        self.devices.set_in_use(&Device::Keyboard);
        Some(button)
    }

    pub(crate) fn use_control(&mut self, seat: Seat, control: Control, held: bool) {
        match control {
            Control::Button(button) => self.push(Change::Button { seat, button, held }),
            Control::Seated(seat, button) => self.push(Change::Button { seat, button, held }),
            _ if !self.has_menus() => {}
            Control::Rewind | Control::FastForward if held && self.is_in_a_menu() => {
                self.navigate(Navigation::Scroll { forward: control == Control::FastForward });
            }
            Control::Rewind => {
                let refusal = self.running.hold_rewind(held);
                self.tell(refusal);
            }
            Control::FastForward => self.running.is_fast = held,
            _ if !held => {}
            Control::SlowMotion if self.running.is_live_online() => {
                self.tell(Notice::Toast("slow", message!("online-off")))
            }
            Control::SlowMotion if self.settings.speed == Speed::NORMAL => self.set(Setting::Speed(Speed::SLOW)),
            Control::SlowMotion => self.set(Setting::Speed(Speed::NORMAL)),
            Control::Screenshot => self.request(Command::Capture(Capture::Screenshot)),
            Control::Gif => self.request(Command::Capture(Capture::Gif)),
            Control::Mute => {
                self.set(Setting::flipping(|it| &mut it.mute, &self.settings));
                let is_mute = self.settings.mute;
                self.tell(Notice::Toast(if is_mute { "mute" } else { "volume" }, message!("console-sound", is_mute)));
            }
            Control::FullScreen => self.set(Setting::flipping(|it| &mut it.full_screen, &self.settings)),
        }
    }

    pub(crate) fn push(&mut self, change: Change) {
        match change {
            _ if !self.has_menus() => self.running.game.push(change),
            Change::Button { seat, button, held: true } => self.press(seat, button),
            Change::Button { seat, button, held: false } => {
                if self.held.release(seat, button) || self.running.game.input().held.holds(seat, button) {
                    self.running.push(change);
                }
            }
            Change::PointAt(_) | Change::PointerDown(true) if !self.is_running() => {}
            Change::PointerDown(true) => {
                self.learn(None);
                self.running.push(change);
            }
            _ => self.running.push(change),
        }
    }

    fn press(&mut self, seat: Seat, button: Button) {
        if !self.held.press(seat, button) {
            return;
        }
        let closes_things = button == Button::Menu || self.is_in_a_menu();
        if closes_things && self.notices.dismiss_the_alert() || self.trial.is_some() && self.is_in_a_menu() {
            return;
        }
        if self.is_in_a_menu() {
            self.held.begin_repeating(button);
            self.navigate(Navigation::Press(button));
        } else if button == Button::Menu || self.running.is_a_replay() && button.leaves_the_game() {
            self.pause();
        } else if self.running.has_failed() && button.leaves_the_game() {
            self.restart();
        } else if self.running.would_be_ended_by(button) {
            self.request(Command::Press(button));
        } else if self.is_running() && !self.running.is_a_replay() {
            self.pass_on(seat, button);
        }
    }

    pub(super) fn pass_on(&mut self, seat: Seat, button: Button) {
        if button.leaves_the_game() {
            self.notices.dismiss_the_toast();
        }
        self.learn(Some(button));
        self.held.pass_on(seat, button);
        self.running.game.push(Change::Button { seat, button, held: true });
    }

    pub(crate) fn navigate(&mut self, navigation: Navigation) {
        let mut menus = mem::take(&mut self.menus);
        let response = match &mut self.shelf {
            Some(shelf) if menus.front().is_none() => shelf.navigate(navigation),
            _ => menus.navigate(navigation, self.context()),
        };
        self.menus = menus;
        self.respond(response);
    }

    /// Typed text goes to the front page, and never to a game.
    pub(crate) fn strike(&mut self, stroke: Keystroke) {
        // An input method also says when it has nothing, though a pad may be in use.
        if !matches!(&stroke, Keystroke::Composing(text) if text.is_empty()) {
            self.devices.set_in_use(&Device::Keyboard);
        }
        let response = self.menus.strike(stroke);
        self.respond(response);
    }

    pub(super) fn respond(&mut self, Response { beep, command }: Response) {
        self.notices.beep = beep.or(self.notices.beep);
        command.into_iter().for_each(|command| self.request(command));
    }

    pub(crate) fn click_on(&mut self, target: Target) {
        self.navigate(Navigation::Point(target));
        if self.trial.is_none() {
            self.navigate(match target {
                Target::Entry(_) => Navigation::Press(Button::A),
                Target::Step { forward, .. } => Navigation::Press(if forward { Button::Right } else { Button::Left }),
                Target::Scroll { forward } => Navigation::Scroll { forward },
                Target::ScrollTo(first) => Navigation::ScrollTo(first),
                Target::Back => Navigation::Press(Button::Menu),
            });
        }
    }

    pub(crate) fn show_or_hide_the_keys(&mut self) {
        if self.is_in_a_menu() {
            return;
        }
        if self.cartridge().manifest.controls.len() > MOST_CONTROLS_IN_THE_STRIP && !self.keys.are_shown(&self.devices)
        {
            return self.menus.open(Page::Help(menu::first_page_of_controls(self.context())));
        }
        let learned = self.keys.toggle(&self.devices);
        learned.into_iter().for_each(|kind| self.store.queue_learned_keys(&self.saves.name, kind));
    }

    /// The inspector shows everything, which only the cartridge's author should see of a secret.
    pub(crate) fn may_be_inspected(&mut self) -> bool {
        let may = self.running.watched.is_some() || self.running.may_look_back();
        let why = if self.running.is_distant() { message!("online-off") } else { message!("console-off-while-secret") };
        self.tell((!may).then_some(Notice::Toast("warning", why)));
        may
    }

    /// Counts a press towards learning the keys; `None` is a click on the glass.
    fn learn(&mut self, button: Option<Button>) {
        let mut keys = mem::take(&mut self.keys);
        let learned = keys.count(button, self.labels(), self.running.game.status);
        learned.into_iter().for_each(|kind| self.store.queue_learned_keys(&self.saves.name, kind));
        self.keys = keys;
    }
}
