//! The cartridges that the console knows: the bundled ones, then those in the player's folder.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cartridge::{Origin, is_clutter};
use crate::diagnostics::{Fault, case, spelling};
use crate::host::Storage;

pub(super) const CARTRIDGES: &str = "cartridges";

pub(crate) struct Installed {
    storage: Arc<dyn Storage>,
    cartridges: Vec<Origin>,
}

impl Installed {
    pub(crate) fn find(storage: Arc<dyn Storage>) -> Self {
        let folder = storage.folders().ok().map(|folders| folders.data.join(CARTRIDGES));
        let mut added = Vec::from_iter(folder.iter().flat_map(|folder| zips_and_folders(&*storage, folder)).flatten());
        added.sort_by_cached_key(|path| case::fold(&path.to_string_lossy()));
        let added = added.into_iter().map(|path| Origin::Stored(storage.clone(), path));
        Self { cartridges: Origin::bundled().chain(added).collect(), storage }
    }

    pub(crate) fn cartridges(&self) -> &[Origin] {
        &self.cartridges
    }

    pub(crate) fn added(&self) -> impl Iterator<Item = &Origin> {
        self.cartridges.iter().filter(|origin| origin.path().is_some())
    }

    /// Finds what a person means by a name: a bundled cartridge's id, a path, or an added one's id.
    pub(crate) fn locate(&self, name: &Path) -> Result<Origin, Fault> {
        // An author's own folder must not lose to an installed copy of it.
        let own = Origin::Stored(self.storage.clone(), name.to_owned());
        let mut ids = Vec::new();
        for origin in &self.cartridges {
            // `list` tells of broken cartridges; here they must not stop a good one.
            let Ok(manifest) = origin.manifest() else { continue };
            if case::same(&name.to_string_lossy(), manifest.id.get_ref()) {
                let is_added = matches!(origin, Origin::Stored(..));
                return Ok(if is_added && own.source().is_ok() { own } else { origin.clone() });
            }
            ids.push(manifest.id.into_inner());
        }
        if self.storage.exists(name) || name.components().count() > 1 || name.extension().is_some() {
            return Ok(own);
        }
        // A cartridge whose manifest is broken has no id, but its folder's name is a good guess.
        let is_namesake = |origin: &&Origin| {
            matches!(origin, Origin::Stored(_, path) if path.file_stem() == Some(name.as_os_str()))
                && origin.manifest().is_err()
        };
        let unknown =
            || Fault::new(spelling::unknown("cartridge", &name.to_string_lossy(), ids.iter().map(String::as_str)));
        self.cartridges.iter().find(is_namesake).cloned().ok_or_else(unknown)
    }
}

/// What in a folder may be a cartridge, or may hold one.
pub(super) fn zips_and_folders<'a>(
    storage: &'a dyn Storage,
    folder: &Path,
) -> io::Result<impl Iterator<Item = PathBuf> + use<'a>> {
    let is_wanted = |path: &PathBuf| {
        !is_clutter(&path.file_name().unwrap_or_default().to_string_lossy())
            && (case::has_extension(path, "zip") || storage.is_folder(path))
    };
    Ok(storage.list(folder)?.flatten().map(|(path, _)| path).filter(is_wanted))
}
