//! Evolution's position files, `game.toml` and saves, as people write or spoil them.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

const RUN: &str = "run evolution --set seats=human,human --set position=it.toml";

fn position() -> String {
    std::fs::read_to_string(fixture("position-1.toml")).unwrap()
}

fn state_of(position: impl AsRef<[u8]>) -> Value {
    Sandbox::new().write("it.toml", position).glasshouse(RUN, "look").looks()[0]["state"].take()
}

#[test]
fn a_position_of_the_first_release_is_the_same_however_it_is_typed() {
    let (text, clean) = (position(), state_of(position()));
    assert_eq!(clean["animals"]["a1"]["traits"], json!(["carnivorous", "high-body-weight", "cooperation a2"]));
    assert_eq!(clean["players"][0]["hand"], json!(["carnivorous/parasite", "swimming"]));
    let counts = ["round", "first", "turn", "bank", "deck", "shells"].map(|key| clean[key].clone());
    assert_eq!(counts, [3, 2, 1, 2, 2, 1].map(Value::from));
    assert_eq!([&clean["animals"]["b2"]["asleep"], &clean["animals"]["b1"]["poisoned"]], [true, true]);
    for typed in [
        text.replace('\n', "\r\n"),
        format!("\u{FEFF}{text}"),
        text.replace('\n', "  \n\n  "),
        text.replace("high-body-weight", "High Body  Weight").replace("feeding", "Feeding"),
        text.replace("carnivorous/parasite", "Parasite / Carnivorous").replace("time-to-fly", "Time to Fly"),
        text.replace("cooperation a2", " Cooperation  A2 ").replace("tail-loss", "tail_loss"),
    ] {
        assert_eq!(state_of(&typed), clean, "{typed}");
    }
}

#[test]
fn an_impossible_position_gets_its_line_and_cause() {
    for (right, wrong, line, cause) in [
        ("format = 1", "format = 2", 1, "newer"),
        ("\"feeding", "\"feding", 4, "did you mean `feeding`?"),
        ("\"feeding", "\"development", 8, "the bank is empty"),
        ("first = 2", "first = 3", 6, "`first` is from 1 to 2, not 3"),
        ("[3, 6]", "[3, 7]", 9, "`dice` is from 1 to 6, not 7"),
        ("bank =", "bnak =", 8, "bnak"),
        ("\"any\"]", "\"rest\", \"any\"]", 10, "`rest` must come last"),
        ("shells = 1", "shells = 5", 11, "the deck has 4"),
        ("\"time-to-fly", "\"none", 11, "write `expansion = \"time-to-fly\"`"),
        ("carnivorous/parasite", "running/parasite", 14, "the deck has no `running/parasite`"),
        ("\"high-body-weight", "\"scavenger", 17, "Scavenger"),
        ("\"high-body-weight", "\"carnivorous", 17, "already"),
        ("\"high-body-weight", "\"hihg-body-weight", 17, "did you mean `high-body-weight`?"),
        ("cooperation a2", "cooperation", 17, "needs a partner"),
        ("cooperation a2", "cooperation b1", 17, "two animals"),
        ("cooperation a2", "cooperation a9", 17, "a9"),
        ("red = 1", "red = 3", 17, "a1 needs 3 food, so it cannot hold 4"),
        ("fat = 1", "fat = 2", 18, "cannot hold 2 fat"),
        ("[\"fat-tissue\"]", "[\"fat-tissue\", \"cooperation a1\"]", 18, "only one of the two"),
        ("used = [\"hibernation", "slept = true, used = [\"hibernation", 26, "two rounds running"),
        ("used = [\"hibernation", "used = [\"piracy", 26, "Piracy"),
        ("turn = 1", "turn = 2", 7, "a player who is `out`"),
    ] {
        assert!(position().contains(right), "{right}");
        let sandbox = Sandbox::new();
        sandbox.write("it.toml", position().replacen(right, wrong, 1));
        sandbox.glasshouse(RUN, "").refused(&[&format!("it.toml:{line}:"), cause]);
    }
    Sandbox::new().write("it.toml", "#".repeat(40_000)).glasshouse(RUN, "").refused(&["it.toml", "32 KiB"]);
}

#[test]
fn the_deck_is_data() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new mine --from evolution", "").succeeded();
    let good = std::fs::read_to_string(sandbox.path("mine/game.toml")).unwrap();
    let run = |text: String| sandbox.write("mine/game.toml", text).glasshouse("run mine", "expect deck 92");
    run(good.replace("swimming = 8", "swimming = 8\n\"running/piracy\" = 20")).succeeded();
    for (wrong, cause) in [
        ("swiming = 8", "did you mean `swimming`?"),
        ("swimming = 800", "the limit is 252"),
        ("\"anglerfish/swimming\" = 8", "no second face"),
        ("\"parasite/carnivorous\" = 8", "listed twice"),
    ] {
        run(good.replace("swimming = 8", wrong)).refused(&["mine/game.toml:", cause]);
    }
    let line = 1 + good[..good.find("\"acorn\"").unwrap()].matches('\n').count();
    run(good.replace("\"acorn\"", "\"acorm\"")).refused(&[&format!("game.toml:{line}: "), "did you mean `acorn`?"]);
}

#[test]
fn a_save_and_a_replay_of_the_first_release_still_open() {
    let ending = "expect attack.target b1\nmove run\nmove drop running\nexpect animals.b1.traits [\"tail-loss\"]";
    let save = format!("load {}\n", fixture("save-1-evolution.json").display());
    for start in [save, std::fs::read_to_string(fixture("replay-1-evolution.play")).unwrap()] {
        Sandbox::new().glasshouse("run evolution", start + ending).succeeded();
    }
}

#[test]
fn a_save_that_no_game_could_reach_is_refused() {
    let good: Value = serde_json::from_slice(&std::fs::read(fixture("save-1-evolution.json")).unwrap()).unwrap();
    for (path, value, cause) in [
        ("/turn", json!(2), "is no player"),
        ("/bank", json!(200), "`bank` is too large"),
        ("/luck/coming", json!([9]), "cannot be rolled"),
        ("/animals/0/red", json!(9), "not ones that could live"),
        ("/animals/0/id", json!("f1"), "not ones that could live"),
        ("/links/0/to", json!("b1"), "`links`"),
        ("/players/0/hand/0", json!("flying"), "no trait `flying`"),
        ("/steps", json!([{ "carrion": { "killer": "e4" } }]), "`steps`"),
    ] {
        let (sandbox, mut save) = (Sandbox::new(), good.clone());
        *save["core"]["game"]["position"].pointer_mut(path).unwrap() = value;
        sandbox.write("it.json", save.to_string());
        sandbox.glasshouse("run evolution", "load it.json").refused(&["it.json", cause]);
    }
}
