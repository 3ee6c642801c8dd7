//! A board game's save after its author has changed the cartridge, and the limits of what a table reads.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

const GAMES: [&str; 3] = ["cat-arena", "evolution", "robot-killer-arena"];
const ROBOTS: &str = "robot-killer-arena";
/// It stops on the lesson's third step, which asks for a second Forward 1.
const INTO_THE_LESSON: &str = "press game-b\nwait 300\npress a\nmove play forward-1\n";

fn with_a_copy(game: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.glasshouse(&format!("new mine --from {game}"), "").succeeded();
    sandbox
}

/// The looks after `script` as it was played, and after loading its save into the edited cartridge.
fn around_an_edit(sandbox: &Sandbox, flags: &str, [script, then]: [&str; 2], edit: impl Fn(&Sandbox)) -> [Value; 2] {
    let before = sandbox.glasshouse(&format!("run mine {flags}"), format!("{script}\nsave it.json\n{then}\nlook"));
    edit(sandbox);
    let after = sandbox.glasshouse("run mine", format!("load it.json\n{then}\nlook"));
    [before, after].map(|outcome| outcome.looks().remove(0))
}

#[test]
fn a_save_outlasts_a_new_option_and_a_removed_one() {
    for game in GAMES {
        let [before, after] = around_an_edit(&with_a_copy(game), "", ["", "press right"], |sandbox| {
            sandbox.edit("mine/cartridge.toml", "\npads = ", "\nweather = { default = true }\n# pads = ");
        });
        assert_eq!(after["state"], before["state"]);
    }
}

#[test]
fn a_save_outlasts_new_cards_upgrades_and_maps() {
    let card = "[[cards]]\nid = 'dash'\nname = 'Dash'\nlabel = 'Dash'\nicon = 'forward-2'\ncopies = 4
        ink = 'black'\npale = 'white'\noptions = [{ does = 'step, step, step' }]
        [[upgrades]]\nid = 'horn'\nname = 'Horn'\nabout = 'Loud.'\nprice = 1\n[[cards]]";
    let nap = "[[cards]]\nname = 'Nap'\nicon = 'lick'\ncopies = 2\nwhen = 'hurt'\neffects = ['heal 1']\n[[cards]]";
    for (game, flags, script, [old, new]) in [
        (ROBOTS, "", "move end turn", ["[[cards]]", card]),
        (ROBOTS, "", "move end turn", ["copies = 14", "copies = 15"]),
        ("cat-arena", "--set heroes=mage,pirate", "move walk to b1", ["[[cards]]", nap]),
        ("evolution", "", "move pass", ["[base]", "[base]\n'running/piracy' = 2"]),
    ] {
        let flags = format!("{flags} --set seats=human,human");
        let [before, after] = around_an_edit(&with_a_copy(game), &flags, [script, "press right"], |sandbox| {
            sandbox.edit("mine/game.toml", old, new);
            for (old, new) in [("maps/cellar.toml", "maps/attic.toml"), ("arenas/crossfire.txt", "arenas/a.txt")] {
                if let Ok(text) = std::fs::read(sandbox.path(&format!("mine/{old}"))) {
                    sandbox.write(&format!("mine/{new}"), text);
                }
            }
        });
        assert_eq!([&after["state"], &after["moves"]], [&before["state"], &before["moves"]]);
    }
}

#[test]
fn the_cursor_stays_on_its_hero_when_another_joins_the_line_up() {
    let steps = ["press right", "press a\nwait 60"];
    let [before, after] = around_an_edit(&with_a_copy("cat-arena"), "--set seats=human,human", steps, |sandbox| {
        let archer = std::fs::read_to_string(sandbox.path("mine/heroes/archer.toml")).unwrap();
        sandbox.write("mine/heroes/abbot.toml", archer.replace("{ archer }", "Abbot"));
    });
    assert_eq!([before, after].map(|look| look["state"]["players"][0]["hero"].clone()), ["friar", "friar"]);
}

#[test]
fn a_lesson_goes_on_from_the_same_step_after_new_steps_and_words() {
    let showing = format!("{INTO_THE_LESSON}choose play forward-1\nwait 5\nexpect stage showing");
    let listening = format!("{INTO_THE_LESSON}move play forward-1\nmove discard activate\nexpect stage listening");
    for script in [INTO_THE_LESSON, &showing, &listening] {
        let [before, after] = around_an_edit(&with_a_copy(ROBOTS), "", [script, "wait 300\npress up"], |sandbox| {
            sandbox.edit("mine/lesson.toml", "{ lesson-1 }", "Hello.\"\n[[steps]]\nsay = \"Hello again!");
            sandbox.edit("mine/lesson.toml", "{ lesson-5 }", "Well done.\"\n[[steps]]\nsay = \"{ lesson-5 }");
        });
        assert_eq!([&after["text"], &after["moves"]], [&before["text"], &before["moves"]]);
    }
    let [_, after] = around_an_edit(&with_a_copy(ROBOTS), "", [INTO_THE_LESSON, "press up"], |sandbox| {
        sandbox.edit("mine/messages/en.ftl", "See the flag", "Spot the flag");
    });
    assert!(after["text"].to_string().contains("Spot the flag") && after["moves"] == json!(["play forward-1"]));
}

#[test]
fn a_lesson_that_now_teaches_another_game_is_played_out_with_no_coach() {
    // The second spoils the lesson.
    for new in ["move = \"discard forward-1\"", "move = \"buy draw\""] {
        let flags = "--set seats=human,human,human --set timer=1";
        let [_, after] = around_an_edit(&with_a_copy(ROBOTS), flags, [INTO_THE_LESSON, "wait 200"], |sandbox| {
            sandbox.edit("mine/lesson.toml", "move = \"play forward-1\"", new);
        });
        assert_eq!(
            [&after["state"]["actions_left"], &after["state"]["players"][1]["held_by"]],
            [&json!(2), &json!("easy")]
        );
        assert!(after["moves"].as_array().unwrap().len() > 1);
    }
}

#[test]
fn a_save_past_a_limit_is_refused() {
    let good: Value = serde_json::from_slice(&std::fs::read(fixture("save-1-robots.json")).unwrap()).unwrap();
    for (path, value, cause) in [
        ("/game/moves", json!(vec!["end turn"; 10_001]), "`moves` are over the limit of 10000"),
        ("/game/position/arena/0", json!("#".repeat(40_000)), "limit of 34 KiB"),
        ("/table/log", json!([[1, "x".repeat(3 << 20)]]), "limit of 2 MiB"),
    ] {
        let (sandbox, mut save) = (Sandbox::new(), good.clone());
        *save["core"].pointer_mut(path).unwrap() = value;
        sandbox.write("it.json", save.to_string());
        sandbox.glasshouse(&format!("run {ROBOTS}"), "load it.json").refused(&["it.json", cause]);
    }
}

#[test]
fn a_cartridges_file_or_folder_past_a_limit_is_refused() {
    let sandbox = with_a_copy(ROBOTS);
    sandbox.edit("mine/lesson.toml", "[[steps]]", &format!("{}[[steps]]", "[[steps]]\nsay = 'Hello.'\n".repeat(1000)));
    assert!(sandbox.glasshouse("check mine", "").errors.contains("a lesson has at most 1000 steps"));
    sandbox
        .write("mine/arenas/huge.txt", "#".repeat(40_000))
        .glasshouse("run mine", "")
        .refused(&["huge.txt", "32 KiB"]);
    for (game, folder) in GAMES.into_iter().zip(["maps", "positions", "arenas"]) {
        let sandbox = with_a_copy(game);
        (0..256).for_each(|number| _ = sandbox.write(&format!("mine/{folder}/{number}.txt"), ""));
        sandbox.glasshouse("run mine", "").refused(&[folder, "limit of 256 files"]);
    }
}

#[test]
fn a_save_of_format_2_opens_whole_and_every_message_in_its_log_has_words() {
    for (game, last_entry) in [
        (ROBOTS, "Red plays Forward 1."),
        ("evolution", "Acorn's a2 turns the attack on a3."),
        ("cat-arena", "Pirate draws Fluff Up."),
    ] {
        let (sandbox, path) = (Sandbox::new(), fixture(&format!("save-2-{game}.json")));
        let script = format!("load {}\nsave again.json\nlook", path.display());
        let looks = sandbox.glasshouse(&format!("run {game}"), script).looks();
        let [kept, mut again] = [path, sandbox.path("again.json")]
            .map(|path| serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap());
        // The cartridge may have gained options since.
        for place in ["/options", "/core/options"] {
            let options = again.pointer_mut(place).and_then(Value::as_object_mut).unwrap();
            options.retain(|name, _| kept["options"].get(name).is_some());
        }
        assert_eq!(kept, again);
        let log = Vec::from_iter(looks[0]["state"]["log"].as_array().unwrap().iter().flat_map(Value::as_str));
        assert_eq!(log.last(), Some(&last_entry));
        assert!(log.iter().all(|entry| entry.contains(' ') && !entry.contains("{$")), "{log:?}");
    }
}
