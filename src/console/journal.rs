//! Every input since power-on, so that a cartridge that has been edited can play up to the same
//! tick. A snapshot would not do: it holds what the old rules did, and would hide the edit.

use std::time::{Duration, Instant};

use crate::{Fault, Input, Machine};

/// A game too long to play again in this time is taken up from where that got to.
const LONGEST_CATCHING_UP: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub(crate) struct Journal {
    /// Each new input, with the tick that it followed.
    inputs: Vec<(u64, Input)>,
    ticks: u64,
}

impl Journal {
    /// Notes the input that the machine is about to be given.
    pub(super) fn record(&mut self, machine: &Machine, input: &Input) {
        let world = machine.world();
        if *input != world.input {
            self.inputs.push((world.tick, input.clone()));
        }
        self.ticks = world.tick + 1;
    }

    /// Plays a machine that has just been switched on. After a fault, the journal is as it was.
    pub(super) fn play(&mut self, machine: &mut Machine) -> Result<(), Fault> {
        let start = Instant::now();
        let mut input = machine.world().input.clone();
        let mut changes = self.inputs.iter().peekable();
        for tick in (0..self.ticks).take_while(|_| start.elapsed() < LONGEST_CATCHING_UP) {
            if let Some((_, changed)) = changes.next_if(|&&(at, _)| at == tick) {
                input.clone_from(changed);
            }
            machine.tick(&input)?;
        }
        self.ticks = machine.world().tick;
        self.inputs.retain(|&(at, _)| at < self.ticks);
        Ok(())
    }
}
