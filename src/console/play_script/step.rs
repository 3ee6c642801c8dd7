//! The lines of a play script that drive a game and touch nothing else. Replays are made of them.

use std::fmt;

use crate::console::game::Change;
use crate::diagnostics::{Fault, terminal};
use crate::machine::{LocalTime, Remembered, Seat};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Step {
    /// The head of a replay, which says what it was recorded on.
    Replay {
        format: u32,
        cartridge: String,
        rules: u32,
    },
    Change(Change),
    Wait(u64),
    Rewind(u64),
    Best(String, i64),
    Remember(String, Remembered),
    PowerOn {
        seed: u64,
        clock: LocalTime,
        options: Vec<(String, String)>,
    },
    /// A piece of a save's JSON.
    Snapshot(String),
    /// Loads the pieces so far.
    Restore,
}

impl Step {
    /// Whether it goes to another moment, which can cost as much as thousands of ticks.
    pub(super) fn is_a_jump(&self) -> bool {
        matches!(self, Self::PowerOn { .. } | Self::Restore | Self::Rewind(_))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, line: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Replay { format, cartridge, rules } => write!(line, "replay {format} {cartridge} {rules}"),
            Self::Change(Change::Button { seat, button, held }) => {
                write!(line, "{} {button}", if *held { "hold" } else { "release" })?;
                if *seat == Seat::FIRST { Ok(()) } else { write!(line, " {}", seat.number()) }
            }
            Self::Change(Change::PointAt(None)) => write!(line, "point"),
            Self::Change(Change::PointAt(Some(name))) => write!(line, "point {}", word(name)),
            Self::Change(Change::PointerDown(down)) => write!(line, "pointer {}", if *down { "down" } else { "up" }),
            Self::Change(Change::Clock(None, time)) => write!(line, "clock {time}"),
            Self::Change(Change::Clock(Some(date), time)) => write!(line, "clock {date} {time}"),
            Self::Change(Change::Move(text)) => write!(line, "choose {text}"),
            Self::Change(Change::Action(text)) if is_bare(text) => write!(line, "{}", format!("act {text}").trim_end()),
            Self::Change(Change::Action(text)) => write!(line, "act {}", word(text)),
            Self::Change(Change::Switch(name, setting)) => write!(line, "switch {} {}", word(name), word(setting)),
            Self::Wait(ticks) => write!(line, "wait {ticks}"),
            Self::Rewind(ticks) => write!(line, "rewind {ticks}"),
            Self::Best(game, score) => write!(line, "best {} {score}", word(game)),
            Self::Remember(key, value) => write!(line, "remember {} {value}", word(key)),
            Self::PowerOn { seed, clock: LocalTime { date, time }, options } => {
                match date.is_the_epoch() {
                    true => write!(line, "power-on {seed} {time}")?,
                    false => write!(line, "power-on {seed} {date} {time}")?,
                }
                options.iter().try_for_each(|(key, value)| write!(line, " {}", word(&format!("{key}={value}"))))
            }
            Self::Snapshot(piece) => write!(line, "snapshot {piece}"),
            Self::Restore => write!(line, "restore"),
        }
    }
}

/// Whether it reads back the same as the rest of a line.
fn is_bare(text: &str) -> bool {
    text.trim() == text && !text.starts_with('"') && !text.contains(|letter: char| letter == '#' || letter.is_control())
}

/// Any text as one word: itself if it is plain, and otherwise a JSON string.
fn word(text: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "._-=".contains(letter);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    unbroken(&serde_json::Value::from(text).to_string())
}

pub(super) fn unword(word: &str) -> Result<String, Fault> {
    if word.starts_with('"') { serde_json::from_str(word).map_err(Fault::new) } else { Ok(word.to_owned()) }
}

/// Compact JSON with no space or `#` in it, which a script would take for more than text.
pub(crate) fn unbroken(json: &str) -> String {
    terminal::escape_json_and(json, |letter| letter == '#' || letter.is_whitespace())
}

#[cfg(test)]
mod tests {
    use super::super::command::{Command, parse};
    use super::*;

    #[test]
    fn every_name_that_an_author_can_choose_is_read_back_as_it_was_written() {
        for name in ["lamp.0", "", "two words", "#1", "\"", "'a'", "a\nb\r", "\u{a0}é", "back\\slash"] {
            let options = vec![("mode".to_owned(), name.to_owned())];
            for step in [
                Step::Change(Change::PointAt(Some(name.to_owned()))),
                Step::Change(Change::Action(name.to_owned())),
                Step::Change(Change::Switch(name.to_owned(), name.to_owned())),
                Step::Best(name.to_owned(), -3),
                Step::Remember(name.to_owned(), serde_json::json!([name, 7]).try_into().unwrap()),
                Step::PowerOn { seed: u64::MAX, clock: LocalTime::default(), options },
            ] {
                assert_eq!(parse(&step.to_string()), Ok(Some(Command::Step(step))));
            }
        }
    }
}
