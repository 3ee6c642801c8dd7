//! What hints call the player's keys and buttons.

use std::borrow::Cow;

use super::bindings::{Bindings, Control, Device};
use super::devices::Devices;
use crate::cartridge::Manifest;
use crate::console::store::Settings;
use crate::cores;
use crate::diagnostics::case;
use crate::display::{ButtonNames, touch};
use crate::formats::keys::KeyName;
use crate::language::{Language, Message, message};
use crate::machine::button_marks::Named;
use crate::machine::{Button, Machine};

/// Signs that would be taken for the punctuation of the hint itself.
const SIGNS: [(char, &str); 12] = [
    ('`', "Backquote"),
    ('-', "Minus"),
    ('=', "Equal"),
    ('[', "BracketLeft"),
    (']', "BracketRight"),
    ('\\', "Backslash"),
    (';', "Semicolon"),
    (':', "Colon"),
    ('\'', "Quote"),
    (',', "Comma"),
    ('.', "Period"),
    ('/', "Slash"),
];

/// For the glass, where there is little room.
const SHORTENINGS: [(&str, &str); 15] = [
    ("Backspace", "Bksp"),
    ("ShiftLeft", "LShift"),
    ("ShiftRight", "RShift"),
    ("CapsLock", "Caps"),
    ("PrintScreen", "PrtSc"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("IntlBackslash", "<"),
    ("Backslash", "\\"),
    ("Numpad", "Num"),
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
];

/// What stands for a direction on a cap, by the name of its key or button.
const ARROWS: [(&str, &str); 4] = [("left", "←"), ("up", "↑"), ("down", "↓"), ("right", "→")];

const DIRECTIONS: [Button; 4] = [Button::Up, Button::Left, Button::Down, Button::Right];

fn shortened(name: String) -> String {
    SHORTENINGS.iter().fold(name, |name, (long, short)| name.replace(long, short))
}

/// Names the player's keys and buttons.
#[derive(Clone, Copy)]
pub(crate) struct Labels<'a> {
    pub(crate) devices: &'a Devices,
    pub(crate) settings: &'a Settings,
    pub(crate) language: Language,
    pub(crate) machine: &'a Machine,
    pub(crate) manifest: &'a Manifest,
}

impl<'a> Labels<'a> {
    pub(crate) fn of(self, device: &Device, key: &KeyName) -> String {
        self.in_words(&self.name(device, key), false)
    }

    /// The first that works a control, on what the player last used.
    pub(crate) fn own_key_for(self, control: Control) -> Option<String> {
        if self.settings.touch.is_some() {
            return self.on_the_case(control);
        }
        Some(self.of(self.devices.in_use(), &self.first_key(&self.bindings(), control)?))
    }

    /// What is printed on the button that a touch screen has for it.
    fn on_the_case(self, control: Control) -> Option<String> {
        let (Control::Button(button) | Control::Seated(_, button)) = control else { return None };
        let arrow = ARROWS.iter().find(|(way, _)| *way == button.name()).map(|&(_, arrow)| arrow.to_owned());
        Some(arrow.unwrap_or_else(|| touch::legend(button, self.manifest.controls.get(&button).map_or("", |it| it))))
    }

    /// `chips_button` is the one that starts a real handheld, if that is known.
    pub(crate) fn how_to_start(self, chips_button: Option<Button>) -> Option<Message> {
        if !self.manifest.is_a_chip() {
            let has_a_start = self.manifest.controls.contains_key(&Button::GameA);
            return has_a_start.then(|| message!("console-press-to-play", key = self.key_for(Button::GameA)));
        }
        let is_a_keyboard = *self.devices.in_use() == Device::Keyboard && self.settings.touch.is_none();
        match chips_button.and_then(|button| self.own_key_for(button.into())) {
            Some(key) if is_a_keyboard => Some(message!("handheld-start-hint", key)),
            Some(key) => Some(message!("console-press-to-play", key)),
            None => is_a_keyboard.then(|| message!("handheld-keys-hint")),
        }
    }

    pub(crate) fn key_for(self, control: impl Into<Control>) -> String {
        let control = control.into();
        self.own_key_for(control).unwrap_or_else(|| self.language.text(&control.label()))
    }

    /// In a menu, where the keys that a game takes for its own buttons have their usual meanings.
    pub(crate) fn menu_key_for(self, button: Button) -> String {
        let key = self.first_key(self.settings.bindings(self.devices.in_use()), button.into());
        key.map_or_else(
            || self.language.text(&Control::from(button).label()),
            |key| self.of(self.devices.in_use(), &key),
        )
    }

    /// As short as it can be, for the strip of keys.
    pub(super) fn cap(self, device: &Device, key: &KeyName) -> String {
        let way = key.name().strip_prefix("dpad-").unwrap_or(key.name());
        let arrow = ARROWS.iter().find(|(name, _)| case::same(name, way));
        arrow.map_or_else(|| self.in_words(&shortened(self.name(device, key)), false), |&(_, arrow)| arrow.to_owned())
    }

    /// What is printed on it, or else its name in the settings.
    fn name(self, device: &Device, key: &KeyName) -> String {
        let sign = |letter| SIGNS.iter().find(|&&(sign, _)| sign == letter).map(|&(_, name)| name.to_owned());
        let printed = match device {
            Device::Keyboard => {
                self.devices.letter_on(key.name()).map(|letter| sign(letter).unwrap_or_else(|| letter.into()))
            }
            Device::Pad(model) => self.devices.mark_on(model, key.name()).map(str::to_owned),
        };
        printed.unwrap_or_else(|| key.name().to_owned())
    }

    /// The space bar and the arrows have no words on them, so on the glass theirs go by the story's language.
    fn in_words(self, key: &str, is_on_the_glass: bool) -> String {
        let storys = self.machine.core().language().filter(|_| is_on_the_glass).and_then(Language::of_tag);
        storys.unwrap_or(self.language).text(&message!("console-key", key))
    }

    fn bindings(self) -> Cow<'a, Bindings> {
        self.settings.bindings_in(self.manifest, self.devices.in_use())
    }

    fn first_key(self, bindings: &Bindings, control: Control) -> Option<KeyName> {
        bindings.keys(self.devices.in_use(), control).into_iter().next()
    }

    /// Whether a direction is on its arrow key or on the D-pad, which a text has its own words for.
    fn is_on_its_arrow(self, way: Button) -> bool {
        let keys = self.bindings().keys(self.devices.in_use(), way.into());
        self.first_key(&Bindings::USUAL, way.into()).is_some_and(|arrow| keys.contains(&arrow))
    }

    fn short_key_for(self, button: Button, is_on_the_glass: bool) -> Option<String> {
        let name = self.name(self.devices.in_use(), &self.first_key(&self.bindings(), button.into())?);
        Some(self.in_words(&shortened(name), is_on_the_glass))
    }
}

impl ButtonNames for Labels<'_> {
    fn in_a_text(&self, named: Named) -> Option<String> {
        if self.settings.touch.is_some() {
            // A text names a button by what is printed on it.
            return (named == Named::DPad && !self.has_directions())
                .then(|| self.language.text(&message!("touch-finger")));
        }
        self.devices.keyboard()?;
        let is_a_pad = *self.devices.in_use() != Device::Keyboard;
        match named {
            Named::Button(way) if DIRECTIONS.contains(&way) && self.is_on_its_arrow(way) => None,
            Named::Button(button) => self.short_key_for(button, true),
            Named::DPad if DIRECTIONS.iter().all(|&way| self.is_on_its_arrow(way)) => {
                (!is_a_pad).then(|| self.in_words("arrows", true))
            }
            Named::DPad => {
                Some(Vec::from_iter(DIRECTIONS.iter().filter_map(|&way| self.short_key_for(way, false))).join("/"))
            }
            Named::Device => Some(self.in_words(if is_a_pad { "gamepad" } else { "keyboard" }, true)),
        }
    }

    fn has_directions(&self) -> bool {
        let is_a_table = cores::is_played_by_pointing(self.manifest);
        self.settings.touch.is_none() || !touch::goes_without_a_cross(is_a_table, self.settings.view)
    }
}
