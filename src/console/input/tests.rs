use std::rc::Rc;

use super::*;
use crate::cartridge::Cartridge;
use crate::console::store::Store;
use crate::console::{Console, Mode};
use crate::cores::Setup;
use crate::display::{ButtonNames, FirstFrame, Look, Paint, Picture, Size};
use crate::formats::keys::KeyName;
use crate::host::Host;
use crate::machine::{Button, Seat, button_marks};

const HINT: &str = "{A} {B} {GAME A} {up} {D-pad} {alarm} {keyboard}";

fn console_of(cartridge: &str, letters: &[(&str, char)]) -> Console {
    let cartridge = Rc::new(Cartridge::bundled(cartridge).unwrap());
    let mut console =
        Console::new(cartridge, Setup::default(), Mode::Sealed, Store::with_folders(Host::in_memory(), None)).unwrap();
    console.devices.set_keyboard(letters.iter().map(|&(key, letter)| (key.to_owned(), letter)).collect());
    console
}

fn key_name(name: &str) -> KeyName {
    name.to_owned().try_into().unwrap()
}

fn pick_up(console: &mut Console, style: PadStyle) {
    console.devices.set_pads([("Pad".to_owned(), style)].into());
    console.meaning_of(&Device::Pad("Pad".to_owned()), key_name("left-click"));
}

fn hint(console: &Console) -> String {
    button_marks::fill(HINT, |named| console.labels().in_a_text(named))
}

#[test]
fn a_hint_names_what_the_player_last_used() {
    let mut console = console_of("green-house", &[]);
    assert_eq!(hint(&console), "Space Z 1 up arrows 4 keyboard");
    for (style, expected) in [
        (PadStyle::Xbox, "A B Start up D-pad alarm gamepad"),
        (PadStyle::Switch, "B A Plus up D-pad alarm gamepad"),
        (PadStyle::PlayStation, "✕ ○ Options up D-pad alarm gamepad"),
    ] {
        pick_up(&mut console, style);
        assert_eq!(hint(&console), expected);
    }
    console.meaning_of(&Device::Keyboard, key_name("Tab"));
    assert_eq!(hint(&console), "Space Z 1 up arrows 4 keyboard");
    console.devices = Devices::default();
    assert_eq!(hint(&console), button_marks::plain(HINT));
}

#[test]
fn a_hint_follows_a_remapping() {
    let mut console = console_of("green-house", &[]);
    for (button, key) in [(Button::A, "NumpadAdd"), (Button::B, "Backspace"), (Button::Up, "I")] {
        let keyboard = &Device::Keyboard;
        console.settings.rebind(keyboard, |bindings| bindings.bind(keyboard, button.into(), key_name(key)));
    }
    assert_eq!(hint(&console), "Num+ Bksp 1 I I/Left/Down/Right 4 keyboard");
}

#[test]
fn a_key_is_called_what_its_layout_prints_on_it() {
    let letters = [("Z", 'y'), ("M", ','), ("1", '&'), ("Semicolon", 'ö'), ("Minus", 'ß'), ("F", 'а'), ("Space", ' ')];
    let console = console_of("green-house", &letters);
    let labels = letters.map(|(key, _)| console.labels().of(&Device::Keyboard, &key_name(key)));
    assert_eq!(labels, ["Y", "Comma", "1", "Ö", "ß", "F", "Space"]);
}

#[test]
fn the_space_bar_is_named_in_the_language_of_the_story() {
    let mut console = console_of("buzios", &[]);
    for button in [Button::Down, Button::A] {
        for held in [true, false] {
            console.use_control(Seat::FIRST, button.into(), held);
            console.tick().unwrap();
        }
    }
    assert_eq!(hint(&console), "Espaço Z 1 up setas 4 teclado");
}

#[test]
fn the_device_changes_the_picture_and_never_the_game() {
    for cartridge in ["robot-killer-arena", "buzios"] {
        let mut console = console_of(cartridge, &[]);
        console.show_or_hide_the_keys();
        let size = Size::clamped(683, 384);
        let fresh =
            |console: &Console| Picture::with_look(console.cartridge(), size, Look::default(), &FirstFrame::default());
        let (mut picture, saved) = (fresh(&console), serde_json::to_string(&console.machine().snapshot()).unwrap());
        console.show_on(&mut picture);
        let mut pixels = picture.pixels();
        for style in [PadStyle::Switch, PadStyle::Xbox] {
            let before = pixels.clone();
            pick_up(&mut console, style);
            console.show_on(&mut picture).into_iter().for_each(|area| picture.paint(area, &mut pixels));
            let mut whole = fresh(&console);
            console.show_on(&mut whole);
            assert!(pixels != before && pixels == whole.pixels(), "{cartridge} with {style:?}");
        }
        assert_eq!(serde_json::to_string(&console.machine().snapshot()).unwrap(), saved);
    }
}

#[test]
fn a_hint_that_goes_is_not_seen_fading_as_it_was_written() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = "format = 1\nid = 'it'\ntitle = 'It'\ncore = 'script'\nbezel.name = 'none'
        screens.main.glass = 'glass.svg'\ntext.hint = { at = [4, 4], dot = 2, columns = 12 }";
    for (name, text) in [
        ("cartridge.toml", manifest),
        ("glass.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 160 100'/>"),
        ("main.rhai", r#"fn start() { write("hint", "{A} or {B}") } fn on_press() { write("hint", "") }"#),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let fades = [None, Some(PadStyle::Xbox)].map(|pad| {
        let cartridge = Rc::new(Cartridge::open(folder.path()).unwrap());
        let mut console =
            Console::new(cartridge, Setup::default(), Mode::Sealed, Store::with_folders(Host::in_memory(), None))
                .unwrap();
        console.devices.set_keyboard(KeyLetters::new());
        pad.into_iter().for_each(|style| pick_up(&mut console, style));
        let size = Size::clamped(320, 200);
        let mut picture = Picture::with_look(console.cartridge(), size, Look::default(), &FirstFrame::default());
        console.show_on(&mut picture);
        console.use_control(Seat::FIRST, Button::A.into(), true);
        let [at_once, later] = [1, 30].map(|ticks| {
            (0..ticks).for_each(|_| console.tick().unwrap());
            console.show_on(&mut picture);
            picture.pixels()
        });
        at_once != later
    });
    // The Xbox pad's hint is the written one.
    assert_eq!(fades, [false, true]);
}
