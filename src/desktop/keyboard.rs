//! The keys' names, and the few keys that cannot be remapped. Keys go by their place, so WASD is
//! the same four on any layout, but shortcuts go by the letter.

use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::platform::scancode::PhysicalKeyExtScancode;

use super::system::System;
use crate::console::store::Switch;
use crate::console::{KeyLetters, Keystroke};
use crate::diagnostics::case;
use crate::formats::keys::KeyName;

/// The keys that layouts differ in.
#[rustfmt::skip]
const TYPING_KEYS: [KeyCode; 38] = {
    use KeyCode::*;
    [
        Backquote, Minus, Equal,
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight, Backslash,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        IntlBackslash, KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ]
};

pub(super) enum FixedKey {
    ToggleKeys,
    ToggleEffect(Switch),
    ToggleInspector,
    Step,
    RunOrHold,
    Scroll { is_down: bool },
}

pub(super) fn fixed(key: KeyCode) -> Option<FixedKey> {
    Some(match key {
        KeyCode::F1 => FixedKey::ToggleKeys,
        KeyCode::F2 => FixedKey::ToggleInspector,
        KeyCode::F3 => FixedKey::Step,
        KeyCode::F4 => FixedKey::RunOrHold,
        KeyCode::PageUp | KeyCode::PageDown => FixedKey::Scroll { is_down: key == KeyCode::PageDown },
        KeyCode::F5 => FixedKey::ToggleEffect(|it| &mut it.effects.backdrop),
        KeyCode::F6 => FixedKey::ToggleEffect(|it| &mut it.effects.ghost),
        KeyCode::F7 => FixedKey::ToggleEffect(|it| &mut it.effects.shadow),
        KeyCode::F8 => FixedKey::ToggleEffect(|it| &mut it.effects.fade),
        _ => return None,
    })
}

/// `None` for a key that cannot be bound.
pub(super) fn name_of(key: KeyCode) -> Option<KeyName> {
    // winit's names are the W3C's, like `KeyW` and `ArrowUp`, which will not change.
    let name = format!("{key:?}");
    let short = ["Key", "Digit", "Arrow"].into_iter().find_map(|prefix| name.strip_prefix(prefix));
    short.unwrap_or(&name).to_owned().try_into().ok()
}

/// The layout that is in use now.
pub(super) fn letters(system: &System) -> KeyLetters {
    let Some(layout) = system.keyboard_layout() else { return KeyLetters::new() };
    let letter = |key: KeyCode| Some((name_of(key)?.name().to_owned(), layout.letter(key.to_scancode()?)?));
    TYPING_KEYS.into_iter().filter_map(letter).collect()
}

/// What a key types with no Shift, Ctrl or Caps Lock.
pub(super) fn typed(event: &KeyEvent) -> Option<char> {
    let Key::Character(text) = event.key_without_modifiers() else { return None };
    text.parse().ok()
}

/// What a key does while a name is being typed. `None` for one that goes on being a control, such as an arrow.
pub(super) fn stroke(event: &KeyEvent, modifiers: ModifiersState) -> Option<Keystroke> {
    // Windows reports AltGr as Ctrl and Alt, and a Mac types letters with Alt.
    let is_a_shortcut = modifiers.control_key() && !modifiers.alt_key() || modifiers.super_key();
    match &event.logical_key {
        _ if is_a_shortcut || !event.state.is_pressed() => None,
        Key::Named(NamedKey::Enter) => (!modifiers.alt_key()).then_some(Keystroke::Enter),
        Key::Named(NamedKey::Backspace) => Some(Keystroke::Erase),
        Key::Named(NamedKey::Space) | Key::Character(_) | Key::Dead(_) | Key::Unidentified(_) => {
            Some(Keystroke::Text(event.text.as_deref().unwrap_or_default().to_owned()))
        }
        _ => None,
    }
}

/// No system is heard from when the layout is switched, so a key that types something new is the sign of it.
pub(super) fn new_layout(key: KeyCode, typed: char, system: &System, known: &KeyLetters) -> Option<KeyLetters> {
    let name = name_of(key).filter(|name| TYPING_KEYS.contains(&key) && known.get(name.name()) != Some(&typed))?;
    let mut layout = known.clone();
    layout.extend(letters(system).into_iter().chain([(name.name().to_owned(), typed)]));
    Some(layout)
}

/// The letter that a key stands for with Ctrl. A layout for another alphabet has none, so there it is the US one.
pub(super) fn shortcut(key: KeyCode, typed: Option<char>) -> Option<char> {
    match typed? {
        letter if letter.is_ascii_alphabetic() => case::fold(&letter.to_string()).parse().ok(),
        // Hebrew and Greek have these two signs in the place of Q.
        sign if sign <= '\u{24F}' && !(key == KeyCode::KeyQ && matches!(sign, '/' | ';')) => None,
        _ => case::fold(name_of(key)?.name()).parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_goes_by_the_letter_or_by_the_place_where_there_is_no_such_letter() {
        for (layout, key, typed, letter) in [
            ("French", KeyCode::KeyA, 'q', Some('q')),
            ("French", KeyCode::KeyQ, 'a', Some('a')),
            ("Dvorak", KeyCode::KeyQ, '\'', None),
            ("Russian", KeyCode::KeyQ, 'й', Some('q')),
            ("Greek", KeyCode::KeyQ, ';', Some('q')),
        ] {
            assert_eq!(shortcut(key, Some(typed)), letter, "{layout}");
        }
    }

    #[test]
    fn keys_have_the_names_that_the_settings_use() {
        let keys = [KeyCode::KeyW, KeyCode::Digit1, KeyCode::ArrowUp, KeyCode::Numpad0, KeyCode::Escape, KeyCode::F11];
        assert_eq!(
            keys.map(|key| name_of(key).unwrap().name().to_owned()),
            ["W", "1", "Up", "Numpad0", "Escape", "F11"]
        );
        assert_eq!(name_of(KeyCode::ControlLeft), None);
    }
}
