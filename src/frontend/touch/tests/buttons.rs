//! Thumbs on the buttons.

use super::*;

fn in_the_green_house() -> Phone {
    let mut phone = Phone::with("green-house", UPRIGHT);
    phone.tap_at(phone.button(Button::GameA));
    phone
}

#[test]
fn a_tap_that_is_shorter_than_a_tick_counts() {
    assert_eq!(in_the_green_house().state("playing"), true);
}

#[test]
fn a_chip_has_time_to_see_a_short_tap() {
    let mut phone = Phone::with("tall-order", UPRIGHT);
    let at = phone.button(Button::Up);
    [Phase::Down, Phase::Up].into_iter().for_each(|phase| phone.touch(1, phase, at));
    (0..3).for_each(|_| phone.session.console.tick().unwrap());
    assert!(phone.session.console.machine().world().input.held.is_down(None, Button::Up));
    phone.rest();
    assert!(phone.held().is_empty());
}

#[test]
fn two_thumbs_hold_two_buttons_and_each_lets_go_of_its_own() {
    let mut phone = in_the_green_house();
    let (left, a) = (phone.button(Button::Left), phone.button(Button::A));
    phone.touch(1, Phase::Down, left);
    phone.touch(2, Phase::Down, a);
    assert_eq!(phone.held(), ["left", "a"]);
    phone.touch(1, Phase::Cancelled, left);
    phone.touch(1, Phase::Moved, left);
    assert_eq!(phone.held(), ["a"]);
}

#[test]
fn two_players_each_have_a_side() {
    let mut phone = Phone::holding(made_up_set("gnw_boxing"), SIDEWAYS, Some(Density::default()));
    let ups = Vec::from_iter(phone.case().targets().filter(|((_, it), _)| *it == Button::Up).map(|it| middle(it.1)));
    (1..).zip(ups).for_each(|(finger, at)| phone.touch(finger, Phase::Down, at));
    phone.wait(2);
    let held = &phone.session.console.machine().world().input.held;
    assert_eq!(Vec::from_iter(held.iter().map(|(seat, it)| (seat.number(), it))), [(1, Button::Up), (2, Button::Up)]);
}

#[test]
fn a_thumb_slides_round_the_cross_and_onto_a_but_never_onto_a_button_that_ends_the_game() {
    let mut phone = in_the_green_house();
    phone.touch(1, Phase::Down, phone.button(Button::Left));
    for button in [Button::Up, Button::Right, Button::Down, Button::A] {
        phone.touch(1, Phase::Moved, phone.button(button));
        assert_eq!(phone.held(), [button.to_string()]);
    }
    phone.touch(1, Phase::Moved, (200, 100));
    phone.touch(1, Phase::Moved, phone.button(Button::Time));
    assert!(!phone.held().contains(&"time".to_owned()) && phone.session.console.is_running());
}

#[test]
fn a_held_button_is_drawn_sunk_and_nothing_else_is_painted_for_it() {
    let mut phone = Phone::with("night-ferry", SIDEWAYS);
    let (at, raised) = (phone.button(Button::A), phone.pixels.clone());
    phone.touch(1, Phase::Down, at);
    let painted: usize = phone.draw().into_iter().map(Rect::area).sum();
    assert!(phone.pixels != raised && painted < 130 * 130);
    phone.touch(1, Phase::Up, at);
    phone.draw();
    assert!(phone.pixels == raised);
}

#[test]
fn nothing_stays_down_after_the_menu_a_hidden_window_or_another_cartridge() {
    let interruptions: [fn(&mut Phone); 3] = [
        |phone| phone.touch(2, Phase::Down, phone.button(Button::Menu)),
        |phone| phone.controls.release_everything(&mut phone.session),
        |phone| phone.session.console.start(Cartridge::bundled("green-house").unwrap().origin),
    ];
    for interrupt in interruptions {
        let mut phone = Phone::with("night-ferry", UPRIGHT);
        let left = phone.button(Button::Left);
        phone.touch(1, Phase::Down, left);
        phone.wait(2);
        interrupt(&mut phone);
        phone.wait(2);
        phone.session.console.play_on();
        phone.wait(2);
        phone.touch(1, Phase::Moved, left);
        assert!(phone.held().is_empty());
    }
}
