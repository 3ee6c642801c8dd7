//! Which game the next start offers.

use crate::reference::{returning_player, write_the_echo};
use crate::stage::{GLASSHOUSE, Stage};

const PLAY: [&str; 5] = [GLASSHOUSE, "play", "echo", "--size", "320x200"];
const RESUME: &str = "home/saves/echo.added/resume.json";

/// With a game that counts the presses of `right`.
fn with_a_counter(report: &str) -> Stage {
    let stage = returning_player("640x480");
    write_the_echo(&stage);
    let script = r#"fn start() { this.count = 0 }
        fn on_press(button) { if button == "right" { this.count += 1; print(`count ${this.count}`) } }"#;
    stage.write("echo/main.rhai", &format!("{script} fn report() {{ #{{ {report} }} }}"));
    stage
}

#[track_caller]
fn count_to(stage: &Stage, keys: &str, count: u32) {
    stage.xdotool(&format!("key {keys}"));
    stage.wait_for("errors", &format!("count {count}"));
}

#[track_caller]
fn is_kept(stage: &Stage, file: &str, count: u32) {
    stage.wait_for(file, &format!("\"count\": {count}"));
}

#[test]
fn a_game_that_is_neither_playing_nor_over_is_resumed_unless_its_manifest_says_no() {
    let mut stage = with_a_counter("playing: false, over: false");
    for (keys, count) in [("Right", 1), ("Return Right", 2)] {
        stage.launch(&PLAY);
        count_to(&stage, keys, count);
        stage.quit();
    }
    std::fs::remove_file(stage.path(RESUME)).unwrap();
    let manifest = stage.wait_for("echo/cartridge.toml", "format");
    stage.write("echo/cartridge.toml", &format!("resume-when-idle = false\n{manifest}"));
    stage.launch(&PLAY);
    count_to(&stage, "Right", 1);
    stage.quit();
    assert!(!stage.path(RESUME).exists());
}

#[test]
fn a_second_copy_never_writes_a_stale_game_over_later_progress() {
    let mut stage = with_a_counter("");
    stage.launch(&PLAY);
    count_to(&stage, "Right", 1);
    stage.quit();
    let play_in_another_copy = |stage: &mut Stage, keys: &str, count: u32| {
        let first = stage.leave_running();
        stage.launch(&PLAY);
        count_to(stage, keys, count);
        stage.quit();
        stage.write("errors", "");
        stage.return_to(first);
    };

    // One that only offered the game is closed.
    stage.launch(&PLAY);
    play_in_another_copy(&mut stage, "Return Right", 2);
    stage.quit();
    is_kept(&stage, RESUME, 2);

    // One that only offered it takes up the later game.
    stage.launch(&PLAY);
    play_in_another_copy(&mut stage, "Return Right", 3);
    count_to(&stage, "Return Right", 4);
    stage.xdotool("key Escape");
    is_kept(&stage, RESUME, 4);

    // Both are played on, and both games are kept.
    play_in_another_copy(&mut stage, "Return Right Right", 6);
    count_to(&stage, "Escape Right", 5);
    is_kept(&stage, "home/saves/echo.added/slot-1.json", 5);
    stage.quit();
    is_kept(&stage, RESUME, 6);

    // The same with every slot full.
    let save = stage.wait_for(RESUME, "count");
    (2..=6).for_each(|slot| _ = stage.write(&format!("home/saves/echo.added/slot-{slot}.json"), &save));
    stage.launch(&PLAY);
    count_to(&stage, "Return Right", 7);
    stage.xdotool("key Escape");
    is_kept(&stage, RESUME, 7);
    play_in_another_copy(&mut stage, "Return Right Right", 9);
    count_to(&stage, "Escape Right", 8);
    is_kept(&stage, "home/saves/echo.added/slot-7.json", 8);
    stage.quit();
    is_kept(&stage, RESUME, 9);
}
