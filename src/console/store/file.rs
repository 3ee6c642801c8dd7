//! Writing files so that nothing is lost: whole or not at all, and never over one that is unread.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::{Fault, text};

pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let write = || -> io::Result<()> {
        // Through a link, the file is replaced and the link stays.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        match fs::metadata(&target) {
            Ok(existing) if !existing.is_file() => return fs::write(&target, bytes),
            _ => {}
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Opened here so that it gets the usual permissions, not a temporary file's private ones.
        let mut fresh = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        fresh.as_file_mut().write_all(bytes)?;
        fresh.as_file().sync_all()?;
        fresh.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Fault::in_file(path.display(), format!("cannot be written: {error}")))
}

pub(crate) fn write_json(path: &Path, value: &impl Serialize) -> Result<(), Fault> {
    let json = serde_json::to_string_pretty(value).map_err(|error| Fault::in_file(path.display(), error))?;
    write_atomically(path, (json + "\n").as_bytes())
}

/// A versioned file of the player's, which starts out as its default.
pub(super) trait Stored: Default {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault>;
    fn is_from_a_newer_release(text: &str) -> bool;
    fn write(&self, path: &Path) -> Result<(), Fault>;
}

/// Reads a file. A damaged one is set aside with a notice; a newer one is refused and left alone.
pub(super) fn read<T: Stored>(path: &Path) -> Result<T, Fault> {
    let bytes = match File::open(path).and_then(text::read_limited) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
        read => read.map_err(|error| Fault::in_file(path.display(), error))?,
    };
    let text = text::decode(path.display(), &bytes);
    let newer = text.as_deref().is_ok_and(T::is_from_a_newer_release);
    match text.and_then(|text| T::parse(path, &text)) {
        Err(damage) if !newer => {
            let aside =
                set_aside(path).map_err(|error| Fault::new(format!("{damage}; it cannot be set aside: {error}")))?;
            eprintln!("glasshouse: {damage}; it is kept as {}", aside.display());
            Ok(T::default())
        }
        parsed => parsed,
    }
}

/// Reads, changes and writes a file under a lock, so that two running copies lose nothing.
pub(super) fn update<T: Stored>(path: &Path, change: impl FnOnce(&mut T)) -> Result<(), Fault> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
    let lock = lock.map_err(|error| Fault::in_file(path.display(), format!("cannot be written: {error}")))?;
    // Some network folders have no locks, and writing without one is better than not writing.
    let _ = lock.lock();
    let mut value = read(path)?;
    change(&mut value);
    value.write(path)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..10_000).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}
