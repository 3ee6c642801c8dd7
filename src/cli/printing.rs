//! What the commands' reports have in common. They are for authors, and always in English.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};

use crate::diagnostics::terminal;

/// Prints a line of a report. A reader that has gone away is no reason to stop.
pub(super) fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{}", terminal::printable(&line.to_string()));
}

pub(super) fn shell_word(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain = word.chars().all(|character| character.is_alphanumeric() || "-_./".contains(character));
    if is_plain { word.into_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
