//! Fake pads through the real gilrs, plugged and pressed as the test goes.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::process::Command;

use crate::desktop::{Desktop, GLASSHOUSE, eventually, rig};
use crate::reference::{ACTION_BUTTON, DPAD, HINGE, LADDER, MENU_ROWS, Reference, TOP_FLOOR, returning_player};

const PLAY: [&str; 7] = [GLASSHOUSE, "play", "green-house", "--size", "820x1100", "--seed", "1"];

const GAME_LABEL: [u32; 4] = [140, 935, 676, 958];

pub fn launch(desktop: &mut Desktop, plugs: &str, command: &[&str]) {
    desktop.launch(&[&[&rig("with-gamepads"), ".", plugs], command].concat());
}

/// Gives the rig orders, which are parted by `;`.
pub fn order(desktop: &Desktop, orders: &str) {
    let mut file = OpenOptions::new().append(true).create(true).open(desktop.path("orders")).unwrap();
    writeln!(file, "{}", orders.replace(';', "\n")).unwrap();
}

pub fn tap(desktop: &Desktop, pad: u8, controls: &str) {
    controls.split(' ').for_each(|control| order(desktop, &format!("hold {pad} {control};release {pad} {control}")));
}

/// Under the menu, the top of the shell is dimmed.
#[track_caller]
fn is_paused(desktop: &Desktop, paused: bool) {
    eventually(&format!("paused is {paused}"), || {
        ((desktop.capture((820, 1100))[(100, 45)][0] < 160) == paused).then_some(())
    });
}

#[test]
fn a_pad_plays_through_the_real_gilrs() {
    let steps = [
        ("press 1 start", "press game-a", GAME_LABEL),
        ("hold 1 left", "press game-a; hold left", TOP_FLOOR),
        ("", "press game-a; hold left", DPAD),
        ("release 1 left;press 1 stick-right", "press game-a", TOP_FLOOR),
        ("press 1 stick-down", "press game-a; press down", LADDER),
        ("press 1 up", "press game-a", TOP_FLOOR),
        ("hold 1 a", "press game-a; hold a", ACTION_BUTTON),
        // In a game, start pauses.
        ("release 1 a;press 1 start", "press game-a; press menu", MENU_ROWS),
        ("press 1 back", "press game-a", HINGE),
        // North is Game B, and asks before it ends this game.
        ("press 1 y", "press game-a; press game-b", HINGE),
        ("release 1 y;press 1 y", "press game-b", GAME_LABEL),
        ("hold 1 x;release 1 x;press 1 x", "press time", GAME_LABEL),
    ];
    let pictures = steps.map(|(orders, script, region)| (orders, Reference::after(script), region));
    let mut desktop = returning_player("1280x1200");
    launch(&mut desktop, "plug 1", &PLAY);
    for (orders, picture, region) in pictures {
        order(&desktop, orders);
        picture.appears_on(&desktop, region);
    }
    desktop.quit();
}

#[test]
fn losing_a_pad_in_use_pauses_and_releases_its_buttons_and_it_can_come_back() {
    let [started, left, let_go] =
        ["", "hold left", "press left"].map(|it| Reference::after(&format!("press game-a; {it}")));
    let mut desktop = returning_player("1280x1200");
    launch(&mut desktop, "plug 2", &PLAY);
    // What is held before a new pad has been opened comes in no certain order, so each step is waited for.
    order(&desktop, "plug 1;press 1 start");
    started.appears_on(&desktop, GAME_LABEL);
    order(&desktop, "hold 1 left");
    left.appears_on(&desktop, TOP_FLOOR);
    order(&desktop, "unplug 2");
    left.appears_on(&desktop, DPAD);
    // Nobody was using the other.
    desktop.xdotool("sleep 0.3");
    is_paused(&desktop, false);

    order(&desktop, "unplug 1");
    is_paused(&desktop, true);
    order(&desktop, "plug 1;press 1 a");
    let_go.appears_on(&desktop, DPAD);
    let_go.appears_on(&desktop, TOP_FLOOR);
    desktop.quit();
}

#[test]
fn each_pad_has_a_seat_and_only_those_in_play_rumble_at_a_miss() {
    let mut desktop = returning_player("1280x1200");
    let manifest = "format = 1\nid = 'duel'\ntitle = 'Duel'\ncore = 'script'\nplayers = 2\nbezel.name = 'none'
        sounds.miss.tones = 'A4 50'\nsounds.hit.tones = 'A5 50'";
    let script =
        r#"fn on_press(button) { print(`${button} ${seat()}`); sound(if button == "b" { "miss" } else { "hit" }) }"#;
    desktop.write("duel/cartridge.toml", manifest).write("duel/main.rhai", script);
    launch(&mut desktop, "plug 1;plug 2;plug 3", &[GLASSHOUSE, "play", "duel"]);
    for (pad, control, heard) in [(3, "a", "a 1"), (1, "left", "left 2"), (3, "up", "up 1"), (1, "b", "b 2")] {
        assert!(!desktop.path("rumbles").exists() || fs::read(desktop.path("rumbles")).unwrap().is_empty());
        tap(&desktop, pad, control);
        eventually(heard, || desktop.errors().contains(heard).then_some(()));
    }
    let log = desktop.path("rumbles");
    let rumbles = || fs::read_to_string(&log).unwrap_or_default();
    eventually("two pads shake", || (rumbles().lines().count() >= 2).then_some(()));
    desktop.quit();
    let mut pads = Vec::from_iter(rumbles().lines().map(|line| line[..1].to_owned()));
    pads.sort();
    assert_eq!(pads, ["1", "3"]);
}

#[test]
fn a_button_that_is_remapped_in_the_menu_is_kept_for_that_model() {
    let held = Reference::after("press game-a; hold a");
    let mut desktop = returning_player("1280x1200");
    launch(&mut desktop, "plug 1", &PLAY);
    // Settings, Keys and pads, the pad, Act, and then its new button.
    tap(&desktop, 1, "back up up up a up a down a down down down down a rt");
    let settings = desktop.wait_for("home/settings.toml", "right-trigger");
    assert!(settings.contains("[pads.\"Xbox 360 Controller\"]\na = [\"right-trigger\"]"), "{settings}");
    tap(&desktop, 1, "start");
    is_paused(&desktop, false);
    order(&desktop, "hold 1 rt");
    held.appears_on(&desktop, ACTION_BUTTON);
    desktop.quit();
}

#[test]
fn pads_shows_what_is_connected_and_what_it_sends_and_honours_an_sdl_mapping() {
    let folder = tempfile::tempdir().unwrap();
    let swapped = "03000000cdab00003412000001000000,Odd Pad,a:b1,b:b0,platform:Linux,";
    let output = Command::new(rig("with-gamepads"))
        .arg(folder.path())
        .args(["plug 1;plug 2 unknown;press 1 lb;press 2 a", GLASSHOUSE, "pads", "--seconds", "2"])
        .env("SDL_GAMECONTROLLERCONFIG", swapped)
        .env("GLASSHOUSE_HOME", folder.path())
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    for part in [
        "Xbox 360 Controller (GUID 030000005e0400008e02000014010000, an SDL mapping, rumble)",
        "Odd Pad (GUID 03000000cdab00003412000001000000, an SDL mapping, no rumble)",
        "left-bumper pressed: rewind",
        "left-bumper released",
        "east pressed: b",
    ] {
        assert!(printed.contains(part), "`{part}` is not in:\n{printed}");
    }
}

#[test]
fn a_cartridges_own_buttons_are_on_the_keys_and_pad_buttons_that_it_asks_for() {
    let mut desktop = returning_player("800x600");
    let manifest = "format = 1\nid = 'tug'\ntitle = 'Tug'\ncore = 'script'\nbezel.name = 'none'
        buttons.horn.keys = ['H', 'Escape']\nbuttons.rope.keys = ['Space', 'north']";
    let script =
        "fn on_press(button) { this.all = `${this.all} ${button}`; print(this.all) } fn start() { this.all = \"\" }";
    desktop.write("tug/cartridge.toml", manifest).write("tug/main.rhai", script);
    launch(&mut desktop, "plug 1", &[GLASSHOUSE, "play", "tug", "--size", "640x400"]);
    tap(&desktop, 1, "y");
    desktop.wait_for("errors", "rope");
    // Escape still opens the menu, and closes it.
    desktop.xdotool("key h key Escape key Escape key space key Return");
    desktop.wait_for("errors", "rope horn rope a");
    desktop.quit();
}
