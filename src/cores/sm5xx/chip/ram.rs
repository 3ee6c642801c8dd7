//! The chip's memory: up to 128 cells of four bits.

use serde::{Deserialize, Serialize};

use super::hardware::{Hardware, RAM_CELLS};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Ram(#[serde(with = "hex")] [u8; RAM_CELLS]);

impl Default for Ram {
    fn default() -> Self {
        Self([0; RAM_CELLS])
    }
}

impl Ram {
    #[inline]
    pub(crate) fn read(&self, hardware: &Hardware, address: u8) -> u8 {
        self.0[usize::from(hardware.ram_map[usize::from(address) % RAM_CELLS].0) % RAM_CELLS]
    }

    #[inline]
    pub(crate) fn write(&mut self, hardware: &Hardware, address: u8, value: u8) {
        let (cell, bits) = hardware.ram_map[usize::from(address) % RAM_CELLS];
        self.0[usize::from(cell) % RAM_CELLS] = value & bits;
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[u8; 16] {
        &self.0.as_chunks().0[row]
    }

    /// What each address reads, as a hexadecimal digit.
    pub(crate) fn digits(&self, hardware: &Hardware) -> String {
        (0..RAM_CELLS as u8).filter_map(|address| char::from_digit(self.read(hardware, address).into(), 16)).collect()
    }

    pub(super) fn is_possible(&self) -> bool {
        self.0.iter().all(|&cell| cell < 16)
    }
}
