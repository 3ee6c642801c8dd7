//! What a key does. Keys go by the W3C's names for their places, like `KeyW`, so WASD is the same four on any layout.

use super::holds::{Holds, Physical};
use super::session::Session;
use crate::console::store::{Setting, Switch};
use crate::console::{Device, Navigation};
use crate::formats::keys::KeyName;

/// One that cannot be remapped.
enum FixedKey {
    ToggleKeys,
    ToggleEffect(Switch),
    ToggleInspector,
    Step,
    RunOrHold,
    Scroll { is_down: bool },
}

fn fixed(code: &str) -> Option<FixedKey> {
    Some(match code {
        "F1" => FixedKey::ToggleKeys,
        "F2" => FixedKey::ToggleInspector,
        "F3" => FixedKey::Step,
        "F4" => FixedKey::RunOrHold,
        "PageUp" | "PageDown" => FixedKey::Scroll { is_down: code == "PageDown" },
        "F5" => FixedKey::ToggleEffect(|it| &mut it.effects.backdrop),
        "F6" => FixedKey::ToggleEffect(|it| &mut it.effects.ghost),
        "F7" => FixedKey::ToggleEffect(|it| &mut it.effects.shadow),
        "F8" => FixedKey::ToggleEffect(|it| &mut it.effects.fade),
        _ => return None,
    })
}

/// As the settings write it. `None` for a key that cannot be bound.
pub(crate) fn key_name(code: &str) -> Option<KeyName> {
    let short = ["Key", "Digit", "Arrow"].into_iter().find_map(|prefix| code.strip_prefix(prefix));
    short.unwrap_or(code).to_owned().try_into().ok()
}

/// `text` is what the key types.
pub(super) fn press(code: &str, text: Option<&str>, is_a_repeat: bool, holds: &mut Holds, session: &mut Session) {
    let (fixed, physical, console) = (fixed(code), Physical::Key(code.to_owned()), &mut session.console);
    if is_a_repeat && !matches!(fixed, Some(FixedKey::Step | FixedKey::Scroll { .. })) {
        return;
    }
    if let Some(button) = text.and_then(|text| console.meaning_of_a_sign(text)) {
        return holds.press(physical, button.into(), console);
    }
    match (fixed, key_name(code)) {
        (Some(FixedKey::ToggleKeys), _) => console.show_or_hide_the_keys(),
        (Some(FixedKey::ToggleEffect(switch)), _) => console.set(Setting::flipping(switch, &console.settings)),
        (Some(FixedKey::ToggleInspector), _) => session.toggle_the_inspector(),
        (Some(FixedKey::Step), _) => session.step(),
        (Some(FixedKey::RunOrHold), _) => session.inspector.iter_mut().for_each(|it| it.is_holding ^= true),
        (Some(FixedKey::Scroll { is_down }), _) if console.is_in_a_menu() => {
            console.navigate(Navigation::Scroll { forward: is_down })
        }
        (Some(FixedKey::Scroll { is_down }), _) => session.scroll(is_down),
        (None, Some(name)) => holds.press_by_name(physical, &Device::Keyboard, name, console),
        (None, None) => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_have_the_names_that_the_settings_use() {
        let codes = ["KeyW", "Digit1", "ArrowUp", "Numpad0", "Escape", "F11"];
        assert_eq!(codes.map(|code| key_name(code).unwrap().0), ["W", "1", "Up", "Numpad0", "Escape", "F11"]);
        assert_eq!(key_name("ControlLeft"), None);
    }
}
