//! Board games by tapping and dragging, and moving about a table.

use super::layout::laid_out;
use super::*;
use crate::machine::Random;

pub(super) const GAMES: [&str; 4] = ["robot-killer-arena", "evolution", "cat-arena", "kite-hill"];

impl Phone {
    fn at_the_table(id: &str, size: &str) -> Self {
        let mut phone = Self::with(id, size);
        phone.tap("begin.0.0");
        if id == "cat-arena" {
            phone.tap("pick.0.0");
        }
        phone
    }

    /// All but where the cursor is.
    fn game(&self) -> [Value; 3] {
        ["players", "log", "turn"].map(|key| self.state(key))
    }

    /// Taps things that can be chosen, by chance, but for Hint, Undo and the log.
    pub(super) fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let (mut random, mut taps) = (Random::seeded(1), 0..4000);
        while !is_done(self) {
            assert!(taps.next().is_some(), "{}", self.state("help"));
            let mut choices = self.choosable();
            let kits = ["button.1", "button.2", "scroll", "music"];
            choices.retain(|name| self.state("reading").is_null() && !kits.iter().any(|kit| name.starts_with(kit)));
            match choices.len() {
                _ if choices.contains(&"pass".to_owned()) && taps.start % 4 == 0 => self.tap("pass"),
                0 => self.tap_at(middle(self.case().window())),
                count => self.tap(&choices[random.roll((count as u32).try_into().unwrap()) as usize % count]),
            }
        }
    }
}

#[test]
fn each_game_is_played_from_its_set_up_by_taps_alone() {
    for (id, size) in GAMES.into_iter().zip([UPRIGHT, SIDEWAYS, UPRIGHT, SIDEWAYS]) {
        let mut phone = Phone::with(id, size);
        assert_eq!(phone.state("stage"), "set-up");
        phone.tap("begin.0.0");
        phone.play_until(|phone| phone.state("round") == 2);
        assert!(phone.pixels == phone.picture().pixels(), "{id} was not all repainted");
    }
}

#[test]
fn a_tap_on_a_scripted_board_reaches_its_square_and_not_the_other_kinds_of_table_that_lie_there() {
    let cartridge = Cartridge::load(crate::cartridge::Origin::template("board")).unwrap();
    let mut phone = Phone::holding(cartridge, SIDEWAYS, Some(Density::default()));
    phone.tap("begin.0.0");
    phone.tap("board.2.2");
    assert_eq!(phone.state("log")[0], "Red plays column 3.");
}

#[test]
fn the_games_buttons_are_under_the_prompt_though_they_are_out_of_sight() {
    let mut phone = Phone::at_the_table("cat-arena", UPRIGHT);
    phone.tap("hex.1.0");
    assert!(phone.place_of("button.0.0").0 > 390);
    phone.tap_at(middle(phone.case().choices()[0].0));
    assert_eq!(phone.state("round"), 2);
}

#[test]
fn a_tap_beside_a_small_button_presses_it() {
    let mut phone = Phone::at_the_table("evolution", SIDEWAYS);
    let (x, y) = phone.bring_into_sight("button.0.0");
    assert_eq!(phone.picture().thing_at(x, y + 28), None);
    phone.tap_at((x, y + 28));
    assert_ne!(phone.state("reading"), Value::Null);
}

#[test]
fn dragging_a_card_does_what_two_taps_do_and_a_cancelled_drag_does_nothing() {
    let [mut tapped, mut dragged] = [(); 2].map(|()| Phone::at_the_table("robot-killer-arena", "1180x820"));
    tapped.tap("hand.0.0");
    let target = tapped
        .choosable()
        .into_iter()
        .find(|it| it.starts_with("board") && tapped.ask(|guide| guide.affordance(it)) == Affordance::Tap);
    let (before, from, to) = (dragged.game(), dragged.place_of("hand.0.0"), dragged.place_of(&target.unwrap()));
    tapped.tap_at(to);

    dragged.drag(from, to);
    dragged.touch(1, Phase::Cancelled, to);
    dragged.settle();
    dragged.drag(from, to);
    dragged.session.console.pause();
    dragged.wait(1);
    dragged.session.console.play_on();
    dragged.touch(1, Phase::Up, to);
    dragged.settle();
    assert_eq!(dragged.game(), before);

    dragged.drag_and_drop(from, to);
    assert!(dragged.game() != before && dragged.game() == tapped.game());
}

#[test]
fn a_cat_is_dragged_to_where_it_walks() {
    let mut phone = Phone::at_the_table("cat-arena", SIDEWAYS);
    assert_eq!(phone.state("players")[0]["at"], "a1");
    phone.bring_into_sight("hex.0.0");
    phone.drag_and_drop(phone.place_of("hex.0.0"), phone.place_of("hex.1.0"));
    assert_eq!(phone.state("players")[0]["at"], "b1");
}

#[test]
fn a_card_that_is_dragged_to_the_edge_takes_the_view_with_it() {
    let mut phone = Phone::at_the_table("robot-killer-arena", UPRIGHT);
    let (window, from) = (phone.case().window(), phone.place_of("hand.0.0"));
    assert!(phone.case().glass().left < window.left - 200);
    phone.drag(from, (window.left + 5, from.1 - 100));
    phone.rest();
    assert_eq!(phone.case().glass().left, window.left);
}

#[test]
fn a_long_press_says_what_a_thing_is_and_chooses_nothing() {
    for (id, name) in GAMES.into_iter().zip(["button.3.0", "pass", "hex.1.0"]) {
        let mut phone = Phone::at_the_table(id, UPRIGHT);
        let (before, at) = (phone.game(), phone.bring_into_sight(name));
        phone.touch(1, Phase::Down, at);
        phone.rest();
        phone.touch(1, Phase::Up, at);
        phone.settle();
        let card = phone.case().card_area().unwrap();
        assert!(!card.contains(at.0, at.1));
        phone.tap_at(middle(card));
        assert_eq!((phone.game(), phone.case().card_area()), (before, None), "{id}");
    }
}

#[test]
fn panning_and_pinching_move_the_table_and_never_reach_the_machine() {
    let mut phone = Phone::at_the_table("evolution", UPRIGHT);
    let (glass, before) = (phone.case().glass(), phone.session.console.machine().snapshot());
    phone.touch(1, Phase::Down, (300, 150));
    phone.touch(1, Phase::Up, (100, 150));
    phone.draw();
    assert_eq!(phone.case().glass().left, glass.left - 200);

    [(1, (100, 150)), (2, (300, 150))].into_iter().for_each(|(finger, at)| phone.touch(finger, Phase::Down, at));
    phone.touch(2, Phase::Moved, (200, 150));
    phone.draw();
    assert!(phone.case().glass().width().abs_diff(glass.width() / 2) <= 1);
    let stretched = phone.pixels.clone();
    [(1, (100, 150)), (2, (200, 150))].into_iter().for_each(|(finger, at)| phone.touch(finger, Phase::Up, at));
    phone.draw();
    assert!(phone.pixels != stretched, "it was not sharpened");
    assert!(phone.session.console.running.game.waiting() == 0 && phone.session.console.machine().snapshot() == before);
}

#[test]
fn a_swipe_along_the_hand_pans_and_so_does_a_tap_on_the_tab_at_an_edge() {
    let mut phone = Phone::at_the_table("evolution", UPRIGHT);
    let ((x, y), window) = (phone.place_of("card.1.0"), phone.case().window());
    phone.touch(1, Phase::Down, (x, y));
    phone.touch(1, Phase::Up, (x - 150, y));
    phone.settle();
    assert_eq!((phone.place_of("card.1.0").0, phone.state("cursor")), (x - 150, "hand.0.0".into()));
    phone.tap_at((window.left + 5, middle(window).1));
    assert_eq!(phone.case().glass().left, window.left);
}

#[test]
fn the_smallest_capitals_are_over_six_points_tall_on_any_phone() {
    // With the dot of each one's smallest text, on a glass that is 1168 wide.
    for (id, dot) in GAMES.into_iter().zip([1.55, 1.5, 1.6, 1.75]).chain([("buzios", 1.75)]) {
        let cartridge = Cartridge::bundled(id).unwrap();
        for (size, least) in [(UPRIGHT, 7.9), ("360x640", 7.4), (SIDEWAYS, 6.6), ("820x1180", 7.2)] {
            let capital = 7.0 * dot * laid_out(&cartridge, size).glass().width() as f32 / 1168.0;
            assert!(capital >= least, "{id} {size} {capital}");
        }
    }
}

#[test]
fn repainting_only_what_changed_holds_at_a_table_and_in_its_prompt() {
    for id in GAMES {
        let (phone, taps) = (&mut Phone::at_the_table(id, "390x844"), std::cell::Cell::new(0));
        phone.play_until(|phone| {
            assert!(phone.pixels == phone.picture().pixels(), "{id}, after {} taps", taps.get());
            taps.replace(taps.get() + 1) == 12
        });
    }
}
