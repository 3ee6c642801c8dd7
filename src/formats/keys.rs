//! The names of keys and of a pad's buttons, as the settings and manifests write them.

use serde::{Deserialize, Serialize};

use crate::diagnostics::{case, spelling};

/// F1 to F8, Page Up and Page Down are the console's, and Ctrl, Alt and Super are the desktop's.
const KEYS: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 Up Down Left Right \
    Space Enter Escape Backspace Tab ShiftLeft ShiftRight CapsLock Backquote Minus Equal BracketLeft BracketRight \
    Backslash IntlBackslash Semicolon Quote Comma Period Slash Insert Delete Home End Pause PrintScreen F9 F10 F11 F12 \
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadEnter NumpadAdd \
    NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal";

/// By their places, whatever is printed on them.
const PAD_BUTTONS: &str = "south east west north left-bumper right-bumper left-trigger right-trigger left-click \
    right-click select start guide dpad-up dpad-down dpad-left dpad-right stick-up stick-down stick-left stick-right";

/// The name of a key or of a pad's button. One that a pad's mapping does not know is `button-N`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct KeyName(pub(crate) String);

impl KeyName {
    pub(crate) fn name(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_on_a_keyboard(&self) -> bool {
        KEYS.split_whitespace().any(|key| key == self.0)
    }
}

impl TryFrom<String> for KeyName {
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
