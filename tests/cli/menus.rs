//! The console's menus through `run --console`. Those that need no other cartridge are in `tests/games`.

use crate::sandbox::{GLASS, MANIFEST, Sandbox};

const TO_THE_SHELF: &str = "press menu\npoint Shelf\npointer down\n";
const IDLE: &str = "fn report() { #{ playing: false } }";

fn write_game(sandbox: &Sandbox, folder: &str, title: &str, more: &str) {
    let manifest = MANIFEST.replace("'Lamp'", &format!("'{title}'")) + more;
    sandbox.write(&format!("{folder}/cartridge.toml"), manifest).write(&format!("{folder}/glass.svg"), GLASS);
    sandbox.write(&format!("{folder}/main.rhai"), "fn report() { #{ playing: false, mine: true } }");
}

#[test]
fn the_shelf_lists_five_hundred_cartridges_and_one_press_starts_any() {
    let sandbox = Sandbox::new();
    for number in 1..=500 {
        write_game(
            &sandbox,
            &format!("home/cartridges/{number:03}"),
            &format!("Game {number}"),
            "players = '2-4'\nabout = 'Mine.'",
        );
    }
    sandbox.write("home/cartridges/002/cartridge.toml", "format = 1\nid = 7");
    let script = format!(
        "{TO_THE_SHELF}look\npress left\nlook\npress right\nhold right\nwait 600\nrelease right
        expect menu.chosen Game 500\npress rewind\nexpect menu.chosen Game 496
        press a\nexpect mine true\nexpect menu.title \"\""
    );
    let looks = sandbox.glasshouse("run green-house --console", script).looks();
    assert_eq!(looks[0]["menu"]["chosen"], "Green House");
    assert_eq!(looks[1]["menu"]["chosen"], "Game 500");
    assert_eq!(looks[1]["menu"]["text"], serde_json::json!(["2-4 players", "Mine."]));
}

#[test]
fn a_broken_cartridge_is_on_the_shelf_with_its_fault_and_stops_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("home/cartridges/sorry/cartridge.toml", "format = 1\nid = 7");
    let script =
        format!("{TO_THE_SHELF}press left\nlook\npress a\nlook\npress b\npress right\npress a\nexpect mode time");
    let outcome = sandbox.glasshouse("run green-house --console", script);
    assert_eq!(outcome.status, 0, "{}", outcome.errors);
    let [chosen, tried] = outcome.output.lines().collect::<Vec<_>>()[..] else { panic!("not two looks") };
    assert!(chosen.contains("This cartridge does not load") && chosen.contains("sorry/cartridge.toml:2"), "{chosen}");
    assert!(tried.contains("That cartridge did not load"), "{tried}");
}

#[test]
fn open_walks_through_folders_to_a_cartridge_which_then_stays_on_the_shelf() {
    let sandbox = Sandbox::new();
    write_game(&sandbox, "gifts/from gran/lantern", "Lantern", "");
    sandbox.write("gifts/notes.txt", "").write("gifts/.hidden/x", "");
    let script = format!(
        "{TO_THE_SHELF}press down\npress a\nexpect menu.chosen gifts\npress a\nlook\npress a\nexpect menu.chosen lantern
        point Up one\npointer down\nexpect menu.chosen from gran\npress a\npress a\nexpect mine true
        {TO_THE_SHELF}expect menu.chosen Lantern"
    );
    let rows = &sandbox.glasshouse("run green-house --console", script).looks()[0]["menu"]["rows"];
    assert_eq!(rows.as_array().unwrap().last().unwrap(), "from gran");
    assert!(!rows.to_string().contains("notes") && !rows.to_string().contains("hidden"));
    assert!(!sandbox.path("home").exists(), "`run` stores nothing by itself");
}

#[test]
fn a_cartridges_own_tests_cannot_look_through_the_players_folders() {
    let sandbox = Sandbox::with_lamp(IDLE);
    write_game(&sandbox, "home/cartridges/private", "Private", "");
    let script = format!(
        "# run: --console\n{TO_THE_SHELF}press left\nexpect menu.chosen Tall Order
        press down\npress a\nexpect menu.title No folders"
    );
    sandbox.write("lamp/tests/nosy.play", script).glasshouse("check lamp", "").succeeded();
}

#[test]
fn the_past_is_not_shown_while_there_are_secrets() {
    let sandbox = Sandbox::with_lamp("fn report() { #{ secrets: true } }");
    let script = "wait 100\nhold rewind\nwait 10\nlook\nrelease rewind\npress gif\nlook
        press menu\npoint Extras\npointer down\npress a\nlook";
    let looks = sandbox.glasshouse("run lamp --console", script).looks();
    assert_eq!(looks.iter().map(|look| look["tick"].clone()).collect::<Vec<_>>(), [110, 112, 112]);
    for shown in [&looks[0]["menu"]["notice"], &looks[1]["menu"]["notice"], &looks[2]["menu"]["note"]] {
        assert_eq!(shown, "Off while cards are secret");
    }
    sandbox.glasshouse("run lamp --console", "wait 9\nrewind 1").refused(&["off while cards are secret"]);
}

#[test]
fn the_rewind_button_goes_back_five_minutes_and_the_speeds_are_as_they_say() {
    let script = "wait 20000\nlook\nhold rewind\nwait 1000\nrelease rewind\nlook
        press slow-motion\nlook\nwait 100\nlook\nhold fast-forward\nwait 100\nlook";
    let looks = Sandbox::with_lamp(IDLE).glasshouse("run lamp --console", script).looks();
    let ticks: Vec<i64> = looks.iter().map(|look| look["tick"].as_i64().unwrap()).collect();
    assert!(ticks[0] - ticks[1] >= 5 * 60 * 60, "{ticks:?}");
    assert_eq!([ticks[3] - ticks[2], ticks[4] - ticks[3]], [50, 300]);
}

#[test]
fn how_to_play_has_the_cartridges_rules_and_controls() {
    let sandbox = Sandbox::new();
    write_game(
        &sandbox,
        "it",
        "It",
        "how-to-play = '''\nLight the\nlamp.\n\nThen rest.'''\ncontrols = { A = 'Light', up = 'Move', down = 'Move' }",
    );
    let looks = sandbox.glasshouse("run it --console", "press menu\npress down\npress a\nlook\npress a\nlook").looks();
    assert_eq!(looks[0]["menu"]["text"], serde_json::json!(["Light the lamp.", "", "Then rest."]));
    let lines = looks[1]["menu"]["text"].to_string().replace('.', "");
    assert_eq!(lines, r#"["Move  Up, Down","Light  Space"]"#);
}

#[test]
fn wrong_words_about_the_shelf_in_a_manifest_are_told_with_their_line() {
    let sandbox = Sandbox::new();
    for (line, cause) in [
        ("players = 0", "`players` is a number from 1 to 6"),
        ("players = '4-2'", "`players` is a number from 1 to 6"),
        ("controls.jump = 'Jump'", "there is no button `jump`"),
        ("picture = 'lost.png'", "there is no file in the cartridge called `lost.png`"),
    ] {
        write_game(&sandbox, "it", "It", line);
        let errors = sandbox.glasshouse("check it", "").errors;
        assert!(errors.contains(&format!("cartridge.toml:8: {cause}")), "{errors}");
    }
}

#[test]
fn only_a_button_that_the_game_answers_to_is_said_to_end_it() {
    let sandbox = Sandbox::with_lamp(r#"fn on_press(button) { if button == "reset" { print("reset"); show("one") } }"#);
    let looks = sandbox
        .glasshouse("run lamp --console", "press a\npress time\nlook\npress reset\nlook\nexpect dark one")
        .looks();
    let warns = |look: &serde_json::Value| look["text"].to_string().contains("ends the game");
    assert_eq!([warns(&looks[0]), warns(&looks[1])], [false, true]);
}

#[test]
fn the_keys_can_be_had_again_from_the_menu_until_they_are_used() {
    let open =
        ["Settings", "Keys and pads", "Show the keys"].map(|row| format!("point {row}\npointer down\npointer up\n"));
    let script = format!("press game-a\nwait 30\npress menu\n{}look\npress left\npress a\nlook", open.concat());
    let looks = Sandbox::new().glasshouse("run night-ferry --console", script).looks();
    assert_eq!(looks[0]["menu"]["keys"], serde_json::json!(["← →: Steer", "Space: Horn", "Esc: Menu"]));
    assert!(looks[1]["menu"].get("keys").is_none());
}
