//! A program, decoded once: the instruction that begins at each address.

use super::instruction::{Mnemonic, PAGE_BYTES, instruction_set, next_address, prefix, short_pointer};
use crate::cartridge::Model;

const ADDRESSES: usize = 4096;
/// On the SM530, where the table of `TM` begins. On the others it is page 0.
pub(super) const SM530_CALL_TABLE: u16 = 0x380;

// At this size it is found and read in one step.
#[derive(Debug, Clone, Copy)]
#[repr(align(8))]
pub(super) struct Instruction {
    pub(super) mnemonic: Mnemonic,
    pub(super) bytes: u8,
    /// What it works with. For a jump or a call, the whole address if that can be known now.
    pub(super) operand: u16,
    pub(super) next: u16,
}

pub(super) struct Program(Box<[Instruction; ADDRESSES]>);

impl Program {
    /// Bytes past the end of a short file are 0.
    pub(super) fn decode(model: Model, file: &[u8]) -> Self {
        let set = Vec::from_iter(instruction_set(model));
        let look_up = |opcode: u16| {
            let found = set.iter().find(|(_, opcodes)| opcodes.contains(&opcode));
            found.map_or((Mnemonic::Nop, opcode), |(mnemonic, opcodes)| (*mnemonic, opcode - opcodes.start))
        };
        let byte_at =
            |address: u16| u16::from(place_in_the_file(model, address).and_then(|it| file.get(it)).map_or(0, |it| *it));
        Self(Box::new(std::array::from_fn(|address| {
            let (address, after) = (address as u16, next_address(address as u16));
            let (first, second) = (byte_at(address), byte_at(after));
            let is_prefixed = prefix(model) == Some(first as u8);
            let (mnemonic, low) = look_up(if is_prefixed { first << 8 | second } else { first });
            let operand = match (mnemonic, model) {
                (Mnemonic::Lbl | Mnemonic::Pre, _) => second,
                (Mnemonic::Lb, _) => short_pointer(model, low),
                (Mnemonic::T, _) => address - address % PAGE_BYTES + low,
                (Mnemonic::Atpl, _) => address & !0xF,
                (Mnemonic::Tl, Model::Sm530) => low << 8 | second,
                (Mnemonic::Tl | Mnemonic::Tml, _) => in_page(low, second),
                (Mnemonic::Tm, Model::Sm530) => {
                    let entry = byte_at(SM530_CALL_TABLE + low);
                    entry & 0xDF | (entry & 0x20) << 3
                }
                (Mnemonic::Tm, _) => in_page(4, byte_at(low)),
                _ => low,
            };
            let is_long = is_prefixed || mnemonic.has_an_operand_byte();
            Instruction {
                mnemonic,
                bytes: 1 + u8::from(is_long),
                operand,
                next: if is_long { next_address(after) } else { after },
            }
        })))
    }

    #[inline]
    pub(super) fn at(&self, address: u16) -> Instruction {
        self.0[usize::from(address) % ADDRESSES]
    }
}

/// A byte of a long jump has the bank in its top two bits, and the step in the rest.
fn in_page(page: u16, byte: u16) -> u16 {
    (byte >> 6) << 10 | page << 6 | byte & 0x3F
}

/// `None` where the chip has no memory.
pub(super) fn place_in_the_file(model: Model, address: u16) -> Option<usize> {
    match model {
        Model::Sm5a if address >= 0x740 => Some(0x700 + address % PAGE_BYTES),
        Model::Sm510 if address / PAGE_BYTES % 16 > 10 => None,
        _ => Some(address),
    }
    .map(usize::from)
}

/// Where the chip begins after a reset.
pub(super) fn start_address(model: Model) -> u16 {
    if matches!(model, Model::Sm5a | Model::Sm530) { 0x3C0 } else { 0xDC0 }
}

/// Where it goes on after a halt.
pub(super) fn wake_address(model: Model) -> u16 {
    if matches!(model, Model::Sm5a | Model::Sm530) { 0 } else { 0x400 }
}
