//! `--watch`, while build scripts and editors replace what it watches.

use std::fs;

use crate::desktop::{Desktop, GLASSHOUSE, eventually};
use crate::reference::returning_player;

const MANIFEST: &str = "format = 1\nid = 'built'\ntitle = 'Built'\ncore = 'script'\nbezel.name = 'none'";

/// Writes a cartridge that says `words` as it starts.
fn build(desktop: &Desktop, folder: &str, words: &str) {
    fs::create_dir_all(desktop.path(folder)).unwrap();
    desktop.write(&format!("{folder}/cartridge.toml"), MANIFEST);
    edit(desktop, folder, words);
}

fn edit(desktop: &Desktop, folder: &str, words: &str) {
    desktop.write(&format!("{folder}/main.rhai"), &format!("fn start() {{ print(`{words}`) }}"));
}

#[track_caller]
fn says(desktop: &Desktop, words: &str) {
    eventually(&format!("it says `{words}`"), || desktop.errors().contains(words).then_some(()));
}

#[test]
fn a_watched_folder_is_followed_when_it_is_deleted_or_swapped_for_another() {
    let mut desktop = returning_player("800x600");
    build(&desktop, "out/game", "first");
    desktop.launch(&[GLASSHOUSE, "play", "out/game", "--watch"]);
    for deleted in ["out/game", "out"] {
        fs::remove_dir_all(desktop.path(deleted)).unwrap();
        build(&desktop, "out/game", &format!("{deleted} is rebuilt"));
        says(&desktop, &format!("{deleted} is rebuilt"));
        edit(&desktop, "out/game", &format!("{deleted} is edited"));
        says(&desktop, &format!("{deleted} is edited"));
    }
    build(&desktop, "next", "swapped");
    fs::rename(desktop.path("out/game"), desktop.path("old")).unwrap();
    fs::rename(desktop.path("next"), desktop.path("out/game")).unwrap();
    says(&desktop, "swapped");
    // As some editors save: the old file is moved aside first.
    fs::rename(desktop.path("out/game/main.rhai"), desktop.path("out/game/main.rhai~")).unwrap();
    edit(&desktop, "out/game", "saved by rename");
    says(&desktop, "saved by rename");
    desktop.quit();
}

#[test]
fn a_watched_folder_is_followed_from_inside_it() {
    let mut desktop = returning_player("800x600");
    build(&desktop, "game", "first");
    desktop.launch(&["env", "--chdir=game", GLASSHOUSE, "play", ".", "--watch"]);
    fs::remove_dir_all(desktop.path("game")).unwrap();
    build(&desktop, "game", "rebuilt");
    says(&desktop, "rebuilt");
    desktop.quit();
}

#[test]
fn a_watched_zip_is_followed_when_it_or_its_folder_is_replaced() {
    let mut desktop = returning_player("800x600");
    let pack = |desktop: &Desktop, words: &str| {
        build(desktop, "game", words);
        fs::create_dir_all(desktop.path("out")).unwrap();
        assert!(desktop.glasshouse("pack game -o out/game.zip").1);
    };
    pack(&desktop, "first");
    desktop.launch(&[GLASSHOUSE, "play", "out/game.zip", "--watch"]);
    pack(&desktop, "packed again");
    says(&desktop, "packed again");
    fs::remove_dir_all(desktop.path("out")).unwrap();
    for words in ["in a new folder", "once more"] {
        pack(&desktop, words);
        says(&desktop, words);
    }
    desktop.quit();
}
