//! Dropping cartridges on the window, `--watch` and the inspector.

use std::fs;

use crate::desktop::{Desktop, GLASSHOUSE, eventually};
use crate::reference::returning_player;

const SIZE: (u32, u32) = (600, 400);
const MANIFEST: &str =
    "format = 1\nid = 'lamps'\ntitle = 'Lamps'\ncore = 'script'\nbezel.name = 'none'\nscreens.main.glass = 'glass.svg'";
/// `right` moves the light on.
const STEPPER: &str = r#"fn start() { this.at = 0; this.draw() }
fn on_press(button) { if button == "right" { this.at += 1; this.draw() } }
fn draw() { show(`lamp.${this.at}`) }"#;

/// A row of six lamps along the bottom of the screen.
fn write_lamps(desktop: &Desktop, folder: &str, script: &str) {
    let lamps: String = (0..6)
        .map(|at| format!("<rect id='lamp.{at}' x='{}' y='300' width='80' height='90'/>", 10 + 100 * at))
        .collect();
    let glass =
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 400'><g id='segments'>{lamps}</g></svg>");
    fs::create_dir_all(desktop.path(folder)).unwrap();
    for (name, text) in [("cartridge.toml", MANIFEST), ("glass.svg", &glass), ("main.rhai", script)] {
        fs::write(desktop.path(folder).join(name), text).unwrap();
    }
}

fn playing(script: &str, flags: &[&str]) -> Desktop {
    let mut desktop = returning_player("1400x900");
    write_lamps(&desktop, "lamps", script);
    desktop.launch(&[&[GLASSHOUSE, "play", "lamps", "--size", "600x400"], flags].concat());
    desktop
}

/// Waits until just these lamps are lit, with or without a message over them.
#[track_caller]
fn shows(desktop: &Desktop, lamps: &[u32], has_a_message: bool) {
    eventually(&format!("lamps {lamps:?} are lit; message: {has_a_message}"), || {
        let picture = desktop.capture(SIZE);
        let lit: Vec<u32> = (0..6).filter(|at| picture[(50 + 100 * at, 380)][1] < 60).collect();
        (lit == lamps && desktop.shows_a_message() == has_a_message).then_some(())
    });
}

#[test]
fn a_bad_cartridge_that_is_dropped_shows_its_fault_and_the_game_goes_on() {
    let mut desktop = playing(STEPPER, &[]);
    write_lamps(&desktop, "bad one", "\nfn start() { show(\"lamp.9\") }");
    desktop.xdotool("key Right");
    desktop.drop_on_the_window("bad one");
    shows(&desktop, &[1], true);
    assert!(desktop.errors().contains("bad one/main.rhai:2: there is no segment `lamp.9`"), "{}", desktop.errors());
    desktop.xdotool("key Right");
    shows(&desktop, &[2], true);
    desktop.xdotool("key Escape key Right");
    shows(&desktop, &[3], false);
    desktop.quit();
}

#[test]
fn a_dropped_cartridge_that_would_hang_its_parser_does_not_take_the_game_with_it() {
    let mut desktop = playing(STEPPER, &[]);
    write_lamps(&desktop, "trap", "");
    let (rule, groups) =
        (format!("<style>x {}{{ fill: red }}</style>", "g ".repeat(20)), "<g>".repeat(60) + &"</g>".repeat(60));
    fs::write(desktop.path("trap/glass.svg"), format!("<svg xmlns='http://www.w3.org/2000/svg'>{rule}{groups}</svg>"))
        .unwrap();
    desktop.drop_on_the_window("trap");
    desktop.xdotool("key Right");
    shows(&desktop, &[1], true);
    assert!(desktop.errors().contains("trap/glass.svg:1: the drawings take more than"), "{}", desktop.errors());
    desktop.quit();
}

#[test]
fn a_dropped_zip_takes_over_and_keeps_its_own_scores() {
    let mut desktop = returning_player("1400x1200");
    write_lamps(&desktop, "gift", r#"fn start() { show("lamp.5"); offer_best("a", 77) }"#);
    assert!(desktop.glasshouse("pack gift -o gift.zip").1);
    desktop.launch(&[GLASSHOUSE, "play", "green-house", "--size", "600x400"]);
    desktop.drop_on_the_window("gift.zip");
    shows(&desktop, &[5], false);
    assert_eq!(desktop.xdotool("getwindowname WINDOW"), "Lamps - Glasshouse\n");
    desktop.quit();
    assert!(fs::read_to_string(desktop.path("home/scores/lamps.added.json")).unwrap().contains("77"));
    assert!(!fs::read_to_string(desktop.path("home/scores/green-house.json")).unwrap_or_default().contains("77"));
}

#[test]
fn a_script_that_fails_stops_the_game_but_not_the_console() {
    let mut desktop = playing(&STEPPER.replace("+= 1", "+= 4"), &[]);
    desktop.xdotool("key Right key Right");
    shows(&desktop, &[4], true);
    desktop.xdotool("key 1");
    shows(&desktop, &[0], false);
    desktop.quit();
}

#[test]
fn a_watched_game_shows_each_edit_and_each_fault_and_goes_on_from_where_it_was() {
    let mut desktop = playing(STEPPER, &["--watch"]);
    let save = |script: &str| {
        // As careful editors do.
        fs::write(desktop.path("lamps/.main.rhai.tmp"), script).unwrap();
        fs::rename(desktop.path("lamps/.main.rhai.tmp"), desktop.path("lamps/main.rhai")).unwrap();
    };
    desktop.xdotool("key Right key Right");
    shows(&desktop, &[2], false);
    save(&format!("{STEPPER}\nfn broken( {{"));
    shows(&desktop, &[2], true);
    assert!(desktop.errors().contains("lamps/main.rhai:4: "), "{}", desktop.errors());
    save(&STEPPER.replace("at = 0", "at = 1"));
    shows(&desktop, &[3], false);
    save(&STEPPER.replace("at = 0", "at = 4"));
    shows(&desktop, &[5], true);
    save(STEPPER);
    shows(&desktop, &[2], false);
    desktop.xdotool("key Right");
    shows(&desktop, &[3], false);
    desktop.xdotool("key ctrl+r");
    shows(&desktop, &[0], false);
    desktop.quit();
}

#[test]
fn a_watched_cartridge_that_does_not_load_at_first_is_waited_for() {
    let mut desktop = playing("fn broken( {", &["--watch"]);
    eventually("the fault shows", || {
        desktop.capture(SIZE).pixels().any(|pixel| pixel.0 == [0xB3, 0x20, 0x1A]).then_some(())
    });
    fs::write(desktop.path("lamps/main.rhai"), STEPPER).unwrap();
    shows(&desktop, &[0], false);
    desktop.quit();
}

#[test]
fn the_inspector_holds_the_game_and_steps_one_tick_at_a_time() {
    let counter = r#"fn start() { this.at = 0; show("lamp.0") }
        fn on_press() { after(ticks(1), "next") }
        fn on_next() { this.at += 1; show(`lamp.${this.at}`); if this.at < 5 { after(ticks(1), "next") } }"#;
    let mut desktop = playing(counter, &[]);
    desktop.xdotool("key F2");
    eventually("the window makes room", || (desktop.window_size().0 > SIZE.0).then_some(()));
    desktop.xdotool("keydown space key F3");
    for lamp in 1..=3 {
        desktop.xdotool("key F3");
        shows(&desktop, &[lamp], false);
    }
    desktop.xdotool("keyup space key F2");
    shows(&desktop, &[5], false);
    eventually("the window is as it was", || (desktop.window_size() == SIZE).then_some(()));
    desktop.quit();
}
