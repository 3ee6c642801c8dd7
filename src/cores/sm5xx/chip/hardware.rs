//! What never changes while a chip runs.

use crate::cartridge::{Circuit, Decay, Drive, MELODY_BYTES, Model};
use crate::cores::sm5xx::program::Program;

pub(super) const RAM_CELLS: usize = 128;

pub(crate) struct Hardware {
    pub(crate) model: Model,
    pub(in crate::cores::sm5xx) program: Program,
    pub(super) melody: [u8; MELODY_BYTES],
    pub(super) drive: Drive,
    /// The output pins of the piezo, each with what it adds to a sample.
    pub(super) piezo: [(u16, i16); 2],
    pub(super) decay: Decay,
    /// For each address, the cell that answers to it, and the bits that can be stored there.
    pub(super) ram_map: [(u8, u8); RAM_CELLS],
}

impl Hardware {
    pub(crate) fn new(circuit: &Circuit, program: &[u8], melody: &[u8]) -> Self {
        let model = circuit.model;
        let piezo = match circuit.piezo() {
            [] => [(0, 0); 2],
            [only] => [(only.bit(), i16::MAX), (0, 0)],
            [first, second, ..] => [(first.bit(), i16::MAX / 3), (second.bit(), i16::MAX / 3 * 2)],
        };
        Self {
            model,
            program: Program::decode(model, program),
            melody: std::array::from_fn(|note| melody.get(note).copied().unwrap_or(0)),
            drive: circuit.drive(),
            piezo,
            decay: circuit.decay(),
            ram_map: std::array::from_fn(|address| ram_cell(model, address as u8 >> 4, address as u8 & 0xF)),
        }
    }

    /// The sample that those output pins make.
    #[inline]
    pub(super) fn level(&self, outputs: u16) -> i16 {
        self.piezo.iter().map(|&(pin, share)| if outputs & pin == 0 { 0 } else { share }).sum()
    }
}

fn ram_cell(model: Model, row: u8, column: u8) -> (u8, u8) {
    match model {
        Model::Sm5a => (row.min(4) << 4 | column.min(12), 0xF),
        Model::Sm530 if row >= 4 => ((row & 5) << 4 | column, if column < 12 { 0xF } else { 0 }),
        _ => (row << 4 | column, 0xF),
    }
}
