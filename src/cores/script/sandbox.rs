//! A Rhai engine that cannot hang, reach outside, or keep anything that a snapshot would miss.

use std::cell::Cell;
use std::fmt::Display;
use std::rc::Rc;

use rhai::{Dynamic, Engine, EvalAltResult, INT, Position};

use crate::Fault;

const STEPS_PER_TICK: u32 = 500_000;
/// What a call costs besides its own steps, so that endless empty messages end too.
const STEPS_PER_CALL: u32 = 50;

/// The steps that scripts may still take in this tick.
#[derive(Clone, Default)]
pub(super) struct Budget(Rc<Cell<u32>>);

impl Budget {
    pub(super) fn refill(&self) {
        self.0.set(STEPS_PER_TICK);
    }

    pub(super) fn charge_call(&self) -> Result<(), Box<EvalAltResult>> {
        self.charge(STEPS_PER_CALL).ok_or_else(|| EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into())
    }

    fn charge(&self, steps: u32) -> Option<()> {
        self.0.get().checked_sub(steps).map(|left| self.0.set(left))
    }
}

pub(super) fn engine(budget: &Budget) -> Engine {
    let mut engine = Engine::new();
    engine
        .set_max_call_levels(32)
        .set_max_expr_depths(64, 64)
        .set_max_string_size(16_384)
        .set_max_array_size(4096)
        .set_max_map_size(4096)
        .set_max_variables(256)
        .set_max_functions(512)
        .set_fail_on_invalid_map_property(true)
        // Function pointers can hold values that no size limit counts.
        .set_allow_anonymous_fn(false)
        .disable_symbol("Fn")
        .disable_symbol("curry")
        .disable_symbol("eval");
    engine.register_fn("sleep", |_: INT| -> Result<(), Box<EvalAltResult>> {
        Err("scripts cannot sleep; set an alarm with `after`".into())
    });
    engine.on_print(|text| eprintln!("{text}"));
    engine.on_debug(|text, _, _| eprintln!("{text}"));
    let budget = budget.clone();
    engine.on_progress(move |_| budget.charge(1).is_none().then_some(Dynamic::UNIT));
    engine
}

/// The innermost cause of a script's error, with its line.
/// Rhai knows none for some, such as an endless loop; `place` then says where to look.
pub(super) fn fault(file: impl Display, place: impl Display, mut error: EvalAltResult) -> Fault {
    let mut line = None;
    loop {
        line = error.take_position().line().or(line);
        match error {
            EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => error = *inner,
            _ => break,
        }
    }
    let cause = match error {
        EvalAltResult::ErrorRuntime(message, _) => message.to_string(),
        EvalAltResult::ErrorTerminated(..) => {
            format!("more than {STEPS_PER_TICK} steps in one tick; is a loop, or a round of messages, endless?")
        }
        other => other.to_string(),
    };
    match line {
        Some(line) => Fault::at_line(file, line, cause),
        None => Fault::in_file(file, format!("{place}: {cause}")),
    }
}
