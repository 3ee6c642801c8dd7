//! The keys of one game. Buttons beyond the usual twelve get theirs by their names, so no game needs setting up.

use std::borrow::Cow;

use super::bindings::{Bindings, Control, Device};
use super::second_keys::SecondKeys;
use crate::cartridge::Manifest;
use crate::formats::keys::KeyName;
use crate::machine::{Button, Seat};

/// A button's keys and pad buttons. Of those that are joined by `|` it gets the first that is free, and an earlier row
/// chooses before a later one.
const BY_NAME: [(&str, &str, &str); 32] = [
    ("left-hand-left", "A", "dpad-left stick-left"),
    ("left-hand-right", "D", "dpad-right stick-right"),
    ("left-hand-up", "W Q Numpad7", "dpad-up stick-up"),
    ("left-hand-down", "S A Numpad1", "dpad-down stick-down"),
    ("right-hand-left", "Left", "west"),
    ("right-hand-right", "Right", "east"),
    ("right-hand-up", "Up E Numpad9", "north"),
    ("right-hand-down", "Down D Numpad3", "south"),
    ("action-3", "C", "west"),
    ("action-4", "V", "north"),
    ("action-5", "B", "left-trigger"),
    ("action-6", "N", "right-trigger"),
    ("action-7", "G", "left-click"),
    ("action-8", "H", "right-click"),
    ("start", "1 Numpad1", "start"),
    ("select", "2 Numpad2", "north|west|left-trigger"),
    ("pause", "3 P", "north|west|left-trigger|left-click"),
    ("sound", "4", "right-trigger"),
    ("off", "5|End", ""),
    ("key-plus", "P NumpadAdd", ""),
    ("key-minus", "Minus NumpadSubtract", ""),
    ("key-times", "X NumpadMultiply", ""),
    ("key-divide", "Slash NumpadDivide", ""),
    ("key-equals", "Enter Equal NumpadEnter", ""),
    ("key-point", "Period Comma NumpadDecimal", ""),
    ("key-percent", "O", ""),
    ("key-c", "C Backspace", ""),
    ("key-calc-clear", "C Backspace", ""),
    ("key-clear-entry", "C Backspace", ""),
    ("key-left", "Left", "dpad-left stick-left"),
    ("key-right", "Right", "dpad-right stick-right"),
    ("key-mode", "Tab", "start"),
];

/// For one of the twelve whose own have all been taken.
const SPARE_KEYS: &str = "Delete Insert Home End";
const SPARE_PAD_BUTTONS: &str = "east west north left-trigger right-trigger";

/// By what is typed, since layouts have these signs in different places, and often behind Shift.
const SIGNS: [(&str, &str); 6] = [
    ("+", "key-plus"),
    ("-", "key-minus"),
    ("*", "key-times"),
    ("/", "key-divide"),
    ("=", "key-equals"),
    ("%", "key-percent"),
];

/// The calculator's key for a sign that has been typed.
pub(crate) fn key_for_a_sign(typed: &str, manifest: &Manifest) -> Option<Button> {
    let (_, name) = SIGNS.iter().find(|(sign, _)| *sign == typed)?;
    manifest.controls.keys().copied().find(|button| button.name() == *name)
}

impl Bindings {
    /// A cartridge's own buttons come before the usual controls, but not before the menu or the player's own choices.
    pub(crate) fn for_a_game(&self, device: &Device, manifest: &Manifest, second: &SecondKeys) -> Cow<'_, Self> {
        if manifest.buttons.is_empty() && SecondKeys::buttons_in(manifest).next().is_none() {
            return Cow::Borrowed(self);
        }
        let mut dealer = Dealer { players: self, game: self.clone(), device, manifest };
        for lacking in Button::ALL.into_iter().filter(|&button| manifest.lacks(button)) {
            dealer.game.set(lacking.into(), Vec::new());
        }
        let (named, unnamed): (Vec<_>, Vec<_>) = manifest.buttons.iter().partition(|(_, entry)| !entry.keys.is_empty());
        for (&own, entry) in named {
            dealer.give(Button::Own(own).into(), entry.keys.iter().map(KeyName::name));
        }
        let unnamed = Vec::from_iter(unnamed.into_iter().map(|(&own, _)| Button::Own(own)));
        dealer.give_by_name(&unnamed);
        for button in SecondKeys::buttons_in(manifest) {
            dealer.give(Control::Seated(Seat::SECOND, button), second.keys(button).iter().map(KeyName::name));
        }
        manifest.controls.iter().for_each(|(&button, label)| dealer.give_a_spare(button, label));
        Cow::Owned(dealer.game)
    }

    /// Whether the second player can have that key for a button, and leave the first a key for each of theirs.
    pub(crate) fn can_spare(&self, key: &KeyName, button: Button, manifest: &Manifest, second: &SecondKeys) -> bool {
        let (keyboard, mut changed) = (&Device::Keyboard, second.clone());
        changed.bind(button, key.clone());
        let [before, after] = [second, &changed].map(|second| self.for_a_game(keyboard, manifest, second));
        let is_stranded = |button: Button| {
            after.keys(keyboard, button.into()).is_empty() && !before.keys(keyboard, button.into()).is_empty()
        };
        after.keys(keyboard, Control::Seated(Seat::SECOND, button)).contains(key)
            && !Button::ALL.into_iter().any(is_stranded)
    }
}

/// Hands out the keys of one device.
struct Dealer<'a> {
    players: &'a Bindings,
    game: Bindings,
    device: &'a Device,
    manifest: &'a Manifest,
}

impl Dealer<'_> {
    fn is_a_keyboard(&self) -> bool {
        *self.device == Device::Keyboard
    }

    fn is_free(&self, key: &KeyName) -> bool {
        key.is_on_a_keyboard() == self.is_a_keyboard()
            && !self.game.has_chosen(key)
            && Bindings::USUAL.control(self.device, key) != Some(Button::Menu.into())
    }

    fn give<'k>(&mut self, control: Control, wishes: impl Iterator<Item = &'k str>) {
        let first_free =
            |wish: &str| wish.split('|').flat_map(|name| self.in_the_place_of(name)).find(|key| self.is_free(key));
        let mut keys = Vec::from_iter(wishes.filter_map(first_free));
        keys.dedup();
        self.game.set(control, keys);
    }

    /// A player who has moved a button that this game lacks means the game's own to be there too.
    fn in_the_place_of(&self, name: &str) -> Vec<KeyName> {
        let key = KeyName(name.to_owned());
        let moved = match Bindings::USUAL.control(self.device, &key) {
            Some(control @ Control::Button(button)) if self.manifest.lacks(button) => self.players.chosen(control),
            _ => None,
        };
        moved.into_iter().flatten().cloned().chain([key]).collect()
    }

    fn give_by_name(&mut self, buttons: &[Button]) {
        for &button in buttons {
            if let Some(Ok(digit @ 0..=9)) = button.name().strip_prefix("key-").map(str::parse::<u8>) {
                self.give(button.into(), format!("{digit} Numpad{digit}").split(' '));
            }
        }
        for (name, keys, pad_buttons) in BY_NAME {
            if let Some(&button) = buttons.iter().find(|button| button.name() == name) {
                self.give(button.into(), if self.is_a_keyboard() { keys } else { pad_buttons }.split_whitespace());
            }
        }
    }

    /// To a button that is left with nothing. A cartridge's own gets a letter of its label, if one is unused.
    fn give_a_spare(&mut self, button: Button, label: &str) {
        if !self.game.keys(self.device, button.into()).is_empty() {
            return;
        }
        let wishes: Vec<String> = match (button, self.is_a_keyboard()) {
            (Button::Own(_), true) => label
                .to_uppercase()
                .chars()
                .filter(char::is_ascii_uppercase)
                .chain('A'..='Z')
                .map(String::from)
                .collect(),
            (Button::Own(_), false) => return,
            _ if self.players.keys(self.device, button.into()).is_empty() => return,
            (_, true) => SPARE_KEYS.split(' ').map(String::from).collect(),
            (_, false) => SPARE_PAD_BUTTONS.split(' ').map(String::from).collect(),
        };
        let spare = wishes.into_iter().map(KeyName).find(|key| self.game.control(self.device, key).is_none());
        self.game.set(button.into(), Vec::from_iter(spare));
    }
}
