//! What an author is told of a running chip: its registers, the line that it has come to, and its RAM.

use std::iter;

use serde_json::{Map, Value};

use super::assembler::Listing;
use super::chip::{Chip, Hardware};
use super::instruction::Mnemonic;
use super::program::Instruction;
use crate::diagnostics::{case, terminal};
use crate::machine::Topic;

/// How many lines are shown on each side of the one that is run.
const REACH: usize = 2;
const CELLS_IN_A_ROW: usize = 16;
/// These are shown first, and the rest by name.
const CHIEF_REGISTERS: [&str; 8] = ["pc", "stack", "a", "c", "bm", "bl", "skip", "halt"];

/// The cells that the assembly has named. One cell is a number, and several are a hexadecimal digit each.
pub(super) fn variables(chip: &Chip, hardware: &Hardware, listing: &Listing) -> Map<String, Value> {
    let digits = chip.ram.digits(hardware);
    let values = listing.variables.iter().map(|variable| {
        let value = match variable.cells.len() {
            1 => chip.ram.read(hardware, variable.cells.start).into(),
            count => digits[usize::from(variable.cells.start)..][..count].into(),
        };
        (variable.name.clone(), value)
    });
    values.collect()
}

pub(super) fn topics(chip: &Chip, hardware: &Hardware, listing: &Listing) -> Vec<Topic> {
    let mut registers = chip.registers(hardware);
    let number = |name: &str| registers.get(name).and_then(Value::as_u64).unwrap_or(0) as u16;
    let (pc, pointer) = (number("pc"), usize::from(number("bm") << 4 | number("bl")));
    registers.remove("ram");
    let chief = CHIEF_REGISTERS.map(|name| (name.to_owned(), registers.remove(name).unwrap_or_default()));
    let topic = |heading: &str, lines| Topic { heading: heading.to_owned(), lines, words: String::new() };
    let list = |heading, words| Topic { words, ..topic(heading, Vec::new()) };
    let mut topics = vec![
        match listing.lines.get(&pc) {
            Some(word) => topic(&word.place(), word.surroundings(REACH).map(source_line).collect()),
            None => topic("Next instructions", disassembly(hardware, pc)),
        },
        list("Registers, in hexadecimal", in_words(chief.into_iter().chain(registers))),
        topic("RAM", grid(&chip.ram.digits(hardware), pointer)),
    ];
    if !listing.variables.is_empty() {
        topics.push(list("Named cells", in_words(variables(chip, hardware, listing))));
    }
    topics
}

fn marked(is_next: bool, text: &str) -> String {
    format!("{} {text}", if is_next { '>' } else { ' ' })
}

/// The panel is narrow, so spaces that only line things up are left out.
fn source_line((distance, text): (usize, &str)) -> String {
    let indent = if text.starts_with(char::is_whitespace) { "  " } else { "" };
    let words = Vec::from_iter(text.split_whitespace().take(40)).join(" ");
    marked(distance == 0, &format!("{indent}{:.80}", terminal::one_line(&words)))
}

fn disassembly(hardware: &Hardware, pc: u16) -> Vec<String> {
    let addresses = iter::successors(Some(pc), |&address| Some(hardware.program.at(address).next));
    let line = |(count, address): (usize, u16)| {
        marked(count == 0, &format!("{address:03X}  {}", spelt(hardware.program.at(address))))
    };
    addresses.take(2 * REACH + 1).enumerate().map(line).collect()
}

fn spelt(Instruction { mnemonic, operand, .. }: Instruction) -> String {
    use Mnemonic::*;
    let name = case::fold(mnemonic.into());
    match mnemonic {
        T | Tl | Tml | Tm => format!("{name} ${operand:03X}"),
        Lb | Lbl | Pre | Tr | Trs => format!("{name} ${operand:02X}"),
        Lax | Adx | Lda | Exc | Exci | Excd | Rm | Sm | Tmi | Tg | Ssr => format!("{name} {operand}"),
        _ => name,
    }
}

fn in_words(values: impl IntoIterator<Item = (String, Value)>) -> String {
    fn hexadecimal(value: &Value) -> String {
        match value {
            Value::Array(values) => Vec::from_iter(values.iter().map(hexadecimal)).join(","),
            Value::String(digits) => digits.to_ascii_uppercase(),
            number => format!("{:X}", number.as_u64().unwrap_or(0)),
        }
    }
    Vec::from_iter(values.into_iter().map(|(name, value)| format!("{name}={}", hexadecimal(&value)))).join(" ")
}

/// The cell that is pointed at is in brackets, and one that is 0 is a dot, so that the others stand out.
fn grid(digits: &str, pointer: usize) -> Vec<String> {
    let gap = |row: usize, column: usize| match column.checked_sub(pointer % CELLS_IN_A_ROW) {
        Some(0) if row == pointer / CELLS_IN_A_ROW => '[',
        Some(1) if row == pointer / CELLS_IN_A_ROW => ']',
        _ => ' ',
    };
    let row = |(row, cells): (usize, &[u8])| {
        let shown = cells.iter().map(|&digit| if digit == b'0' { '.' } else { digit.to_ascii_uppercase().into() });
        let cells = String::from_iter(shown.enumerate().flat_map(|(column, digit)| [gap(row, column), digit]));
        format!("{row}0:{cells}{}", gap(row, CELLS_IN_A_ROW))
    };
    let columns = String::from_iter((0..CELLS_IN_A_ROW).map(|column| format!(" {column:X}")));
    iter::once(format!("   {columns}")).chain(digits.as_bytes().chunks(CELLS_IN_A_ROW).enumerate().map(row)).collect()
}
