//! However the program is ended, the game and its recording are kept up to the last press.

use std::fs;

use crate::desktop::{Desktop, GLASSHOUSE};
use crate::reference::returning_player;

const MANIFEST: &str = "format = 1\nid = 'tally'\ntitle = 'Tally'\ncore = 'script'\nbezel.name = 'none'";
const SCRIPT: &str = "fn start() { this.score = 0 }
    fn on_press(button) { this.score += 1; print(`scored ${this.score}`) }
    fn report() { #{ playing: true, score: this.score } }";

fn launch(desktop: &mut Desktop, wrapper: &str, renderer: &str) {
    desktop.write("tally/cartridge.toml", MANIFEST).write("tally/main.rhai", SCRIPT);
    desktop.launch(&[wrapper, GLASSHOUSE, "play", "tally", "--record", "it.play", "--renderer", renderer]);
}

/// The end comes well within the two seconds after which a game is kept anyway.
fn score(desktop: &Desktop, points: u32) {
    desktop.xdotool("key space");
    desktop.wait_for("errors", &format!("scored {points}"));
}

#[track_caller]
fn has_kept(desktop: &Desktop, points: u32) {
    let saves = fs::read_dir(desktop.path("home/saves")).unwrap().next().unwrap().unwrap().path();
    let resume = fs::read_to_string(saves.join("resume.json")).unwrap();
    assert!(resume.contains(&format!("\"score\": {points}")), "{resume}");
    let replay = fs::read_to_string(desktop.path("it.play")).unwrap();
    desktop.write("it.play", &format!("{replay}expect score {points}\n"));
    assert!(desktop.glasshouse("run tally --replay it.play").1);
}

#[test]
fn a_signal_to_end_keeps_the_game() {
    // A login's end may bring two.
    for signals in ["TERM", "HUP", "INT", "TERM HUP"] {
        let mut desktop = returning_player("800x600");
        launch(&mut desktop, "env", "software");
        score(&desktop, 1);
        signals.split(' ').for_each(|signal| desktop.signal(signal));
        desktop.ends_well();
        has_kept(&desktop, 1);
    }
}

#[test]
fn under_nohup_a_hangup_does_not_end_the_game() {
    let mut desktop = returning_player("800x600");
    launch(&mut desktop, "nohup", "software");
    score(&desktop, 1);
    desktop.signal("HUP");
    score(&desktop, 2);
    desktop.quit();
    has_kept(&desktop, 2);
}

#[test]
fn losing_the_display_keeps_the_game() {
    for renderer in ["software", "gpu"] {
        let mut desktop = returning_player("800x600");
        launch(&mut desktop, "env", renderer);
        score(&desktop, 1);
        desktop.end_the_server();
        assert_eq!(desktop.ends().code(), Some(1), "{}", desktop.errors());
        has_kept(&desktop, 1);
    }
}
