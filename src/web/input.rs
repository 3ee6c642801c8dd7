//! The browser's events, put in the terms that every front end shares. Places are in the canvas's own pixels.

use wasm_bindgen::prelude::*;

use super::page::Page;
use crate::console::{Keystroke, PadStyle};
use crate::diagnostics::terminal::one_line;
use crate::display::overlay::Target;
use crate::frontend::{MouseButton, PadControl, Phase, Touch, key_name};

/// By `MouseEvent.button`.
const MOUSE_BUTTONS: [MouseButton; 5] =
    [MouseButton::Left, MouseButton::Middle, MouseButton::Right, MouseButton::Back, MouseButton::Forward];
/// In the order of the W3C's standard gamepad.
const PAD_BUTTONS: &str = "south east west north left-bumper right-bumper left-trigger right-trigger select start \
    left-click right-click dpad-up dpad-down dpad-left dpad-right guide";

#[wasm_bindgen]
impl Page {
    pub fn focus(&mut self, is_focused: bool) {
        self.controls.focus(is_focused, &mut self.session);
    }

    /// `text` is what the key types, if anything.
    #[wasm_bindgen(js_name = pressKey)]
    pub fn press_key(&mut self, code: &str, text: Option<String>, is_a_repeat: bool) {
        self.controls.press_a_key(code, text.as_deref(), is_a_repeat, &mut self.session);
    }

    #[wasm_bindgen(js_name = releaseKey)]
    pub fn release_key(&mut self, code: &str) {
        self.controls.release_a_key(code, &mut self.session);
    }

    /// What a key types on the player's layout, so that hints can name it.
    #[wasm_bindgen(js_name = learnLetter)]
    pub fn learn_letter(&mut self, code: &str, letter: &str) {
        let devices = &mut self.session.console.devices;
        let (Some(key), Ok(letter), Some(known)) = (key_name(code), letter.parse(), devices.keyboard()) else { return };
        if known.get(key.name()) != Some(&letter) {
            devices.set_keyboard(known.clone().into_iter().chain([(key.0, letter)]).collect());
        }
    }

    /// Text that `is_final` is part of the name; other text is what an input method has so far.
    #[wasm_bindgen(js_name = typeText)]
    pub fn type_text(&mut self, text: String, is_final: bool) {
        self.session.console.strike(if is_final { Keystroke::Text(text) } else { Keystroke::Composing(text) });
    }

    #[wasm_bindgen(js_name = eraseText)]
    pub fn erase_text(&mut self) {
        self.session.console.strike(Keystroke::Erase);
    }

    #[wasm_bindgen(js_name = enterText)]
    pub fn enter_text(&mut self) {
        self.session.console.strike(Keystroke::Enter);
    }

    /// With no place, the mouse has left.
    #[wasm_bindgen(js_name = moveMouse)]
    pub fn move_mouse(&mut self, x: Option<i32>, y: Option<i32>) {
        self.controls.mouse.move_to(x.zip(y), &mut self.session, &self.screen);
    }

    pub fn click(&mut self, button: usize, is_down: bool) {
        if let Some(&button) = MOUSE_BUTTONS.get(button) {
            self.controls.click(button, is_down, &mut self.session, &self.screen);
        }
    }

    #[wasm_bindgen(js_name = turnWheel)]
    pub fn turn_wheel(&mut self, lines_down: f32) {
        self.controls.mouse.turn_the_wheel(lines_down, &mut self.session);
    }

    /// `event` is the type of the `PointerEvent`.
    pub fn touch(&mut self, event: &str, finger: u32, x: i32, y: i32) {
        let phase = match event {
            "pointerdown" => Phase::Down,
            "pointermove" => Phase::Moved,
            "pointerup" => Phase::Up,
            _ => Phase::Cancelled,
        };
        self.controls.touch(Touch { finger: finger.into(), phase, at: (x, y) }, &mut self.session, &mut self.screen);
    }

    #[wasm_bindgen(js_name = plugPad)]
    pub fn plug_pad(&mut self, pad: usize, model: &str, vendor: Option<u16>) {
        self.sticks.entry(pad).or_default();
        self.controls.pads.plug(pad, (&one_line(model), PadStyle::of(vendor, model)), true, &mut self.session.console);
    }

    #[wasm_bindgen(js_name = unplugPad)]
    pub fn unplug_pad(&mut self, pad: usize) {
        self.sticks.remove(&pad);
        self.controls.unplug(pad, &mut self.session);
    }

    #[wasm_bindgen(js_name = pressPad)]
    pub fn press_pad(&mut self, pad: usize, button: u32, is_down: bool) {
        let name =
            PAD_BUTTONS.split(' ').nth(button as usize).map_or_else(|| format!("button-{button}"), str::to_owned);
        self.controls.work_a_pad(
            pad,
            PadControl::Button(button),
            name.try_into().ok().filter(|_| is_down),
            &mut self.session,
        );
    }

    /// A browser counts `y` downwards.
    #[wasm_bindgen(js_name = moveStick)]
    pub fn move_stick(&mut self, pad: usize, x: f32, y: f32) {
        let Some(stick) = self.sticks.get_mut(&pad) else { return };
        (stick.x, stick.y) = (x, -y);
        if let Some(way) = stick.turned() {
            let name = way.and_then(|way| format!("stick-{way}").try_into().ok());
            self.controls.work_a_pad(pad, PadControl::Stick, name, &mut self.session);
        }
    }

    /// For a screen reader. With no entry it goes back, or opens the menu; with a `step` it changes the row's value.
    #[wasm_bindgen(js_name = chooseRow)]
    pub fn choose_row(&mut self, entry: Option<usize>, step: Option<bool>) {
        let console = &mut self.session.console;
        match (entry, step) {
            _ if !console.is_in_a_menu() => console.pause(),
            (Some(entry), Some(forward)) => console.click_on(Target::Step { entry, forward }),
            (Some(entry), None) => console.click_on(Target::Entry(entry)),
            (None, _) => console.click_on(Target::Back),
        }
    }
}
