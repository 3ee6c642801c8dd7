//! Where the player's files are kept.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

use crate::cartridge::FileSystem;
use crate::diagnostics::Fault;

/// Keeps other running copies out until it is dropped.
pub(crate) type Lock = Box<dyn Any>;

/// Files that can be written too. A call returns once its change is stored.
pub(crate) trait Storage: FileSystem {
    fn folders(&self) -> Result<Folders, Fault>;

    /// Replaces a file whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault>;

    /// The same, in a folder that is only for secrets. Where there are other users, none can read them.
    fn write_secrets(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        self.write(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    /// Makes the folder of a file that is about to be written, and waits until no other copy is writing in it.
    fn lock_folder_of(&self, path: &Path) -> Result<Lock, Fault>;

    /// The whole path of one that starts from the working folder.
    fn absolute(&self, path: &Path) -> Option<PathBuf>;

    /// Cartridges that are not bundled, but were exported with this program or page.
    fn carried(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn home(&self) -> Option<PathBuf> {
        None
    }

    /// Where a browser puts what it is given.
    fn downloads(&self) -> Option<PathBuf> {
        None
    }

    /// Fails now if a write would fail later, as far as can be told. It leaves the file as it is.
    fn check_writable(&self, _path: &Path) -> Result<(), Fault> {
        Ok(())
    }
}

#[derive(Clone)]
pub(crate) struct Folders {
    pub(crate) settings: PathBuf,
    pub(crate) data: PathBuf,
    pub(crate) captures: PathBuf,
    pub(crate) cache: PathBuf,
}

impl Folders {
    pub(crate) fn under(home: &Path) -> Self {
        let (captures, cache) = (home.join("captures"), home.join("cache"));
        Self { settings: home.to_owned(), data: home.to_owned(), captures, cache }
    }
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Fault {
    // Some errors name the unfinished file, which differs every time.
    let cause = error.to_string();
    Fault::in_file(path.display(), format!("cannot be written: {}", cause.split(" at path ").next().unwrap_or(&cause)))
}
