//! Files that are kept in memory. A folder exists for as long as there is a file in it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::jobs::lock;
use super::storage::{Folders, Lock, Storage};
use crate::cartridge::{FileKind, FileSystem, Listing, OpenFile};
use crate::diagnostics::Fault;

#[derive(Debug, Default)]
pub(crate) struct Memory(Mutex<BTreeMap<PathBuf, Arc<[u8]>>>);

/// The working folder is the root.
fn whole(path: &Path) -> PathBuf {
    Path::new("/").join(path).components().collect()
}

impl Memory {
    /// The file at `path`, or all that are in the folder there, however deep.
    pub(crate) fn files_at(&self, path: &Path) -> Vec<PathBuf> {
        lock(&self.0).keys().filter(|file| file.starts_with(whole(path))).cloned().collect()
    }
}

impl FileSystem for Memory {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        let path = whole(path);
        // Paths are ordered part by part, so what is in a folder comes straight after it.
        match lock(&self.0).range(path.clone()..).map(|(file, _)| file).next().filter(|it| it.starts_with(&path)) {
            Some(file) if *file == path => Ok(FileKind::File),
            Some(_) => Ok(FileKind::Folder),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let child = |file: &PathBuf| Some(folder.join(file.strip_prefix(whole(folder)).ok()?.iter().next()?));
        let children = BTreeSet::from_iter(lock(&self.0).keys().filter_map(child));
        let entries = Vec::from_iter(children.into_iter().map(|path| self.kind(&path).map(|kind| (path, kind))));
        self.kind(folder).map(|_| Box::new(entries.into_iter()) as Listing)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>> {
        Ok(Box::new(Cursor::new(lock(&self.0).get(&whole(path)).cloned().ok_or(ErrorKind::NotFound)?)))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.kind(path).map(|_| whole(path))
    }
}

impl Storage for Memory {
    fn folders(&self) -> Result<Folders, Fault> {
        Ok(Folders::under(Path::new("/")))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        lock(&self.0).insert(whole(path), bytes.into());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut files = lock(&self.0);
        let bytes = files.remove(&whole(from)).ok_or(ErrorKind::NotFound)?;
        files.insert(whole(to), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        lock(&self.0).remove(&whole(path)).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Consoles that share these files share one thread, and no slice of a job ends with a lock held.
    fn lock_folder_of(&self, _: &Path) -> Result<Lock, Fault> {
        Ok(Box::new(()))
    }

    fn absolute(&self, path: &Path) -> Option<PathBuf> {
        Some(whole(path))
    }
}
