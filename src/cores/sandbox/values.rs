//! The values that a script may keep: only those that come back from a save unchanged.

use rhai::{Dynamic, Map};
use serde_json::Value;

const DEEPEST: u32 = 16;
// What a value and a map take in memory, besides their text.
const VALUE_BYTES: usize = 48;
const MAP_BYTES: usize = 512;

/// The size of fields that can be saved, counted the same on every machine.
pub(crate) fn size_of_fields(fields: &Map) -> Result<usize, String> {
    let mut bytes = 0;
    for (name, value) in fields {
        bytes += name.len()
            + size_of_value(value, 0).map_err(|cause| format!("the field `{:.60}` {cause}", name.as_str()))?;
    }
    Ok(bytes)
}

pub(crate) fn size_of_value(value: &Dynamic, depth: u32) -> Result<usize, String> {
    let inner = if value.tag() != 0 {
        return Err("holds a value with a `tag`, which cannot be saved".to_owned());
    } else if value.is_int() || value.is_bool() || value.is_unit() {
        0
    } else if let Ok(text) = value.as_immutable_string_ref() {
        text.len()
    } else if depth == DEEPEST {
        return Err(format!("is nested more than {DEEPEST} deep"));
    } else if let Ok(array) = value.as_array_ref() {
        array.iter().map(|item| size_of_value(item, depth + 1)).sum::<Result<_, _>>()?
    } else if let Ok(map) = value.as_map_ref() {
        let entries = map.iter().map(|(name, item)| Ok(name.len() + size_of_value(item, depth + 1)?));
        MAP_BYTES + entries.sum::<Result<usize, String>>()?
    } else {
        let name = value.type_name();
        return Err(format!("holds a {name}, which cannot be saved; use integers, booleans, strings, arrays and maps"));
    };
    Ok(VALUE_BYTES + inner)
}

/// Whether two integers, booleans or strings are equal.
pub(crate) fn same(left: &Dynamic, right: &Dynamic) -> bool {
    if let (Ok(left), Ok(right)) = (left.as_immutable_string_ref(), right.as_immutable_string_ref()) {
        return *left == *right;
    }
    matches!((left.as_int(), right.as_int()), (Ok(left), Ok(right)) if left == right)
        || matches!((left.as_bool(), right.as_bool()), (Ok(left), Ok(right)) if left == right)
}

/// The fields must have passed [`size_of_fields`].
pub(crate) fn to_json(fields: &Map) -> serde_json::Map<String, Value> {
    fields.iter().map(|(name, value)| (name.to_string(), value_to_json(value))).collect()
}

/// It must have passed [`size_of_value`].
pub(crate) fn value_to_json(value: &Dynamic) -> Value {
    (value.as_int().ok().map(Value::from))
        .or_else(|| value.as_bool().ok().map(Value::from))
        .or_else(|| value.as_immutable_string_ref().ok().map(|text| text.as_str().into()))
        .or_else(|| value.as_array_ref().ok().map(|items| items.iter().map(value_to_json).collect()))
        .or_else(|| value.as_map_ref().ok().map(|map| to_json(&map).into()))
        .unwrap_or_default()
}

pub(crate) fn from_json(saved: &serde_json::Map<String, Value>) -> Result<Map, String> {
    saved.iter().map(|(name, value)| Ok((name.into(), value_from_json(value)?))).collect()
}

pub(crate) fn value_from_json(value: &Value) -> Result<Dynamic, String> {
    Ok(match value {
        Value::Null => Dynamic::UNIT,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => number.as_i64().ok_or_else(|| format!("{number} is not a whole number"))?.into(),
        Value::String(text) => text.as_str().into(),
        Value::Array(items) => Dynamic::from_array(items.iter().map(value_from_json).collect::<Result<_, _>>()?),
        Value::Object(map) => Dynamic::from_map(from_json(map)?),
    })
}
