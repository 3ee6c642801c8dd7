//! What Evolution's glass says without being pointed at, and how a cartridge gets that glass.

use serde_json::Value;

use crate::sandbox::Sandbox;

fn look_at(table: &str, script: &str) -> Value {
    let run = "run evolution --set position=it.toml --set seats=human,human";
    let table = format!("format = 1\nexpansion = 'time-to-fly'\n{table}");
    Sandbox::new().write("it.toml", table).glasshouse(run, format!("{script}\nlook")).looks().remove(0)
}

/// Whether a line of the glass is just those words.
fn says(look: &Value, words: &str) -> bool {
    assert_eq!(look.get("cut"), None);
    look["text"].as_array().unwrap().iter().any(|line| line.as_str().unwrap().trim() == words)
}

#[test]
fn an_animal_shows_its_name_food_traits_and_pairs_in_words_at_every_size_of_table() {
    for (rivals, others) in (1..=5).flat_map(|rivals| [(rivals, 1), (rivals, 5)]) {
        let table = format!(
            "phase = 'feeding'\nbank = 2\nplayers = [{{ animals = [
                {{ traits = ['carnivorous', 'sharp-vision', 'running', 'shell', 'cooperation a2'], red = 1 }}, \
                {}] }}, {}]",
            "{}, ".repeat(others),
            "{}, ".repeat(rivals)
        );
        let look = look_at(&table, "");
        for wanted in [
            "YOUR TURN, ACORN",
            "Feed, attack or use a trait",
            "Alfie",
            "1/2",
            "Carnivorous",
            "Sharp Vision",
            "Shell",
            "Cooperation",
        ] {
            assert!(says(&look, wanted), "{wanted} in {}", look["text"]);
        }
        for part in ["head.face.fierce.3", "look.eye.keen.1", "foot.running.1", "gear.armour.light.1"] {
            assert!(look["lit"].as_array().unwrap().contains(&format!("animals.{part}").into()), "{part}");
        }
    }
}

#[test]
fn a_hand_of_twelve_is_all_in_sight_and_a_thirteenth_card_scrolls_in() {
    let twelve =
        "'swimming', 'running', 'mimicry', 'scavenger', 'symbiosis', 'piracy', 'tail-loss', 'shell', 'ink-cloud',
        'anglerfish', 'flight/carnivorous', 'camouflage/fat-tissue'";
    let look = look_at(&format!("players = [{{ hand = [{twelve}] }}, {{}}]"), "");
    let names = "Swimming,Running,Mimicry,Scavenger,Symbiosis,Piracy,Tail Loss,Shell,Ink Cloud,Anglerfish,Flight,\
        Carnivorous +1,Camouflage,Fat Tissue";
    names.split(',').for_each(|name| assert!(says(&look, name), "{name}"));
    assert_eq!(look["cells"].get("hand-slide.0.1"), None);
    let thirteen = format!("players = [{{ hand = [{twelve}, 'cooperation/fat-tissue'] }}, {{}}]");
    let scrolled = ["", "press down\npress down\nexpect cursor hand.12.0"].map(|script| look_at(&thirteen, script));
    assert_eq!(scrolled.map(|look| says(&look, "Cooperation")), [false, true]);
}

#[test]
fn what_has_just_happened_is_in_sight_with_four_seats() {
    let look = look_at("players = [{ hand = ['piracy'] }, { hand = ['any'] }, {}, {}]", "move animal piracy");
    assert!(says(&look, "Acorn makes a new animal, Alfie."), "{}", look["text"]);
}

#[test]
fn a_seats_thirteenth_animal_has_the_first_name_again_with_a_number() {
    let table = format!("players = [{{ hand = ['piracy', 'any'], animals = [{}] }}, {{}}]", "{}, ".repeat(12));
    let look = look_at(&table, "move animal piracy\nexpect players.0.animals.12 a13");
    assert!(look["state"]["log"].to_string().contains("a new animal, Alfie 2."));
}

#[test]
fn a_copy_gets_the_cores_glass_in_place_of_its_own_and_can_add_a_symbol() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new mine --from evolution", "").succeeded();
    sandbox.edit("mine/cartridge.toml", "[sounds]", "[text]\nhelp = { at = [0, 0], dot = 2, columns = 1 }\n[sounds]");
    sandbox.edit("mine/game.toml", "\"acorn\"", "\"moon\"");
    sandbox.glasshouse("run mine", "").refused(&["game.toml:", "moon"]);
    let sheet = |names: &[&str]| {
        let discs = String::from_iter(names.iter().map(|name| format!("<circle id='{name}' cx='32' cy='32' r='32'/>")));
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'>{discs}</svg>")
    };
    sandbox
        .write("mine/glyphs/icons.svg", sheet(&["moon"]))
        .write("mine/glyphs/portraits.svg", sheet(&["moon", "moon.won"]));
    let look = sandbox.glasshouse("run mine", "look").looks().remove(0);
    assert_eq!((&look["cells"]["two-seat-face.0.1"], look.get("cut")), (&"moon".into(), None));
    assert!(sandbox.glasshouse("check mine", "").errors.contains("brings its own glass"));
}
