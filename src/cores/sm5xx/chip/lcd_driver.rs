//! Which segments the chip drives, and the liquid crystal's slow answer to that.

use serde::{Deserialize, Serialize};

use super::hardware::Hardware;
use super::ram::Ram;
use crate::cartridge::Model;

/// Of four segments each.
const GROUPS: usize = 64;
const GROUPS_IN_A_ROW: usize = 16;
/// Of the SM5A's two rows.
const ROW: usize = 9;
/// What the SM5A feeds for each digit, while bit 3 of BP is 0 and while it is 1.
const PATTERNS: [[u8; 16]; 2] = [
    [0xE, 0x0, 0xC, 0x8, 0x2, 0xA, 0xE, 0x2, 0xE, 0xA, 0x0, 0x0, 0x2, 0xA, 0x2, 0x2],
    [0xB, 0x9, 0x7, 0xF, 0xD, 0xE, 0xE, 0xB, 0xF, 0xF, 0x4, 0x0, 0xD, 0xE, 0x4, 0x0],
];

/// One bit for each segment that a chip could have, as four bits in each byte.
pub(crate) type Segments = [u8; GROUPS];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LcdDriver {
    pub(super) bp: u8,
    pub(super) bc: bool,
    pub(super) l: u8,
    pub(super) x: u8,
    pub(super) y: u8,
    pub(super) display: bool,
    pub(super) front: [u8; ROW],
    pub(super) back: [u8; ROW],
    pub(super) m: bool,
    /// For each of a group's four segments. Programs scribble on the display as they work, and crystal is too slow to
    /// show that, so a segment is lit only once it has been driven for a while.
    charges: [Charges; 4],
}

#[derive(Clone, Serialize, Deserialize)]
struct Charges(#[serde(with = "hex")] [u8; GROUPS]);

impl Default for Charges {
    fn default() -> Self {
        Self([0; GROUPS])
    }
}

impl LcdDriver {
    /// Shifts a value into the SM5A's back row.
    #[inline]
    pub(super) fn feed(&mut self, value: u8) {
        let [_, rest @ ..] = self.back;
        self.back[..ROW - 1].copy_from_slice(&rest);
        self.back[ROW - 1] = value;
    }

    pub(super) fn pattern(&self, digit: u8) -> u8 {
        let table = usize::from(self.bp >> 3 & 1);
        PATTERNS[table][usize::from(digit % 16)] | u8::from(self.m && table == 0)
    }

    /// Call 1,024 times a second. Those of L's segments that Y names are dark in the second half of each second.
    #[inline(never)]
    pub(super) fn refresh(&mut self, hardware: &Hardware, ram: &Ram, is_the_second_half: bool) {
        let full = hardware.decay.rise.saturating_add(hardware.decay.hold);
        let is_on = if hardware.model == Model::Sm530 { self.display } else { self.bp & 1 == 1 && !self.bc };
        let mut drive = |row: usize, groups: &[u8; GROUPS_IN_A_ROW]| {
            for (bit, charges) in self.charges.iter_mut().enumerate() {
                charge(&mut charges.0.as_chunks_mut().0[row], groups, u8::from(is_on) << bit, full);
            }
        };
        match hardware.model {
            Model::Sm530 => {
                drive(0, ram.row(4));
                drive(1, ram.row(5));
            }
            Model::Sm5a => {
                drive(0, &padded(self.front));
                drive(1, &padded(self.back));
            }
            model => {
                drive(0, ram.row(6));
                drive(1, ram.row(7));
                drive(2, &padded([if is_the_second_half { self.l & !self.y } else { self.l }, self.x]));
                if model == Model::Sm512 {
                    drive(3, ram.row(5));
                }
            }
        }
    }

    pub(super) fn lit(&self, hardware: &Hardware) -> Segments {
        let mut lit = [0; GROUPS];
        for (bit, charges) in self.charges.iter().enumerate() {
            for (group, charge) in lit.iter_mut().zip(charges.0) {
                *group |= u8::from(charge >= hardware.decay.rise) << bit;
            }
        }
        lit
    }

    pub(super) fn is_possible(&self) -> bool {
        [self.bp, self.l, self.x, self.y].iter().chain(&self.front).chain(&self.back).all(|&nibble| nibble < 16)
    }
}

/// One step towards `full` where the group has that bit, and towards none elsewhere.
#[inline(always)]
fn charge(charges: &mut [u8; GROUPS_IN_A_ROW], groups: &[u8; GROUPS_IN_A_ROW], bit: u8, full: u8) {
    for (charge, group) in charges.iter_mut().zip(*groups) {
        *charge = if group & bit == 0 { charge.saturating_sub(1) } else { charge.saturating_add(1).min(full) };
    }
}

#[inline(always)]
fn padded<const N: usize>(groups: [u8; N]) -> [u8; GROUPS_IN_A_ROW] {
    let mut row = [0; _];
    row[..N].copy_from_slice(&groups);
    row
}

/// Every segment of a chip: its name, as in MAME's drawings, and its group and bit in [`Segments`].
pub(crate) fn segments_of(model: Model) -> impl Iterator<Item = (String, usize, u8)> {
    let rows: [usize; 4] = match model {
        Model::Sm5a => [ROW, ROW, 0, 0],
        Model::Sm510 => [16, 16, 1, 0],
        Model::Sm511 => [16, 16, 2, 0],
        Model::Sm512 => [16, 16, 2, 16],
        Model::Sm530 => [12, 12, 0, 0],
    };
    let groups = (0..4).flat_map(move |row| (0..rows[row]).map(move |column| (row, column)));
    groups.flat_map(move |(row, column)| {
        (0..4).map(move |bit| match model {
            Model::Sm5a | Model::Sm530 => (format!("{column}.{bit}.{row}"), row * 16 + column, bit),
            _ => (format!("{row}.{column}.{bit}"), row * 16 + column, bit),
        })
    })
}
