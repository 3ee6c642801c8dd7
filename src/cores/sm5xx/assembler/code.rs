//! Makes an item of each statement: its bytes, or what it does if they depend on where it goes.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::names::{LAST_CELL, Meaning, is_a_name};
use super::reader::{Statement, Text};
use super::rom::{self, MODEL};
use super::word::Word;
use crate::cores::sm5xx::instruction::{Mnemonic, instruction_set, short_pointer};
use crate::diagnostics::{Fault, Findings, case, spelling};

/// The assembler's own instructions.
const PSEUDO: [&str; 4] = ["jump", "call", "switch", "lookup"];
const VALUES_OF_A: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Target {
    Item(usize),
    Address(u16),
}

#[derive(Clone)]
pub(super) enum Action {
    /// With its operand.
    Plain(Mnemonic, u8),
    Byte(u8),
    Jump(Target),
    Call(Target),
    /// A `T`, `TL` or `TML` that was asked for by name.
    Exact(Mnemonic, Target),
    /// An `ATPL`, and where it leads for the highest values of A.
    Table(Vec<Target>),
}

pub(super) struct Item {
    pub(super) action: Action,
    pub(super) word: Word,
    /// Whether the author wants it in the same page as the item before.
    pub(super) is_joined: bool,
}

#[derive(Default)]
pub(super) struct Code {
    pub(super) items: Vec<Item>,
    /// The author's code, but for what is in an `.org`.
    pub(super) main: Range<usize>,
    pub(super) fixed: Vec<(u16, Range<usize>)>,
    /// What `switch` and `lookup` jump to. It is apart, so that a skip passes over all of one.
    pub(super) added: Vec<Range<usize>>,
    pub(super) start: Option<usize>,
    pub(super) wake: Option<usize>,
}

/// Code that runs past its end stands still on one of these jumps. There are two, since the first may be skipped.
pub(super) const STOPS: usize = 2;

struct Translator<'a> {
    text: &'a Text,
    /// The items of each section.
    sections: Vec<Range<usize>>,
    /// They come after those of every section.
    added: Vec<Item>,
    code: Code,
}

pub(super) fn translate(text: &Text, findings: &mut Findings) -> Code {
    let mut end = 0;
    let sections = text.sections.iter().map(|section| {
        let stops = if section.address.is_none() && !section.statements.is_empty() { STOPS } else { 0 };
        let start = end;
        end += section.statements.len() + stops;
        start..end
    });
    let mut translator = Translator { text, sections: sections.collect(), added: Vec::new(), code: Code::default() };
    for (number, section) in text.sections.iter().enumerate() {
        for (index, statement) in section.statements.iter().enumerate() {
            let action = findings.keep(translator.action(statement, (number, index + 1)));
            let (word, is_joined) = (statement.name.clone(), statement.is_joined);
            translator.code.items.push(Item { action: action.unwrap_or(Action::Byte(0)), word, is_joined });
            if findings.has_enough() {
                return translator.code;
            }
        }
        let (range, code) = (translator.sections[number].clone(), &mut translator.code);
        for (stop, last) in (code.items.len()..range.end).zip(section.statements.last().into_iter().cycle()) {
            code.items.push(Item {
                action: Action::Jump(Target::Item(stop)),
                word: last.name.clone(),
                is_joined: false,
            });
        }
        match section.address {
            Some(address) => code.fixed.push((address, range)),
            None => code.main = range,
        }
    }
    let [start, wake] = ["start", "wake"].map(|name| match text.names.get(name) {
        Some(&(ref word, Meaning::Label(section, index))) => findings.keep(translator.item_at(word, (section, index))),
        _ => None,
    });
    translator.code.items.append(&mut translator.added);
    Code { start, wake, ..translator.code }
}

impl Translator<'_> {
    fn item_at(&self, word: &Word, (section, index): (usize, usize)) -> Result<usize, Fault> {
        let item = self.sections[section].clone().nth(index);
        item.ok_or_else(|| word.fault(format!("{} leads past the last instruction of its block", word.quoted())))
    }

    fn target(&self, statement: &Statement, words: &[Word]) -> Result<Target, Fault> {
        let names = &self.text.names;
        match words {
            [] => Err(statement.name.fault(format!("{} lacks a label", statement.name.quoted()))),
            [word] if is_a_name(word) => match names.meaning(word, &statement.scope, "label")? {
                Meaning::Label(section, index) => self.item_at(word, (section, index)).map(Target::Item),
                _ if names.variables.iter().any(|variable| variable.name == word.folded()) => {
                    Err(word.fault(format!("{} is a cell of RAM, and a label is needed", word.quoted())))
                }
                Meaning::Number(_) => rom::address(names, word, words).map(Target::Address),
            },
            _ => rom::address(names, &statement.name, words).map(Target::Address),
        }
    }

    /// `next` is the section and place of the statement that follows.
    fn action(&mut self, statement: &Statement, next: (usize, usize)) -> Result<Action, Fault> {
        let (word, operands, names) = (&statement.name, &statement.operands, &self.text.names);
        let name = word.folded();
        let most = if name == "switch" || name == "lookup" { VALUES_OF_A } else { 1 };
        let first = operands.first().map_or(&[][..], Vec::as_slice);
        let action = match name.as_str() {
            "switch" | "lookup" if operands.is_empty() => return Err(word.fault(format!("`{name}` lacks its list"))),
            ".byte" => Action::Byte(names.within(word, first, 0..=255)? as u8),
            "jump" => Action::Jump(self.target(statement, first)?),
            "call" => Action::Call(self.target(statement, first)?),
            "switch" => {
                let cases = operands.iter().take(most).map(|words| self.target(statement, words));
                self.switch(word, cases.collect::<Result<_, _>>()?, Target::Item(self.item_at(word, next)?))
            }
            "lookup" => {
                let values = operands.iter().take(most).map(|words| names.within(word, words, 0..=15));
                self.lookup(word, values.collect::<Result<_, _>>()?, Target::Item(self.item_at(word, next)?))
            }
            _ => self.instruction(statement, first, next.0 > 0)?,
        };
        match operands.get(most) {
            Some(extra) => {
                let cause = format!("`{name}` takes no more than {}", spelling::count(most, "operand"));
                Err(extra.first().unwrap_or(word).through(extra).fault(cause))
            }
            None => Ok(action),
        }
    }

    fn instruction(&self, statement: &Statement, operand: &[Word], is_fixed: bool) -> Result<Action, Fault> {
        use Mnemonic::*;
        let (word, names) = (&statement.name, &self.text.names);
        let parsed = if word.is("add11") { Ok(Adc) } else { word.text().to_ascii_uppercase().parse() };
        let mnemonic = parsed.map_err(|_| unknown_instruction(statement))?;
        let Some((_, opcodes)) = instruction_set(MODEL).find(|(known, _)| *known == mnemonic) else {
            return Err(
                word.fault(format!("{} is an instruction of another chip; the {MODEL} lacks it", word.quoted()))
            );
        };
        let whole = operand.first().unwrap_or(word).through(operand);
        let value = match mnemonic {
            T | Tl | Tml => return Ok(Action::Exact(mnemonic, self.target(statement, operand)?)),
            Atpl if !is_fixed => {
                return Err(word.fault("`atpl` depends on its address; use `switch`, or put it in an `.org`"));
            }
            Tm if operand
                .first()
                .is_some_and(|it| matches!(names.get(&it.folded()), Some((_, Meaning::Label(..))))) =>
            {
                return Err(whole.fault("`tm` takes the number of an entry in page 0; for a label, use `call`"));
            }
            Lbl => names.within(word, operand, 0..=LAST_CELL)?,
            Lb => {
                let cell = names.within(word, operand, 0..=LAST_CELL)?;
                let found = (0..16).find(|&short| short_pointer(MODEL, short) == cell & 0x3F);
                found.ok_or_else(|| whole.fault("`lb` reaches only the columns 0, 13, 14 and 15; use `lbl`"))?
            }
            Lda | Exc | Exci | Excd if operand.is_empty() => 0,
            _ if opcodes.len() > 1 => names.within(word, operand, 0..=opcodes.len() as i64 - 1)?,
            _ if statement.operands.is_empty() => 0,
            _ => return Err(whole.fault(format!("{} takes no operand", word.quoted()))),
        };
        Ok(Action::Plain(mnemonic, value as u8))
    }

    fn next_added(&self) -> usize {
        self.sections.last().map_or(0, |last| last.end) + self.added.len()
    }

    fn add(&mut self, word: &Word, actions: impl IntoIterator<Item = Action>) -> Range<usize> {
        let start = self.next_added();
        self.added.extend(actions.into_iter().map(|action| Item { action, word: word.clone(), is_joined: false }));
        start..self.next_added()
    }

    /// `ATPL` takes up one of the sixteen steps that it can reach, so A is first moved up to the highest of them. A
    /// value that has no case overflows then, and skips the table.
    fn switch(&mut self, word: &Word, mut cases: Vec<Target>, mut otherwise: Target) -> Action {
        match cases.len() {
            VALUES_OF_A => otherwise = cases.remove(VALUES_OF_A - 1),
            // `ADX 10` never skips.
            6 => cases.push(otherwise),
            _ => {}
        }
        let shift = Action::Plain(Mnemonic::Adx, (VALUES_OF_A - cases.len()) as u8);
        let table = Target::Item(self.add(word, [Action::Table(cases)]).start);
        let guard = self.add(word, [shift, Action::Jump(table), Action::Jump(otherwise)]);
        self.code.added.push(guard.clone());
        Action::Jump(Target::Item(guard.start))
    }

    /// Of a run of `LAX` only the first counts, so each value is a place to enter one.
    fn lookup(&mut self, word: &Word, values: Vec<u16>, next: Target) -> Action {
        let loads = values.iter().map(|&value| Action::Plain(Mnemonic::Lax, value as u8));
        let run = self.add(word, loads.chain([Action::Jump(next)]));
        let cases = Vec::from_iter(run.clone().take(values.len()).map(Target::Item));
        let last = Target::Item(run.end - 2);
        self.code.added.push(run);
        self.switch(word, cases, last)
    }
}

fn unknown_instruction(statement: &Statement) -> Fault {
    let known = Vec::from_iter(instruction_set(MODEL).map(|(mnemonic, _)| case::fold(mnemonic.into())));
    let (word, known) = (&statement.name, PSEUDO.into_iter().chain(known.iter().map(String::as_str)));
    let cause = spelling::unknown("instruction", word.text(), known);
    let may_be_a_label = statement.operands.is_empty() && is_a_name(word) && !cause.ends_with('?');
    word.fault(if may_be_a_label { format!("{cause}; a label ends with `:`") } else { cause })
}

/// `operand` is what goes into the opcode, or into the byte after it.
pub(super) fn encode(mnemonic: Mnemonic, operand: u16) -> ArrayVec<u8, 2> {
    let first = instruction_set(MODEL).find(|(known, _)| *known == mnemonic).map_or(0, |(_, opcodes)| opcodes.start);
    match mnemonic {
        Mnemonic::Lbl => [first as u8, operand as u8].into(),
        Mnemonic::Tl | Mnemonic::Tml => {
            [(first + rom::page_in_bank(operand)) as u8, rom::bank_and_step(operand)].into()
        }
        _ => ArrayVec::from_iter([(first + operand % 64) as u8]),
    }
}
