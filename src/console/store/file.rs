//! Reading and changing the player's files under a lock, and never writing over one that is unread.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::draft::{cannot_write, unfinished};
use super::keeper::{Notice, Notifier};
use crate::diagnostics::Fault;
use crate::formats::text;

/// A versioned file of the player's, which starts out as its default.
pub(super) trait Stored: Default {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault>;
    fn is_from_a_newer_release(text: &str) -> bool;
    fn write(&self, path: &Path) -> Result<(), Fault>;
}

/// Why a file was not read.
enum Refusal {
    Damaged(Fault),
    /// It is from a newer release, or cannot be opened, and must be left alone.
    Closed(Fault),
}

fn try_to_read<T: Stored>(path: &Path) -> Result<T, Refusal> {
    let bytes = match File::open(path).and_then(text::read_limited) {
        Err(error) if is_missing(&error) => return Ok(T::default()),
        read => read.map_err(|error| Refusal::Closed(Fault::in_file(path.display(), error)))?,
    };
    let text = text::decode(path.display(), &bytes).map_err(Refusal::Damaged)?;
    T::parse(path, &text).map_err(if T::is_from_a_newer_release(&text) { Refusal::Closed } else { Refusal::Damaged })
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Reads a file, and leaves it as it is.
pub(super) fn peek<T: Stored>(path: &Path) -> Result<T, Fault> {
    try_to_read(path).map_err(|(Refusal::Damaged(fault) | Refusal::Closed(fault))| fault)
}

/// Reads a file. A damaged one is set aside with a notice; a newer one is refused and left alone.
pub(super) fn read<T: Stored>(path: &Path, notifier: &Notifier) -> Result<T, Fault> {
    match try_to_read(path) {
        // Another copy may be replacing it just now, and a good file must not be set aside.
        Err(Refusal::Damaged(damage)) => {
            let _lock = lock_folder_of(path).map_err(|_| damage)?;
            read_locked(path, notifier)
        }
        Err(Refusal::Closed(fault)) => Err(fault),
        Ok(value) => Ok(value),
    }
}

fn read_locked<T: Stored>(path: &Path, notifier: &Notifier) -> Result<T, Fault> {
    try_to_read(path).or_else(|refusal| match refusal {
        Refusal::Damaged(damage) => set_aside(path, &damage, notifier).map(|()| T::default()),
        Refusal::Closed(fault) => Err(fault),
    })
}

/// Reads, changes and writes a file under a lock, so that two running copies lose nothing.
pub(super) fn update<T: Stored>(path: &Path, notifier: &Notifier, change: impl FnOnce(&mut T)) -> Result<(), Fault> {
    let _lock = lock_folder_of(path)?;
    let mut value = read_locked(path, notifier)?;
    change(&mut value);
    value.write(path)
}

/// Makes the folder, and keeps other copies from writing in it until the file is dropped.
pub(super) fn lock_folder_of(path: &Path) -> Result<File, Fault> {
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
    Ok(lock)
}

pub(super) fn set_aside(path: &Path, damage: &Fault, notifier: &Notifier) -> Result<(), Fault> {
    let mut names = (1..10_000).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists.into());
    let aside = aside.and_then(|aside: PathBuf| fs::rename(path, &aside).map(|()| aside));
    let aside = aside.map_err(|error| damage.and(format_args!("it cannot be set aside: {error}")))?;
    let name = aside.file_name().unwrap_or_default().display();
    notifier.tell(Notice::Trouble(damage.and(format_args!("it is kept as {name}"))));
    Ok(())
}
