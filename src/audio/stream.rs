//! What a game sounds in one tick: cues, music, and the samples of a core that makes its own.

use super::music::Soundtrack;
use crate::machine::Machine;

/// As loud as a beep.
const LOUDNESS: f32 = 0.25 / 32_768.0;

/// Of one of the console's ticks, which in fast-forward holds several of the game's.
#[derive(Default)]
pub(crate) struct TickAudio {
    pub(crate) cues: Vec<usize>,
    pub(crate) samples: Vec<i16>,
    /// It outlasts the tick.
    pub(crate) music: Soundtrack,
    /// In slow motion, what is still to be heard of the game's last tick, and how long that tick was.
    left_over: Vec<i16>,
    tick_length: usize,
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
        self.music.follow(machine.world());
    }

    pub(crate) fn has_more(&self) -> bool {
        !self.left_over.is_empty()
    }

    /// In slow motion some of the console's ticks have none of the game's. This spreads the samples over them all, so
    /// that a tone is lower, as on a slow tape, and is not chopped up.
    pub(crate) fn spread(&mut self, percent: u32) {
        if percent >= 100 {
            return self.left_over.clear();
        }
        if !self.samples.is_empty() {
            self.tick_length = self.samples.len();
            self.left_over.append(&mut self.samples);
        }
        // Rounded up, so that nothing piles up.
        let share = ((self.tick_length + 1) * percent as usize).div_ceil(100);
        self.samples.extend(self.left_over.drain(..share.min(self.left_over.len())));
    }
}

/// Takes away a level that stays put, which moves no air.
#[derive(Default)]
pub(super) struct DcBlocker {
    last_in: f32,
    last_out: f32,
}

impl DcBlocker {
    /// Lower pitches than this are weakened. A piezo has little to give there either.
    const CORNER_HZ: f32 = 80.0;

    pub(super) fn filter(&mut self, level: f32, rate: u32) -> f32 {
        let step = level - std::mem::replace(&mut self.last_in, level);
        self.last_out = step + self.last_out * (1.0 - std::f32::consts::TAU * Self::CORNER_HZ / rate as f32);
        self.last_out
    }

    /// After a silence, what was left has died away.
    pub(super) fn settle(&mut self) {
        self.last_out = 0.0;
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
