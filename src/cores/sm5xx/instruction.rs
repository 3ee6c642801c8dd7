//! The instruction sets: each mnemonic's opcodes on each chip, and the order in which a page's bytes are run.

use strum::{Display, EnumString, IntoStaticStr};

use crate::cartridge::Model;

pub(super) const PAGE_BYTES: u16 = 64;

/// `docs/authors/assembly.md` says what each does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
#[rustfmt::skip]
pub(super) enum Mnemonic {
    // Data and tests.
    Nop, Lax, Adx, Add, Adc, Coma, Rot, Rc, Sc, Lda, Exc, Exci, Excd, Rm, Sm, Incb, Decb, Exbla, Lbl, Lb, Sbm, Rbm,
    Sabl, Tc, Tam, Tmi, Ta0, Tabl,
    // Jumps.
    T, Tl, Tml, Tm, Atpl, Rtn0, Rtn1, Ssr, Comcb, Tr, Trs,
    // Pins, time and sound.
    Kta, Keta, Tal, Tb, Wr, Ws, Ptw, Ats, Atf, Atr, Tis, Tg, Tf1, Tf4, Dta, Idiv, Inis, Cend, Clkhi, Clklo, Pre, Sme,
    Rme, Tmel,
    // The display.
    Atbp, Bdc, Atl, Atx, Atfc, Sds, Rds, Dtw, Pdtw, Tw, Comcn, Smf, Rmf,
}

/// In place of an opcode that a chip lacks.
const NO: u16 = u16::MAX;

/// A mnemonic, how many opcodes in a row are its, and the first of them on the SM5A, SM510, SM511 and SM530. An opcode
/// over FF begins with a prefix.
#[rustfmt::skip]
const OPCODES: [(Mnemonic, u16, [u16; 4]); 78] = {
    use Mnemonic::*;
    [
        (Nop,    1, [0x00, 0x00, NO, NO]),        (Lax,   16, [0x20, 0x20, 0x20, 0x10]),
        (Adx,   16, [0x30, 0x30, 0x30, 0x00]),    (Add,    1, [0x08, 0x08, 0x08, 0x54]),
        (Adc,    1, [0x09, 0x09, 0x09, 0x55]),    (Coma,   1, [0x0A, 0x0A, 0x0A, 0x53]),
        (Rot,    1, [NO, 0x6B, 0x00, NO]),        (Rc,     1, [0x66, 0x66, 0x66, 0x56]),
        (Sc,     1, [0x67, 0x67, 0x67, 0x57]),    (Lda,    4, [0x18, 0x18, 0x18, 0x20]),
        (Exc,    4, [0x10, 0x10, 0x10, 0x24]),    (Exci,   4, [0x14, 0x14, 0x14, 0x28]),
        (Excd,   4, [0x1C, 0x1C, 0x1C, 0x2C]),    (Rm,     4, [0x04, 0x04, 0x04, 0x40]),
        (Sm,     4, [0x0C, 0x0C, 0x0C, 0x44]),    (Incb,   1, [0x64, 0x64, 0x64, 0x4C]),
        (Decb,   1, [0x6C, 0x6C, 0x6C, 0x4D]),    (Exbla,  1, [0x0B, 0x0B, 0x0B, 0x5A]),
        (Lbl,    1, [0x5F, 0x5F, 0x5F, 0x6B]),    (Lb,    16, [0x40, 0x40, 0x40, 0x30]),
        (Sbm,    1, [0x02, 0x02, 0x02, 0x72]),    (Rbm,    1, [0x6B, NO, NO, NO]),
        (Sabl,   1, [NO, NO, NO, 0x73]),          (Tc,     1, [0x52, 0x52, 0x52, 0x5B]),
        (Tam,    1, [0x53, 0x53, 0x53, 0x59]),    (Tmi,    4, [0x54, 0x54, 0x54, 0x48]),
        (Ta0,    1, [0x5A, 0x5A, 0x5A, NO]),      (Tabl,   1, [0x5B, 0x5B, 0x5B, 0x58]),
        (T,     64, [NO, 0x80, 0x80, 0x80]),      (Tl,    12, [NO, 0x70, NO, NO]),
        (Tl,    16, [NO, NO, 0x70, NO]),          (Tl,     8, [NO, NO, NO, 0x60]),
        (Tml,    4, [NO, 0x7C, 0x68, NO]),        (Tm,    64, [NO, 0xC0, 0xC0, 0xC0]),
        (Atpl,   1, [NO, 0x03, 0x03, 0x6A]),      (Rtn0,   1, [0x6E, 0x6E, 0x6E, 0x68]),
        (Rtn1,   1, [0x6F, 0x6F, 0x6F, 0x69]),    (Ssr,   16, [0x70, NO, NO, NO]),
        (Comcb,  1, [0x6D, NO, NO, NO]),          (Tr,    64, [0x80, NO, NO, NO]),
        (Trs,   64, [0xC0, NO, NO, NO]),          (Kta,    1, [0x6A, 0x6A, 0x50, 0x50]),
        (Keta,   1, [NO, NO, NO, 0x51]),          (Tal,    1, [0x50, 0x5E, 0x5E, 0x79]),
        (Tb,     1, [0x51, 0x51, 0x51, NO]),      (Wr,     1, [0x62, 0x62, 0x62, NO]),
        (Ws,     1, [0x63, 0x63, 0x63, NO]),      (Ptw,    1, [0x59, NO, 0x6D, NO]),
        (Ats,    1, [NO, NO, NO, 0x5C]),          (Atf,    1, [NO, NO, NO, 0x5D]),
        (Atr,    1, [0x01, 0x61, NO, NO]),        (Tis,    1, [0x58, 0x58, 0x58, NO]),
        (Tg,     4, [NO, NO, NO, 0x6C]),          (Tf1,    1, [NO, 0x68, NO, NO]),
        (Tf4,    1, [NO, 0x69, NO, NO]),          (Dta,    1, [0x5E04, NO, 0x01, 0x52]),
        (Idiv,   1, [0x65, 0x65, 0x65, 0x70]),    (Inis,   1, [NO, NO, NO, 0x71]),
        (Cend,   1, [0x5E00, 0x5D, 0x5D, 0x74]),  (Clkhi,  1, [NO, NO, 0x6036, NO]),
        (Clklo,  1, [NO, NO, 0x6037, NO]),        (Pre,    1, [NO, NO, 0x61, 0x78]),
        (Sme,    1, [NO, NO, 0x6031, 0x77]),      (Rme,    1, [NO, NO, 0x6030, 0x76]),
        (Tmel,   1, [NO, NO, 0x6032, 0x75]),      (Atbp,   1, [0x03, 0x01, 0x6035, 0x5E]),
        (Bdc,    1, [NO, 0x6D, 0x6034, NO]),      (Atl,    1, [NO, 0x59, 0x59, NO]),
        (Atx,    1, [NO, NO, 0x5C, NO]),          (Atfc,   1, [NO, 0x60, 0x6033, NO]),
        (Sds,    1, [NO, NO, NO, 0x4F]),          (Rds,    1, [NO, NO, NO, 0x4E]),
        (Dtw,    1, [0x5D, NO, NO, NO]),          (Pdtw,   1, [0x61, NO, NO, NO]),
        (Tw,     1, [0x5C, NO, NO, NO]),          (Comcn,  1, [0x60, NO, NO, NO]),
        (Smf,    1, [0x69, NO, NO, NO]),          (Rmf,    1, [0x68, NO, NO, NO]),
    ]
};

/// Each mnemonic that a chip has, with its opcodes.
pub(super) fn instruction_set(model: Model) -> impl Iterator<Item = (Mnemonic, std::ops::Range<u16>)> {
    let column = match model {
        Model::Sm5a => 0,
        Model::Sm510 => 1,
        Model::Sm511 | Model::Sm512 => 2,
        Model::Sm530 => 3,
    };
    let rows = OPCODES.into_iter().filter(move |(_, _, firsts)| firsts[column] != NO);
    rows.map(move |(mnemonic, count, firsts)| (mnemonic, firsts[column]..firsts[column] + count))
}

/// The byte that makes an opcode of itself and the next.
pub(super) fn prefix(model: Model) -> Option<u8> {
    match model {
        Model::Sm5a => Some(0x5E),
        Model::Sm511 | Model::Sm512 => Some(0x60),
        Model::Sm510 | Model::Sm530 => None,
    }
}

impl Mnemonic {
    pub(super) fn has_an_operand_byte(self) -> bool {
        matches!(self, Self::Lbl | Self::Tl | Self::Tml | Self::Pre)
    }
}

/// The low six bits of the program counter are a shift register, which was cheaper to make than a counter. From 0 it
/// goes through 63 addresses and comes round again. It never leaves its page.
pub(super) fn next_address(address: u16) -> u16 {
    let step = address % PAGE_BYTES;
    (address - step) | step >> 1 | (!(step ^ step >> 1) & 1) << 5
}

/// The row and column of RAM that `LB` with that operand points at.
/// The SM510 and SM511 also keep the top bit of the row.
pub(super) fn short_pointer(model: Model, operand: u16) -> u16 {
    let (low, high) = (operand & 3, operand >> 2 & 3);
    match model {
        Model::Sm5a => low << 4 | [0, 9, 10, 11][usize::from(high)],
        Model::Sm530 => high << 4 | [6, 7, 14, 15][usize::from(low)],
        _ => low << 4 | [0, 13, 14, 15][usize::from(high)],
    }
}
