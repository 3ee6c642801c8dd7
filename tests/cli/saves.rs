use crate::sandbox::{MANIFEST, Sandbox};

const BEFORE: &str = "press game-b\npress left\nwait 700\npress a\nclock 08:15\nhold left\nwait 531\n";
const AFTER: &str = "release left\npress left\npress a\nwait 900\nlook\n";

#[test]
fn a_game_loaded_in_another_run_goes_on_the_same() {
    let sandbox = Sandbox::new();
    let whole =
        sandbox.glasshouse("run green-house --seed 9", format!("{BEFORE}look\nsave my game.json\n{AFTER}")).looks();
    assert_eq!(sandbox.green_house(format!("load \"my game.json\"\n{AFTER}")).looks()[0], whole[1]);
}

#[test]
fn rewinding_and_playing_again_gives_the_same_game() {
    let script = format!("{BEFORE}look\n{AFTER}wait 20000\nrewind 20904\nlook\n{AFTER}");
    let looks = Sandbox::new().green_house(script).looks();
    for key in ["tick", "lit", "state"] {
        assert_eq!(looks[2][key], looks[0][key]);
    }
    assert_eq!(looks[3], looks[1]);
}

#[test]
fn a_save_that_does_not_fit_is_refused_with_the_cause() {
    let good = include_str!("../games/green-house/saves/998.json");
    let cases = [
        (good.replace("\"format\": 1", "\"format\": 3, \"novelty\": 1"), "needs a newer Glasshouse"),
        (good.replace("green-house", "night-ferry"), "a save of `night-ferry`"),
        (good.replace("\"rules\": 1", "\"rules\": 7"), "version 7 of the rules"),
        (good[..500].to_owned(), "at line"),
        (good.replace("\"beat\": 34", "\"beat\": 0"), "`beat` is out of range"),
        (good.replace("\"tick\": 0", "\"tick\": 18446744073709551615"), "`tick` is out of range"),
        (good.replace("cat.asleep", "dog.asleep"), "no segment `dog.asleep`"),
        (good.replace("\"kind\": \"worm\"", "\"kind\": \"slug\""), "no kind of object `slug`"),
        (good.replace("\"step\"", "\"stop\""), "did you mean `step`"),
        (good.replace("crawling", "flying"), "no state `flying`"),
        (good.replace("\"object\": 9", "\"object\": 90"), "object 90"),
        (good.replace("\"id\": 9", "\"id\": 8"), "listed twice"),
        (good.replace("\"9\":", "\"90\":"), "one entry for each"),
        (good.replace("998", "99.8"), "not a whole number"),
    ];
    let sandbox = Sandbox::new();
    for (save, cause) in cases {
        sandbox.write("game.json", save).green_house("load game.json").refused(&["game.json: ", cause]);
    }
}

#[test]
fn a_save_slot_of_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    let slot = include_str!("../fixtures/slot-1.json");
    sandbox.write("slot.json", slot).green_house("load slot.json\nsave again.json").succeeded();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut expected = json(slot);
    assert!(expected.as_object_mut().unwrap().remove("saved").unwrap()["at"].is_string());
    expected["format"] = 2.into();
    expected["options"]["after-loss"] = "clock".into();
    assert_eq!(json(&std::fs::read_to_string(sandbox.path("again.json")).unwrap()), expected);
}

/// A limit on the size of files stops a write part of the way through, with a signal or with an error.
#[cfg(unix)]
#[test]
fn a_kill_or_a_full_disk_in_the_middle_of_a_write_leaves_the_old_save_whole() {
    let sandbox = Sandbox::new();
    sandbox.green_house("wait 77\nsave game.json").succeeded();
    let old = std::fs::read(sandbox.path("game.json")).unwrap();
    for (signal, status) in [("", None), ("trap '' XFSZ;", Some(1))] {
        let limited = format!("{signal} ulimit -c 0; ulimit -f 1; exec \"$0\" run green-house");
        let mut command = assert_cmd::Command::new("sh");
        command.args(["-c", &limited, env!("CARGO_BIN_EXE_glasshouse")]).current_dir(sandbox.path(""));
        let outcome = command.write_stdin("wait 500\nsave game.json").output().unwrap();
        assert_eq!(outcome.status.code(), status);
        assert_eq!(String::from_utf8_lossy(&outcome.stderr).contains("game.json: cannot be written"), status.is_some());
        assert_eq!(std::fs::read(sandbox.path("game.json")).unwrap(), old);
    }
    let half_written = sandbox.files().into_iter().filter(|name| name.contains("unfinished"));
    assert_eq!(half_written.count(), 1, "the kill did not come in the middle of a write");
}

#[test]
fn a_save_outlasts_an_option_that_is_added_dropped_or_retyped() {
    let sandbox = Sandbox::with_lamp(r#"fn report() { #{ kept: option("kept"), other: option("other") } }"#);
    let declare =
        |options: &str| sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}options.kept.default = 1\n{options}"));
    declare("options.other.default = true\noptions.dropped.default = 2");
    sandbox.glasshouse("run lamp --set kept=5 --set other=off", "save it.json").succeeded();
    declare("options.other.default = 7\noptions.added.default = true");
    sandbox.glasshouse("run lamp", "load it.json\nexpect kept 5\nexpect other 7").succeeded();
}
