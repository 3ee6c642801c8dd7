//! Reading a play script line by line, and what its lines say before any is obeyed.

use std::io::{BufRead, ErrorKind, Read};

use super::command::Command;
use super::{Step, parse};
use crate::diagnostics::{Fault, case};
use crate::formats::text;

const LONGEST_LINE: usize = 4096;
/// Nineteen days.
const MOST_TICKS_IN_A_REPLAY: u64 = 100_000_000;
/// Each of these can cost as much as thousands of ticks.
const MOST_JUMPS_IN_A_REPLAY: u64 = 10_000;

/// Its number, from 1, and its text.
pub(crate) type Line = (usize, String);

/// Each line is read only when it is asked for. There is none after a fault.
pub(crate) fn lines(name: &str, script: impl Read) -> impl Iterator<Item = Result<Line, Fault>> {
    let mut script = Some(text::stream(script));
    (1..).map_while(move |number| {
        let mut line = String::new();
        let cause = match script.as_mut()?.take(LONGEST_LINE as u64 + 1).read_line(&mut line) {
            Ok(0) => return None,
            Ok(_) if line.contains('\0') => text::NOT_UTF8.to_owned(),
            Ok(1..=LONGEST_LINE) => return Some(Ok((number, line))),
            Ok(_) => format!("a line holds at most {LONGEST_LINE} bytes"),
            Err(error) if error.kind() == ErrorKind::InvalidData => text::NOT_UTF8.to_owned(),
            Err(error) => error.to_string(),
        };
        script = None;
        Some(Err(Fault::at_line(name, number, cause)))
    })
}

/// Whether it is a comment or blank.
pub(crate) fn is_idle(line: &str) -> bool {
    matches!(parse(line), Ok(None))
}

/// What follows `# run:`, if the line is such a comment.
pub(crate) fn run_flags(line: &str) -> Option<&str> {
    let (word, flags) = line.trim().strip_prefix('#')?.split_once(':')?;
    (case::same(word.trim(), "run") && flags.trim_start().starts_with('-')).then_some(flags)
}

/// Whether it is a replay with nothing added, such as an `expect`, that would make it somebody's work.
pub(crate) fn is_a_recording(script: impl Read) -> bool {
    let mut steps = lines("", script).filter(|line| !line.as_ref().is_ok_and(|(_, line)| is_idle(line)));
    let step = |line: Result<Line, Fault>| super::step(&line.ok()?.1).ok();
    matches!(steps.next().and_then(step), Some(Step::Replay { .. })) && steps.all(|line| step(line).is_some())
}

/// Refuses the line at which a stranger's replay becomes too long.
pub(crate) fn limit_a_replay(
    name: &str,
    lines: impl Iterator<Item = Result<Line, Fault>>,
) -> impl Iterator<Item = Result<Line, Fault>> {
    let (mut bytes, mut ticks, mut jumps) = (0, 0, 0);
    lines.map(move |line| {
        let (number, line) = line?;
        bytes += line.len() as u64;
        match parse(&line) {
            Ok(Some(Command::Step(Step::Wait(more)))) => ticks += more,
            Ok(Some(Command::Step(Step::PowerOn { .. } | Step::Restore | Step::Rewind(_)))) => jumps += 1,
            _ => {}
        }
        let limit = match () {
            () if bytes > text::LARGEST_FILE_MIB << 20 => format!("{} MiB", text::LARGEST_FILE_MIB),
            () if ticks > MOST_TICKS_IN_A_REPLAY => format!("{MOST_TICKS_IN_A_REPLAY} ticks"),
            () if jumps > MOST_JUMPS_IN_A_REPLAY => format!("{MOST_JUMPS_IN_A_REPLAY} restarts, loads and rewinds"),
            () => return Ok((number, line)),
        };
        Err(Fault::at_line(name, number, format!("the replay is over the limit of {limit}")))
    })
}
