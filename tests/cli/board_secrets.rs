//! What one person at a board game cannot see or take back of another's.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

const TWO_PEOPLE: &str = "--set seats=human,human --set menus=on";
const TAKE_THE_HANDHELD: &str = "press game-a\nwait 300\npress a\nwait 100\nexpect stage deciding\n";
const THROUGH_A_SLOT: &str = "press menu\npoint Save\npointer down\npointer up\npress a
    point Load\npointer down\npointer up\npress a\npress down\npress a\nexpect menu.notice Loaded\npress b\n";
const FISH: &str = "{ anglerfish = 'hidden' }";

/// It is Acorn's turn to feed.
fn with_a_table(acorns: &str, boulders: &str) -> Sandbox {
    let table = format!(
        "format = 1\nexpansion = 'time-to-fly'\nphase = 'feeding'\nbank = 2
        [[players]]\nanimals = [{acorns}]\n[[players]]\nanimals = [{boulders}]"
    );
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", table);
    sandbox
}

fn at_the_table(sandbox: &Sandbox, flags: &str, script: &str) -> Vec<Value> {
    let run = format!("run evolution --set position=it.toml {flags}");
    sandbox.glasshouse(&run, format!("press game-a\nwait 300\nexpect stage deciding\n{script}")).looks()
}

#[test]
fn an_attack_looks_the_same_whether_or_not_an_anglerfish_could_spring() {
    let watch = "wait 5\nlook\n".repeat(20);
    let ambush = "move feed a2\nmove no ambush\nmove feed b1\nchoose ambush with a1";
    for (acorns, attack) in [
        ("{ traits = ['carnivorous'] }", "choose attack b1 with a1"),
        ("{ traits = ['carnivorous', 'intellect'] }", "choose attack b1 with a1"),
        ("{ traits = ['carnivorous', 'ambush'] }, { traits = ['running'] }", ambush),
    ] {
        let script = format!("{attack}\n{watch}expect asking anglerfish\nexpect stage covered");
        let [with, without] =
            [FISH, "{}"].map(|last| at_the_table(&with_a_table(acorns, &format!("{{}}, {last}")), TWO_PEOPLE, &script));
        assert!(with == without, "{attack}");
    }
}

#[test]
fn the_question_comes_after_mimicry_too() {
    let sandbox = with_a_table("{ traits = ['carnivorous'] }", "{ traits = ['mimicry'] }, {}, {}");
    let script = "move attack b1 with a1\nmove mimic b2\nexpect asking anglerfish\npress a\nlook";
    assert_eq!(at_the_table(&sandbox, TWO_PEOPLE, script)[0]["moves"], json!(["no spring"]));
}

#[test]
fn a_bot_pauses_over_an_anglerfish_that_it_does_not_have() {
    let sandbox = with_a_table("{ traits = ['carnivorous'] }", "{}, {}");
    at_the_table(&sandbox, "--set seats=human,easy --set menus=on --record it.play", "move attack b1 with a1");
    assert!(std::fs::read_to_string(sandbox.path("it.play")).unwrap().contains("act move no spring"));
}

#[test]
fn nobody_is_asked_about_an_anglerfish_that_all_can_see_could_not_spring() {
    for boulders in ["{}", "{}, { traits = ['running'] }", "{ traits = ['grazing'] }, {}"] {
        let sandbox = with_a_table("{ traits = ['carnivorous'] }", boulders);
        at_the_table(&sandbox, TWO_PEOPLE, "move attack b1 with a1\nexpect asking turn\nexpect round 2");
    }
}

#[test]
fn a_choice_that_brought_an_anglerfish_to_light_cannot_be_taken_back() {
    let sandbox = with_a_table(
        "{ traits = ['carnivorous', 'intellect', 'camouflage', 'high-body-weight'] }",
        &format!("{{ traits = ['mimicry'] }}, {FISH}"),
    );
    let script = "move attack b1 with a1\nmove ignore nothing\nexpect animals.b2.anglerfish revealed
        expect can_undo false";
    at_the_table(&sandbox, TWO_PEOPLE, script);
}

#[test]
fn after_loading_only_whoever_made_a_move_can_take_it_back() {
    let run = format!("run evolution {TWO_PEOPLE} --seed 1 --console");
    for takes_the_handheld in ["", "press a"] {
        let script = format!(
            "{TAKE_THE_HANDHELD}move pass\nexpect can_undo true\nlook\n{takes_the_handheld}\n{THROUGH_A_SLOT}\
            expect can_undo false\npress b\nlook\npress a\nexpect stage deciding\nexpect can_undo false"
        );
        let looks = Sandbox::new().glasshouse(&run, script).looks();
        assert_eq!(looks[1]["state"]["log"], looks[0]["state"]["log"]);
    }
    let sandbox = with_a_table("{ traits = ['grazing'] }, {}", "{ traits = ['carnivorous'] }");
    let script = format!("move graze a1\n{THROUGH_A_SLOT}expect can_undo true\nmove feed a2\nexpect can_undo false");
    at_the_table(&sandbox, &format!("{TWO_PEOPLE} --console"), &script);
}

#[test]
fn where_hands_are_open_a_move_stands_once_the_next_person_has_the_pad() {
    let run = format!("run cat-arena {TWO_PEOPLE} --set heroes=mage,pirate");
    let walk = format!("{TAKE_THE_HANDHELD}move walk to e1\nexpect stage announcing\n");
    let undo_key = "point button.2.0\npointer down\nwait 1\npointer up\nwait 1";
    for then in [
        "press b\nexpect players.0.at a1".to_owned(),
        format!("press a\nwait 100\nexpect can_undo false\n{undo_key}\nexpect players.0.at e1\nexpect turn 2"),
    ] {
        Sandbox::new().glasshouse(&run, format!("{walk}{then}")).succeeded();
    }
    let script = "move walk to e1\nexpect turn 2\nexpect can_undo false";
    Sandbox::new().glasshouse(&format!("{run} --set menus=off --set pads=each"), script).succeeded();
}

#[test]
fn the_set_up_menu_shows_no_hand_and_two_people_never_get_the_deal_that_one_has_seen() {
    let second_person = "press up\n".repeat(11) + "press left\npress left\nexpect players.1.held_by human\n";
    let first_hand = |set_up: &str, until_acorns_turn: &str| {
        let script = format!("expect players.0.hand null\n{set_up}press game-a\nwait 300\n{until_acorns_turn}look");
        let looks = Sandbox::new().glasshouse("run evolution --set menus=on --seed 3", script).looks();
        looks[0]["state"]["players"][0]["hand"].as_array().unwrap().clone()
    };
    assert_ne!(first_hand("", ""), first_hand(&second_person, "press a\nmove pass\nwait 60\npress a\n"));
}

#[test]
fn the_lesson_and_the_set_up_keep_nothing_of_the_secret_game_that_they_end() {
    for button in ["game-a", "game-b"] {
        let sandbox = Sandbox::new();
        let script = format!("{TAKE_THE_HANDHELD}expect secrets true\nsave a.json\npress {button}\nsave b.json");
        sandbox.glasshouse(&format!("run evolution {TWO_PEOPLE}"), script).succeeded();
        let [before, after] = ["a.json", "b.json"].map(|name| {
            let save: Value = serde_json::from_slice(&std::fs::read(sandbox.path(name)).unwrap()).unwrap();
            ["/core/match/seed", "/core/match/history/position/players"].map(|path| save.pointer(path).unwrap().clone())
        });
        assert!(before[0] != after[0] && before[1] != after[1]);
    }
}

#[test]
fn a_replay_of_the_first_release_asks_only_those_who_have_an_anglerfish() {
    let (sandbox, ending) = (Sandbox::new(), "expect players.1.animals [\"b3\", \"b4\"]\nexpect animals.a2.blue 2\n");
    let replay = std::fs::read_to_string(fixture("replay-1-anglerfish.play")).unwrap();
    sandbox.glasshouse("run evolution --record again.play", replay + ending + "rewind 1\n" + ending).succeeded();
    let again = std::fs::read_to_string(sandbox.path("again.play")).unwrap();
    assert!(again.contains("replay 2 evolution 1"));
    sandbox.glasshouse("run evolution", again + ending).succeeded();
}

#[test]
fn a_save_of_the_first_release_ends_its_attack_as_it_began_and_then_keeps_the_secret() {
    let script = format!(
        "load {}\nwait 200\nexpect animals.a1.blue 2\nmove feed b2\nmove attack b2 with a2
        expect asking anglerfish\nsave it.json\nload it.json\npress a\nmove no spring\nexpect animals.a2.blue 2",
        fixture("save-1-anglerfish.json").display()
    );
    Sandbox::new().glasshouse("run evolution", script).succeeded();
}

#[test]
fn rewind_and_gifs_do_not_reach_back_into_a_secret_game_from_the_lesson_that_ended_it() {
    let (sandbox, run) = (Sandbox::new(), format!("run evolution {TWO_PEOPLE} --console --size 240x135"));
    let into_the_lesson = "press game-b\npress game-b\nwait 30\n";
    let rewind = "look\nhold rewind\nwait 300\nrelease rewind\nlook\nexpect secrets false";
    let looks = sandbox.glasshouse(&run, format!("{TAKE_THE_HANDHELD}{into_the_lesson}{rewind}")).looks();
    assert!((30..34).contains(&(looks[0]["tick"].as_u64().unwrap() - looks[1]["tick"].as_u64().unwrap())));
    let gifs = [1, 2].map(|seed| {
        let script = format!("{TAKE_THE_HANDHELD}{into_the_lesson}gif it.gif");
        sandbox.glasshouse(&format!("{run} --seed {seed}"), script).succeeded();
        std::fs::read(sandbox.path("it.gif")).unwrap()
    });
    assert!(gifs[0] == gifs[1], "the GIF differs with the hand that was dealt");
    sandbox.glasshouse(&run, format!("{TAKE_THE_HANDHELD}gif it.gif")).refused(&["cards are secret"]);
}

#[test]
fn rewind_takes_back_no_move_of_a_game_that_several_people_play() {
    let run = format!("run cat-arena {TWO_PEOPLE} --set heroes=mage,pirate --console");
    let walk = format!("{TAKE_THE_HANDHELD}move walk to e1\n");
    let rewind = "hold rewind\nwait 600\nrelease rewind\n";
    for then in ["", "press a\nwait 100\n"] {
        let script = format!("{walk}{then}{rewind}expect players.0.at e1\nexpect turn 2");
        Sandbox::new().glasshouse(&run, script).succeeded();
    }
    Sandbox::new().glasshouse(&run, format!("{walk}rewind 1")).refused(&["off while several people play"]);
    let lesson = format!("{walk}press game-b\npress game-b\nwait 30\n{rewind}expect players.1.held_by easy");
    Sandbox::new().glasshouse(&run, lesson).succeeded();
}

#[test]
fn a_replay_of_format_2_asks_everyone_who_might_have_an_anglerfish() {
    let replay = std::fs::read_to_string(fixture("replay-2-anglerfish.play")).unwrap();
    Sandbox::new().glasshouse("run evolution", replay + "expect asking anglerfish\nexpect turn 2").succeeded();
}
