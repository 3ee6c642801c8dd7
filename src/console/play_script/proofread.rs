//! Checking a cartridge's test before it is run.

use super::command::{Command, parse, without_comment};
use super::lines::lines;
use super::step::Step;
use crate::cartridge::Cartridge;
use crate::console::game::Change;
use crate::diagnostics::{Fault, Findings};

/// Finds the faults that show without playing: lines that do not parse, and names that do not exist.
/// With `has_menus`, the pointer can be on a menu's row too.
pub(crate) fn proofread(name: &str, script: &[u8], cartridge: &Cartridge, has_menus: bool, findings: &mut Findings) {
    let (catalogue, mut expects_anything) = (&cartridge.catalogue, false);
    for line in lines(name, script) {
        let Some((number, line)) = findings.keep(line).filter(|_| !findings.has_enough()) else { return };
        let command = parse(&line).and_then(|command| command.map(|it| it.checked(catalogue)).transpose());
        expects_anything |=
            matches!(command, Ok(Some(Command::ExpectSegment { .. } | Command::ExpectState { .. })) | Err(_));
        let outcome = command.and_then(|command| match command.filter(|_| cartridge.art.is_whole) {
            Some(Command::ExpectSegment { name, .. }) => {
                catalogue.segments.index_of(name).map(drop).map_err(|cause| Fault::new(cause).blaming(name))
            }
            Some(Command::Step(Step::Change(Change::PointAt(Some(name))))) if !has_menus => {
                catalogue.thing(&name).map(drop).map_err(|cause| Fault::new(cause).blaming(&name))
            }
            _ => Ok(()),
        });
        findings.keep(outcome.map_err(|fault| fault.on_line(name, number, without_comment(&line))));
    }
    if !expects_anything {
        findings.warn(|| Fault::in_file(name, "this test has no `expect`"));
    }
}
