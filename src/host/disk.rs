//! The computer's own files.

use std::fs::{self, File, FileType};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use resvg::usvg::fontdb::Database;

use crate::cartridge::{FileKind, FileSystem, Listing, OpenFile, Origin};

#[derive(Debug)]
pub(crate) struct Disk;

impl Disk {
    pub(crate) fn origin(path: impl Into<PathBuf>) -> Origin {
        Origin::Stored(Arc::new(Self), path.into())
    }
}

impl FileSystem for Disk {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        fs::metadata(path).map(|metadata| kind_of(metadata.file_type()))
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let described = |entry: fs::DirEntry| (entry.path(), entry.file_type().map_or(FileKind::Other, kind_of));
        Ok(Box::new(fs::read_dir(folder)?.map(move |entry| entry.map(described))))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>> {
        Ok(Box::new(File::open(path)?))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn add_system_fonts(&self, fonts: &mut Database) {
        fonts.load_system_fonts();
    }
}

fn kind_of(kind: FileType) -> FileKind {
    match (kind.is_file(), kind.is_dir()) {
        (true, _) => FileKind::File,
        (_, true) => FileKind::Folder,
        _ => FileKind::Other,
    }
}
