//! A program that `export --program` has written.

use std::fs;

use crate::desktop::Desktop;
use crate::reference::{returning_player, write_the_echo};

const COUNTER: &str = r#"fn start() { this.count = 0 }
    fn on_press(button) { if button == "right" { this.count += 1; print(`count ${this.count}`) } }"#;

#[track_caller]
fn export(desktop: &Desktop, arguments: &str) {
    let (said, has_succeeded) = desktop.glasshouse(&format!("export --program {arguments}"));
    assert!(has_succeeded, "{said}");
}

fn open(desktop: &mut Desktop, program: &str, title: &str) {
    desktop.start(&[desktop.path(program).to_str().unwrap(), "--size", "320x200"]);
    desktop.find_the_window(title);
}

#[test]
fn it_opens_on_its_game_whose_saves_are_its_own_and_follow_it() {
    let mut desktop = returning_player("640x480");
    write_the_echo(&desktop);
    let manifest = desktop.wait_for("echo/cartridge.toml", "format").replace("'echo'", "'green-house'");
    desktop.write("echo/cartridge.toml", &manifest).write("echo/main.rhai", COUNTER).write("elsewhere/.keep", "");
    export(&desktop, "echo -o game");
    fs::remove_dir_all(desktop.path("echo")).unwrap();

    open(&mut desktop, "game", "Echo");
    desktop.xdotool("key Right");
    desktop.wait_for("errors", "count 1");
    desktop.quit();
    desktop.wait_for("home/saves/green-house.added/resume.json", "\"count\": 1");

    fs::rename(desktop.path("game"), desktop.path("elsewhere/renamed")).unwrap();
    open(&mut desktop, "elsewhere/renamed", "Echo");
    desktop.xdotool("key Return Right");
    desktop.wait_for("errors", "count 2");
    desktop.quit();
    assert!(!desktop.path("home/saves/green-house").exists());
    assert!(!desktop.wait_for("home/settings.toml", "format").contains("opened = [\""));
}

#[test]
fn a_bundled_game_keeps_its_usual_saves() {
    let mut desktop = returning_player("640x480");
    export(&desktop, "night-ferry -o game");
    open(&mut desktop, "game", "Ferry");
    desktop.xdotool("key 1");
    crate::desktop::eventually("the game is kept", || {
        desktop.path("home/saves/night-ferry/resume.json").exists().then_some(())
    });
    desktop.quit();
}
