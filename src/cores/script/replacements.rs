//! Our own versions of those of Rhai's functions that escape its limits or hide errors.

use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, FnPtr, INT, ImmutableString, NativeCallContext, Position};

use super::budget::{Budget, LONGEST_TEXT, stop};
use crate::limits::meter;

type Outcome<T = ()> = Result<T, Box<EvalAltResult>>;

pub(super) fn register(engine: &mut Engine, budget: &Rc<Budget>) {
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
