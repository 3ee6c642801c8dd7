//! For the tests that hold the `.d.rhai` files in `editors` to the functions that an engine really has.

use std::any::TypeId;
use std::collections::BTreeSet;
use std::rc::Rc;

use regex_lite::Regex;
use rhai::{Array, Dynamic, Engine, INT, ImmutableString, Map};

use crate::machine::Delay;

/// Each is written as `put(String, ?)`.
pub(crate) type Signatures = BTreeSet<String>;

fn registered(engine: &Engine) -> Signatures {
    let types = [
        (TypeId::of::<INT>(), "int"),
        (TypeId::of::<bool>(), "bool"),
        (TypeId::of::<ImmutableString>(), "String"),
        (TypeId::of::<Array>(), "Array"),
        (TypeId::of::<Map>(), "Map"),
        (TypeId::of::<Delay>(), "delay"),
        (TypeId::of::<Dynamic>(), "?"),
    ];
    let name_of = |id: &TypeId| types.iter().find(|(known, _)| known == id).map_or("another", |(_, name)| name);
    let signature =
        |name: &str, types: &[TypeId]| format!("{name}({})", Vec::from_iter(types.iter().map(name_of)).join(", "));
    let all = engine.collect_fn_metadata(None, |it| Some(signature(&it.metadata.name, &it.metadata.param_types)), true);
    all.into_iter().collect()
}

/// Those that a core has added to the sandbox's engine.
pub(crate) fn added_to(engine: &Engine) -> Signatures {
    &registered(engine) - &registered(&super::engine(&Rc::default()))
}

/// Fails unless the file is laid out as Rhai writes one, with a comment on every function.
pub(crate) fn defined_in(file: &str) -> Signatures {
    let definition = Regex::new(r"^(?:/// .+\n)+(?:fn (\w+)|op (\S))\((.*)\) -> (?:\(\)|\?|\w+);$").unwrap();
    let (names, file) = (Regex::new(r"\w+: ").unwrap(), file.replace('\r', ""));
    let mut paragraphs = file.trim_end().split("\n\n");
    assert!(paragraphs.next().unwrap().ends_with("\nmodule static;"));
    let signature = |paragraph: &str| {
        let parts = definition.captures(paragraph).unwrap_or_else(|| panic!("not a definition: {paragraph}"));
        format!("{}({})", parts.get(1).or(parts.get(2)).unwrap().as_str(), names.replace_all(&parts[3], ""))
    };
    paragraphs.map(signature).collect()
}

#[track_caller]
pub(crate) fn assert_defines(file: &str, registered: &Signatures) {
    let defined = defined_in(file);
    let (missing, invented) = (registered - &defined, &defined - registered);
    assert!(missing.is_empty() && invented.is_empty(), "editors/ lacks {missing:?}, and should not have {invented:?}");
}

#[test]
fn the_functions_that_editors_are_told_are_rhais_own_are_in_the_sandbox() {
    let defined = defined_in(include_str!("../../../editors/rhai.d.rhai"));
    assert_eq!(&defined - &registered(&super::engine(&Rc::default())), Signatures::new());
}
