//! Cat Arena as a constructor, its saves and its bots. Its rules are in `tests/games/cat-arena`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

/// The hero and the map of the manual, so that what it shows is known to work.
fn example(number: usize) -> String {
    let manual = include_str!("../../docs/modders/cat-arena-making.md");
    manual.split("```toml\n").nth(number).unwrap().split("```").next().unwrap().to_owned()
}

fn copy_with_the_examples() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new mine --from cat-arena", "").succeeded();
    std::fs::remove_dir_all(sandbox.path("mine/tests")).unwrap();
    sandbox.write("mine/heroes/scrap.toml", example(1)).write("mine/maps/alley.toml", example(2));
    sandbox
}

#[test]
fn a_copy_with_a_new_hero_and_map_is_checked_and_played_to_its_end() {
    let sandbox = copy_with_the_examples();
    assert!(sandbox.glasshouse("check mine", "").succeeded().output.contains("0 warnings"));
    let script = "move choose scrap\nmove choose mage\nmove walk to b1\nmove end turn\nmove walk to d1\nmove end turn
        move use bin-lid on d1\nexpect players.1.health 5\nexpect players.1.stun 1\nexpect players.0.at a2
        expect map.name Back Alley\nscreenshot it.png";
    let run = "run mine --set map=alley --set seats=human,human --set deck=hiss,hiss,scratch,scratch,yarn,scratch";
    sandbox.glasshouse(run, script).succeeded();
    sandbox
        .glasshouse("run mine --set map=alley --set seats=easy,easy --set heroes=scrap", "expect over true")
        .succeeded();
}

#[test]
fn a_hero_and_a_map_are_the_same_however_they_are_typed() {
    let sandbox = copy_with_the_examples();
    let state = || sandbox.glasshouse("run mine --set map=alley --set heroes=scrap", "move walk to b1\nlook").looks();
    let (clean, [hero, map]) = (state(), [1, 2].map(example));
    let typed = |text: String| format!("\u{FEFF}{}", text.replace('\n', "  \r\n\r\n"));
    sandbox
        .write("mine/heroes/scrap.toml", typed(hero.replace("damage 2", " Damage  2").replace("\"tabby", "\"Tabby")));
    sandbox.write(
        "mine/maps/alley.toml",
        typed(map.replace(". ", ".").replace(" C", "\tc").replace(".C", ".c").replace("square", "Square")),
    );
    assert_eq!(state(), clean);
}

#[test]
fn check_names_each_fault_with_its_file_and_line() {
    let sandbox = copy_with_the_examples();
    let cases: [(&str, &[_]); 3] = [
        (
            "heroes/scrap.toml",
            &[
                ("\"Scrap\"", "\"Mage\"", "`Mage` is already taken"),
                ("\"tabby\"", "\"taby\"", "did you mean `tabby`?"),
                ("health = 8", "health = 40", "`health` is from 1 to 12, not 40"),
                ("cost = 2", "cost = 9", "`cost` is from 1 to 4"),
                ("\"shield\"", "\"sheild\"", "did you mean `shield`?"),
                ("stun 1", "stnu 1", "did you mean `stun`?"),
                ("\"leap\"]", "\"leap\", \"heal\"]", "`heal` needs an amount"),
                ("cooldown = 2", "cooldwon = 2", "did you mean `cooldown`?"),
            ],
        ),
        (
            "maps/alley.toml",
            &[
                (". . C", ". . Q", "`Q` is no kind of cell"),
                (". B . . .", ". B . .", "this row has 5 cells; it needs 6"),
            ],
        ),
        (
            "game.toml",
            &[
                ("\"approached\"", "\"aproached\"", "did you mean `approached`?"),
                ("letter = \"H\"", "letter = \"p\"", "`P` is already taken"),
            ],
        ),
    ];
    let mut expected = Vec::new();
    for (file, faults) in cases {
        let mut text = std::fs::read_to_string(sandbox.path("mine").join(file)).unwrap();
        for (right, wrong, cause) in faults {
            expected.push((format!("mine/{file}:{}: ", text[..text.find(right).unwrap()].split('\n').count()), cause));
            text = text.replacen(right, wrong, 1);
        }
        sandbox.write(&format!("mine/{file}"), text);
    }
    let errors = sandbox.glasshouse("check mine", "").errors;
    for (place, cause) in expected {
        assert!(
            errors.lines().any(|line| line.starts_with(&place) && line.contains(cause)),
            "{place}{cause}\n{errors}"
        );
    }
}

#[test]
fn a_map_that_cannot_be_played_says_where_and_why() {
    for (cells, plan, line, cause) in [
        ("square", "1 . .\n. . .", 4, "no home 2"),
        ("square", "1 . 2\n. . 4", 4, "no home 3"),
        ("square", "1 . 2\n. . 2", 6, "already a home 2"),
        ("square", "1 . .\n. . P\n. P 2", 7, "the home at c3 has no floor beside it"),
        ("square", "1 . 2\nP P P\n. . .", 7, "nobody can walk from b1 to a3"),
        ("hex", "1 . 2\n. . .", 6, "it needs 2, one fewer than the first"),
        ("hex", "1 . . . . . . . . . . . . 2", 4, "2 to 13 columns"),
        ("hexx", "1 . 2", 3, "did you mean `hex`?"),
    ] {
        let map = format!("format = 1\nname = 'It'\ncells = '{cells}'\nplan = \"\"\"\n{plan}\n\"\"\"\n");
        for text in [map.replace("\n\"\"\"\n", "\"\"\""), map.replace('\n', "\r\n"), map] {
            Sandbox::new()
                .write("it.toml", text)
                .glasshouse("run cat-arena --set map=it.toml", "")
                .refused(&[&format!("it.toml:{line}: "), cause]);
        }
    }
}

#[test]
fn a_bad_option_is_refused_with_its_cause() {
    for (option, cause) in [
        ("heroes=mage,mage", "Mage is taken"),
        ("heroes=pirat", "did you mean `pirate`?"),
        ("lives=0", "from 1 to 9"),
        ("deck=hiss,hiss,hiss", "too few copies"),
    ] {
        Sandbox::new().glasshouse(&format!("run cat-arena --set {option}"), "").refused(&[cause]);
    }
}

#[test]
fn a_save_and_a_replay_of_the_first_release_still_open() {
    let ending =
        "expect map.name Yard\nexpect asking attacked\nmove play fluff-up\nexpect players.1.shield 0\nexpect turn 1";
    let save = format!("load {}\n", fixture("save-1-cat-arena.json").display());
    for start in [save, std::fs::read_to_string(fixture("replay-1-cat-arena.play")).unwrap()] {
        Sandbox::new().glasshouse("run cat-arena", start + ending).succeeded();
    }
}

#[test]
fn a_save_that_no_game_could_reach_is_refused() {
    let good: Value = serde_json::from_slice(&std::fs::read(fixture("save-1-cat-arena.json")).unwrap()).unwrap();
    for (path, value, cause) in [
        ("/on_turn", json!(3), "do not fit its map"),
        ("/goal/lives", json!(0), "`goal`"),
        ("/paws", json!(60), "`paws`"),
        ("/players/0/at", json!("d2"), "not where they could be"),
        ("/players/0/at", json!("f1"), "not where they could be"),
        ("/players/0/health", json!(99), "out of range"),
        ("/players/0/last_hurt_by", json!(0), "out of range"),
        ("/players/0/hero", json!("dog"), "no hero `dog`"),
        ("/players/0/hand", json!(["hiss", "hiss", "hiss", "hiss"]), "too many cards"),
        ("/map", json!("format = 1"), "its map:1"),
    ] {
        let (sandbox, mut save) = (Sandbox::new(), good.clone());
        *save["core"]["game"]["position"].pointer_mut(path).unwrap() = value;
        sandbox
            .write("it.json", save.to_string())
            .glasshouse("run cat-arena", "load it.json")
            .refused(&["it.json", cause]);
    }
}

/// The long matches are in `benches/bots.rs`.
#[test]
fn a_bot_that_searches_beats_one_that_does_not() {
    let outcome = Sandbox::new().glasshouse("match cat-arena --seats normal,random --games 20", "");
    let report: Value = serde_json::from_str(&outcome.output).unwrap();
    assert!(report["wins"][0].as_u64() >= Some(19), "{report}");
}

#[test]
fn a_reworded_name_is_shown_and_its_move_is_typed_as_before() {
    let sandbox = copy_with_the_examples();
    sandbox.edit("mine/messages/en.ftl", "mage = Mage", "mage = Mago");
    sandbox.edit("mine/messages/en.ftl", "teleport = Teleport", "teleport = Salto");
    let looks =
        sandbox.glasshouse("run mine --set seats=human,human --set heroes=mage,rogue", "move walk to b1\nlook").looks();
    let [text, moves] = ["text", "moves"].map(|key| looks[0][key].to_string());
    assert!(text.contains("Mago") && !text.contains("Mage"), "{text}");
    assert!(moves.contains("teleport") && !moves.contains("salto"), "{moves}");
}
