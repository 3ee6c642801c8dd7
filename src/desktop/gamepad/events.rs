//! What is told of the pads, and of what is printed on their buttons.

use std::path::PathBuf;

use gilrs::{Axis, MappingSource};

use crate::console::PadStyle;
use crate::diagnostics::terminal::one_line;
use crate::formats::keys::KeyName;

#[cfg(target_os = "linux")]
use gilrs::LinuxGamepadExt;

const NINTENDO: u16 = 0x057E;
const SONY: u16 = 0x054C;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PadControl {
    Button(gilrs::Button),
    /// One that the pad's mapping does not name, by the system's number for it.
    Unmapped(u32),
    Stick,
    /// One axis of a D-pad that reports as two.
    Hat(Axis),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PadAction {
    /// It was there at the start.
    Found(PadInfo),
    Plug(PadInfo),
    Hold(PadControl, KeyName),
    Release(PadControl),
    Unplug,
}

#[derive(Debug)]
pub(crate) struct PadEvent {
    pub(crate) pad: usize,
    pub(crate) action: PadAction,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PadInfo {
    pub(crate) model: String,
    pub(crate) style: PadStyle,
    pub(crate) guid: [u8; 16],
    pub(crate) has_an_sdl_mapping: bool,
    pub(crate) can_rumble: bool,
    /// Tells two of one model apart, where the system has such a thing.
    pub(super) node: Option<PathBuf>,
}

impl PadInfo {
    pub(super) fn of(pad: &gilrs::Gamepad<'_>) -> Self {
        Self {
            model: one_line(pad.name()),
            style: style_of(pad.vendor_id(), pad.name()),
            guid: pad.uuid(),
            has_an_sdl_mapping: pad.mapping_source() == MappingSource::SdlMappings,
            can_rumble: pad.is_ff_supported(),
            node: node(pad),
        }
    }

    pub(crate) fn is(&self, pad: &gilrs_core::Gamepad) -> bool {
        pad.uuid() == self.guid && node(pad) == self.node
    }
}

#[cfg(target_os = "linux")]
pub(super) fn node(pad: &impl LinuxGamepadExt) -> Option<PathBuf> {
    Some(pad.devpath().to_owned())
}

#[cfg(not(target_os = "linux"))]
pub(super) fn node<T>(_: &T) -> Option<PathBuf> {
    None
}

/// The first that is in the name decides. Other makers' pads are named for the console that they suit.
const WORDS: [(&[&str], PadStyle); 4] = [
    // The mappings of the last four go by the letter, as an Xbox pad's does.
    (&["Xbox", "X-Box", "GameCube", "N64", "Genesis", "Mega Drive"], PadStyle::Xbox),
    (&["SNES", "Famicom", "SN30", "SF30", "SFC30"], PadStyle::SuperNintendo),
    (&["Nintendo", "Switch", "Joy-Con", "Wii"], PadStyle::Switch),
    (&["PlayStation", "DualShock", "DualSense", "PS3", "PS4", "PS5"], PadStyle::PlayStation),
];

/// Goes by who made it and what it is called.
fn style_of(vendor: Option<u16>, name: &str) -> PadStyle {
    match (WORDS.iter().find(|(words, _)| words.iter().any(|word| name.contains(word))), vendor) {
        (Some(&(_, style)), _) => style,
        (None, Some(NINTENDO)) => PadStyle::Switch,
        (None, Some(SONY)) => PadStyle::PlayStation,
        (None, _) => PadStyle::Xbox,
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
            assert_eq!(style_of(Some(vendor), name), style, "{name}");
        }
    }
}
