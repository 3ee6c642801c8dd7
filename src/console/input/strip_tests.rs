//! The strip of keys, as a player meets it.

use std::rc::Rc;
use std::sync::Arc;

use super::*;
use crate::cartridge::{Cartridge, Origin};
use crate::console::store::{PlayerId, Store};
use crate::console::{Console, Mode};
use crate::cores::Setup;
use crate::display::overlay::Overlay;
use crate::display::{FirstFrame, Look, Picture, Size, View};
use crate::host::Host;
use crate::machine::Seat;

pub(super) fn open(host: &Host, cartridge: Cartridge) -> Console {
    let mut console =
        Console::new(Rc::new(cartridge), Setup::default(), Mode::Full, Store::open(host.clone())).unwrap();
    console.devices.set_keyboard(KeyLetters::new());
    console.welcome();
    console.play_on();
    press(&mut console, &Device::Keyboard, "");
    console
}

fn bundled(host: &Host, id: &str) -> Console {
    open(host, Cartridge::bundled(id).unwrap())
}

pub(super) fn press(console: &mut Console, device: &Device, keys: &str) {
    let wait = |console: &mut Console| (0..8).for_each(|_| console.tick().unwrap());
    for key in keys.split_whitespace() {
        let control = console.meaning_of(device, key.to_owned().try_into().unwrap()).unwrap();
        for held in [true, false] {
            console.use_control(Seat::FIRST, control, held);
            wait(console);
        }
    }
    (0..8).for_each(|_| wait(console));
}

pub(super) fn strip(console: &Console) -> String {
    let keys = console.overlay().keys;
    let actions = keys.iter().flat_map(|keys| &keys.actions);
    Vec::from_iter(actions.map(|action| format!("{} {}", action.keys.concat(), action.does))).join(", ")
}

#[test]
fn the_keys_show_until_each_has_been_used_in_a_game_and_are_then_known_for_that_cartridge_and_device() {
    let (host, keyboard, pad) = (Host::in_memory(), &Device::Keyboard, &Device::Pad("Pad".to_owned()));
    let mut console = bundled(&host, "green-house");
    press(&mut console, keyboard, "Left Up Space");
    let all = "1 Slow game, 2 Fast game, ←→ Walk, ↑↓ Climb, Space Spray, 3 Clock, 4 Set alarm, Esc Menu";
    assert_eq!(strip(&console), all);
    press(&mut console, keyboard, "1 Left Space");
    assert_eq!(strip(&console), "←→ Walk, ↑↓ Climb, Space Spray, Esc Menu");
    press(&mut console, keyboard, "Down");
    assert_eq!(strip(&console), "");
    drop(console);

    let mut console = bundled(&host, "green-house");
    assert_eq!(strip(&console), "");
    press(&mut console, pad, "dpad-left");
    assert!(strip(&console).contains("←→ Walk, ↑↓ Climb, A Spray"), "{}", strip(&console));
    assert!(strip(&bundled(&host, "night-ferry")).starts_with("1 Clear night"));
}

#[test]
fn what_one_player_has_learned_another_has_not() {
    let mut console = bundled(&Host::in_memory(), "night-ferry");
    console.show_or_hide_the_keys();
    let shown = [PlayerId(2), PlayerId::FIRST].map(|player| {
        console.store.player.set(player);
        console.welcome();
        console.keys.are_shown(&console.devices)
    });
    assert_eq!(shown, [true, false]);
}

#[test]
fn one_with_a_pad_is_told_of_its_buttons_before_touching_anything() {
    let mut console = bundled(&Host::in_memory(), "tall-order");
    console.devices.set_pads([("Pad".to_owned(), PadStyle::PlayStation)].into());
    assert!(strip(&console).starts_with("Options Lunch, △ Rush hour, ← Bite left"), "{}", strip(&console));
    press(&mut console, &Device::Keyboard, "1");
    assert_eq!(strip(&console), "← Bite left, ↑ Stretch, ↓ Duck, → Bite right, Space Bite, Esc Menu");
}

#[test]
fn a_cartridge_that_lists_no_controls_shows_the_usual_ones_and_they_go_even_if_one_is_never_needed() {
    let mut console = open(&Host::in_memory(), Cartridge::load(Origin::template("starter")).unwrap());
    assert!(strip(&console).contains("←↑↓→ Move, Space Act, Esc Menu"), "{}", strip(&console));
    press(&mut console, &Device::Keyboard, &"Z ".repeat(59));
    assert_ne!(strip(&console), "");
    press(&mut console, &Device::Keyboard, "Z");
    assert_eq!(strip(&console), "");
}

#[test]
fn the_strip_is_not_made_again_for_each_frame_and_its_room_is_kept_until_a_pause() {
    let mut console = bundled(&Host::in_memory(), "night-ferry");
    assert!(Arc::ptr_eq(&console.overlay().keys.unwrap(), &console.overlay().keys.unwrap()));
    press(&mut console, &Device::Keyboard, "1 Right Space");
    assert!(strip(&console).is_empty() && console.look().has_room_for_keys);
    press(&mut console, &Device::Keyboard, "Escape");
    assert!(!console.look().has_room_for_keys);
}

#[test]
fn the_strip_shows_in_every_view_and_hides_nothing_of_a_game() {
    for (id, view, size, tags) in [
        ("green-house", View::Handheld, "410x550", 1),
        ("green-house", View::Screens, "270x364", 0),
        ("night-ferry", View::SideBySide, "640x360", 0),
        ("buzios", View::Auto, "683x384", 2),
    ] {
        let (console, size) = (bundled(&Host::in_memory(), id), size.parse::<Size>().unwrap());
        let look = Look { view, ..console.look() };
        let mut picture = Picture::with_look(console.cartridge(), size, look, &FirstFrame::default());
        let areas = picture.overlay(Overlay { keys: console.overlay().keys, ..Overlay::default() });
        assert_eq!(areas.len(), 1 + tags, "{id} in {view:?}");
        let area = areas[0];
        for (x, y) in (area.left..area.right).step_by(3).flat_map(|x| (area.top..area.bottom).map(move |y| (x, y))) {
            assert!(picture.thing_at(x, y).is_none() && picture.button_at(x, y).is_none(), "{id} in {view:?}");
        }
    }
}
