//! MAME's sets in the real window. What the keys, the pads and the mouse did is read from the recording.

use std::fs;

use crate::desktop::{Desktop, GLASSHOUSE, eventually, rig};
use crate::gamepad::{launch, order, tap};
use crate::reference::returning_player;
use crate::sets;
use crate::speaker::samples;

const PLAY: [&str; 7] = [GLASSHOUSE, "play", "set.zip", "--size", "600x400", "--record", "it.play"];

/// On an SM510 it sounds a tone for ever.
fn with(set: &str) -> Desktop {
    let (desktop, mut program) = (returning_player("640x480"), vec![0; 4096]);
    [(0x00, 0x21), (0x20, 0x61), (0x30, 0xB0)].into_iter().for_each(|(step, byte)| program[0xDC0 + step] = byte);
    fs::write(desktop.path("set.zip"), sets::zip(&sets::files(set, &program, &[]))).unwrap();
    desktop
}

/// Waits until the recording, which is written every few seconds, has just those presses.
#[track_caller]
fn has_pressed(desktop: &Desktop, expected: &str) {
    let recording = desktop.wait_for("it.play", &format!("hold {}\n", expected.rsplit(", ").next().unwrap()));
    assert_eq!(Vec::from_iter(recording.lines().filter_map(|line| line.strip_prefix("hold "))).join(", "), expected);
}

#[test]
fn four_corner_buttons_are_on_the_cross_and_the_face_buttons_and_start_begins_a_game() {
    let mut desktop = with("gnw_egg");
    launch(&mut desktop, "plug 1", &PLAY);
    tap(&desktop, 1, "start up down y a b");
    let corners = "left-hand-up, left-hand-down, right-hand-up, right-hand-down";
    has_pressed(&desktop, &format!("game-a, {corners}, game-b"));
    desktop.xdotool("key q a Up Down 3");
    has_pressed(&desktop, &format!("game-a, {corners}, game-b, {corners}, time"));
    desktop.quit();
}

#[test]
fn two_play_on_two_pads_or_on_one_keyboard() {
    let mut desktop = with("gnw_boxing");
    launch(&mut desktop, "plug 1;plug 2", &PLAY);
    desktop.xdotool("key w i o");
    has_pressed(&desktop, "up, up 2, a 2");
    desktop.quit();
    fs::remove_file(desktop.path("it.play")).unwrap();
    launch(&mut desktop, "plug 1;plug 2", &PLAY);
    tap(&desktop, 2, "left");
    has_pressed(&desktop, "left");
    order(&desktop, "press 1 right");
    has_pressed(&desktop, "left, right 2");
    desktop.quit();
}

#[test]
fn a_calculator_is_typed_on_or_clicked() {
    let mut desktop = with("trshutvoy");
    desktop.launch(&PLAY);
    desktop.xdotool("key 1 0 plus asterisk percent Return mousemove --window WINDOW 466 206 click 1");
    has_pressed(&desktop, "key-1, key-0, key-plus, key-times, key-percent, key-equals, key-7");
    desktop.quit();
}

#[test]
fn a_tiger_game_switches_itself_on_and_its_replay_can_be_watched() {
    let mut desktop = with("tgaunt");
    desktop.launch(&PLAY);
    has_pressed(&desktop, "start");
    desktop.xdotool("key c 4 F9");
    has_pressed(&desktop, "start, action-3, sound");
    let has_a_gif = || {
        fs::read_dir(desktop.path("home/captures"))
            .ok()?
            .flatten()
            .find(|it| it.path().extension().is_some_and(|it| it == "gif"))
    };
    eventually("there is a GIF", has_a_gif);
    desktop.quit();
    desktop.launch(&[GLASSHOUSE, "play", "set.zip", "--size", "600x400", "--replay", "it.play"]);
    desktop.quit();
}

#[test]
fn its_tone_is_heard_and_is_an_octave_lower_in_slow_motion() {
    let mut desktop = with("gnw_ghouse");
    desktop.launch(&[&[rig("with-audio-capture").as_str(), "heard.wav"][..], &PLAY].concat());
    let is_heard = |hertz: usize| {
        eventually(&format!("a tone of {hertz} Hz is heard"), || {
            let heard = Vec::from_iter(samples(&fs::read(desktop.path("heard.wav")).ok()?).into_iter().step_by(2));
            // A fortieth of a second is longer than a tick, so a chopped tone would not pass.
            let mut slices = heard.rchunks_exact(1200).take(4);
            let edges = |slice: &[i16]| slice.windows(2).filter(|pair| pair[0] < 500 && pair[1] >= 500).count();
            let loud = |slice: &[i16]| slice.chunks(60).all(|part| part.iter().any(|&level| level > 500));
            (slices.len() == 4 && slices.all(|it| loud(it) && edges(it).abs_diff(hertz / 40) <= 2)).then_some(())
        })
    };
    is_heard(4096);
    desktop.xdotool("key l");
    is_heard(2048);
    desktop.quit();
}

#[test]
fn it_is_saved_in_a_slot_goes_on_with_its_switch_after_quitting_and_is_rewound() {
    const RESUME: &str = "home/saves/gnw_ghouse.added/resume.json";
    let mut desktop = with("gnw_ghouse");
    desktop.launch(&PLAY);
    desktop.xdotool("key 2");
    has_pressed(&desktop, "game-b");
    desktop.xdotool("key Escape Down Down Return Return");
    desktop.wait_for("home/saves/gnw_ghouse.added/slot-1.json", "\"ram\"");
    desktop.xdotool("key Down Down Return Return");
    desktop.quit();
    desktop.launch(&PLAY);
    desktop.xdotool("key 1");
    has_pressed(&desktop, "game-a");
    desktop.wait_for(RESUME, "\"increase-score\": true");
    desktop.xdotool("keydown r sleep 0.3 keyup r");
    desktop.wait_for(RESUME, "\"helped\": true");
    desktop.quit();
}
