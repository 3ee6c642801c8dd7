//! The console in a browser. The scripts in `page/` own the devices, and call what is exported here.

mod canvas;
mod input;
mod local_storage;
mod network;
mod opening;
mod page;
mod scripts;
mod storage;

use std::io::Cursor;
use std::path::Path;

use jiff::civil::DateTime;
use wasm_bindgen::prelude::*;
use zip::ZipArchive;

use self::storage::{FILES, carried_folder};
use crate::cartridge::bundled;
use crate::formats::own_zip::unzip;
use crate::host::{Host, Sandbox, Storage};

const FONTS: &str = "fonts/";

#[global_allocator]
static ALLOCATOR: crate::MeteredAllocator = crate::MeteredAllocator;

/// Call first. `zip` has the cartridges and fonts that were exported with the page, and `address` says which page it
/// is.
#[wasm_bindgen(js_name = setUp)]
pub fn set_up(zip: Vec<u8>, address: &str) -> Result<(), JsError> {
    // Nothing can catch a panic here, so the page is told why it has stopped.
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    let (mut zip, folder) = (ZipArchive::new(Cursor::new(zip))?, carried_folder(address));
    let mut bundled = Vec::new();
    for (name, contents) in unzip(&mut zip, |name| !name.starts_with(FONTS))? {
        match name.strip_prefix("bundled/") {
            Some(name) => bundled.push((name.to_owned(), contents)),
            None => FILES.write(&folder.join(name), &contents)?,
        }
    }
    let fonts =
        move || unzip(&mut zip, |name| name.starts_with(FONTS)).into_iter().flatten().map(|(_, font)| font).collect();
    bundled::supply(bundled, fonts);
    Ok(())
}

/// Puts a file where the console can read it, until the page is closed.
#[wasm_bindgen(js_name = addFile)]
pub fn add_file(path: &str, contents: &[u8]) -> Result<(), JsError> {
    Ok(FILES.memory.write(Path::new(path), contents)?)
}

/// Jobs take turns on the page's thread. A stranger's cartridge has been tried in a worker before it gets here.
fn host() -> Host {
    let sandbox = Sandbox { try_out: |_| Ok(()), picture_of: scripts::picture_of };
    Host { storage: FILES.clone(), clock: local_time, sandbox: Some(sandbox), can_quit: false, ..Host::in_memory() }
}

fn local_time() -> DateTime {
    let now = js_sys::Date::new_0();
    let [month, day, hour, minute, second] =
        [now.get_month() + 1, now.get_date(), now.get_hours(), now.get_minutes(), now.get_seconds()].map(|it| it as i8);
    DateTime::new(now.get_full_year() as i16, month, day, hour, minute, second, 0).unwrap_or_default()
}
