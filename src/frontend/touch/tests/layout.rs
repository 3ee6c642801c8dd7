//! Where the glass and the buttons are.

use super::*;
use crate::console::store::Setting;
use crate::display::{Look, View};

const SHAPES: [&str; 5] = [UPRIGHT, SIDEWAYS, "360x640", "820x1180", "1180x820"];

fn names_of_the_buttons(case: &CaseLayer) -> Vec<String> {
    let mut names = Vec::from_iter(case.targets().map(|((_, button), _)| button.to_string()));
    names.sort();
    names
}

pub(super) fn laid_out(cartridge: &Cartridge, size: &str) -> CaseLayer {
    CaseLayer::new(cartridge, [size.parse().unwrap(); 2], Look::default(), Density::default())
}

pub(super) fn assert_fit_for_fingers(cartridge: &Cartridge) {
    for shape in SHAPES {
        let (case, room, id) =
            (laid_out(cartridge, shape), shape.parse::<Size>().unwrap().rect(), &cartridge.catalogue.id);
        let mut taken = vec![case.window()];
        for (button, area) in case.targets() {
            assert!(
                area.width().min(area.height()) >= 44 && room.union(area) == room,
                "{id} {shape} {button:?} {area:?}"
            );
            // Each edge is rounded to a pixel.
            assert!(taken.iter().all(|other| other.intersect(area.grown(-1)).is_none()), "{id} {shape} {button:?}");
            taken.push(area);
        }
        assert!(names_of_the_buttons(&case).contains(&"menu".to_owned()), "{id} {shape}");
    }
}

#[test]
fn every_button_of_every_cartridge_is_a_fingertip_wide_and_clear_of_the_rest() {
    Origin::bundled().for_each(|origin| assert_fit_for_fingers(&Cartridge::load(origin).unwrap()));
}

#[test]
fn a_real_handheld_has_all_its_buttons_for_both_players_and_a_calculator_all_its_keys() {
    for name in ["gnw_ball", "gnw_mmouse", "gnw_boxing", "tgaunt", "nummunch", "trshutvoy"] {
        let (set, buttons) = (made_up_set(name), &Handheld::called(name).unwrap().buttons);
        let mut wanted = Vec::from_iter(buttons.iter().map(|it| it.name().replace("reset", "menu")));
        wanted.sort();
        assert_eq!(names_of_the_buttons(&laid_out(&set, UPRIGHT)), wanted);
        assert_fit_for_fingers(&set);
    }
}

#[test]
fn a_real_handheld_has_its_name_on_the_case_though_mames_title_is_long() {
    let phone = Phone::holding(made_up_set("gnw_dkjr"), UPRIGHT, Some(Density::default()));
    let above = &phone.pixels[..390 * (phone.case().window().top as usize - 4)];
    assert!(above.iter().filter(|&&pixel| pixel != above[0]).count() > 1000);
}

#[test]
fn a_cartridge_has_only_the_buttons_that_it_uses() {
    let names = |id| names_of_the_buttons(&laid_out(&Cartridge::bundled(id).unwrap(), UPRIGHT)).join(" ");
    assert_eq!(names("night-ferry"), "a alarm game-a game-b left menu right time");
    assert_eq!(names("evolution"), "a b game-a game-b menu");
}

#[test]
fn the_glass_is_as_wide_as_an_upright_phone_and_as_tall_as_a_sideways_one() {
    for id in ["green-house", "night-ferry", "cat-arena"] {
        let cartridge = Cartridge::bundled(id).unwrap();
        assert!(laid_out(&cartridge, UPRIGHT).window().width() >= 380, "{id}");
        assert!(laid_out(&cartridge, SIDEWAYS).window().height() >= 380, "{id}");
    }
}

#[test]
fn a_window_too_small_for_fingers_is_still_drawn_and_touched() {
    for (id, size) in [("buzios", "1x1"), ("evolution", "30x400"), ("green-house", "700x9")] {
        let mut phone = Phone::with(id, size);
        [(0, 0), (-5, i32::MAX), (i32::MIN, 4)].into_iter().for_each(|at| phone.tap_at(at));
        assert!(phone.pixels.iter().all(|&pixel| pixel >> 24 == 0xFF), "{id}");
    }
}

#[test]
fn a_player_who_chose_the_shell_keeps_it_and_may_miss_its_small_buttons_a_little() {
    let mut phone = Phone::with("night-ferry", UPRIGHT);
    phone.session.console.set(Setting::View(View::Handheld));
    phone.wait(1);
    assert_eq!(names_of_the_buttons(phone.case()), ["menu"]);
    let is_on_a = |&(x, y): &Pixel| phone.picture().button_at(x, y) == Some((None, Button::A));
    let (x, y) = (0..844).rev().flat_map(|y| (0..390).map(move |x| (x, y))).find(is_on_a).unwrap();
    phone.touch(1, Phase::Down, (x, y + 15));
    assert_eq!(phone.held(), ["a"]);
}

#[test]
fn the_first_touch_presses_the_usual_shell_which_stays_until_it_lifts_and_comes_back_for_a_key() {
    let mut phone = Phone::holding(Cartridge::bundled("green-house").unwrap(), "410x550", None);
    phone.touch(1, Phase::Down, (370, 442));
    assert_eq!((phone.held(), phone.picture().case().is_some()), (vec!["a".to_owned()], false));
    phone.touch(1, Phase::Up, (370, 442));
    assert_eq!((phone.held().len(), phone.picture().case().is_some()), (0, true));

    phone.controls.press_a_key("KeyM", Some("m"), false, &mut phone.session);
    phone.wait(1);
    let left = phone.button(Button::Left);
    phone.touch(1, Phase::Down, left);
    phone.controls.press_a_key("Space", Some(" "), false, &mut phone.session);
    assert_eq!((phone.held().len(), phone.picture().case().is_some()), (2, true));
    phone.touch(1, Phase::Up, left);
    assert_eq!((phone.held().len(), phone.picture().case().is_some()), (1, false));
}

#[test]
fn hints_name_what_is_printed_on_the_case_and_no_key() {
    let mut phone = Phone::with("green-house", UPRIGHT);
    let console = &mut phone.session.console;
    console.devices.set_keyboard(Default::default());
    console.welcome();
    assert_eq!(
        [Button::A, Button::GameA, Button::Menu].map(|it| console.labels().key_for(it)),
        ["A", "GAME A", "MENU"]
    );
    assert!(console.overlay().keys.is_none());
}
