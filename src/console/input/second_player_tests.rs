//! Two players on one keyboard.

use std::sync::Arc;

use super::strip_tests::{open, press, strip};
use super::*;
use crate::cartridge::{Cartridge, Origin};
use crate::console::Console;
use crate::console::command::Page;
use crate::host::{Host, Memory, Storage};
use crate::machine::{Button, Seat};

fn game_for(players: u8, host: &Host) -> Console {
    let manifest = format!(
        "format = 1\nid = 'duel'\ntitle = 'Duel'\ncore = 'script'\nplayers = {players}
        controls = {{ up = 'Move', down = 'Move', a = 'Hit' }}"
    );
    let files = Arc::new(Memory::default());
    files.write("/duel/cartridge.toml".as_ref(), manifest.as_bytes()).unwrap();
    files.write("/duel/main.rhai".as_ref(), b"").unwrap();
    open(host, Cartridge::load(Origin::Stored(files, "/duel".into())).unwrap())
}

fn meaning(console: &mut Console, key: &str) -> Option<Control> {
    console.meaning_of(&Device::Keyboard, key.to_owned().try_into().unwrap())
}

/// As the second player's key for `up`.
fn choose(console: &mut Console, key: &str) {
    console.menus.open(Page::Devices);
    press(console, &Device::Keyboard, "Down Space Space");
    assert_eq!(meaning(console, key), None);
    console.play_on();
}

const SECOND_UP: Option<Control> = Some(Control::Seated(Seat::SECOND, Button::Up));
const FIRST_UP: Option<Control> = Some(Control::Button(Button::Up));

#[test]
fn only_a_game_for_two_has_second_keys_and_the_strip_shows_them() {
    let [mut alone, mut together] = [1, 2].map(|players| game_for(players, &Host::in_memory()));
    assert_eq!([meaning(&mut alone, "I"), meaning(&mut together, "I")], [None, SECOND_UP]);
    assert_eq!(strip(&alone), "↑↓ Move, Space Hit, Esc Menu");
    assert_eq!(strip(&together), "↑↓ Move, Space Hit, IKO Second player, Esc Menu");
}

#[test]
fn the_second_player_can_have_the_arrows_but_only_in_games_for_two() {
    let host = Host::in_memory();
    let mut console = game_for(2, &host);
    choose(&mut console, "Up");
    drop(console);
    let mut console = game_for(2, &host);
    assert_eq!(["Up", "W", "I"].map(|key| meaning(&mut console, key)), [SECOND_UP, FIRST_UP, None]);
    assert_eq!(meaning(&mut game_for(1, &host), "Up"), FIRST_UP);
}

#[test]
fn the_second_player_cannot_take_the_menus_key_or_the_last_of_the_firsts() {
    let mut console = game_for(2, &Host::in_memory());
    console.settings.second_keys.bind(Button::Down, "Up".to_owned().try_into().unwrap());
    for key in ["Escape", "W"] {
        choose(&mut console, key);
        assert_eq!(["W", "I"].map(|key| meaning(&mut console, key)), [FIRST_UP, SECOND_UP]);
    }
}
