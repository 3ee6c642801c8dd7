//! Whole games of random moves, the odds of the baseline bot's, and secrets that the kit's laws do not reach.

use std::collections::BTreeSet;

use super::Evolution;
use super::bots::baseline;
use super::options::{DECK, EXPANSION, HALF, NONE, TIME_TO_FLY};
use super::rules::{Action, AnimalId, Edit, Move, Phase, Position, Question, Step};
use crate::cartridge::Cartridge;
use crate::cores::Setup;
use crate::cores::tabletop::{Dice, Game, Rules};
use crate::diagnostics::Findings;

const MOST_MOVES: usize = 5_000;

/// Every count of seats with every deck, in turn.
fn first_positions(games: u64) -> impl Iterator<Item = (Position, Dice)> {
    let cartridge = Cartridge::bundled("evolution").unwrap();
    let game = Findings::first_fault(|findings| Evolution::read(&cartridge, findings)).unwrap();
    let mut tables = Vec::new();
    for (expansion, most_seats) in [(NONE, 4), (TIME_TO_FLY, 6)] {
        for deck in ["full", HALF] {
            let options = Setup::default().option(EXPANSION, expansion).option(DECK, deck).resolve_options(&cartridge);
            tables.extend((2..=most_seats).map(|seats| (options.clone().unwrap(), seats)));
        }
    }
    (0..games).zip(tables.into_iter().cycle()).map(move |(seed, (options, seats))| {
        let mut position = game.deal(&options, seats, seed).unwrap();
        position.begin(&mut |_, _| {});
        (position, Dice::new(seed, 1))
    })
}

fn random_games_end_with_every_card(games: u64) {
    let sorted_cards = |position: &Position| {
        let mut cards = Vec::from_iter(position.every_card());
        cards.sort_unstable();
        cards
    };
    for (seed, (mut position, mut dice)) in first_positions(games).enumerate() {
        let cards = sorted_cards(&position);
        for _ in 0..MOST_MOVES {
            let Some(chosen) = dice.one_of(&position.moves()) else { break };
            assert!(position.play(&chosen).is_ok(), "seed {seed}");
            assert_eq!(position.every_card().count(), cards.len(), "seed {seed}");
        }
        assert!(position.outcome().is_some(), "seed {seed} is stuck");
        assert_eq!(sorted_cards(&position), cards, "seed {seed}");
    }
}

#[test]
fn four_hundred_random_games_end_with_every_card() {
    random_games_end_with_every_card(400);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_random_games_end_with_every_card() {
    random_games_end_with_every_card(100_000);
}

/// Which roll of the baseline bot a move falls under, and which of that roll's outcomes it is.
fn kind_of(position: &Position, chosen: Move) -> Option<(usize, usize)> {
    Some(match (position.question(), position.actions, chosen) {
        (Question::Development, _, Move::Play { .. }) => (0, 0),
        (Question::Development, _, Move::Animal(_)) => (0, 1),
        (Question::Development, ..) => (0, 2),
        (Question::Feeding, 0, Move::Act(_, Action::Feed)) => (1, 0),
        (Question::Feeding, 0, Move::Act(..)) => (1, 1),
        (Question::Feeding, 0, _) => (1, 2),
        (Question::Feeding, 1, Move::Act(_, Action::Feed)) => return None,
        (Question::Feeding, 1, Move::Act(..)) => (2, 0),
        (Question::Feeding, 1, _) => (2, 1),
        _ => return None,
    })
}

#[test]
fn the_baseline_bot_keeps_its_published_odds_and_falls_back_as_its_source_does() {
    // Each is for when only those outcomes are legal. Passing is never legal beside taking food.
    let published: [(usize, &[(usize, f64)]); 5] = [
        (0, &[(0, 65.0), (1, 30.0), (2, 5.0)]),
        (0, &[(1, 65.0 + 30.0), (2, 5.0)]),
        (1, &[(0, 60.0 + 5.0), (1, 35.0)]),
        (1, &[(1, 60.0 + 35.0), (2, 5.0)]),
        (2, &[(0, 50.0), (1, 50.0)]),
    ];
    let mut counts = [[0.0; 3]; 5];
    for (mut position, mut dice) in first_positions(160) {
        while let Some(chosen) = baseline::choose(&position, &mut dice) {
            let open = BTreeSet::from_iter(position.moves().into_iter().filter_map(|legal| kind_of(&position, legal)));
            for ((roll, odds), counts) in published.iter().zip(&mut counts) {
                let applies = odds.iter().map(|&(outcome, _)| (*roll, outcome)).eq(open.iter().copied());
                if let Some((_, outcome)) = kind_of(&position, chosen).filter(|_| applies) {
                    counts[outcome] += 1.0;
                }
            }
            assert!(position.play(&chosen).is_ok());
        }
    }
    for ((_, odds), counts) in published.iter().zip(counts) {
        let rolls: f64 = counts.iter().sum();
        assert!(rolls > 200.0, "{counts:?}");
        for &(outcome, chance) in *odds {
            let share = chance / 100.0;
            let deviation = (rolls * share * (1.0 - share)).sqrt();
            assert!((counts[outcome] - rolls * share).abs() < 3.5 * deviation, "{counts:?} against {odds:?}");
        }
    }
}

#[test]
fn a_move_that_is_typed_out_of_turn_tells_nothing_of_the_hand_on_turn() {
    let (mut position, _) = first_positions(1).next().unwrap();
    let hand = ["carnivorous/parasite", "carnivorous/cooperation"].map(|card| card.parse().unwrap());
    (position.turn, position.phase, position.players[0].hand) = (0, Phase::Feeding, hand.to_vec());
    position.players[1].hand.clear();
    position.steps.push(Step::Reach { eater: AnimalId::new(1, 1), by_communication: false, declined: 0 });
    assert_eq!(position.parse_move("animal carnivorous"), Ok(Some(Move::Animal("carnivorous".parse().unwrap()))));
}

#[test]
fn a_deck_that_is_set_aside_in_the_sandbox_keeps_its_order_secret() {
    let (mut position, _) = first_positions(1).next().unwrap();
    position.phase = Phase::Arranging { begins_in_feeding: true, stacked: 0 };
    position.play(&Move::Edit(Edit::LastRound)).unwrap();
    assert!(!position.spare.is_sorted() && position.seen_by(Some(0)).spare.is_sorted());
}
