//! Moves, bots and `match`, tried on Robot Killer Arena.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

const RUN: &str = "run robot-killer-arena";

fn play_a_match(arguments: &str) -> (Value, String) {
    let outcome = Sandbox::new().glasshouse(&format!("match robot-killer-arena {arguments}"), "");
    assert_eq!((outcome.status, outcome.output.lines().count()), (0, 1), "{}", outcome.errors);
    (serde_json::from_str(&outcome.output).unwrap(), outcome.errors)
}

#[test]
fn look_lists_the_moves_and_an_illegal_one_is_refused_with_its_reason() {
    let (sandbox, run) = (Sandbox::new(), format!("{RUN} --set deck=forward-2,rotate,back-1,back-1,rotate,activate"));
    let moves = [
        "play forward-2",
        "play rotate left",
        "play rotate right",
        "discard forward-2",
        "discard rotate",
        "discard activate",
        "end turn",
    ];
    assert_eq!(sandbox.glasshouse(&run, "look").looks()[0]["moves"], json!(moves));
    sandbox.glasshouse(&run, "move  Play ROTATE\tleft\nexpect actions_left 2").succeeded();
    for (text, reason) in [
        ("play back-1", "you have no Back 1 card"),
        ("buy draw", "+Draw costs 2 energy; you have 0"),
        ("play rotate u-turn", "first buy U-turn"),
        ("play activate dynamo", "Dynamo is not sold in this game"),
        ("play activate recharge", "not on a Recharge tile"),
        ("play foward-2", "did you mean `play forward-2`?"),
    ] {
        sandbox.glasshouse(&run, format!("\nmove {text}")).refused(&["standard input:2:", reason]);
    }
    sandbox
        .glasshouse(&format!("{RUN} --set seats=easy,random"), "expect over true\nmove end turn")
        .refused(&[":2:", "is over"]);
    sandbox.glasshouse(&format!("{RUN} --console"), "press menu\nmove end turn").refused(&[":2:", "paused"]);
}

#[test]
fn a_bad_option_is_refused_with_its_cause() {
    for (option, cause) in [
        ("seats=human", "for 2 to 4 players"),
        ("seats=human,hrad", "did you mean `hard`?"),
        ("kit=guner", "did you mean `gunner`?"),
        ("arena=sandpti", "did you mean `sandpit`?"),
        ("target=3", "it is `usual`, `full`, or from 4 to 99"),
        ("target=short", "it is `usual`, `full`, or from 4 to 99"),
        ("timer=-1", "from 0 to 599"),
        ("deck=activate,activate,activate,activate,activate,activate,activate", "only 6 of `activate`"),
    ] {
        Sandbox::new().glasshouse(&format!("{RUN} --set {option}"), "").refused(&[cause]);
    }
}

#[test]
fn a_replay_holds_the_bots_moves_and_plays_them_without_searching() {
    let sandbox = Sandbox::new();
    let played = sandbox.glasshouse(&format!("{RUN} --set seats=easy,easy --seed 3 --record it.play"), "look").looks();
    let replay = std::fs::read_to_string(sandbox.path("it.play")).unwrap();
    // Bots that searched again would now choose otherwise.
    let replayed = sandbox.glasshouse(RUN, replay.replace("easy", "random") + "look").looks();
    for key in ["over", "winner", "round", "log"] {
        assert_eq!(replayed[0]["state"][key], played[0]["state"][key]);
    }
    assert_eq!(played[0]["state"]["over"], true);
}

#[test]
fn a_save_and_a_replay_of_the_first_release_still_open() {
    let ending =
        "expect arena.name Yard\nexpect players.0.points 5\nexpect players.1.damaged true\nexpect actions_left 1";
    let (save, replay) =
        (fixture("save-1-robots.json"), std::fs::read_to_string(fixture("replay-1-robots.play")).unwrap());
    Sandbox::new()
        .glasshouse(RUN, format!("load {}\n{ending}\npress b\nexpect actions_left 2", save.display()))
        .succeeded();
    Sandbox::new().glasshouse(RUN, replay + "expect round 2\nexpect players.0.knock_offs 1").succeeded();
}

#[test]
fn a_save_that_no_game_could_reach_is_refused() {
    let good: Value = serde_json::from_str(&std::fs::read_to_string(fixture("save-1-robots.json")).unwrap()).unwrap();
    for (path, value, cause) in [
        ("/game/position/players/0/column", json!(40), "not on the floor"),
        ("/game/position/players/0/column", json!(3), "share a tile"),
        ("/game/position/players/0/points", json!(9), "too many points"),
        ("/game/position/players/0/hand/0", json!("activate"), "but the deck has"),
        ("/game/position/players/0/upgrades", json!(["u-turn", "u-turn"]), "too many of `u-turn`"),
        ("/game/position/actions_left", json!(0), "`actions_left` is out of range"),
        ("/game/position/winners", json!([7]), "`winners`"),
        ("/game/position/turns", json!(0), "has not begun"),
        ("/game/position/arena/1", json!("PointsToWin: many"), "its arena:2"),
        ("/game/moves/0", json!("play back-1"), "no Back 1 card"),
        ("/game/showing", json!(99), "past the events"),
        ("/game/showing", json!(0), "no alarm"),
        ("/table/options/seats", json!("human,human,human"), "`seats`"),
        ("/table/pads", json!([]), "`pads`"),
    ] {
        let (sandbox, mut save) = (Sandbox::new(), good.clone());
        *save["core"].pointer_mut(path).unwrap() = value;
        sandbox.write("it.json", save.to_string()).glasshouse(RUN, "load it.json").refused(&["it.json", cause]);
    }
}

#[test]
fn a_match_rotates_the_seats_and_gives_the_same_games_on_any_number_of_cores() {
    let (mut report, progress) = play_a_match("--seats random,easy,random --games 12 --seed 5");
    assert_eq!((&report["games"], &report["wins"], &report["draws"]), (&json!(12), &json!([0, 12, 0]), &json!(0)));
    assert_eq!((&report["wins_by_order"], &report["intervals_95"][1]), (&json!([4, 4, 4]), &json!([0.758, 1.0])));
    assert!(report["turns"]["least"].as_f64() < report["turns"]["mean"].as_f64());
    assert!(progress.starts_with("2/12 games") && progress.ends_with("12/12 games, random 0, easy 12, random 0\n"));
    let mut alone = play_a_match("--seats random,easy,random --games 12 --seed 5 --jobs 1").0;
    [&mut report, &mut alone].into_iter().for_each(|report| drop(report["seconds"].take()));
    assert_eq!(report, alone);
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("match green-house --seats easy,easy", "").refused(&["Green House has no bots"]);
    sandbox.glasshouse("match robot-killer-arena --seats easy", "").refused(&["2 to 4 players, not 1"]);
    assert_eq!(sandbox.glasshouse("match robot-killer-arena --seats human,easy", "").status, 2);
}

/// The long matches are in `benches/bots.rs`.
#[test]
fn a_bot_that_searches_more_wins_more() {
    for (seats, games, least) in [("easy,random", 20, 19), ("normal,easy", 20, 12)] {
        let report = play_a_match(&format!("--seats {seats} --games {games}")).0;
        assert!(report["wins"][0].as_u64() >= Some(least), "{report}");
    }
}

/// A match fails at an illegal move.
#[test]
fn master_plays_each_game_to_its_end_and_wins() {
    for game in [
        "cat-arena --seats master,easy --set lives=1",
        "evolution --seats master,random --set deck=half",
        "robot-killer-arena --seats master,random --set arena=scrapheap",
    ] {
        let outcome = Sandbox::new().glasshouse(&format!("match {game} --games 1"), "");
        assert_eq!(outcome.status, 0, "{}", outcome.errors);
        let report: Value = serde_json::from_str(&outcome.output).unwrap();
        assert!(report["wins"][0] == 1 && report["out_of_rounds"] == 0, "{game}: {report}");
    }
}

/// The whole matrix is in `benches/bots.rs`.
#[test]
fn bots_that_are_left_to_themselves_finish_their_games() {
    for arena in ["sandpit", "power-station", "assembly-line", "crossfire", "scrapheap", "random"] {
        for seats in ["easy,easy", "easy,random", "easy,normal,easy"] {
            let report = play_a_match(&format!("--seats {seats} --games 6 --set arena={arena} --set kit=random")).0;
            assert_eq!(report["out_of_rounds"], 0, "{arena}: {report}");
        }
    }
    let report = play_a_match("--seats easy,easy --games 20").0;
    assert!(report["out_of_rounds"] == 0 && report["turns"]["mean"].as_f64() < Some(70.0), "{report}");
}

#[test]
fn a_match_counts_the_games_that_end_at_the_last_round_and_gives_a_draw_to_nobody() {
    let sandbox = Sandbox::new();
    // Nobody can score, and nobody has a point to lose.
    sandbox.write("it.txt", "PointsToWin: 9\nStartPoints: 0\nArenaShape\nx-x\n---\nArenaTiles\nI-I\n---");
    let outcome = sandbox.glasshouse(
        "match robot-killer-arena --seats random,random --games 4 --set arena=it.txt --set kit=acrobat",
        "",
    );
    let report: Value = serde_json::from_str(&outcome.output).unwrap();
    assert_eq!([&report["out_of_rounds"], &report["draws"]], [4, 4]);
    assert_eq!([&report["wins"], &report["wins_by_order"]], [&json!([0, 0]); 2]);
}

#[test]
fn a_draw_crowns_nobody_and_the_log_names_those_who_share_it() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "it.toml",
        "format = 1\nphase = 'extinction'\ndeck = []
        players = [{}, { animals = [{ red = 1 }] }, { animals = [{ red = 1 }] }]",
    );
    for (run, script, winners, names) in [
        ("run evolution --set position=it.toml", "look", [2, 3], "Boulder and Coral"),
        (
            &*format!("{RUN} --set seats=human,human --set timer=1 --set pace=fast"),
            "wait 60000\nlook",
            [1, 2],
            "Red and Green",
        ),
    ] {
        let look = &sandbox.glasshouse(run, script).looks()[0];
        assert_eq!([&look["cells"]["notice-face"], &look["cells"]["notice-trim"]], ["coach", "trim"]);
        assert_eq!([&look["state"]["winner"], &look["state"]["winners"]], [&Value::Null, &json!(winners)]);
        assert_eq!(look["state"]["log"].as_array().unwrap().last().unwrap(), &format!("It is a draw between {names}."));
    }
}
