//! Turns SM510 assembly into a program.
//! Its author writes one straight run of code, and this fits it to the chip's pages.
//!
//! `reader` gathers the lines and names, `code` makes an item of each instruction, `flow` finds where each may lead,
//! and `layout` gives each an address. `docs/authors/assembly.md` describes the language.

mod code;
mod flow;
mod layout;
mod names;
mod reader;
mod rom;
mod word;

use std::collections::BTreeMap;

pub(super) use self::names::Variable;
pub(super) use self::word::Word;
use crate::cartridge::Source;
use crate::diagnostics::Findings;

pub(super) struct Assembly {
    pub(super) bytes: Vec<u8>,
    pub(super) listing: Listing,
}

/// What the bytes stand for. It is empty for a program that came as bytes.
#[derive(Default)]
pub(super) struct Listing {
    /// For each address, the instruction that is there. For a jump that was added, it is the one that comes next.
    pub(super) lines: BTreeMap<u16, Word>,
    pub(super) variables: Vec<Variable>,
}

pub(super) fn assemble(source: &Source, name: &str, findings: &mut Findings) -> Option<Assembly> {
    let faults_before = findings.faults.len();
    let text = reader::read(source, name, findings)?;
    let code = code::translate(&text, findings);
    if findings.faults.len() > faults_before || findings.has_enough() {
        return None;
    }
    let flow = flow::Flow::of(&code);
    flow.warn(findings);
    let (bytes, lines) = findings.keep(layout::lay_out(&code, &flow, &source.label(name)))?;
    Some(Assembly { bytes, listing: Listing { lines, variables: text.names.variables } })
}
