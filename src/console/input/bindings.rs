//! Which key or pad button does what, and the player's changes to that.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostics::{Fault, case, spelling};
use crate::formats::keys::KeyName;
use crate::language::{Message, message};
use crate::machine::{Button, Seat};

/// Something that a key or a pad's button can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Control {
    Button(Button),
    /// That seat's, whoever has the keyboard or the mouse. Its keys are the `SecondKeys`.
    Seated(Seat, Button),
    Rewind,
    FastForward,
    SlowMotion,
    Screenshot,
    Gif,
    Mute,
    FullScreen,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    /// By its model's name.
    Pad(String),
}

/// Whoever has learned a game on one pad knows it on any.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DeviceKind {
    Keyboard,
    Pad,
}

impl Device {
    pub(crate) fn kind(&self) -> DeviceKind {
        if *self == Self::Keyboard { DeviceKind::Keyboard } else { DeviceKind::Pad }
    }
}

/// Each control with its name, its keys and its pad buttons.
const CONTROLS: [(Control, &str, &str, &str); 19] = [
    (Control::Button(Button::Up), "up", "Up W", "dpad-up stick-up"),
    (Control::Button(Button::Down), "down", "Down S", "dpad-down stick-down"),
    (Control::Button(Button::Left), "left", "Left A", "dpad-left stick-left"),
    (Control::Button(Button::Right), "right", "Right D", "dpad-right stick-right"),
    (Control::Button(Button::A), "a", "Space Enter X NumpadEnter", "south"),
    (Control::Button(Button::B), "b", "Z Backspace", "east"),
    (Control::Button(Button::GameA), "game-a", "1 Numpad1", "start"),
    (Control::Button(Button::GameB), "game-b", "2 Numpad2", "north"),
    (Control::Button(Button::Time), "time", "3 Numpad3", "west"),
    (Control::Button(Button::Alarm), "alarm", "4 Numpad4", ""),
    (Control::Button(Button::Reset), "reset", "0 Numpad0", ""),
    (Control::Button(Button::Menu), "menu", "Escape", "select guide"),
    (Control::Rewind, "rewind", "R", "left-bumper"),
    (Control::FastForward, "fast-forward", "F", "right-bumper"),
    (Control::SlowMotion, "slow-motion", "L", ""),
    (Control::Screenshot, "screenshot", "F12", ""),
    (Control::Gif, "gif", "F9", ""),
    (Control::Mute, "mute", "M", ""),
    (Control::FullScreen, "full-screen", "F11", ""),
];

impl Control {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        CONTROLS.into_iter().map(|(control, ..)| control)
    }

    fn row(self) -> (Self, &'static str, &'static str, &'static str) {
        CONTROLS.into_iter().find(|&(control, ..)| control == self).unwrap_or((self, "", "", ""))
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().1
    }

    pub(crate) fn label(self) -> Message {
        match self {
            Self::Button(own @ Button::Own(_)) => Message::verbatim(own.name()),
            Self::Seated(_, button) => Self::Button(button).label(),
            _ => message!("console-control", control = self.name()),
        }
    }

    fn usual_keys(self, device: &Device) -> impl Iterator<Item = KeyName> + use<> {
        let (.., keys, pad_buttons) = self.row();
        let names = if *device == Device::Keyboard { keys } else { pad_buttons };
        names.split_whitespace().map(|name| KeyName(name.to_owned()))
    }
}

impl From<Button> for Control {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

impl FromStr for Control {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Self, Fault> {
        let found = Self::all().find(|control| case::same(control.name(), &name.replace('_', "-")));
        found.ok_or_else(|| Fault::new(spelling::unknown("button", name, Self::all().map(Self::name))))
    }
}

impl TryFrom<String> for Control {
    type Error = Fault;

    fn try_from(name: String) -> Result<Self, Fault> {
        name.parse()
    }
}

impl From<Control> for &'static str {
    fn from(control: Control) -> Self {
        control.name()
    }
}

/// The controls of one device that the player has changed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<Control, Vec<KeyName>>);

impl Bindings {
    pub(crate) const USUAL: Self = Self(BTreeMap::new());

    pub(crate) fn is_usual(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn keys(&self, device: &Device, control: Control) -> Vec<KeyName> {
        let is_free = |key: &KeyName| !self.has_chosen(key);
        self.0.get(&control).cloned().unwrap_or_else(|| control.usual_keys(device).filter(is_free).collect())
    }

    pub(crate) fn control(&self, device: &Device, key: &KeyName) -> Option<Control> {
        Control::all().chain(self.0.keys().copied()).find(|&control| self.keys(device, control).contains(key))
    }

    /// `None` if the control has its usual keys.
    pub(super) fn chosen(&self, control: Control) -> Option<&Vec<KeyName>> {
        self.0.get(&control)
    }

    pub(super) fn has_chosen(&self, key: &KeyName) -> bool {
        self.0.values().flatten().any(|taken| taken == key)
    }

    pub(super) fn set(&mut self, control: Control, keys: Vec<KeyName>) {
        self.0.insert(control, keys);
    }

    /// The button that would be left with nothing by this binding, if the menus cannot be worked without it.
    pub(crate) fn stranded_by(&self, device: &Device, control: Control, key: &KeyName) -> Option<Control> {
        let mut after = self.clone();
        after.bind(device, control, key.clone());
        let needed = Button::ALL.into_iter().filter(|&button| button.is_for_play() || button == Button::Menu);
        let has_none = |bindings: &Self, control: Control| bindings.keys(device, control).is_empty();
        needed.map(Control::Button).find(|&control| has_none(&after, control) && !has_none(self, control))
    }

    /// A control that loses its only key gets the other's in exchange.
    pub(crate) fn bind(&mut self, device: &Device, control: Control, key: KeyName) {
        if let Some(robbed) = self.control(device, &key).filter(|&owner| owner != control) {
            let mut left = self.keys(device, robbed);
            left.retain(|kept| *kept != key);
            self.0.insert(robbed, if left.is_empty() { self.keys(device, control) } else { left });
        }
        self.0.insert(control, vec![key]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key_name(name: &str) -> KeyName {
        name.to_owned().try_into().unwrap()
    }

    #[test]
    fn every_usual_key_has_a_name_that_the_settings_accept_and_one_use() {
        for device in [Device::Keyboard, Device::Pad(String::new())] {
            for control in Control::all() {
                for usual in control.usual_keys(&device) {
                    assert_eq!(Bindings::USUAL.control(&device, &key_name(usual.name())), Some(control));
                }
            }
        }
    }

    #[test]
    fn taking_a_controls_only_button_swaps_the_two() {
        let (pad, mut bindings) = (Device::Pad(String::new()), Bindings::USUAL);
        bindings.bind(&pad, Control::Button(Button::B), key_name("south"));
        assert_eq!(bindings.control(&pad, &key_name("south")), Some(Control::Button(Button::B)));
        assert_eq!(bindings.control(&pad, &key_name("east")), Some(Control::Button(Button::A)));
    }

    #[test]
    fn a_control_with_nothing_to_give_in_exchange_would_strand_a_button_that_the_menus_need() {
        let stranded =
            |control, name| Bindings::USUAL.stranded_by(&Device::Pad(String::new()), control, &key_name(name));
        assert_eq!(stranded(Control::SlowMotion, "south"), Some(Control::Button(Button::A)));
        assert_eq!([stranded(Control::Rewind, "south"), stranded(Control::SlowMotion, "guide")], [None, None]);
    }

    #[test]
    fn taking_one_of_several_keys_leaves_the_rest() {
        let mut bindings = Bindings::USUAL;
        bindings.bind(&Device::Keyboard, Control::Rewind, key_name("w"));
        assert_eq!(bindings.keys(&Device::Keyboard, Control::Button(Button::Up)), [key_name("Up")]);
        assert_eq!(bindings.control(&Device::Keyboard, &key_name("R")), None);
    }

    #[test]
    fn a_cartridge_cannot_give_its_own_button_the_name_of_a_control() {
        assert!(Control::all().all(|control| crate::machine::OwnButton::try_from(control.name().to_owned()).is_err()));
    }
}
