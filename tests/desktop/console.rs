//! The shelf, menus, replays, captures and views in the real window.

use std::fs;

use crate::reference::{EVERYTHING, Reference, TOP_FLOOR, returning_player};
use crate::stage::{GLASSHOUSE, eventually};

const MONITOR: &str = "1600x1400";
const PLAY: [&str; 7] = [GLASSHOUSE, "play", "green-house", "--size", "820x1100", "--seed", "2"];
const TITLE: [u32; 4] = [60, 280, 700, 340];
/// The top of the window, where nothing else changes.
const BADGE: (u32, u32) = (820, 60);

#[test]
fn from_the_shelf_to_a_game_to_a_save_to_quitting_to_resuming() {
    let [on_the_left, on_the_right] =
        ["left", "right"].map(|way| Reference::after(&format!("press game-a; press {way}")));
    let saved = "press game-a; press menu; press down; press down; press a; press a";
    let [paused, slots, question] = ["", "press down; press a", "press down; press a; press a"]
        .map(|more| Reference::after(&format!("{saved}; {more}")));
    let mut stage = returning_player(MONITOR);
    stage.launch(&[GLASSHOUSE]);
    assert_eq!(stage.window_size(), (1366, 768));
    stage.xdotool("key Return");
    stage.shows_the_window("Green House - Glasshouse", (820, 1100));
    stage.xdotool("key 1 Left");
    on_the_left.appears_on(&stage, TOP_FLOOR);
    stage.xdotool("key Escape Down Down Return Return");
    let slot = stage.wait_for("home/saves/green-house/slot-1.json", "gardener.1");
    assert!(slot.contains("\"at\": \"20"), "{slot}");
    stage.xdotool("key Escape Right Right");
    on_the_right.appears_on(&stage, TOP_FLOOR);
    stage.xdotool("key Escape Up Return");
    stage.ends_well();

    stage.launch(&[GLASSHOUSE]);
    let is_ribbon = |pixel: &&image::Rgb<u8>| pixel[0] > 170 && pixel[0] < 190 && pixel[1] < 50 && pixel[2] < 45;
    eventually("the cartridge says CONTINUE", || {
        (stage.capture((400, 320)).pixels().filter(is_ribbon).count() > 4000).then_some(())
    });
    // With the mouse alone: the cartridge, Continue, and then the menu's Load, slot 1 and yes.
    stage.xdotool("mousemove --window WINDOW 280 240 click 1");
    stage.shows_the_window("Green House - Glasshouse", (820, 1100));
    eventually("the offer shows", || (stage.capture((820, 1100))[(400, 380)][1] < 60).then_some(()));
    stage.xdotool("mousemove --window WINDOW 200 380 click 1");
    on_the_right.appears_on(&stage, TOP_FLOOR);
    stage.xdotool("click 3");
    for (page, y) in [(&paused, 497), (&slots, 380), (&question, 692), (&paused, 380)] {
        page.appears_on(&stage, TITLE);
        stage.xdotool(&format!("mousemove --window WINDOW 200 {y} click 1"));
    }
    on_the_left.appears_on(&stage, TOP_FLOOR);
    stage.quit();
}

#[test]
fn a_recording_ends_in_run_and_in_the_window_just_where_the_game_did() {
    let mut stage = returning_player(MONITOR);
    stage.launch(&[
        GLASSHOUSE,
        "play",
        "green-house",
        "--size",
        "820x1100",
        "--set",
        "bonus=on",
        "--record",
        "it.play",
    ]);
    stage.xdotool("key 2");
    stage.wait_for("home/saves/green-house/resume.json", "gardener");
    stage.xdotool("key Left space mousemove --window WINDOW 300 400");
    stage.wait_for("it.play", "hold a");
    let with_no_badge = stage.capture(BADGE);
    stage.xdotool("keydown r");
    eventually("it rewinds", || (stage.capture(BADGE) != with_no_badge).then_some(()));
    stage.xdotool("keyup r key Escape Escape Right Down keydown f");
    stage.wait_for("it.play", "hold down");
    stage.wait_for("home/saves/green-house/resume.json", "\"helped\": true");
    stage.xdotool("keyup f");
    stage.quit();
    let replay = fs::read_to_string(stage.path("it.play")).unwrap();
    stage.write("again.play", &format!("{replay}save again.json"));
    assert!(stage.glasshouse("run green-house --script again.play").1);
    let json = |name: &str| serde_json::from_slice::<serde_json::Value>(&fs::read(stage.path(name)).unwrap()).unwrap();
    let mut left_at = json("home/saves/green-house/resume.json");
    assert_eq!(left_at.as_object_mut().unwrap().remove("saved").unwrap()["helped"], true);
    assert_eq!(json("again.json"), left_at);

    // One that scores, and would set a best score if anything of it were stored.
    let script = "power-on 2 12:00; press game-a; press left; wait 200; press a; wait 20";
    stage.write("theirs.play", &script.replace(';', "\n"));
    fs::remove_dir_all(stage.path("home")).unwrap();
    stage.launch(&[&PLAY[..5], &["--replay", "theirs.play"]].concat());
    stage.xdotool("key Right keydown f");
    Reference::after(script).appears_on(&stage, [0, 100, 820, 1100]);
    stage.xdotool("keyup f");
    stage.quit();
    assert!(!stage.path("home").exists());
}

#[test]
fn keys_take_a_screenshot_and_a_gif_without_the_menu_in_them() {
    let held = Reference::with_flags("--size 410x550", "hold game-a");
    let mut stage = returning_player(MONITOR);
    stage.launch(&[GLASSHOUSE, "play", "green-house", "--size", "600x550"]);
    let capture = |ending: &str| {
        let mut files = fs::read_dir(stage.path("home/captures")).ok()?.flatten().map(|entry| entry.path());
        files.find(|path| path.extension().is_some_and(|found| found == ending))
    };
    stage.xdotool("keydown 1");
    stage.wait_for("home/saves/green-house/resume.json", "showing_best");
    stage.xdotool("key Escape F12");
    assert!(held.is_like(&image::open(eventually("a screenshot", || capture("png"))).unwrap().into_rgb8(), EVERYTHING));
    stage.xdotool("key F9 keyup 1");
    assert_eq!(image::image_dimensions(eventually("a GIF", || capture("gif"))).unwrap(), (492, 660));
    stage.quit();
}

#[test]
fn the_view_a_new_key_and_the_windows_size_are_remembered() {
    let held = Reference::with_flags("--view side-by-side --high-contrast --size 900x300", "hold game-a");
    let settings = Reference::after("press menu; press up; press up; press up; press a");
    let mut stage = returning_player(MONITOR);
    stage.launch(&PLAY[..3]);
    stage.xdotool("key Escape Up Up Up Return");
    settings.appears_on(&stage, TITLE);
    stage.xdotool("key Up Return Return Down Down Down Down Down Down Return g Escape Escape");
    stage.xdotool("key Up Up Up Up Return Up Right Right");
    stage.shows_the_window("Green House - Glasshouse", (1088, 360));
    stage.xdotool("windowsize --sync WINDOW 900 300");
    stage.wait_for("home/settings.toml", "1088x360 = \"900x300\"");
    stage.quit();

    stage.launch(&PLAY[..3]);
    assert_eq!(stage.window_size(), (900, 300));
    stage.xdotool("keydown g");
    held.appears_on(&stage, EVERYTHING);
}

#[test]
fn a_window_that_takes_a_taller_shape_stays_on_the_monitor() {
    let mut stage = returning_player("1920x1080");
    stage.launch(&[GLASSHOUSE]);
    stage.xdotool("windowmove --sync WINDOW 277 156 key Return");
    stage.shows_the_window("Green House - Glasshouse", (708, 950));
    assert!(stage.xdotool("getwindowgeometry --shell WINDOW").contains("X=277\nY=65\n"));
}
