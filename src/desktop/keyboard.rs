//! What each key does. Keys go by their place, so WASD is the same four on any layout.

use winit::keyboard::KeyCode;

use crate::Button;
use crate::display::Effects;

/// Picks one of the effects.
pub(super) type Switch = fn(&mut Effects) -> &mut bool;

pub(super) enum KeyAction {
    Button(Button),
    ToggleKeysCard,
    ToggleEffect(Switch),
    ToggleInspector,
    Step,
    RunOrHold,
    Scroll { is_down: bool },
}

pub(super) fn action(key: KeyCode) -> Option<KeyAction> {
    Some(KeyAction::Button(match key {
        KeyCode::ArrowUp | KeyCode::KeyW => Button::Up,
        KeyCode::ArrowDown | KeyCode::KeyS => Button::Down,
        KeyCode::ArrowLeft | KeyCode::KeyA => Button::Left,
        KeyCode::ArrowRight | KeyCode::KeyD => Button::Right,
        KeyCode::Space | KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::KeyX => Button::A,
        KeyCode::KeyZ | KeyCode::Backspace => Button::B,
        KeyCode::Digit1 | KeyCode::Numpad1 => Button::GameA,
        KeyCode::Digit2 | KeyCode::Numpad2 => Button::GameB,
        KeyCode::Digit3 | KeyCode::Numpad3 => Button::Time,
        KeyCode::Digit4 | KeyCode::Numpad4 => Button::Alarm,
        KeyCode::Digit0 | KeyCode::Numpad0 => Button::Reset,
        KeyCode::Escape => Button::Menu,
        KeyCode::F1 => return Some(KeyAction::ToggleKeysCard),
        KeyCode::F2 => return Some(KeyAction::ToggleInspector),
        KeyCode::F3 => return Some(KeyAction::Step),
        KeyCode::F4 => return Some(KeyAction::RunOrHold),
        KeyCode::PageUp | KeyCode::PageDown => return Some(KeyAction::Scroll { is_down: key == KeyCode::PageDown }),
        KeyCode::F5 => return Some(KeyAction::ToggleEffect(|effects| &mut effects.backdrop)),
        KeyCode::F6 => return Some(KeyAction::ToggleEffect(|effects| &mut effects.ghost)),
        KeyCode::F7 => return Some(KeyAction::ToggleEffect(|effects| &mut effects.shadow)),
        KeyCode::F8 => return Some(KeyAction::ToggleEffect(|effects| &mut effects.fade)),
        _ => return None,
    }))
}
