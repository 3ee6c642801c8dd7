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

    /// By no more than a frame, in which no flag comes round twice.
    pub(super) fn advance(&mut self, model: Model, ticks: u32) {
        let (before, after) = (u32::from(self.count), u32::from(self.count) + ticks);
        let passes = |period: u32| u8::from(before / period != after / period);
        self.count = self.count_after(ticks);
        if model != Model::Sm530 {
            return self.gamma |= passes(TICKS_PER_SECOND);
        }
        let fine_at = |count: u32| (count / 256 * 250 + (count % 256).min(249)) as u16;
        let fine = self.fine + (fine_at(after) - fine_at(before));
        let seconds = self.seconds + passes(TICKS_PER_SECOND);
        let hundredths = self.hundredths + (fine / FINE_PER_HUNDREDTH - self.fine / FINE_PER_HUNDREDTH) as u8;
        let slower = u8::from(seconds >= 10) | passes(TICKS_PER_SECOND) << 1 | passes(TICKS_PER_SECOND / 2) << 2;
        self.gamma |= slower | u8::from(hundredths >= 10) << 3;
        (self.seconds, self.hundredths, self.fine) = (seconds % 10, hundredths % 10, fine % (100 * FINE_PER_HUNDREDTH));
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
