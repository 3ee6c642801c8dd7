//! Each change of input, from which a stretch of a game can be played again.

use crate::{Fault, Input, Machine};

/// Each new input, with the tick that it followed.
#[derive(Default)]
pub(super) struct InputLog(Vec<(u64, Input)>);

impl InputLog {
    /// Notes the input that the machine is about to be given.
    pub(super) fn record(&mut self, machine: &Machine, input: &Input) {
        let world = machine.world();
        if *input != world.input {
            self.0.push((world.tick, input.clone()));
        }
    }

    pub(super) fn forget_from(&mut self, tick: u64) {
        self.0.retain(|&(at, _)| at < tick);
    }

    /// Plays `ticks`, which must begin where both the machine and the log do.
    pub(super) fn play(&self, machine: &mut Machine, ticks: impl Iterator<Item = u64>) -> Result<(), Fault> {
        let mut input = machine.world().input.clone();
        let mut changes = self.0.iter().peekable();
        for tick in ticks {
            if let Some((_, changed)) = changes.next_if(|&&(at, _)| at == tick) {
                input.clone_from(changed);
            }
            machine.tick(&input)?;
        }
        Ok(())
    }
}
