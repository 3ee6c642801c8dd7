//! Labels, constants and named cells of RAM, and the sums that can be made of them.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::word::Word;
use crate::diagnostics::{Fault, spelling};

pub(super) const LAST_CELL: i64 = 0x7F;
const CELLS_IN_A_ROW: u8 = 16;
/// The cells from here on drive the glass.
const DISPLAY: u8 = 0x60;
const DEEPEST_BRACKETS: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Number(i64),
    /// The statement that follows it: its section, and its place there.
    Label(usize, usize),
}

pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) cells: Range<u8>,
}

#[derive(Default)]
pub(super) struct Names {
    meanings: BTreeMap<String, (Word, Meaning)>,
    pub(super) variables: Vec<Variable>,
}

/// A label that begins with `@` belongs to the last that does not, which is its `scope`.
fn full_name(word: &Word, scope: &str) -> String {
    if word.text().starts_with('@') { format!("{scope}{}", word.folded()) } else { word.folded() }
}

pub(super) fn is_a_name(word: &Word) -> bool {
    let name = word.text().strip_prefix('@').unwrap_or(word.text());
    word.text().starts_with(|first: char| !first.is_numeric())
        && !name.is_empty()
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

impl Names {
    pub(super) fn define(&mut self, word: &Word, scope: &str, meaning: Meaning) -> Result<(), Fault> {
        const LONGEST: usize = 64;
        if !is_a_name(word) || word.text().starts_with('@') && matches!(meaning, Meaning::Number(_)) {
            return Err(word.fault("a name is made of letters, digits and `_`, and does not begin with a digit"));
        }
        if word.text().chars().count() > LONGEST {
            return Err(word.fault(format!("a name has at most {LONGEST} letters")));
        }
        let name = full_name(word, scope);
        if let Some((first, _)) = self.meanings.get(&name) {
            let hint = if first.text() == word.text() { "" } else { "; letter case makes no difference" };
            return Err(word.fault(format!("{} already has a meaning, from {}{hint}", word.quoted(), first.place())));
        }
        self.meanings.insert(name, (word.clone(), meaning));
        Ok(())
    }

    pub(super) fn get(&self, name: &str) -> Option<&(Word, Meaning)> {
        self.meanings.get(name)
    }

    /// `what` is the kind of name that was wanted, for the fault.
    pub(super) fn meaning(&self, word: &Word, scope: &str, what: &str) -> Result<Meaning, Fault> {
        self.get(&full_name(word, scope)).map(|(_, meaning)| *meaning).ok_or_else(|| {
            let alike = self.meanings.iter().filter(|(name, (written, meaning))| {
                matches!(meaning, Meaning::Label(..)) == (what == "label") && **name == full_name(written, scope)
            });
            word.fault(spelling::unknown(what, word.text(), alike.map(|(_, (written, _))| written.text())))
        })
    }

    /// Names `count` cells of one row, which are the first that are free unless it is told where.
    pub(super) fn reserve(&mut self, word: &Word, count: u8, at: Option<u8>) -> Result<(), Fault> {
        let in_the_way =
            |first: u8| self.variables.iter().find(|it| it.cells.start < first + count && first < it.cells.end);
        let is_in_one_row = |first: u8| first % CELLS_IN_A_ROW + count <= CELLS_IN_A_ROW;
        let found = match at.map(|first| (first, in_the_way(first))) {
            Some((first, _)) if !is_in_one_row(first) => Err("these cells run past the end of their row".to_owned()),
            Some((_, Some(other))) => {
                Err(format!("`{}` has these cells already, from ${:02X}", other.name, other.cells.start))
            }
            Some((first, None)) => Ok(first),
            None => (0..DISPLAY)
                .find(|&first| is_in_one_row(first) && in_the_way(first).is_none())
                .ok_or(format!("no row of RAM has {} left", spelling::count(count.into(), "cell"))),
        };
        // It gets a meaning in any case, or each use of it would be a fault too.
        self.define(word, "", Meaning::Number(found.clone().unwrap_or(0).into()))?;
        let first = found.map_err(|cause| word.fault(cause))?;
        self.variables.push(Variable { name: word.folded(), cells: first..first + count });
        Ok(())
    }

    /// The value of a sum. `after` is the word before it.
    pub(super) fn value(&self, after: &Word, words: &[Word]) -> Result<i64, Fault> {
        let mut sum = Sum { names: self, last: after, rest: words };
        let value = sum.terms(0)?;
        match sum.rest.first() {
            Some(extra) => Err(extra.fault(format!("{} is not expected here", extra.quoted()))),
            None => Ok(value),
        }
    }

    /// The same, for one that must be in `range`.
    pub(super) fn within(&self, after: &Word, words: &[Word], range: RangeInclusive<i64>) -> Result<u16, Fault> {
        let value = self.value(after, words)?;
        if !range.contains(&value) {
            let cause = format!("this must be from {} to {}, but it is {value}", range.start(), range.end());
            return Err(words.first().unwrap_or(after).through(words).fault(cause));
        }
        Ok(value as u16)
    }
}

/// A sum that is being read.
struct Sum<'a> {
    names: &'a Names,
    last: &'a Word,
    rest: &'a [Word],
}

impl<'a> Sum<'a> {
    fn take_if(&mut self, is_wanted: impl Fn(&Word) -> bool) -> Option<&'a Word> {
        (self.last, self.rest) = self.rest.split_first().filter(|(first, _)| is_wanted(first))?;
        Some(self.last)
    }

    fn terms(&mut self, depth: usize) -> Result<i64, Fault> {
        let mut total = self.factors(depth)?;
        while let Some(sign) = self.take_if(|word| word.is("+") || word.is("-")) {
            let term = self.factors(depth)?;
            let outcome = if sign.is("+") { total.checked_add(term) } else { total.checked_sub(term) };
            total = outcome.ok_or_else(|| sign.fault("this gives too large a number"))?;
        }
        Ok(total)
    }

    fn factors(&mut self, depth: usize) -> Result<i64, Fault> {
        let mut total = self.atom(depth)?;
        while let Some(sign) = self.take_if(|word| word.is("*") || word.is("/")) {
            let factor = self.atom(depth)?;
            let outcome = if sign.is("*") { total.checked_mul(factor) } else { total.checked_div(factor) };
            let cause = if factor == 0 { "this divides by zero" } else { "this gives too large a number" };
            total = outcome.ok_or_else(|| sign.fault(cause))?;
        }
        Ok(total)
    }

    fn atom(&mut self, depth: usize) -> Result<i64, Fault> {
        let last = self.last;
        let word =
            self.take_if(|_| true).ok_or_else(|| last.fault(format!("a number must follow {}", last.quoted())))?;
        if depth > DEEPEST_BRACKETS {
            return Err(word.fault(format!("a sum may be {DEEPEST_BRACKETS} brackets deep")));
        }
        let has_brackets = self.rest.first().is_some_and(|next| next.is("("));
        match word.folded().as_str() {
            "(" => {
                let inside = self.terms(depth + 1)?;
                self.take_if(|word| word.is(")")).map(|_| inside).ok_or_else(|| word.fault("this is never closed"))
            }
            "-" => Ok(self.atom(depth + 1)?.saturating_neg()),
            "row" if has_brackets => Ok(self.atom(depth + 1)? >> 4),
            "column" if has_brackets => Ok(self.atom(depth + 1)? & 0xF),
            _ if is_a_name(word) => match self.names.meaning(word, "", "constant or cell")? {
                Meaning::Number(number) => Ok(number),
                Meaning::Label(..) => Err(word.fault(format!("{} is a label, and a number is needed", word.quoted()))),
            },
            text => number(text)
                .ok_or_else(|| word.fault(format!("{} is not a number; write one as 12, $0C or %1100", word.quoted()))),
        }
    }
}

fn number(text: &str) -> Option<i64> {
    let bases = [("$", 16), ("0x", 16), ("%", 2), ("0b", 2), ("", 10)];
    let (digits, base) = bases.into_iter().find_map(|(mark, base)| Some((text.strip_prefix(mark)?, base)))?;
    i64::from_str_radix(digits, base).ok()
}
