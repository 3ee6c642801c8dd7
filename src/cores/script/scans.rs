//! Counts the work of Rhai's functions that go through a whole array or text. The allocator counts
//! those that copy one, but these take no memory.

use std::any::TypeId;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, FnPtr, ImmutableString, NativeCallContext};

use crate::meter;

/// With the work for each item or byte of what they are called on.
const OF_ARRAYS: [(&str, u64); 5] =
    [("sort", 64), ("sort_desc", 64), ("order", 64), ("order_desc", 64), ("reverse", 4)];
const OF_TEXTS: [(&str, u64); 5] = [("contains", 2), ("index_of", 2), ("trim", 2), ("parse_int", 2), ("get", 1)];

/// `plain` has the same functions, uncounted. Rhai has no other way to wrap one of its own.
pub(super) fn register(engine: &mut Engine, plain: Engine) {
    let lists = [(TypeId::of::<Array>(), OF_ARRAYS), (TypeId::of::<ImmutableString>(), OF_TEXTS)];
    let scans = plain.collect_fn_metadata(
        None,
        |function| {
            let types = &function.metadata.param_types;
            let (_, list) = lists.iter().find(|(first, _)| types.first() == Some(first))?;
            let &(name, work) = list.iter().find(|(name, _)| function.metadata.name == *name)?;
            // A comparer is counted by its own steps.
            let has_a_comparer = types.contains(&TypeId::of::<FnPtr>()) || types[0] == lists[0].0 && types.len() > 1;
            (!has_a_comparer).then(|| (name, work, types.to_vec()))
        },
        true,
    );
    let plain = Rc::new(plain);
    for (name, work, types) in scans {
        let plain = Rc::clone(&plain);
        engine.register_raw_fn(name, types, move |context, arguments| {
            meter::add_work(work * arguments.first().map_or(0, |first| length(first)) as u64);
            let (state, place) = (context.global_runtime_state(), context.call_position());
            NativeCallContext::from((&*plain, name, None, state, place)).call_native_fn_raw(name, true, arguments)
        });
    }
}

fn length(value: &Dynamic) -> usize {
    let of_text = || value.as_immutable_string_ref().map_or(0, |text| text.len());
    value.as_array_ref().map_or_else(|_| of_text(), |array| array.len())
}
