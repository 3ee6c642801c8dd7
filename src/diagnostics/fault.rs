//! The one error type: what went wrong, and where.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use crate::diagnostics::terminal::{one_line, printable};

pub(crate) const BUG: &str = "Glasshouse has a bug";

/// Something refused or failed. It prints as `file:line: cause`, leaving out what is unknown.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{place}{cause}")]
pub struct Fault {
    place: String,
    cause: String,
}

impl Fault {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self { place: String::new(), cause: printable(&cause.to_string()) }
    }

    pub(crate) fn in_file(file: impl Display, cause: impl Display) -> Self {
        Self { place: one_line(&file.to_string()) + ": ", ..Self::new(cause) }
    }

    pub(crate) fn at_line(file: impl Display, line: usize, cause: impl Display) -> Self {
        Self::in_file(format_args!("{file}:{line}"), cause)
    }

    /// Turns a panic into a fault, so that a bug in a game's rules stops only the game.
    pub(crate) fn contain<T>(work: impl FnOnce() -> Result<T, Self>) -> Result<T, Self> {
        panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(Self::new(format!("{BUG}: {}", message.unwrap_or("it gave no cause"))))
        })
    }

    /// A fault as it was printed.
    pub(crate) fn parse(message: &str) -> Self {
        message
            .trim()
            .split_once(": ")
            .map_or_else(|| Self::new(message.trim()), |(place, cause)| Self::in_file(place, cause))
    }

    /// The same fault, with what follows from it.
    pub(crate) fn and(&self, consequence: impl Display) -> Self {
        Self { place: self.place.clone(), ..Self::new(format_args!("{}; {consequence}", self.cause)) }
    }

    pub(crate) fn cause(&self) -> &str {
        &self.cause
    }

    /// For sorting.
    pub(crate) fn file_and_line(&self) -> (String, usize) {
        let place = self.place.trim_end_matches([':', ' ']);
        let numbered = place.rsplit_once(':').and_then(|(file, line)| Some((file.to_owned(), line.parse().ok()?)));
        numbered.unwrap_or_else(|| (place.to_owned(), 0))
    }

    pub(crate) fn as_a_warning(&self) -> String {
        format!("{}warning: {}", self.place, self.cause)
    }

    /// With only the end of the file's path, for a small screen.
    pub(crate) fn briefly(&self) -> String {
        let start = self.place.rmatch_indices(['/', '\\']).nth(1).map_or(0, |(slash, _)| slash + 1);
        format!("{}\n{}", self.place[start..].trim_end_matches([':', ' ']), self.cause).trim_start().to_owned()
    }

    /// The same fault in a copy's original.
    pub(crate) fn renamed(self, copy: &str, original: impl Display) -> Self {
        Self { place: self.place.replace(copy, &printable(&original.to_string())), ..self }
    }

    /// A fault at a byte offset into the file's `text`.
    pub(crate) fn at_offset(file: impl Display, text: &str, offset: usize, cause: impl Display) -> Self {
        Self::at_line(file, line_of(text, offset), cause)
    }
}

pub(crate) fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
