use std::rc::Rc;

use serde_json::{Value, json};

use super::*;
use crate::cartridge::{Cartridge, Origin};
use crate::console::input::KeyLetters;
use crate::console::store::Store;
use crate::console::tests::{press, wait};
use crate::console::{Bots, Mode};
use crate::cores::Setup;
use crate::display::overlay::Target;
use crate::host::Host;
use crate::machine::Button::{A, Down, GameA, Menu};

fn open(id: &str, language: Language, options: &[(&str, &str)]) -> Console {
    let origin = Cartridge::bundled(id).unwrap().origin;
    let mut setup = Setup::default();
    setup.choices.written.extend(options.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())));
    let cartridge = Rc::new(Cartridge::load_in(language, origin).unwrap());
    let mut console = Console::new(cartridge, setup, Mode::Full, Store::open(Host::in_memory())).unwrap();
    console.devices.set_keyboard(KeyLetters::new());
    console.running.bots = Bots::ThinkAtOnce;
    console
}

fn read(console: &Console) -> Value {
    json!(Readout::of(console))
}

fn choose(console: &mut Console, label: &str) {
    let rows = Readout::of(console).menu.unwrap().rows;
    console.click_on(Target::Entry(rows.iter().find(|row| row.label == label).unwrap().entry));
}

#[test]
fn a_page_gives_every_row_and_its_text_in_paragraphs() {
    let mut console = open("green-house", Language::English, &[]);
    press(&mut console, &[GameA]);
    wait(&mut console, 30);
    let playing = json!({ "menu": null, "notice": "", "text": ["Score 0"], "log": [], "language": "en" });
    assert_eq!(read(&console), playing);
    press(&mut console, &[Menu]);
    choose(&mut console, "Settings");
    choose(&mut console, "Mute");
    let mute = json!({ "entry": 1, "label": "Mute", "value": "", "kind": "switch", "on": true, "disabled": false });
    assert_eq!(read(&console)["menu"]["rows"][1], mute);
    choose(&mut console, "Keys and pads");
    choose(&mut console, "Keyboard");
    assert_eq!(Readout::of(&console).menu.unwrap().rows.len(), console.overlay().page.unwrap().total);
    press(&mut console, &[Menu, Menu, Menu]);
    choose(&mut console, "How to play");
    let first = Readout::of(&console).menu.unwrap().text.remove(0);
    assert!(first.len() > 60 && first.ends_with('.'), "{first}");
}

#[test]
fn the_shelf_names_cartridges_that_are_out_of_sight_and_each_can_be_chosen() {
    let store = Store::open(Host::in_memory());
    let mut console = Console::on_the_shelf(Setup::default(), store, Language::Portuguese).unwrap();
    let last = Origin::bundled().last().unwrap().manifest_in(Language::Portuguese).unwrap();
    choose(&mut console, last.title.get_ref());
    assert_eq!(console.cartridge().catalogue.id, *last.id.get_ref());
}

#[test]
fn a_story_gives_whole_lines_with_their_speakers_in_its_own_language() {
    let mut console = open("buzios", Language::Russian, &[("language", "pt"), ("menus", "off")]);
    let mut lines = 0;
    while let state = console.machine().state().unwrap()
        && state["doing"] == "reading"
    {
        let (readout, [speaker, line]) = (Readout::of(&console), ["speaker", "line"].map(|it| &state[it]));
        assert_eq!(readout.language, "pt");
        assert!(readout.text[0].starts_with(speaker.as_str().unwrap()), "{readout:?}");
        assert!(line.as_str().unwrap().split(' ').next().is_some_and(|word| readout.text[0].contains(word)));
        press(&mut console, &[A]);
        lines += 1;
    }
    assert!(lines > 0);
    assert!(Readout::of(&console).text.last().unwrap().starts_with("Cursor: "));
}

#[test]
fn a_board_game_gives_its_cursor_and_its_log_in_words() {
    for id in ["robot-killer-arena", "cat-arena", "evolution", "kite-hill"] {
        let mut console = open(id, Language::English, &[("menus", "on")]);
        wait(&mut console, 1);
        assert!(
            Readout::of(&console).text.iter().any(|line| line.starts_with("Enter: ") || line.starts_with("Space: "))
        );
        let mut console = open(id, Language::English, &[("menus", "off")]);
        for _ in 0..12 {
            press(&mut console, &[A, Down]);
            wait(&mut console, 30);
        }
        let Readout { text, log, .. } = Readout::of(&console);
        let told = console.machine().state().unwrap()["log"].as_array().unwrap().len();
        assert!(told > 0 && log.len() >= told && !text.is_empty(), "{id}");
        assert!(!text.iter().chain(&log).any(|line| line.contains(['{', '⚡', '\n'])), "{text:?}");
    }
}
