//! What the console's own controls do: speed, sound, the window and captures.

use std::rc::Rc;

use super::capture::{Clip, GIF_ROOM};
use super::pace::{NO_LOOKING_BACK, SLOW_MOTION};
use super::store::Speed;
use super::{Change, Console, Control};
use crate::cartridge::Cartridge;
use crate::diagnostics::Fault;
use crate::machine::Seat;

impl Console {
    pub(crate) fn use_control(&mut self, seat: Seat, control: Control, held: bool) {
        match control {
            Control::Button(button) => self.push(Change::Button { seat, button, held }),
            _ if !self.has_menus() => {}
            Control::Rewind | Control::FastForward if held && self.is_in_a_menu() => {
                self.scroll_a_menu(control == Control::FastForward);
            }
            Control::Rewind => self.hold_rewind(held),
            Control::FastForward => self.pace.is_fast = held,
            _ if !held => {}
            Control::SlowMotion => {
                let speed = if self.settings.speed == Speed::NORMAL { SLOW_MOTION } else { Speed::NORMAL };
                self.change_settings(move |settings| settings.speed = speed);
            }
            Control::Screenshot => self.take_a_screenshot(),
            Control::Gif => self.make_a_gif(),
            Control::Mute => {
                let mute = !self.settings.mute;
                self.change_settings(move |settings| settings.mute = mute);
                let (icon, text) = if mute { ("mute", "Sound off") } else { ("volume", "Sound on") };
                self.toast(icon, text.to_owned());
            }
            Control::FullScreen => {
                let full_screen = !self.settings.full_screen;
                self.change_settings(move |settings| settings.full_screen = full_screen);
            }
        }
    }

    pub(super) fn take_a_screenshot(&mut self) {
        let size = self.picture_size.unwrap_or(self.natural_size());
        self.capture("png", Clip::of_this_moment(&self.game, size, self.settings.look()), Clip::png);
    }

    pub(super) fn make_a_gif(&mut self) {
        if !self.may_look_back() {
            return self.toast("film", NO_LOOKING_BACK.to_owned());
        }
        let size = GIF_ROOM.shaped_like(self.natural_size());
        self.capture("gif", Clip::of_ten_seconds(&self.game, size, self.settings.look()), Clip::gif);
    }

    fn capture(&mut self, ending: &'static str, clip: Clip, draw: fn(&Clip, Rc<Cartridge>) -> Result<Vec<u8>, Fault>) {
        if self.shelf.is_some() {
            return;
        }
        // A cartridge belongs to one thread, so the other loads its own.
        let origin = self.cartridge().origin.clone();
        let begun =
            self.store.capture(&self.keeping.name, ending, move || draw(&clip, Cartridge::load(origin)?.into()));
        self.toast("camera", begun.map_or_else(str::to_owned, |()| "Drawing it".to_owned()));
    }
}
