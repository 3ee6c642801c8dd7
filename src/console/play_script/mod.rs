//! Play scripts: one small language for tests, cartridge authors, bug reports and other programs.

mod command;
mod expect;
mod player;

use std::io::{BufRead, BufReader, Read, Write};

use self::command::Command;
pub(crate) use self::player::Player;
use crate::{Fault, text};

const LONGEST_LINE: usize = 4096;

/// Obeys each line as it arrives, so that a program can play through a pipe.
pub(crate) fn obey(
    name: &str,
    script: impl Read,
    player: &mut Player<'_>,
    output: &mut impl Write,
) -> Result<(), Fault> {
    let mut script = BufReader::new(text::as_utf8(script));
    let mut bytes = Vec::new();
    for number in 1.. {
        bytes.clear();
        let read = script.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes);
        if read.map_err(|error| Fault::in_file(name, error))? == 0 {
            break;
        }
        if bytes.len() > LONGEST_LINE {
            return Err(Fault::at_line(name, number, format!("a line holds at most {LONGEST_LINE} bytes")));
        }
        // A lone carriage return ends a line too.
        for line in bytes.split(|&byte| byte == b'\r') {
            let Some(look) = obey_line(line, player).map_err(|fault| Fault::at_line(name, number, fault))? else {
                continue;
            };
            match writeln!(output, "{look}").and_then(|()| output.flush()) {
                Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => return Ok(()),
                written => written.map_err(|error| Fault::in_file("standard output", error))?,
            }
        }
    }
    Ok(())
}

fn obey_line(line: &[u8], player: &mut Player<'_>) -> Result<Option<String>, Fault> {
    // The comment goes first, since its encoding does not matter.
    match str::from_utf8(without_comment(line)).map_err(|_| Fault::new(text::NOT_UTF8))?.trim() {
        "" => Ok(None),
        code => player.obey(Command::parse(code)?),
    }
}

/// A `#` inside a file's name is part of that name, or the line would write some other file.
fn without_comment(line: &[u8]) -> &[u8] {
    let line = line.trim_ascii_start();
    let starts_with =
        |verb: &str| line.get(..verb.len()).is_some_and(|word| word.eq_ignore_ascii_case(verb.as_bytes()));
    let names_a_file = ["save", "load", "screenshot"].into_iter().any(starts_with);
    let (mut quoted, mut before) = (false, b' ');
    let comment = line.iter().position(|&byte| {
        quoted ^= byte == b'"';
        let in_a_name = names_a_file && (quoted || !std::mem::replace(&mut before, byte).is_ascii_whitespace());
        byte == b'#' && !in_a_name
    });
    &line[..comment.unwrap_or(line.len())]
}
