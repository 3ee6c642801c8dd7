//! A Sharp SM5A, SM510, SM511, SM512 or SM530, timed to the tick of its crystal as MAME times it.

mod cpu;
mod divider;
mod hardware;
mod lcd_driver;
mod melody;
mod peripherals;
mod pins;
mod ram;
mod registers;

use serde::{Deserialize, Serialize};

use self::cpu::{Cpu, PARTS_PER_TICK};
use self::divider::TICKS_PER_SECOND;
pub(super) use self::hardware::Hardware;
pub(super) use self::lcd_driver::{Segments, segments_of};
use self::peripherals::{Bus, Peripherals};
pub(super) use self::pins::Inputs;
pub(super) use self::ram::Ram;
use crate::cartridge::{InputPin, Model};

const FRAMES_PER_SECOND: u64 = 60;
const TICKS_BETWEEN_REFRESHES: u32 = 32;

/// All that changes as it runs. A *tick* here is one of the crystal's, and a *frame* is one of the machine's ticks.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Chip {
    cpu: Cpu,
    pub(super) ram: Ram,
    peripherals: Peripherals,
    /// Whether ACL was down in the last frame. The reset comes when it is let go.
    is_being_cleared: bool,
}

impl Chip {
    pub(super) fn cold(hardware: &Hardware) -> Self {
        let mut chip = Self::default();
        chip.reset(hardware);
        chip
    }

    /// As ACL does.
    pub(super) fn reset(&mut self, hardware: &Hardware) {
        self.cpu.reset(hardware.model, &mut self.peripherals);
    }

    /// Runs a frame, counted from 1. `samples` gets one for each of its ticks, unless the piezo stayed still.
    pub(super) fn run(&mut self, hardware: &Hardware, inputs: &Inputs, frame: u64, samples: &mut Vec<i16>) {
        // A frame ends a hair before its sixtieth of a second does.
        let end_of = |frame: u64| (frame * u64::from(TICKS_PER_SECOND)).saturating_sub(1);
        let (start, end) = (end_of(frame.saturating_sub(1)) / FRAMES_PER_SECOND, end_of(frame));
        let ticks = (end / FRAMES_PER_SECOND - start) as u32;
        // The SM530's cycles do not end on ticks, so one may end between the last tick and the end of the frame.
        let odd_parts = match hardware.model {
            Model::Sm530 => (end % FRAMES_PER_SECOND + 1) as i32 * PARTS_PER_TICK / FRAMES_PER_SECOND as i32,
            _ => 0,
        };

        let (mut cpu, level_before) = (self.cpu, hardware.level(self.outputs(hardware)));
        let is_cleared = inputs.is_high(InputPin::Acl);
        if std::mem::replace(&mut self.is_being_cleared, is_cleared) && !is_cleared {
            cpu.reset(hardware.model, &mut self.peripherals);
        }
        samples.clear();
        let mut bus =
            Bus { hardware, inputs, peripherals: &mut self.peripherals, samples, still_at: Some(level_before) };
        let mut refresh = TICKS_BETWEEN_REFRESHES - (start % u64::from(TICKS_BETWEEN_REFRESHES)) as u32;
        loop {
            let limit = if refresh > ticks {
                ticks as i32 * PARTS_PER_TICK + odd_parts
            } else {
                refresh as i32 * PARTS_PER_TICK
            };
            if is_cleared {
                cpu.idle(limit)
            } else {
                cpu.run(&mut self.ram, &mut bus, limit)
            }
            if refresh > ticks {
                break;
            }
            let divider = bus.peripherals.divider.count_after((refresh - 1).saturating_sub(bus.ticks_done()));
            bus.peripherals.lcd.refresh(hardware, &self.ram, u32::from(divider) >= TICKS_PER_SECOND / 2);
            refresh += TICKS_BETWEEN_REFRESHES;
        }
        bus.catch_up(ticks);
        self.cpu = Cpu { time: cpu.time - ticks as i32 * PARTS_PER_TICK, ..cpu };
        if bus.still_at.is_some() {
            samples.clear();
        }
    }

    pub(super) fn lit(&self, hardware: &Hardware) -> Segments {
        self.peripherals.lcd.lit(hardware)
    }

    /// A bit for each output pin that is high.
    pub(super) fn outputs(&self, hardware: &Hardware) -> u16 {
        self.peripherals.outputs(hardware)
    }

    /// Whether a chip of that kind could be in this state, which a save might claim of any.
    pub(super) fn is_possible(&self, hardware: &Hardware) -> bool {
        self.cpu.is_possible(hardware.model) && self.ram.is_possible() && self.peripherals.is_possible()
    }
}
