//! Rhai's errors, put in words that say what an author should do.

use rhai::{EvalAltResult, Position};

use super::budget::{DEEPEST_CALL, DEEPEST_EXPRESSION};
use crate::diagnostics::case;
use crate::formats::text;

const LONGEST_CAUSE: usize = 400;
const HIDDEN: &str = "a card that `view` has hidden is \"?\", so test for that first";

/// The innermost cause of an error in `script`, and where it is. Rhai knows none for an endless loop.
pub(super) fn explain(mut error: EvalAltResult, script: &str) -> (Option<Position>, String) {
    let (mut at, mut call) = (None, None);
    loop {
        at = Some(error.take_position()).filter(|inner| !inner.is_none()).or(at);
        let EvalAltResult::ErrorInFunctionCall(name, _, inner, _) = error else { break };
        (error, call) = (*inner, Some((name, at)));
    }
    let written = line_at(script, at.unwrap_or(Position::NONE));
    let has_a_fraction = written.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b'.', b'0'..=b'9']));
    let cause = match (error, call) {
        (EvalAltResult::ErrorRuntime(message, _) | EvalAltResult::ErrorTerminated(message, _), _) => {
            message.to_string()
        }
        (EvalAltResult::ErrorUnboundThis(_), Some((name, called_on))) => {
            at = called_on.or(at);
            format!("`{name}` uses `this`, so call it as `this.{name}(...)`")
        }
        (EvalAltResult::ErrorFunctionNotFound(signature, _), _) if takes_nothing_for_a_value(&signature) => {
            format!("a value here is `()`, so there is no `{signature}`; is a field misspelt, or not yet set?")
        }
        (EvalAltResult::ErrorDotExpr(cause, _), _) if let Some(advice) = advice_on_a_field(&cause) => advice,
        (EvalAltResult::ErrorPropertyNotFound(key, _), _) if key == "?" => format!("this map has no `?`; {HIDDEN}"),
        (EvalAltResult::ErrorStackOverflow(_), _) => {
            format!("calls are more than {DEEPEST_CALL} deep; is a recursion endless?")
        }
        (EvalAltResult::ErrorDataTooLarge(what, _), _) => {
            format!("{} is over the limit; does it grow without end?", case::fold(&what))
        }
        (EvalAltResult::ErrorParsing(rhai::ParseErrorType::ExprTooDeep, _), _) => {
            format!(
                "this is nested over the limit of {DEEPEST_EXPRESSION} deep; \
                 a `switch` can take the place of many `else if`s"
            )
        }
        (EvalAltResult::ErrorParsing(rhai::ParseErrorType::PropertyExpected, _), _) if has_a_fraction => {
            "scripts have whole numbers only".to_owned()
        }
        (error @ EvalAltResult::ErrorParsing(..), _) => {
            text::pasted_trouble(written).map_or_else(|| error.to_string(), str::to_owned)
        }
        (other, _) => other.to_string(),
    };
    (at, format!("{cause:.LONGEST_CAUSE$}"))
}

/// The source of the script in which [`explain`] places the error, if it is inside a function.
pub(crate) fn source_of(mut error: &EvalAltResult) -> Option<&str> {
    let mut source = None;
    while let EvalAltResult::ErrorInFunctionCall(_, called, inner, _) = error {
        // Such a slip is the caller's.
        if !inner.position().is_none() && !matches!(**inner, EvalAltResult::ErrorUnboundThis(_)) {
            source = Some(called.as_str());
        }
        error = inner;
    }
    source
}

pub(super) fn line_at(script: &str, at: Position) -> &str {
    at.line().and_then(|line| script.lines().nth(line.checked_sub(1)?)).unwrap_or_default()
}

/// Rhai gives the types of a call only as its signature, like `+ ((), i64)`.
fn takes_nothing_for_a_value(signature: &str) -> bool {
    let types = signature.split_once(" (").and_then(|(_, types)| types.strip_suffix(')'));
    types.is_some_and(|types| types.split(", ").any(|name| name == "()"))
}

/// Rhai says `Unknown property 'id' - a getter is not registered for type '()'`, or the like of a setter.
fn advice_on_a_field(cause: &str) -> Option<String> {
    match Vec::from_iter(cause.split('\''))[..] {
        [_, field, _, "()", ..] => Some(format!(
            "this is `()`, so it has no `{field}`; was it never set, or did it come from `pop` on an empty array?"
        )),
        [_, field, _, "string", ..] => Some(format!("this is text and not a map, so it has no `{field}`; {HIDDEN}")),
        _ => None,
    }
}
