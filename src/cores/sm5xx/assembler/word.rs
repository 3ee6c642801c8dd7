//! The words and signs of a line, each of which knows where it was written.

use std::fmt::Display;
use std::ops::Range;
use std::rc::Rc;

use crate::diagnostics::{Fault, Location, case, spelling};
use crate::formats::text;

const SIGNS: &str = ",:=+-*/()";

pub(super) struct File {
    /// Within the cartridge.
    pub(super) name: String,
    /// As faults name it.
    pub(super) label: String,
    pub(super) text: String,
}

#[derive(Clone)]
pub(crate) struct Word {
    file: Rc<File>,
    line: usize,
    span: Range<usize>,
}

/// The words of each line that has any.
pub(super) fn lines(file: &Rc<File>) -> impl Iterator<Item = Result<Vec<Word>, Fault>> {
    let mut start = 0;
    let lines = (1..).zip(file.text.split('\n')).map(move |(line, text)| {
        let whole = Word { file: Rc::clone(file), line, span: start..start + text.len() };
        start = whole.span.end + 1;
        whole.split()
    });
    lines.filter(|words| !words.as_ref().is_ok_and(Vec::is_empty))
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_.@$%".contains(letter)
}

impl Word {
    fn split(&self) -> Result<Vec<Self>, Fault> {
        let (mut words, mut rest) = (Vec::new(), self.text().trim_start());
        while let Some(first) = rest.chars().next().filter(|&first| first != ';') {
            let start = self.span.end - rest.len();
            let word = |length: usize| Self { span: start..start + length, ..self.clone() };
            let length = match first {
                '"' => rest[1..].find('"').ok_or_else(|| word(rest.len()).fault("this quote is never closed"))? + 2,
                _ if first == '#' || rest.starts_with("//") => {
                    return Err(word(1).fault("a comment begins with `;`, and a number needs no `#`"));
                }
                _ if SIGNS.contains(first) => 1,
                _ if is_in_a_word(first) => rest.find(|letter| !is_in_a_word(letter)).unwrap_or(rest.len()),
                _ => {
                    let stray = format!("`{}` has no meaning here", first.escape_debug());
                    return Err(word(first.len_utf8()).fault(text::pasted_trouble(self.text()).unwrap_or(&stray)));
                }
            };
            words.push(word(length));
            rest = rest[length..].trim_start();
        }
        Ok(words)
    }

    pub(super) fn text(&self) -> &str {
        &self.file.text[self.span.clone()]
    }

    /// Letter case makes no difference.
    pub(super) fn folded(&self) -> String {
        case::fold(self.text())
    }

    pub(super) fn is(&self, text: &str) -> bool {
        self.text().len() == text.len() && case::same(self.text(), text)
    }

    /// In backticks, for a message.
    pub(super) fn quoted(&self) -> String {
        format!("`{}`", spelling::quotable(self.text()))
    }

    /// From this word to the last of those, which are on the same line.
    pub(super) fn through(&self, words: &[Self]) -> Self {
        Self { span: self.span.start..words.last().unwrap_or(self).span.end, ..self.clone() }
    }

    pub(super) fn fault(&self, cause: impl Display) -> Fault {
        Fault::at(Location::line(&self.file.label, self.line).quoting(&self.file.text, self.span.clone()), cause)
    }

    /// As in `main.asm:12`.
    pub(crate) fn place(&self) -> String {
        format!("{}:{}", self.file.name, self.line)
    }

    /// Its own line and `reach` on each side, each with how far from its own it is.
    pub(crate) fn surroundings(&self, reach: usize) -> impl Iterator<Item = (usize, &str)> {
        let lines = (1..).zip(self.file.text.lines()).skip(self.line.saturating_sub(reach + 1)).take(2 * reach + 1);
        lines.map(|(line, text)| (self.line.abs_diff(line), text))
    }
}
