//! Fair means that a player with human limits usually wins, and one who does nothing soon loses.
//! `cargo test --test green_house fairness -- --nocapture` prints each game.

use glasshouse::{Button, Input};

use crate::bot::Bot;
use crate::toy::Toy;

const MINUTE: u32 = 3600;

/// Plays to the end, and gives the score.
fn bot_plays(game: Button, between_presses: i64, seed: u64) -> u64 {
    let mut toy = Toy::playing(game, seed);
    let mut bot = Bot::pressing_every(between_presses);
    for tick in 0..60 * MINUTE {
        toy.input = Input::default();
        if let Some(button) = bot.play(toy.lit()) {
            toy.set(button, true);
        }
        if toy.wait(1).iter().any(|sound| sound == "won" || sound == "lost") {
            println!(
                "{game}, a press every {between_presses} ticks, seed {seed}: {} points in {} s",
                toy.state("score"),
                tick / 60
            );
            assert_eq!(toy.state("won"), toy.state("score") == 999);
            return toy.state("score").as_u64().unwrap();
        }
    }
    panic!("{game} with seed {seed} did not end within an hour");
}

#[test]
fn a_bot_with_human_limits_wins_game_a_on_most_seeds() {
    let wins = (0..20).filter(|&seed| bot_plays(Button::GameA, 9, seed) == 999).count();
    assert!(wins > 10, "it won {wins} of 20");
}

#[test]
fn game_b_is_harder_for_a_slow_hand_than_game_a() {
    let [in_a, in_b] =
        [Button::GameA, Button::GameB].map(|game| (0..10).map(|seed| bot_plays(game, 15, seed)).sum::<u64>());
    assert!(in_b < in_a, "it scored {in_a} in Game A and {in_b} in Game B");
}

#[test]
fn a_player_who_stands_still_loses_within_a_minute() {
    for seed in 0..50 {
        let mut toy = Toy::playing(Button::GameA, seed);
        assert!((0..MINUTE).any(|_| toy.wait(1).contains(&"lost".to_owned())), "seed {seed}");
        assert_eq!((toy.state("over"), toy.state("won")), (true.into(), false.into()));
    }
}
