//! Fluent's parser and formatter recurse without limit, and panic on some odd messages. So a stranger's files are
//! first walked here, along every way that formatting could take.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::{ErrorKind, ParserError, parse_runtime};

use crate::diagnostics::{Fault, Findings, Location, case, spelling};
use crate::formats::text::pasted_trouble;
use crate::limits::watchdog;
use crate::machine::Button;

/// Of one message, with all that it refers to. Past this, Fluent itself gives up.
const MOST_PARTS: usize = 100;
const LONGEST_KIB: usize = 16;
const LONGEST_NUMBER: usize = 15;
const FUNCTIONS: [&str; 3] = ["KEY", "UPPER", "CAPITAL"];

/// By the name that refers to it: `message`, `-term` or `message.attribute`.
type Patterns<'a> = BTreeMap<String, &'a Pattern<&'a str>>;

/// Each file is its label and its text. Gives the ids of their messages, if they have no fault.
pub(super) fn vet(files: &[(String, String)], findings: &mut Findings) -> Option<BTreeSet<String>> {
    let (mut resources, mut is_sound) = (Vec::new(), true);
    let masked = Vec::from_iter(files.iter().map(|(_, text)| in_ascii(text)));
    for ((label, text), masked) in files.iter().zip(&masked) {
        findings.keep(limit_nesting(label, text))?;
        let parsed = findings.keep(watchdog::confine(label, || parse_runtime(masked.as_str())))?;
        let (resource, errors) = parsed.map_or_else(|partly| partly, |whole| (whole, Vec::new()));
        for error in errors.iter().take(MOST_PARTS) {
            let at = text.floor_char_boundary(error.pos.start);
            findings.fault(Fault::at_offset(label, text, at, explain(error, text, at)));
            is_sound = false;
        }
        resources.push((label, text, masked, resource));
    }
    let (mut patterns, mut written) = (Patterns::new(), Vec::new());
    for (label, text, masked, resource) in &resources {
        for entry in &resource.body {
            let (sign, id, value, attributes) = match entry {
                Entry::Message(message) => ("", message.id.name, message.value.as_ref(), &message.attributes),
                Entry::Term(term) => ("-", term.id.name, Some(&term.value), &term.attributes),
                _ => continue,
            };
            let start = id.as_ptr().addr() - masked.as_ptr().addr();
            let attributes = attributes.iter().map(|it| (format!("{sign}{id}.{}", it.id.name), Some(&it.value)));
            // An entry with only attributes still takes its id.
            for (name, pattern) in [(format!("{sign}{id}"), value)].into_iter().chain(attributes) {
                let pattern = pattern.unwrap_or(const { &Pattern { elements: Vec::new() } });
                written.push((label, text, start, id, pattern, patterns.insert(name, pattern).is_some()));
            }
        }
    }
    // A line that did not parse may be what another refers to.
    is_sound.then_some(())?;
    for (label, text, start, id, pattern, is_repeated) in written {
        let mut walk = Walk { patterns: &patterns, parts: 0, bytes: 0 };
        if let Err(cause) = if is_repeated { Err(format!("`{id}` is written twice")) } else { walk.pattern(pattern) } {
            findings.fault(Fault::at(Location::span(label, text, start..start + id.len()), cause));
            (!findings.has_enough()).then_some(())?;
            is_sound = false;
        }
    }
    is_sound.then(|| patterns.into_keys().filter(|name| is_an_id(name)).collect())
}

/// The parser's own words are those of its grammar.
fn explain(error: &ParserError, text: &str, at: usize) -> String {
    let line = text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default();
    let advice = pasted_trouble(line).or(match &error.kind {
        ErrorKind::ExpectedCharRange { range } if range.starts_with('a') && !line.contains('{') => Some(
            "start each line with an id, as in `title = Orchard`, with no space before it, \
                 or with `# ` for a comment",
        ),
        ErrorKind::ExpectedToken('=') => Some(
            "write `id = words`, where the id has only a to z, digits, `-` and `_`; \
             indent any further lines of the words",
        ),
        ErrorKind::ExpectedToken('}') => Some("a `{` on this line or an earlier one has no `}`"),
        ErrorKind::MissingDefaultVariant => Some("put a `*` before one of the choices above, as in `*[other]`"),
        ErrorKind::ExpectedMessageField { .. } => Some("there are no words after the `=`; for none, write `{ \"\" }`"),
        _ => None,
    });
    format!("this is not Fluent: {}", advice.map_or_else(|| case::fold(&error.to_string()), str::to_owned))
}

/// The text with `?` for each byte that is not ASCII, which Fluent's grammar treats alike. At a faulty escape such as
/// `"\ué"` the parser cuts the next letter in half and panics,
/// so the real text is given to it only once this copy is sound.
fn in_ascii(text: &str) -> String {
    text.bytes().map(|byte| if byte.is_ascii() { byte.into() } else { '?' }).collect()
}

pub(super) fn is_an_id(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'))
}

/// The parser goes no deeper than the brackets that it has met since the last line like `id = ...`.
fn limit_nesting(label: &str, text: &str) -> Result<(), Fault> {
    let mut brackets = 0;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        if line
            .split_once('=')
            .is_some_and(|(id, _)| is_an_id(id.trim_end().strip_prefix('-').unwrap_or(id.trim_end())))
        {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MOST_PARTS {
            return Err(Fault::new(too_many_parts()).on_line(label, number, line));
        }
    }
    Ok(())
}

fn too_many_parts() -> String {
    format!("this is over the limit of {MOST_PARTS} parts, with all that it refers to; does it refer to itself?")
}

struct Walk<'a> {
    patterns: &'a Patterns<'a>,
    parts: usize,
    bytes: usize,
}

impl Walk<'_> {
    fn spend(&mut self, parts: usize, bytes: usize) -> Result<(), String> {
        (self.parts, self.bytes) = (self.parts + parts, self.bytes + bytes);
        if self.bytes > LONGEST_KIB << 10 {
            return Err(format!("this is over the limit of {LONGEST_KIB} KiB, with all that it refers to"));
        }
        if self.parts > MOST_PARTS { Err(too_many_parts()) } else { Ok(()) }
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => self.spend(0, value.len()),
            PatternElement::Placeable { expression } => self.expression(expression),
        })
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Result<(), String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.spend(variants.len(), 0)?;
                self.inline(selector)?;
                variants.iter().try_for_each(|variant| self.pattern(&variant.value))
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) -> Result<(), String> {
        self.spend(1, 0)?;
        let (reference, arguments) = match inline {
            InlineExpression::NumberLiteral { value } if value.len() > LONGEST_NUMBER => {
                return Err(format!("a number here has at most {LONGEST_NUMBER} digits"));
            }
            InlineExpression::NumberLiteral { value } | InlineExpression::StringLiteral { value } => {
                return self.spend(0, value.len());
            }
            InlineExpression::VariableReference { id } => return self.spend(0, id.name.len()),
            InlineExpression::Placeable { expression } => return self.expression(expression),
            InlineExpression::FunctionReference { id, .. } if !FUNCTIONS.contains(&id.name) => {
                return Err(spelling::unknown("function", id.name, FUNCTIONS));
            }
            InlineExpression::FunctionReference { arguments, .. } => (None, Some(arguments)),
            InlineExpression::MessageReference { id, attribute } => (Some(("", id, attribute)), None),
            InlineExpression::TermReference { id, attribute, arguments } => {
                (Some(("-", id, attribute)), arguments.as_ref())
            }
        };
        let mut values =
            arguments.into_iter().flat_map(|it| it.positional.iter().chain(it.named.iter().map(|it| &it.value)));
        values.try_for_each(|value| self.inline(value))?;
        let Some((sign, id, attribute)) = reference else { return Ok(()) };
        let name = attribute.iter().fold(format!("{sign}{}", id.name), |name, it| format!("{name}.{}", it.name));
        self.spend(0, name.len())?;
        let unknown = || match name.parse::<Button>() {
            Ok(_) => format!("there is no message `{name}`; to name that button, write `{{ KEY(\"{name}\") }}`"),
            Err(_) => spelling::unknown("message", &name, self.patterns.keys().map(String::as_str)),
        };
        self.pattern(self.patterns.get(&name).ok_or_else(unknown)?)
    }
}
