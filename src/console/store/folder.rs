//! A folder of the player's, as the Open page shows it: cartridges first, then other folders.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::installed::is_a_zip;
use crate::cartridge::{MANIFEST, is_clutter};
use crate::diagnostics::{Fault, case};

const MOST_ENTRIES: usize = 5000;

pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) entries: Vec<Entry>,
}

pub(crate) struct Entry {
    pub(crate) path: PathBuf,
    pub(crate) is_a_cartridge: bool,
}

impl Folder {
    pub(crate) fn read(path: &Path) -> Result<Self, Fault> {
        let listing = fs::read_dir(path).map_err(|error| Fault::in_file(path.display(), error))?;
        let paths = listing.flatten().filter(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
        let paths = paths.map(|entry| entry.path()).filter(|path| is_a_zip(path) || path.is_dir());
        let is_a_cartridge = |path: &Path| {
            let spellings = [MANIFEST, "Cartridge.toml", "CARTRIDGE.TOML"];
            !path.is_dir() || spellings.iter().any(|name| path.join(name).is_file())
        };
        let mut entries =
            Vec::from_iter(paths.take(MOST_ENTRIES).map(|path| Entry { is_a_cartridge: is_a_cartridge(&path), path }));
        entries.sort_by_cached_key(|entry| (!entry.is_a_cartridge, case::fold(&entry.path.to_string_lossy())));
        Ok(Self { path: path.to_owned(), entries })
    }

    pub(crate) fn home() -> Option<PathBuf> {
        env::home_dir().filter(|home| home.is_dir())
    }

    pub(crate) fn working() -> PathBuf {
        env::current_dir().ok().or_else(Self::home).unwrap_or_else(|| "/".into())
    }

    /// Only Windows has any.
    pub(crate) fn drives() -> impl Iterator<Item = PathBuf> {
        ('C'..='Z')
            .filter(|_| cfg!(windows))
            .map(|letter| PathBuf::from(format!("{letter}:\\")))
            .filter(|it| it.is_dir())
    }
}
