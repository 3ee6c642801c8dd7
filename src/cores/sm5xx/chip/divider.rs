//! The divider, which counts the crystal's ticks, and the flags that it raises as time passes.

use serde::{Deserialize, Serialize};

use crate::cartridge::Model;

pub(crate) const TICKS_PER_SECOND: u32 = 32_768;
/// The SM530 counts 250 ticks of every 256, so that this many make a hundredth of a second.
const FINE_PER_HUNDREDTH: u16 = 320;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Divider {
    pub(super) count: u16,
    /// Bit 0 is set each second. On the SM530, bits 0 to 3 are set every ten seconds, second, half and tenth.
    pub(super) gamma: u8,
    pub(super) seconds: u8,
    pub(super) hundredths: u8,
    pub(super) fine: u16,
}

impl Divider {
    /// What it will have counted after so many more ticks.
    pub(super) fn count_after(&self, ticks: u32) -> u16 {
        ((u32::from(self.count) + ticks) % TICKS_PER_SECOND) as u16
    }

    pub(super) fn advance(&mut self, model: Model, ticks: u32) {
        if model == Model::Sm530 {
            return (0..ticks).for_each(|_| self.tick_an_sm530());
        }
        self.gamma |= u8::from(u32::from(self.count) + ticks >= TICKS_PER_SECOND);
        self.count = self.count_after(ticks);
    }

    fn tick_an_sm530(&mut self) {
        self.count = self.count_after(1);
        if self.count.is_multiple_of(0x4000) {
            self.gamma |= 4;
            if self.count == 0 {
                self.seconds = (self.seconds + 1) % 10;
                self.gamma |= 2 | u8::from(self.seconds == 0);
            }
        }
        if self.count % 256 < 250 {
            self.fine = if self.fine + 1 < 100 * FINE_PER_HUNDREDTH { self.fine + 1 } else { 0 };
            if self.fine.is_multiple_of(FINE_PER_HUNDREDTH) {
                self.hundredths = (self.hundredths + 1) % 10;
                self.gamma |= u8::from(self.hundredths == 0) << 3;
            }
        }
    }

    /// No flag is raised in fewer ticks than this.
    pub(super) fn ticks_to_a_flag(&self, model: Model) -> u32 {
        match model {
            Model::Sm530 => {
                (0x4000 - self.count % 0x4000).min(FINE_PER_HUNDREDTH - self.fine % FINE_PER_HUNDREDTH).into()
            }
            _ => TICKS_PER_SECOND - u32::from(self.count),
        }
    }

    pub(super) fn clear(&mut self, model: Model) {
        self.count &= if model == Model::Sm5a { 0x3F } else { 0 };
        (self.seconds, self.fine) = (0, 0);
    }

    pub(super) fn is_possible(&self) -> bool {
        let is_in_range = self.gamma < 16 && self.seconds < 10 && self.hundredths < 10;
        is_in_range && u32::from(self.count) < TICKS_PER_SECOND && self.fine < 100 * FINE_PER_HUNDREDTH
    }
}
