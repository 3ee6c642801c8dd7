//! One line of a play script, parsed.

use std::path::Path;

use crate::machine::{Button, Seat, TimeOfDay};
use crate::{Fault, spelling};

const MOST_TICKS: u64 = 100_000_000;

const USAGES: [(&str, &str); 14] = [
    ("press", "press BUTTON [SEAT]"),
    ("hold", "hold BUTTON [SEAT]"),
    ("release", "release BUTTON [SEAT]"),
    ("point", "point [NAME]"),
    ("pointer", "pointer down|up"),
    ("clock", "clock HH:MM"),
    ("wait", "wait TICKS"),
    ("move", "move TEXT"),
    ("look", "look"),
    ("expect", "expect lit SEGMENT`, `expect dark SEGMENT` or `expect KEY VALUE"),
    ("save", "save FILE"),
    ("load", "load FILE"),
    ("rewind", "rewind TICKS"),
    ("screenshot", "screenshot FILE.png"),
];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command<'a> {
    Press(Seat, Button),
    Hold(Seat, Button),
    Release(Seat, Button),
    Point(Option<&'a str>),
    PointerDown(bool),
    Clock(TimeOfDay),
    Wait(u64),
    Move(&'a str),
    Look,
    ExpectSegment { name: &'a str, lit: bool },
    ExpectState { key: &'a str, value: &'a str },
    Save(&'a Path),
    Load(&'a Path),
    Rewind(u64),
    Screenshot(&'a Path),
}

impl<'a> Command<'a> {
    /// `line` is trimmed, has no comment and is not empty.
    pub(super) fn parse(line: &'a str) -> Result<Self, Fault> {
        let (verb, rest) = first_word(line);
        let (word, tail) = first_word(rest);
        let verb = verb.to_lowercase();
        let words = rest.split_whitespace().count();
        Ok(match (verb.as_str(), word.to_lowercase().as_str(), words) {
            ("press", _, 1 | 2) => Self::Press(seat(tail)?, word.parse()?),
            ("hold", _, 1 | 2) => Self::Hold(seat(tail)?, word.parse()?),
            ("release", _, 1 | 2) => Self::Release(seat(tail)?, word.parse()?),
            ("point", _, _) => Self::Point((words > 0).then_some(unquoted(rest))),
            ("pointer", "down", 1) => Self::PointerDown(true),
            ("pointer", "up", 1) => Self::PointerDown(false),
            ("clock", _, 1) => Self::Clock(word.parse()?),
            ("wait", _, 1) => Self::Wait(ticks(word)?),
            ("move", _, 1..) => Self::Move(rest),
            ("look", _, 0) => Self::Look,
            ("expect", "lit", 2..) => Self::ExpectSegment { name: unquoted(tail), lit: true },
            ("expect", "dark", 2..) => Self::ExpectSegment { name: unquoted(tail), lit: false },
            ("expect", _, 2..) => Self::ExpectState { key: word, value: tail },
            ("save", _, 1..) => Self::Save(Path::new(unquoted(rest))),
            ("load", _, 1..) => Self::Load(Path::new(unquoted(rest))),
            ("rewind", _, 1) => Self::Rewind(ticks(word)?),
            ("screenshot", _, 1..) if unquoted(rest).to_lowercase().ends_with(".png") => {
                Self::Screenshot(Path::new(unquoted(rest)))
            }
            _ => {
                return Err(Fault::new(match USAGES.iter().find(|(known, _)| *known == verb) {
                    Some((_, usage)) => format!("write `{usage}`"),
                    None => spelling::unknown("command", &verb, USAGES.map(|(known, _)| known)),
                }));
            }
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn unquoted(text: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}

fn seat(text: &str) -> Result<Seat, Fault> {
    if text.is_empty() { Ok(Seat::FIRST) } else { text.parse::<u8>().map_err(|_| Seat::unknown(text))?.try_into() }
}

fn ticks(text: &str) -> Result<u64, Fault> {
    let count = text.parse().ok().filter(|&count| count <= MOST_TICKS);
    count.ok_or_else(|| Fault::new(format!("`{text}` is not a whole number of ticks from 0 to {MOST_TICKS}")))
}
