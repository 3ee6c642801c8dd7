//! A page's files. The player's own last in the browser, captures become downloads, and all others are in memory.

use std::collections::BTreeSet;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use super::local_storage::{self, Refusal};
use crate::cartridge::{FileKind, FileSystem, Listing, OpenFile};
use crate::diagnostics::Fault;
use crate::host::{Folders, Lock, Memory, Storage, lock};
use crate::language::{Language, message};

const PLAYER: &str = "/player";
const DOWNLOADS: &str = "/downloads";
const CARRIED: &str = "/page";
/// What the player has opened from their own disk. Like a page's own, it has these two folders in it.
pub(super) const OPENED: &str = "/opened";
pub(super) const ROMS: &str = "roms";
pub(super) const ARTWORK: &str = "artwork";

pub(super) static FILES: LazyLock<Arc<BrowserStorage>> = LazyLock::new(Arc::default);

#[derive(Debug, Default)]
pub(super) struct BrowserStorage {
    pub(super) memory: Memory,
    /// Each with its name, until the page has offered it.
    pub(super) downloads: Mutex<Vec<(String, Vec<u8>)>>,
    /// What has been taken off the shelf, until the page has heard of it.
    pub(super) discarded: Mutex<Vec<PathBuf>>,
    /// That of the player, who must understand why a game is not kept.
    pub(super) language: Mutex<Language>,
}

/// The pages of one site share their store. A game is partly known by its place, so each page's has another.
pub(super) fn carried_folder(address: &str) -> PathBuf {
    Path::new(CARRIED).join(format!("{:08x}", crc32fast::hash(address.as_bytes())))
}

/// `None` unless it is one of the player's.
fn stored_name(path: &Path) -> Option<String> {
    Some(PathBuf::from_iter(path.strip_prefix(PLAYER).ok()?).to_string_lossy().into_owned())
}

impl BrowserStorage {
    pub(super) fn refusal(&self, refusal: Refusal) -> Fault {
        Fault::new(lock(&self.language).text(&match refusal {
            Refusal::Full => message!("page-store-is-full"),
            Refusal::Forbidden => message!("page-store-is-forbidden"),
        }))
    }

    pub(super) fn children(&self, folder: &Path) -> Vec<PathBuf> {
        self.memory.list(folder).into_iter().flatten().flatten().map(|(path, _)| path).collect()
    }

    /// The page's own cartridges that are not bundled ones.
    pub(super) fn exported(&self) -> Vec<PathBuf> {
        self.children(Path::new(CARRIED)).iter().flat_map(|page| self.children(&page.join(ROMS))).collect()
    }
}

impl FileSystem for BrowserStorage {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        let Some(name) = stored_name(path) else { return self.memory.kind(path) };
        match local_storage::names().into_iter().find(|file| Path::new(file).starts_with(&name)) {
            Some(file) if file == name => Ok(FileKind::File),
            Some(_) => Ok(FileKind::Folder),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let Some(name) = stored_name(folder) else { return self.memory.list(folder) };
        let child = |file: &String| {
            let mut parts = Path::new(file).strip_prefix(&name).ok()?.iter();
            Some((folder.join(parts.next()?), parts.next().is_some()))
        };
        let children = BTreeSet::from_iter(local_storage::names().iter().filter_map(child));
        let described = |(path, is_a_folder)| Ok((path, if is_a_folder { FileKind::Folder } else { FileKind::File }));
        if children.is_empty() {
            Err(ErrorKind::NotFound.into())
        } else {
            Ok(Box::new(children.into_iter().map(described)))
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>> {
        let Some(name) = stored_name(path) else { return self.memory.open(path) };
        Ok(Box::new(Cursor::new(local_storage::read(&name).ok_or(ErrorKind::NotFound)?)))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.kind(path).map(|_| Path::new("/").join(path).components().collect())
    }
}

impl Storage for BrowserStorage {
    fn folders(&self) -> Result<Folders, Fault> {
        Ok(Folders { captures: DOWNLOADS.into(), cache: "/cache".into(), ..Folders::under(Path::new(PLAYER)) })
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        if let Ok(name) = path.strip_prefix(DOWNLOADS) {
            lock(&self.downloads).push((name.to_string_lossy().into_owned(), bytes.to_vec()));
            return Ok(());
        }
        let Some(name) = stored_name(path) else { return self.memory.write(path, bytes) };
        local_storage::write(&name, bytes).map_err(|refusal| self.refusal(refusal))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?).map_err(io::Error::other)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let Some(name) = stored_name(path) else { return self.memory.remove(path) };
        self.kind(path).map(|_| local_storage::remove(&name))
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    /// A browser has no lock that can be waited for here. Only the tab that has the focus plays, and so writes.
    fn lock_folder_of(&self, _: &Path) -> Result<Lock, Fault> {
        Ok(Box::new(()))
    }

    fn absolute(&self, path: &Path) -> Option<PathBuf> {
        self.memory.absolute(path)
    }

    fn carried(&self) -> Vec<PathBuf> {
        [self.exported(), self.children(&Path::new(OPENED).join(ROMS))].concat()
    }
}
