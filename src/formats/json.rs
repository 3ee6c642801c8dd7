//! JSON that is built key by key.

use serde_json::{Map, Value};

/// `collect` does the same, but has a whole sort compiled for each place that calls it.
pub(crate) fn object(entries: impl IntoIterator<Item = (impl Into<String>, Value)>) -> Map<String, Value> {
    let mut object = Map::new();
    object.extend(entries.into_iter().map(|(key, value)| (key.into(), value)));
    object
}
