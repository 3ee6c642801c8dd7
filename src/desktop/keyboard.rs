//! Reads the keyboard: its layout, typed text, and shortcuts, which go by the letter and not by the place.

use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::platform::scancode::PhysicalKeyExtScancode;

use super::system::System;
use crate::console::{Control, KeyLetters, Keystroke};
use crate::diagnostics::case;
use crate::formats::keys::KeyName;
use crate::frontend::{Controls, Session, key_name};
use crate::machine::Seat;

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

#[derive(Default)]
pub(super) struct Keyboard {
    pub(super) modifiers: ModifiersState,
}

impl Keyboard {
    /// A synthetic press is a key that was already down when the focus came.
    pub(super) fn answer(
        &self,
        (event, is_synthetic): (&KeyEvent, bool),
        controls: &mut Controls,
        session: &mut Session,
        system: &System,
    ) {
        if session.console.menus.is_typing()
            && !is_synthetic
            && let Some(stroke) = stroke(event, self.modifiers)
        {
            // The key that opened the page may still be down.
            if !event.repeat || matches!(stroke, Keystroke::Erase) {
                session.console.strike(stroke);
            }
            return;
        }
        let PhysicalKey::Code(key) = event.physical_key else { return };
        if !event.state.is_pressed() {
            return controls.release_a_key(&code_of(key), session);
        }
        let is_modified =
            self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::ALT | ModifiersState::SUPER);
        if is_synthetic || is_modified && event.repeat {
            return;
        }
        let (console, typed) = (&mut session.console, typed(event));
        let layout =
            typed.zip(console.devices.keyboard()).and_then(|(typed, known)| new_layout(key, typed, system, known));
        layout.into_iter().for_each(|letters| console.devices.set_keyboard(letters));
        if !is_modified {
            return controls.press_a_key(&code_of(key), event.text.as_deref(), event.repeat, session);
        }
        // Windows reports AltGr as Ctrl and Alt, and AltGr+Q types @ on a German keyboard.
        let letter = shortcut(key, typed).filter(|_| self.modifiers.control_key() && !self.modifiers.alt_key());
        if letter == Some('q') {
            console.quit_at_once();
        } else if letter == Some('r') && console.running.watched.is_some() {
            console.restart();
        } else if self.modifiers.alt_key() && key == KeyCode::Enter {
            console.use_control(Seat::FIRST, Control::FullScreen, true);
        }
    }
}

/// winit's names are the W3C's, like `KeyW` and `ArrowUp`, which will not change.
fn code_of(key: KeyCode) -> String {
    format!("{key:?}")
}

fn name_of(key: KeyCode) -> Option<KeyName> {
    key_name(&code_of(key))
}

/// The layout that is in use now.
pub(super) fn letters(system: &System) -> KeyLetters {
    let Some(layout) = system.keyboard_layout() else { return KeyLetters::new() };
    let letter = |key: KeyCode| Some((name_of(key)?.name().to_owned(), layout.letter(key.to_scancode()?)?));
    TYPING_KEYS.into_iter().filter_map(letter).collect()
}

/// What a key types with no Shift, Ctrl or Caps Lock.
fn typed(event: &KeyEvent) -> Option<char> {
    let Key::Character(text) = event.key_without_modifiers() else { return None };
    text.parse().ok()
}

/// What a key does while a name is being typed. `None` for one that goes on being a control, such as an arrow.
fn stroke(event: &KeyEvent, modifiers: ModifiersState) -> Option<Keystroke> {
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
fn new_layout(key: KeyCode, typed: char, system: &System, known: &KeyLetters) -> Option<KeyLetters> {
    let name = name_of(key).filter(|name| TYPING_KEYS.contains(&key) && known.get(name.name()) != Some(&typed))?;
    let mut layout = known.clone();
    layout.extend(letters(system).into_iter().chain([(name.name().to_owned(), typed)]));
    Some(layout)
}

/// The letter that a key stands for with Ctrl. A layout for another alphabet has none, so there it is the US one.
fn shortcut(key: KeyCode, typed: Option<char>) -> Option<char> {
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
