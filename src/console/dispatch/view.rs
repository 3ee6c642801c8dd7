//! What the console shows and sounds.

use super::Console;
use crate::console::input::Labels;
use crate::console::menu::Context;
use crate::display::overlay::{Badge, Overlay};
use crate::display::{Alert, FirstFrame, Look, Picture, Rect, Shell, Size};
use crate::language::message;
use crate::machine::Button;

impl Console {
    pub(crate) fn labels(&self) -> Labels<'_> {
        Labels {
            devices: &self.devices,
            settings: &self.settings,
            language: self.running.language(),
            machine: self.machine(),
            manifest: &self.cartridge().manifest,
        }
    }

    pub(in crate::console) fn context(&self) -> Context<'_> {
        let Self { running, saves, settings, shelf, .. } = self;
        Context {
            running,
            saves,
            settings,
            players: &self.players,
            online: &self.online,
            phones: &self.phones,
            labels: self.labels(),
            is_on_the_shelf: shelf.is_some(),
            systems_language: self.store.host.language,
        }
    }

    /// Brings a picture up to date, and gives the boxes that must be painted again.
    pub(crate) fn show_on(&self, picture: &mut Picture) -> Vec<Rect> {
        if let Some(table) = picture.case_mut().filter(|touch| touch.is_a_table())
            && let Some((attention, prompt)) = self.running.ask_the_guide(|guide| (guide.attention(), guide.prompt()))
        {
            table.follow(attention, prompt, &self.labels(), &self.running.game.fade);
        }
        [picture.update_for(&self.labels(), &self.running.game.fade, self.shell()), picture.overlay(self.overlay())]
            .concat()
    }

    pub(crate) fn first_frame(&self) -> FirstFrame {
        FirstFrame { overrides: self.machine().lcd().overrides.clone(), shell: self.shell() }
    }

    pub(crate) fn look(&self) -> Look {
        let has_room_for_keys = self.keys.need_room(&self.devices) && self.settings.touch.is_none();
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
        let keys = (is_played && self.settings.touch.is_none())
            .then(|| self.keys.view(self.labels(), self.running.game.status))
            .flatten();
        let state = match self.trial {
            Some(_) => Some(("clock", message!("console-loading"))),
            None if let Some(badge) = self.online.badge() => Some(badge),
            None if self.is_in_a_menu() => None,
            None => self.running.badge(self.settings.speed, || self.labels().key_for(Button::Menu)),
        };
        let toast = self.notices.toast().filter(|_| self.trial.is_none()).cloned();
        let badge =
            toast.or_else(|| state.map(|(icon, words)| Badge { icon, text: self.running.language().text(&words) }));
        let (touch, context) = (self.settings.touch, self.context());
        let page = if touch.is_some() { self.menus.whole_view(context, usize::MAX) } else { self.menus.view(context) };
        Overlay { shelf, page, badge, keys, touch, pressed: self.menus.pressed }
    }

    /// A passing alert, or else why the game is halted.
    pub(crate) fn alert(&self) -> Option<Alert> {
        let touch = self.settings.touch;
        if let Some(alert) = self.notices.alert() {
            let advice = match touch {
                Some(_) => message!("tap-closes-the-alert"),
                None => message!("console-alert-advice", key = self.labels().key_for(Button::Menu)),
            };
            return Some(Alert { advice: self.running.language().text(&advice), touch, ..alert.clone() });
        }
        let halt = self.running.why_it_halted(|| self.labels().key_for(Button::GameA));
        let (heading, fault, advice) = halt.filter(|_| self.menus.front().is_none())?;
        let advice = if touch.is_some() && self.running.has_failed() { message!("tap-switches-on") } else { advice };
        Some(Alert {
            touch,
            heading: self.running.language().text(&heading),
            text: fault.briefly(),
            advice: self.running.language().text(&advice),
        })
    }

    /// The button that a click on the alert stands for.
    pub(crate) fn answer_to_the_alert(&self) -> Button {
        if self.notices.alert().is_none() && self.running.has_failed() { Button::GameA } else { Button::Menu }
    }
}
