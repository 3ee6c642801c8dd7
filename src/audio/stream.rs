//! What a game sounds in one tick: cues, and the samples of a core that makes its own.

use crate::machine::Machine;

/// As loud as a beep.
const LOUDNESS: f32 = 0.25 / 32_768.0;

/// Of one of the console's ticks, which in fast-forward holds several of the game's.
#[derive(Default)]
pub(crate) struct TickAudio {
    pub(crate) cues: Vec<usize>,
    pub(crate) samples: Vec<i16>,
}

impl TickAudio {
    pub(crate) fn clear(&mut self) {
        self.cues.clear();
        self.samples.clear();
    }

    /// Adds the machine's last tick.
    pub(crate) fn add(&mut self, machine: &Machine) {
        self.cues.extend(&machine.world().cues);
        self.samples.extend(&machine.world().samples);
    }
}

/// `length` levels that last as long as `samples`. Each is their mean over its own time, which keeps the edges of a
/// square wave where they were.
pub(super) fn resampled(samples: &[i16], length: usize) -> impl Iterator<Item = f32> {
    // Time is counted so that a sample lasts `length`, and a level as long as there are samples.
    (0..length).map(move |level| {
        let (from, to) = (level * samples.len(), (level + 1) * samples.len());
        let share = |at: usize| f32::from(samples[at]) * (to.min((at + 1) * length) - from.max(at * length)) as f32;
        LOUDNESS * (from / length..to.div_ceil(length)).map(share).sum::<f32>() / samples.len() as f32
    })
}
