//! Where a fault is: its file, its line, and the faulty part of that line.

use std::fmt::{self, Display};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::{Deserialize, Serialize};

use crate::diagnostics::terminal::{one_line, printable};

/// Of the faulty part, and of what is on each side of it. A drawing may be one line of a megabyte.
const MOST_QUOTED: usize = 80;

/// It prints as `file:line`, and sorts the same way.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Location {
    pub(super) file: String,
    pub(super) line: Option<usize>,
    excerpt: Option<Excerpt>,
}

/// A line as it is written, cut short if it is long.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Excerpt {
    before: String,
    faulty: String,
    after: String,
}

impl Location {
    pub(crate) fn file(file: impl Display) -> Self {
        Self { file: one_line(&file.to_string()), ..Self::default() }
    }

    pub(crate) fn line(file: impl Display, line: usize) -> Self {
        Self { line: Some(line), ..Self::file(file) }
    }

    /// Some bytes of the file's whole `text`.
    pub(crate) fn span(file: impl Display, text: &str, span: Range<usize>) -> Self {
        Self::line(file, line_of(text, span.start)).quoting(text, span)
    }

    /// Keeps the line of `text` on which `span` starts. The time that it takes does not depend on their lengths.
    pub(crate) fn quoting(self, text: &str, span: Range<usize>) -> Self {
        let Some((head, tail)) = text.split_at_checked(span.start) else { return self };
        let before = String::from_iter(rest_of_the_line(head.chars().rev()).chars().rev());
        let (faulty, tail) = tail.split_at_checked(span.len()).unwrap_or((tail, ""));
        let runs_on = faulty.chars().take(MOST_QUOTED + 1).enumerate().any(|(at, it)| it == '\n' || at == MOST_QUOTED);
        let after = if runs_on { String::new() } else { rest_of_the_line(tail.chars()) };
        Self { excerpt: Some(Excerpt { before, faulty: rest_of_the_line(faulty.chars()), after }), ..self }
    }

    /// The line with its number, and marks under its faulty part.
    pub(super) fn underlined(&self) -> Option<String> {
        let Excerpt { before, faulty, after } = self.excerpt.as_ref()?;
        let [before, faulty, after] = [before.trim_start(), faulty, after.trim_end()].map(printable);
        let marks = AnnotationKind::Primary.span(before.len()..before.len() + faulty.len());
        let text = Some(format!("{before}{faulty}{after}")).filter(|text| !text.trim().is_empty())?;
        let snippet = Snippet::source(text).line_start(self.line?).annotation(marks);
        // It has been cut already, and a letter takes at most two columns.
        let renderer = Renderer::plain().term_width(8 * MOST_QUOTED);
        Some(renderer.render(&[Group::with_level(Level::ERROR).element(snippet)]))
    }
}

impl Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(formatter, ":{line}"))
    }
}

fn rest_of_the_line(letters: impl Iterator<Item = char>) -> String {
    let mut line = letters.take_while(|&letter| letter != '\n').fuse();
    String::from_iter(line.by_ref().take(MOST_QUOTED)) + if line.next().is_some() { "..." } else { "" }
}

pub(crate) fn line_of(text: &str, offset: usize) -> usize {
    1 + text[..text.floor_char_boundary(offset)].matches('\n').count()
}

/// The word, quoted text or lone sign that starts at `offset`, for a parser that says only where a fault begins.
pub(crate) fn token_at(text: &str, offset: usize) -> Range<usize> {
    let rest = text.get(offset..).unwrap_or_default();
    let length = match rest.chars().next() {
        Some(quote @ ('"' | '\'' | '`')) => rest[1..].find(quote).map_or(1, |inside| inside + 2),
        Some(sign) if !is_in_a_word(sign) => sign.len_utf8(),
        _ => rest.find(|letter| !is_in_a_word(letter)).unwrap_or(rest.len()),
    };
    offset..offset + length
}

/// Where `word` first stands in `text` and is not part of a longer one.
pub(super) fn find_word(text: &str, word: &str) -> Option<Range<usize>> {
    let mut spans = text.match_indices(word).map(|(start, _)| start..start + word.len());
    spans.find(|span| !text[..span.start].ends_with(is_in_a_word) && !text[span.end..].starts_with(is_in_a_word))
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
