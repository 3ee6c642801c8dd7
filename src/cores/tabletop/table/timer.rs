//! The time that a person has to decide.

use super::{Stage, Table};
use crate::cores::tabletop::{Clock, Game, Rules};
use crate::machine::World;

const SECONDS_TO_HURRY: u32 = 5;
const SECONDS_OUT_OF_TURN: u32 = 10;

impl<G: Game> Table<G> {
    /// `None` if there is no limit.
    pub(super) fn seconds_left(&self) -> Option<u32> {
        match self.sitting.shown().clock() {
            _ if self.settings.timer == 0 => None,
            Clock::Turn => Some(self.state.seconds_left),
            Clock::Aside => Some(SECONDS_OUT_OF_TURN.saturating_sub(self.state.seconds_aside)),
            Clock::Stopped => None,
        }
    }

    pub(super) fn count_a_second(&mut self, world: &mut World) {
        let Some(before) = self.seconds_left().filter(|_| self.stage() == Stage::Deciding) else { return };
        match self.sitting.position().clock() {
            Clock::Aside => self.state.seconds_aside = self.state.seconds_aside.saturating_add(1),
            _ => self.state.seconds_left = before.saturating_sub(1),
        }
        if before <= SECONDS_TO_HURRY + 1 {
            self.cue(world, "hurry");
        }
        // A turn may take several moves to end.
        if before == 1 {
            let seat = self.sitting.position().to_move();
            self.state.log.add(seat, format!("{} runs out of time.", self.name(seat)));
        }
        if before <= 1 {
            self.sitting.make_final();
            self.play(world, self.taught_move().unwrap_or(self.sitting.position().idle_move()));
        }
    }
}
