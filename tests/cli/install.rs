//! `install` and `uninstall`. Those of MAME sets are with the chips' tests.

use std::fs;

use crate::sandbox::{GLASS, MANIFEST, Sandbox, files_in};

fn version(number: u32) -> String {
    format!("fn report() {{ #{{ version: {number} }} }}")
}

fn installed(sandbox: &Sandbox) -> Vec<String> {
    files_in(&sandbox.path("home/cartridges")).into_iter().filter(|name| name != ".lock").collect()
}

/// The folder `lamp` is put aside, since it would win over the installed copy.
#[track_caller]
fn plays_version(sandbox: &Sandbox, number: u32) {
    fs::rename(sandbox.path("lamp"), sandbox.path("aside")).unwrap();
    sandbox.glasshouse("run lamp", format!("expect version {number}")).succeeded();
    fs::rename(sandbox.path("aside"), sandbox.path("lamp")).unwrap();
}

#[test]
fn a_zip_or_a_folder_is_listed_and_plays_by_its_id_until_it_is_uninstalled() {
    let sandbox = Sandbox::with_lamp(&version(1));
    sandbox.write("home/saves/lamp.added/resume.json", "a save").write("home/scores/lamp.added.json", "scores");
    sandbox.glasshouse("pack lamp -o Download(1).zip", "").succeeded();
    assert!(sandbox.glasshouse("install Download(1).zip", "").succeeded().output.ends_with("glasshouse play lamp\n"));
    fs::remove_file(sandbox.path("Download(1).zip")).unwrap();
    plays_version(&sandbox, 1);

    sandbox.write("lamp/main.rhai", version(2)).edit("lamp/cartridge.toml", "'Lamp'", "'Lamp II'");
    assert!(sandbox.glasshouse("install lamp", "").succeeded().output.contains("in place of the earlier one"));
    plays_version(&sandbox, 2);
    assert_eq!(sandbox.glasshouse("list", "").succeeded().output.matches("Lamp").count(), 1);
    assert!(sandbox.glasshouse("install home/cartridges/lamp.zip", "").succeeded().output.contains("already"));

    let mut files = sandbox.files();
    sandbox.glasshouse("uninstall LAMP", "").succeeded();
    files.retain(|name| name != "home/cartridges/lamp.zip");
    assert_eq!(sandbox.files(), files);
    assert!(!sandbox.glasshouse("list", "").succeeded().output.contains("Lamp"));
}

#[test]
fn what_is_refused_leaves_the_installed_copy_as_it_was() {
    let sandbox = Sandbox::with_lamp(&version(1));
    sandbox.glasshouse("install lamp", "").succeeded();
    sandbox.write("lamp/main.rhai", r#"fn unused() { show("tow") }"#).write("notes.zip", "not a zip");
    for (file, cause) in [("lamp", "main.rhai:1: "), ("notes.zip", "damaged"), ("absent.zip", "absent.zip")] {
        let outcome = sandbox.glasshouse(&format!("install {file} --force"), "");
        assert!(outcome.status == 1 && outcome.errors.contains(cause), "{}", outcome.errors);
    }
    sandbox.write("lamp/main.rhai", version(2)).edit("lamp/cartridge.toml", "'lamp'", "'green-house'");
    sandbox.glasshouse("install lamp --force", "").refused(&["`green-house` belongs to a game that comes with"]);
    assert_eq!(installed(&sandbox), ["lamp.zip"]);
    plays_version(&sandbox, 1);
}

#[test]
fn another_game_is_replaced_only_on_the_players_word() {
    let sandbox = Sandbox::with_lamp(&version(1));
    sandbox.write("other/cartridge.toml", MANIFEST.replace("Lamp", "Torch"));
    sandbox.write("other/glass.svg", GLASS.replace("70", "71")).write("other/main.rhai", version(7));
    sandbox.glasshouse("install lamp", "").succeeded();
    sandbox
        .glasshouse("install other", "")
        .refused(&["another game, Lamp, is installed with the id `lamp`", "--force"]);
    plays_version(&sandbox, 1);
    sandbox.glasshouse("install other --force", "").succeeded();
    plays_version(&sandbox, 7);

    sandbox.edit("other/cartridge.toml", "'lamp'", "'torch'");
    sandbox.glasshouse("pack other -o home/cartridges/lamp.zip", "").succeeded();
    sandbox.glasshouse("install lamp", "").refused(&["is the cartridge `torch`"]);
}

#[test]
fn two_pupils_games_with_one_id_and_title_are_not_versions_of_each_other() {
    let sandbox = Sandbox::new();
    let make = |pupil: &str, number| sandbox.write(&format!("{pupil}/game/main.rhai"), version(number));
    for (pupil, number) in [("ana", 1), ("bob", 2)] {
        sandbox.glasshouse(&format!("new {pupil}/game"), "").succeeded();
        fs::remove_file(sandbox.path(&format!("{pupil}/game/apple.rhai"))).unwrap();
        fs::remove_dir_all(sandbox.path(&format!("{pupil}/game/tests"))).unwrap();
        make(pupil, number);
    }
    sandbox.glasshouse("install ana/game", "").succeeded();
    sandbox.glasshouse("install bob/game", "").refused(&["another game, Game, is installed", "--force"]);
    sandbox.glasshouse("run game", "expect version 1").succeeded();
    make("ana", 3);
    sandbox.glasshouse("install ana/game", "").succeeded();
    sandbox.glasshouse("run game", "expect version 3").succeeded();
}

#[test]
fn a_copy_that_was_put_there_by_hand_gives_way_only_on_the_players_word() {
    let sandbox = Sandbox::with_lamp(&version(1));
    sandbox.write("home/cartridges/.unfinished-killed/lamp.zip", "half");
    sandbox.glasshouse("pack lamp -o home/cartridges/a-first.zip", "").succeeded();
    ["install lamp", "uninstall lamp"].into_iter().for_each(|it| sandbox.glasshouse(it, "").refused(&["by hand"]));
    sandbox.glasshouse("install lamp --force", "").succeeded();
    assert_eq!(installed(&sandbox), ["lamp.zip"]);

    sandbox.glasshouse("new home/cartridges/Lamp --from lamp", "").succeeded();
    sandbox.glasshouse("pack lamp -o home/cartridges/Lamp/new.zip", "").succeeded();
    let before = installed(&sandbox);
    sandbox.glasshouse("install home/cartridges/Lamp/new.zip --force", "").refused(&["reads from it"]);
    sandbox.glasshouse("install lamp", "").refused(&["may be the only copy"]);
    sandbox.glasshouse("uninstall lamp", "").refused(&["may be the only copy"]);
    assert_eq!(installed(&sandbox), before);
    sandbox.glasshouse("uninstall lamp --force", "").succeeded();
    assert_eq!(installed(&sandbox), [""; 0]);
}

#[test]
fn uninstall_takes_only_the_id_of_something_in_the_folder() {
    let sandbox = Sandbox::with_lamp("");
    sandbox.glasshouse("install lamp", "").succeeded();
    sandbox.write("home/saves/lamp.added/resume.json", "a save").write("home/cartridges/torn.zip", "torn");
    let before = sandbox.files();
    for name in ["../saves", "../../lamp", "./lamp", ".", "home/cartridges/lamp.zip"] {
        sandbox.glasshouse(&format!("uninstall {name} --force"), "").refused(&["there is no installed cartridge"]);
    }
    sandbox.glasshouse("uninstall lmap", "").refused(&["did you mean `lamp`?"]);
    sandbox.glasshouse("uninstall green-house", "").refused(&["comes with this program"]);
    assert_eq!(sandbox.files(), before);
    sandbox.glasshouse("uninstall torn", "").succeeded();
    assert_eq!(installed(&sandbox), ["lamp.zip"]);
}

#[cfg(unix)]
#[test]
fn of_a_link_only_the_link_is_replaced_or_removed() {
    use std::os::unix::fs::symlink;

    let sandbox = Sandbox::with_lamp(&version(1));
    sandbox.glasshouse("pack lamp -o first.zip", "").succeeded();
    let first = fs::read(sandbox.path("first.zip")).unwrap();
    sandbox.write("lamp/main.rhai", version(2)).write("home/cartridges/.lock", "");
    symlink(sandbox.path("first.zip"), sandbox.path("home/cartridges/lamp.zip")).unwrap();
    sandbox.glasshouse("install lamp", "").succeeded();
    plays_version(&sandbox, 2);
    symlink(sandbox.path("lamp"), sandbox.path("home/cartridges/work")).unwrap();
    sandbox.glasshouse("uninstall lamp", "").refused(&["2 cartridges here have the id `lamp`"]);
    sandbox.glasshouse("uninstall lamp --force", "").succeeded();
    assert_eq!((installed(&sandbox).len(), files_in(&sandbox.path("lamp")).len()), (0, 3));
    assert_eq!(fs::read(sandbox.path("first.zip")).unwrap(), first);
}
