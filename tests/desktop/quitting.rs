//! However the program is ended, the game and its recording are kept up to the last press.

use std::fs;

use crate::reference::returning_player;
use crate::stage::{GLASSHOUSE, Stage};

const MANIFEST: &str = "format = 1\nid = 'tally'\ntitle = 'Tally'\ncore = 'script'\nbezel.name = 'none'";
const SCRIPT: &str = "fn start() { this.score = 0 }
    fn on_press(button) { this.score += 1; print(`scored ${this.score}`) }
    fn report() { #{ playing: true, score: this.score } }";

fn launch(stage: &mut Stage, wrapper: &str, renderer: &str) {
    stage.write("tally/cartridge.toml", MANIFEST).write("tally/main.rhai", SCRIPT);
    stage.launch(&[wrapper, GLASSHOUSE, "play", "tally", "--record", "it.play", "--renderer", renderer]);
}

/// The end comes well within the two seconds after which a game is kept anyway.
fn score(stage: &Stage, points: u32) {
    stage.xdotool("key space");
    stage.wait_for("errors", &format!("scored {points}"));
}

#[track_caller]
fn has_kept(stage: &Stage, points: u32) {
    let saves = fs::read_dir(stage.path("home/saves")).unwrap().next().unwrap().unwrap().path();
    let resume = fs::read_to_string(saves.join("resume.json")).unwrap();
    assert!(resume.contains(&format!("\"score\": {points}")), "{resume}");
    let replay = fs::read_to_string(stage.path("it.play")).unwrap();
    stage.write("it.play", &format!("{replay}expect score {points}\n"));
    assert!(stage.glasshouse("run tally --replay it.play").1);
}

#[test]
fn a_signal_to_end_keeps_the_game() {
    // A login's end may bring two.
    for signals in ["TERM", "HUP", "INT", "TERM HUP"] {
        let mut stage = returning_player("800x600");
        launch(&mut stage, "env", "software");
        score(&stage, 1);
        signals.split(' ').for_each(|signal| stage.signal(signal));
        stage.ends_well();
        has_kept(&stage, 1);
    }
}

#[test]
fn under_nohup_a_hangup_does_not_end_the_game() {
    let mut stage = returning_player("800x600");
    launch(&mut stage, "nohup", "software");
    score(&stage, 1);
    stage.signal("HUP");
    score(&stage, 2);
    stage.quit();
    has_kept(&stage, 2);
}

#[test]
fn losing_the_display_keeps_the_game() {
    for renderer in ["software", "gpu"] {
        let mut stage = returning_player("800x600");
        launch(&mut stage, "env", renderer);
        score(&stage, 1);
        stage.end_the_server();
        assert_eq!(stage.ends().code(), Some(1), "{}", stage.errors());
        has_kept(&stage, 1);
    }
}
