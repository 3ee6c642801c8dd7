//! Evolution's options, secrets and bots. Its rulings are in `tests/games/evolution`.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

#[test]
fn each_edition_has_its_cards_and_seats() {
    for (flags, deck) in [
        ("", 84 - 12),
        ("--set deck=half", 42 - 12),
        ("--set expansion=time-to-fly", 126 - 12),
        ("--set expansion=time-to-fly --set deck=half", 63 - 12),
        ("--set expansion=time-to-fly --set seats=human,easy,easy,easy,random,baseline", 126 - 36),
    ] {
        Sandbox::new().glasshouse(&format!("run evolution {flags}"), format!("expect deck {deck}")).succeeded();
    }
    let five = "run evolution --set seats=human,easy,easy,easy,easy";
    Sandbox::new().glasshouse(five, "").refused(&["5 need expansion=time-to-fly"]);
    Sandbox::new().glasshouse("run robot-killer-arena --set seats=human,baseline", "").refused(&["baseline"]);
}

#[test]
fn refuse_passes_only_for_a_move_that_the_rules_forbid_for_that_reason() {
    let (sandbox, run) = (Sandbox::new(), "run evolution --set position=hunters");
    sandbox.glasshouse(run, "refuse attack b2 with a1\nrefuse Attack B2 with a1 => swimming protects").succeeded();
    for (line, cause) in [
        ("refuse attack b1 with a1", "it is legal"),
        ("refuse attack b2 with a1 => Camouflage", "but it is that Swimming protects b2"),
        ("refuse atack b2 with a1", "there is no move"),
    ] {
        sandbox.glasshouse(run, line).refused(&["standard input:1:", cause]);
    }
}

/// Two tables that differ only in what Boulder keeps secret must look the same to Acorn.
#[test]
fn nothing_of_a_secret_hand_or_deck_is_in_look_or_on_the_glass() {
    let seen = |secrets: [&str; 4]| {
        let ([hand, discards, animal, deck], sandbox) = (secrets, Sandbox::new());
        let table = format!(
            "format = 1\nexpansion = 'time-to-fly'\ndeck = ['{deck}']
            [[players]]\nhand = ['running', 'running']
            [[players]]\nhand = ['{hand}']\ndiscards = ['{discards}']\nanimals = [{animal}]"
        );
        let script = "look\npoint seat.0.0\npress a\nexpect reading.title BOULDER\nlook\npress b
            point pen.0.0\npress a\nlook\npress b\nmove animal running\nlook";
        let run = "run evolution --set position=it.toml --set seats=human,human";
        sandbox.write("it.toml", table).glasshouse(run, script).looks()
    };
    let one = seen(["piracy", "mimicry", "{}", "swimming"]);
    let other = seen(["shell", "symbiosis", "{ anglerfish = 'hidden' }", "tail-loss"]);
    assert_eq!(one[..3], other[..3]);
    assert_eq!([0, 1].map(|seat| &one[3]["state"]["players"][seat]["hand"]), [&Value::Null, &json!(["piracy"])]);
    assert_eq!(other[3]["state"]["animals"]["b1"]["anglerfish"], "hidden");
}

/// The long matches are in `benches/bots.rs`.
#[test]
fn a_bot_that_searches_more_wins_more() {
    for (seats, least) in [("easy,random", 17), ("normal,baseline", 17)] {
        let outcome = Sandbox::new().glasshouse(&format!("match evolution --seats {seats} --games 20"), "");
        let report: Value = serde_json::from_str(&outcome.output).unwrap();
        assert!(report["wins"][0].as_u64() >= Some(least), "{report}");
    }
}

#[test]
fn the_first_player_is_in_sight_when_their_row_is_not() {
    let table = "format = 1\nexpansion = 'time-to-fly'\nfirst = 6\nturn = 1
        players = [{ hand = ['any'] }, {}, {}, {}, {}, {}]";
    let looks =
        Sandbox::new().write("it.toml", table).glasshouse("run evolution --set position=it.toml", "look").looks();
    assert_eq!([0, 1].map(|column| &looks[0]["cells"][format!("rows-first.{column}.1")]), ["first", "frost"]);
}

const TWO_PEOPLE: &str = "evolution --set seats=human,human --set menus=on --seed 1";
const TAKE_THE_HANDHELD: &str = "press game-a\nwait 300\npress a\nexpect stage deciding\n";

#[test]
fn a_press_that_is_too_late_to_skip_a_move_does_not_show_the_next_hand() {
    for ticks in (0..40).step_by(8) {
        let script = format!(
            "{TAKE_THE_HANDHELD}press a\npress a\nexpect stage showing\nwait {ticks}\npress a\npress a\npointer down
            expect stage covered\nwait 40\npress a\nexpect stage deciding"
        );
        Sandbox::new().glasshouse(&format!("run {TWO_PEOPLE}"), script).succeeded();
    }
}

#[test]
fn a_saved_game_opens_with_the_hand_hidden() {
    let through_a_slot = "press menu\npoint Save\npointer down\npointer up\npress a
        point Load\npointer down\npointer up\npress a\npress down\npress a\nexpect menu.notice Loaded\npress b";
    for under_way in ["", "press a", "press b\nexpect stage deciding"] {
        let script =
            format!("press game-a\nwait 300\nlook\npress a\nlook\n{under_way}\n{through_a_slot}\nlook\npress a\nlook");
        let looks = Sandbox::new().glasshouse(&format!("run {TWO_PEOPLE} --console"), script).looks();
        assert_eq!([&looks[2]["state"]["stage"], &looks[3]["state"]["stage"]], ["covered", "deciding"]);
        assert_eq!(looks[2]["cells"], looks[0]["cells"]);
        assert_eq!(looks[3]["state"]["players"], looks[1]["state"]["players"]);
    }
}
