//! Holds the JSON Schema to the code that reads a manifest, by giving both the same documents.

use std::collections::BTreeSet;

use regex_lite::Regex;
use serde_json::{Map, Value, json};

use super::SCHEMA;
use crate::cartridge::{MANIFEST, Manifest, Origin};
use crate::machine::Button;

/// These are judged after the manifest has been read, so that one fault does not hide others.
const JUDGED_LATER: [&str; 4] = ["format", "id", "title", "core"];

fn schema() -> Value {
    serde_json::from_str(SCHEMA).unwrap()
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Draft 7, as far as the schema uses it.
fn allows(schema: &Value, value: &Value) -> bool {
    let is_a = |kind: &Value| match value {
        Value::Number(number) => kind == "number" || kind == "integer" && number.is_i64(),
        Value::String(_) => kind == "string",
        Value::Bool(_) => kind == "boolean",
        Value::Array(_) => kind == "array",
        _ => kind == "object",
    };
    let length = value.as_array().map(|items| items.len() as f64);
    let holds = |(keyword, rule): (&String, &Value)| match keyword.as_str() {
        "$schema" | "title" | "description" | "default" | "examples" => true,
        "type" => is_a(rule) || items(rule).iter().any(is_a),
        "enum" => items(rule).contains(value),
        "minimum" => value.as_f64().is_none_or(|number| Some(number) >= rule.as_f64()),
        "maximum" => value.as_f64().is_none_or(|number| Some(number) <= rule.as_f64()),
        "minItems" => length.is_none() || length >= rule.as_f64(),
        "maxItems" => length <= rule.as_f64(),
        "pattern" => value.as_str().is_none_or(|text| Regex::new(rule.as_str().unwrap()).unwrap().is_match(text)),
        "items" => items(value).iter().all(|item| allows(rule, item)),
        "required" => !value.is_object() || items(rule).iter().all(|key| value.get(key.as_str().unwrap()).is_some()),
        "properties" => entries(value).all(|(key, value)| allows(&rule[key], value)),
        "additionalProperties" => {
            entries(value).all(|(key, value)| schema["properties"].get(key).is_some() || allows(rule, value))
        }
        _ => panic!("this test does not know the keyword `{keyword}`"),
    };
    schema != false && entries(schema).all(holds)
}

/// The least that fits.
fn sample(schema: &Value) -> Value {
    let given = [&schema["examples"][0], &schema["enum"][0], &schema["default"], &schema["minimum"]];
    match (given.into_iter().find(|value| !value.is_null()), schema["type"].as_str()) {
        (Some(value), _) => value.clone(),
        (_, Some("object")) => {
            let keys = items(&schema["required"]).iter().map(|key| key.as_str().unwrap());
            Map::from_iter(keys.map(|key| (key.to_owned(), sample(&schema["properties"][key])))).into()
        }
        (_, Some("array")) => vec![sample(&schema["items"]); schema["minItems"].as_u64().unwrap_or(0) as usize].into(),
        (_, Some("boolean")) => json!(true),
        (_, Some("integer")) => json!(1),
        _ => json!("word"),
    }
}

/// One place in a manifest, such as `/cells/name/at/0`.
struct Place {
    pointer: String,
    schema: Value,
    /// The least manifest that has it.
    document: Value,
}

impl Place {
    fn all() -> Vec<Self> {
        let mut places = vec![Self { pointer: String::new(), document: sample(&schema()), schema: schema() }];
        let mut next = 0;
        while let Some(place) = places.get(next) {
            let others = [("name", &place.schema["additionalProperties"]), ("0", &place.schema["items"])];
            let keys = entries(&place.schema["properties"]).map(|(key, schema)| (key.as_str(), schema));
            let inner = keys.chain(others).filter(|(_, schema)| schema.is_object());
            places.extend(Vec::from_iter(inner.map(|(key, schema)| place.inner(key, schema))));
            next += 1;
        }
        places
    }

    fn inner(&self, key: &str, schema: &Value) -> Self {
        let mut own = sample(&self.schema);
        match &mut own {
            Value::Array(items) if items.is_empty() => items.push(sample(schema)),
            Value::Array(_) => {}
            table => table[key] = sample(schema),
        }
        Self { pointer: format!("{}/{key}", self.pointer), schema: schema.clone(), document: self.with(own) }
    }

    fn with(&self, value: Value) -> Value {
        let mut document = self.document.clone();
        *document.pointer_mut(&self.pointer).unwrap() = value;
        document
    }

    /// What the code says of the manifest with that value here.
    fn read(&self, value: &Value) -> Result<(), String> {
        let text = toml::to_string(&self.with(value.clone())).unwrap();
        toml::from_str::<Manifest>(&text).map(drop).map_err(|error| error.message().to_owned())
    }

    /// The words that the code offers in place of an unknown one, which is the first in its message.
    fn offered_for(&self, value: &Value) -> BTreeSet<String> {
        let message = self.read(value).err().filter(|message| message.starts_with("unknown")).unwrap_or_default();
        message.split('`').skip(3).step_by(2).map(str::to_owned).collect()
    }
}

#[test]
fn the_schema_has_the_manifests_keys_and_no_others_each_with_a_description() {
    for place in Place::all().iter().filter(|place| place.schema["type"] == "object") {
        let (mut table, keys) = (sample(&place.schema), &place.schema["properties"]);
        table["mis spelt"] = json!(1);
        let known = match &*place.pointer {
            "/controls" => Button::NAMES.map(str::to_owned).into(),
            _ => place.offered_for(&table),
        };
        assert_eq!(BTreeSet::from_iter(entries(keys).map(|(key, _)| key.clone())), known, "{}", place.pointer);
        assert_eq!(place.schema["additionalProperties"] == false, !known.is_empty(), "{}", place.pointer);
        for (key, schema) in entries(keys) {
            assert!(schema["description"].as_str().is_some_and(|it| it.ends_with('.')), "{}/{key}", place.pointer);
        }
    }
}

#[test]
fn the_schema_and_the_code_take_the_same_values_and_need_the_same_keys() {
    let probes = json!([true, -1, 0, 1, 1.5, 7, 101, 256, 65536, 2_000_000, "mis spelt", {}, [], [1], [1, 1], ["x y"]]);
    let is_judged_later = |key: &str| JUDGED_LATER.contains(&key);
    for place in Place::all() {
        let Place { pointer, schema, .. } = &place;
        for fitting in items(&schema["enum"]).iter().chain(items(&schema["examples"])).chain([&sample(schema)]) {
            assert_eq!((allows(schema, fitting), place.read(fitting)), (true, Ok(())), "{pointer} = {fitting}");
        }
        for key in items(&schema["required"]).iter().filter_map(Value::as_str) {
            let mut table = sample(schema);
            table.as_object_mut().unwrap().remove(key);
            assert!(place.read(&table).is_err() || pointer.is_empty() && is_judged_later(key), "{pointer}/{key}");
        }
        if pointer.strip_prefix('/').is_none_or(is_judged_later) {
            continue;
        }
        let choices = place.offered_for(&json!("mis spelt"));
        assert!(choices.iter().all(|choice| items(&schema["enum"]).contains(&json!(choice))), "{pointer}: {choices:?}");
        for probe in items(&probes) {
            let has_text = probe.is_string() || probe[0].is_string();
            match (allows(schema, probe), place.read(probe)) {
                // Only the code can tell a colour or a tune from other text.
                (true, Err(cause)) => assert!(has_text, "{pointer} = {probe}: {cause}"),
                // Serde takes a list for a table, and some words are looked up only once the manifest is read.
                (false, Ok(())) => assert!(
                    probe.is_array() && schema["type"] == "object" || has_text && schema["enum"].is_array(),
                    "{pointer} = {probe} is read, but the schema refuses it"
                ),
                _ => {}
            }
        }
    }
}

#[test]
fn the_schema_names_every_core_and_bezel() {
    let listed =
        |pointer: &str| BTreeSet::from_iter(items(schema().pointer(pointer).unwrap()).iter().map(Value::to_string));
    let quoted = |name: &str| json!(name).to_string();
    assert_eq!(listed("/properties/core/enum"), crate::cores::names().map(quoted).collect());
    let bezels = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/sprites/bezels")).unwrap().flatten();
    let bezels =
        bezels.filter(|it| it.path().join("bezel.toml").exists()).map(|it| quoted(it.file_name().to_str().unwrap()));
    assert_eq!(listed("/properties/bezel/properties/name/enum"), bezels.chain([quoted("none")]).collect());
}

#[test]
fn every_bundled_manifest_and_template_fits_the_schema_until_a_key_is_misspelt() {
    let schema = schema();
    let fits = |text: &str| allows(&schema, &toml::from_str(text).unwrap());
    for origin in Origin::built_in() {
        let source = origin.source().unwrap();
        let text = source.read_text(MANIFEST).unwrap();
        assert!(fits(&text), "{}", source.label(MANIFEST));
        assert!(!fits(&format!("abuot = 'it'\n{text}")) && !fits(&format!("{text}\n[sounds.zz]\ntone = 'C6 9'")));
    }
    assert!(fits(include_str!("../../../tests/fixtures/cartridge-1/cartridge.toml")));
}
