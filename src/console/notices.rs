//! What the console tells the player in passing: toasts, alerts and beeps.

use crate::cartridge::Sound;
use crate::diagnostics::Fault;
use crate::display::Alert;
use crate::display::overlay::Badge;
use crate::language::{Language, Message};
use crate::machine::TICKS_PER_SECOND;

const TICKS_TO_READ_AN_ALERT: u32 = 20 * TICKS_PER_SECOND;
const TICKS_TO_READ_A_LETTER: u32 = 3;
const TICKS_TO_NOTICE: u32 = 2 * TICKS_PER_SECOND;

pub(crate) enum Notice {
    /// An icon and a few words, which hold nothing up.
    Toast(&'static str, Message),
    /// A heading and a fault, large over the handheld.
    Alert(Message, Fault),
}

/// One of the console's own sounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Beep {
    Move,
    Choose,
    Back,
    Turn,
}

impl Beep {
    pub(crate) const COUNT: usize = 4;

    /// In the order of their numbers.
    pub(crate) fn sounds() -> [Sound; Self::COUNT] {
        [
            Sound::built_in(include_bytes!("../../sounds/move.wav")),
            Sound::built_in(include_bytes!("../../sounds/choose.wav")),
            Sound::built_in(include_bytes!("../../sounds/back.wav")),
            Sound::built_in(include_bytes!("../../sounds/turn.wav")),
        ]
    }
}

/// Each with the ticks that it has left.
#[derive(Default)]
pub(crate) struct Notices {
    toast: Option<(Badge, u32)>,
    alert: Option<(Alert, u32)>,
    pub(crate) beep: Option<Beep>,
}

impl Notices {
    pub(super) fn show(&mut self, notice: Notice, language: Language) {
        match notice {
            Notice::Toast(icon, message) => {
                let text = language.text(&message);
                let ticks = TICKS_TO_NOTICE + TICKS_TO_READ_A_LETTER * text.len().min(200) as u32;
                self.toast = Some((Badge { icon, text }, ticks));
            }
            Notice::Alert(heading, fault) => {
                let alert = Alert {
                    heading: language.text(&heading),
                    text: fault.briefly(),
                    advice: String::new(),
                    touch: None,
                };
                self.alert = Some((alert, TICKS_TO_READ_AN_ALERT));
            }
        }
    }

    pub(super) fn toast(&self) -> Option<&Badge> {
        self.toast.as_ref().map(|(toast, _)| toast)
    }

    pub(super) fn alert(&self) -> Option<&Alert> {
        self.alert.as_ref().map(|(alert, _)| alert)
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_consoles_sound_files_decode_whole() {
        assert_eq!(Beep::sounds().map(|sound| sound.milliseconds()), [14, 75, 65, 300]);
    }
}
