//! The shelf, menus, replays, captures and views in the real window.

use std::fs;

use crate::desktop::{Desktop, GLASSHOUSE, eventually};
use crate::reference::{EVERYTHING, Reference, TOP_FLOOR, returning_player};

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
    let mut desktop = returning_player(MONITOR);
    desktop.launch(&[GLASSHOUSE]);
    assert_eq!(desktop.window_size(), (1366, 768));
    desktop.xdotool("key Return");
    desktop.shows_the_window("Green House - Glasshouse", (820, 1100));
    desktop.xdotool("key 1 Left");
    on_the_left.appears_on(&desktop, TOP_FLOOR);
    desktop.xdotool("key Escape Down Down Return Return");
    let slot = desktop.wait_for("home/saves/green-house/slot-1.json", "gardener.1");
    assert!(slot.contains("\"at\": \"20"), "{slot}");
    desktop.xdotool("key Escape Right Right");
    on_the_right.appears_on(&desktop, TOP_FLOOR);
    desktop.xdotool("key Escape Up Return");
    desktop.ends_well();

    desktop.launch(&[GLASSHOUSE]);
    let is_ribbon = |pixel: &&image::Rgb<u8>| pixel[0] > 170 && pixel[0] < 190 && pixel[1] < 50 && pixel[2] < 45;
    eventually("the cartridge says CONTINUE", || {
        (desktop.capture((400, 320)).pixels().filter(is_ribbon).count() > 4000).then_some(())
    });
    // With the mouse alone: the cartridge, Continue, and then the menu's Load, slot 1 and yes.
    desktop.xdotool("mousemove --window WINDOW 280 240 click 1");
    desktop.shows_the_window("Green House - Glasshouse", (820, 1100));
    eventually("the offer shows", || (desktop.capture((820, 1100))[(400, 380)][1] < 60).then_some(()));
    desktop.xdotool("mousemove --window WINDOW 200 380 click 1");
    on_the_right.appears_on(&desktop, TOP_FLOOR);
    desktop.xdotool("click 3");
    for (page, y) in [(&paused, 497), (&slots, 380), (&question, 692), (&paused, 380)] {
        page.appears_on(&desktop, TITLE);
        desktop.xdotool(&format!("mousemove --window WINDOW 200 {y} click 1"));
    }
    on_the_left.appears_on(&desktop, TOP_FLOOR);
    desktop.quit();
}

#[test]
fn a_recording_ends_in_run_and_in_the_window_just_where_the_game_did() {
    let mut desktop = returning_player(MONITOR);
    desktop.launch(&[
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
    desktop.xdotool("key 2");
    desktop.wait_for("home/saves/green-house/resume.json", "gardener");
    desktop.xdotool("key Left space mousemove --window WINDOW 300 400");
    desktop.wait_for("it.play", "hold a");
    let with_no_badge = desktop.capture(BADGE);
    desktop.xdotool("keydown r");
    eventually("it rewinds", || (desktop.capture(BADGE) != with_no_badge).then_some(()));
    desktop.xdotool("keyup r key Escape Escape Right Down keydown f");
    desktop.wait_for("it.play", "hold down");
    desktop.wait_for("home/saves/green-house/resume.json", "\"helped\": true");
    desktop.xdotool("keyup f");
    desktop.quit();
    let replay = fs::read_to_string(desktop.path("it.play")).unwrap();
    desktop.write("again.play", &format!("{replay}save again.json"));
    assert!(desktop.glasshouse("run green-house --script again.play").1);
    let json =
        |name: &str| serde_json::from_slice::<serde_json::Value>(&fs::read(desktop.path(name)).unwrap()).unwrap();
    let mut left_at = json("home/saves/green-house/resume.json");
    assert_eq!(left_at.as_object_mut().unwrap().remove("saved").unwrap()["helped"], true);
    assert_eq!(json("again.json"), left_at);

    // One that scores, and would set a best score if anything of it were stored.
    let script = "power-on 2 12:00; press game-a; press left; wait 200; press a; wait 20";
    desktop.write("theirs.play", &script.replace(';', "\n"));
    fs::remove_dir_all(desktop.path("home")).unwrap();
    desktop.launch(&[&PLAY[..5], &["--replay", "theirs.play"]].concat());
    desktop.xdotool("key Right keydown f");
    Reference::after(script).appears_on(&desktop, [0, 100, 820, 1100]);
    desktop.xdotool("keyup f");
    desktop.quit();
    assert!(!desktop.path("home").exists());
}

#[test]
fn keys_take_a_screenshot_and_a_gif_without_the_menu_in_them() {
    let held = Reference::with_flags("--size 410x550", "hold game-a");
    let mut desktop = returning_player(MONITOR);
    desktop.launch(&[GLASSHOUSE, "play", "green-house", "--size", "600x550"]);
    let capture = |ending: &str| {
        let mut files = fs::read_dir(desktop.path("home/captures")).ok()?.flatten().map(|entry| entry.path());
        files.find(|path| path.extension().is_some_and(|found| found == ending))
    };
    desktop.xdotool("keydown 1");
    desktop.wait_for("home/saves/green-house/resume.json", "showing_best");
    desktop.xdotool("key Escape F12");
    assert!(held.is_like(&image::open(eventually("a screenshot", || capture("png"))).unwrap().into_rgb8(), EVERYTHING));
    desktop.xdotool("key F9 keyup 1");
    assert_eq!(image::image_dimensions(eventually("a GIF", || capture("gif"))).unwrap(), (492, 660));
    desktop.quit();
}

#[test]
fn the_view_a_new_key_and_the_windows_size_are_remembered() {
    let held = Reference::with_flags("--view side-by-side --high-contrast --size 900x300", "hold game-a");
    let settings = Reference::after("press menu; press up; press up; press up; press a");
    let mut desktop = returning_player(MONITOR);
    desktop.launch(&PLAY[..3]);
    desktop.xdotool("key Escape Up Up Up Return");
    settings.appears_on(&desktop, TITLE);
    desktop.xdotool("key Up Return Return Down Down Down Down Down Down Return g Escape Escape");
    desktop.xdotool("key Up Up Up Up Up Return Up Right Right Right");
    desktop.shows_the_window("Green House - Glasshouse", (1088, 360));
    desktop.xdotool("windowsize --sync WINDOW 900 300");
    desktop.wait_for("home/settings.toml", "1088x360 = \"900x300\"");
    desktop.quit();

    desktop.launch(&PLAY[..3]);
    assert_eq!(desktop.window_size(), (900, 300));
    desktop.xdotool("keydown g");
    held.appears_on(&desktop, EVERYTHING);
}

#[test]
fn a_window_that_takes_a_taller_shape_stays_on_the_monitor() {
    let mut desktop = returning_player("1920x1080");
    desktop.launch(&[GLASSHOUSE]);
    desktop.xdotool("windowmove --sync WINDOW 277 156 key Return");
    desktop.shows_the_window("Green House - Glasshouse", (708, 950));
    assert!(desktop.xdotool("getwindowgeometry --shell WINDOW").contains("X=277\nY=65\n"));
}

#[test]
fn the_language_is_the_flags_or_else_the_one_last_chosen_or_else_the_systems() {
    let mut desktop = returning_player(MONITOR);
    let brazilian = [&["env", "LANGUAGE=de_DE:pt_BR"], &PLAY[..]].concat();
    let pauses_in = |desktop: &mut Desktop, language: &str| {
        desktop.xdotool("key Escape");
        Reference::with_flags(&format!("--language {language}"), "press menu").appears_on(desktop, TITLE);
    };
    desktop.launch(&brazilian);
    pauses_in(&mut desktop, "pt");
    desktop.xdotool("key Up Up Up Return Up Up Right Right Right");
    desktop.wait_for("home/settings.toml", "language = \"ru\"");
    desktop.quit();
    for (flags, language) in [(&["--language", "en"][..], "en"), (&[], "ru")] {
        desktop.launch(&[&brazilian, flags].concat());
        pauses_in(&mut desktop, language);
        desktop.quit();
    }
}
