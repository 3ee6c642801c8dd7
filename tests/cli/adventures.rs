//! Playing a story: `tests/fixtures/story-1`, whose deck is the ship's-deck matrix.

use image::RgbImage;
use serde_json::{Value, json};

use crate::sandbox::{PLAIN, Sandbox, fixture};

const WITH_A_HOOK: &str = "move skip\nmove go cabin\nmove take lamp\nmove talk cook\nmove say hook\nmove skip\n";
const TO_THE_MINIGAME: &str =
    "move say bye\nmove go deck\nmove take coil\nmove combine hook with my rope\nmove combine line with barrel\n";

/// Its steps have `;` between them, and a button's name presses it.
pub fn script(steps: &str) -> String {
    let line =
        |step: &str| if step.contains(' ') || step == "look" { format!("{step}\n") } else { format!("press {step}\n") };
    steps.split([';', '\n']).map(str::trim).filter(|step| !step.is_empty()).map(line).collect()
}

#[track_caller]
fn play(steps: &str) -> Vec<Value> {
    Sandbox::with_ship().glasshouse("run ship", script(steps)).looks()
}

pub fn click(cell: &str) -> String {
    format!("point {cell}; wait 1; pointer down; wait 1; pointer up; wait 300")
}

#[test]
fn a_long_line_is_wrapped_into_pages_that_wait_for_the_player() {
    let looks =
        play("wait 5000; look; a; look; expect doing reading; expect speaker Lookout; a; expect doing exploring");
    assert_eq!(looks[0]["text"][3], "Land is far away, and there is nothing left to eat on");
    assert_eq!(looks[1]["text"][3], "at night.");
    assert_eq!(looks[0]["moves"], json!(["next", "skip"]));
}

#[test]
fn every_move_on_offer_gets_an_answer() {
    let start = format!("{WITH_A_HOOK}move say bye");
    let looks = play(&format!("{start}; look"));
    let moves = looks[0]["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 13);
    for one in moves.iter().map(|one| one.as_str().unwrap()) {
        let after = &play(&format!("{start}; look; move {one}; look"))[1];
        assert!(after["state"]["doing"] != "exploring" || after["sounds"] != json!([]), "{one}");
    }
    play("move skip; move talk barrel; expect line Only the wind answers.");
}

#[test]
fn a_scene_is_set_up_again_from_the_variables() {
    play(
        "move skip; move go cabin; expect lit lamp.off; move take lamp; expect lit lamp.on; move go deck; \
         expect dark lamp.on; expect hero.x 1005; move go cabin; expect lit lamp.on; expect dark lamp.off",
    );
}

#[test]
fn the_d_pad_walks_marks_the_nearest_thing_and_leaves_by_an_exit() {
    play(
        "move skip; expect marked coil; right; expect hero.x 495; hold right; wait 85; expect marked barrel; \
         wait 300; expect scene cabin; expect hero.x 70",
    );
}

#[test]
fn the_story_can_be_finished_with_buttons_alone() {
    let walk = "hold right; wait 300; release right; wait 9";
    play(&format!(
        "a; a; a; a; wait 60; expect inventory [\"rope\"]; {walk}; b; up; right; expect marked lamp; a; a; wait 200; \
         {walk}; expect marked cook; a; a; wait 200; a; a; expect doing choosing; a; \
         b; expect marked my hook; a; a; down; expect marked my rope; a; expect inventory [\"line\"]; \
         b; up; right; a; wait 300; expect scene deck; b; a; a; expect marked barrel; a; wait 100; \
         expect lit fish; a; a; expect over true; a; expect over true; game-a; expect over false; expect inventory []"
    ));
}

#[test]
fn a_click_walks_acts_or_uses_the_verb_or_item_that_was_clicked_before() {
    let [page, coil, barrel, talk, slot, sky] =
        ["panel.30.5", "floor.20.19", "floor.41.18", "panel.11.5", "panel.42.3", "floor.31.1"].map(click);
    play(&format!(
        "{page}; {page}; {coil}; expect inventory [\"rope\"]; {barrel}; expect line Something moves in it.; {page}; \
         {talk}; {barrel}; expect line Only the wind answers.; {page}; \
         {slot}; {barrel}; expect line Those don't go together.; {page}; {sky}; expect hero.y 260; expect hero.scale 50"
    ));
}

#[test]
fn an_item_is_dragged_onto_another_and_onto_a_thing_or_dropped_on_the_floor() {
    let drag = |from: &str, to: &str| {
        format!("point {from}; wait 1; pointer down; wait 1; point {to}; wait 1; pointer up; wait 300")
    };
    let start = format!("{WITH_A_HOOK}move say bye; move go deck; move take coil");
    let [on_the_floor, on_the_rope, on_the_barrel] =
        ["floor.31.1", "panel.46.3", "floor.41.18"].map(|to| drag("panel.42.3", to));
    play(&format!(
        "{start}; {on_the_floor}; {}; expect line Something moves in it.; a; \
         {on_the_rope}; expect inventory [\"line\"]; {on_the_barrel}; expect line It got away.",
        click("floor.41.18")
    ));
}

#[test]
fn the_hero_stops_beside_a_figure_and_one_that_is_walked_over_goes_pale() {
    let ship = Sandbox::with_ship();
    ship.edit("ship/data/cabin/personagens/cook.xml", "espelhar=\"sim\"", "parar=\"600,480\"");
    let cook_after = |step: &str| {
        let script = format!("move skip\nmove go cabin\nmove {step}\nsave it.json\nlook");
        let x = ship.glasshouse("run ship", script).looks()[0]["state"]["hero"]["x"].as_i64().unwrap();
        let save: Value = serde_json::from_slice(&std::fs::read(ship.path("it.json")).unwrap()).unwrap();
        let is_the_cook = |stamp: &&Value| stamp["segment"] == "cook" && !stamp["depth"].is_null();
        ((x - 600).abs(), save["stamps"].as_array().unwrap().iter().find(is_the_cook).unwrap()["tint"].is_string())
    };
    assert!(matches!(cook_after("talk cook"), (60..=150, false)));
    assert!(matches!(cook_after("walk 600,480"), (..=10, true)));
}

#[test]
fn hints_come_in_steps_and_a_goal_without_any_gets_a_general_one() {
    let hint = |line: &str| format!("move hint; expect line {line}; move next");
    let [gentle, plain] = ["It has two parts.", "Combine the rope and the hook."].map(hint);
    play(&format!("move skip; expect goal Make a line; {gentle}; {plain}; {plain}"));
    let general = hint("Look around, and talk to everyone.");
    play(&format!("{WITH_A_HOOK}{TO_THE_MINIGAME}move result lost; move skip; expect goal Catch a fish; {general}"));
}

#[test]
fn a_minigame_is_won_lost_or_skipped_and_waits_while_its_results_are_listed() {
    let start = format!("{WITH_A_HOOK}{TO_THE_MINIGAME}");
    let looks = play(&format!("{start}look; wait 70; look; a; expect variables.supper fish"));
    assert_eq!(looks[0]["moves"], json!(["result caught", "result lost"]));
    assert_eq!(looks[1]["lit"], json!(["fish", "marker.hint"]));
    assert!(looks[1]["text"].as_array().unwrap().contains(&json!("Now!")));
    play(&format!("{start}wait 130; expect line It got away.; expect dark fish; expect lit hero"));
    play(&format!("{start}b; wait 900; expect doing minigame; down; a; expect line Supper."));
}

#[test]
fn music_goes_round_until_a_scene_has_none() {
    let looks = play("wait 160; look; move skip; move go cabin; look; wait 900; look");
    assert_eq!(looks[0]["sounds"], json!(["verse", "chorus", "verse"]));
    assert_eq!(looks[1]["sounds"].as_array().unwrap().last().unwrap(), "silence");
    assert_eq!(looks[2]["sounds"], json!([]));
    assert_eq!(
        Sandbox::with_ship().glasshouse("run ship --set music=off", "wait 160\nlook").looks()[0]["sounds"],
        json!([])
    );
}

#[test]
fn the_language_is_chosen_by_a_flag_on_the_title_screen_or_in_the_bag() {
    let ship = Sandbox::with_ship();
    ship.glasshouse("run ship --set language=pt", "expect speaker Vigia").succeeded();
    ship.glasshouse("run ship --set menus=on", script("expect doing title; down; a; expect speaker Vigia")).succeeded();
    play("move skip; b; down; down; a; expect goal Faça uma linha");
}

#[test]
fn a_new_goal_waits_until_the_talk_is_over() {
    let ship = Sandbox::with_ship();
    ship.edit("ship/data/itens/rope.xml", "</combinar>", "<fala>Done.</fala></combinar>");
    let steps = format!(
        "{WITH_A_HOOK}move say bye; move go deck; move take coil; move combine hook with my rope; look; a; look"
    );
    let looks = ship.glasshouse("run ship", script(&steps)).looks();
    assert_eq!([&looks[0]["text"][0], &looks[1]["text"][1]], ["The deck", "Catch a fish"]);
}

#[test]
fn the_way_in_is_not_marked_until_the_hero_moves() {
    play("move skip; move go cabin; expect marked lamp; up; expect marked deck");
}

#[test]
fn starting_again_needs_a_second_press() {
    let steps =
        r#"move skip; move take coil; game-a; b; expect inventory ["rope"]; game-a; game-a; expect inventory []"#;
    Sandbox::with_ship().glasshouse("run ship --console", script(steps)).succeeded();
}

#[test]
fn a_move_that_cannot_be_played_says_why() {
    let ship = Sandbox::with_ship();
    ship.glasshouse("run ship", "move take coil").refused(&["play `next` or `skip` first"]);
    ship.glasshouse("run ship", "move skip\nmove take coal").refused(&["did you mean `take coil`"]);
    ship.glasshouse("run ship", "move skip\nmove walk far").refused(&["`walk 600,450`"]);
    ship.glasshouse("run ship", "move SKIP\nmove Take   Coil\nexpect variables.took-rope 1").succeeded();
}

#[test]
fn the_hero_is_smaller_far_away_and_passes_behind_and_before_the_mast() {
    let ship = Sandbox::with_ship();
    let picture =
        |x: u32, y: u32| ship.screenshot(&format!("ship {PLAIN}"), &format!("move skip\nmove walk {x},{y}\nwait 9"));
    // On the screen, the mast is from 658 to 755 across.
    let inked = |picture: &RgbImage, across: std::ops::Range<u32>| {
        let pixels = across.flat_map(|x| (150..556).map(move |y| picture[(x, y)].0));
        pixels.filter(|pixel| pixel.iter().all(|&level| level < 70)).count()
    };
    let [behind, before] = [307, 401].map(|y| inked(&picture(615, y), 660..753));
    assert!(behind == 0 && before > 5000, "{behind} {before}");
    let [far, near] = [307, 496].map(|y| inked(&picture(735, y), 760..890) as f64);
    assert!((0.33..0.39).contains(&(far / near)), "60% of the height is 36% of the ink: {far} {near}");
}

#[test]
fn a_save_of_format_1_opens_whole_and_one_that_does_not_fit_is_refused() {
    let (ship, good) = (Sandbox::with_ship(), std::fs::read_to_string(fixture("save-1-story.json")).unwrap());
    let rest = "load game.json; expect scene cabin; expect line Here.; expect lit lamp.on; expect hero.x 490; \
        move next; move say bye; expect inventory [\"rope\",\"hook\"]";
    ship.write("game.json", &good).glasshouse("run ship", script(rest)).succeeded();
    for (old, new, cause) in [
        ("\"scene\": \"cabin\"", "\"scene\": \"hold\"", "no scene `hold`"),
        ("\"on\"", "\"dim\"", "no value `dim`"),
        ("\"took-rope\": 1", "\"took-rope\": -4", "a word or a number"),
        ("dialogo.chat", "dialogo.chit", "did you mean"),
        ("\"lit\"", "\"broken\"", "no animation `broken`"),
        ("\"row\": 0", "\"row\": 9", "does not stop at"),
        ("\"language\": \"en\",\n    \"menu\"", "\"language\": \"fr\",\n    \"menu\"", "`fr`"),
    ] {
        assert!(good.contains(old), "{old}");
        ship.write("game.json", good.replace(old, new))
            .glasshouse("run ship", "load game.json")
            .refused(&["game.json", cause]);
    }
}
