//! Where each item may lead, and so what it takes to end a page before it.

use super::code::{Action, Code, STOPS, Target};
use crate::cores::sm5xx::instruction::Mnemonic::{self, *};
use crate::diagnostics::Findings;

/// How many return addresses the chip keeps.
const STACK: u8 = 2;

/// How the code from some item on may come to return.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Return {
    may_skip: bool,
    /// How deep its calls go on the way.
    depth: u8,
}

const UNKNOWN: Option<Return> = Some(Return { may_skip: true, depth: 0 });

pub(super) struct Flow<'a> {
    code: &'a Code,
    /// `None` for an item that never leads to a return.
    returns: Vec<Option<Return>>,
}

fn either(one: Option<Return>, other: Option<Return>) -> Option<Return> {
    let both = one.zip(other);
    both.map(|(a, b)| Return { may_skip: a.may_skip || b.may_skip, depth: a.depth.max(b.depth) }).or(one).or(other)
}

fn is_a_test(mnemonic: Mnemonic, operand: u8) -> bool {
    match mnemonic {
        Adx => operand != 0 && operand != 10,
        Adc | Exci | Excd | Incb | Decb | Tc | Tam | Tmi | Ta0 | Tabl | Tal | Tb | Tis | Tf1 | Tf4 => true,
        _ => false,
    }
}

impl<'a> Flow<'a> {
    pub(super) fn of(code: &'a Code) -> Self {
        let mut flow = Self { code, returns: vec![None; code.items.len()] };
        // What is known of an item only grows, and can do so only a few times.
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for item in (0..code.items.len()).rev().chain(0..code.items.len()) {
                let found = flow.return_from(item);
                has_grown |= std::mem::replace(&mut flow.returns[item], found) != found;
            }
        }
        flow
    }

    fn at(&self, target: Target) -> Option<Return> {
        match target {
            Target::Item(item) => self.returns.get(item).copied().flatten(),
            Target::Address(_) => UNKNOWN,
        }
    }

    fn callee(&self, item: usize) -> Option<Return> {
        match self.code.items[item].action {
            Action::Call(target) | Action::Exact(Tml, target) => self.at(target),
            Action::Plain(Tm, _) => UNKNOWN,
            _ => None,
        }
    }

    fn return_from(&self, item: usize) -> Option<Return> {
        let skipping = self.at(Target::Item(item + 2)).filter(|_| self.may_skip(item));
        let onward = either(self.at(Target::Item(item + 1)), skipping);
        match &self.code.items[item].action {
            Action::Plain(way @ (Rtn0 | Rtn1), _) => Some(Return { may_skip: *way == Rtn1, depth: 0 }),
            Action::Plain(Cend, _) => self.code.wake.map_or(UNKNOWN, |wake| self.returns[wake]),
            Action::Plain(Atpl, _) | Action::Byte(_) => either(UNKNOWN, onward),
            Action::Call(_) | Action::Exact(Tml, _) | Action::Plain(Tm, _) => {
                let (callee, onward) = self.callee(item).zip(onward)?;
                Some(Return { depth: onward.depth.max(callee.depth + 1).min(STACK), ..onward })
            }
            Action::Jump(target) | Action::Exact(_, target) => self.at(*target),
            Action::Table(cases) => cases.iter().map(|&case| self.at(case)).fold(None, either),
            Action::Plain(..) => onward,
        }
    }

    fn may_skip(&self, item: usize) -> bool {
        match self.code.items[item].action {
            Action::Plain(mnemonic, operand) if is_a_test(mnemonic, operand) => true,
            Action::Byte(_) => true,
            _ => self.callee(item).is_some_and(|callee| callee.may_skip),
        }
    }

    /// Whether the chip may come to it from the lines above.
    fn is_run_into(&self, item: usize) -> bool {
        let leaves = matches!(
            self.code.items[item - 1].action,
            Action::Jump(_) | Action::Exact(T | Tl, _) | Action::Plain(Rtn0 | Rtn1 | Cend, _)
        );
        !leaves || item.checked_sub(2).is_some_and(|before| self.may_skip(before))
    }

    /// How many jumps must end a page if the next begins with that item, which is not the first. After a test there are
    /// two: the first leads to the item, and a skip lands on the second, which leads past it. `None` if no jump may
    /// come between.
    pub(super) fn links_before(&self, item: usize) -> Option<usize> {
        let items = &self.code.items;
        match (&items[item - 1].action, &items[item].action) {
            _ if items[item].is_joined => None,
            (Action::Plain(Sbm, _) | Action::Byte(_), _) | (_, Action::Byte(_)) => None,
            (Action::Plain(Lax, _), Action::Plain(Lax, _)) => None,
            _ if self.may_skip(item - 1) => Some(2),
            _ => Some(self.is_run_into(item).into()),
        }
    }

    pub(super) fn warn(&self, findings: &mut Findings) {
        for (item, written) in self.code.items.iter().enumerate() {
            if self.callee(item).is_some_and(|callee| callee.depth >= STACK) {
                let cause = "this leads to calls three deep, and the chip forgets the way back from more than two";
                findings.warn(|| written.word.fault(cause));
            }
        }
        if let Some(stop) = self.code.main.end.checked_sub(STOPS).filter(|&stop| self.is_run_into(stop)) {
            let cause = "the program can run past this line, its last, and will then stand still";
            findings.warn(|| self.code.items[stop].word.fault(cause));
        }
    }
}
