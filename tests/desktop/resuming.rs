//! Which game the next start offers.

use crate::desktop::{Desktop, GLASSHOUSE};
use crate::reference::{returning_player, write_the_echo};

const PLAY: [&str; 5] = [GLASSHOUSE, "play", "echo", "--size", "320x200"];
const RESUME: &str = "home/saves/echo.added/resume.json";

/// With a game that counts the presses of `right`.
fn with_a_counter(report: &str) -> Desktop {
    let desktop = returning_player("640x480");
    write_the_echo(&desktop);
    let script = r#"fn start() { this.count = 0 }
        fn on_press(button) { if button == "right" { this.count += 1; print(`count ${this.count}`) } }"#;
    desktop.write("echo/main.rhai", &format!("{script} fn report() {{ #{{ {report} }} }}"));
    desktop
}

#[track_caller]
fn count_to(desktop: &Desktop, keys: &str, count: u32) {
    desktop.xdotool(&format!("key {keys}"));
    desktop.wait_for("errors", &format!("count {count}"));
}

#[track_caller]
fn is_kept(desktop: &Desktop, file: &str, count: u32) {
    desktop.wait_for(file, &format!("\"count\": {count}"));
}

#[test]
fn a_game_that_is_neither_playing_nor_over_is_resumed_unless_its_manifest_says_no() {
    let mut desktop = with_a_counter("playing: false, over: false");
    for (keys, count) in [("Right", 1), ("Return Right", 2)] {
        desktop.launch(&PLAY);
        count_to(&desktop, keys, count);
        desktop.quit();
    }
    std::fs::remove_file(desktop.path(RESUME)).unwrap();
    let manifest = desktop.wait_for("echo/cartridge.toml", "format");
    desktop.write("echo/cartridge.toml", &format!("resume-when-idle = false\n{manifest}"));
    desktop.launch(&PLAY);
    count_to(&desktop, "Right", 1);
    desktop.quit();
    assert!(!desktop.path(RESUME).exists());
}

#[test]
fn a_pet_goes_on_unasked_and_learns_how_long_it_has_been_off() {
    let mut desktop = with_a_counter("");
    let manifest = std::fs::read_to_string(desktop.path("echo/cartridge.toml")).unwrap();
    desktop.write("echo/cartridge.toml", &format!("ask-to-resume = false\n{manifest}"));
    let script = "fn start() { this.seen = now() } fn on_minute() { print(`${(now() - this.seen) / 1440} days`) }";
    desktop.write("echo/main.rhai", script);
    let then = std::process::Command::new("date").args(["-u", "-d", "-252 hours", "+%F %R"]).output().unwrap().stdout;
    desktop.write("it.play", &format!("power-on 0 {}wait 1\nsave old.json", String::from_utf8(then).unwrap()));
    assert!(desktop.glasshouse("run echo --script it.play").1);
    desktop.write(RESUME, &desktop.wait_for("old.json", "date"));
    desktop.launch(&[&["env", "TZ=UTC0"], &PLAY[..]].concat());
    desktop.wait_for("errors", "10 days");
    desktop.quit();
}

#[test]
fn a_second_copy_never_writes_a_stale_game_over_later_progress() {
    let mut desktop = with_a_counter("");
    desktop.launch(&PLAY);
    count_to(&desktop, "Right", 1);
    desktop.quit();
    let play_in_another_copy = |desktop: &mut Desktop, keys: &str, count: u32| {
        let first = desktop.leave_running();
        desktop.launch(&PLAY);
        count_to(desktop, keys, count);
        desktop.quit();
        desktop.write("errors", "");
        desktop.return_to(first);
    };

    // One that only offered the game is closed.
    desktop.launch(&PLAY);
    play_in_another_copy(&mut desktop, "Return Right", 2);
    desktop.quit();
    is_kept(&desktop, RESUME, 2);

    // One that only offered it takes up the later game.
    desktop.launch(&PLAY);
    play_in_another_copy(&mut desktop, "Return Right", 3);
    count_to(&desktop, "Return Right", 4);
    desktop.xdotool("key Escape");
    is_kept(&desktop, RESUME, 4);

    // Both are played on, and both games are kept.
    play_in_another_copy(&mut desktop, "Return Right Right", 6);
    count_to(&desktop, "Escape Right", 5);
    is_kept(&desktop, "home/saves/echo.added/slot-1.json", 5);
    desktop.quit();
    is_kept(&desktop, RESUME, 6);

    // The same with every slot full.
    let save = desktop.wait_for(RESUME, "count");
    (2..=6).for_each(|slot| _ = desktop.write(&format!("home/saves/echo.added/slot-{slot}.json"), &save));
    desktop.launch(&PLAY);
    count_to(&desktop, "Return Right", 7);
    desktop.xdotool("key Escape");
    is_kept(&desktop, RESUME, 7);
    play_in_another_copy(&mut desktop, "Return Right Right", 9);
    count_to(&desktop, "Escape Right", 8);
    is_kept(&desktop, "home/saves/echo.added/slot-7.json", 8);
    desktop.quit();
    is_kept(&desktop, RESUME, 9);
}
