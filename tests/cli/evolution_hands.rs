//! Several people playing Evolution on one handheld, where only the hand is hidden.

use serde_json::Value;

use crate::sandbox::Sandbox;

const FOUR_PEOPLE: &str = "run evolution --set seats=human,human,human,human --set menus=on --set pace=fast";
const CLICK: &str = "pointer down\nwait 1\npointer up\nwait 1";

fn hands_in(look: &Value) -> usize {
    look["state"]["players"].as_array().unwrap().iter().filter(|player| !player["hand"].is_null()).count()
}

/// It is Acorn's turn to feed.
fn feeding(hand: &str, second_animal: &str, script: &str) -> Vec<Value> {
    let table = format!(
        "format = 1\nexpansion = 'time-to-fly'\nphase = 'feeding'\nbank = 3\ndeck = []
        [[players]]\nhand = [{hand}]\ndiscards = [{hand}]\n\
        animals = [{{ traits = ['carnivorous'] }}, {second_animal}, {{}}]
        [[players]]\nhand = ['running']\nanimals = [{{ traits = ['carnivorous'] }}, {{}}]"
    );
    let run = "run evolution --set position=it.toml --set seats=human,human --set menus=on";
    Sandbox::new().write("it.toml", table).glasshouse(run, format!("press game-a\nwait 200\n{script}")).looks()
}

#[test]
fn four_people_play_a_whole_game_with_no_turn_screen_and_feed_with_every_hand_face_down() {
    let script = format!("press game-a\n{}", "wait 60\nlook\npress a\n".repeat(260));
    let looks = Sandbox::new().glasshouse(&format!("{FOUR_PEOPLE} --set deck=half"), script).looks();
    let game = Vec::from_iter(looks.iter().take_while(|look| look["state"]["over"] == false));
    assert!(game.len() < looks.len(), "the game did not end");
    assert!(
        game.iter().all(|look| look["state"]["stage"] != "announcing" && look["cells"].get("notice-plate").is_none())
    );
    let feeding = Vec::from_iter(game.iter().filter(|look| look["state"]["phase"] == "feeding"));
    assert!(feeding.iter().filter(|look| look["state"]["stage"] == "deciding").count() > 10);
    assert!(feeding.iter().all(|look| look["state"]["stage"] != "covered" && hands_in(look) == 0));
    assert!(game.iter().filter(|look| look["state"]["stage"] == "covered").all(|look| hands_in(look) == 0));
}

#[test]
fn nothing_that_a_feeder_can_point_at_read_or_ask_depends_on_their_face_down_cards() {
    let places = ["card.0.0", "card.1.0", "pen.1.3", "seat.0.3", "deck"];
    let reading = String::from_iter(places.map(|it| format!("point {it}\nwait 1\nlook\npress b\nlook\npress b\n")));
    let script = format!("{reading}point button.1.0\n{CLICK}\nwait 60\nlook");
    let one = feeding("'piracy', 'shell'", "{}", &script);
    assert!(one == feeding("'mimicry', 'ink-cloud'", "{ anglerfish = 'hidden' }", &script));
    assert!(one.last().unwrap()["state"]["help"].as_str().unwrap().starts_with("Hint: "));
}

#[test]
fn a_feeder_may_ask_for_their_hand_and_it_is_face_down_again_as_soon_as_they_move() {
    let script = format!(
        "look\npoint card.0.0\n{CLICK}\nlook\nchoose feed a1\nwait 1\nlook\nwait 200\nlook\nmove feed b1\nlook"
    );
    let looks = feeding("'piracy'", "{}", &script);
    assert_eq!(Vec::from_iter(looks.iter().map(hands_in)), [0, 1, 0, 0, 0]);
    assert_eq!([&looks[1]["state"]["turn"], &looks[4]["state"]["turn"]], [1, 1]);
}

#[test]
fn a_game_that_is_saved_with_a_feeders_hand_face_up_opens_with_it_face_down() {
    let table = "format = 1\nphase = 'feeding'\nbank = 2\nplayers = [{ hand = ['piracy'], animals = [{}, {}] }, {}]";
    let script = format!(
        "press game-a\nwait 200\npoint card.0.0\n{CLICK}\nlook\npress menu\npoint Save\n{CLICK}\npress a
        point Load\n{CLICK}\npress a\npress down\npress a\nexpect menu.notice Loaded\npress b\nlook\n\
        expect cursor pen.0.0"
    );
    let run = "run evolution --set position=it.toml --set seats=human,human --set menus=on --console";
    let looks = Sandbox::new().write("it.toml", table).glasshouse(run, script).looks();
    assert_eq!(Vec::from_iter(looks.iter().map(hands_in)), [1, 0]);
}
