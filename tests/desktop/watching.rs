//! `--watch`, while build scripts and editors replace what it watches.

use std::fs;

use crate::reference::returning_player;
use crate::stage::{GLASSHOUSE, Stage, eventually};

const MANIFEST: &str = "format = 1\nid = 'built'\ntitle = 'Built'\ncore = 'script'\nbezel.name = 'none'";

/// Writes a cartridge that says `words` as it starts.
fn build(stage: &Stage, folder: &str, words: &str) {
    fs::create_dir_all(stage.path(folder)).unwrap();
    stage.write(&format!("{folder}/cartridge.toml"), MANIFEST);
    edit(stage, folder, words);
}

fn edit(stage: &Stage, folder: &str, words: &str) {
    stage.write(&format!("{folder}/main.rhai"), &format!("fn start() {{ print(`{words}`) }}"));
}

#[track_caller]
fn says(stage: &Stage, words: &str) {
    eventually(&format!("it says `{words}`"), || stage.errors().contains(words).then_some(()));
}

#[test]
fn a_watched_folder_is_followed_when_it_is_deleted_or_swapped_for_another() {
    let mut stage = returning_player("800x600");
    build(&stage, "out/game", "first");
    stage.launch(&[GLASSHOUSE, "play", "out/game", "--watch"]);
    for deleted in ["out/game", "out"] {
        fs::remove_dir_all(stage.path(deleted)).unwrap();
        build(&stage, "out/game", &format!("{deleted} is rebuilt"));
        says(&stage, &format!("{deleted} is rebuilt"));
        edit(&stage, "out/game", &format!("{deleted} is edited"));
        says(&stage, &format!("{deleted} is edited"));
    }
    build(&stage, "next", "swapped");
    fs::rename(stage.path("out/game"), stage.path("old")).unwrap();
    fs::rename(stage.path("next"), stage.path("out/game")).unwrap();
    says(&stage, "swapped");
    // As some editors save: the old file is moved aside first.
    fs::rename(stage.path("out/game/main.rhai"), stage.path("out/game/main.rhai~")).unwrap();
    edit(&stage, "out/game", "saved by rename");
    says(&stage, "saved by rename");
    stage.quit();
}

#[test]
fn a_watched_folder_is_followed_from_inside_it() {
    let mut stage = returning_player("800x600");
    build(&stage, "game", "first");
    stage.launch(&["env", "--chdir=game", GLASSHOUSE, "play", ".", "--watch"]);
    fs::remove_dir_all(stage.path("game")).unwrap();
    build(&stage, "game", "rebuilt");
    says(&stage, "rebuilt");
    stage.quit();
}

#[test]
fn a_watched_zip_is_followed_when_it_or_its_folder_is_replaced() {
    let mut stage = returning_player("800x600");
    let pack = |stage: &Stage, words: &str| {
        build(stage, "game", words);
        fs::create_dir_all(stage.path("out")).unwrap();
        assert!(stage.glasshouse("pack game -o out/game.zip").1);
    };
    pack(&stage, "first");
    stage.launch(&[GLASSHOUSE, "play", "out/game.zip", "--watch"]);
    pack(&stage, "packed again");
    says(&stage, "packed again");
    fs::remove_dir_all(stage.path("out")).unwrap();
    for words in ["in a new folder", "once more"] {
        pack(&stage, words);
        says(&stage, words);
    }
    stage.quit();
}
