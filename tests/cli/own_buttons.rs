//! Buttons that a cartridge declares, beyond the twelve.

use glasshouse::{Cartridge, Input, Machine, Seat, Setup};
use serde_json::json;

use crate::sandbox::{MANIFEST, Sandbox};

const SCRIPT: &str = r#"fn start() { this.seen = [] }
    fn on_press(button) { if button != "lamp-oil" { this.seen.push(`+${button} ${seat()}`) } }
    fn on_release(button) { this.seen.push(`-${button}`) }
    fn report() { #{ seen: this.seen, horn: held("horn") } }"#;

fn with_a_horn() -> Sandbox {
    let sandbox = Sandbox::with_lamp(SCRIPT);
    let buttons = "buttons.horn = { label = 'Toot', keys = ['h', 'right-trigger'] }\nbuttons.lamp-oil = {}";
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}{buttons}"));
    sandbox
}

#[test]
fn one_goes_by_its_name_in_play_scripts_saves_and_replays() {
    let sandbox = with_a_horn();
    sandbox.glasshouse("check lamp", "").succeeded();
    let script = "press HORN 2\nhold horn\nhold a\nwait 5\nsave held.json\nlook";
    let state = json!({ "seen": ["+horn 2", "-horn", "+horn 1", "+a 1"], "horn": true, "over": false });
    assert_eq!(sandbox.glasshouse("run lamp --record it.play", script).looks()[0]["state"], state);
    let read = |name: &str| std::fs::read_to_string(sandbox.path(name)).unwrap();
    let save: serde_json::Value = serde_json::from_str(&read("held.json")).unwrap();
    assert_eq!(save["input"]["held"], json!({ "1": ["a", "horn"] }));
    assert!(read("it.play").contains("hold horn 2\n"), "{}", read("it.play"));
    assert_eq!(sandbox.glasshouse("run lamp", read("it.play") + "look").looks()[0]["state"], state);
    let looks =
        sandbox.glasshouse("run lamp", "load held.json\nlook\nrelease horn\nwait 1\nlook\nrewind 1\nlook").looks();
    assert_eq!([&looks[0]["state"], &looks[2]["state"]], [&state; 2]);
    assert_eq!(looks[1]["state"]["horn"], false);
}

#[test]
fn one_that_is_not_declared_is_refused() {
    let sandbox = with_a_horn();
    sandbox
        .glasshouse("run lamp", "wait 1\nhold hron")
        .refused(&[":2: there is no button `hron`; did you mean `horn`?"]);
    sandbox.glasshouse("run lamp", "hold horn\nwait 1\nsave it.json").succeeded();
    sandbox
        .edit("lamp/cartridge.toml", "horn", "bell")
        .glasshouse("run lamp", "load it.json")
        .refused(&["no button `horn`"]);
}

#[test]
fn a_wrong_name_or_key_is_told_with_its_line() {
    for (entry, cause) in [
        ("buttons.mute = {}", "the console already has a button called `mute`"),
        ("buttons.'Fog horn' = {}", "a button's name is 1 to 16"),
        ("buttons.horn.keys = ['Spcae']", "there is no key or pad button `Spcae`; did you mean `Space`?"),
    ] {
        let sandbox = Sandbox::with_lamp("");
        sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}{entry}"));
        sandbox.glasshouse("run lamp", "").refused(&[&format!("cartridge.toml:8: {cause}")]);
    }
}

#[test]
fn the_page_of_controls_has_it_with_its_key() {
    let looks = with_a_horn().glasshouse("run lamp --console", "press menu\npress down\npress a\nlook").looks();
    assert!(looks[0]["menu"]["text"].to_string().replace('.', "").contains("Toot  H"), "{}", looks[0]);
}

#[test]
fn a_program_that_embeds_the_library_can_press_one() {
    let (sandbox, mut input) = (with_a_horn(), Input::default());
    let mut machine = Machine::power_on(&Cartridge::open(sandbox.path("lamp")).unwrap(), &Setup::default()).unwrap();
    input.set_button(Seat::FIRST, machine.button("horn").unwrap(), true);
    machine.tick(&input).unwrap();
    assert_eq!(machine.state().unwrap()["horn"], true);
    assert!(machine.button("bell").is_err());
}
