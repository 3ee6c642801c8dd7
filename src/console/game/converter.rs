//! Turns the presses of an old replay into actions, tick by tick, so that a pipe needs no looking ahead.

use super::record::{self, Record};
use crate::console::play_script::Step;
use crate::diagnostics::Fault;
use crate::machine::{Input, Machine};

pub(super) struct Converter {
    /// It runs the core that the replay was recorded with, and takes all input in the game's place.
    pub(super) machine: Machine,
    /// So that it can be rewound with the game.
    record: Record,
}

impl Converter {
    pub(super) fn new(machine: Machine) -> Self {
        let mut record = Record::default();
        record.begin_at_a_save(&machine);
        Self { machine, record }
    }

    /// Gives what `game` must be given for the same tick.
    pub(super) fn tick(&mut self, input: &Input, game: &Machine) -> Result<Input, Fault> {
        self.record.note_tick(&self.machine, input);
        self.machine.tick(input)?;
        Ok(Input { actions: self.machine.world().journal.clone(), ..game.world().input.clone() })
    }

    pub(super) fn rewind(&mut self, ticks: u64) -> Result<(), Fault> {
        self.record.rewind(&mut self.machine, ticks)
    }

    pub(super) fn set_in_battery(&mut self, step: Step) {
        self.record.note(&step);
        record::set_in_battery(self.machine.battery_mut(), step);
    }
}
