//! The CPU: its registers, and what each instruction does.

use std::mem;

use serde::{Deserialize, Serialize};

use super::peripherals::{Bus, Peripherals};
use super::ram::Ram;
use crate::cartridge::{InputPin, Model};
use crate::cores::sm5xx::instruction::Mnemonic;
use crate::cores::sm5xx::program::{Instruction, start_address, wake_address};

/// The CPU's time is counted in these parts of a tick. MAME gives the SM530 this many cycles a second, where the chip
/// has a third of a cycle fewer, and with this unit its cycle is a whole number too.
pub(super) const PARTS_PER_TICK: i32 = 10_923;
const SM530_CYCLE: i32 = 32_768;
/// The page in an address.
const PAGE_BITS: u16 = 0x3C0;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cpu {
    pub(super) pc: u16,
    pub(super) a: u8,
    pub(super) c: bool,
    /// The pointer to RAM: the row BM in the high four bits, and the column BL in the low.
    pub(super) b: u8,
    /// The newest entry is first.
    pub(super) stack: [u16; 2],
    pub(super) skip: bool,
    pub(super) halt: bool,
    /// The SM5A's bank bit, and whether it is in a subroutine.
    pub(super) cb: bool,
    pub(super) in_sub: bool,
    pub(super) after: After,
    /// Its length, in parts of a tick.
    pub(super) cycle: i32,
    /// The parts of a tick that it has used since the frame began.
    pub(super) time: i32,
}

/// The last instruction, if it changes what the next does.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum After {
    #[default]
    Other = 0,
    Lax = 1,
    Ssr = 2,
    // These two are the bit that they set in the address of RAM.
    Sabl = 0x08,
    Sbm = 0x40,
}

impl After {
    pub(super) fn address_bit(self) -> u8 {
        self as u8 & (Self::Sabl as u8 | Self::Sbm as u8)
    }
}

impl Cpu {
    pub(super) fn reset(&mut self, model: Model, peripherals: &mut Peripherals) {
        (self.pc, self.skip, self.halt, self.after) = (start_address(model), false, false, After::Other);
        self.cycle = match model {
            Model::Sm5a | Model::Sm510 => 2 * PARTS_PER_TICK,
            Model::Sm511 | Model::Sm512 => 4 * PARTS_PER_TICK,
            Model::Sm530 => SM530_CYCLE,
        };
        let Peripherals { lcd, melody, divider, r, .. } = peripherals;
        (lcd.bp, lcd.bc, lcd.y, lcd.display) = ((model != Model::Sm530).into(), false, 0, model == Model::Sm530);
        (melody.playing, melody.output, *r) = (false, false, 0);
        if model == Model::Sm5a {
            divider.clear(model);
            (self.stack[0], self.cb, self.in_sub, divider.gamma, *r) = (self.pc, false, false, 1, 0xF);
        }
    }

    /// Spends the whole cycles that fit before `limit`.
    pub(super) fn idle(&mut self, limit: i32) {
        self.time += (limit - self.time).max(0) / self.cycle * self.cycle;
    }

    /// Runs each instruction whose first cycle ends by `limit`, for that is when it acts.
    #[inline(never)]
    pub(super) fn run(&mut self, ram: &mut Ram, bus: &mut Bus<'_>, limit: i32) {
        let program = &bus.hardware.program;
        while self.time + self.cycle <= limit {
            let mut cycles = 0;
            if self.halt {
                let (model, keys) = (bus.hardware.model, bus.keys());
                let divider = &self.sync(bus).divider;
                if divider.gamma == 0 && keys == 0 {
                    let asleep = (divider.ticks_to_a_flag(model) as i32 * PARTS_PER_TICK).max(self.cycle);
                    self.idle(limit.min(self.time + asleep));
                    continue;
                }
                (self.pc, self.halt, self.cb, cycles) = (wake_address(model), false, false, 1);
            }
            let (instruction, after) = (program.at(self.pc), mem::take(&mut self.after));
            self.pc = instruction.next;
            if !mem::take(&mut self.skip) {
                self.execute(instruction, after, ram, bus);
            }
            self.time += (cycles + i32::from(instruction.bytes)) * self.cycle;
        }
    }

    /// The peripherals as the instruction that is due finds them. In each tick the CPU goes first.
    #[inline]
    fn sync<'a>(&self, bus: &'a mut Bus<'_>) -> &'a mut Peripherals {
        bus.catch_up(((self.time + self.cycle - 1) / PARTS_PER_TICK).max(0) as u32)
    }

    #[inline(always)]
    fn execute(
        &mut self,
        Instruction { mnemonic, operand, .. }: Instruction,
        after: After,
        ram: &mut Ram,
        bus: &mut Bus<'_>,
    ) {
        use Mnemonic::*;
        let (hardware, n) = (bus.hardware, operand as u8);
        let (model, address) = (hardware.model, self.b | after.address_bit());
        match mnemonic {
            // MAME takes the undefined 5E 70 to 5E 7F for an SSR, when a TRS follows.
            Nop if operand >> 4 == 0x5E7 => self.after = After::Ssr,
            Nop | Atf => {}
            Lax => (self.a, self.after) = (if after == After::Lax { self.a } else { n }, After::Lax),
            Adx => (self.a, self.skip) = ((self.a + n) % 16, self.a + n >= 16 && (n != 10 || model == Model::Sm530)),
            Add => self.a = (self.a + ram.read(hardware, address)) % 16,
            Adc => {
                let sum = self.a + ram.read(hardware, address) + u8::from(self.c);
                (self.a, self.c, self.skip) = (sum % 16, sum >= 16, sum >= 16);
            }
            Coma => self.a ^= 0xF,
            Rot => (self.a, self.c) = (self.a >> 1 | u8::from(self.c) << 3, self.a & 1 == 1),
            Rc | Sc => self.c = mnemonic == Sc,
            Lda => (self.a, self.b) = (ram.read(hardware, address), self.b ^ n << 4),
            Exc => self.exchange(ram, bus, address, n),
            Exci => {
                self.exchange(ram, bus, address, n);
                self.count_up(model);
            }
            Excd => {
                self.exchange(ram, bus, address, n);
                self.count_down();
            }
            Rm => ram.write(hardware, address, ram.read(hardware, address) & !(1 << n)),
            Sm => ram.write(hardware, address, ram.read(hardware, address) | 1 << n),
            Incb => self.count_up(model),
            Decb => self.count_down(),
            Exbla => (self.a, self.b) = (self.b & 0xF, self.b & 0x70 | self.a),
            Lbl => self.b = n & 0x7F,
            Lb => self.b = n | if matches!(model, Model::Sm5a | Model::Sm530) { 0 } else { self.b & 0x40 },
            Sbm if model == Model::Sm5a => self.b |= 0x40,
            Sbm => self.after = After::Sbm,
            Sabl => self.after = After::Sabl,
            Rbm => self.b &= !0x40,
            Tc => self.skip = !self.c,
            Tam => self.skip = self.a == ram.read(hardware, address),
            Tmi => self.skip = ram.read(hardware, address) >> n & 1 == 1,
            Ta0 => self.skip = self.a == 0,
            Tabl => self.skip = self.a == self.b & 0xF,

            T | Tl => self.pc = operand,
            Tml => self.call(operand),
            Tm => {
                self.call(operand);
                self.time += self.cycle;
            }
            Atpl => self.pc = operand | u16::from(self.a),
            Rtn0 | Rtn1 => {
                (self.pc, self.in_sub, self.skip) = (self.stack[0], false, mnemonic == Rtn1);
                if !matches!(model, Model::Sm5a | Model::Sm530) {
                    self.stack[0] = self.stack[1];
                }
            }
            Ssr => (self.stack[0], self.after) = (self.stack[0] & !PAGE_BITS | operand << 6, After::Ssr),
            Comcb => self.cb = !self.cb,
            Tr if self.in_sub => self.pc = self.pc & !0x3F | operand,
            Tr => self.pc = self.page_that_is_set() | operand,
            Trs if self.in_sub => self.pc = self.pc & 0x700 | (operand & 0x30) << 2 | operand & 0xF,
            Trs => {
                self.call(if after == After::Ssr { self.page_that_is_set() } else { 0x400 } | operand);
                self.in_sub = true;
            }

            Kta => self.a = bus.keys() & 0xF,
            Keta => self.a = bus.keys() >> 4,
            Tal => self.skip = bus.inputs.is_high(InputPin::Ba),
            Tb => self.skip = bus.inputs.is_high(InputPin::B),
            Wr | Ws if model == Model::Sm5a => bus.peripherals.lcd.feed(self.a & 7 | u8::from(mnemonic == Ws) << 3),
            Wr | Ws => {
                let Peripherals { w, s, .. } = bus.peripherals;
                *w = *w << 1 | u8::from(mnemonic == Ws);
                *s = if model == Model::Sm510 { *w } else { *s };
            }
            Ptw if model == Model::Sm5a => {
                let lcd = &mut bus.peripherals.lcd;
                lcd.front[7..].copy_from_slice(&lcd.back[7..]);
            }
            Ptw => self.sync(bus).s = bus.peripherals.w,
            Ats => bus.peripherals.s = self.a,
            Atr => self.sync(bus).r = self.a,
            Tis => self.skip = mem::take(&mut self.sync(bus).divider.gamma) == 0,
            Tg => {
                let gamma = &mut self.sync(bus).divider.gamma;
                (self.skip, *gamma) = (*gamma >> n & 1 == 1, *gamma & !(1 << n));
            }
            Tf1 => self.skip = self.sync(bus).divider.count >> 14 & 1 == 1,
            Tf4 => self.skip = self.sync(bus).divider.count >> 11 & 1 == 1,
            Dta if model == Model::Sm530 => self.a = self.sync(bus).divider.hundredths,
            Dta => self.a = (self.sync(bus).divider.count >> 11) as u8,
            Idiv => self.sync(bus).divider.clear(model),
            Inis => self.sync(bus).divider.hundredths = 0,
            Cend => self.halt = true,
            Clkhi => self.cycle = 2 * PARTS_PER_TICK,
            Clklo => self.cycle = 4 * PARTS_PER_TICK,
            Pre => {
                let melody = &mut self.sync(bus).melody;
                (melody.note, melody.beats) = (n, 0);
            }
            Sme | Rme => self.sync(bus).melody.playing = mnemonic == Sme,
            Tmel => self.skip = mem::take(&mut self.sync(bus).melody.ended),

            Atbp => bus.peripherals.lcd.bp = self.a,
            Bdc => bus.peripherals.lcd.bc = self.c,
            Atl => bus.peripherals.lcd.l = self.a,
            Atx => bus.peripherals.lcd.x = self.a,
            Atfc => bus.peripherals.lcd.y = self.a,
            Sds | Rds => bus.peripherals.lcd.display = mnemonic == Sds,
            Dtw => bus.peripherals.lcd.feed(bus.peripherals.lcd.pattern(self.a)),
            Pdtw => {
                let lcd = &mut bus.peripherals.lcd;
                (lcd.back[7], lcd.back[8]) = (lcd.back[8], lcd.pattern(self.a));
            }
            Tw => bus.peripherals.lcd.front = bus.peripherals.lcd.back,
            Comcn => bus.peripherals.lcd.bp ^= 8,
            Smf => bus.peripherals.lcd.m = true,
            Rmf => (bus.peripherals.lcd.m, self.a) = (false, 0),
        }
    }

    #[inline]
    fn exchange(&mut self, ram: &mut Ram, bus: &Bus<'_>, address: u8, row_bits: u8) {
        let old = ram.read(bus.hardware, address);
        ram.write(bus.hardware, address, self.a);
        (self.a, self.b) = (old, self.b ^ row_bits << 4);
    }

    #[inline]
    fn count_up(&mut self, model: Model) {
        let column = (self.b + 1) & 0xF;
        self.b = self.b & 0x70 | column;
        self.skip = match model {
            Model::Sm5a => column == 8,
            Model::Sm530 => column.is_multiple_of(8),
            _ => column == 0,
        };
    }

    #[inline]
    fn count_down(&mut self) {
        (self.b, self.skip) = (self.b & 0x70 | (self.b + 0xF) & 0xF, self.b & 0xF == 0);
    }

    #[inline]
    fn call(&mut self, address: u16) {
        (self.stack, self.pc) = ([self.pc, self.stack[0]], address);
    }

    /// The SM5A's jumps take their page from its stack, and their bank from CB.
    #[inline]
    fn page_that_is_set(&self) -> u16 {
        u16::from(self.cb) << 10 | self.stack[0] & PAGE_BITS
    }

    pub(super) fn is_possible(&self, model: Model) -> bool {
        let addresses = model.program_bytes().next_power_of_two() as u16;
        let cycles = match model {
            Model::Sm5a | Model::Sm510 => [2 * PARTS_PER_TICK; 2],
            Model::Sm511 | Model::Sm512 => [2 * PARTS_PER_TICK, 4 * PARTS_PER_TICK],
            Model::Sm530 => [SM530_CYCLE; 2],
        };
        let is_on_time = (-4 * PARTS_PER_TICK..=12 * PARTS_PER_TICK).contains(&self.time);
        let is_in_range =
            self.a < 16 && self.b < 128 && [self.pc, self.stack[0], self.stack[1]].iter().all(|&it| it < addresses);
        is_in_range && is_on_time && cycles.contains(&self.cycle)
    }
}
