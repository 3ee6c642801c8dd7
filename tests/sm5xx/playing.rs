//! A set as a player has it: its shell, its pages in the menus, and its switches in saves, rewind and replays.

use serde_json::{Value, json};

use crate::circuit::program;
use crate::sandbox::Sandbox;
use crate::sets::{self, as_known_dumps};

const CONTROLS: &str = "press menu\npress down\npress a\npress right\nlook";

/// Its carry is 1 for as long as pin B is low, and its RAM is never cleared.
fn with(set: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let follow_b = [0x51, 0x80 | 0x3C, 0x66, 0x80, 0x67, 0x80];
    let mut program = program(&follow_b);
    program.truncate(sets::handheld(set)["files"][0]["size"].as_u64().unwrap() as usize);
    sandbox.write("set.zip", sets::zip(&as_known_dumps(set, sets::files(set, &program, &[]))));
    sandbox
}

fn carries(looks: Vec<Value>) -> Value {
    looks.iter().map(|look| look["state"]["c"].clone()).collect()
}

#[test]
fn a_switch_moves_at_once_and_saves_rewind_and_replays_follow_it() {
    let sandbox = with("gnw_ghouse");
    let script = "wait 40\nlook\nswitch Invincibility ON\nwait 5\nlook\nsave on.json\nrewind 10\nlook
        wait 700\nswitch invincibility on\nwait 20\nrewind 10\nlook";
    let looks = sandbox.glasshouse("run set.zip --record it.play", script).looks();
    assert_eq!(looks[1]["state"]["ram"], looks[0]["state"]["ram"]);
    let replay = std::fs::read_to_string(sandbox.path("it.play")).unwrap();
    assert_eq!(sandbox.glasshouse("run set.zip", replay + "look").looks()[0]["state"], looks[3]["state"]);
    assert_eq!(carries(looks), json!([0, 1, 0, 1]));
    assert_eq!(carries(sandbox.glasshouse("run set.zip", "load on.json\nwait 1\nlook").looks()), json!([1]));
}

#[test]
fn a_switch_or_a_setting_that_it_lacks_is_refused() {
    let sandbox = with("gnw_ghouse");
    sandbox.glasshouse("run set.zip", "switch invincibilty on").refused(&[":1:", "did you mean `invincibility`?"]);
    sandbox.glasshouse("run set.zip", "switch invincibility 7").refused(&[":1:", "there is no setting `7`"]);
}

#[test]
fn the_pause_menu_has_the_switches_by_their_labels() {
    let script = "press menu\npoint Switches\npointer down\npoint Invincibility\npointer down\nlook
        press b\npress b\nwait 1\nlook";
    let looks = with("gnw_ghouse").glasshouse("run set.zip --console", script).looks();
    assert!(looks[0]["menu"].to_string().contains("Increase Score"), "{}", looks[0]);
    assert_eq!(carries(looks), json!([0, 1]));
}

#[test]
fn the_page_of_controls_names_the_keys_of_that_game() {
    for (set, lines) in [
        ("gnw_egg", ["Left Up  W", "Right Down  Down", "Game A  1"]),
        ("tgaunt", ["Attack  Z", "Bomb  C", "ACL  0"]),
        ("trshutvoy", ["7  7", "ACL  Delete", "Up  Up"]),
    ] {
        let script = format!("{CONTROLS}\npress right\nlook\npress right\nlook");
        let pages = Value::from_iter(with(set).glasshouse("run set.zip --console", script).looks());
        assert!(lines.iter().all(|line| pages.to_string().replace('.', "").contains(line)), "{pages}");
    }
}

#[test]
fn a_button_sinks_while_it_is_held_and_only_for_its_own_player() {
    for (set, holds) in [("gnw_boxing", ["a", "a 2"]), ("trshutvoy", ["key-7", "sound"])] {
        let sandbox = with(set);
        let after = |script: String| sandbox.screenshot("set.zip --size 400x240 --force", &format!("{script}\nwait 2"));
        let (at_rest, [one, other]) = (after(String::new()), holds.map(|button| after(format!("hold {button}"))));
        let changes = at_rest.pixels().zip(one.pixels().zip(other.pixels()));
        let changes = Vec::from_iter(changes.map(|(at_rest, (one, other))| [one != at_rest, other != at_rest]));
        assert!(changes.contains(&[true, false]) && changes.contains(&[false, true]) && !changes.contains(&[true; 2]));
    }
}

#[test]
fn run_presses_nothing_by_itself_even_with_the_console() {
    let sandbox = with("tgaunt");
    sandbox.glasshouse("run set.zip --console --record it.play", "wait 120").succeeded();
    assert!(!std::fs::read_to_string(sandbox.path("it.play")).unwrap().contains("hold"));
}

#[test]
fn a_gif_shows_the_buttons_move() {
    let sandbox = with("gnw_egg");
    let script = "wait 9\nhold left-hand-up\nwait 9\nrelease left-hand-up\nwait 9\ngif it.gif";
    sandbox.glasshouse("run set.zip --size 300x200", script).succeeded();
    let mut gif = gif::DecodeOptions::new().read_info(std::fs::File::open(sandbox.path("it.gif")).unwrap()).unwrap();
    assert_eq!(std::iter::from_fn(|| gif.read_next_frame().unwrap().map(drop)).count(), 3);
}

#[test]
fn the_set_with_no_drawing_gets_ours_and_says_so() {
    let sandbox = with("elbaskb");
    let script = "expect dark 4.1.1\nexpect dark 3.3.0\npress menu\npress down\npress a\nlook";
    let looks = sandbox.glasshouse("run set.zip --console", script).looks();
    assert!(looks[0]["menu"]["text"].to_string().contains("This set has no"), "{}", looks[0]);
}
