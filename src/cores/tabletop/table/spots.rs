//! The spots that are open now, the kit's own among them, and what those do.

use super::flow::{HAS_PLAYED, Move, new_seed};
use super::{Stage, Table};
use crate::cores::tabletop::spot::Service;
use crate::cores::tabletop::{Cell, Deed, Game, Scene, Spot};
use crate::diagnostics::Fault;
use crate::language::phrase::sentence;
use crate::machine::World;

/// Of a game that fills the glass. Any other has the first and last of the four buttons to itself.
pub(super) const LOG: usize = 0;
pub(super) const LOG_AT_THE_END: usize = 3;
pub(super) const HINT: usize = 1;
pub(super) const UNDO: usize = 2;

impl<G: Game> Table<G> {
    pub(super) fn spots(&self, picked: &[Cell]) -> Vec<Spot<Move<G>>> {
        let service =
            |grid: &'static str, [column, row]: [usize; 2], verb: &'static str, service: Service, about: &str| {
                Spot::new(Cell::new(grid, column, row), about).does(verb, Deed::Service(service))
            };
        let mut spots = match self.stage() {
            Stage::SetUp => return self.spots_of_the_set_up(),
            Stage::Deciding if !picked.is_empty() => return self.view().spots(picked),
            Stage::Deciding => {
                let mut spots = self.view().spots(&[]);
                spots.extend([
                    service(
                        "button",
                        [HINT, 0],
                        "Get a hint",
                        Service::Hint,
                        "The hard bot shows what it would do in your place.",
                    ),
                    service(
                        "button",
                        [UNDO, 0],
                        "Undo",
                        Service::Undo,
                        &format!("Takes back your last move, if you made it since {}.", self.limit_of_undo()),
                    ),
                ]);
                spots
            }
            Stage::Over => {
                let mut spots = vec![
                    service(
                        "button",
                        [0, 0],
                        "Play again",
                        Service::Start,
                        "A new game with the same players and set-up.",
                    ),
                    service("button", [1, 0], "Set up", Service::SetUp, "Choose other players, or another game."),
                    service(
                        "button",
                        [2, 0],
                        "Look",
                        Service::ToggleResult,
                        "Hides or shows the result, to see how the game ended.",
                    ),
                ];
                let only_shows =
                    |spot: &Spot<Move<G>>| matches!(spot.deed, Deed::Nothing | Deed::Service(Service::Read));
                let seen = self.view().spots(&[]).into_iter().filter(only_shows);
                spots.extend(seen.filter(|_| self.state.hides_result));
                spots
            }
            _ => return Vec::new(),
        };
        if G::Position::FILLS_THE_GLASS {
            let column = if self.stage() == Stage::Over { LOG_AT_THE_END } else { LOG };
            spots.push(service(
                "button",
                [column, 0],
                "Read the log",
                Service::ReadTheLog,
                "All that has happened, and the score.",
            ));
        } else if self.lesson_step().is_none() && self.has_a_log_to_scroll() {
            spots.extend([
                service(
                    "scroll",
                    [0, 0],
                    "Older",
                    Service::Scroll { is_back: true },
                    "Scrolls the log back, to what happened earlier.",
                ),
                service(
                    "scroll",
                    [0, 1],
                    "Newer",
                    Service::Scroll { is_back: false },
                    "Scrolls the log on, to what has just happened.",
                ),
            ]);
        }
        spots
    }

    /// The one under the cursor.
    pub(super) fn spot(&self) -> Option<Spot<Move<G>>> {
        let spot = self.spots(&self.state.picked).into_iter().find(|spot| spot.cell == self.state.cursor)?;
        let has_a_trail = !self.state.picked.is_empty() && self.lesson_step().is_none();
        Some(if has_a_trail { self.sitting.shown().along(spot, &self.state.trail) } else { spot })
    }

    pub(super) fn act(&mut self, world: &mut World, deed: Deed<Move<G>>) -> Result<(), Fault> {
        self.state.note = None;
        match deed {
            Deed::Nothing => {}
            Deed::Pick => self.pick(world),
            Deed::Play(chosen) => self.play(world, chosen),
            Deed::Service(service) => return self.serve(world, service),
        }
        Ok(())
    }

    pub(super) fn serve(&mut self, world: &mut World, service: Service) -> Result<(), Fault> {
        match service {
            Service::Hint => self.state.wants_hint = true,
            Service::Undo => self.undo(world),
            Service::Scroll { is_back } => self.scroll(world, is_back),
            Service::Turn { row, is_back } => self.turn_a_row(world, row, is_back)?,
            Service::GoBack => drop(self.unpick(world)),
            Service::Read => self.open_a_leaflet(world),
            Service::ReadTheLog => self.open_the_log(world),
            Service::ToggleResult => self.state.hides_result ^= true,
            Service::SetUp => {
                self.state.seed = new_seed(world);
                self.open_the_set_up(world)?;
            }
            Service::Lesson if self.lesson.is_none() => self.refuse(world, "This cartridge has no lesson."),
            Service::Start | Service::Lesson => {
                // The set-up menu has shown what its seed deals.
                if !self.state.setting_up {
                    self.state.seed = new_seed(world);
                }
                match self.begin(world, (service == Service::Lesson).then_some(0)) {
                    Ok(()) => drop(world.battery.memory.insert(HAS_PLAYED.to_owned(), 1)),
                    Err(fault) => self.refuse(world, sentence(fault.cause())),
                }
            }
        }
        Ok(())
    }

    fn scroll(&mut self, world: &mut World, is_back: bool) {
        let (columns, rows) = self.room_for_the_log();
        let furthest = self.state.log.rows_from_the_end(columns).count().saturating_sub(rows.len());
        let (before, page) = (self.state.scrolled, rows.len().saturating_sub(1).max(1));
        self.state.scrolled =
            if is_back { before.saturating_add(page) } else { before.saturating_sub(page) }.min(furthest);
        match self.state.scrolled == before {
            true => self
                .refuse(world, if is_back { "The log goes no further back." } else { "That is the end of the log." }),
            false => self.cue(world, "cursor"),
        }
    }
}
