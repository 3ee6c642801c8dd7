//! Robot Killer Arena's arenas and `game.toml`, as people write them.

use serde_json::Value;

use crate::sandbox::Sandbox;

const RUN: &str = "run robot-killer-arena --set seats=human,human --set arena=it.txt";
const ARENA: &str = "LevelName: Two Bridges
PointsToWin: 8
StartPoints: 2
MaxNumberOfPlayers: 2
NumberOfRows: 2
NumberOfColluns: 3
ArenaShape
x x x
x - x
ArenaTiles
I 1 C
R - I
ArenaTileRotation
E - W
- - N
";

fn state_of(arena: impl AsRef<[u8]>) -> Value {
    Sandbox::new().write("it.txt", arena).glasshouse(RUN, "look").looks()[0]["state"].take()
}

#[test]
fn an_arena_is_the_same_however_it_is_typed() {
    let clean = state_of(ARENA);
    assert_eq!(clean["arena"]["tiles"], serde_json::json!(["I 1 C", "R - I"]));
    assert_eq!((&clean["target"], &clean["players"][0]["facing"]), (&8.into(), &"east".into()));
    let (name, rest) = ARENA.split_at(22);
    for typed in [
        ARENA.replace('\n', "\r\n"),
        format!("\u{FEFF}{ARENA}"),
        format!("{name}{}", rest.replace(' ', "\t")),
        format!("{name}{}", rest.to_lowercase()),
        format!("{name}{}", rest.to_uppercase()),
        format!("{name}{}", rest.replace(' ', "")),
        format!("# Mine\n\n{}", ARENA.replace('\n', "  \n\n  ")),
        ARENA.replace("Shape", "Shape:").replace("Tiles", "Tiles :").replace("Rotation", "Rotation: "),
        ARENA.replace(':', ""),
        ARENA.replace("Arena", "Arena "),
        ARENA.replace("Colluns", "Columns").trim_end().to_owned(),
        ARENA.replace("NumberOfRows: 2\nNumberOfColluns: 3\n", ""),
    ] {
        assert_eq!(state_of(&typed), clean, "{typed}");
    }
}

#[test]
fn a_fault_in_an_arena_gets_its_line_and_cause() {
    for (right, wrong, line, cause) in [
        ("x - x\n", "x -\n", 9, "row of `ArenaShape` is too short: it has 2 columns, and the arena has 3"),
        ("R - I", "R - I -", 12, "too long"),
        ("I 1 C", "I Q C", 11, "unknown letter `Q` in column 2 of `ArenaTiles`"),
        ("x x x", "x o x", 8, "unknown letter `O` in column 2 of `ArenaShape`"),
        ("E - W", "E - 9", 14, "unknown letter `9` in column 3"),
        ("R - I", "R 2 I", 12, "`2` in column 2 is over a hole"),
        ("R - I", "R - -", 10, "too few starts"),
        ("Players: 2", "Players: 3", 10, "too few starts: 3 players (`MaxNumberOfPlayers`, line 4)"),
        ("R - I\n", "", 11, "`ArenaTiles` ends after 1 of the arena's 2 rows"),
        ("- - N\n", "- - N\n- - -\n", 16, "a row too many"),
        ("Win: 8", "Win: eight", 2, "whole number from 1 to 99"),
        ("Win: 8", "Win: 2", 2, "more than the 2 points"),
        ("Win: 8", "Win: 8\nPointsToWinWithFour: 2", 3, "from 3 to 99"),
        ("Rows: 2", "Rows: 17", 5, "from 1 to 16"),
        ("ArenaTiles", "ArenaTile", 10, "did you mean `ArenaTiles`?"),
        ("StartPoints", "PointsToWin", 3, "already on line 2"),
        ("PointsToWin: 8\n", "", 14, "no `PointsToWin`"),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .write("it.txt", ARENA.replace(right, wrong))
            .glasshouse(RUN, "")
            .refused(&[&format!("it.txt:{line}: "), cause]);
    }
    Sandbox::new().write("it.txt", "#".repeat(40_000)).glasshouse(RUN, "").refused(&["it.txt", "32 KiB"]);
}

#[test]
fn a_row_that_looks_like_a_key_is_still_a_row() {
    let (sandbox, game) = with_a_copy();
    sandbox.write(
        "mine/game.toml",
        game.replace("letter = \"S\"", "letter = \"A\"")
            .replace("letter = \"F\"", "letter = \"B\"")
            .replace("letter = \"R\"", "letter = \"O\""),
    );
    std::fs::remove_dir_all(sandbox.path("mine/arenas")).unwrap();
    sandbox.write("mine/arenas/sandpit.txt", "PointsToWin 5\nArenaShape\nxxxxx\nxxxxx\nArenaTiles\nI---I\nA B O - T");
    sandbox.glasshouse("run mine", "expect arena.tiles.1 A B O - T").succeeded();
    sandbox.edit("mine/arenas/sandpit.txt", "A B O - T", "ABO-T");
    sandbox.glasshouse("run mine", "expect arena.tiles.1 A B O - T").succeeded();
}

#[test]
fn the_largest_arena_is_played_and_drawn_to_its_last_corner() {
    let grid = |letter: &str| format!("{}\n", letter.repeat(16)).repeat(16);
    let tiles = format!("I{}I\n", &grid("-")[1..16 * 17 - 2]);
    let sandbox = Sandbox::new();
    sandbox.write("it.txt", format!("PointsToWin 5\nArenaShape\n{}ArenaTiles\n{tiles}", grid("x")));
    let look = &sandbox.glasshouse(RUN, "move end turn\nlook").looks()[0];
    assert_eq!(look["cells"]["robot.15.15"], "robot.circle");
    // Green's plate is in the corner of the arena's room.
    let [red, green, blue] = sandbox.screenshot(&RUN[4..], "")[(573, 555)].0;
    assert!(green > red && green > blue.saturating_add(10), "{red} {green} {blue}");
}

#[test]
fn saves_and_replays_carry_their_arena_and_a_replay_can_read_no_file() {
    let sandbox = Sandbox::new();
    sandbox
        .write("it.txt", ARENA)
        .glasshouse(&format!("{RUN} --record it.play"), "move end turn\nsave it.json")
        .succeeded();
    sandbox
        .glasshouse("run robot-killer-arena", "power-on 0 12:00 arena=it.txt")
        .refused(&["there is no arena or file `it.txt`"]);
    std::fs::remove_file(sandbox.path("it.txt")).unwrap();
    for start in ["load it.json\n".to_owned(), std::fs::read_to_string(sandbox.path("it.play")).unwrap()] {
        sandbox
            .glasshouse("run robot-killer-arena", start + "expect arena.name Two Bridges\nexpect turn 2")
            .succeeded();
    }
}

fn with_a_copy() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new mine --from robot-killer-arena", "").succeeded();
    let game = std::fs::read_to_string(sandbox.path("mine/game.toml")).unwrap();
    (sandbox, game)
}

#[test]
fn the_arena_and_the_upgrade_in_the_docs_play_with_no_rust() {
    let (sandbox, game) = with_a_copy();
    let example = |kind: &str| {
        include_str!("../../docs/modders/robot-arenas.md").split(kind).nth(1).unwrap().split("```").next().unwrap()
    };
    let kit = "[[kits]]\nid = 'mine'\nname = 'Mine'\nabout = 'Mine.'\nupgrades = ['drive-by']";
    sandbox
        .write("mine/game.toml", format!("{game}{}{kit}", example("```toml")))
        .write("mine/arenas/bridge.txt", example("```text"));
    assert!(sandbox.glasshouse("check mine", "").succeeded().output.contains("0 warnings, 1 test passed"));
    let run = "run mine --set seats=human,human --set arena=bridge --set kit=mine
        --set energy=5 --set deck=forward-1,back-1,forward-1";
    let script = "move end turn\nmove play forward-1\nmove end turn
        move buy drive-by\nmove play forward-1 drive-by\nexpect players.1.falls 1";
    sandbox.glasshouse(run, script).succeeded();
}

#[test]
fn check_names_each_fault_in_the_games_data_with_its_line() {
    let (sandbox, game) = with_a_copy();
    for (right, wrong, cause) in [
        ("does = \"turn around\"", "does = \"trun around\"", "did you mean `turn`?"),
        ("at-turn-start = \"energy 1\"", "at-turn-start = \"energy lots\"", "`energy 1` to `energy 20`"),
        ("icon = \"solar\"", "icon = \"sollar\"", "did you mean `solar`?"),
        ("name = \"{ card-rotate }\"", "name = \" \"", "a name cannot be empty"),
        ("{ card-rotate-left }", "{ card-rotate-lift }", "did you mean `card-rotate-left`?"),
        ("format = 1", "```toml", "delete the line"),
        ("[rules]", "\u{1B}[32m[rules]", "colour codes"),
        ("card = \"rotate\"", "card = \"rotor\"", "there is no card `rotor`"),
        ("\"tail-gun\", \"double-shot\"", "\"tailgun\", \"double-shot\"", "did you mean `tail-gun`?"),
        ("letter = \"S\"", "letter = \"c\"", "another tile has the letter `C`"),
        ("id = \"spring\"", "id = \"bouncer\"", "there is no glyph `bouncer`"),
    ] {
        let line = 1 + game[..game.find(right).unwrap()].matches('\n').count();
        let outcome = sandbox.write("mine/game.toml", game.replacen(right, wrong, 1)).glasshouse("check mine", "");
        let is_told =
            outcome.errors.lines().any(|told| told.contains(&format!("game.toml:{line}: ")) && told.contains(cause));
        assert!(outcome.status == 1 && is_told, "{wrong}: {}", outcome.errors);
    }
}

#[test]
fn a_change_that_spoils_the_lesson_only_leaves_it_out() {
    let (sandbox, game) = with_a_copy();
    sandbox.write("mine/game.toml", game.replacen("price = 2", "price = 5", 1));
    sandbox
        .glasshouse("run mine", "expect shop.draw 5\npress game-b\nexpect help This cartridge has no lesson.")
        .succeeded();
    let errors = sandbox.glasshouse("check mine", "").errors;
    assert!(errors.contains("warning: `buy draw` is refused") && errors.contains("the lesson is left out"), "{errors}");
}
