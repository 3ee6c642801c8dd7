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
    let punctuation = if cfg!(windows) { r"-_./\:" } else { "-_./" };
    match word.chars().all(|character| character.is_alphanumeric() || punctuation.contains(character)) {
        true => word.into_owned(),
        // cmd knows no other quotes, and no file's name there can have these in it.
        false if cfg!(windows) => format!("\"{word}\""),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
