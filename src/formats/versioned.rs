//! Reading files that carry a `format` number. The number is read first, so that a file from a
//! newer release is called that, and not damaged.

use std::fmt::Display;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::diagnostics::Fault;

// Both are about twice what a game at every one of its own limits can save.
const MOST_VALUES: usize = 500_000;
const MOST_OBJECTS: usize = 65_536;

#[derive(Deserialize)]
struct Header {
    format: u32,
}

pub(crate) fn check_format(found: u32, newest: u32) -> Result<(), String> {
    match found {
        0 => Err("formats are numbered from 1, not 0".to_owned()),
        _ if found > newest => {
            Err(format!("this is format {found}, which needs a newer Glasshouse; this one reads up to {newest}"))
        }
        _ => Ok(()),
    }
}

pub(crate) fn from_json<T: DeserializeOwned>(file: impl Display, text: &str, newest: u32) -> Result<T, Fault> {
    let fault = |error: serde_json::Error| Fault::in_file(&file, error);
    let header: Header = serde_json::from_str(text).map_err(fault)?;
    check_format(header.format, newest).map_err(|cause| Fault::in_file(&file, cause))?;
    check_size(text).map_err(|cause| Fault::in_file(&file, cause))?;
    serde_json::from_str(text).map_err(fault)
}

/// Parsed, JSON can take a hundred times its size, so what it holds is counted first.
fn check_size(json: &str) -> Result<(), String> {
    let (mut values, mut objects, mut is_quoted, mut bytes) = (0, 0, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted ^= true,
            b'\\' => _ = bytes.next(),
            b',' | b'[' if !is_quoted => values += 1,
            b'{' if !is_quoted => objects += 1,
            _ => {}
        }
    }
    if values > MOST_VALUES || objects > MOST_OBJECTS {
        return Err(format!("it is over the limit of {MOST_VALUES} values and {MOST_OBJECTS} objects"));
    }
    Ok(())
}

/// Whether `text` is JSON that says it is of a format after `newest`.
pub(crate) fn is_newer_json(text: &str, newest: u32) -> bool {
    serde_json::from_str(text).is_ok_and(|header: Header| header.format > newest)
}

/// Whether `text` is TOML that says it is of a format after `newest`.
pub(crate) fn is_newer_toml(text: &str, newest: u32) -> bool {
    toml::from_str(text).is_ok_and(|header: Header| header.format > newest)
}
