//! The computer's own files, with those of an exported program's game, and the library's two calls that name one.

use std::env;
use std::fs::{self, File, FileType};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use directories::{ProjectDirs, UserDirs};
use resvg::usvg::fontdb::Database;

use super::draft::{Draft, unfinished};
use super::payload::Payload;
use super::storage::{Folders, Lock, Storage, cannot_write};
use crate::cartridge::{Cartridge, FileKind, FileSystem, Listing, OpenFile, Origin};
use crate::cores::Setup;
use crate::diagnostics::Fault;

#[derive(Debug)]
pub(crate) struct Disk;

impl Disk {
    pub(crate) fn origin(path: impl Into<PathBuf>) -> Origin {
        Origin::Stored(Arc::new(Self), path.into())
    }
}

impl FileSystem for Disk {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        if let Some((own, name)) = Payload::holding(path) {
            return own.files.kind(name);
        }
        fs::metadata(path).map(|metadata| kind_of(metadata.file_type()))
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let described = |entry: fs::DirEntry| (entry.path(), entry.file_type().map_or(FileKind::Other, kind_of));
        Ok(Box::new(fs::read_dir(folder)?.map(move |entry| entry.map(described))))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>> {
        if let Some((own, name)) = Payload::holding(path) {
            return own.files.open(name);
        }
        Ok(Box::new(File::open(path)?))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        if let Some((own, name)) = Payload::holding(path) {
            return own.files.kind(name).map(|_| path.to_owned());
        }
        fs::canonicalize(path)
    }

    fn add_system_fonts(&self, fonts: &mut Database) {
        fonts.load_system_fonts();
    }
}

impl Storage for Disk {
    /// `GLASSHOUSE_HOME` if it is set, otherwise the platform's usual folders.
    fn folders(&self) -> Result<Folders, Fault> {
        if let Some(home) = env::var_os("GLASSHOUSE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Folders::under(Path::new(&home)));
        }
        let usual = ProjectDirs::from("", "", "glasshouse");
        let usual =
            usual.ok_or_else(|| Fault::new("there is no home folder for scores and settings; set GLASSHOUSE_HOME"))?;
        let pictures = UserDirs::new().and_then(|user| Some(user.picture_dir()?.join("Glasshouse")));
        Ok(Folders {
            settings: usual.config_dir().to_owned(),
            data: usual.data_dir().to_owned(),
            captures: pictures.unwrap_or_else(|| usual.data_dir().join("captures")),
            cache: usual.cache_dir().to_owned(),
        })
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        let draft = Draft::begin(path)?;
        draft.file().write_all(bytes).map_err(|error| cannot_write(path, &error))?;
        draft.commit()
    }

    #[cfg(unix)]
    fn write_secrets(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        use std::os::unix::fs::PermissionsExt;

        // Some disks have no modes. The folder is closed first, so that nobody can open the unfinished file.
        let folder = path.parent().unwrap_or(Path::new("."));
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
        let draft = Draft::begin(path)?;
        let _ = draft.file().set_permissions(fs::Permissions::from_mode(0o600));
        draft.file().write_all(bytes).map_err(|error| cannot_write(path, &error))?;
        // A key must outlast a power cut, so its new name is stored too.
        draft.commit().map(|()| drop(File::open(folder).and_then(|folder| folder.sync_all())))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn lock_folder_of(&self, path: &Path) -> Result<Lock, Fault> {
        let folder = path.parent().unwrap_or(Path::new("."));
        let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
        let lock = lock.map_err(|error| cannot_write(path, &error))?;
        // Some network folders have no locks, and writing without one is better than not writing.
        if lock.lock().is_ok() {
            // Nobody else is writing, so these were left by a copy that was killed.
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            for litter in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&unfinished(path))) {
                let _ = fs::remove_file(litter.path());
            }
        }
        Ok(Box::new(lock))
    }

    fn absolute(&self, path: &Path) -> Option<PathBuf> {
        std::path::absolute(path).ok()
    }

    fn carried(&self) -> Vec<PathBuf> {
        Vec::from_iter(Payload::own().and_then(Payload::cartridge))
    }

    fn home(&self) -> Option<PathBuf> {
        env::home_dir().filter(|home| home.is_dir())
    }

    fn downloads(&self) -> Option<PathBuf> {
        let user = UserDirs::new()?;
        Some(user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), Path::to_owned))
    }

    fn check_writable(&self, path: &Path) -> Result<(), Fault> {
        // Opening a pipe would end it for its reader.
        if self.kind(path).is_ok_and(|kind| kind == FileKind::Other) { Ok(()) } else { Draft::begin(path).map(drop) }
    }
}

fn kind_of(kind: FileType) -> FileKind {
    match (kind.is_file(), kind.is_dir()) {
        (true, _) => FileKind::File,
        (_, true) => FileKind::Folder,
        _ => FileKind::Other,
    }
}

impl Cartridge {
    /// Loads a cartridge from its folder, its `cartridge.toml` or a zip.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Fault> {
        Self::load(Disk::origin(path.as_ref()))
    }
}

impl Setup {
    /// Sets an option that the cartridge declares, as `--set KEY=VALUE` does.
    #[must_use]
    pub fn option(mut self, key: &str, value: &str) -> Self {
        self.choices.written.push((key.to_owned(), value.to_owned()));
        self.choices.files = Some(Arc::new(Disk));
        self
    }
}
