//! All that loading asks of the place where a cartridge's files are. The host fills it in.

use std::fmt::Debug;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use resvg::usvg::fontdb::Database;

use crate::diagnostics::Fault;
use crate::formats::text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    File,
    Folder,
    /// A device, a pipe, or a link that has not been followed.
    Other,
}

/// The paths in a folder, in no order. Links are not followed.
pub(crate) type Listing = Box<dyn Iterator<Item = io::Result<(PathBuf, FileKind)>>>;

pub(crate) trait OpenFile: Read + Seek {}

impl<T: Read + Seek> OpenFile for T {}

/// Files that can be read. Links are followed, except in a listing.
pub(crate) trait FileSystem: Debug + Send + Sync {
    fn kind(&self, path: &Path) -> io::Result<FileKind>;

    fn list(&self, folder: &Path) -> io::Result<Listing>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>>;

    /// The whole path, with no links in it.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;

    /// For text in a drawing that neither the cartridge's fonts nor the console's can show.
    fn add_system_fonts(&self, _fonts: &mut Database) {}

    fn exists(&self, path: &Path) -> bool {
        self.kind(path).is_ok()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.kind(path).is_ok_and(|kind| kind == FileKind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.kind(path).is_ok_and(|kind| kind == FileKind::Folder)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.open(path).and_then(text::read_limited)
    }

    fn read_text(&self, path: &Path) -> Result<String, Fault> {
        text::decode(path.display(), &self.read(path).map_err(|error| Fault::in_file(path.display(), error))?)
    }
}
