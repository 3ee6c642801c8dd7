//! A script's file, and faults that point into it.

use rhai::{EvalAltResult, Position};

use super::errors;
use crate::diagnostics::{Fault, Location, token_at};

#[derive(Default)]
pub(crate) struct ScriptFile {
    /// As a fault names it.
    pub(crate) label: String,
    pub(crate) text: String,
}

impl ScriptFile {
    /// A fault on the line where a function begins.
    pub(crate) fn fault_in(&self, function: &str, cause: &str) -> Fault {
        self.fault_at("fn", function, &format!("in `{function}`: {cause}"))
    }

    pub(crate) fn fault_at(&self, keyword: &str, name: &str, cause: &str) -> Fault {
        match declarations(&self.text, keyword).find(|&(.., found)| found == name) {
            Some((number, line, _)) => Fault::new(cause).blaming(name).on_line(&self.label, number, line),
            None => Fault::in_file(&self.label, cause),
        }
    }

    pub(crate) fn fault(&self, at: Position, cause: String) -> Fault {
        let (number, line) = (at.line().unwrap_or(1), errors::line_at(&self.text, at));
        // Rhai stops counting columns there.
        let column = at.position().filter(|&column| column < u16::MAX.into());
        let start = column.map(|column| line.char_indices().nth(column - 1).map_or(line.len(), |(start, _)| start));
        let span = start.map_or(0..line.len(), |start| token_at(line, start));
        Fault::at(Location::line(&self.label, number).quoting(line, span), cause)
    }

    /// The fault for an error that arose in `function`, or outside any.
    pub(crate) fn failure(&self, error: EvalAltResult, function: Option<&str>) -> Fault {
        match (errors::explain(error, &self.text), function) {
            ((Some(at), cause), _) => self.fault(at, cause),
            ((None, cause), Some(function)) => self.fault_in(function, &cause),
            ((None, cause), None) => Fault::in_file(&self.label, format!("outside its functions: {cause}")),
        }
    }
}

/// Each name that follows `keyword`, after its line's number and text.
/// Rhai does not keep these, so the text is searched.
pub(crate) fn declarations<'t>(text: &'t str, keyword: &'t str) -> impl Iterator<Item = (usize, &'t str, &'t str)> {
    (1..).zip(text.lines()).flat_map(move |(number, line)| {
        let code = line.split("//").next().unwrap_or(line);
        let words =
            code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty());
        words
            .clone()
            .zip(words.skip(1))
            .filter(move |&(word, _)| word == keyword)
            .map(move |(_, name)| (number, line, name))
    })
}
