//! Sorts the files that a player has chosen into cartridges and artwork, and tries each cartridge.
//! This runs in a worker, so whatever a stranger's file does, the game on show goes on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::scripts;
use super::storage::{ARTWORK, FILES, OPENED, ROMS};
use crate::cartridge::{FileSystem, Origin, is_an_archive, is_artwork, is_clutter};
use crate::diagnostics::Fault;
use crate::host::{Memory, Storage, lock};
use crate::limits::watchdog;

/// A file or a folder that is worth keeping.
#[derive(Serialize)]
struct Kept {
    from: PathBuf,
    to: PathBuf,
}

#[derive(Default, Serialize)]
struct Sorted {
    kept: Vec<Kept>,
    /// What the console should start.
    start: Option<PathBuf>,
    /// Why the first that was refused was.
    fault: Option<Fault>,
}

/// Gives a `Sorted` as JSON. The chosen files are in `folder`.
#[wasm_bindgen(js_name = sortOut)]
pub fn sort_out(folder: &str) -> Result<String, JsError> {
    watchdog::arm();
    let (chosen, mut found) = (FILES.children(Path::new(folder)), Vec::new());
    chosen.iter().for_each(|path| gather(path, &mut found));
    // All are put in place first, since a set may need its parent.
    found.iter().try_for_each(put_in_place)?;
    let (cartridges, artwork): (Vec<_>, _) = found.into_iter().partition(|it| it.to.starts_with(opened(ROMS)));
    let mut sorted = Sorted::default();
    for cartridge in cartridges {
        match scripts::obey("", Origin::Stored(FILES.clone(), cartridge.to.clone()), None, &Memory::default()) {
            Ok(_) => sorted.kept.push(cartridge),
            Err(fault) => sorted.fault = sorted.fault.or(Some(fault)),
        }
    }
    let set_of =
        |artwork: &Kept| FILES.children(&opened(ROMS)).into_iter().find(|it| it.file_stem() == artwork.to.file_stem());
    sorted.start = match (sorted.kept.first(), artwork.first()) {
        (Some(cartridge), _) => Some(cartridge.to.clone()),
        _ if sorted.fault.is_some() => None,
        (None, Some(artwork)) => set_of(artwork),
        // It may be a save, and if it is not, the console says so.
        (None, None) => chosen.into_iter().next(),
    };
    sorted.kept.extend(artwork);
    Ok(serde_json::to_string(&sorted)?)
}

fn opened(kind: &str) -> PathBuf {
    Path::new(OPENED).join(kind)
}

fn gather(path: &Path, found: &mut Vec<Kept>) {
    let (files, name): (Arc<dyn FileSystem>, _) = (FILES.clone(), path.file_name().unwrap_or_default());
    let is_a_folder = files.is_folder(path) && !is_clutter(&name.to_string_lossy());
    let inside = if is_a_folder { FILES.children(path) } else { Vec::new() };
    let is_a_collection = inside.iter().any(|it| is_an_archive(it) || files.is_folder(it))
        && Origin::Stored(files.clone(), path.into()).source().is_err();
    if is_a_collection {
        inside.iter().for_each(|path| gather(path, found));
    } else if is_a_folder || is_an_archive(path) {
        let to = opened(if is_artwork(&files, path) { ARTWORK } else { ROMS }).join(name);
        found.push(Kept { from: path.to_owned(), to });
    }
}

fn put_in_place(Kept { from, to }: &Kept) -> Result<(), JsError> {
    forget(&to.to_string_lossy());
    for file in FILES.memory.files_at(from) {
        FILES.memory.rename(&file, &to.join(file.strip_prefix(from)?))?;
    }
    Ok(())
}

/// Drops a file or a folder that was added.
#[wasm_bindgen]
pub fn forget(path: &str) {
    FILES.memory.files_at(Path::new(path)).iter().for_each(|file| drop(FILES.memory.remove(file)));
}

/// Drops a cartridge that was opened, with any artwork of its name. The page then drops the browser's copies.
pub(super) fn discard(cartridge: &Path) {
    let artwork = FILES.children(&opened(ARTWORK)).into_iter().filter(|it| it.file_stem() == cartridge.file_stem());
    for place in artwork.chain([cartridge.to_owned()]) {
        forget(&place.to_string_lossy());
        lock(&FILES.discarded).push(place);
    }
}
