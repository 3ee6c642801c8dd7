//! All of a chip but its CPU. It is brought up to date only when the CPU asks something of it, which is seldom.

use serde::{Deserialize, Serialize};

use super::divider::Divider;
use super::hardware::Hardware;
use super::lcd_driver::LcdDriver;
use super::melody::Melody;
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
}

impl Bus<'_> {
    pub(super) fn ticks_done(&self) -> u32 {
        self.samples.len() as u32
    }

    /// Runs the divider and the sound until so many ticks of the frame are over.
    pub(super) fn catch_up(&mut self, ticks: u32) -> &mut Peripherals {
        let (hardware, missed) = (self.hardware, ticks.saturating_sub(self.ticks_done()));
        let (peripherals, samples) = (&mut *self.peripherals, &mut *self.samples);
        match hardware.drive {
            Drive::Direct => {
                samples.resize(samples.len() + missed as usize, hardware.level(peripherals.outputs(hardware)));
            }
            Drive::Gated => {
                let [low, high] = [0, 4].map(|divider| hardware.level(peripherals.outputs_at(hardware, divider)));
                let first = peripherals.divider.count + 1;
                samples.extend((0..missed as u16).map(|tick| if (first + tick) & 4 == 0 { low } else { high }));
            }
            Drive::Melody => {
                let mut done = 0;
                while done < missed {
                    let ticks =
                        peripherals.melody.advance(hardware, peripherals.divider.count_after(done), missed - done);
                    samples.resize(samples.len() + ticks as usize, hardware.level(peripherals.outputs(hardware)));
                    done += ticks;
                }
            }
        }
        peripherals.divider.advance(hardware.model, missed);
        peripherals
    }

    #[inline]
    pub(super) fn keys(&self) -> u8 {
        self.inputs.keys(self.peripherals.outputs(self.hardware))
    }
}
