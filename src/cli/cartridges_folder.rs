//! The player's folder of cartridges, which `install` and `uninstall` change. Nothing outside it is written or deleted.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::flags::installed;
use super::outputs::is_agreed;
use crate::cartridge::{Origin, artwork};
use crate::console::store::Installed;
use crate::diagnostics::{Fault, case};
use crate::host::{Disk, Lock, Storage};

/// Hidden, so that nothing in it is ever on the shelf.
const SCRATCH: &str = ".unfinished-";

pub(super) const BY_HAND: &str = "this was put here by hand, and may be the only copy of a game";

pub(super) struct CartridgesFolder(PathBuf);

impl CartridgesFolder {
    pub(super) fn find() -> Result<Self, Fault> {
        Installed::folder(&Disk).map(Self)
    }

    pub(super) fn zip_for(&self, id: &str) -> PathBuf {
        self.0.join(format!("{id}.zip"))
    }

    /// Whether it has the name that `install` gives. On some disks, a name in another letter case is the same file.
    pub(super) fn is_the_zip_for(&self, id: &str, path: &Path) -> bool {
        case::same(&path.to_string_lossy(), &self.zip_for(id).to_string_lossy())
    }

    /// `None` if the folder of artwork is a link, and so is somewhere else.
    pub(super) fn artwork_for(&self, set: &str) -> Option<PathBuf> {
        let folder = self.0.join(artwork::FOLDER);
        (!folder.is_symlink()).then(|| folder.join(format!("{set}.zip")))
    }

    /// Each cartridge in it, with its id. One whose manifest is broken goes by its file's name.
    pub(super) fn contents(&self) -> Vec<(PathBuf, String)> {
        let named = |origin: &Origin| {
            let path = origin.path().filter(|path| path.parent() == Some(&self.0))?;
            let name = if path.is_dir() { path.file_name() } else { path.file_stem() }?.to_string_lossy();
            Some((path.to_owned(), origin.manifest().map_or(name.into(), |manifest| manifest.id.into_inner())))
        };
        installed().added().filter_map(named).collect()
    }

    pub(super) fn copies_of(&self, id: &str) -> Vec<PathBuf> {
        self.contents().into_iter().filter(|(_, known)| case::same(known, id)).map(|(path, _)| path).collect()
    }

    /// Waits until no other copy of the program is changing it.
    pub(super) fn begin_a_change(&self) -> Result<Change, Fault> {
        let lock = Disk.lock_folder_of(&self.0.join(SCRATCH))?;
        // Nobody else is at work, so these were left by a copy that was killed.
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        for litter in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(SCRATCH)) {
            let _ = fs::remove_dir_all(litter.path());
        }
        let scratch = tempfile::Builder::new().prefix(SCRATCH).tempdir_in(&self.0);
        Ok(Change { scratch: scratch.map_err(|error| cannot("written", &self.0, &error))?, _lock: lock })
    }
}

/// Cartridges come and go by being renamed, so none is ever half there, and no link is followed.
pub(super) struct Change {
    scratch: TempDir,
    _lock: Lock,
}

impl Change {
    /// Writes the file that is to be at `place`, under the same name but out of sight, and gives its path.
    pub(super) fn prepare(&self, place: &Path, bytes: &[u8]) -> Result<PathBuf, Fault> {
        let write = || {
            let draft = self.room_for(place)?;
            let mut file = File::create_new(&draft)?;
            file.write_all(bytes).and_then(|()| file.sync_all()).map(|()| draft)
        };
        write().map_err(|error| cannot("written", place, &error))
    }

    pub(super) fn commit(&self, draft: &Path, place: &Path) -> Result<(), Fault> {
        if is_a_real_folder(place) {
            self.remove(place)?;
        }
        let folder = place.parent().map_or(Ok(()), fs::create_dir_all);
        folder.and_then(|()| fs::rename(draft, place)).map_err(|error| cannot("written", place, &error))
    }

    /// It is deleted along with the scratch folder.
    pub(super) fn remove(&self, place: &Path) -> Result<(), Fault> {
        let moved = self.room_for(place).and_then(|aside| fs::rename(place, aside));
        moved.map_err(|error| cannot("removed", place, &error))
    }

    fn room_for(&self, place: &Path) -> io::Result<PathBuf> {
        Ok(tempfile::tempdir_in(&self.scratch)?.keep().join(place.file_name().unwrap_or_default()))
    }
}

/// `install` makes none, so it is somebody's own work.
pub(super) fn is_a_real_folder(path: &Path) -> bool {
    path.is_dir() && !path.is_symlink()
}

/// Whether that id is a bundled game's, or that of the game that this program was exported with.
pub(super) fn is_built_in(id: &str) -> bool {
    let carried = Disk.carried().into_iter().map(Disk::origin);
    Origin::bundled().chain(carried).any(|origin| origin.manifest().is_ok_and(|it| case::same(it.id.get_ref(), id)))
}

pub(super) fn confirm(path: &Path, trouble: &str, deed: &str) -> Result<(), Fault> {
    let trouble = Fault::in_file(path.display(), trouble);
    if is_agreed(&trouble, deed) { Ok(()) } else { Err(trouble.and(format_args!("add --force to {deed}"))) }
}

fn cannot(deed: &str, path: &Path, error: &io::Error) -> Fault {
    // Some errors name the scratch folder, which differs every time.
    let cause = error.to_string();
    Fault::in_file(path.display(), format!("cannot be {deed}: {}", cause.split(" at path ").next().unwrap_or(&cause)))
}

/// Whether a set's archive may hold other sets too. `install` writes only zips, with no folders in them.
pub(super) fn is_merged(set: &Path) -> bool {
    let zip = File::open(set).ok().and_then(|file| zip::ZipArchive::new(file).ok());
    zip.is_none_or(|zip| {
        (0..zip.len()).any(|at| matches!(zip.name_for_index(at), Some(Ok(name)) if name.contains('/')))
    })
}
