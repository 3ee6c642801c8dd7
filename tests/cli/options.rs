//! The menus of options and players through `run --console`, and names at a board game's table.

use serde_json::{Value, json};

use crate::sandbox::{GLASS, MANIFEST, Sandbox};

/// The rows are counted, since their words differ by language.
const TO_THE_OPTIONS: &str = "press menu\npress up\npress up\npress up\npress up\npress up\npress a\n";

fn cut_in(looks: &[Value]) -> Vec<&Value> {
    looks.iter().filter_map(|look| look.get("cut")).collect()
}

#[test]
fn every_bundled_option_has_words_that_fit_in_each_language() {
    for game in ["green-house", "night-ferry", "buzios", "cat-arena", "evolution", "robot-killer-arena"] {
        for (language, title) in [("en", "Options"), ("pt", "Opções"), ("ru", "Параметры")] {
            let script = format!("{TO_THE_OPTIONS}{}", "look\npress down\n".repeat(7));
            let arguments = format!("run {game} --console --language {language}");
            let menus = if ["green-house", "night-ferry"].contains(&game) { "" } else { " --set menus=on" };
            let looks = Sandbox::new().glasshouse(&(arguments + menus), script).looks();
            assert_eq!((&looks[0]["menu"]["title"], cut_in(&looks)), (&json!(title), Vec::new()), "{game}");
            let is_russian = |text: &Value| text.to_string().contains(|letter| ('а'..='я').contains(&letter));
            for menu in looks.iter().map(|look| &look["menu"]) {
                assert_eq!([&menu["chosen"], &menu["text"]].map(is_russian), [language == "ru"; 2], "{game}: {menu}");
            }
        }
    }
}

#[test]
fn the_pages_of_players_fit_in_each_language_and_a_class_is_four_pages_long() {
    let class =
        String::from_iter((1..=34).map(|number| format!("press a\nlook\ntype Aparecida dos Santos {number:02}\n")));
    let script = format!(
        "press menu\npress up\npress up\npress a\npress up\nlook\npress a\nlook\npress up\n{class}look
        {}look\npress down\npress down\npress down\npress down\npress down\npress a\nlook\npress a\nlook
        press down\npress a\nlook\npress b\npress up\nlook",
        "press right\n".repeat(4)
    );
    for language in ["en", "pt", "ru"] {
        let looks =
            Sandbox::new().glasshouse(&format!("run green-house --console --language {language}"), &*script).looks();
        assert_eq!(cut_in(&looks), [&Value::Null; 0]);
        let last_page = looks[37]["menu"]["rows"].as_array().unwrap();
        assert!(last_page.len() == 9 && last_page[5] == "Aparecida dos Santos 3", "{last_page:?}");
    }
}

#[test]
fn the_music_of_a_story_or_a_board_game_stops_and_starts_with_no_new_game() {
    for game in ["buzios", "robot-killer-arena"] {
        let switch = format!("{TO_THE_OPTIONS}point Music\npointer down\npress menu\npress menu\nwait 5\n");
        let script = format!("wait 900\nlook\n{switch}look\nwait 900\nlook\n{switch}wait 900\nlook");
        let looks = Sandbox::new().glasshouse(&format!("run {game} --console"), script).looks();
        let is_heard = [0, 2, 3].map(|at| looks[at]["sounds"] != json!([]));
        assert_eq!((is_heard, looks[3]["tick"].as_u64() > Some(2700)), ([true, false, true], true), "{game}");
    }
}

#[test]
fn a_name_is_used_on_the_glass_and_in_the_log_but_not_in_moves_and_is_only_text() {
    for game in ["cat-arena", "evolution", "robot-killer-arena"] {
        let sandbox = Sandbox::new();
        let look = |flags: &str| {
            let first = sandbox.glasshouse(&format!("run {game} {flags}"), "look").looks()[0]["moves"][0].clone();
            let script = format!("move {}\nlook", first.as_str().unwrap());
            sandbox.glasshouse(&format!("run {game} --set seats=human,random {flags}"), script).looks().remove(0)
        };
        let (plain, named) = (look(""), look("--set names={A}\u{202E}Bartholomew,Bot"));
        assert_eq!(named["moves"], plain["moves"]);
        let names = [0, 1].map(|seat| &named["state"]["players"][seat]["name"]);
        assert_eq!(names, [&json!("(A) Bartho"), &plain["state"]["players"][1]["name"]]);
        for shown in [&named["text"], &named["state"]["log"]] {
            assert!(shown.to_string().contains("(A) Bartho"), "{game}: {shown}");
        }
    }
}

#[test]
fn an_option_that_is_declared_wrongly_is_told_with_its_line() {
    let sandbox = Sandbox::with_lamp("");
    for (option, cause) in [
        ("default = 0, min = 1", "an option's default is from its `min` to its `max`"),
        ("default = true, step = 2", "only an option whose default is a number has `min`, `max` or `step`"),
        ("default = 0, live = true", "only a switch, or text with nothing but `choices`, can be `live`"),
    ] {
        sandbox
            .write("lamp/cartridge.toml", format!("{MANIFEST}options.it = {{ {option} }}"))
            .write("lamp/glass.svg", GLASS);
        let errors = sandbox.glasshouse("check lamp", "").errors;
        assert!(errors.contains(&format!("cartridge.toml:8: {cause}")), "{errors}");
    }
}
