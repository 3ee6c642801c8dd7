use std::fs;
use std::time::SystemTime;

use serde_json::json;

use crate::sandbox::{GLASS, Sandbox};

#[test]
fn new_makes_a_game_whose_tests_pass_named_after_its_folder() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new home/cartridges/Maçã\"_2", "").succeeded();
    assert!(
        sandbox
            .glasshouse("list", "")
            .output
            .lines()
            .any(|line| line.starts_with("maca-_2 ") && line.contains("Maçã\" 2"))
    );
    assert!(sandbox.glasshouse("check maca-_2", "").succeeded().output.ends_with("2 tests passed\n"));
}

#[test]
fn new_never_writes_over_anything() {
    let sandbox = Sandbox::with_lamp("");
    let before = sandbox.files();
    for folder in ["lamp", "lamp/main.rhai"] {
        sandbox.glasshouse(&format!("new {folder}"), "").refused(&[folder, "already exists"]);
    }
    assert_eq!(sandbox.files(), before);
}

#[test]
fn a_copy_of_a_bundled_cartridge_packs_and_plays_like_the_original() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new mine --from night-ferry", "").succeeded();
    sandbox.glasshouse("pack mine -o mine.zip", "").succeeded();
    sandbox.glasshouse("new again --from mine.zip", "").succeeded();
    let play =
        |cartridge: &str| sandbox.glasshouse(&format!("run {cartridge}"), "press game-b\nwait 900\nlook").looks();
    assert_eq!(play("again"), play("night-ferry"));
    assert!(
        fs::read_to_string(sandbox.path("again/cartridge.toml"))
            .unwrap()
            .contains("id = \"again\"\ntitle = \"{ title }\"")
    );
    assert!(fs::read_to_string(sandbox.path("again/messages/en.ftl")).unwrap().contains("\ntitle = Night Ferry\n"));
}

#[test]
fn wrapped_art_starts_all_lit_and_the_arrows_step_through_it_by_name() {
    let sandbox = Sandbox::new();
    let shapes: String = ["2_0", "case", "10_1", "1_0"]
        .iter()
        .zip(0..)
        .map(|(id, x)| format!("<rect id='{id}' x='{x}' width='.5' height='1'/>"))
        .collect();
    sandbox.write(
        "toy.svg",
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-1 -1 6 3'><g id='all'>{shapes}</g></svg>"),
    );
    assert!(
        sandbox.glasshouse(r"new toy --art toy.svg --segments ^\d+_\d+$", "").succeeded().output.contains("3 segments")
    );
    sandbox.glasshouse("check toy", "").succeeded();
    let script = ["wait 99", "press right", "press down", "press left", "press up", "press a"]
        .map(|line| format!("{line}\nlook\n"))
        .concat();
    let looks = sandbox.glasshouse("run toy", script).looks();
    let all = json!(["10_1", "1_0", "2_0"]);
    assert_eq!(
        json!(looks.iter().map(|look| &look["lit"]).collect::<Vec<_>>()),
        json!([all, ["10_1"], ["1_0"], ["10_1"], ["2_0"], all])
    );
    assert_eq!(looks[2]["text"], json!(["2/3  1_0"]));

    assert!(sandbox.glasshouse("new named --art toy.svg", "").succeeded().output.contains("4 segments"));
}

#[test]
fn wrapped_art_that_glows_on_black_keeps_its_colour_and_new_tells_what_is_left_out() {
    let sandbox = Sandbox::new();
    let shapes =
        "<rect width='9' height='9'/><image href='photo.png'/><circle id='glow' cx='4' cy='4' r='3' fill='cyan'/>";
    let outcome = sandbox
        .write("toy.svg", format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{shapes}</svg>"))
        .glasshouse("new toy --art toy.svg", "");
    assert!(outcome.errors.starts_with("toy/glass.svg:1: warning: this image is not drawn"), "{}", outcome.errors);
    assert!(matches!(sandbox.screenshot("toy --size 90x90", "")[(40, 40)].0, [0..20, 230..=255, 230..=255]));
}

#[test]
fn art_that_cannot_be_wrapped_is_refused_and_leaves_no_folder() {
    let sandbox = Sandbox::new();
    sandbox
        .write("good.svg", GLASS)
        .write("broken.svg", GLASS.replace("</g>", ""))
        .write("far.svg", GLASS.replace("r='9'", "r='1e9'"));
    sandbox
        .glasshouse("new toy --art good.svg --segments ^seg_", "")
        .refused(&["good.svg: no id, label or title matches `^seg_`; one that it has is `one`"]);
    sandbox.glasshouse("new toy --art broken.svg", "").refused(&["glasshouse: broken.svg:3: "]);
    sandbox.glasshouse("new toy --art far.svg", "").refused(&["glasshouse: far.svg:2: "]);
    sandbox.glasshouse("new toy --art missing.svg", "").refused(&["missing.svg"]);
    assert_eq!(sandbox.glasshouse("new toy --art good.svg --segments (", "").status, 2);
    assert!(!sandbox.path("toy").exists());
}

#[test]
fn pack_writes_the_same_bytes_whatever_the_dates_the_clutter_and_the_folders_name() {
    let sandbox = Sandbox::with_lamp("");
    sandbox.glasshouse("pack lamp -o lamp/first.zip", "").succeeded();
    fs::rename(sandbox.path("lamp"), sandbox.path("moved")).unwrap();
    fs::File::options()
        .write(true)
        .open(sandbox.path("moved/main.rhai"))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    sandbox
        .write("moved/.git/HEAD", "")
        .write("moved/.DS_Store", "")
        .write("moved/main.rhai~", "")
        .write("moved/Thumbs.db", "");
    sandbox.glasshouse("pack moved -o second.zip", "").succeeded();
    assert_eq!(fs::read(sandbox.path("moved/first.zip")).unwrap(), fs::read(sandbox.path("second.zip")).unwrap());
    let mut zip = zip::ZipArchive::new(fs::File::open(sandbox.path("second.zip")).unwrap()).unwrap();
    assert_eq!((zip.len(), zip.by_name("main.rhai").unwrap().last_modified().unwrap().year()), (3, 1980));
}

#[test]
fn pack_refuses_a_cartridge_with_a_fault() {
    let sandbox = Sandbox::with_lamp(r#"fn unused() { show("tow") }"#);
    assert_eq!(sandbox.glasshouse("pack lamp -o lamp.zip", "").status, 1);
    assert!(!sandbox.path("lamp.zip").exists());
}
