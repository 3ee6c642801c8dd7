//! Keyboards with other layouts.

use crate::desktop::{Desktop, GLASSHOUSE, eventually};
use crate::reference::{PLAY_THE_ECHO, Region, returning_player, the_echo_says, write_the_echo};

/// X's numbers for the keys that are Q and Z on a US keyboard, and for the left Ctrl.
const Q: u8 = 24;
const Z: u8 = 52;
const CTRL: u8 = 37;

fn echo_with(layout: &str) -> Desktop {
    let mut desktop = returning_player("800x600");
    write_the_echo(&desktop);
    // The first key from xdotool would bring the layout of its own keyboard.
    desktop.xdotool("key shift");
    desktop.use_the_layout(layout);
    desktop.launch(&PLAY_THE_ECHO);
    desktop
}

#[test]
fn a_hint_names_the_key_as_the_layout_prints_it_and_follows_a_change_of_layout() {
    let desktop = echo_with("de");
    the_echo_says(&desktop, "Space or Y");
    desktop.xdotool("key y");
    desktop.wait_for("errors", "pressed b");
    desktop.use_the_layout("fr");
    desktop.xdotool(&format!("key {Q}"));
    the_echo_says(&desktop, "Space or W");
}

#[test]
fn on_a_french_keyboard_ctrl_q_quits_and_ctrl_a_in_its_us_place_does_not() {
    let mut desktop = echo_with("fr");
    desktop.xdotool(&format!("key {CTRL}+{Q} key {Z}"));
    desktop.wait_for("errors", "pressed b");
    desktop.quit();
}

#[test]
fn a_russian_keyboard_has_the_latin_names_and_shortcuts() {
    let mut desktop = echo_with("ru");
    the_echo_says(&desktop, "Space or Z");
    desktop.xdotool(&format!("key {CTRL}+{Q}"));
    desktop.ends_well();
}

#[test]
fn the_strip_of_keys_has_the_letters_of_the_layout() {
    const STRIP: Region = [400, 726, 966, 764];
    let mut desktop = Desktop::new("1400x800");
    desktop.xdotool("key shift");
    desktop.launch(&[GLASSHOUSE, "play", "robot-killer-arena", "--size", "1366x768"]);
    let cap = |desktop: &Desktop| {
        let ([left, top, right, bottom], shown) = (STRIP, desktop.capture((1366, 768)));
        image::imageops::crop_imm(&shown, left, top, right - left, bottom - top).to_image()
    };
    let american =
        eventually("the strip shows", || Some(cap(&desktop)).filter(|cap| cap.iter().any(|&level| level > 240)));
    for (layout, is_american) in [("de", false), ("us", true)] {
        desktop.use_the_layout(layout);
        desktop.xdotool(&format!("key {Z}"));
        eventually(layout, || ((cap(&desktop) == american) == is_american).then_some(()));
    }
}
