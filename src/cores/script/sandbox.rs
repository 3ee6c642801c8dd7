//! A Rhai engine that cannot hang, reach outside, or keep anything that a snapshot would miss.

use std::fmt::Display;
use std::io::{self, Write};
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, INT, ImmutableString, OptimizationLevel, Position};

use super::budget::Budget;
use crate::{Fault, text};

/// Rhai counts all the strings in an array together, and one may hold every segment's name.
const LONGEST_TEXT: usize = 256 << 10;
const LONGEST_ARRAY: usize = 16_384;
const LONGEST_CAUSE: usize = 400;
const STEPS_PER_PRINT: u32 = 200;

type Outcome = Result<(), Box<EvalAltResult>>;

pub(super) fn engine(budget: &Rc<Budget>) -> Engine {
    let mut engine = Engine::new();
    engine
        .set_max_call_levels(32)
        .set_max_expr_depths(64, 64)
        .set_max_string_size(LONGEST_TEXT)
        .set_max_array_size(LONGEST_ARRAY)
        .set_max_map_size(4096)
        .set_max_variables(256)
        .set_max_functions(512)
        .set_fail_on_invalid_map_property(true)
        // The optimiser copies constants about with no budget, and loses the lines that `check` reports.
        .set_optimization_level(OptimizationLevel::None)
        // Function pointers can hold values that no size limit counts.
        .set_allow_anonymous_fn(false)
        .disable_symbol("Fn")
        .disable_symbol("curry")
        .disable_symbol("eval");
    engine.register_fn("sleep", |_: INT| -> Outcome { Err("scripts cannot sleep; set an alarm with `after`".into()) });
    // Rhai's own measure their result only once it has filled the memory.
    engine.register_fn("replace", |text: &mut ImmutableString, old: &str, new: &str| replace(text, old, new));
    engine.register_fn("replace", |text: &mut ImmutableString, old: char, new: &str| {
        replace(text, &old.to_string(), new)
    });
    let shared = Rc::clone(budget);
    engine.register_fn("pad", move |array: &mut Array, length: INT, item: Dynamic| -> Outcome {
        while INT::try_from(array.len()).is_ok_and(|so_far| so_far < length) {
            shared.charge(1).map_err(stop)?;
            array.push(item.clone());
        }
        Ok(())
    });

    let shared = Rc::clone(budget);
    let print = move |message: &str| {
        // An endless loop must not flood the terminal before it is stopped.
        if shared.charge(STEPS_PER_PRINT + message.len() as u32).is_ok() {
            let _ = writeln!(io::stderr(), "{}", text::printable(message));
        }
    };
    engine.on_print(print.clone());
    engine.on_debug(move |message, _, _| print(message));
    let shared = Rc::clone(budget);
    engine.on_progress(move |_| shared.charge(1).err().map(Dynamic::from));
    engine
}

/// An error that a script's `try` cannot catch.
pub(super) fn stop(cause: String) -> Box<EvalAltResult> {
    EvalAltResult::ErrorTerminated(cause.into(), Position::NONE).into()
}

fn replace(text: &mut ImmutableString, old: &str, new: &str) -> Outcome {
    if text.matches(old).count().saturating_mul(new.len()) > LONGEST_TEXT {
        return Err(EvalAltResult::ErrorDataTooLarge("Length of string".to_owned(), Position::NONE).into());
    }
    *text = text.replace(old, new).into();
    Ok(())
}

/// The innermost cause of a script's error, with its line.
/// Rhai knows none for some, such as an endless loop; `otherwise` then says where to look.
pub(super) fn fault(file: impl Display, mut error: EvalAltResult, otherwise: impl FnOnce(&str) -> Fault) -> Fault {
    let mut line = None;
    loop {
        line = error.take_position().line().or(line);
        match error {
            EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => error = *inner,
            _ => break,
        }
    }
    let cause = match error {
        EvalAltResult::ErrorRuntime(message, _) | EvalAltResult::ErrorTerminated(message, _) => message.to_string(),
        EvalAltResult::ErrorStackOverflow(_) => "calls are more than 32 deep; is a recursion endless?".to_owned(),
        EvalAltResult::ErrorDataTooLarge(what, _) => {
            format!("{} is over the limit; does it grow without end?", what.to_lowercase())
        }
        other => other.to_string(),
    };
    let cause = format!("{cause:.LONGEST_CAUSE$}");
    match line {
        Some(line) => Fault::at_line(file, line, cause),
        None => otherwise(&cause),
    }
}
