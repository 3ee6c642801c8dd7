//! A Rhai engine that cannot hang, reach outside, or keep anything that a snapshot would miss.

use std::io::{self, Write};
use std::rc::Rc;

use rhai::packages::{Package, StandardPackage};
use rhai::{Dynamic, Engine, OptimizationLevel};

use super::budget::{Budget, DEEPEST_CALL, DEEPEST_EXPRESSION, LONGEST_ARRAY, LONGEST_TEXT};
use super::{replacements, scans};
use crate::diagnostics::terminal;

const STEPS_PER_PRINT: u32 = 200;

pub(super) fn engine(budget: &Rc<Budget>) -> Engine {
    let (mut engine, mut plain, standard) = (Engine::new_raw(), Engine::new_raw(), StandardPackage::new());
    [&mut engine, &mut plain].into_iter().for_each(|engine| _ = standard.register_into_engine(engine));
    engine
        .set_max_strings_interned(256)
        .set_max_call_levels(DEEPEST_CALL)
        .set_max_expr_depths(DEEPEST_EXPRESSION, DEEPEST_EXPRESSION)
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
    scans::register(&mut engine, plain);
    replacements::register(&mut engine, budget);

    let shared = Rc::clone(budget);
    let print = move |message: &str| {
        // An endless loop must not flood the terminal before it is stopped.
        if shared.charge(STEPS_PER_PRINT + message.len() as u32).is_ok() && !shared.is_silent.get() {
            let _ = writeln!(io::stderr(), "{}", terminal::printable(message));
        }
    };
    engine.on_print(print.clone());
    engine.on_debug(move |message, _, _| print(message));
    let shared = Rc::clone(budget);
    engine.on_progress(move |_| shared.charge(1).err().map(Dynamic::from));
    engine
}
