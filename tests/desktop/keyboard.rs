//! Keyboards with other layouts.

use crate::reference::{PLAY_THE_ECHO, Region, returning_player, the_echo_says, write_the_echo};
use crate::stage::{GLASSHOUSE, Stage, eventually};

/// X's numbers for the keys that are Q and Z on a US keyboard, and for the left Ctrl.
const Q: u8 = 24;
const Z: u8 = 52;
const CTRL: u8 = 37;

fn echo_with(layout: &str) -> Stage {
    let mut stage = returning_player("800x600");
    write_the_echo(&stage);
    // The first key from xdotool would bring the layout of its own keyboard.
    stage.xdotool("key shift");
    stage.use_the_layout(layout);
    stage.launch(&PLAY_THE_ECHO);
    stage
}

#[test]
fn a_hint_names_the_key_as_the_layout_prints_it_and_follows_a_change_of_layout() {
    let stage = echo_with("de");
    the_echo_says(&stage, "Space or Y");
    stage.xdotool("key y");
    stage.wait_for("errors", "pressed b");
    stage.use_the_layout("fr");
    stage.xdotool(&format!("key {Q}"));
    the_echo_says(&stage, "Space or W");
}

#[test]
fn on_a_french_keyboard_ctrl_q_quits_and_ctrl_a_in_its_us_place_does_not() {
    let mut stage = echo_with("fr");
    stage.xdotool(&format!("key {CTRL}+{Q} key {Z}"));
    stage.wait_for("errors", "pressed b");
    stage.quit();
}

#[test]
fn a_russian_keyboard_has_the_latin_names_and_shortcuts() {
    let mut stage = echo_with("ru");
    the_echo_says(&stage, "Space or Z");
    stage.xdotool(&format!("key {CTRL}+{Q}"));
    stage.ends_well();
}

#[test]
fn the_card_of_keys_has_the_letters_of_the_layout() {
    const CAP_OF_B: Region = [1300, 670, 1335, 700];
    let mut stage = Stage::new("1400x800");
    stage.xdotool("key shift");
    stage.launch(&[GLASSHOUSE, "play", "robot-killer-arena", "--size", "1366x768"]);
    let cap = |stage: &Stage| {
        let ([left, top, right, bottom], shown) = (CAP_OF_B, stage.capture((1366, 768)));
        image::imageops::crop_imm(&shown, left, top, right - left, bottom - top).to_image()
    };
    let american =
        eventually("the card shows", || Some(cap(&stage)).filter(|cap| cap.iter().any(|&level| level > 240)));
    for (layout, is_american) in [("de", false), ("us", true)] {
        stage.use_the_layout(layout);
        stage.xdotool(&format!("key {Z}"));
        eventually(layout, || ((cap(&stage) == american) == is_american).then_some(()));
    }
}
