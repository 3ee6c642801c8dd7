//! A folder of the player's, as the Open page shows it: cartridges first, then other folders.

use std::path::{Path, PathBuf};

use super::installed::zips_and_folders;
use crate::cartridge::MANIFEST;
use crate::diagnostics::{Fault, case};
use crate::host::Storage;

const MOST_ENTRIES: usize = 5000;

pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) entries: Vec<Entry>,
    /// The player's home, unless this is it.
    pub(crate) home: Option<PathBuf>,
    /// Only Windows has any, and only a folder with no parent lists them.
    pub(crate) drives: Vec<PathBuf>,
}

pub(crate) struct Entry {
    pub(crate) path: PathBuf,
    pub(crate) is_a_cartridge: bool,
}

impl Folder {
    pub(crate) fn read(storage: &dyn Storage, path: &Path) -> Result<Self, Fault> {
        let paths = zips_and_folders(storage, path).map_err(|error| Fault::in_file(path.display(), error))?;
        let is_a_cartridge = |path: &Path| {
            let spellings = [MANIFEST, "Cartridge.toml", "CARTRIDGE.TOML"];
            !storage.is_folder(path) || spellings.iter().any(|name| storage.is_file(&path.join(name)))
        };
        let mut entries =
            Vec::from_iter(paths.take(MOST_ENTRIES).map(|path| Entry { is_a_cartridge: is_a_cartridge(&path), path }));
        entries.sort_by_cached_key(|entry| (!entry.is_a_cartridge, case::fold(&entry.path.to_string_lossy())));
        Ok(Self { entries, ..Self::unread(storage, path) })
    }

    /// With only the ways out of it.
    pub(crate) fn unread(storage: &dyn Storage, path: &Path) -> Self {
        let letters = ('C'..='Z').filter(|_| cfg!(windows) && path.parent().is_none());
        let drives = letters.map(|letter| PathBuf::from(format!("{letter}:\\"))).filter(|it| storage.is_folder(it));
        let home = storage.home().filter(|home| home != path);
        Self { path: path.to_owned(), entries: Vec::new(), home, drives: drives.collect() }
    }

    /// That of the cartridge that was last opened, or else the working folder.
    pub(crate) fn to_start_in(storage: &dyn Storage, last_opened: Option<&String>) -> PathBuf {
        let last = last_opened.and_then(|path| Path::new(path).parent()).filter(|path| storage.is_folder(path));
        let working = || storage.absolute(Path::new(".")).or_else(|| storage.home()).unwrap_or_else(|| "/".into());
        last.map_or_else(working, Path::to_owned)
    }
}
