//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::storage::cannot_write;
use crate::diagnostics::Fault;

/// A file that is being written beside its place. Dropping this leaves that place as it was.
pub(crate) struct Draft {
    path: PathBuf,
    file: Written,
}

enum Written {
    Beside(NamedTempFile, PathBuf),
    /// A device or a pipe cannot be replaced.
    InPlace(File),
}

impl Draft {
    pub(crate) fn begin(path: &Path) -> Result<Self, Fault> {
        let file = Written::open(path).map_err(|error| cannot_write(path, &error))?;
        Ok(Self { path: path.to_owned(), file })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn file(&self) -> &File {
        match &self.file {
            Written::Beside(file, _) => file.as_file(),
            Written::InPlace(file) => file,
        }
    }

    pub(crate) fn commit(self) -> Result<(), Fault> {
        let Written::Beside(file, target) = self.file else { return Ok(()) };
        let outcome = file.as_file().sync_all().and_then(|()| file.persist(target).map_err(|failure| failure.error));
        outcome.map(drop).map_err(|error| cannot_write(&self.path, &error))
    }
}

impl Written {
    fn open(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().map_or(path.is_symlink(), |old| !old.is_file()) {
            return File::create(path).map(Self::InPlace);
        }
        // Through a link, the file is replaced and the link stays.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Opened here so that it gets the usual permissions, not a temporary file's private ones.
        let file = tempfile::Builder::new().prefix(&unfinished(path)).make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            // Only root may give a file away, and some disks have neither owners nor modes.
            #[cfg(unix)]
            let _ = {
                use std::os::unix::fs::{MetadataExt, fchown};
                fchown(&file, Some(old.uid()), Some(old.gid()))
            };
            let _ = file.as_file().set_permissions(old.permissions());
        }
        Ok(Self::Beside(file, target))
    }
}

/// How the name of a file begins while it is being written.
pub(super) fn unfinished(path: &Path) -> String {
    format!(".{:.40}.unfinished-", path.file_name().unwrap_or_default().to_string_lossy())
}
