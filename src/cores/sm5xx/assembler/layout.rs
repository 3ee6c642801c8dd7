//! Gives every item an address, and writes the bytes.
//!
//! What must be in a certain place goes first: each `.org`, the jumps to `start` and `wake`, the ways to routines, and
//! the tables. The rest is poured into the gaps, with jumps from each gap to the next.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::code::{Action, Code, Target, encode};
use super::flow::Flow;
use super::rom::{self, Gap, MODEL, STEPS, Space, page, page_in_bank, pages};
use super::word::Word;
use crate::cores::sm5xx::instruction::{Mnemonic, PAGE_BYTES};
use crate::cores::sm5xx::program::{start_address, wake_address};
use crate::diagnostics::Fault;

/// `TML` reaches the pages before this one in each bank, and `TM` this one alone.
const PAGE_OF_TM: u16 = 4;
/// A `TM` is a byte shorter than a `TML`, but needs an entry in page 0 and takes longer by way of its stub.
const FEWEST_CALLS_FOR_TM: usize = 4;

struct Layout<'a> {
    code: &'a Code,
    flow: &'a Flow<'a>,
    space: Space,
    /// Of the items that have been placed.
    addresses: Vec<Option<u16>>,
    /// What is to be written where, and the item that it is for. None is a `Jump` or a `Table` any more.
    pieces: Vec<(u16, Action, usize)>,
    /// The routines that `TM` calls, each with its entry in page 0.
    entries: BTreeMap<Target, u16>,
    /// For each of the others, a jump to it that `TML` can reach. It is used if the routine itself lands out of reach.
    stubs: BTreeMap<Target, u16>,
}

/// The program, and the instruction at each address.
pub(super) fn lay_out(code: &Code, flow: &Flow<'_>, file: &str) -> Result<(Vec<u8>, BTreeMap<u16, Word>), Fault> {
    let (space, addresses) = (Space::empty(), vec![None; code.items.len()]);
    let (pieces, entries, stubs) = Default::default();
    let mut layout = Layout { code, flow, space, addresses, pieces, entries, stubs };
    code.fixed.iter().try_for_each(|(address, items)| layout.place(items.clone(), *address).map(drop))?;
    if !layout.lead_to(code.start, start_address(MODEL))? {
        return Err(Fault::in_file(file, "there is no label `start`, which is where the chip begins"));
    }
    let halt = code.items.iter().find(|item| matches!(item.action, Action::Plain(Mnemonic::Cend, _)));
    if let (false, Some(halt)) = (layout.lead_to(code.wake, wake_address(MODEL))?, halt) {
        return Err(halt.word.fault("there is no label `wake`, which is where the chip goes on after `cend`"));
    }
    layout.make_ways_to_routines()?;
    for (item, written) in code.items.iter().enumerate() {
        if let Action::Table(cases) = &written.action {
            layout.place_a_table(item, cases)?;
        }
    }
    code.added.iter().chain([&code.main]).try_for_each(|items| layout.pour(items.clone()))?;
    layout.write()
}

fn length(action: &Action) -> usize {
    match action {
        Action::Plain(mnemonic, _) | Action::Exact(mnemonic, _) => 1 + usize::from(mnemonic.has_an_operand_byte()),
        Action::Jump(_) | Action::Call(_) => 2,
        Action::Byte(_) | Action::Table(_) => 1,
    }
}

impl Layout<'_> {
    fn fault(&self, item: usize, cause: impl std::fmt::Display) -> Fault {
        self.code.items[item].word.fault(cause)
    }

    fn address_of(&self, target: Target) -> Option<u16> {
        match target {
            Target::Item(item) => self.addresses[item],
            Target::Address(address) => Some(address),
        }
    }

    /// The shortest form of one of `items`, if they all go into the page that has `address`.
    fn form(&self, item: usize, items: &Range<usize>, address: Option<u16>) -> Action {
        match self.code.items[item].action {
            Action::Jump(target) => {
                let is_among_them = matches!(target, Target::Item(item) if items.contains(&item));
                let is_there = address.is_some() && self.address_of(target).map(page) == address.map(page);
                Action::Exact(if is_among_them || is_there { Mnemonic::T } else { Mnemonic::Tl }, target)
            }
            Action::Call(target) if self.entries.contains_key(&target) => {
                Action::Plain(Mnemonic::Tm, self.entries[&target] as u8)
            }
            ref other => other.clone(),
        }
    }

    fn length_of(&self, items: &Range<usize>, address: Option<u16>) -> usize {
        items.clone().map(|item| length(&self.form(item, items, address))).sum()
    }

    /// Gives the address that follows.
    fn put(&mut self, address: u16, action: Action, item: usize) -> Result<u16, Fault> {
        let length = length(&action);
        if !self.space.take(address, length) {
            return Err(self.fault(item, format!("there is no room for this at ${address:03X}, which is taken")));
        }
        self.pieces.push((address, action, item));
        Ok(rom::steps_from(address).nth(length).unwrap_or(address))
    }

    fn place(&mut self, items: Range<usize>, start: u16) -> Result<u16, Fault> {
        items.clone().try_fold(start, |address, item| {
            self.addresses[item] = Some(address);
            self.put(address, self.form(item, &items, Some(start)), item)
        })
    }

    /// Joins one of the chip's own addresses to its label. Says whether anything is there now.
    fn lead_to(&mut self, label: Option<usize>, address: u16) -> Result<bool, Fault> {
        if let Some(item) = label.filter(|&item| self.addresses[item] != Some(address)) {
            let cause =
                format!("the chip comes to this by way of ${address:03X}, but an `.org` has put other code there");
            let jump = Action::Exact(Mnemonic::Tl, Target::Item(item));
            self.put(address, jump, item).map_err(|_| self.fault(item, cause))?;
        }
        Ok(!self.space.is_free(address))
    }

    fn make_ways_to_routines(&mut self) -> Result<(), Fault> {
        let mut callers: BTreeMap<Target, Vec<usize>> = BTreeMap::new();
        for (item, written) in self.code.items.iter().enumerate() {
            if let Action::Call(target) = written.action {
                callers.entry(target).or_default().push(item);
            }
        }
        let mut routines = Vec::from_iter(callers);
        routines.sort_by_key(|(_, callers)| Reverse(callers.len()));
        for (routine, callers) in routines {
            let (jump, item) = (Action::Exact(Mnemonic::Tl, routine), callers[0]);
            let item = if let Target::Item(first) = routine { first } else { item };
            let for_tm = self.space.find(pages().filter(|&it| page_in_bank(it) == PAGE_OF_TM), 2);
            if let Some((entry, stub)) = self.space.find([0], 1).zip(for_tm)
                && callers.len() >= FEWEST_CALLS_FOR_TM
            {
                self.put(entry.start, Action::Byte(rom::bank_and_step(stub.start)), item)?;
                self.put(stub.start, jump.clone(), item)?;
                self.entries.insert(routine, entry.start);
            }
            // A call in an `.org` has been given its two bytes already.
            if !self.entries.contains_key(&routine) || callers.iter().any(|&caller| self.addresses[caller].is_some()) {
                let stub = self.space.find(pages().rev().filter(|&it| page_in_bank(it) < PAGE_OF_TM), 2);
                let stub =
                    stub.ok_or_else(|| self.fault(callers[0], "the pages that a call can reach are full"))?.start;
                self.put(stub, jump, item)?;
                self.stubs.insert(routine, stub);
            }
        }
        Ok(())
    }

    /// `ATPL` leads to one of sixteen addresses that count in the usual order, so each has room only for a short jump.
    /// That leads to a long one in the same page.
    fn place_a_table(&mut self, item: usize, cases: &[Target]) -> Result<(), Fault> {
        let count = cases.len() as u16;
        let fits = |address: u16| {
            let mut space = self.space.clone();
            let is_free = (address..=address + count).all(|step| space.take(step, 1));
            let mut claim = |_| space.claim([address - address % PAGE_BYTES], 2).filter(|_| is_free);
            Some((address, cases.iter().map(&mut claim).collect::<Option<Vec<u16>>>()?))
        };
        let places = pages().rev().flat_map(|first| (0..4).map(move |block| first + 16 * block + 15 - count));
        let found = places.filter(|&address| self.space.is_free(address)).find_map(fits);
        let (address, stubs) = found.ok_or_else(|| self.fault(item, rom::TOO_LONG))?;
        self.addresses[item] = Some(address);
        self.put(address, Action::Plain(Mnemonic::Atpl, 0), item)?;
        for ((step, stub), &case) in (address + 1..).zip(stubs).zip(cases) {
            self.put(step, Action::Exact(Mnemonic::T, Target::Address(stub)), item)?;
            self.put(stub, Action::Exact(Mnemonic::Tl, case), item)?;
        }
        Ok(())
    }

    fn pour(&mut self, mut items: Range<usize>) -> Result<(), Fault> {
        while !items.is_empty() {
            let snug = (items.len() <= STEPS).then(|| self.space.find(pages(), self.length_of(&items, None))).flatten();
            let widest = || self.space.gaps(pages()).into_iter().min_by_key(|gap| Reverse(gap.length));
            let gap = snug.or_else(widest).ok_or_else(|| self.fault(items.start, rom::TOO_LONG))?;
            let Some((end, links)) = self.most_that_fit(&items, gap) else {
                let cause = "from here on, more must stay together than a page of 63 bytes can hold: \
                    a `.together`, or a run of `lax`, `sbm` or `.byte`";
                return Err(self.fault(items.start, if gap.length == STEPS { cause } else { rom::TOO_LONG }));
            };
            let after = self.place(items.start..end, gap.start)?;
            (end..end + links).try_fold(after, |address, item| {
                self.put(address, Action::Exact(Mnemonic::Tl, Target::Item(item)), item)
            })?;
            items.start = end;
        }
        Ok(())
    }

    /// The first of `items` that is left for another gap, and how many jumps lead on to there.
    fn most_that_fit(&self, items: &Range<usize>, gap: Gap) -> Option<(usize, usize)> {
        (items.start + 1..=items.end.min(items.start + gap.length)).rev().find_map(|end| {
            let links = if end == items.end { 0 } else { self.flow.links_before(end)? };
            (self.length_of(&(items.start..end), Some(gap.start)) + 2 * links <= gap.length).then_some((end, links))
        })
    }

    fn write(&self) -> Result<(Vec<u8>, BTreeMap<u16, Word>), Fault> {
        let (mut program, mut lines) = (vec![0; MODEL.program_bytes()], BTreeMap::new());
        for &(address, ref action, item) in &self.pieces {
            let resolved = |target| self.address_of(target).unwrap_or_default();
            let is_in_reach = |target| page_in_bank(resolved(target)) < PAGE_OF_TM;
            let bytes = match *action {
                Action::Exact(Mnemonic::T, target) if page(resolved(target)) != page(address) => {
                    return Err(self.fault(item, "`t` cannot leave its page, and this leads to another; use `jump`"));
                }
                Action::Exact(Mnemonic::Tml, target) if !is_in_reach(target) => {
                    return Err(self.fault(item, "`tml` reaches only the first four pages of each bank; use `call`"));
                }
                Action::Exact(mnemonic, target) => encode(mnemonic, resolved(target)),
                Action::Call(target) if is_in_reach(target) => encode(Mnemonic::Tml, resolved(target)),
                Action::Call(target) => encode(Mnemonic::Tml, self.stubs[&target]),
                Action::Plain(mnemonic, operand) => encode(mnemonic, operand.into()),
                Action::Byte(byte) => [byte].into_iter().collect(),
                Action::Jump(_) | Action::Table(_) => continue,
            };
            rom::steps_from(address).zip(bytes).for_each(|(step, byte)| program[usize::from(step)] = byte);
            lines.insert(address, self.code.items[item].word.clone());
        }
        Ok((program, lines))
    }
}
