//! The laws that every board game is held to, over seeded random playouts.

use std::collections::{BTreeSet, VecDeque};

use super::flow::Move;
use super::{Stage, Table};
use crate::cartridge::Cartridge;
use crate::cores::Setup;
use crate::cores::games::evolution::Evolution;
use crate::cores::games::robots::Robots;
use crate::cores::games::skirmish::Skirmish;
use crate::cores::tabletop::settings::{FEWEST_SEATS, SEATS};
use crate::cores::tabletop::sitting::Sitting;
use crate::cores::tabletop::{Dice, Game, Knowledge, Level, Rules, Scene};
use crate::diagnostics::Findings;
use crate::machine::{Button, Core, Event, Seat, World, dot_matrix};

const MOST_MOVES: usize = 20_000;

pub(crate) trait Census: Rules {
    /// Every card and piece, wherever it is, sorted.
    fn census(&self) -> Vec<String>;

    /// The legal moves, and many that are not.
    fn conceivable_moves(&self) -> Vec<Self::Move>;
}

macro_rules! conformance {
    ($($name:ident: $game:ty = $id:literal),*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn listed_moves_apply_others_change_nothing_and_nothing_is_lost() {
                moves_are_lawful::<$game>($id);
            }

            #[test]
            fn games_of_random_moves_end() {
                games_end::<$game>($id);
            }

            #[test]
            fn every_position_and_event_can_be_saved_and_drawn() {
                all_can_be_saved_and_drawn::<$game>($id);
            }

            #[test]
            fn every_legal_move_can_be_reached_with_buttons_and_its_help_fits() {
                buttons_reach_every_move::<$game>($id);
            }

            #[test]
            fn reshuffling_what_a_bot_cannot_see_never_changes_its_move() {
                bots_are_blind::<$game>($id);
            }
        }
    )*};
}

conformance! {
    cat_arena: Skirmish = "cat-arena",
    evolution: Evolution = "evolution",
    robot_killer_arena: Robots = "robot-killer-arena"
}

/// A table of people for each seed, with the choices of the set-up menu and the count of seats going round.
fn tables<G: Game>(id: &str, seeds: u64) -> impl Iterator<Item = (Table<G>, World, Dice)> {
    let cartridge = Cartridge::bundled(id).unwrap();
    let options = Setup::default().option("menus", "off").resolve_options(&cartridge).unwrap();
    (0..seeds).map(move |seed| {
        println!("seed {seed}");
        let mut table = Findings::first_fault(|findings| Table::<G>::new(&cartridge, &options, findings)).unwrap();
        for choice in table.game.choices() {
            table.set_option(choice.option, &choice.values[seed as usize % choice.values.len()]);
        }
        let seats = FEWEST_SEATS + (seed + seed / 6) as usize % (table.game.badges().len() + 1 - FEWEST_SEATS);
        let fits = |&seats: &usize| table.game.deal(&table.state.options, seats, 0).is_ok();
        let seats = (FEWEST_SEATS..=seats).rfind(fits).unwrap_or(FEWEST_SEATS);
        table.set_option(SEATS, &vec!["human"; seats].join(","));
        let mut world = World::default();
        (world.options, world.random) = (options.clone(), crate::machine::Random::seeded(seed));
        table.handle(&mut world, Event::PowerOn).unwrap();
        (table, world, Dice::new(seed, 0))
    })
}

/// Most are sensible, since purely random players seldom get far.
fn some_move<P: Knowledge>(position: &P, dice: &mut Dice) -> P::Move {
    let legal = position.moves();
    if dice.below(3) == 0 { dice.one_of(&legal) } else { position.hunch(&legal, dice) }.expect("there is no move")
}

fn playout<P: Knowledge>(start: &P, dice: &mut Dice) -> impl Iterator<Item = P> {
    std::iter::successors(Some(start.clone()), |position| {
        let mut next = position.outcome().is_none().then(|| position.clone())?;
        next.play(some_move(position, dice)).ok().map(|()| next)
    })
}

fn moves_are_lawful<G: Game<Position: Census>>(id: &str) {
    for (table, _, mut dice) in tables::<G>(id, 18) {
        let census = table.sitting.position().census();
        for position in playout(table.sitting.position(), &mut dice).take(200) {
            let (legal, all, mut untouched) = (position.moves(), position.conceivable_moves(), position.clone());
            assert_eq!(position.census(), census);
            assert_eq!(legal.is_empty(), position.outcome().is_some());
            assert_eq!(all.iter().filter(|chosen| legal.contains(chosen)).count(), legal.len());
            for &chosen in &legal {
                assert_eq!(position.parse_move(&position.name_of(chosen)), Ok(Some(chosen)));
            }
            for chosen in all {
                let is_as_listed = match legal.contains(&chosen) {
                    true => position.clone().play(chosen).is_ok(),
                    false => untouched.apply(chosen, &mut |_, _| panic!("a refused move had an event")).is_err(),
                };
                assert!(is_as_listed, "{}", position.name_of(chosen));
            }
            assert_eq!(untouched.save(), position.save());
        }
    }
}

fn games_end<G: Game<Position: Census>>(id: &str) {
    for (table, _, mut dice) in tables::<G>(id, 36) {
        let mut position = table.sitting.position().clone();
        for _ in 0..MOST_MOVES {
            let Some(chosen) = dice.one_of(&position.moves()) else { break };
            assert!(position.play(chosen).is_ok());
        }
        assert!(position.outcome().is_some());
        assert_eq!(position.census(), table.sitting.position().census());
    }
}

fn all_can_be_saved_and_drawn<G: Game>(id: &str) {
    let mut results = 0;
    for (mut table, mut world, mut dice) in tables::<G>(id, 6) {
        let positions = Vec::from_iter(playout(table.sitting.position(), &mut dice));
        for start in [&positions[0], &positions[positions.len() / 2], &positions[positions.len() - 1]] {
            table.sitting = Sitting::at(start.clone(), 0);
            for _ in 0..80 {
                table.handle(&mut world, Event::Point).unwrap();
                let (saved, told) = (table.save(), table.tell_the_state());
                table.load(&mut world, &saved).unwrap();
                assert_eq!((table.save(), table.tell_the_state()), (saved, told));
                match table.stage() {
                    Stage::Showing => table.show_the_next_event(&mut world),
                    Stage::Deciding => table.play(&mut world, some_move(table.sitting.position(), &mut dice)),
                    _ => {
                        results += 1;
                        break;
                    }
                }
            }
        }
    }
    assert!(results >= 6);
}

fn buttons_reach_every_move<G: Game>(id: &str) {
    for (mut table, mut world, mut dice) in tables::<G>(id, 12) {
        let help = table.catalogue.cells.text("help").unwrap().clone();
        for position in playout(&table.sitting.position().clone(), &mut dice).step_by(23).take(6) {
            table.sitting = Sitting::at(position.clone(), 0);
            let picks = table.spots(&[]).into_iter().filter(|spot| spot.deed == crate::cores::tabletop::Deed::Pick);
            for spot in picks.flat_map(|spot| table.spots(&[spot.cell])).chain(table.spots(&[])) {
                assert!((1..=help.rows).contains(&dot_matrix::wrap(&spot.about, help.columns).len()), "{}", spot.about);
            }
            let missed = moves_out_of_reach(&mut table, &mut world, &position);
            assert!(missed.is_empty(), "{missed:?} in {}", position.save());
        }
    }
}

/// Tries every button from every place of the cursor, nearest first.
fn moves_out_of_reach<G: Game>(table: &mut Table<G>, world: &mut World, position: &G::Position) -> Vec<Move<G>> {
    (table.state.picked, table.state.cursor) = Default::default();
    table.settle_the_cursor();
    let first = (table.state.picked.clone(), table.state.cursor.clone());
    let (mut missed, mut seen, mut waiting) =
        (position.moves(), BTreeSet::from([first.clone()]), VecDeque::from([first]));
    while let Some(place) = waiting.pop_front().filter(|_| !missed.is_empty()) {
        for button in Button::ALL.into_iter().filter(|button| button.is_for_play()) {
            ((table.state.picked, table.state.cursor), table.state.wants_hint) = (place.clone(), false);
            (table.state.reading, table.state.trail) = Default::default();
            table.sitting = Sitting::at(position.clone(), 0);
            table.press(world, Seat::FIRST, button).unwrap();
            let reached = (table.state.picked.clone(), table.state.cursor.clone());
            match table.sitting.keep_only(0) {
                Some(played) => missed.retain(|&chosen| chosen != played),
                None if seen.insert(reached.clone()) => waiting.push_back(reached),
                None => {}
            }
        }
    }
    (table.state.picked, table.state.wants_hint) = Default::default();
    missed
}

fn bots_are_blind<G: Game>(id: &str) {
    let mut reshuffles = 0;
    for (table, _, mut dice) in tables::<G>(id, 6) {
        let positions = Vec::from_iter(playout(table.sitting.position(), &mut dice).step_by(9).take(8));
        for (number, position) in (0..).zip(positions).filter(|(_, position)| position.outcome().is_none()) {
            let mut other = position.clone();
            other.imagine(&mut dice);
            reshuffles += usize::from(other.save() != position.save());
            assert_eq!(other.seen_by(Some(other.to_move())).save(), position.seen_by(Some(position.to_move())).save());
            for level in Level::of::<G::Position>().filter(|&level| level != Level::Hard || number == 1) {
                assert_eq!(level.choose(&other, 7, number), level.choose(&position, 7, number), "{level}");
            }
        }
    }
    assert!(reshuffles > 30);
}
