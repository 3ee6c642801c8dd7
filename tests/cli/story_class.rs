//! What a story has for a class: the question above a choice, the notebook and the quiz. The story is the template.

use serde_json::{Value, json};

use crate::adventures::{click, script};
use crate::sandbox::Sandbox;

const GLOSSARY: &str = "it/data/glossary.xml";
const QUIZ: &str = "it/data/questions.xml";
const TO_THE_CHOICE: &str = "move skip; move talk keeper; move skip";

#[track_caller]
fn play(sandbox: &Sandbox, steps: &str) -> Vec<Value> {
    sandbox.glasshouse("run it", script(steps)).looks()
}

fn solution(sandbox: &Sandbox) -> String {
    sandbox.glasshouse("solve it", "").output
}

fn text(look: &Value) -> String {
    let lines = look["text"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
    Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ")
}

#[test]
fn a_question_stays_above_its_choices_each_time_that_it_is_asked() {
    for look in play(&Sandbox::with_a_new_story(), &format!("{TO_THE_CHOICE}; look; move say why; move next; look")) {
        assert!(
            text(&look)
                .contains("KEEPER I have hurt my foot, and there are ninety steps to the lamp. What is the light for?")
        );
    }
    let steps = "move skip; move go cabin; move take lamp; move talk cook; look; move say hook; move next; look";
    let looks = Sandbox::with_ship().glasshouse("run ship", script(steps)).looks();
    assert!(
        text(&looks[0]).contains("COOK (What do you say?) Have you a hook?")
            && looks[1]["state"]["question"] == "Here."
    );
}

#[test]
fn the_notebook_has_skipped_lines_and_choices_in_the_language_of_the_moment() {
    let said = format!("{TO_THE_CHOICE}; move say help; move skip");
    let sandbox = Sandbox::with_a_new_story();
    sandbox.edit("it/data/story.xml", "languages=\"en\"", "languages='en pt'");
    sandbox.edit(
        "it/data/shore/characters/keeper.xml",
        "I can climb them!",
        "I can climb them!<pt>Eu consigo subir!</pt>",
    );
    let looks = play(&sandbox, &format!("{said}; game-b; look; b; b; left; down; down; a; game-b; look"));
    let english = "Dad's boat is out there! I have hurt my foot, and there are ninety steps to the lamp. \
        I can climb them! Then take";
    assert!(text(&looks[0]).contains(english), "{}", text(&looks[0]));
    assert!(text(&looks[1]).contains("Eu consigo subir!"));
}

#[test]
fn the_notebook_opens_in_the_middle_of_a_talk_and_asks_for_no_second_press() {
    let steps = "a; game-b; expect notebook said; a; right; expect notebook people; game-b; \
        expect line Dad's boat is out there!";
    Sandbox::with_a_new_story().glasshouse("run it --console", script(steps)).succeeded();
}

#[test]
fn the_notebook_is_opened_leafed_through_and_closed_with_the_pointer() {
    let [button, places, close] = ["bar.52.0", "floor.33.1", "floor.55.1"].map(click);
    let looks =
        play(&Sandbox::with_a_new_story(), &format!("{button}; expect notebook said; {places}; look; {close}; look"));
    assert!(text(&looks[0]).contains("The fishing boats land here"));
    assert_eq!([&looks[1]["state"]["notebook"], &looks[1]["state"]["doing"]], [&Value::Null, &json!("reading")]);
}

#[test]
fn only_the_last_500_lines_are_kept_and_they_can_be_scrolled_to_the_first() {
    let sandbox = Sandbox::with_a_new_story();
    let lines = String::from_iter((1..=600).map(|n| format!("<narrate>Line {n}.</narrate>")));
    sandbox.edit("it/data/story.xml", "</start>", &format!("{lines}</start>"));
    let steps = format!("move skip; save it.json; load it.json; game-b; look; {} look; down; look", "up;".repeat(70));
    let [last, first, next] = [0, 1, 2].map(|at| text(&play(&sandbox, &steps)[at]));
    assert!(
        last.contains("Line 600.") && first.contains("The beach Line 101. Line 102.") && !next.contains("Line 101.")
    );
}

#[test]
fn the_glossary_grows_with_what_is_met() {
    let sandbox = Sandbox::with_a_new_story();
    let start = r#"expect glossary ["keeper","beach","lighthouse"]; game-b; right; look; b"#;
    let looks = play(&sandbox, &format!("{start}; {}; game-b; right; look", solution(&sandbox)));
    assert_eq!([0, 1].map(|at| text(&looks[at]).contains("Tonight Nina lit it")), [false, true]);
    let wick = "move skip; move take candle; move skip; move look my candle";
    play(&sandbox, &format!(r#"{wick}; expect glossary ["keeper","beach","lighthouse","wick"]"#));
}

#[test]
fn a_story_with_no_glossary_lists_its_characters_and_scenes() {
    let sandbox = Sandbox::with_a_new_story();
    std::fs::remove_file(sandbox.path(GLOSSARY)).unwrap();
    let looks = play(&sandbox, "game-b; right; look; right; look; right; expect notebook said");
    assert!(text(&looks[0]).contains("He is standing on one foot, mostly. Where to look: The beach"));
    assert!(text(&looks[1]).contains("What is here: - Gull - Keeper") && !text(&looks[1]).contains("lamp room"));
}

#[test]
fn the_quiz_explains_each_answer_and_gives_a_result() {
    let sandbox = Sandbox::with_a_new_story();
    let second = click("floor.20.14");
    let steps = format!("{}; look; a; {second}; look; a; down; a; look; b; look; down; a; look", solution(&sandbox));
    let looks = play(&sandbox, &steps);
    assert_eq!([&looks[0]["state"]["over"], &looks[0]["moves"]], [&json!(true), &json!([])]);
    assert!(text(&looks[1]).contains("Right! Its light shows the boats"));
    assert!(text(&looks[2]).contains("Not quite.") && looks[2]["cells"]["answer-icon.0.0"] == "tick");
    assert!(text(&looks[3]).contains("Right answers 1/2") && looks[3]["state"]["over"] == true);
    assert_eq!(looks[4]["state"]["quiz"], json!({ "questions": 2, "answered": 0, "right": 0 }));
}

#[test]
fn a_story_whose_questions_have_not_been_begun_is_still_a_game_to_keep() {
    let sandbox = Sandbox::with_a_new_story();
    let restart = "expect over true\npress menu\npoint Restart\npointer down\npointer up\nexpect menu.title Restart?";
    let solved = sandbox.glasshouse("solve it", "").output;
    sandbox.glasshouse("run it --console", format!("{solved}\n{restart}")).succeeded();
}

#[test]
fn the_notebook_and_the_quiz_are_in_saves_and_replays() {
    let sandbox = Sandbox::with_a_new_story();
    let steps =
        format!("{}; move quiz; move answer 2; move next; game-b; up; wait 1; save it.json; look", solution(&sandbox));
    let played = &sandbox.glasshouse("run it --record it.play", script(&steps)).looks()[0];
    let replay = std::fs::read_to_string(sandbox.path("it.play")).unwrap();
    for again in ["load it.json\n", &replay] {
        let look = &sandbox.glasshouse("run it", format!("{again}look")).looks()[0];
        assert_eq!([&look["state"], &look["text"]], [&played["state"], &played["text"]]);
    }
    let mut save: Value = serde_json::from_str(&std::fs::read_to_string(sandbox.path("it.json")).unwrap()).unwrap();
    save["core"]["quiz"]["answers"] = json!([7]);
    sandbox.write("bad.json", save.to_string()).glasshouse("run it", "load bad.json").refused(&["`quiz`"]);
    sandbox.edit("it/data/story.xml", "Dad's boat", "Our boat");
    let after_an_edit = play(&sandbox, "load it.json; expect quiz.right 1; up; up; look");
    assert!(
        text(&after_an_edit[0]).contains("The sun is going down") && !text(&after_an_edit[0]).contains("boat is out")
    );
}

#[test]
fn check_vets_the_glossary_and_the_quiz() {
    let long = format!("{}He lights", "Word after word. ".repeat(40));
    for (file, old, new, status, cause) in [
        (GLOSSARY, "who=\"keeper\"", "who=\"keper\"", 1, "did you mean `keeper`?"),
        (GLOSSARY, "scene=\"shore\"", "scene=\"moon\"", 1, "no scene `moon`"),
        (GLOSSARY, "id=\"wick\"", "id=\"beach\"", 1, "already a glossary entry `beach`"),
        (GLOSSARY, "id=\"wick\"", "id=\"wick\" kind=\"persn\"", 1, "did you mean `person`?"),
        (GLOSSARY, "<name>Wick</name>", "", 1, "`<entry>` needs a `<name>`"),
        (GLOSSARY, "wick, a flame", "tallow", 0, "never met"),
        (GLOSSARY, "He lights", &long, 0, "cut short"),
        (QUIZ, " correct=\"yes\"", "", 1, "just one `<answer>`"),
        (QUIZ, "<answer>", "<answer correct=\"yes\">", 1, "just one `<answer>`"),
        (QUIZ, "<question>", "<question/><question>", 1, "from 2 to 4"),
        (QUIZ, "To guide boats", &long, 0, "cut short"),
    ] {
        let outcome = Sandbox::with_a_new_story().edit(file, old, new).glasshouse("check it", "");
        let is_told = outcome.errors.lines().any(|told| told.contains(file) && told.contains(cause));
        assert!(outcome.status == status && is_told, "{cause} is not in:\n{}", outcome.errors);
    }
}
