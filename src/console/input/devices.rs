//! The keyboard and the pads that the player has, and what is printed on them.

use std::collections::BTreeMap;

use super::bindings::Device;

/// What the player's layout types with each key, by the name of the key in that place on a US keyboard.
pub(crate) type KeyLetters = BTreeMap<String, char>;

/// Whose marks a pad has on its buttons.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum PadStyle {
    #[default]
    Xbox,
    Switch,
    SuperNintendo,
    PlayStation,
}

/// In the order of the styles.
const PAD_LABELS: [(&str, [&str; 4]); 13] = [
    ("south", ["A", "B", "B", "✕"]),
    ("east", ["B", "A", "A", "○"]),
    ("west", ["X", "Y", "Y", "□"]),
    ("north", ["Y", "X", "X", "△"]),
    ("left-bumper", ["LB", "L", "L", "L1"]),
    ("right-bumper", ["RB", "R", "R", "R1"]),
    ("left-trigger", ["LT", "ZL", "L2", "L2"]),
    ("right-trigger", ["RT", "ZR", "R2", "R2"]),
    ("left-click", ["L3"; 4]),
    ("right-click", ["R3"; 4]),
    ("select", ["Select", "Minus", "Select", "Share"]),
    ("start", ["Start", "Plus", "Start", "Options"]),
    ("guide", ["Guide", "Home", "Home", "PS"]),
];

/// The end of Unicode's Latin letters.
const LAST_LATIN: char = '\u{24F}';

/// The keyboard and the pads, as the window last told of them.
#[derive(Default)]
pub(crate) struct Devices {
    /// What was last used, so that hints can name its buttons. Until anything has been, it is a pad if there is one,
    /// whose owner may have no keyboard.
    in_use: Device,
    has_been_used: bool,
    /// `None` with no window, where a game's hints stay as they were written.
    keyboard: Option<KeyLetters>,
    /// By the model's name.
    pads: BTreeMap<String, PadStyle>,
    /// Goes up whenever a label may have changed.
    revision: u32,
}

impl Devices {
    pub(crate) fn in_use(&self) -> &Device {
        &self.in_use
    }

    pub(super) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn keyboard(&self) -> Option<&KeyLetters> {
        self.keyboard.as_ref()
    }

    pub(crate) fn pad_models(&self) -> impl ExactSizeIterator<Item = &String> {
        self.pads.keys()
    }

    /// What is printed on a key, unless it is what a US keyboard has. A keyboard for another alphabet has the US
    /// letters too, and every keyboard has its digits in the same places, though some need Shift for them.
    pub(super) fn letter_on(&self, key: &str) -> Option<char> {
        let is_a_digit = key.starts_with(|first: char| first.is_ascii_digit()) || key.starts_with("Numpad");
        let letter =
            *self.keyboard()?.get(key).filter(|&&letter| !is_a_digit && ('!'..=LAST_LATIN).contains(&letter))?;
        let capitals = letter.to_uppercase();
        Some(if capitals.len() == 1 && letter != 'µ' { capitals.last()? } else { letter })
    }

    pub(super) fn mark_on(&self, model: &str, button: &str) -> Option<&'static str> {
        let style = self.pads.get(model).copied().unwrap_or_default();
        PAD_LABELS.iter().find(|(name, _)| *name == button).map(|(_, labels)| labels[style as usize])
    }

    pub(crate) fn set_in_use(&mut self, device: &Device) {
        if self.in_use != *device || !self.has_been_used {
            self.has_been_used = true;
            self.in_use.clone_from(device);
            self.revise();
        }
    }

    pub(crate) fn set_keyboard(&mut self, letters: KeyLetters) {
        self.keyboard = Some(letters);
        self.revise();
    }

    pub(crate) fn set_pads(&mut self, pads: BTreeMap<String, PadStyle>) {
        if !self.has_been_used {
            self.in_use = pads.keys().next().cloned().map_or(Device::Keyboard, Device::Pad);
        }
        self.pads = pads;
        self.revise();
    }

    pub(crate) fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}
