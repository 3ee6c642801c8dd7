//! Made-up programs that run every instruction. Random bytes would not do, since they soon loop among a few addresses.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// Written out apart from the emulator's table, so that a slip in one is not in the other.
struct Chip {
    bytes: usize,
    /// The opcodes of each instruction that goes on to the next, and some that are undefined. `+` takes a byte.
    plain: &'static str,
    lax: u8,
    /// It never skips, so the instruction after it is sure to run.
    coma: u8,
    atpl: Option<u8>,
    tml: Option<u8>,
    rtn0: u8,
    idiv: &'static [u8],
    cend: &'static [u8],
    /// The pages that the program goes round. It starts in the first.
    ring: fn(usize) -> bool,
    start: usize,
}

const SM5A: Chip = Chip {
    bytes: 1856,
    plain: "00 20-2F 30-3F 08 09 0A 66 67 18-1B 10-13 14-17 1C-1F 04-07 0C-0F 64 6C 0B 5F+ 40-4F 02 6B 52 53 54-57 5A \
        5B 6A 50 51 01 58 5E04 03 62 63 5D 61 5C 59 60 69 68 5E05-5EFF",
    lax: 0x20,
    coma: 0x0A,
    atpl: None,
    tml: None,
    rtn0: 0x6E,
    idiv: &[0x65],
    cend: &[0x5E, 0x00],
    ring: |page| page != 16,
    start: 15,
};
const SM510: Chip = Chip {
    bytes: 4096,
    plain: "00 20-2F 30-3F 08 09 0A 6B 66 67 18-1B 10-13 14-17 1C-1F 04-07 0C-0F 64 6C 0B 5F+ 40-4F 02 52 53 54-57 5A \
        5B 6A 5E 51 62 63 61 58 68 69 01 6D 59 60 50 5C",
    atpl: Some(0x03),
    tml: Some(0x7C),
    cend: &[0x5D],
    ring: |page| ![0, 1, 4].contains(&page) && page % 16 <= 10,
    start: 55,
    ..SM5A
};
const SM511: Chip = Chip {
    plain: "20-2F 30-3F 08 09 0A 00 66 67 18-1B 10-13 14-17 1C-1F 04-07 0C-0F 64 6C 0B 5F+ 40-4F 02 52 53 54-57 5A 5B \
        50 5E 51 62 63 6D 58 01 6036 6037 61+ 6031 6030 6032 6035 6034 59 5C 6033 6038-60FF",
    tml: Some(0x68),
    ring: |page| ![0, 1, 4].contains(&page),
    ..SM510
};
const SM530: Chip = Chip {
    bytes: 2048,
    plain: "10-1F 00-0F 54 55 53 56 57 20-23 24-27 28-2B 2C-2F 40-43 44-47 4C 4D 5A 6B+ 30-3F 72 73 5B 59 48-4B 58 \
        50 51 79 5C 5D 6C-6F 52 71 78+ 77 76 75 5E 4F 4E 5F 7A-7F",
    lax: 0x10,
    coma: 0x53,
    atpl: Some(0x6A),
    tml: None,
    rtn0: 0x68,
    idiv: &[0x70],
    cend: &[0x74],
    ring: |page| ![4, 14].contains(&page),
    start: 15,
};

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.below(256) as u8).collect()
    }

    fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

struct Writer<'a> {
    chip: &'a Chip,
    dice: Dice,
    /// A page's addresses, in the order that they run.
    steps: Vec<u8>,
    program: Vec<u8>,
}

/// Of every three seeds, one has IDIV and one a CEND. An odd one is then spoilt with noise.
pub fn program(chip: &str, seed: u64) -> Vec<u8> {
    let chip = match chip {
        "sm5a" => &SM5A,
        "sm510" => &SM510,
        "sm530" => &SM530,
        _ => &SM511,
    };
    let steps =
        std::iter::successors(Some(0), |step| Some(step >> 1 | (!(step ^ step >> 1) & 1) << 5)).take(63).collect();
    let mut dice = Dice::new(seed);
    let program = if seed % 2 == 1 { dice.bytes(chip.bytes) } else { vec![0; chip.bytes] };
    let mut writer = Writer { chip, dice, steps, program };
    let calls = writer.write_the_routines();
    let ring = Vec::from_iter((0..chip.bytes / 64).filter(|&page| (chip.ring)(page)));
    let halting = ring[(ring.iter().position(|&page| page == chip.start).unwrap() + 9) % ring.len()];
    for (index, &page) in ring.iter().enumerate() {
        let rare = match seed % 3 {
            1 if page % 16 == 2 => chip.idiv,
            2 if page == halting => chip.cend,
            _ => &[],
        };
        writer.write_a_page(page, ring[(index + 1) % ring.len()], &calls, rare);
    }
    for _ in 0..(seed % 2) as usize * chip.bytes / 200 {
        let address = writer.dice.below(chip.bytes);
        writer.program[address] = writer.dice.below(256) as u8;
    }
    writer.program
}

impl Writer<'_> {
    fn is_an_sm5a(&self) -> bool {
        self.chip.atpl.is_none()
    }

    fn plain(&mut self) -> Vec<u8> {
        let word = self.dice.one_of(&Vec::from_iter(self.chip.plain.split_whitespace()));
        let range = word.trim_end_matches('+');
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let [first, last] = [first, last].map(|opcode| usize::from_str_radix(opcode, 16).unwrap());
        let opcode = (first + self.dice.below(last + 1 - first)) as u16;
        let mut bytes = opcode.to_be_bytes()[usize::from(opcode < 256)..].to_vec();
        bytes.extend(self.dice.bytes(word.len() - range.len()));
        bytes
    }

    fn put(&mut self, page: usize, code: &[u8]) {
        code.iter().zip(&self.steps).for_each(|(&byte, &step)| self.program[page * 64 + usize::from(step)] = byte);
    }

    /// Gives the step that each begins at.
    fn write_a_page_of_routines(&mut self, page: usize, calls: &[Vec<u8>]) -> Vec<u8> {
        let (mut code, mut entries) = (Vec::new(), Vec::new());
        while code.len() < 52 {
            entries.push(self.steps[code.len()]);
            (0..self.dice.below(3)).for_each(|_| code.extend(self.plain()));
            if !calls.is_empty() {
                code.extend(self.dice.one_of(calls));
            }
            code.extend([self.chip.coma, self.chip.rtn0 + self.dice.below(2) as u8]);
        }
        self.put(page, &code);
        entries
    }

    /// Gives the ways to call them.
    fn write_the_routines(&mut self) -> Vec<Vec<u8>> {
        if self.is_an_sm5a() {
            return self.write_a_page_of_routines(16, &[]).into_iter().map(|step| vec![0xC0 | step]).collect();
        }
        let mut entries = self.write_a_page_of_routines(4, &[]);
        let (table, page_bit) = if self.chip.tml.is_some() { (0, 0) } else { (0x380, 0x20) };
        entries.retain(|step| step & page_bit == 0);
        (0..64).for_each(|entry| self.program[table + entry] = self.dice.one_of(&entries) | page_bit);
        let mut calls = Vec::from_iter((0..8).map(|_| vec![0xC0 | self.dice.below(64) as u8]));
        if let Some(tml) = self.chip.tml {
            let entries = self.write_a_page_of_routines(1, &calls);
            calls.extend(entries.into_iter().map(|step| vec![tml + 1, step]));
        }
        calls
    }

    fn write_a_page(&mut self, page: usize, next: usize, calls: &[Vec<u8>], rare: &[u8]) {
        let (mut code, coma) = (rare.to_vec(), self.chip.coma);
        while code.len() < 52 {
            match (self.dice.below(100), self.chip.atpl) {
                (0..3, _) => {
                    code.extend(self.is_an_sm5a().then_some([coma, 0x70 | page as u8 & 15]).into_iter().flatten());
                    code.extend([0x80 | self.steps[code.len() + 3], coma, coma]);
                }
                (3..7, Some(atpl)) if self.steps[code.len() + 2] >> 4 == self.steps[code.len() + 5] >> 4 => {
                    code.extend([coma, self.chip.lax | self.steps[code.len() + 5] & 15, atpl, coma, coma]);
                }
                (7..13, _) => code.extend(self.dice.one_of(calls).into_iter().chain([coma])),
                _ => code.extend(self.plain()),
            }
        }
        code.push(coma);
        code.extend(match (self.is_an_sm5a(), self.chip.tml) {
            (true, _) => vec![if page / 16 == next / 16 { coma } else { 0x6D }, 0x70 | next as u8 & 15, 0x80],
            (_, Some(_)) => vec![0x70 | next as u8 & 15, (next as u8 / 16) << 6],
            (_, None) => vec![0x60 | (next as u8 / 4), (next as u8 % 4) << 6],
        });
        self.put(page, &code);
    }
}
