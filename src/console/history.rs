//! The record that rewind runs on: a snapshot every ten seconds, and the inputs between them.

use std::collections::VecDeque;

use super::input_log::InputLog;
use crate::machine::Battery;
use crate::{Fault, Input, Machine, TICKS_PER_SECOND};

const CHAPTER_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
/// Ten minutes, and the chapter being written.
const MOST_CHAPTERS: usize = 61;
/// A cartridge with a huge state gets a shorter record.
const MOST_BYTES: usize = 16 << 20;

struct Chapter {
    first_tick: u64,
    /// As JSON, which is far smaller than the value.
    snapshot: Vec<u8>,
    /// Rules may read the battery, so playing again needs it as it was.
    battery: Battery,
    inputs: InputLog,
}

#[derive(Default)]
pub(super) struct History {
    chapters: VecDeque<Chapter>,
}

impl History {
    /// Notes the input that the machine is about to be given.
    pub(super) fn record(&mut self, machine: &Machine, input: &Input) {
        let world = machine.world();
        if self.chapters.back().is_none_or(|chapter| world.tick - chapter.first_tick >= CHAPTER_TICKS) {
            let (snapshot, battery) =
                (serde_json::to_vec(&machine.snapshot()).unwrap_or_default(), world.battery.clone());
            let bytes =
                |chapters: &VecDeque<Chapter>| chapters.iter().map(|chapter| chapter.snapshot.len()).sum::<usize>();
            while self.chapters.len() == MOST_CHAPTERS || bytes(&self.chapters) > MOST_BYTES {
                self.chapters.pop_front();
            }
            self.chapters.push_back(Chapter { first_tick: world.tick, snapshot, battery, inputs: InputLog::default() });
        }
        if let Some(chapter) = self.chapters.back_mut() {
            chapter.inputs.record(machine, input);
        }
    }

    pub(super) fn rewind(&mut self, machine: &mut Machine, ticks: u64) -> Result<(), Fault> {
        let now = machine.world().tick;
        let reach = self.chapters.front().map_or(0, |oldest| now - oldest.first_tick);
        if ticks > reach {
            return Err(Fault::new(format!("cannot rewind {ticks} ticks; the record goes back {reach}")));
        }
        let target = now - ticks;
        self.chapters.retain(|chapter| chapter.first_tick <= target);
        let Some(chapter) = self.chapters.back_mut() else { return Ok(()) };
        chapter.inputs.forget_from(target);
        let battery = machine.swap_battery(chapter.battery.clone());
        let outcome = chapter.play_until(target, machine);
        machine.swap_battery(battery);
        outcome
    }
}

impl Chapter {
    fn play_until(&self, target: u64, machine: &mut Machine) -> Result<(), Fault> {
        machine.restore(&serde_json::from_slice(&self.snapshot).map_err(Fault::new)?)?;
        self.inputs.play(machine, self.first_tick..target)
    }
}
