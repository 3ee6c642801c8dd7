//! Play scripts: one small language for tests, cartridge authors, bug reports and other programs.

mod command;
mod expect;
mod files;
mod look;
mod playback;
mod player;
mod step;

use std::io::{BufRead, BufReader, Read, Write};

use self::command::Command;
pub(crate) use self::files::Files;
pub(crate) use self::playback::Playback;
pub(crate) use self::player::Player;
pub(crate) use self::step::{Step, unbroken};
use super::Change;
use crate::findings::Findings;
use crate::{Cartridge, Fault, text};

const LONGEST_LINE: usize = 4096;
const NO_FILES: &str = "a replay may not read or write files";

/// Obeys each line as it arrives, so that a program can play through a pipe.
pub(crate) fn obey(
    name: &str,
    script: impl Read,
    player: &mut Player<'_>,
    output: &mut impl Write,
) -> Result<(), Fault> {
    player.reach_the_first_decision()?;
    for line in lines(name, script) {
        let (number, bytes) = line?;
        // A lone carriage return ends a line too.
        for line in bytes.split(|&byte| byte == b'\r') {
            let look = parse(line).and_then(|command| command.map_or(Ok(None), |command| player.obey(command)));
            let Some(look) = look.map_err(|fault| Fault::at_line(name, number, fault))? else { continue };
            match writeln!(output, "{look}").and_then(|()| output.flush()) {
                Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => return Ok(()),
                written => written.map_err(|error| Fault::in_file("standard output", error))?,
            }
        }
    }
    Ok(())
}

/// Finds the faults that show without playing: lines that do not parse, and names that do not exist.
pub(crate) fn proofread(name: &str, script: &[u8], cartridge: &Cartridge, findings: &mut Findings) {
    let (catalogue, mut expects_anything) = (&cartridge.catalogue, false);
    // The pointer can then be on a menu's row too.
    let has_menus = run_flags(script).1.iter().any(|flag| flag == "--console");
    for line in lines(name, script) {
        let Some((number, bytes)) = findings.keep(line).filter(|_| !findings.has_enough()) else { return };
        for command in bytes.split(|&byte| byte == b'\r').map(parse) {
            expects_anything |=
                matches!(command, Ok(Some(Command::ExpectSegment { .. } | Command::ExpectState { .. })) | Err(_));
            let outcome = command.and_then(|command| match command.filter(|_| cartridge.art.is_whole) {
                Some(Command::ExpectSegment { name, .. }) => {
                    catalogue.segments.index_of(name).map(drop).map_err(Fault::new)
                }
                Some(Command::Step(Step::Change(Change::PointAt(Some(name))))) if !has_menus => {
                    catalogue.thing(&name).map(drop).map_err(Fault::new)
                }
                _ => Ok(()),
            });
            findings.keep(outcome.map_err(|fault| Fault::at_line(name, number, fault)));
        }
    }
    if !expects_anything {
        findings.warn(|| Fault::in_file(name, "this test has no `expect`"));
    }
}

/// The words of a script's first `# run:` comment, and its line.
pub(crate) fn run_flags(script: &[u8]) -> (usize, Vec<String>) {
    let flags = lines("", script).map_while(Result::ok).find_map(|(number, bytes)| {
        let line = String::from_utf8_lossy(&bytes);
        let (word, flags) = line.split('\r').find_map(|line| line.trim().strip_prefix('#')?.split_once(':'))?;
        let is_flags = word.trim().eq_ignore_ascii_case("run") && flags.trim_start().starts_with('-');
        is_flags.then(|| (number, flags.split_whitespace().map(str::to_lowercase).collect()))
    });
    flags.unwrap_or((1, Vec::new()))
}

/// Each line with its number, read only when it is asked for.
fn lines(name: &str, script: impl Read) -> impl Iterator<Item = Result<(usize, Vec<u8>), Fault>> {
    let mut script = BufReader::new(text::as_utf8(script));
    (1..).map_while(move |number| {
        let mut bytes = Vec::new();
        match script.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes) {
            Ok(0) => None,
            Ok(1..=LONGEST_LINE) => Some(Ok((number, bytes))),
            Ok(_) => Some(Err(Fault::at_line(name, number, format!("a line holds at most {LONGEST_LINE} bytes")))),
            Err(error) => Some(Err(Fault::in_file(name, error))),
        }
    })
}

/// A line that the console has written itself.
pub(super) fn step(line: &str) -> Result<Step, Fault> {
    match parse(line.as_bytes())? {
        Some(Command::Step(step)) => Ok(step),
        _ => Err(Fault::new(format!("`{line:.60}` is not a step of a replay"))),
    }
}

fn parse(line: &[u8]) -> Result<Option<Command<'_>>, Fault> {
    // The comment goes first, since its encoding does not matter.
    match str::from_utf8(without_comment(line)).map_err(|_| Fault::new(text::NOT_UTF8))?.trim() {
        "" => Ok(None),
        code => Command::parse(code).map(Some),
    }
}

/// A `#` inside a file's name is part of that name, or the line would write some other file.
fn without_comment(line: &[u8]) -> &[u8] {
    let line = line.trim_ascii_start();
    let starts_with =
        |verb: &str| line.get(..verb.len()).is_some_and(|word| word.eq_ignore_ascii_case(verb.as_bytes()));
    let names_a_file = ["save", "load", "screenshot", "gif"].into_iter().any(starts_with);
    let (mut quoted, mut before) = (false, b' ');
    let comment = line.iter().position(|&byte| {
        quoted ^= byte == b'"';
        let in_a_name = names_a_file && (quoted || !std::mem::replace(&mut before, byte).is_ascii_whitespace());
        byte == b'#' && !in_a_name
    });
    &line[..comment.unwrap_or(line.len())]
}
