//! Which key or pad button does what, and the player's changes to that.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostics::{Fault, case, spelling};
use crate::language::{Message, message};
use crate::machine::Button;

/// Something that a key or a pad's button can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Control {
    Button(Button),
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

/// F1 to F8, Page Up and Page Down are the console's, and Ctrl, Alt and Super are the desktop's.
const KEYS: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 Up Down Left Right \
    Space Enter Escape Backspace Tab ShiftLeft ShiftRight CapsLock Backquote Minus Equal BracketLeft BracketRight \
    Backslash IntlBackslash Semicolon Quote Comma Period Slash Insert Delete Home End Pause PrintScreen F9 F10 F11 F12 \
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadEnter NumpadAdd \
    NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal";

/// By their places, whatever is printed on them.
const PAD_BUTTONS: &str = "south east west north left-bumper right-bumper left-trigger right-trigger left-click \
    right-click select start guide dpad-up dpad-down dpad-left dpad-right stick-up stick-down stick-left stick-right";

impl Control {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        CONTROLS.into_iter().map(|(control, ..)| control)
    }

    fn row(self) -> (Self, &'static str, &'static str, &'static str) {
        CONTROLS.into_iter().find(|&(control, ..)| control == self).unwrap_or(CONTROLS[0])
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().1
    }

    pub(crate) fn label(self) -> Message {
        message!("console-control", control = self.name())
    }

    fn usual_sources(self, device: &Device) -> impl Iterator<Item = Source> + use<> {
        let (.., keys, pad_buttons) = self.row();
        let names = if *device == Device::Keyboard { keys } else { pad_buttons };
        names.split_whitespace().map(|name| Source(name.to_owned()))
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

/// The name of a key or of a pad's button. One that a pad's mapping does not know is `button-N`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Source(String);

impl Source {
    pub(crate) fn name(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Source {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let (name, known) = (written.trim(), || KEYS.split_whitespace().chain(PAD_BUTTONS.split_whitespace()));
        if let Some(Ok(number)) = case::fold(name).strip_prefix("button-").map(str::parse::<u32>) {
            return Ok(Self(format!("button-{number}")));
        }
        let found = case::find(name, known());
        found.map(|name| Self(name.to_owned())).ok_or_else(|| spelling::unknown("key or pad button", name, known()))
    }
}

/// The controls of one device that the player has changed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<Control, Vec<Source>>);

impl Bindings {
    pub(crate) const USUAL: Self = Self(BTreeMap::new());

    pub(crate) fn is_usual(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn sources(&self, device: &Device, control: Control) -> Vec<Source> {
        let is_free = |source: &Source| !self.0.values().flatten().any(|taken| taken == source);
        self.0.get(&control).cloned().unwrap_or_else(|| control.usual_sources(device).filter(is_free).collect())
    }

    pub(crate) fn control(&self, device: &Device, source: &Source) -> Option<Control> {
        Control::all().find(|&control| self.sources(device, control).contains(source))
    }

    /// The button that would be left with nothing by this binding, if the menus cannot be worked without it.
    pub(crate) fn stranded_by(&self, device: &Device, control: Control, source: &Source) -> Option<Control> {
        let mut after = self.clone();
        after.bind(device, control, source.clone());
        let needed = Button::ALL.into_iter().filter(|&button| button.is_for_play() || button == Button::Menu);
        let has_none = |bindings: &Self, control: Control| bindings.sources(device, control).is_empty();
        needed.map(Control::Button).find(|&control| has_none(&after, control) && !has_none(self, control))
    }

    /// A control that loses its only source gets the other's in exchange.
    pub(crate) fn bind(&mut self, device: &Device, control: Control, source: Source) {
        if let Some(robbed) = self.control(device, &source).filter(|&owner| owner != control) {
            let mut left = self.sources(device, robbed);
            left.retain(|kept| *kept != source);
            self.0.insert(robbed, if left.is_empty() { self.sources(device, control) } else { left });
        }
        self.0.insert(control, vec![source]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(name: &str) -> Source {
        name.to_owned().try_into().unwrap()
    }

    #[test]
    fn every_usual_source_has_a_name_that_the_settings_accept_and_one_use() {
        for device in [Device::Keyboard, Device::Pad(String::new())] {
            for control in Control::all() {
                for usual in control.usual_sources(&device) {
                    assert_eq!(Bindings::USUAL.control(&device, &source(usual.name())), Some(control));
                }
            }
        }
    }

    #[test]
    fn taking_a_controls_only_button_swaps_the_two() {
        let (pad, mut bindings) = (Device::Pad(String::new()), Bindings::USUAL);
        bindings.bind(&pad, Control::Button(Button::B), source("south"));
        assert_eq!(bindings.control(&pad, &source("south")), Some(Control::Button(Button::B)));
        assert_eq!(bindings.control(&pad, &source("east")), Some(Control::Button(Button::A)));
    }

    #[test]
    fn a_control_with_nothing_to_give_in_exchange_would_strand_a_button_that_the_menus_need() {
        let stranded = |control, name| Bindings::USUAL.stranded_by(&Device::Pad(String::new()), control, &source(name));
        assert_eq!(stranded(Control::SlowMotion, "south"), Some(Control::Button(Button::A)));
        assert_eq!([stranded(Control::Rewind, "south"), stranded(Control::SlowMotion, "guide")], [None, None]);
    }

    #[test]
    fn taking_one_of_several_keys_leaves_the_rest() {
        let mut bindings = Bindings::USUAL;
        bindings.bind(&Device::Keyboard, Control::Rewind, source("w"));
        assert_eq!(bindings.sources(&Device::Keyboard, Control::Button(Button::Up)), [source("Up")]);
        assert_eq!(bindings.control(&Device::Keyboard, &source("R")), None);
    }
}
