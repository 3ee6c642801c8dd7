//! The melody unit of the SM511, SM512 and SM530, which plays notes from a memory of its own.

use serde::{Deserialize, Serialize};

use super::hardware::Hardware;
use crate::cartridge::Model;

/// In ticks. No half of a wave lasts longer.
pub(super) const LONGEST_STRETCH: usize = 32;
const END_MARK: u8 = 1;
const HIGH_OCTAVE: u8 = 0x10;
const LONG: u8 = 0x20;

/// For pitches 2 to 13 of the high octave, the ticks that each quarter of two cycles of the wave lasts.
#[rustfmt::skip]
const PHASE_LENGTHS: [[u8; 12]; 4] = [
    [7, 8, 8, 9,  9, 10, 11, 11, 12, 13, 14, 14],
    [8, 8, 9, 9, 10, 11, 11, 12, 13, 13, 14, 15],
    [8, 8, 9, 9, 10, 10, 11, 12, 12, 13, 14, 15],
    [8, 9, 9, 10, 10, 11, 11, 12, 13, 14, 14, 15],
];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Melody {
    /// Its address in the melody's memory.
    pub(super) note: u8,
    pub(super) beats: u8,
    pub(super) phase: u8,
    pub(super) phase_ticks: u8,
    pub(super) playing: bool,
    pub(super) ended: bool,
    pub(super) output: bool,
}

impl Melody {
    /// Runs for as long as its output stays the same, up to `most` ticks or [`LONGEST_STRETCH`],
    /// and says how long that was.
    /// `divider` is the count before the first of them.
    #[inline]
    pub(super) fn advance(&mut self, hardware: &Hardware, divider: u16, most: u32) -> u32 {
        let note = hardware.melody[usize::from(self.note)];
        let beat: u32 = if hardware.model == Model::Sm530 { 256 } else { 128 };
        let to_the_beat = beat - (u32::from(divider) & (beat - 1));
        let mut ticks = most.min(to_the_beat).min(LONGEST_STRETCH as u32);
        match PHASE_LENGTHS[usize::from(self.phase % 4)].get(usize::from(note % 16).wrapping_sub(2)) {
            Some(length) => {
                let length = if note & HIGH_OCTAVE == 0 { length * 2 } else { *length };
                ticks = ticks.min(length.saturating_sub(self.phase_ticks).max(1).into());
                self.output = self.playing && self.phase % 2 == 1;
                self.phase_ticks += ticks as u8;
                if self.phase_ticks >= length {
                    (self.phase_ticks, self.phase) = (0, (self.phase + 1) % 4);
                }
            }
            None => (self.output, self.ended) = (false, self.ended || note % 16 == END_MARK),
        }
        if ticks == to_the_beat {
            self.beats = (self.beats + 1) % if note & LONG == 0 { 16 } else { 32 };
            self.note = self.note.wrapping_add((self.beats == 0).into());
        }
        ticks
    }

    pub(super) fn is_possible(&self) -> bool {
        self.beats < 32 && self.phase < 4 && self.phase_ticks < 32
    }
}
