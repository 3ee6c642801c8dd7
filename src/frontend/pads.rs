//! The gamepads that are plugged in, each by a number that it keeps until it is unplugged.

use std::collections::BTreeMap;

use crate::console::{Console, Device, Notice, PadStyle};
use crate::language::message;

/// A part of a pad that holds one thing at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PadControl {
    /// By the system's number for it.
    Button(u32),
    Stick,
    /// One axis of a D-pad that reports as two.
    Hat {
        is_upright: bool,
    },
}

struct Pad {
    model: String,
    style: PadStyle,
    has_been_used: bool,
}

#[derive(Default)]
pub(crate) struct Pads(BTreeMap<usize, Pad>);

impl Pads {
    /// `is_news` unless it was there at the start.
    pub(crate) fn plug(&mut self, pad: usize, (model, style): (&str, PadStyle), is_news: bool, console: &mut Console) {
        let news = message!("console-pad-connected", model = format!("{model:.40}"));
        console.tell(is_news.then_some(Notice::Toast("pad", news)));
        self.0.insert(pad, Pad { model: model.to_owned(), style, has_been_used: false });
        self.tell(console);
    }

    /// Says whether it had been used.
    pub(super) fn unplug(&mut self, pad: usize, console: &mut Console) -> bool {
        let Some(Pad { model, has_been_used, .. }) = self.0.remove(&pad) else { return false };
        console.tell(Notice::Toast("pad", message!("console-pad-disconnected", model = format!("{model:.40}"))));
        self.tell(console);
        has_been_used
    }

    pub(super) fn take_up(&mut self, pad: usize) -> Option<Device> {
        let pad = self.0.get_mut(&pad)?;
        pad.has_been_used = true;
        Some(Device::Pad(pad.model.clone()))
    }

    fn tell(&self, console: &mut Console) {
        console.devices.set_pads(self.0.values().map(|pad| (pad.model.clone(), pad.style)).collect());
    }
}

const NINTENDO: u16 = 0x057E;
const SONY: u16 = 0x054C;

/// The first that is in the name decides. Other makers' pads are named for the console that they suit.
const WORDS: [(&[&str], PadStyle); 4] = [
    // The mappings of the last four go by the letter, as an Xbox pad's does.
    (&["Xbox", "X-Box", "GameCube", "N64", "Genesis", "Mega Drive"], PadStyle::Xbox),
    (&["SNES", "Famicom", "SN30", "SF30", "SFC30"], PadStyle::SuperNintendo),
    (&["Nintendo", "Switch", "Joy-Con", "Wii"], PadStyle::Switch),
    (&["PlayStation", "DualShock", "DualSense", "PS3", "PS4", "PS5"], PadStyle::PlayStation),
];

impl PadStyle {
    /// Goes by who made it and what it is called.
    pub(crate) fn of(vendor: Option<u16>, name: &str) -> Self {
        match (WORDS.iter().find(|(words, _)| words.iter().any(|word| name.contains(word))), vendor) {
            (Some(&(_, style)), _) => style,
            (None, Some(NINTENDO)) => PadStyle::Switch,
            (None, Some(SONY)) => PadStyle::PlayStation,
            (None, _) => PadStyle::Xbox,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_is_known_by_its_name_or_else_by_its_maker() {
        for (vendor, name, style) in [
            (NINTENDO, "Pro Controller", PadStyle::Switch),
            (NINTENDO, "NSO N64 Controller", PadStyle::Xbox),
            (0x2DC8, "8BitDo SN30 Pro", PadStyle::SuperNintendo),
            (0x2DC8, "8BitDo Xbox One SN30 Pro", PadStyle::Xbox),
            (SONY, "Wireless Controller", PadStyle::PlayStation),
            (0xABCD, "Pad", PadStyle::Xbox),
        ] {
            assert_eq!(PadStyle::of(Some(vendor), name), style, "{name}");
        }
    }
}
