//! Which language a story is told in, and the engine's own words in it.

use crate::adventures::script;
use crate::sandbox::Sandbox;

const STORY: &str = "ship/data/historia.xml";

#[track_caller]
fn assert_starts_in(sandbox: &Sandbox, cases: &[(&str, &str)]) {
    for (flags, language) in cases {
        sandbox.glasshouse(&format!("run ship {flags}"), format!("expect language {language}")).succeeded();
    }
}

#[test]
fn a_story_starts_in_the_consoles_language_unless_it_lacks_it_or_is_told_another() {
    let ship = Sandbox::with_ship();
    assert_starts_in(&ship, &[("", "en"), ("--language pt", "pt"), ("--language ru", "en")]);
    assert_starts_in(&ship, &[("--language pt --set language=en", "en")]);
    ship.edit("ship/cartridge.toml", "default = \"en\"", "default = \"pt\"");
    assert_starts_in(&ship, &[("", "pt"), ("--language en", "en"), ("--language ru", "pt")]);
    ship.edit("ship/cartridge.toml", "language = ", "# language = ");
    assert_starts_in(&ship, &[("", "en"), ("--language pt", "pt")]);
}

#[test]
fn a_saved_story_keeps_its_language_until_the_consoles_changes() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("run buzios --language pt --set language=en", "move next\nsave it.json").succeeded();
    sandbox.glasshouse("run buzios --language pt", "load it.json\nexpect language en").succeeded();
    let look = &sandbox.glasshouse("run buzios --language ru", "load it.json\nlook").looks()[0];
    assert_eq!(look["text"][1], "Вдень нитку в иголку");
    assert!(look["state"]["line"].as_str().unwrap().starts_with("Лузии двенадцать"));
}

#[test]
fn a_language_that_the_engine_lacks_brings_its_own_words() {
    let ship = Sandbox::with_ship();
    for file in ship.files().iter().filter(|file| file.ends_with(".xml") || file.ends_with(".toml")) {
        let text = std::fs::read_to_string(ship.path(file)).unwrap();
        ship.write(file, text.replace("pt>", "es>").replace("pt\"", "es\""));
    }
    ship.edit(STORY, "</historia>", "<palavra id='take'><es>TOMAR</es></palavra></historia>");
    let errors = ship.glasshouse("check ship", "").errors;
    let missing = Vec::from_iter(errors.lines().filter(|line| line.contains("no translation into `es`")));
    assert!(
        missing.iter().any(|line| line.contains("look, talk")) && missing.iter().all(|line| !line.contains(" take,"))
    );
    assert!(missing.iter().any(|line| line.contains("warning") && line.contains("notebook")), "{errors}");
    let look = &ship.glasshouse("run ship --set language=es", script("move skip; look")).looks()[0];
    assert!(look["text"].as_array().unwrap().contains(&"TOMAR".into()));
}
