//! The tune of Robot Killer Arena.

use serde_json::Value;

use crate::sandbox::Sandbox;

const RUN: &str = "run robot-killer-arena";

/// The phrases and silences that were cued before each `look`.
fn music(flags: &str, script: &str) -> Vec<Vec<String>> {
    let heard = |look: &Value| {
        let sounds = look["sounds"].as_array().unwrap().iter().flat_map(Value::as_str);
        Vec::from_iter(sounds.filter(|it| it.starts_with("music") || *it == "silence").map(str::to_owned))
    };
    Sandbox::new().glasshouse(&format!("{RUN}{flags}"), script).looks().iter().map(heard).collect()
}

#[test]
fn the_phrases_follow_one_another_and_come_round_again() {
    // The first began before the first line was read.
    let heard = music("", &format!("look\n{}", "wait 240\nlook\n".repeat(8))).concat();
    assert_eq!(heard, [2, 3, 4, 5, 6, 7, 8, 1].map(|number| format!("music-{number}")));
}

#[test]
fn it_is_switched_off_and_on_in_the_menu_and_in_the_game() {
    for (flags, switch) in [(" --set menus=on", "row.0.10"), ("", "music")] {
        let heard =
            music(flags, &format!("wait 5\nlook\npoint {switch}\npress a\nwait 600\nlook\npress a\nwait 5\nlook"));
        assert_eq!(heard[1..], [["silence"], ["music-1"]]);
    }
}

#[test]
fn while_it_is_off_no_alarm_wakes_the_machine() {
    for (music, alarms) in [("off", 0), ("on", 1)] {
        let sandbox = Sandbox::new();
        sandbox.glasshouse(&format!("{RUN} --set music={music}"), "wait 60\nsave it.json").succeeded();
        let save: Value = serde_json::from_slice(&std::fs::read(sandbox.path("it.json")).unwrap()).unwrap();
        assert_eq!(save["alarms"].as_array().unwrap().len(), alarms);
    }
}

#[test]
fn it_changes_nothing_in_a_replay_and_stops_for_the_result() {
    let [on, off] = ["on", "off"].map(|music| {
        let (sandbox, flags) = (Sandbox::new(), "--set seats=easy,easy --set target=6 --record it.play");
        let looks = sandbox.glasshouse(&format!("{RUN} {flags} --set music={music}"), "look\nwait 600\nlook").looks();
        assert_eq!(looks[1]["sounds"], serde_json::json!([]));
        std::fs::read_to_string(sandbox.path("it.play")).unwrap().replace(&format!("music={music}"), "")
    });
    assert_eq!(on, off);
}
