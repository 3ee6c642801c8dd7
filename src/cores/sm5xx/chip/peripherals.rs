//! All of a chip but its CPU. It is brought up to date only when the CPU asks something of it, which is seldom.

use serde::{Deserialize, Serialize};

use super::divider::Divider;
use super::hardware::Hardware;
use super::lcd_driver::LcdDriver;
use super::melody::{LONGEST_STRETCH, Melody};
use super::pins::Inputs;
use crate::cartridge::{Drive, Model};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Peripherals {
    pub(super) divider: Divider,
    pub(super) melody: Melody,
    pub(super) lcd: LcdDriver,
    pub(super) r: u8,
    pub(super) w: u8,
    /// The S pins.
    pub(super) s: u8,
}

impl Peripherals {
    /// The S pins in the low eight bits, and the R pins in the next four.
    #[inline]
    pub(super) fn outputs(&self, hardware: &Hardware) -> u16 {
        self.outputs_at(hardware, self.divider.count)
    }

    #[inline]
    fn outputs_at(&self, hardware: &Hardware, divider: u16) -> u16 {
        let r = match hardware.drive {
            Drive::Direct if hardware.model == Model::Sm5a => !self.r & 0xF,
            Drive::Direct => self.r & 3,
            Drive::Gated => self.r & if divider & 4 == 0 { 2 } else { 1 },
            Drive::Melody => self.melody.output.into(),
        };
        u16::from_le_bytes([self.s, r])
    }

    pub(super) fn is_possible(&self) -> bool {
        self.divider.is_possible() && self.melody.is_possible() && self.lcd.is_possible() && self.r < 16
    }
}

/// What the CPU is joined to for one frame.
pub(super) struct Bus<'a> {
    pub(super) hardware: &'a Hardware,
    pub(super) inputs: &'a Inputs,
    pub(super) peripherals: &'a mut Peripherals,
    /// One for each tick of the frame that the peripherals have been through.
    pub(super) samples: &'a mut Vec<i16>,
    /// The level before the frame, for as long as every sample has been that.
    pub(super) still_at: Option<i16>,
}

impl Bus<'_> {
    pub(super) fn ticks_done(&self) -> u32 {
        self.samples.len() as u32
    }

    /// Runs the divider and the sound until so many ticks of the frame are over.
    pub(super) fn catch_up(&mut self, ticks: u32) -> &mut Peripherals {
        let (hardware, missed) = (self.hardware, ticks.saturating_sub(self.ticks_done()));
        let count = self.peripherals.divider.count;
        match hardware.drive {
            Drive::Direct => self.hold(self.level_at(count), missed),
            Drive::Gated => match (self.level_at(0), self.level_at(4)) {
                (low, high) if low == high || missed == 0 => self.hold(low, missed),
                (low, high) => {
                    let (wave, end) =
                        ([low, low, low, low, high, high, high, high], self.samples.len() + missed as usize);
                    self.samples.extend_from_slice(&wave[usize::from(count + 1) % wave.len()..]);
                    while self.samples.len() < end {
                        self.samples.extend_from_slice(&wave);
                    }
                    self.samples.truncate(end);
                    self.still_at = None;
                }
            },
            Drive::Melody => self.play_the_melody(missed),
        }
        self.peripherals.divider.advance(hardware.model, missed);
        self.peripherals
    }

    fn play_the_melody(&mut self, ticks: u32) {
        let (Peripherals { melody, divider, s, .. }, start) = (&mut *self.peripherals, self.samples.len());
        let level_with = |r: u8| self.hardware.level(u16::from_le_bytes([*s, r]));
        let levels = [level_with(0), level_with(1)];
        // Filling a fixed length is much quicker than an exact one, and the next stretch covers what is too much.
        self.samples.resize(start + ticks as usize + LONGEST_STRETCH, 0);
        let mut done = 0;
        while done < ticks {
            let stretch = melody.advance(self.hardware, divider.count_after(done), ticks - done);
            let level = levels[usize::from(melody.output)];
            self.samples[start + done as usize..][..LONGEST_STRETCH].fill(level);
            self.still_at.take_if(|still| *still != level);
            done += stretch;
        }
        self.samples.truncate(start + ticks as usize);
    }

    #[inline]
    fn level_at(&self, divider: u16) -> i16 {
        self.hardware.level(self.peripherals.outputs_at(self.hardware, divider))
    }

    #[inline]
    fn hold(&mut self, level: i16, ticks: u32) {
        self.samples.resize(self.samples.len() + ticks as usize, level);
        self.still_at.take_if(|still| ticks > 0 && *still != level);
    }

    #[inline]
    pub(super) fn keys(&self) -> u8 {
        self.inputs.keys(self.peripherals.outputs(self.hardware))
    }
}
