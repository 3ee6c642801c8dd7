//! Replays of board games and stories, which are made of actions; and those of 0.1.0, which are turned into actions.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

/// The keys of `state` that tell of the controls, of an animation or of time, and not of the game.
const SHOWN: [&str; 8] = ["can_undo", "cursor", "help", "reading", "marked", "board", "stage", "seconds_left"];
/// Those that a later release may word, or place, in another way.
const WORDED: [&str; 5] = ["log", "goal", "line", "speaker", "hero"];

pub fn game_in(state: &Value) -> Value {
    state.as_object().unwrap().clone().into_iter().filter(|(key, _)| !SHOWN.contains(&key.as_str())).collect()
}

fn text_of(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

/// `reported` is the fixture with the `state` that 0.1.0 gave at the end of the game.
#[track_caller]
fn assert_the_game_of(reported: &str, sandbox: &Sandbox, run: &str, script: &str) {
    let state = &sandbox.glasshouse(run, format!("{script}look")).looks()[0]["state"];
    let wanted = game_in(&serde_json::from_str(&text_of(reported)).unwrap());
    for (key, value) in wanted.as_object().unwrap().iter().filter(|(key, _)| !WORDED.contains(&key.as_str())) {
        assert_eq!(&state[key], value, "`{key}` of {reported}");
    }
}

/// Each was recorded by 0.1.0. It is converted, recorded again, and that is played far quicker and far slower.
fn assert_that_they_reach_the_same_game(cartridge: &str, game: &str, ways: &[&str]) {
    for name in ways.iter().map(|way| format!("replay-1-{game}-{way}")) {
        let (sandbox, run, reported) = (Sandbox::new(), format!("run {cartridge}"), format!("{name}.json"));
        assert_the_game_of(&reported, &sandbox, &format!("{run} --record it.play"), &text_of(&format!("{name}.play")));
        let replay = fs::read_to_string(sandbox.path("it.play")).unwrap();
        let verbs = ["#", "replay", "power-on", "remember", "snapshot", "restore", "wait", "act"];
        assert!(
            replay.contains("\nreplay 2 ") && replay.lines().all(|it| verbs.contains(&it.split(' ').next().unwrap()))
        );
        for pace in [|_| 1, |ticks: u64| 3 * ticks] {
            let paced = replay.lines().map(|line| match line.strip_prefix("wait ") {
                Some(ticks) => format!("wait {}\n", pace(ticks.parse().unwrap())),
                None => format!("{line}\n"),
            });
            assert_the_game_of(&reported, &sandbox, &run, &(String::from_iter(paced) + "wait 900\n"));
        }
    }
}

#[test]
fn robot_games_of_the_first_release_reach_the_same_game_at_any_pace() {
    // Four players have had a lower target since.
    let ways = ["buttons", "pointer", "lesson", "snapshot", "four"];
    assert_that_they_reach_the_same_game("robot-killer-arena", "robots", &ways);
}

#[test]
fn cat_fights_of_the_first_release_reach_the_same_game_at_any_pace() {
    assert_that_they_reach_the_same_game("cat-arena", "cat-arena", &["buttons", "pointer", "lesson", "snapshot"]);
}

#[test]
fn games_of_evolution_of_the_first_release_reach_the_same_game_at_any_pace() {
    let ways = ["buttons", "pointer", "lesson", "snapshot", "sandbox"];
    assert_that_they_reach_the_same_game("evolution", "evolution", &ways);
}

#[test]
fn stories_of_the_first_release_reach_the_same_game_at_any_pace() {
    assert_that_they_reach_the_same_game("buzios", "story", &["buttons", "pointer", "snapshot"]);
}

#[test]
fn a_story_of_format_2_plays_to_the_same_end() {
    assert_the_game_of("replay-1-story-pointer.json", &Sandbox::new(), "run buzios", &text_of("replay-2-story.play"));
}

#[test]
fn a_replay_shows_a_walk_and_a_minigame_as_they_were_played() {
    let sandbox = Sandbox::new();
    let to_the_coat = "move skip\nmove take needle\nmove skip\nmove take spools\nmove skip
        move combine thread with my needle\nmove skip\nmove combine threaded with coat\n";
    let walk = "move skip\nhold left\nwait 50\nrelease left\nwait 20\n".to_owned();
    for script in [walk, format!("{to_the_coat}wait 130\npress a\nwait 99\npress b\nwait 70\npress b\nwait 140\n")] {
        let played = sandbox.glasshouse("run buzios --record it.play", script + "look").looks();
        let replay = fs::read_to_string(sandbox.path("it.play")).unwrap();
        let replayed = sandbox.glasshouse("run buzios", replay + "look").looks();
        for key in ["tick", "lit", "text", "state"] {
            assert_eq!(replayed[0][key], played[0][key]);
        }
    }
}

#[test]
fn a_script_for_the_first_release_may_move_press_and_rewind_after_its_head() {
    // There is no `power-on`, and the cursor that the first rewind goes back to is on a card's choices.
    let script = "replay 1 robot-killer-arena 1\nexpect actions_left 3
        press a\npress b\nrewind 2\npress a\nwait 200\nexpect actions_left 2
        press b\nexpect actions_left 3\nchoose discard forward-1\nwait 100\nexpect players.0.energy 1
        refuse buy draw => energy\nmove end turn\nexpect round 2\nexpect turn 1";
    let (sandbox, run) =
        (Sandbox::new(), "run robot-killer-arena --set seats=human,easy --set deck=forward-1,forward-1");
    sandbox.write("it.play", script).glasshouse(&format!("{run} --replay it.play"), "").succeeded();
    sandbox.glasshouse(run, script).succeeded();
}

#[test]
fn a_replay_of_the_first_release_may_point_at_cells_that_are_gone() {
    let replay = text_of("replay-1-robots-pointer.play") + "point gone.1.2\npointer down\nwait 1\npointer up\nwait 1\n";
    assert_the_game_of("replay-1-robots-pointer.json", &Sandbox::new(), "run robot-killer-arena", &replay);
}

#[test]
fn a_script_may_go_on_from_the_end_of_a_replay() {
    let script = "replay 2 buzios 1\nact skip\nwait 1\nmove take needle\nexpect inventory [\"needle\"]";
    Sandbox::new().glasshouse("run buzios", script).succeeded();
}

#[test]
fn an_action_that_is_longer_than_a_line_is_written_in_pieces() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new copy --from evolution", "").succeeded();
    let table = fs::read_to_string(sandbox.path("copy/lesson-table.toml")).unwrap();
    sandbox.write("copy/lesson-table.toml", [table, "# A long remark.\n".repeat(400)].concat());
    let played = sandbox.glasshouse("run copy --record it.play", "press game-b\nwait 99\nlook").looks();
    let replay = fs::read_to_string(sandbox.path("it.play")).unwrap();
    assert!(replay.contains("\nact\n"));
    assert_eq!(sandbox.glasshouse("run copy", replay + "look").looks()[0]["state"], played[0]["state"]);
}

#[test]
fn an_action_that_does_not_fit_is_refused() {
    for (cartridge, lines, cause) in [
        ("buzios", "act move take moon", "`take moon` cannot be decided here and now"),
        ("buzios", "act hint", "not waiting for `hint`"),
        ("buzios", "act wlak [1,2]", "did you mean `walk`"),
        ("buzios", "act language xx", "no language"),
        ("buzios", "replay 1 buzios 1", "began in format 2"),
        ("evolution", "act undo 9", "not so many moves"),
        ("evolution", "act", "no action"),
    ] {
        let script = format!("replay 2 {cartridge} 1\n{lines}\nwait 1");
        Sandbox::new().glasshouse(&format!("run {cartridge}"), script).refused(&[cause]);
    }
    Sandbox::new().green_house("act next\nwait 1").refused(&["this game has none"]);
}

#[test]
fn a_cursor_that_no_game_could_have_breaks_no_replay_of_the_first_release() {
    let far = json!(["pen.255.255", "hand.255.9", "act.0.255", "seat.0.200"]);
    let table = [
        ("/core/table/cursor", json!("pen.255.255")),
        ("/core/table/picked", far.clone()),
        ("/core/table/trail", far),
        ("/core/table/window", json!({ "home": 255, "offsets": vec![255; 8] })),
        ("/core/table/reading", json!({ "is_the_log": false, "page": 65_535 })),
    ];
    let story = [("/core/hero/cell", json!([i32::MAX, i32::MIN])), ("/core/panel/bag_page", json!(u64::MAX))];
    let buttons = ["left", "down", "b", "a", "right", "up", "a", "b", "a"].map(|it| format!("press {it}\nwait 3\n"));
    for (cartridge, game, changes) in [
        ("evolution", "evolution", &table[..]),
        ("cat-arena", "cat-arena", &table[..4]),
        ("robot-killer-arena", "robots", &table[..4]),
        ("buzios", "story", &story),
    ] {
        let mut save: Value = serde_json::from_str(&{
            let replay = text_of(&format!("replay-1-{game}-snapshot.play"));
            String::from_iter(replay.lines().filter_map(|line| line.strip_prefix("snapshot ")))
        })
        .unwrap();
        changes.iter().for_each(|(path, value)| *save.pointer_mut(path).unwrap() = value.clone());
        let script = format!("replay 1 {cartridge} 1\nload it.json\nwait 300\n{}", buttons.concat());
        Sandbox::new().write("it.json", save.to_string()).glasshouse(&format!("run {cartridge}"), script).succeeded();
    }
}
