//! The SM510's pages, and which of their steps are still free.

use std::iter;

use super::names::Names;
use super::word::Word;
use crate::cartridge::Model;
use crate::cores::sm5xx::instruction::{PAGE_BYTES, next_address};
use crate::cores::sm5xx::program::place_in_the_file;
use crate::diagnostics::Fault;

pub(super) const MODEL: Model = Model::Sm510;
/// In the 44 pages that exist.
pub(super) const BYTES: usize = 44 * PAGE_BYTES as usize;
/// How many of a page's steps follow one another. The last is followed by itself.
pub(super) const STEPS: usize = 63;
pub(super) const TOO_LONG: &str = "the program does not fit from here on; the SM510 has 44 pages of 63 bytes";
const PAGES: u16 = 64;

pub(super) fn page(address: u16) -> u16 {
    address / PAGE_BYTES
}

pub(super) fn page_in_bank(address: u16) -> u16 {
    page(address) % 16
}

/// The second byte of a long jump, or an entry of `TM`'s table.
pub(super) fn bank_and_step(address: u16) -> u8 {
    ((address >> 10) << 6 | (address % PAGE_BYTES)) as u8
}

/// That address and those that follow it.
pub(super) fn steps_from(address: u16) -> impl Iterator<Item = u16> {
    iter::successors(Some(address), |&address| Some(next_address(address)))
}

/// The first address of each page that exists.
pub(super) fn pages() -> impl DoubleEndedIterator<Item = u16> {
    (0..PAGES).map(|page| page * PAGE_BYTES).filter(|&first| place_in_the_file(MODEL, first).is_some())
}

/// One that the author wrote as a number.
pub(super) fn address(names: &Names, after: &Word, words: &[Word]) -> Result<u16, Fault> {
    let address = names.within(after, words, 0..=i64::from(PAGES * PAGE_BYTES - 1))?;
    place_in_the_file(MODEL, address).map(|_| address).ok_or_else(|| {
        let cause = format!("the {MODEL} has no memory at ${address:03X}; each bank of $400 ends at $2BF");
        words.first().unwrap_or(after).through(words).fault(cause)
    })
}

/// Free steps that follow one another.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub(super) start: u16,
    pub(super) length: usize,
}

/// For each page, a bit for each step that is taken.
#[derive(Clone)]
pub(super) struct Space([u64; PAGES as usize]);

impl Space {
    pub(super) fn empty() -> Self {
        Self([0; PAGES as usize])
    }

    pub(super) fn is_free(&self, address: u16) -> bool {
        self.0[usize::from(page(address))] >> (address % PAGE_BYTES) & 1 == 0
    }

    /// Says whether they were all free.
    pub(super) fn take(&mut self, address: u16, length: usize) -> bool {
        steps_from(address).take(length).all(|address| {
            let was_free = self.is_free(address);
            self.0[usize::from(page(address))] |= 1 << (address % PAGE_BYTES);
            was_free
        })
    }

    pub(super) fn gaps(&self, pages: impl IntoIterator<Item = u16>) -> Vec<Gap> {
        let mut gaps: Vec<Gap> = Vec::new();
        for first in pages {
            let mut is_open = false;
            for address in steps_from(first).take(STEPS) {
                match (self.is_free(address), gaps.last_mut()) {
                    (true, Some(gap)) if is_open => gap.length += 1,
                    (true, _) => gaps.push(Gap { start: address, length: 1 }),
                    (false, _) => {}
                }
                is_open = self.is_free(address);
            }
        }
        gaps
    }

    /// The smallest gap that will do, so that the large ones stay whole.
    pub(super) fn find(&self, pages: impl IntoIterator<Item = u16>, length: usize) -> Option<Gap> {
        self.gaps(pages).into_iter().filter(|gap| gap.length >= length).min_by_key(|gap| gap.length)
    }

    /// Takes room in one of those pages.
    pub(super) fn claim(&mut self, pages: impl IntoIterator<Item = u16>, length: usize) -> Option<u16> {
        let start = self.find(pages, length)?.start;
        self.take(start, length).then_some(start)
    }
}
