//! The one error type: what went wrong, and where.

use std::any::Any;
use std::fmt::{self, Display};
use std::panic::{self, AssertUnwindSafe};

use serde::{Deserialize, Serialize};

use crate::diagnostics::location::{Location, find_word, token_at};
use crate::diagnostics::terminal::{one_line, printable};

pub(crate) const BUG: &str = "Glasshouse has a bug";

/// Something refused or failed. It prints as `file:line: cause`, leaving out what is unknown.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub struct Fault {
    location: Option<Box<Location>>,
    cause: String,
    /// The word at fault, for a caller who knows what line it came from.
    #[serde(skip)]
    blamed: Option<Box<str>>,
}

impl Fault {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self { location: None, cause: printable(&cause.to_string()), blamed: None }
    }

    pub(crate) fn at(location: Location, cause: impl Display) -> Self {
        Self { location: Some(Box::new(location)), ..Self::new(cause) }
    }

    pub(crate) fn in_file(file: impl Display, cause: impl Display) -> Self {
        Self::at(Location::file(file), cause)
    }

    pub(crate) fn at_line(file: impl Display, line: usize, cause: impl Display) -> Self {
        Self::at(Location::line(file, line), cause)
    }

    /// A fault in the word that starts at a byte offset into the file's `text`.
    pub(crate) fn at_offset(file: impl Display, text: &str, offset: usize, cause: impl Display) -> Self {
        Self::at(Location::span(file, text, token_at(text, offset)), cause)
    }

    /// Names the word that [`Self::on_line`] will underline.
    pub(crate) fn blaming(self, word: &str) -> Self {
        Self { blamed: Some(word.into()), ..self }
    }

    /// The same fault, as that of a line which reads `text`.
    pub(crate) fn on_line(self, file: impl Display, line: usize, text: &str) -> Self {
        let text = text.trim();
        let span = self.blamed.as_ref().and_then(|word| find_word(text, word)).unwrap_or(0..text.len());
        Self::at(Location::line(file, line).quoting(text, span), self)
    }

    /// Turns a panic into a fault, so that a bug in a game's rules stops only the game.
    pub(crate) fn contain<T>(work: impl FnOnce() -> Result<T, Self>) -> Result<T, Self> {
        panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(Self::of_a_panic(&*panic)))
    }

    fn of_a_panic(panic: &(dyn Any + Send)) -> Self {
        Self::new(format!("{BUG}: {}", cause_of_a_panic(panic)))
    }

    /// The same fault, with what follows from it.
    pub(crate) fn and(&self, consequence: impl Display) -> Self {
        Self { location: self.location.clone(), ..Self::new(format_args!("{}; {consequence}", self.cause)) }
    }

    pub(crate) fn cause(&self) -> &str {
        &self.cause
    }

    pub(crate) fn file_and_line(&self) -> Option<(&str, Option<usize>)> {
        self.location.as_ref().map(|location| (&*location.file, location.line))
    }

    pub(crate) fn as_a_warning(&self) -> Self {
        Self { cause: format!("warning: {}", self.cause), ..self.clone() }
    }

    /// As it prints, and under that its line with the faulty part underlined, if that is known.
    pub(crate) fn with_its_line(&self) -> String {
        let underlined = self.location.as_ref().and_then(|location| location.underlined());
        underlined.map_or_else(|| self.to_string(), |line| format!("{self}\n{line}"))
    }

    /// With only the end of the file's path, for a small screen.
    pub(crate) fn briefly(&self) -> String {
        let path = self.location.as_ref().map(ToString::to_string).unwrap_or_default();
        let start = path.rmatch_indices(['/', '\\']).nth(1).map_or(0, |(slash, _)| slash + 1);
        format!("{}\n{}", &path[start..], self.cause).trim_start().to_owned()
    }

    /// The same fault in a copy's original.
    pub(crate) fn renamed(mut self, copy: &str, original: impl Display) -> Self {
        if let Some(location) = &mut self.location {
            location.file = location.file.replace(copy, &one_line(&original.to_string()));
        }
        self
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.location.iter().try_for_each(|location| write!(formatter, "{location}: "))?;
        formatter.write_str(&self.cause)
    }
}

pub(crate) fn cause_of_a_panic(panic: &(dyn Any + Send)) -> &str {
    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    message.unwrap_or("it gave no cause")
}
