//! Keys, clicks, sizes and the focus in the real window, with each presenter.

use std::fs;

use crate::desktop::{Desktop, GLASSHOUSE, eventually};
use crate::reference::{
    ACTION_BUTTON, DPAD, EVERYTHING, HINGE, LADDER, MENU_ROWS, Reference, TOP_FLOOR, returning_player,
};

const MONITOR: &str = "1280x1400";
const PLAY: [&str; 7] = [GLASSHOUSE, "play", "green-house", "--size", "820x1100", "--seed", "1"];
const NO_SOUND: &str = "glasshouse: playing without sound: no audio device could be opened\n";
/// Nothing moves while a game's button is held, so whole pictures can be compared.
const HELD: &str = "hold game-a";

/// Turns down the offer to resume.
const NEW_GAME: &str = "key Down Return";

fn uses_vulkan(desktop: &Desktop) -> bool {
    desktop.process_file("maps").contains("libvulkan_")
}

fn keys_and_clicks_play_the_game(renderer: &str) {
    let held = Reference::after(HELD);
    let left = Reference::after("press game-a; hold left");
    let middle = Reference::after("press game-a");
    let right = Reference::after("press game-a; hold right; wait 1; hold a; wait 30");
    let on_the_ladder = Reference::after("press game-a; press down");
    let mut desktop = returning_player(MONITOR);
    desktop.launch(&[&PLAY[..], &["--renderer", renderer]].concat());

    desktop.xdotool("keydown 1");
    held.appears_on(&desktop, EVERYTHING);
    assert_eq!(uses_vulkan(&desktop), renderer == "gpu");
    desktop.xdotool("keyup 1");
    middle.appears_on(&desktop, TOP_FLOOR);

    desktop.xdotool("keydown Left");
    left.appears_on(&desktop, TOP_FLOOR);
    left.appears_on(&desktop, DPAD);
    // Down and up with no time between them.
    desktop.xdotool("keyup Left key --delay 0 d");
    middle.appears_on(&desktop, TOP_FLOOR);

    desktop.xdotool("mousemove --window WINDOW 110 884 mousedown 1");
    right.appears_on(&desktop, TOP_FLOOR);
    right.appears_on(&desktop, DPAD);
    desktop.xdotool("mouseup 1 mousemove --window WINDOW 40 884 click 1 mousemove --window WINDOW 75 920 click 1");
    on_the_ladder.appears_on(&desktop, LADDER);
    desktop.xdotool("mousemove --window WINDOW 740 884 mousedown 1");
    right.appears_on(&desktop, ACTION_BUTTON);
    desktop.xdotool("mouseup 1");
    middle.appears_on(&desktop, ACTION_BUTTON);

    desktop.quit();
    assert_eq!(desktop.errors(), NO_SOUND);
}

#[test]
fn keys_and_clicks_play_the_game_in_software() {
    keys_and_clicks_play_the_game("software");
}

#[test]
fn keys_and_clicks_play_the_game_on_the_gpu() {
    keys_and_clicks_play_the_game("gpu");
}

#[test]
fn a_missing_adapter_is_not_fatal() {
    let held = Reference::after(HELD);
    let mut desktop = returning_player(MONITOR);
    desktop.launch(
        &[&["env", "VK_ICD_FILENAMES=none", "WGPU_BACKEND=vulkan"], &PLAY[..], &["--renderer", "gpu"]].concat(),
    );
    desktop.xdotool("keydown 1");
    held.appears_on(&desktop, EVERYTHING);
    assert!(desktop.errors().contains("drawing in software"));
}

#[test]
fn a_wayland_display_that_is_gone_falls_back_to_x11() {
    let mut desktop = returning_player(MONITOR);
    desktop.launch(&["env", "WAYLAND_DISPLAY=gone", GLASSHOUSE]);
    desktop.quit();
}

fn any_size_is_drawn_sharp_and_none_crashes(renderer: &str) {
    let wide = Reference::with_flags("--size 900x413", HELD);
    let mut desktop = returning_player(MONITOR);
    desktop.launch(&[&PLAY[..], &["--renderer", renderer]].concat());
    desktop.xdotool("keydown 1");
    // Each size lasts long enough to be drawn.
    for size in ["1 1", "3 700", "700 2"] {
        desktop.xdotool(&format!("windowsize --sync WINDOW {size} sleep 0.2"));
    }
    // As when the edge is dragged.
    desktop.xdotool(
        &(0..150).map(|step| format!("windowsize WINDOW {} 400 sleep 0.01 ", 300 + 3 * step)).collect::<String>(),
    );
    desktop.xdotool("windowsize WINDOW 900 413");
    wide.appears_on(&desktop, EVERYTHING);

    desktop.xdotool("windowunmap --sync WINDOW keyup 1 sleep 0.3 windowmap --sync WINDOW");
    desktop.quit();
}

#[test]
fn any_size_is_drawn_sharp_and_none_crashes_in_software() {
    any_size_is_drawn_sharp_and_none_crashes("software");
}

#[test]
fn any_size_is_drawn_sharp_and_none_crashes_on_the_gpu() {
    any_size_is_drawn_sharp_and_none_crashes("gpu");
}

#[test]
fn the_window_fits_the_monitor_and_has_a_pixel_for_each_of_its_pixels() {
    for (monitor, scale, size) in
        [("1366x768", "1", (504, 676)), ("1920x1080", "1.25", (708, 950)), ("1400x1700", "1.25", (1025, 1375))]
    {
        let held = Reference::with_flags(&format!("--size {}x{}", size.0, size.1), HELD);
        let mut desktop = returning_player(monitor);
        desktop.launch(&["env", &format!("WINIT_X11_SCALE_FACTOR={scale}"), GLASSHOUSE, "play", "green-house"]);
        assert_eq!(desktop.window_size(), size);
        desktop.xdotool("keydown 1");
        held.appears_on(&desktop, EVERYTHING);
    }
}

#[test]
fn losing_the_focus_releases_held_keys_and_pauses() {
    let left = Reference::after("press game-a; hold left");
    let paused = Reference::after("press game-a; press left; press menu");
    let mut desktop = returning_player(MONITOR);
    desktop.launch(&PLAY);
    desktop.xdotool("key 1 keydown Left");
    left.appears_on(&desktop, TOP_FLOOR);

    let root = desktop.xdotool("search --maxdepth 0 --name .*");
    desktop.xdotool(&format!("windowfocus {root}"));
    paused.appears_on(&desktop, MENU_ROWS);
    paused.appears_on(&desktop, DPAD);

    // It stays paused until the player is ready.
    desktop.xdotool("keyup Left windowfocus --sync WINDOW sleep 0.2");
    assert!(paused.is_on(&desktop, MENU_ROWS));
    desktop.xdotool("mousemove --window WINDOW 200 380 click 1");
    left.appears_on(&desktop, HINGE);
    assert!(left.is_on(&desktop, TOP_FLOOR));
}

#[test]
fn the_keys_show_until_they_are_put_away_and_on_f1_and_never_hide_the_game() {
    let held = Reference::after(HELD);
    let mut desktop = Desktop::new(MONITOR);
    desktop.launch(&PLAY);
    desktop.xdotool("keydown 1");
    for screen in [[138, 119, 678, 479], [138, 599, 678, 959]] {
        held.appears_on(&desktop, screen);
    }
    assert!(!held.is_on(&desktop, EVERYTHING));
    let with_keys = desktop.capture((820, 1100));
    desktop.xdotool("key F1");
    held.appears_on(&desktop, EVERYTHING);
    desktop.xdotool("keyup 1");
    desktop.quit();

    desktop.launch(&PLAY);
    desktop.xdotool(&format!("{NEW_GAME} keydown 1"));
    held.appears_on(&desktop, EVERYTHING);
    desktop.xdotool("key F1");
    eventually("the keys show again", || (desktop.capture((820, 1100)) == with_keys).then_some(()));
}

#[test]
fn effects_best_scores_and_the_alarm_outlast_the_window() {
    let mut desktop = returning_player(MONITOR);
    desktop.launch(&[GLASSHOUSE, "play", "green-house", "--seed", "2"]);
    desktop.xdotool("key F5 F6 F7 F8 4 Up Up 4 1 Left");
    eventually("a point is stored", || {
        desktop.xdotool("key space sleep 0.25");
        fs::read_to_string(desktop.path("home/scores/green-house.json"))
            .ok()
            .filter(|scores| scores.contains("\"a\": 1"))
    });
    desktop.quit();

    let one_point = "press alarm; press alarm; press game-a; press left; wait 200; press a; press game-a; hold game-a";
    let expected = Reference::with_flags("--seed 2 --no-backdrop --no-ghost --no-shadow --no-fade", one_point);
    desktop.launch(&PLAY);
    desktop.xdotool(&format!("{NEW_GAME} keydown 1"));
    expected.appears_on(&desktop, EVERYTHING);
}
