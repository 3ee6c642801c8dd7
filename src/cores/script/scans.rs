//! Counts the work of Rhai's functions that go through a whole array or text. The allocator counts
//! those that copy one, but these take no memory.

use std::any::TypeId;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, ImmutableString, NativeCallContext};

use crate::limits::meter;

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

/// `plain` has the same functions, uncounted. Rhai has no other way to wrap one of its own.
pub(super) fn register(engine: &mut Engine, plain: Engine) {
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
