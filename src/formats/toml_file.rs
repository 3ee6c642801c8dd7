//! TOML that a person typed. Serde stops at the first fault, so each one is noted and taken out
//! of the document, which is then read again.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostics::{Fault, Findings, Location, case, line_of, spelling};
use crate::formats::toml_serde::{self, Cause};
use crate::formats::{text, versioned};

const LARGEST_KIB: usize = 256;
const MOST_REPAIRS: usize = 100;
const UNQUOTED: &str = "this is not a number, so put it in quotes, like \"2-4\"";

#[derive(Deserialize)]
struct Header {
    #[serde(alias = "Format", alias = "FORMAT")]
    format: Option<Spanned<u32>>,
}

/// A file's name and text, kept to give the line of a value that turns out to be wrong.
#[derive(Default)]
pub(crate) struct TomlFile {
    pub(crate) label: String,
    pub(crate) text: String,
}

/// What checks the values of a file, and goes on after a fault.
pub(crate) trait Checker {
    fn file_and_findings(&mut self) -> (&TomlFile, &mut Findings);

    fn keep<T, V>(&mut self, place: &Spanned<T>, outcome: Result<V, impl Display>) -> Option<V> {
        let (file, findings) = self.file_and_findings();
        findings.keep(outcome.map_err(|cause| file.fault(place, cause)))
    }

    fn require<T>(&mut self, place: &Spanned<T>, holds: bool, cause: impl Display) -> bool {
        self.keep(place, holds.then_some(()).ok_or(cause)).is_some()
    }
}

impl TomlFile {
    pub(crate) fn fault<T>(&self, value: &Spanned<T>, cause: impl Display) -> Fault {
        self.fault_at(&value.span(), cause)
    }

    pub(crate) fn number(&self, value: &Spanned<i64>, key: &str, range: RangeInclusive<u8>) -> Result<u8, Fault> {
        let cause = || format!("`{key}` is from {} to {}, not {}", range.start(), range.end(), value.get_ref());
        let number = u8::try_from(*value.get_ref()).ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.fault(value, cause()))
    }

    pub(crate) fn choice<T: Copy>(&self, word: &Spanned<String>, what: &str, known: &[(&str, T)]) -> Result<T, Fault> {
        let unknown = || spelling::unknown(what, word.get_ref().trim(), known.iter().map(|&(name, _)| name));
        let found = known.iter().find(|(name, _)| is_word(word, name));
        found.map(|&(_, value)| value).ok_or_else(|| self.fault(word, unknown()))
    }

    /// Gives what is left once the faulty parts are out, if that is still a `T`.
    pub(crate) fn read<T: DeserializeOwned>(&self, newest_format: u32, findings: &mut Findings) -> Option<T> {
        self.read_replacing(newest_format, findings, |_, _| None)
    }

    /// `replace` is offered every string that is a value.
    pub(crate) fn read_replacing<T: DeserializeOwned>(
        &self,
        newest_format: u32,
        findings: &mut Findings,
        mut replace: impl FnMut(&str, &mut Findings) -> Option<Result<String, String>>,
    ) -> Option<T> {
        let mut document = self.parse(newest_format, findings)?;
        let mut values = Vec::from_iter(document.get_mut().iter_mut().map(|(_, value)| value));
        while let Some(value) = values.pop() {
            let span = value.span();
            match value.get_mut() {
                DeValue::Table(table) => values.extend(table.iter_mut().map(|(_, value)| value)),
                DeValue::Array(items) => values.extend(items.iter_mut()),
                DeValue::String(text) => match replace(text, findings) {
                    Some(Ok(new)) => *text = new.into(),
                    Some(Err(cause)) => findings.fault(self.fault_at(&span, cause)),
                    None => {}
                },
                _ => {}
            }
        }
        // The tables that lost a key, whose absence is then no news.
        let mut removed: Vec<(Range<usize>, String)> = Vec::new();
        for _ in 0..MOST_REPAIRS {
            let (span, cause) = match toml_serde::read(&document) {
                Ok(value) => return Some(value),
                Err(error) => (error.span.unwrap_or(document.span()), error.cause),
            };
            let (new_name, is_news) = match &cause {
                Cause::UnknownKey { key, known } => {
                    let nearest = spelling::nearest(key, known.iter().copied());
                    (nearest, nearest != Some(&case::fold(key).replace('_', "-")))
                }
                Cause::MissingKey(key) => (None, !removed.contains(&(span.clone(), key.to_string()))),
                Cause::Mismatch { .. } | Cause::Other(_) => (None, true),
            };
            if is_news {
                findings.fault(self.fault_at(&span, cause));
            }
            let whole = document.span();
            match repair(document.get_mut(), whole, &span, new_name)? {
                Repair::Removed(table, key) => removed.push((table, key)),
                Repair::Renamed => {}
                Repair::Twice(key) => findings.fault(self.fault_at(&span, format!("`{key}` is written twice"))),
            }
        }
        findings.fault(Fault::in_file(&self.label, format!("more than {MOST_REPAIRS} keys are wrong")));
        None
    }

    pub(crate) fn check_size(&self) -> Result<(), Fault> {
        let too_large = || Fault::in_file(&self.label, format!("larger than the limit of {LARGEST_KIB} KiB"));
        (self.text.len() <= LARGEST_KIB << 10).then_some(()).ok_or_else(too_large)
    }

    fn parse(&self, newest_format: u32, findings: &mut Findings) -> Option<Spanned<DeTable<'_>>> {
        findings.keep(self.check_size())?;
        let (document, mut errors) = DeTable::parse_recoverable(&self.text);
        if !errors.is_empty() {
            // One slip can upset the parser several times on its line.
            errors.truncate(MOST_REPAIRS);
            errors.sort_by_key(|error| error.span().unwrap_or_default().start);
            errors.dedup_by_key(|error| line_of(&self.text, error.span().unwrap_or_default().start));
            for error in &errors {
                let span = error.span().unwrap_or_default();
                let pasted = self.text.lines().nth(line_of(&self.text, span.start) - 1).and_then(text::pasted_trouble);
                // No file has a date, and TOML takes `2-4` for the start of one.
                let unquoted = error.message().starts_with("invalid date").then_some(UNQUOTED);
                findings.fault(self.fault_at(&span, pasted.or(unquoted).unwrap_or(error.message())));
            }
            return None;
        }
        let located = |error: toml_serde::Error| self.fault_at(&error.span.unwrap_or_default(), error.cause);
        let Header { format } = findings.keep(toml_serde::read(&document).map_err(located))?;
        let check = |format: &Spanned<u32>| versioned::check_format(*format.get_ref(), newest_format);
        match format {
            Some(format) => findings.keep(check(&format).map_err(|cause| self.fault(&format, cause)))?,
            None => findings.fault(self.fault_at(&(0..0), format!("it must begin with `format = {newest_format}`"))),
        }
        Some(document)
    }

    fn fault_at(&self, span: &Range<usize>, cause: impl Display) -> Fault {
        Fault::at(self.locate(span.clone()), cause)
    }

    pub(crate) fn locate(&self, span: Range<usize>) -> Location {
        match span.end {
            // The span of the whole document, and of a key that it lacks.
            0 => Location::line(&self.label, 1),
            _ => Location::span(&self.label, &self.text, span),
        }
    }
}

/// For a name that the glass shows, where an empty one would leave a hole in a sentence.
pub(crate) fn name<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = String::deserialize(deserializer)?.trim().to_owned();
    if name.is_empty() { Err(serde::de::Error::custom("a name cannot be empty")) } else { Ok(name) }
}

/// In any letter case, and with spaces for its hyphens.
pub(crate) fn is_word(word: &Spanned<String>, known: &str) -> bool {
    case::same(&Vec::from_iter(word.get_ref().split_whitespace()).join("-"), known)
}

enum Repair {
    /// A key, and the span of the table that it was in.
    Removed(Range<usize>, String),
    Renamed,
    Twice(String),
}

/// Renames or removes the innermost entry that is at `faulty`.
fn repair(table: &mut DeTable<'_>, own: Range<usize>, faulty: &Range<usize>, new_name: Option<&str>) -> Option<Repair> {
    if let Some(done) = table.iter_mut().find_map(|(_, value)| repair_inside(value, faulty, new_name)) {
        return Some(done);
    }
    let (key, _) = table.iter().find(|(key, value)| key.span() == *faulty || holds(value, faulty))?;
    let key = key.clone();
    let value = table.remove(&key)?;
    Some(match new_name {
        Some(name) if table.contains_key(name) => Repair::Twice(name.to_owned()),
        Some(name) => {
            table.insert(Spanned::new(key.span(), name.to_owned().into()), value);
            Repair::Renamed
        }
        None => Repair::Removed(own, key.into_inner().into_owned()),
    })
}

fn repair_inside(value: &mut Spanned<DeValue<'_>>, faulty: &Range<usize>, new_name: Option<&str>) -> Option<Repair> {
    let own = value.span();
    match value.get_mut() {
        DeValue::Table(table) => repair(table, own, faulty, new_name),
        DeValue::Array(items) => items.iter_mut().find_map(|item| repair_inside(item, faulty, new_name)),
        _ => None,
    }
}

fn holds(value: &Spanned<DeValue<'_>>, faulty: &Range<usize>) -> bool {
    value.span() == *faulty
        || value.get_ref().as_array().is_some_and(|items| items.iter().any(|item| holds(item, faulty)))
}
