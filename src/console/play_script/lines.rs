//! Reading a play script line by line, and what its lines say before any is obeyed.

use std::io::{BufRead, ErrorKind, Read};

use super::command::{Command, parse, parse_step, without_comment};
use super::step::Step;
use crate::cartridge::Cartridge;
use crate::console::game::Change;
use crate::diagnostics::{Fault, Findings, case};
use crate::formats::text;

const LONGEST_LINE: usize = 4096;
/// Nineteen days.
const MOST_TICKS_IN_A_REPLAY: u64 = 100_000_000;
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
    let step = |line: Result<Line, Fault>| parse_step(&line.ok()?.1).ok();
    matches!(steps.next().and_then(step), Some(Step::Replay { .. })) && steps.all(|line| step(line).is_some())
}

/// How long a stranger's replay is so far.
#[derive(Default)]
pub(super) struct ReplayLength {
    bytes: u64,
    ticks: u64,
    jumps: u64,
}

impl ReplayLength {
    /// Refuses the line at which it becomes too long.
    pub(super) fn add(&mut self, line: &str, command: Option<&Command<'_>>) -> Result<(), Fault> {
        self.bytes += line.len() as u64;
        match command {
            Some(Command::Step(Step::Wait(ticks))) => self.ticks += ticks,
            Some(Command::Step(step)) if step.is_a_jump() => self.jumps += 1,
            _ => {}
        }
        let limit = match () {
            () if self.bytes > text::LARGEST_FILE_MIB << 20 => format!("{} MiB", text::LARGEST_FILE_MIB),
            () if self.ticks > MOST_TICKS_IN_A_REPLAY => format!("{MOST_TICKS_IN_A_REPLAY} ticks"),
            () if self.jumps > MOST_JUMPS_IN_A_REPLAY => {
                format!("{MOST_JUMPS_IN_A_REPLAY} restarts, loads and rewinds")
            }
            () => return Ok(()),
        };
        Err(Fault::new(format!("the replay is over the limit of {limit}")))
    }
}

/// The same lines, with a fault in place of the one at which a stranger's replay becomes too long.
pub(crate) fn limit_a_replay(
    name: &str,
    lines: impl Iterator<Item = Result<Line, Fault>>,
) -> impl Iterator<Item = Result<Line, Fault>> {
    let mut length = ReplayLength::default();
    lines.map(move |line| {
        let (number, line) = line?;
        length.add(&line, parse(&line).ok().flatten().as_ref()).map_err(|fault| Fault::at_line(name, number, fault))?;
        Ok((number, line))
    })
}

/// Finds the faults in a cartridge's test that show without playing: lines that do not parse, and names that do not
/// exist. With `has_menus`, the pointer can be on a menu's row too.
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
