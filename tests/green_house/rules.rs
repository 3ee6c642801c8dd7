use std::collections::{BTreeMap, BTreeSet};

use glasshouse::Button;
use serde_json::json;

use crate::toy::Toy;

const GAME: &str = "3";

#[test]
fn six_spawns_in_ten_are_worms_and_the_sides_are_even() {
    let mut first_pests: BTreeMap<String, i32> = BTreeMap::new();
    let mut toy = Toy::switched_on(1);
    for _ in 0..2000 {
        toy.press(Button::GameA);
        toy.wait(96);
        let pest = toy.lit().into_iter().find(|name| name.starts_with("worm") || name.starts_with("spider"));
        *first_pests.entry(pest.unwrap()).or_default() += 1;
    }
    // Three standard deviations are about 60.
    for (pest, expected) in
        [("worm.left.0", 600), ("worm.right.0", 600), ("spider.left.0", 400), ("spider.right.0", 400)]
    {
        assert!((first_pests[pest] - expected).abs() < 60, "{first_pests:?}");
    }
}

#[test]
fn worms_take_turns_at_the_sides_and_a_side_holds_one_spider() {
    // The game behind the clock spawns by the same rule, and never ends.
    let mut toy = Toy::switched_on(3);
    toy.press(Button::Time);
    let mut sides = Vec::new();
    let mut waiting = None;
    for _ in 0..30_000 {
        toy.wait(1);
        let newest = ["left", "right"].into_iter().find(|side| toy.places(&format!("worm.{side}.")).contains(&0));
        sides.extend(newest.filter(|_| newest != waiting));
        // A second worm on the same side would show as place 0 and place 1 together.
        for side in ["left", "right"] {
            assert!(!toy.places(&format!("worm.{side}.")).starts_with(&[0, 1]));
            assert!(toy.places(&format!("spider.{side}.")).len() <= 1);
        }
        waiting = newest;
    }
    assert!(sides.len() > 150 && sides.windows(2).all(|pair| pair[0] != pair[1]), "{sides:?}");
}

#[test]
fn mist_meets_the_spider_exactly_once_whenever_it_is_sprayed() {
    for delay in 0..717 {
        let mut toy = Toy::from_save("a-spider-each-side", |_| {});
        toy.press(Button::Left);
        toy.wait(delay);
        let mut sounds = toy.press(Button::A);
        sounds.extend(toy.wait(70));
        assert_eq!(sounds.iter().filter(|sound| sound.starts_with("point")).count(), 1, "after {delay} ticks");
    }
}

#[test]
fn the_beat_shortens_at_each_stage_and_game_b_has_four_fifths_of_it() {
    let stages =
        [(98, 48, 38), (99, 44, 35), (199, 41, 32), (398, 41, 32), (399, 38, 30), (599, 36, 28), (799, 34, 27)];
    for (score, in_a, in_b) in stages {
        for (mode, beat) in [("a", in_a), ("b", in_b)] {
            let mut toy = Toy::from_save("299-with-no-miss", |save| {
                save["core"][GAME]["score"] = json!(score);
                save["core"][GAME]["mode"] = json!(mode);
            });
            toy.press(Button::A);
            let mut ticks_until =
                |place| (1..200).find(|_| !toy.wait(1).is_empty() && toy.places("worm.right.") == [place]);
            ticks_until(2).unwrap();
            assert_eq!(ticks_until(3), Some(2 * beat), "Game {mode} at {}", score + 1);
        }
    }
}

#[test]
fn misses_after_300_are_not_cleared() {
    let mut toy = Toy::from_save("299-with-two-misses", |save| save["core"][GAME]["score"] = json!(300));
    toy.press(Button::A);
    assert_eq!((toy.state("score"), toy.state("misses")), (json!(301), json!(2)));
}

#[test]
fn the_bonus_ends_at_the_next_miss() {
    let mut toy = Toy::from_save("299-with-no-miss-and-the-bonus", |save| {
        let spawn = json!({"object": 3, "event": "spawn", "ticks_left": 400, "follows_beat": false});
        save["alarms"].as_array_mut().unwrap().push(spawn);
    });
    toy.press(Button::A);
    assert!((0..2000).any(|_| toy.wait(1).contains(&"miss".to_owned())));
    toy.wait(60);
    assert!((0..2000).any(|_| toy.press(Button::A).contains(&"point-1".to_owned())));
    assert_eq!(toy.state("score"), 301);
}

#[test]
fn one_two_and_three_points_each_have_their_own_sound() {
    for (place, presses, sound) in [(1, 1, "point-1"), (3, 2, "point-2"), (4, 2, "point-3")] {
        let mut toy = Toy::from_save("a-worm-each-side", |_| {});
        toy.wait(96 * place);
        (0..presses).for_each(|_| drop(toy.press(Button::Left)));
        assert_eq!(toy.press(Button::A), ["spray", sound]);
    }
}

#[test]
fn every_step_of_a_pest_ticks_and_a_miss_buzzes() {
    for (save, step) in [("a-worm-each-side", 96), ("a-spider-each-side", 144)] {
        let mut toy = Toy::from_save(save, |_| {});
        for _ in 0..4 {
            assert_eq!(toy.wait(step - 1), [""; 0]);
            assert_eq!(toy.wait(1), ["step", "step"]);
        }
        assert_eq!(toy.wait(step), ["miss"]);
    }
}

#[test]
fn behind_the_clock_the_gardener_plays_by_himself_in_silence() {
    let mut toy = Toy::switched_on(0);
    toy.wait(60);
    let mut seen = BTreeSet::new();
    let mut ticks_with_a_dead_flower = 0;
    for _ in 0..5 * 3600 {
        assert_eq!(toy.wait(1), [""; 0]);
        ticks_with_a_dead_flower += u32::from(toy.machine.lit().any(|name| name.ends_with(".dead")));
        seen.extend(toy.lit());
    }
    let pumps: Vec<_> = seen.iter().filter(|name| name.starts_with("pump")).collect();
    assert_eq!(pumps, ["pump.0", "pump.1", "pump.3", "pump.4", "pump.7", "pump.9"]);
    assert!(!seen.contains("miss.0"));
    assert!(ticks_with_a_dead_flower <= 5 * 60, "he let {} flowers die", ticks_with_a_dead_flower / 60);
}
