//! The one error type: what went wrong, and where.

use std::fmt::Display;

/// Something refused or failed. It prints as `file:line: cause`, leaving out what is unknown.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{place}{cause}")]
pub struct Fault {
    place: String,
    cause: String,
}

impl Fault {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self { place: String::new(), cause: cause.to_string() }
    }

    pub(crate) fn in_file(file: impl Display, cause: impl Display) -> Self {
        Self { place: format!("{file}: "), cause: cause.to_string() }
    }

    pub(crate) fn at_line(file: impl Display, line: usize, cause: impl Display) -> Self {
        Self::in_file(format_args!("{file}:{line}"), cause)
    }

    /// A fault at a byte offset into the file's `text`.
    pub(crate) fn at_offset(file: impl Display, text: &str, offset: usize, cause: impl Display) -> Self {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self::at_line(file, line, cause)
    }
}
