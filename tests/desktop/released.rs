//! A player's whole folder, as each release left it, opens with nothing lost.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::stage::{GLASSHOUSE, Stage, eventually};

const GAMES: [(&str, &str); 6] = [
    ("green-house", "expect score 2\nexpect lit gardener.1"),
    ("night-ferry", "expect horns 2\nexpect load 2"),
    ("cat-arena", "expect paws 4\nexpect cursor hex.0.0\nexpect deck 16"),
    ("evolution", "expect phase development\nexpect cursor choice.0.0\nexpect deck 10"),
    ("robot-killer-arena", "expect actions_left 1\nexpect discards 2\nexpect deck 50"),
    ("buzios", "expect scene workshop\nexpect doing reading\nexpect variables.step mend"),
];

fn with_the_home_of(release: &str) -> Stage {
    let (stage, home) =
        (Stage::new("640x480"), format!("{}/tests/fixtures/home-{release}", env!("CARGO_MANIFEST_DIR")));
    assert!(Command::new("cp").args(["-r", &home]).arg(stage.path("home")).status().unwrap().success());
    stage
}

#[test]
fn the_games_scores_settings_and_replay_of_0_1_0_go_on_where_they_were() {
    let mut stage = with_the_home_of("0.1.0");
    let json = |stage: &Stage, name: &str| -> Value { serde_json::from_str(&stage.wait_for(name, "}")).unwrap() };
    let passes = |stage: &Stage, game: &str, script: String| {
        let (told, is_well) = stage.write("test.play", &script).glasshouse(&format!("run {game} --script test.play"));
        assert!(is_well, "{told}");
    };
    let replay = fs::read_to_string(stage.path("home/replays/green-house/best-a.play")).unwrap();
    passes(&stage, "green-house", format!("{replay}expect score 2"));
    for (game, facts) in GAMES {
        let save = format!("home/saves/{game}/resume.json");
        passes(&stage, game, format!("load {save}\n{facts}"));
        let before = json(&stage, &save);
        stage.launch(&[GLASSHOUSE, "play", game, "--size", "320x240"]);
        stage.xdotool("key Return Left");
        eventually("it is kept again", || (json(&stage, &save)["tick"] != before["tick"]).then_some(()));
        stage.quit();
        let after = json(&stage, &save);
        assert!(after["tick"].as_u64() > before["tick"].as_u64() && after["random"]["seed"] == 2, "{game}");
        assert!(stage.errors().lines().all(|line| line.contains("without sound")), "{}", stage.errors());
    }
    assert_eq!(json(&stage, "home/scores/green-house.json")["best"]["a"], 2);
    assert_eq!(json(&stage, "home/scores/evolution.json")["memory"]["has-played"], 1);
    stage.wait_for("home/settings.toml", "ghost = false");
}
