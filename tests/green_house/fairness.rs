//! Fair means that a player with human limits usually wins, and one who does nothing soon loses.
//! `cargo test --test green_house fairness -- --nocapture` prints each game.

use glasshouse::{Button, Input};

use crate::bot::Bot;
use crate::toy::Toy;

const MINUTE: u32 = 3600;

/// Plays to the end, and gives the score.
fn bot_plays(game: Button, seed: u64) -> u64 {
    let mut toy = Toy::playing(game, seed);
    let mut bot = Bot::new();
    for tick in 0..60 * MINUTE {
        toy.input = Input::default();
        if let Some(button) = bot.play(toy.lit()) {
            toy.set(button, true);
        }
        if toy.wait(1).iter().any(|sound| sound == "won" || sound == "lost") {
            println!("{game}, seed {seed}: {} points in {} s", toy.state("score"), tick / 60);
            assert_eq!(toy.state("won"), toy.state("score") == 999);
            return toy.state("score").as_u64().unwrap();
        }
    }
    panic!("{game} with seed {seed} did not end within an hour");
}

#[test]
fn a_bot_with_human_limits_wins_game_a_on_most_seeds() {
    let wins = (0..20).filter(|&seed| bot_plays(Button::GameA, seed) == 999).count();
    assert!(wins > 10, "it won {wins} of 20");
}

#[test]
fn game_b_beats_that_bot_on_most_seeds() {
    let wins = (0..20).filter(|&seed| bot_plays(Button::GameB, seed) == 999).count();
    assert!(wins < 10, "it won {wins} of 20");
}

#[test]
fn a_player_who_stands_still_loses_within_a_minute() {
    for seed in 0..50 {
        let mut toy = Toy::playing(Button::GameA, seed);
        assert!((0..MINUTE).any(|_| toy.wait(1).contains(&"lost".to_owned())), "seed {seed}");
        assert_eq!((toy.state("over"), toy.state("won")), (true.into(), false.into()));
    }
}
