//! A Rhai engine that cannot hang, reach outside, or keep anything that a snapshot would miss.

use std::any::TypeId;
use std::io::{self, Write};
use std::rc::Rc;

use rhai::packages::{Package, StandardPackage};
use rhai::{
    Array, Dynamic, Engine, EvalAltResult, FnPtr, INT, ImmutableString, NativeCallContext, OptimizationLevel, Position,
};

use super::budget::{Budget, DEEPEST_CALL, DEEPEST_EXPRESSION, LONGEST_ARRAY, LONGEST_TEXT, stop};
use crate::diagnostics::terminal;
use crate::limits::meter;

const STEPS_PER_PRINT: u32 = 200;

/// With the work for each item or byte of what they are called on.
const OF_ARRAYS: [(&str, u64); 5] =
    [("sort", 64), ("sort_desc", 64), ("order", 64), ("order_desc", 64), ("reverse", 4)];
/// Any other function of a text costs 1.
const OF_TEXTS: [(&str, u64); 10] = [
    ("contains", 2),
    ("index_of", 2),
    ("trim", 2),
    ("parse_int", 2),
    ("remove", 8),
    ("replace", 8),
    ("make_lower", 8),
    ("make_upper", 8),
    ("to_lower", 8),
    ("to_upper", 8),
];

/// The engine itself calls these, and they are charged as they print.
const PRINTING: [&str; 4] = ["print", "debug", "to_string", "to_debug"];

pub(crate) fn engine(budget: &Rc<Budget>) -> Engine {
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
    meter_scans(&mut engine, plain);
    replace_functions(&mut engine, budget);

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

/// Counts the work of Rhai's functions that go through a whole array or text. The allocator counts those that copy
/// one, but these take no memory.
/// `plain` has the same functions, uncounted. Rhai has no other way to wrap one of its own.
fn meter_scans(engine: &mut Engine, plain: Engine) {
    let scans = plain.collect_fn_metadata(
        None,
        |function| {
            let (name, types) = (function.metadata.name.as_str(), &function.metadata.param_types);
            let listed = |list: &[(&str, u64)]| list.iter().find(|(known, _)| *known == name).map(|&(_, work)| work);
            let is_a_word = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
            let work = match types[..] {
                // One with a comparer is counted by that function's steps.
                [only] if only == TypeId::of::<Array>() => listed(&OF_ARRAYS)?,
                [first, ..] if first == TypeId::of::<ImmutableString>() && is_a_word && !PRINTING.contains(&name) => {
                    listed(&OF_TEXTS).unwrap_or(1)
                }
                _ => return None,
            };
            Some((name.to_owned(), work, types.to_vec()))
        },
        true,
    );
    let plain = Rc::new(plain);
    for (name, work, types) in scans {
        let plain = Rc::clone(&plain);
        engine.register_raw_fn(name.clone(), types, move |context, arguments| {
            meter::add_work(work * arguments.first().map_or(0, |first| length(first)) as u64);
            let (state, place) = (context.global_runtime_state(), context.call_position());
            NativeCallContext::from((&*plain, name.as_str(), None, state, place))
                .call_native_fn_raw(&name, true, arguments)
        });
    }
}

fn length(value: &Dynamic) -> usize {
    let of_text = || value.as_immutable_string_ref().map_or(0, |text| text.len());
    value.as_array_ref().map_or_else(|_| of_text(), |array| array.len())
}

type Outcome<T = ()> = Result<T, Box<EvalAltResult>>;

/// Our own versions of those of Rhai's functions that escape its limits or hide errors.
fn replace_functions(engine: &mut Engine, budget: &Rc<Budget>) {
    engine.register_fn("sleep", |_: INT| -> Outcome { Err("scripts cannot sleep; set an alarm with `after`".into()) });
    // Rhai's measure their result only once it has filled the memory, and never finish padding with "".
    engine.register_fn("replace", |text: &mut ImmutableString, old: &str, new: &str| replace(text, old, new));
    engine.register_fn("replace", |text: &mut ImmutableString, old: char, new: &str| {
        replace(text, &old.to_string(), new)
    });
    engine.register_fn("pad", pad_text);
    let budget = Rc::clone(budget);
    engine.register_fn("pad", move |array: &mut Array, length: INT, item: Dynamic| -> Outcome {
        while INT::try_from(array.len()).is_ok_and(|so_far| so_far < length) {
            budget.charge(1).map_err(stop)?;
            array.push(item.clone());
        }
        Ok(())
    });
    // Rhai's swallow the comparer's errors, and panic if it is not consistent.
    for name in ["sort", "sort_by"] {
        engine.register_fn(name, |context: NativeCallContext<'_>, array: &mut Array, comparer: FnPtr| -> Outcome {
            sorted(&context, array, &comparer).map(|sorted| *array = sorted)
        });
        engine.register_fn(name, |context: NativeCallContext<'_>, array: &mut Array, comparer: &str| -> Outcome {
            sorted(&context, array, &FnPtr::new(comparer)?).map(|sorted| *array = sorted)
        });
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: NativeCallContext<'_>, array: &mut Array, comparer: FnPtr| {
            sorted(&context, array, &comparer)
        });
    }
}

fn fits(bytes: usize) -> Outcome {
    if bytes <= LONGEST_TEXT {
        Ok(())
    } else {
        Err(EvalAltResult::ErrorDataTooLarge("Length of string".to_owned(), Position::NONE).into())
    }
}

fn replace(text: &mut ImmutableString, old: &str, new: &str) -> Outcome {
    meter::add_work(16 * text.len() as u64);
    fits(text.matches(old).count().saturating_mul(new.len()))?;
    *text = text.replace(old, new).into();
    Ok(())
}

fn pad_text(text: &mut ImmutableString, length: INT, padding: &str) -> Outcome {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
    fits(missing)?;
    meter::add_work(2 * (text.len() + missing) as u64);
    *text = text.chars().chain(padding.chars().cycle().take(missing)).collect::<String>().into();
    Ok(())
}

/// A stable merge sort. The comparer gives a number, or true if the two are in order.
fn sorted(context: &NativeCallContext<'_>, items: &[Dynamic], comparer: &FnPtr) -> Outcome<Array> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let mut left = sorted(context, left, comparer)?.into_iter().peekable();
    let mut right = sorted(context, right, comparer)?.into_iter().peekable();
    let mut merged = Array::with_capacity(items.len());
    while let (Some(first), Some(second)) = (left.peek(), right.peek()) {
        let verdict: Dynamic = comparer.call_within_context(context, (first.clone(), second.clone()))?;
        let in_order = verdict.as_int().map(|difference| difference <= 0).or_else(|_| verdict.as_bool());
        merged.extend(if in_order.map_err(|_| "a comparer must give a number or a boolean")? {
            left.next()
        } else {
            right.next()
        });
    }
    Ok(merged.into_iter().chain(left).chain(right).collect())
}
