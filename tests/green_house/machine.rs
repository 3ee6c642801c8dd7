//! The machine's own promises, under random buttons.

use glasshouse::{Button, Snapshot};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::toy::Toy;

type Moves = Vec<(Button, bool, u32)>;

fn moves() -> impl Strategy<Value = Moves> {
    use Button::*;
    let play = prop::sample::select(vec![Up, Down, Left, Right, A, A, B]);
    let button = prop_oneof![30 => play, 1 => prop::sample::select(vec![GameA, GameB, Time, Alarm, Reset, Menu])];
    prop::collection::vec((button, any::<bool>(), 1..30u32), 1..200)
}

fn play(toy: &mut Toy, moves: &Moves) -> Vec<(Vec<String>, Vec<String>)> {
    moves.iter().map(|&(button, held, ticks)| (toy.set(button, held).wait(ticks), toy.lit())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1982),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_written_to_json_and_read_back_goes_on_the_same(seed: u64, before in moves(), after in moves()) {
        let mut original = Toy::playing(Button::GameB, seed);
        play(&mut original, &before);
        let json = serde_json::to_string(&original.machine.snapshot()).unwrap();

        // The same past gives the copy the same battery, which snapshots leave out.
        let mut copy = Toy::playing(Button::GameB, seed);
        play(&mut copy, &before);
        copy.wait(777);
        copy.machine.restore(&serde_json::from_str::<Snapshot>(&json).unwrap()).unwrap();

        prop_assert_eq!(copy.lit(), original.lit());
        prop_assert_eq!(play(&mut copy, &after), play(&mut original, &after));
        prop_assert_eq!(copy.saved(), original.saved());
    }
}

#[test]
fn the_seed_decides_the_game() {
    let glass = |seed| {
        let mut toy = Toy::playing(Button::GameA, seed);
        (0..20).map(|_| (toy.wait(96), toy.lit())).collect::<Vec<_>>()
    };
    assert_eq!(glass(1), glass(1));
    assert_ne!(glass(1), glass(2));
}

#[test]
fn a_save_of_format_1_opens_whole_and_plays_on_as_it_did() {
    let text = include_str!("../fixtures/save-1.json");
    let mut toy = Toy::switched_on(0);
    toy.machine.restore(&serde_json::from_str(text).unwrap()).unwrap();
    let mut expected: serde_json::Value = serde_json::from_str(text).unwrap();
    expected["format"] = 2.into();
    expected["options"]["after-loss"] = "clock".into();
    assert_eq!(toy.saved(), expected);
    // Left alone it is lost within this time, and the game after that shows that the dice are the same.
    expected["options"]["after-loss"] = "restart".into();
    toy.machine.restore(&serde_json::from_value(expected).unwrap()).unwrap();
    toy.wait(2000);
    let pests: Vec<_> =
        toy.lit().into_iter().filter(|name| name.starts_with("worm") || name.starts_with("spider")).collect();
    assert_eq!(pests, ["spider.left.0"]);
}
