//! The player's files in the browser's `localStorage`. It is the one store that has a write done by the time the call
//! returns, so a game is kept even as its tab closes, and another tab sees it.

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use wasm_bindgen::JsCast;
use web_sys::DomException;

use crate::formats::text;

/// Every key begins so. The number is the version of this way of storing files.
const PREFIX: &str = "glasshouse/1/";

pub(super) enum Refusal {
    Full,
    Forbidden,
}

fn store() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub(super) fn is_allowed() -> bool {
    store().is_some()
}

/// Of every file, with `/` between its folders.
pub(super) fn names() -> Vec<String> {
    let Some(store) = store() else { return Vec::new() };
    let keys = (0..store.length().unwrap_or(0)).filter_map(|index| store.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect()
}

/// What cannot be unpacked is given as it is, so that it is set aside like any other damaged file.
pub(super) fn read(name: &str) -> Option<Vec<u8>> {
    let value = store()?.get_item(&format!("{PREFIX}{name}")).ok()??;
    let unpacked =
        BASE64_STANDARD.decode(&value).ok().and_then(|it| text::read_limited(ZlibDecoder::new(&it[..])).ok());
    Some(unpacked.unwrap_or_else(|| value.into_bytes()))
}

/// A site has only about five million letters, so files are compressed.
pub(super) fn write(name: &str, bytes: &[u8]) -> Result<(), Refusal> {
    let mut packed = ZlibEncoder::new(Vec::new(), Compression::new(3));
    let packed: io::Result<_> = packed.write_all(bytes).and_then(|()| packed.finish());
    let value = BASE64_STANDARD.encode(packed.map_err(|_| Refusal::Full)?);
    store().ok_or(Refusal::Forbidden)?.set_item(&format!("{PREFIX}{name}"), &value).map_err(|error| {
        let is_full = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
        if is_full { Refusal::Full } else { Refusal::Forbidden }
    })
}

pub(super) fn remove(name: &str) {
    store().into_iter().for_each(|store| drop(store.remove_item(&format!("{PREFIX}{name}"))));
}
