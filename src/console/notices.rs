//! What the console tells the player in passing: toasts, alerts and beeps.

use super::Console;
use crate::cartridge::Sound;
use crate::diagnostics::{Fault, terminal};
use crate::display::Alert;
use crate::display::overlay::Badge;
use crate::machine::{Button, TICKS_PER_SECOND};

const TICKS_TO_READ_AN_ALERT: u32 = 20 * TICKS_PER_SECOND;
const TICKS_TO_READ_A_LETTER: u32 = 3;
const TICKS_TO_NOTICE: u32 = 2 * TICKS_PER_SECOND;

/// One of the console's own sounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Beep {
    Move,
    Choose,
    Back,
}

impl Beep {
    pub(crate) const COUNT: usize = 3;

    /// In the order of their numbers.
    pub(crate) fn sounds() -> [Sound; Self::COUNT] {
        [
            Sound::built_in(include_bytes!("../../sounds/move.wav")),
            Sound::built_in(include_bytes!("../../sounds/choose.wav")),
            Sound::built_in(include_bytes!("../../sounds/back.wav")),
        ]
    }
}

/// Each with the ticks that it has left.
#[derive(Default)]
pub(super) struct Notices {
    toast: Option<(Badge, u32)>,
    alert: Option<(Alert, u32)>,
    pub(super) beep: Option<Beep>,
}

impl Notices {
    pub(super) fn tick(&mut self) {
        let has_run_out = |ticks: &mut u32| {
            *ticks = ticks.saturating_sub(1);
            *ticks == 0
        };
        self.toast.take_if(|(_, ticks)| has_run_out(ticks));
        self.alert.take_if(|(_, ticks)| has_run_out(ticks));
    }

    pub(super) fn quiet_ticks(&self) -> Option<u32> {
        self.toast.iter().map(|(_, ticks)| ticks - 1).chain(self.alert.iter().map(|(_, ticks)| ticks - 1)).min()
    }

    /// Says whether there was one.
    pub(super) fn dismiss_the_alert(&mut self) -> bool {
        self.alert.take().is_some()
    }

    pub(super) fn dismiss_the_toast(&mut self) {
        self.toast = None;
    }
}

impl Console {
    pub(crate) fn toast(&mut self, icon: &'static str, text: String) {
        let ticks = TICKS_TO_NOTICE + TICKS_TO_READ_A_LETTER * text.len().min(200) as u32;
        self.notices.toast = Some((Badge { icon, text }, ticks));
    }

    pub(super) fn alert(&mut self, heading: &'static str, fault: &Fault) {
        let message = Alert { heading: heading.to_owned(), text: fault.briefly(), advice: String::new() };
        self.notices.alert = Some((message, TICKS_TO_READ_AN_ALERT));
    }

    /// Tells why another cartridge was not put in.
    pub(crate) fn refuse(&mut self, fault: Fault) {
        terminal::tell(&fault);
        self.alert("That cartridge did not load", &fault);
    }

    pub(crate) fn message(&self) -> Option<Alert> {
        let advice = || format!("{} or a click closes this.", self.key_for(Button::Menu));
        let alert = self.notices.alert.as_ref().map(|(message, _)| Alert { advice: advice(), ..message.clone() });
        alert.or_else(|| self.trouble())
    }

    /// The button that a click on the message stands for.
    pub(crate) fn answer_to_the_message(&self) -> Button {
        if self.notices.alert.is_none() && self.has_failed() { Button::GameA } else { Button::Menu }
    }

    pub(crate) fn take_beep(&mut self) -> Option<Beep> {
        self.notices.beep.take()
    }

    pub(super) fn badge(&self) -> Option<Badge> {
        let badge = |icon: &'static str, text: String| Some(Badge { icon, text });
        match (&self.notices.toast, &self.viewing) {
            _ if self.slot.is_on_trial() => badge("clock", "Loading".to_owned()),
            (Some((toast, _)), _) => Some(toast.clone()),
            _ if self.is_in_a_menu() => None,
            (None, Some(viewing)) if viewing.is_over() => {
                badge("film", format!("End of the replay. {}: menu", self.key_for(Button::Menu)))
            }
            (None, Some(_)) => self.badge_of_the_pace().or_else(|| badge("film", "Replay".to_owned())),
            (None, None) => self.badge_of_the_pace(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_consoles_sound_files_decode_whole() {
        assert_eq!(Beep::sounds().map(|sound| sound.milliseconds()), [14, 75, 65]);
    }
}
