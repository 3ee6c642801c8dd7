//! The keys' names, and the few keys that cannot be remapped. Keys go by their place, so WASD is
//! the same four on any layout.

use winit::keyboard::KeyCode;

use crate::console::Source;
use crate::display::Effects;

pub(super) enum FixedKey {
    ToggleKeysCard,
    ToggleEffect(fn(&mut Effects) -> &mut bool),
    ToggleInspector,
    Step,
    RunOrHold,
    Scroll { is_down: bool },
}

pub(super) fn fixed(key: KeyCode) -> Option<FixedKey> {
    Some(match key {
        KeyCode::F1 => FixedKey::ToggleKeysCard,
        KeyCode::F2 => FixedKey::ToggleInspector,
        KeyCode::F3 => FixedKey::Step,
        KeyCode::F4 => FixedKey::RunOrHold,
        KeyCode::PageUp | KeyCode::PageDown => FixedKey::Scroll { is_down: key == KeyCode::PageDown },
        KeyCode::F5 => FixedKey::ToggleEffect(|effects| &mut effects.backdrop),
        KeyCode::F6 => FixedKey::ToggleEffect(|effects| &mut effects.ghost),
        KeyCode::F7 => FixedKey::ToggleEffect(|effects| &mut effects.shadow),
        KeyCode::F8 => FixedKey::ToggleEffect(|effects| &mut effects.fade),
        _ => return None,
    })
}

/// `None` for a key that cannot be bound.
pub(super) fn source(key: KeyCode) -> Option<Source> {
    // winit's names are the W3C's, like `KeyW` and `ArrowUp`, which will not change.
    let name = format!("{key:?}");
    let short = ["Key", "Digit", "Arrow"].into_iter().find_map(|prefix| name.strip_prefix(prefix));
    short.unwrap_or(&name).to_owned().try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_have_the_names_that_the_settings_use() {
        let keys = [KeyCode::KeyW, KeyCode::Digit1, KeyCode::ArrowUp, KeyCode::Numpad0, KeyCode::Escape, KeyCode::F11];
        assert_eq!(
            keys.map(|key| source(key).unwrap().name().to_owned()),
            ["W", "1", "Up", "Numpad0", "Escape", "F11"]
        );
        assert_eq!(source(KeyCode::ControlLeft), None);
    }
}
