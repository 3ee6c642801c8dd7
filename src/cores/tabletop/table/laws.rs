//! The laws that every board game is held to, over seeded random playouts.

use std::collections::{BTreeSet, VecDeque};

use serde_json::{Value, json};

use super::Table;
#[cfg(feature = "net")]
pub(crate) use super::handset_law::on_a_phone_every_legal_move_and_no_other_can_be_tapped_and_every_icon_exists;
pub(crate) use super::lesson_law::nothing_hides_the_coachs_mark;
pub(crate) use super::phones::laws::nothing_of_a_phones_hand_is_on_the_glass_and_no_pad_moves_for_it;
pub(crate) use super::wire_laws::*;
use crate::cartridge::Cartridge;
use crate::cores::tabletop::matches::Match;
use crate::cores::tabletop::settings::{FEWEST_SEATS, SEATS, set_option};
use crate::cores::tabletop::view::screen::Screen;
use crate::cores::tabletop::view::{Mode, Request, SeatView};
use crate::cores::tabletop::{Dice, Level, Move, OnPress, Pen, Presentation, Rules, Strategy};
use crate::diagnostics::Findings;
use crate::language::Language;
use crate::machine::{Button, Core, Event, Random, World, dot_matrix};

const MOST_MOVES: usize = 20_000;

pub(crate) trait Census: Presentation {
    /// Every card and piece, wherever it is, sorted.
    fn census(position: &Self::Position) -> Vec<String>;

    /// The legal moves, and many that are not.
    fn conceivable_moves(position: &Self::Position) -> Vec<Move<Self>>;

    /// Changes cards that the rules have face up in that seat's hand for others, if the game has such.
    fn exchange_a_hand(_: &mut Self::Position, _seat: usize) {}

    /// Whether everyone sees a die fall, which after a reshuffle may fall otherwise.
    fn is_an_open_roll(_: &<Self::Position as Rules>::Event) -> bool {
        false
    }
}

/// Makes a test of each law, for the game of that bundled cartridge.
macro_rules! laws {
    ($game:ty, $id:literal) => {
        $crate::cores::tabletop::laws!($game, $id:
            listed_moves_apply_others_change_nothing_and_nothing_is_lost
            games_of_random_moves_end
            a_move_looks_the_same_after_being_sent
            what_is_sent_does_not_depend_on_what_the_seat_cannot_see
            nothing_hides_the_coachs_mark
            nothing_of_a_phones_hand_is_on_the_glass_and_no_pad_moves_for_it
            every_position_and_event_can_be_saved_and_drawn
            every_legal_move_can_be_reached_with_buttons_and_its_help_fits
            reshuffling_what_a_bot_cannot_see_never_changes_its_move
            reshuffling_what_a_seat_cannot_see_leaves_its_view_events_and_moves_the_same
        );
        #[cfg(feature = "net")]
        $crate::cores::tabletop::laws!($game, $id:
            on_a_phone_every_legal_move_and_no_other_can_be_tapped_and_every_icon_exists
        );
    };
    ($game:ty, $id:literal: $($law:ident)*) => {$(
        #[test]
        fn $law() {
            $crate::cores::tabletop::law::$law::<$game>($id);
        }
    )*};
}

pub(crate) use laws;

/// A table of people for each seed, with the choices of the set-up menu and the count of seats going round.
pub(super) fn tables<G: Presentation>(id: &str, seeds: u64) -> impl Iterator<Item = (Table<G>, World, Dice)> {
    let cartridge = Cartridge::bundled(id).unwrap();
    let mut options = cartridge.resolve_options(&Default::default()).unwrap();
    set_option(&mut options, "menus", "off");
    (0..seeds).map(move |seed| {
        println!("seed {seed}");
        let mut table = Findings::first_fault(|findings| Table::<G>::read(&cartridge, &options, findings)).unwrap();
        let game = &table.content.game;
        for choice in game.choices() {
            set_option(&mut table.options, &choice.option, &choice.values[seed as usize % choice.values.len()]);
        }
        let seats = FEWEST_SEATS + (seed + seed / 6) as usize % (game.badges().len() + 1 - FEWEST_SEATS);
        let seats = (FEWEST_SEATS..=seats).rfind(|&seats| game.deal(&table.options, seats, 0).is_ok());
        set_option(&mut table.options, SEATS, &vec!["human"; seats.unwrap_or(FEWEST_SEATS)].join(","));
        let mut world = World::default();
        (world.options, world.random) = (options.clone(), Random::seeded(seed));
        table.handle(&mut world, Event::PowerOn).unwrap();
        (table, world, Dice::new(seed, 0))
    })
}

pub(super) fn match_at<G: Presentation>(table: &Table<G>, position: &G::Position) -> Match<G::Position> {
    Match::new(position.clone(), table.game.settings.clone(), 0, None)
}

/// Most are sensible, since purely random players seldom get far.
pub(super) fn some_move<P: Strategy>(position: &P, dice: &mut Dice) -> P::Move {
    let legal = position.moves();
    if dice.below(3) == 0 { dice.one_of(&legal) } else { position.quick_move(&legal, dice) }.expect("there is no move")
}

pub(super) fn playout<P: Strategy>(start: &P, dice: &mut Dice) -> impl Iterator<Item = P> {
    std::iter::successors(Some(start.clone()), |position| {
        let mut next = position.outcome().is_none().then(|| position.clone())?;
        next.play(&some_move(position, dice)).ok().map(|()| next)
    })
}

pub(crate) fn listed_moves_apply_others_change_nothing_and_nothing_is_lost<G: Census>(id: &str) {
    for (table, _, mut dice) in tables::<G>(id, 18) {
        let census = G::census(table.game.position());
        for position in playout(table.game.position(), &mut dice).take(200) {
            let (legal, all, mut untouched) = (position.moves(), G::conceivable_moves(&position), position.clone());
            assert_eq!(G::census(&position), census);
            assert_eq!(legal.is_empty(), position.outcome().is_some());
            assert_eq!(all.iter().filter(|chosen| legal.contains(chosen)).count(), legal.len());
            for chosen in &legal {
                assert_eq!(position.parse_move(&position.name_of(chosen)), Ok(Some(chosen.clone())));
            }
            for chosen in &all {
                let is_as_listed = match legal.contains(chosen) {
                    true => position.clone().play(chosen).is_ok(),
                    false => untouched.apply(chosen, &mut |_, _| panic!("a refused move had an event")).is_err(),
                };
                assert!(is_as_listed, "{}", position.name_of(chosen));
            }
            assert_eq!(untouched.save(), position.save());
        }
    }
}

pub(crate) fn games_of_random_moves_end<G: Census>(id: &str) {
    for (table, _, mut dice) in tables::<G>(id, 36) {
        let mut position = table.game.position().clone();
        for _ in 0..MOST_MOVES {
            let Some(chosen) = dice.one_of(&position.moves()) else { break };
            assert!(position.play(&chosen).is_ok());
        }
        assert!(position.outcome().is_some());
        assert_eq!(G::census(&position), G::census(table.game.position()));
    }
}

pub(crate) fn every_position_and_event_can_be_saved_and_drawn<G: Presentation>(id: &str) {
    let mut results = 0;
    for (mut table, mut world, mut dice) in tables::<G>(id, 6) {
        let positions = Vec::from_iter(playout(table.game.position(), &mut dice));
        for start in [&positions[0], &positions[positions.len() / 2], &positions[positions.len() - 1]] {
            table.set_the_match(match_at(&table, start), None);
            for _ in 0..80 {
                table.handle(&mut world, Event::Point).unwrap();
                let (saved, told) = (table.save(), table.state());
                table.load(&mut world, &saved).unwrap();
                assert_eq!((table.save(), table.state()), (saved, told));
                match table.view.mode() {
                    Mode::Showing => table.show_the_next_event(&mut world),
                    Mode::Deciding => table.play(&mut world, &some_move(table.game.position(), &mut dice)),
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

pub(crate) fn every_legal_move_can_be_reached_with_buttons_and_its_help_fits<G: Presentation>(id: &str) {
    for (mut table, _, mut dice) in tables::<G>(id, 12) {
        let help = table.content.catalogue.cells.text("help").unwrap().clone();
        for position in playout(&table.game.position().clone(), &mut dice).step_by(23).take(6) {
            table.set_the_match(match_at(&table, &position), None);
            let view = &mut table.view;
            let picks = view.spots(&[]).into_iter().filter(|spot| spot.on_press == OnPress::Pick);
            for spot in picks.flat_map(|spot| view.spots(&[spot.cell])).chain(view.spots(&[])) {
                let about = Language::English.text(&spot.about);
                assert!((1..=help.rows).contains(&dot_matrix::wrap(&about, help.columns).len()), "{about}");
            }
            let missed = moves_out_of_reach(view, position.moves());
            assert!(missed.is_empty(), "{missed:?} in {}", position.save());
        }
    }
}

/// Tries every button from every place of the cursor, nearest first.
fn moves_out_of_reach<G: Presentation>(view: &mut SeatView<G>, mut missed: Vec<Move<G>>) -> Vec<Move<G>> {
    view.settle_the_cursor();
    let first = (Vec::new(), view.state.cursor.on.clone());
    let (mut seen, mut waiting) = (BTreeSet::from([first.clone()]), VecDeque::from([first]));
    while let Some(place) = waiting.pop_front().filter(|_| !missed.is_empty()) {
        for button in [Button::Up, Button::Down, Button::Left, Button::Right, Button::A, Button::B] {
            view.state = Default::default();
            (view.state.cursor.picked, view.state.cursor.on) = place.clone();
            let request = view.press(button);
            let reached = (view.state.cursor.picked.clone(), view.state.cursor.on.clone());
            match request {
                Some(Request::Play(played)) => missed.retain(|chosen| *chosen != played),
                _ if seen.insert(reached.clone()) => waiting.push_back(reached),
                _ => {}
            }
        }
    }
    missed
}

pub(crate) fn reshuffling_what_a_seat_cannot_see_leaves_its_view_events_and_moves_the_same<G: Census>(id: &str) {
    let (mut reshuffles, mut comparisons) = (0, 0);
    for (table, _, mut dice) in tables::<G>(id, 6) {
        for position in Vec::from_iter(playout(table.game.position(), &mut dice).step_by(17).take(5)) {
            for viewer in (0..position.seats()).map(Some).chain([None]) {
                let mut other = position.clone();
                other.reshuffle(viewer, &mut dice);
                reshuffles += usize::from(other.save() != position.save());
                let [real, imagined] =
                    [&position, &other].map(|it| all_that_is_shown(&table, &match_at(&table, it), viewer));
                assert_eq!(real, imagined, "seen by {viewer:?}");
                // If a move looks like some in the imagined game, its events must be those of one of them.
                let imagined = Vec::from_iter(other.moves().iter().map(|it| what_is_told(&table, &other, it, viewer)));
                for chosen in position.moves().iter().rev().take(4) {
                    let (looks, events) = what_is_told(&table, &position, chosen, viewer);
                    let alike = Vec::from_iter(imagined.iter().filter(|it| it.0 == looks).map(|it| &it.1));
                    assert!(alike.is_empty() || alike.contains(&&events), "{viewer:?} is told {events}, not {alike:?}");
                    comparisons += alike.len().min(1);
                }
            }
        }
    }
    assert!(reshuffles > 50 && comparisons > 50, "{reshuffles} and {comparisons}");
}

/// The positions that a move goes through, and its events.
fn what_is_told<G: Census>(
    table: &Table<G>,
    start: &G::Position,
    chosen: &Move<G>,
    viewer: Option<usize>,
) -> (Value, Value) {
    let mut game = match_at(table, start);
    game.play(chosen).unwrap();
    let frames = game.update_for(viewer).frames;
    let events = frames
        .iter()
        .filter(|it| !G::is_an_open_roll(&it.event))
        .map(|it| json!([format!("{:?}", it.event), table.content.game.narrate(&it.position, &it.event).line]));
    let looks = frames.iter().map(|frame| frame.position.save()).chain([game.position().seen_by(viewer).save()]);
    (looks.collect(), events.collect())
}

/// By a view that is that seat's alone.
fn all_that_is_shown<G: Presentation>(table: &Table<G>, game: &Match<G::Position>, viewer: Option<usize>) -> Value {
    let (content, mut world) = (&table.content, World::default());
    let mut view =
        SeatView::new(&content.game, &content.catalogue, game.update_for(viewer), game.situation_for(viewer));
    view.settle_the_cursor();
    Pen::draw(&mut world, &content.catalogue, |pen| Screen::of(&view).draw(pen)).unwrap();
    let (seen, is_on_turn) = (view.shown(), viewer == Some(game.position().to_move()));
    let moves = Vec::from_iter(game.position().moves().iter().filter(|_| is_on_turn).map(|it| seen.name_of(it)));
    json!([seen.save(), Screen::of(&view).report(), view.state, moves, format!("{world:?}")])
}

pub(crate) fn reshuffling_what_a_bot_cannot_see_never_changes_its_move<G: Presentation>(id: &str) {
    let mut reshuffles = 0;
    for (table, _, mut dice) in tables::<G>(id, 6) {
        let positions = Vec::from_iter(playout(table.game.position(), &mut dice).step_by(9).take(8));
        for (number, position) in (0..).zip(positions).filter(|(_, position)| position.outcome().is_none()) {
            let mut other = position.clone();
            other.reshuffle(Some(position.to_move()), &mut dice);
            reshuffles += usize::from(other.save() != position.save());
            assert_eq!(other.seen_by(Some(other.to_move())).save(), position.seen_by(Some(position.to_move())).save());
            for &level in table
                .content
                .game
                .levels()
                .iter()
                .filter(|level| !matches!(level, Level::Hard | Level::Master) || number == 1)
            {
                assert_eq!(level.choose(&other, 7, number), level.choose(&position, 7, number), "{level}");
            }
        }
    }
    assert!(reshuffles > 30);
}
