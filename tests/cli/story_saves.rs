//! A story's save outlasts its author's edits, and never resumes at the wrong place.

use crate::sandbox::{Sandbox, fixture};

const COOK: &str = "ship/data/cabin/personagens/cook.xml";
const HERE: &str = r#"<fala quem="cook"><en>Here.</en><pt>Aqui está.</pt></fala>"#;
const TO_THE_COOK: &str = "move skip\nmove go cabin\nmove take lamp\nmove talk cook\n";
/// The hook is given just after the line that the saves are made on.
const GIVEN_ONCE: &str = "move skip\nexpect inventory [\"hook\"]\nexpect variables.gifts 1";

fn say(words: &str) -> String {
    format!("<fala quem='cook'><en>{words}</en><pt>{words}</pt></fala>")
}

/// Saves after `before`, replaces `old` in the cook's file, loads and goes on with `after`.
#[track_caller]
fn across_an_edit(ship: &Sandbox, before: &str, [old, new]: [&str; 2], after: &str) {
    ship.glasshouse("run ship", format!("{TO_THE_COOK}{before}\nsave it.json")).succeeded();
    ship.edit(COOK, old, new).glasshouse("run ship", format!("load it.json\n{after}")).succeeded();
}

#[test]
fn it_stays_on_its_line_when_lines_are_added_or_cut_around_it() {
    let (chatty, here) = (format!("{}{}{HERE}{}", say("One."), say("Two."), say("Three.")), "expect line Here.");
    let after = format!("{here}\n{GIVEN_ONCE}");
    across_an_edit(&Sandbox::with_ship(), "move say hook", [HERE, &chatty], &after);
    let ship = Sandbox::with_ship();
    ship.edit(COOK, HERE, &chatty);
    across_an_edit(&ship, &format!("move say hook\nmove next\nmove next\n{here}"), [&chatty, HERE], &after);
}

#[test]
fn a_line_that_is_reworded_or_cut_costs_nothing_that_it_led_to() {
    let reworded = format!("expect line Take it.\n{GIVEN_ONCE}");
    across_an_edit(&Sandbox::with_ship(), "move say hook", [HERE, &say("Take it.")], &reworded);
    let cut = "expect doing choosing\nexpect inventory [\"hook\"]\nexpect variables.gifts 1";
    across_an_edit(&Sandbox::with_ship(), "move say hook", [HERE, ""], cut);
}

#[test]
fn a_new_option_or_a_new_line_before_a_question_leaves_the_answer_as_it_was() {
    let option = format!("<opcao id='soup'><texto><en>Soup?</en><pt>Sopa?</pt></texto>{}</opcao><opcao", say("No."));
    let after = format!("expect line Here.\n{GIVEN_ONCE}");
    across_an_edit(&Sandbox::with_ship(), "move say hook", ["<opcao", &option], &after);
    across_an_edit(&Sandbox::with_ship(), "move say hook", ["<escolha", &format!("{}<escolha", say("Well?"))], &after);
    across_an_edit(&Sandbox::with_ship(), "", ["<opcao", &option], "move say soup\nexpect line No.");
}

#[test]
fn a_save_of_the_first_release_finds_its_line_by_the_words_on_its_glass() {
    let (ship, load) = (Sandbox::with_ship(), format!("load {}", fixture("save-1-story.json").display()));
    ship.edit(COOK, HERE, &format!("{}{HERE}", say("One.")));
    let rest = "expect line Here.\nmove next\nexpect inventory [\"rope\",\"hook\"]";
    ship.glasshouse("run ship", format!("{load}\n{rest}")).succeeded();
    ship.edit(COOK, HERE, "").glasshouse("run ship", load).refused(&["does not stop at"]);
}

#[test]
fn a_line_that_is_both_moved_and_reworded_skips_no_line_after_it() {
    let ship = Sandbox::with_ship();
    let (old, new) = ([say("One."), HERE.to_owned()].concat(), [say("Take it."), say("Two.")].concat());
    ship.edit(COOK, HERE, &[old.clone(), say("Two.")].concat());
    let old = [old, say("Two.")].concat();
    across_an_edit(&ship, "move say hook\nmove next", [&old, &new], &format!("expect line Take it.\n{GIVEN_ONCE}"));
}

#[test]
fn a_save_of_the_first_release_outlasts_a_corrected_word() {
    let (ship, save) = (Sandbox::with_ship(), std::fs::read_to_string(fixture("save-1-story.json")).unwrap());
    ship.write("it.json", save.replace("Here.", "Here is a hock for you.")).edit(
        COOK,
        "Here.",
        "Here is a hook for you.",
    );
    ship.glasshouse("run ship", "load it.json\nexpect line Here is a hook for you.").succeeded();
}

#[test]
fn a_save_of_format_2_opens_at_its_notebook() {
    let script = format!("load {}\nexpect notebook people\npress left\nlook", fixture("save-2-story.json").display());
    let look = &Sandbox::with_ship().glasshouse("run ship", script).looks()[0];
    assert_eq!(look["state"]["glossary"], serde_json::json!(["cook", "cena.cabin", "cena.deck"]));
    assert!(look["text"].as_array().unwrap().contains(&"Have you a hook?".into()));
}
