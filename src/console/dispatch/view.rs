//! What the console shows and sounds.

use super::Console;
use crate::console::input::Labels;
use crate::console::menu::Context;
use crate::console::notices::Beep;
use crate::display::overlay::{Badge, Overlay};
use crate::display::{Alert, FirstFrame, Look, Picture, Rect, Shell, Size};
use crate::language::message;
use crate::machine::Button;

impl Console {
    pub(crate) fn labels(&self) -> Labels<'_> {
        Labels {
            devices: &self.devices,
            settings: &self.settings,
            language: self.language,
            machine: self.machine(),
            manifest: &self.cartridge().manifest,
        }
    }

    pub(super) fn context(&self) -> Context<'_> {
        let Self { running, saves, settings, shelf, .. } = self;
        Context {
            running,
            saves,
            settings,
            players: &self.players,
            labels: self.labels(),
            is_on_the_shelf: shelf.is_some(),
            systems_language: self.store.host.language,
        }
    }

    /// Brings a picture up to date, and gives the boxes that must be painted again.
    pub(crate) fn show_on(&self, picture: &mut Picture) -> Vec<Rect> {
        [picture.update_for(&self.labels(), &self.running.game.fade, self.shell()), picture.overlay(self.overlay())]
            .concat()
    }

    pub(crate) fn first_frame(&self) -> FirstFrame {
        FirstFrame { overrides: self.machine().lcd().overrides.clone(), shell: self.shell() }
    }

    pub(crate) fn look(&self) -> Look {
        let has_room_for_keys = self.keys.need_room(&self.devices);
        Look { artwork: self.settings.artwork_for(self.cartridge()), has_room_for_keys, ..self.settings.look() }
    }

    /// The size at which the handheld is drawn when nothing says otherwise.
    pub(crate) fn natural_size(&self) -> Size {
        self.look().size(&self.cartridge().art)
    }

    fn shell(&self) -> Shell {
        let is_scripted = self.running.is_a_replay() || !self.has_menus();
        let sunk = if is_scripted { &self.running.game.input().held } else { self.held.buttons() }.clone();
        Shell { sunk, keys_card: self.keys.is_pinned() && !self.is_in_a_menu() }
    }

    pub(crate) fn overlay(&self) -> Overlay {
        let shelf = self.shelf.as_ref().map(|shelf| shelf.view(self.labels(), &self.players));
        let is_played = !self.is_in_a_menu() && !self.running.is_a_replay();
        let keys = is_played.then(|| self.keys.view(self.labels(), self.running.game.status)).flatten();
        Overlay { shelf, page: self.menus.view(self.context()), badge: self.badge(), keys }
    }

    fn badge(&self) -> Option<Badge> {
        let (icon, words) = match self.notices.toast() {
            _ if self.trial.is_some() => ("clock", message!("console-loading")),
            Some(toast) => return Some(toast.clone()),
            None if self.is_in_a_menu() => return None,
            None if self.running.is_at_the_end_of_a_replay() => {
                ("film", message!("console-end-of-replay", key = self.labels().key_for(Button::Menu)))
            }
            None => self.running.badge(self.settings.speed)?,
        };
        Some(Badge { icon, text: self.language.text(&words) })
    }

    /// A passing alert, or else why the game is halted.
    pub(crate) fn alert(&self) -> Option<Alert> {
        if let Some(alert) = self.notices.alert() {
            let advice = message!("console-alert-advice", key = self.labels().key_for(Button::Menu));
            return Some(Alert { advice: self.language.text(&advice), ..alert.clone() });
        }
        let halt = self.running.why_it_halted(|| self.labels().key_for(Button::GameA));
        let (heading, fault, advice) = halt.filter(|_| self.menus.front().is_none())?;
        Some(Alert {
            heading: self.language.text(&heading),
            text: fault.briefly(),
            advice: self.language.text(&advice),
        })
    }

    /// The button that a click on the alert stands for.
    pub(crate) fn answer_to_the_alert(&self) -> Button {
        if self.notices.alert().is_none() && self.running.has_failed() { Button::GameA } else { Button::Menu }
    }

    pub(crate) fn take_beep(&mut self) -> Option<Beep> {
        self.notices.beep.take()
    }

    /// Whether pads shake with a sound. They do not in a replay, or while the game shows only a clock.
    pub(crate) fn rumbles_at(&self, sound: usize) -> bool {
        let is_played = !self.running.is_a_replay() && self.running.game.status.is_playing;
        self.settings.rumble && is_played && self.cartridge().sounds.get(sound).is_some_and(|sound| sound.rumbles)
    }
}
