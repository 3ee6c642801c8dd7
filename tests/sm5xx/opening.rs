//! Finding out which handheld some files are, however they are kept.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::sets::{self, Files, as_known_dumps, handhelds, items, seven_zip, text, zip};

fn made_up(set: &str) -> Files {
    sets::files(set, &[], &[])
}

fn known(set: &str) -> Files {
    as_known_dumps(set, made_up(set))
}

fn renamed(files: Files, rename: impl Fn(&str) -> String) -> Files {
    files.into_iter().map(|(name, bytes)| (rename(&name), bytes)).collect()
}

/// The set that it is taken for, and what is said on standard error.
fn open(sandbox: &Sandbox, path: &str) -> (String, String) {
    let outcome = sandbox.glasshouse(&format!("run {path}"), "wait 2\nsave it.json");
    let save = std::fs::read(sandbox.path("it.json")).unwrap_or_else(|_| panic!("{path}: {}", outcome.errors));
    std::fs::remove_file(sandbox.path("it.json")).unwrap();
    (text(&serde_json::from_slice::<Value>(&save).unwrap()["cartridge"]).to_owned(), outcome.errors)
}

fn quietly(set: &str) -> (String, String) {
    (set.to_owned(), String::new())
}

#[test]
fn every_handheld_in_the_table_switches_on() {
    assert_eq!(handhelds().len(), 175);
    for handheld in handhelds() {
        let machine = crate::switch_on(text(&handheld["set"]), &[], &[]);
        let own = items(&handheld["buttons"]).iter().map(|button| (sets::name_of(button), button["player"].as_u64()));
        let names = std::collections::BTreeSet::from_iter(own);
        assert_eq!(names.len(), items(&handheld["buttons"]).len(), "{}", handheld["set"]);
        names.iter().for_each(|(name, _)| assert!(machine.button(name).is_ok(), "{name}"));
    }
}

#[test]
fn a_zip_a_7z_and_a_folder_all_open_and_are_left_as_they_were() {
    let (sandbox, files) = (Sandbox::new(), known("gnw_ghouse"));
    sandbox.write("roms/gnw_ghouse.zip", zip(&files)).write("roms/GNW_GHOUSE.7Z", seven_zip(&files));
    sets::write_a_folder(&sandbox.path("roms/gnw_ghouse"), &files);
    let before = sandbox.files();
    for path in ["roms/gnw_ghouse.zip", "roms/GNW_GHOUSE.7Z", "roms/gnw_ghouse", "roms/gnw_ghouse/"] {
        assert_eq!(open(&sandbox, path), quietly("gnw_ghouse"));
    }
    assert_eq!(sandbox.files(), before);
    for path in ["roms/gnw_ghouse.zip", "roms/gnw_ghouse/gh-54"] {
        let set = path.trim_end_matches("/gh-54");
        sandbox.glasshouse(&format!("run {set} --force --record {path}"), "wait 1").refused(&[path]);
    }
}

#[test]
fn hashes_count_for_more_than_names() {
    let sandbox = Sandbox::new();
    sandbox.write("gnw_mc25.zip", zip(&renamed(known("gnw_mmouse"), |name| format!("old/{}", name.len()))));
    assert_eq!(open(&sandbox, "gnw_mc25.zip"), quietly("gnw_mmouse"));
    let misnamed = made_up("gnw_ball").into_iter().zip(known("gnw_fire")).map(|((name, _), (_, bytes))| (name, bytes));
    sandbox.write("gnw_ball.zip", zip(&misnamed.collect()));
    assert_eq!(open(&sandbox, "gnw_ball.zip"), quietly("gnw_fire"));
}

#[test]
fn other_contents_under_the_right_names_play_with_a_note() {
    let sandbox = Sandbox::new();
    let redrawn = vec![known("gnw_ball").remove(0), ("Ball, redrawn.SVG".to_owned(), sets::drawing("sm5a"))];
    for (path, files, note) in [
        ("gnw_ball.zip", made_up("gnw_ball"), "gnw_ball.zip/ac-01: this is not the program that MAME knows"),
        ("homebrew.zip", renamed(made_up("gnw_ball"), str::to_ascii_uppercase), "AC-01: this is not the program"),
        ("redrawn.zip", redrawn, "redrawn.SVG: this is not the screen"),
    ] {
        let (set, errors) = open(sandbox.write(path, zip(&files)), path);
        assert!(set == "gnw_ball" && errors.contains(note), "{errors}");
    }
}

#[test]
fn a_set_takes_what_it_shares_from_its_parent_whether_split_or_merged() {
    let (sandbox, parent, own) = (Sandbox::new(), known("gnw_mmouse"), known("gnw_egg").split_off(1));
    sandbox.write("split/gnw_egg.zip", zip(&own));
    let refused = sandbox.glasshouse("run split/gnw_egg.zip", "");
    refused.refused(&["set gnw_egg, but it lacks `mc-25`", "put gnw_mmouse.zip beside it"]);
    sandbox.write("split/gnw_mmouse.7z", seven_zip(&parent));
    assert_eq!(open(&sandbox, "split/gnw_egg.zip"), quietly("gnw_egg"));

    sandbox.write("case/gnw_egg.zip", zip(&own)).write("case/GNW_MMouse.ZIP", zip(&parent));
    assert_eq!(open(&sandbox, "case/gnw_egg.zip"), quietly("gnw_egg"));

    let merged = [parent, renamed(own, |name| format!("gnw_egg/{name}"))].concat();
    sandbox.write("merged/gnw_mmouse.zip", zip(&merged)).write("other/mickey.zip", zip(&merged));
    assert_eq!(open(&sandbox, "merged/gnw_mmouse.zip"), quietly("gnw_mmouse"));
    assert_eq!(open(&sandbox, "other/mickey.zip"), quietly("gnw_mmouse"));
    assert_eq!(open(&sandbox, "merged/gnw_egg.zip"), quietly("gnw_egg"));
    sandbox.glasshouse("run merged/nupogodi.zip", "").refused(&["lacks `nupogodi.svg`, and so does its parent"]);
}

#[test]
fn what_is_no_set_is_told_apart_from_what_is_damaged() {
    let (sandbox, whole) = (Sandbox::new(), known("gnw_smb"));
    let file = |name: &str| vec![(name.to_owned(), vec![7; 4096])];
    let spoilt = |mut bytes: Vec<u8>| {
        bytes[80..120].fill(0xFF);
        bytes
    };
    for (path, bytes, cause) in [
        ("b/gnw_smb.zip", spoilt(zip(&whole)), "the zip is damaged here"),
        ("b/gnw_smb.7z", spoilt(seven_zip(&whole)), "the 7z is damaged or cut short\n"),
        ("pacman.zip", zip(&[file("pacman.6e"), file("m82")].concat()), "It is not damaged, but"),
        ("pacman.7z", seven_zip(&file("pacman.6e")), "it may be an arcade game"),
        ("gnw_smb.zip", zip(&whole)[..900].to_vec(), "the zip is damaged or cut short"),
        ("gnw_smb.7z", seven_zip(&whole)[..300].to_vec(), "the 7z is damaged or cut short"),
        ("a/gnw_smb.zip", zip(&vec![whole[0].clone(), whole[2].clone()]), "it lacks `ym-801.melody`"),
        ("artwork/gnw_smb.zip", zip(&file("default.lay")), "this is a handheld's artwork"),
    ] {
        sandbox.write(path, bytes).glasshouse(&format!("run {path}"), "").refused(&[path, cause]);
    }
}

#[test]
fn a_set_that_has_a_layout_in_it_is_still_a_set() {
    let (sandbox, layout) = (Sandbox::new(), vec![("default.lay".to_owned(), b"<mamelayout/>".to_vec())]);
    sandbox.write("gnw_ball.zip", zip(&[known("gnw_ball"), layout].concat()));
    assert_eq!(open(&sandbox, "gnw_ball.zip"), quietly("gnw_ball"));
}

#[test]
fn a_set_on_the_shelf_is_listed_and_plays_by_its_name() {
    let sandbox = Sandbox::new();
    sandbox.write("roms/gnw_ball.zip", zip(&known("gnw_ball"))).write("lone/fire.zip", zip(&known("gnw_fire")));
    sandbox.glasshouse("run gnw_ball", "").refused(&["there is no cartridge `gnw_ball`"]);
    let [folder, lone] = ["roms", "lone/fire.zip"].map(|path| json!(sandbox.path(path)));
    sandbox.write("home/settings.toml", format!("format = 1\nfolders = [{folder}]\nopened = [{lone}]"));
    let listed = sandbox.glasshouse("list", "").succeeded().output;
    for set in ["gnw_ball", "gnw_fire"] {
        assert_eq!(open(&sandbox, set), quietly(set));
        assert!(listed.lines().any(|line| line.starts_with(set)), "{listed}");
    }
}

#[test]
fn a_folder_of_sets_goes_on_the_shelf_where_one_is_found_by_its_maker_and_letter() {
    let sandbox = Sandbox::new();
    let merged = [known("gnw_mmouse"), renamed(known("nupogodi"), |name| format!("nupogodi/{name}"))].concat();
    sandbox.write("roms/gnw_mmouse.zip", zip(&merged)).write("roms/My Ball.7z", seven_zip(&known("gnw_ball")));
    sandbox.write("roms/tgaunt.zip", zip(&made_up("tgaunt"))).write("roms/pacman.zip", zip(&Vec::new()));
    sets::write_a_folder(&sandbox.path("roms/gnw_mario"), &made_up("gnw_mario"));
    let add = "press menu\npoint Shelf\npointer down\npointer up\npress down\npress a\nexpect menu.chosen roms\n\
        press a\nlook\npress a";
    let find = "expect menu.chosen Ball\npress down\npress a\nlook\npress right\npress right\npress down
        press right\npress right\nlook\npress down\npress a\nsave it.json";
    let outcome = sandbox.glasshouse("run green-house --console", format!("{add}\n{find}"));
    let rows = Vec::from_iter(
        outcome.output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["menu"]["rows"].take()),
    );
    assert_eq!((outcome.status, &rows[0][0]), (0, &json!("Add a folder: 5 games")), "{}", outcome.errors);
    assert!(text(items(&rows[0]).last().unwrap()).starts_with("pacman"), "{}", rows[0]);
    let titles = Vec::from_iter(items(&rows[1]).iter().skip(2).map(text));
    assert_eq!(
        titles,
        [
            "Ball: 1980",
            "Gauntlet (Tiger): 1988",
            "Mario Bros.: 1983",
            "Mickey Mouse (Wide Screen): 1981",
            "Nu, pogodi!: 1983"
        ]
    );
    assert_eq!(
        rows[2],
        json!(["Maker: Nintendo", "First letter: M", "Mario Bros.: 1983", "Mickey Mouse (Wide Screen): 1981"])
    );
    assert!(std::fs::read_to_string(sandbox.path("it.json")).unwrap().contains("gnw_mario"));
    sandbox.glasshouse("run roms", "").refused(&["this is a folder of MAME sets"]);
}

#[test]
fn an_installed_set_needs_neither_its_parent_nor_its_folder_and_no_other_files_replace_it_unasked() {
    let sandbox = Sandbox::new();
    let layout = "<mamelayout version='2'><view name='Glass'><screen index='0'/></view></mamelayout>";
    sandbox.write("mame/roms/gnw_mmouse.7z", seven_zip(&known("gnw_mmouse")));
    sandbox.write("mame/roms/gnw_egg.zip", zip(&known("gnw_egg").split_off(1)));
    sandbox.write("mame/artwork/gnw_egg/default.lay", layout).write("homebrew/gnw_egg.zip", zip(&made_up("gnw_egg")));
    for _ in 0..2 {
        assert_eq!(sandbox.glasshouse("install mame/roms/gnw_egg.zip", "").status, 0);
    }
    std::fs::remove_dir_all(sandbox.path("mame")).unwrap();
    let refusal = sandbox.glasshouse("install homebrew/gnw_egg.zip", "");
    assert!(refusal.status == 1 && refusal.errors.contains("installed with other files"), "{}", refusal.errors);
    assert_eq!(open(&sandbox, "gnw_egg --artwork Glass"), quietly("gnw_egg"));
    assert!(sandbox.glasshouse("list", "").succeeded().output.contains("\ngnw_egg "));
    assert!(sandbox.path("home/cartridges/artwork/gnw_egg.zip").exists());
    sandbox.glasshouse("uninstall gnw_egg", "").succeeded();
    assert_eq!(sandbox.files(), ["home/cartridges/.lock", "homebrew/gnw_egg.zip"]);
}
