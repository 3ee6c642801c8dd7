//! The cartridges that the console knows: the bundled ones, then those in the player's folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::Folders;
use crate::cartridge::{Origin, is_clutter};
use crate::diagnostics::{Fault, case, spelling};
use crate::host::Disk;

pub(super) const CARTRIDGES: &str = "cartridges";

pub(crate) struct Installed(Vec<Origin>);

impl Installed {
    pub(crate) fn find() -> Self {
        let folder = Folders::find().ok().and_then(|folders| fs::read_dir(folders.data.join(CARTRIDGES)).ok());
        let mut added: Vec<PathBuf> = folder.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        added.retain(|path| path.is_dir() || is_a_zip(path));
        added.retain(|path| !path.file_name().is_some_and(|name| is_clutter(&name.to_string_lossy())));
        added.sort_by_cached_key(|path| case::fold(&path.to_string_lossy()));
        Self(Origin::bundled().chain(added.into_iter().map(Disk::origin)).collect())
    }

    pub(crate) fn cartridges(&self) -> &[Origin] {
        &self.0
    }

    pub(crate) fn added(&self) -> impl Iterator<Item = &Origin> {
        self.0.iter().filter(|origin| origin.path().is_some())
    }

    /// Finds what a person means by a name: a bundled cartridge's id, a path, or an added one's id.
    pub(crate) fn locate(&self, name: &Path) -> Result<Origin, Fault> {
        // An author's own folder must not lose to an installed copy of it.
        let own = Disk::origin(name.to_owned());
        let mut ids = Vec::new();
        for origin in &self.0 {
            // `list` tells of broken cartridges; here they must not stop a good one.
            let Ok(manifest) = origin.manifest() else { continue };
            if case::same(&name.to_string_lossy(), manifest.id.get_ref()) {
                let is_added = matches!(origin, Origin::Stored(..));
                return Ok(if is_added && own.source().is_ok() { own } else { origin.clone() });
            }
            ids.push(manifest.id.into_inner());
        }
        if name.exists() || name.components().count() > 1 || name.extension().is_some() {
            return Ok(own);
        }
        // A cartridge whose manifest is broken has no id, but its folder's name is a good guess.
        let is_namesake = |origin: &&Origin| {
            matches!(origin, Origin::Stored(_, path) if path.file_stem() == Some(name.as_os_str()))
                && origin.manifest().is_err()
        };
        let unknown =
            || Fault::new(spelling::unknown("cartridge", &name.to_string_lossy(), ids.iter().map(String::as_str)));
        self.0.iter().find(is_namesake).cloned().ok_or_else(unknown)
    }
}

pub(super) fn is_a_zip(path: &Path) -> bool {
    case::has_extension(path, "zip")
}
