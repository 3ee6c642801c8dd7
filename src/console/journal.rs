//! Every input since power-on, so that a cartridge that has been edited can play up to the same
//! tick. A snapshot would not do: it holds what the old rules did, and would hide the edit.

use std::time::{Duration, Instant};

use super::input_log::InputLog;
use crate::{Fault, Input, Machine};

/// A game too long to play again in this time is taken up from where that got to.
const LONGEST_CATCHING_UP: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub(crate) struct Journal {
    inputs: InputLog,
    ticks: u64,
}

impl Journal {
    /// Notes the input that the machine is about to be given.
    pub(super) fn record(&mut self, machine: &Machine, input: &Input) {
        self.inputs.record(machine, input);
        self.ticks = machine.world().tick + 1;
    }

    /// Plays a machine that has just been switched on. After a fault, the journal is as it was.
    pub(super) fn play(&mut self, machine: &mut Machine) -> Result<(), Fault> {
        let start = Instant::now();
        self.inputs.play(machine, (0..self.ticks).take_while(|_| start.elapsed() < LONGEST_CATCHING_UP))?;
        self.ticks = machine.world().tick;
        self.inputs.forget_from(self.ticks);
        Ok(())
    }
}
