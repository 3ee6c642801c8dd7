//! What an object keeps in `this`: only values that come back from a save unchanged.

use rhai::{Dynamic, Map};
use serde_json::Value;

const DEEPEST: u32 = 16;
const MOST_VALUES: u32 = 4096;
/// `every` and `first` add these to an object's fields.
const RESERVED: [&str; 2] = ["id", "state"];

pub(super) fn check(fields: &Map) -> Result<(), String> {
    match fields.keys().find(|name| RESERVED.contains(&name.as_str())) {
        Some(name) => Err(format!("`this.{name}` is kept by the machine; give the field another name")),
        None => check_values(fields),
    }
}

pub(super) fn check_values(fields: &Map) -> Result<(), String> {
    let mut room = MOST_VALUES;
    fields.iter().try_for_each(|(name, value)| {
        check_value(value, 0, &mut room).map_err(|cause| format!("the field `{name}` {cause}"))
    })
}

fn check_value(value: &Dynamic, depth: u32, room: &mut u32) -> Result<(), String> {
    *room = room.checked_sub(1).ok_or_else(|| format!("takes the object past its limit of {MOST_VALUES} values"))?;
    if value.is_int() || value.is_string() || value.is_bool() || value.is_unit() {
        Ok(())
    } else if depth == DEEPEST {
        Err(format!("is nested more than {DEEPEST} deep"))
    } else if let Ok(array) = value.as_array_ref() {
        array.iter().try_for_each(|item| check_value(item, depth + 1, room))
    } else if let Ok(map) = value.as_map_ref() {
        map.values().try_for_each(|item| check_value(item, depth + 1, room))
    } else {
        let name = value.type_name();
        Err(format!("holds a {name}, which cannot be saved; use integers, booleans, strings, arrays and maps"))
    }
}

/// Whether two integers, booleans or strings are equal.
pub(super) fn same(left: &Dynamic, right: &Dynamic) -> bool {
    if let (Ok(left), Ok(right)) = (left.as_immutable_string_ref(), right.as_immutable_string_ref()) {
        return *left == *right;
    }
    matches!((left.as_int(), right.as_int()), (Ok(left), Ok(right)) if left == right)
        || matches!((left.as_bool(), right.as_bool()), (Ok(left), Ok(right)) if left == right)
}

/// The fields must have passed [`check_values`].
pub(super) fn to_json(fields: &Map) -> serde_json::Map<String, Value> {
    fn convert(value: &Dynamic) -> Value {
        (value.as_int().ok().map(Value::from))
            .or_else(|| value.as_bool().ok().map(Value::from))
            .or_else(|| value.as_immutable_string_ref().ok().map(|text| text.as_str().into()))
            .or_else(|| value.as_array_ref().ok().map(|items| items.iter().map(convert).collect()))
            .or_else(|| value.as_map_ref().ok().map(|map| to_json(&map).into()))
            .unwrap_or_default()
    }
    fields.iter().map(|(name, value)| (name.to_string(), convert(value))).collect()
}

pub(super) fn from_json(saved: &serde_json::Map<String, Value>) -> Result<Map, String> {
    fn convert_map(map: &serde_json::Map<String, Value>) -> Result<Map, String> {
        map.iter().map(|(name, value)| Ok((name.into(), convert(value)?))).collect()
    }
    fn convert(value: &Value) -> Result<Dynamic, String> {
        Ok(match value {
            Value::Null => Dynamic::UNIT,
            Value::Bool(flag) => (*flag).into(),
            Value::Number(number) => number.as_i64().ok_or_else(|| format!("{number} is not a whole number"))?.into(),
            Value::String(text) => text.as_str().into(),
            Value::Array(items) => Dynamic::from_array(items.iter().map(convert).collect::<Result<_, _>>()?),
            Value::Object(map) => Dynamic::from_map(convert_map(map)?),
        })
    }
    let fields = convert_map(saved)?;
    check(&fields).map(|()| fields)
}
