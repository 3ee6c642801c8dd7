//! Play scripts: one small language for tests, cartridge authors, bug reports and other programs.

mod command;
mod expect;
mod files;
mod lines;
mod look;
mod playback;
mod player;
mod step;

use std::io::{ErrorKind, Write};

use self::command::Command;
pub(crate) use self::files::Files;
pub(crate) use self::lines::{Line, is_a_recording, is_idle, limit_a_replay, lines, run_flags};
pub(crate) use self::playback::Playback;
pub(crate) use self::player::Player;
pub(crate) use self::step::{Step, unbroken};
use super::Change;
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings, case, terminal};

const NO_FILES: &str = "a replay may not read or write files";

/// Obeys each line as it arrives, so that a program can play through a pipe.
pub(crate) fn obey(
    name: &str,
    lines: impl Iterator<Item = Result<Line, Fault>>,
    player: &mut Player<'_>,
    output: &mut impl Write,
) -> Result<(), Fault> {
    player.reach_the_first_decision()?;
    for line in lines {
        let (number, line) = line?;
        let look = parse(&line).and_then(|command| command.map_or(Ok(None), |command| player.obey(command)));
        let Some(look) = look.map_err(|fault| fault.on_line(name, number, without_comment(&line)))? else { continue };
        match writeln!(output, "{}", terminal::escape_json(&look)).and_then(|()| output.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
            written => written.map_err(|error| Fault::in_file("standard output", error))?,
        }
    }
    Ok(())
}

/// Finds the faults that show without playing: lines that do not parse, and names that do not exist.
/// With `has_menus`, the pointer can be on a menu's row too.
pub(crate) fn proofread(name: &str, script: &[u8], cartridge: &Cartridge, has_menus: bool, findings: &mut Findings) {
    let (catalogue, mut expects_anything) = (&cartridge.catalogue, false);
    for line in lines(name, script) {
        let Some((number, line)) = findings.keep(line).filter(|_| !findings.has_enough()) else { return };
        let command = parse(&line);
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

/// A line that the console has written itself.
pub(super) fn step(line: &str) -> Result<Step, Fault> {
    match parse(line)? {
        Some(Command::Step(step)) => Ok(step),
        _ => Err(Fault::new(format!("`{line:.60}` is not a step of a replay"))),
    }
}

fn parse(line: &str) -> Result<Option<Command<'_>>, Fault> {
    match without_comment(line).trim() {
        "" => Ok(None),
        code => Command::parse(code).map(Some),
    }
}

/// A `#` inside a file's name is part of that name, or the line would write some other file.
fn without_comment(line: &str) -> &str {
    let verb = line.split_whitespace().next().unwrap_or_default();
    let names_a_file = case::find(verb, ["save", "load", "screenshot", "gif"]).is_some();
    let (mut quoted, mut before) = (false, ' ');
    let comment = line.find(|letter: char| {
        quoted ^= letter == '"';
        let in_a_name = names_a_file && (quoted || !std::mem::replace(&mut before, letter).is_whitespace());
        letter == '#' && !in_a_name
    });
    &line[..comment.unwrap_or(line.len())]
}
