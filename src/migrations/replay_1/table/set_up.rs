//! 0.1.0's set-up menu: a row for each seat and each option, and two buttons.

use super::Table;
use super::flow::{deal, new_seed, note};
use super::sitting::Sitting;
use super::spot::{Does, Layout, Move, Spot};
use super::state::State;
use crate::cores::cell::Cell;
use crate::cores::tabletop::Level;
use crate::cores::tabletop::action::Action;
use crate::cores::tabletop::settings::{FEWEST_SEATS, PACE, PADS, PlayerKind, SEATS, Settings, TIMER, set_option};
use crate::diagnostics::{Fault, case};
use crate::machine::World;

/// In the battery, once a lesson or a game has been begun.
const HAS_PLAYED: &str = "has-played";
const START: Cell = Cell::new("begin", 0, 0);
const LESSON: Cell = Cell::new("begin", 1, 0);
const OPTIONS: [(&str, &[&str]); 3] =
    [(TIMER, &["0", "15", "30", "60", "120"]), (PACE, &["slow", "normal", "fast"]), (PADS, &["shared", "each"])];
const LEVELS: [Level; 5] = [Level::Easy, Level::Normal, Level::Hard, Level::Random, Level::Baseline];

impl<G: Layout> Table<G> {
    pub(super) fn open_the_set_up(&mut self, world: &mut World) -> Result<(), Fault> {
        let is_new = self.lesson.is_some() && !world.battery.memory.contains_key(HAS_PLAYED);
        let (options, cursor) = (self.state.options.clone(), if is_new { LESSON } else { START });
        let (seed, arranged) = (self.state.seed, self.state.arranged.take());
        self.state = State { options, seed, setting_up: true, cursor, arranged, ..State::default() };
        self.follow_the_options(world)
    }

    fn follow_the_options(&mut self, world: &mut World) -> Result<(), Fault> {
        let settings = Settings::read(&self.state.options, &self.game)?;
        let dealt = |seats: usize| self.game.deal(&self.state.options, seats, self.state.seed);
        let fewer = || (FEWEST_SEATS..settings.seats.len()).rev().find_map(|seats| dealt(seats).ok());
        self.sitting = Sitting::at(dealt(settings.seats.len()).or_else(|fault| fewer().ok_or(fault))?, 0);
        self.settings = settings;
        note(world, &Action::SetUp(deal(world, &self.state, None)));
        Ok(())
    }

    pub(super) fn start(&mut self, world: &mut World, is_the_lesson: bool) {
        if is_the_lesson && self.lesson.is_none() {
            return;
        }
        if !self.state.setting_up {
            self.state.seed = new_seed(world);
        }
        if self.begin(world, is_the_lesson).is_ok() {
            world.battery.memory.insert(HAS_PLAYED.to_owned(), 1.into());
        }
    }

    pub(super) fn turn_a_row(&mut self, world: &mut World, row: usize, is_back: bool) {
        let (mut seats, before) = (self.settings.seats.clone(), self.state.options.clone());
        let turned = |at: usize, count: usize| (at + if is_back { count - 1 } else { 1 }) % count;
        let option =
            row.checked_sub(self.game.badges().len()).and_then(|index| rows_of_options::<G>(&self.state).nth(index));
        if let Some((option, own)) = option {
            let content = self.game.choices().into_iter().filter(|choice| own.is_empty() && choice.option == option);
            let mut values =
                Vec::from_iter(own.iter().map(ToString::to_string).chain(content.flat_map(|it| it.values)));
            // What was set from the command line, such as a file, stays among the choices.
            let [given, now] =
                [&world.options, &before].map(|it| it.get(option).map(ToString::to_string).unwrap_or_default());
            let place = |values: &[String], wanted: &str| values.iter().position(|value| case::same(value, wanted));
            values.extend(place(&values, &given).is_none().then_some(given));
            set_option(
                &mut self.state.options,
                option,
                &values[turned(place(&values, &now).unwrap_or(0), values.len())],
            );
            if G::OPTIONS.iter().any(|&(its, _)| its == option) {
                (self.state.seed, self.state.arranged) = (new_seed(world), None);
            }
        } else if row <= seats.len() {
            let may_be_empty = row >= self.game.fixed_seats(&before).unwrap_or(FEWEST_SEATS) && row + 1 >= seats.len();
            let bots = LEVELS.into_iter().filter(|level| self.game.levels().contains(level)).map(PlayerKind::Bot);
            let kinds = Vec::from_iter([PlayerKind::Person].into_iter().chain(bots));
            let at = kinds.iter().position(|kind| Some(kind) == seats.get(row)).unwrap_or(kinds.len());
            let next = kinds.get(turned(at, kinds.len() + usize::from(may_be_empty)));
            seats.splice(row..seats.len().min(row + 1), next.copied());
            set_option(&mut self.state.options, SEATS, &Vec::from_iter(seats.iter().map(|kind| kind.name())).join(","));
        } else {
            return;
        }
        if self.follow_the_options(world).is_err() {
            self.state.options = before;
        }
    }

    pub(super) fn spots_of_the_set_up(&self) -> Vec<Spot<Move<G>>> {
        let mut spots = vec![Spot::new(START, Does::Start { is_the_lesson: false })];
        spots.extend(self.lesson.as_ref().map(|_| Spot::new(LESSON, Does::Start { is_the_lesson: true })));
        for row in 0..self.game.badges().len() + rows_of_options::<G>(&self.state).count() {
            let spot =
                |grid: &'static str, is_back: bool| Spot::new(Cell::new(grid, 0, row), Does::Turn { row, is_back });
            spots.extend([
                spot("row", false),
                spot("less", true).for_the_pointer(),
                spot("more", false).for_the_pointer(),
            ]);
        }
        spots
    }
}

fn rows_of_options<G: Layout>(state: &State) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    G::OPTIONS.iter().copied().chain(OPTIONS).filter(|(option, _)| state.options.contains_key(*option))
}

pub(super) fn locate(cell: &Cell) -> [i32; 2] {
    if cell.grid == START.grid { [cell.column as i32, 1000] } else { [0, 10 * cell.row as i32] }
}
