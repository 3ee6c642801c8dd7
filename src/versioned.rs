//! Reading files that carry a `format` number. The number is read first, so that a file from a
//! newer release is called that, and not damaged.

use std::fmt::Display;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Fault;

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
    serde_json::from_str(text).map_err(fault)
}

/// Whether `text` is JSON that says it is of a format after `newest`.
pub(crate) fn is_newer_json(text: &str, newest: u32) -> bool {
    serde_json::from_str(text).is_ok_and(|header: Header| header.format > newest)
}

/// Whether `text` is TOML that says it is of a format after `newest`.
pub(crate) fn is_newer_toml(text: &str, newest: u32) -> bool {
    toml::from_str(text).is_ok_and(|header: Header| header.format > newest)
}
