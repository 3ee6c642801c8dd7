//! Where each press goes: to the game or to a menu.

use std::rc::Rc;

use super::bindings::Bindings;
use super::{Change, Console, Control, Device, Source};
use crate::machine::{Button, Buttons, Input, Seat, TICKS_PER_SECOND};

const TICKS_BEFORE_REPEATING: u32 = 20;
const TICKS_BETWEEN_REPEATS: u32 = 4;

#[derive(Default)]
pub(super) struct Hands {
    /// What the player holds, and what of that the game has been given.
    held: Input,
    passed_on: Input,
    /// A direction that is held in a menu, and for how many ticks.
    repeating: Option<(Button, u32)>,
    /// What was last used, so that hints can name its buttons.
    pub(super) device: Device,
}

impl Hands {
    pub(super) fn held(&self) -> Buttons {
        self.held.held.by_anyone()
    }

    pub(super) fn quiet_ticks(&self) -> Option<u32> {
        self.repeating.map(|_| 0)
    }
}

impl Console {
    pub(crate) fn push(&mut self, change: Change) {
        match change {
            _ if !self.has_menus() => self.game.push(change),
            Change::Button { seat, button, held: true } if self.hands.held.held.by(seat).contains(button) => {}
            Change::Button { seat, button, held: true } => self.press(seat, button),
            Change::Button { seat, button, held: false } => {
                self.hands.held.set_button(seat, button, false);
                self.hands.repeating.take_if(|&mut (repeated, _)| repeated == button);
                let is_held = |input: &Input| input.held.by(seat).contains(button);
                if self.viewing.is_none() && (is_held(&self.hands.passed_on) || is_held(self.game.input())) {
                    self.game.push(change);
                }
                self.hands.passed_on.set_button(seat, button, false);
            }
            Change::Clock(time) => {
                self.slot.clock = time;
                if self.viewing.is_none() {
                    self.game.push(change);
                }
            }
            _ if self.viewing.is_some() => {}
            Change::PointAt(_) | Change::PointerDown(true) if !self.is_running() => {}
            Change::PointAt(_) | Change::PointerDown(_) | Change::Move(_) => self.game.push(change),
        }
    }

    fn press(&mut self, seat: Seat, button: Button) {
        self.hands.held.set_button(seat, button, true);
        self.keys_card.count_press();
        let closes_things = button == Button::Menu || self.is_in_a_menu();
        if closes_things && self.notices.dismiss_the_alert() || self.slot.is_on_trial() && self.is_in_a_menu() {
            return;
        }
        if self.is_in_a_menu() {
            self.hands.repeating = (button < Button::A).then_some((button, 0));
            self.press_in_a_menu(button);
        } else if button == Button::Menu || self.viewing.is_some() && button.leaves_the_game() {
            self.pause();
        } else if self.has_failed() && button.leaves_the_game() {
            self.restart();
        } else if self.would_end_the_game(button) {
            self.ask_to_end_the_game(button);
        } else if self.is_running() && self.viewing.is_none() {
            self.pass_on(seat, button);
        }
    }

    fn pass_on(&mut self, seat: Seat, button: Button) {
        if button.leaves_the_game() {
            self.notices.dismiss_the_toast();
        }
        self.hands.passed_on.set_button(seat, button, true);
        self.game.push(Change::Button { seat, button, held: true });
    }

    /// Closes the menus and presses a button for the player, for as long as they hold it themselves.
    pub(super) fn press_for_the_player(&mut self, button: Button) {
        self.pages.close_all();
        let holder = Seat::all().find(|&seat| self.hands.held.held.by(seat).contains(button));
        self.pass_on(holder.unwrap_or(Seat::FIRST), button);
        if holder.is_none() {
            self.push(Change::Button { seat: Seat::FIRST, button, held: false });
        }
    }

    /// One stray press must not throw a game away.
    pub(super) fn ask_to_end_the_game(&mut self, button: Button) {
        let does = self.cartridge().manifest.controls.get(&button).map(|does| format!(" ({does:.24})"));
        let label = Control::Button(button).label();
        let text = format!("{label}{} ends the game that you are playing.", does.unwrap_or_default());
        let end_it = Rc::new(move |console: &mut Self| console.press_for_the_player(button));
        self.ask("End this game?", text, "End it", end_it, Some(button));
    }

    pub(super) fn tick_the_hands(&mut self) {
        if let Some((.., ticks)) = &mut self.pages.listening {
            *ticks -= 1;
            if *ticks == 0 {
                self.go_back_a_page();
            }
        }
        match self.hands.repeating.filter(|_| self.is_in_a_menu()) {
            Some((button, ticks)) => {
                self.hands.repeating = Some((button, ticks.saturating_add(1)));
                if ticks >= TICKS_BEFORE_REPEATING && ticks.is_multiple_of(TICKS_BETWEEN_REPEATS) {
                    self.repeat_in_a_menu(button, ticks / TICKS_PER_SECOND);
                }
            }
            None => self.hands.repeating = None,
        }
    }

    /// What a key or a pad's button has just been pressed for; `None` if it does nothing more.
    pub(crate) fn meaning_of(&mut self, device: &Device, source: Source) -> Option<Control> {
        if self.hands.device != *device {
            self.hands.device.clone_from(device);
            self.relabel();
        }
        let control = self.settings.bindings(device).control(device, &source);
        match self.pages.listening.clone() {
            Some((wanted, control, _)) if wanted == *device => {
                self.go_back_a_page();
                self.bind(wanted, control, source);
                None
            }
            // Whatever the player has done to their keys, the usual ones still work the menus.
            _ if self.is_in_a_menu() => control.or_else(|| Bindings::USUAL.control(device, &source)),
            // A pad's start button pauses a game, as it does everywhere else.
            _ if control == Some(Control::Button(Button::GameA)) && *device != Device::Keyboard => {
                Some(Control::Button(if self.has_a_game_to_lose() { Button::Menu } else { Button::GameA }))
            }
            _ => control.or((source.name() == "Escape").then_some(Control::Button(Button::Menu))),
        }
    }

    fn bind(&mut self, device: Device, control: Control, source: Source) {
        match self.settings.bindings(&device).stranded_by(&device, control, &source) {
            Some(stranded) => self
                .toast("warning", format!("{} is all that {} has", self.label_of(&device, &source), stranded.label())),
            None => self.change_settings(move |settings| {
                settings.rebind(&device, |bindings| bindings.bind(&device, control, source.clone()));
            }),
        }
    }
}
