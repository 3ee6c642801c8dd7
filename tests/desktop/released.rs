//! A player's whole folder, as each release left it, opens with nothing lost.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::desktop::{Desktop, GLASSHOUSE, eventually};

const GAMES: [(&str, &str); 6] = [
    ("green-house", "expect score 2\nexpect lit gardener.1"),
    ("night-ferry", "expect horns 2\nexpect load 2"),
    ("cat-arena", "expect paws 4\nexpect cursor hex.0.0\nexpect deck 16"),
    ("evolution", "expect phase development\nexpect cursor choice.0.0\nexpect deck 10"),
    ("robot-killer-arena", "expect actions_left 1\nexpect discards 2\nexpect deck 50"),
    ("buzios", "expect scene workshop\nexpect doing reading\nexpect variables.step mend"),
];

fn with_the_home_of(release: &str) -> Desktop {
    let (desktop, home) =
        (Desktop::new("640x480"), format!("{}/tests/fixtures/home-{release}", env!("CARGO_MANIFEST_DIR")));
    assert!(Command::new("cp").args(["-r", &home]).arg(desktop.path("home")).status().unwrap().success());
    desktop
}

#[test]
fn the_games_scores_settings_and_replay_of_0_1_0_go_on_where_they_were() {
    let mut desktop = with_the_home_of("0.1.0");
    let json = |desktop: &Desktop, name: &str| -> Value { serde_json::from_str(&desktop.wait_for(name, "}")).unwrap() };
    let passes = |desktop: &Desktop, game: &str, script: String| {
        let (told, is_well) = desktop.write("test.play", &script).glasshouse(&format!("run {game} --script test.play"));
        assert!(is_well, "{told}");
    };
    let replay = fs::read_to_string(desktop.path("home/replays/green-house/best-a.play")).unwrap();
    passes(&desktop, "green-house", format!("{replay}expect score 2"));
    for (game, facts) in GAMES {
        let save = format!("home/saves/{game}/resume.json");
        passes(&desktop, game, format!("load {save}\n{facts}"));
        let before = json(&desktop, &save);
        desktop.launch(&[GLASSHOUSE, "play", game, "--size", "320x240"]);
        desktop.xdotool("key Return Left");
        eventually("it is kept again", || (json(&desktop, &save)["tick"] != before["tick"]).then_some(()));
        desktop.quit();
        let after = json(&desktop, &save);
        assert!(after["tick"].as_u64() > before["tick"].as_u64() && after["random"]["seed"] == 2, "{game}");
        assert!(desktop.errors().lines().all(|line| line.contains("without sound")), "{}", desktop.errors());
    }
    assert_eq!(json(&desktop, "home/scores/green-house.json")["best"]["a"], 2);
    assert_eq!(json(&desktop, "home/scores/evolution.json")["memory"]["has-played"], 1);
    desktop.wait_for("home/settings.toml", "ghost = false");
}
