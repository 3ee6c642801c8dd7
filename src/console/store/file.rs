//! Reading and changing the player's files under a lock, and never writing over one that is unread.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::diagnostics::{Fault, terminal};
use crate::formats::{text, versioned};
use crate::host::Storage;

/// A versioned file of the player's, which starts out as its default.
pub(super) trait Stored: Default {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault>;
    fn is_from_a_newer_release(text: &str) -> bool;
    fn write(&self, storage: &dyn Storage, path: &Path) -> Result<(), Fault>;
}

/// One that is plain JSON.
pub(super) trait Json: Default + Serialize + DeserializeOwned {
    /// The newest.
    const FORMAT: u32;
}

impl<T: Json> Stored for T {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault> {
        versioned::from_json(path.display(), text, T::FORMAT)
    }

    fn is_from_a_newer_release(text: &str) -> bool {
        versioned::is_newer_json(text, T::FORMAT)
    }

    fn write(&self, storage: &dyn Storage, path: &Path) -> Result<(), Fault> {
        write_json(storage, path, self)
    }
}

enum ReadError {
    Damaged(Fault),
    /// It is from a newer release, or cannot be opened, and must be left alone.
    Untouchable(Fault),
}

/// All that a job needs to work on the player's files.
#[derive(Clone)]
pub(crate) struct PlayerFiles {
    pub(super) storage: Arc<dyn Storage>,
    pub(super) faults: Sender<Fault>,
}

impl PlayerFiles {
    /// Tells the terminal now, and the player when the console next looks.
    pub(super) fn report(&self, fault: Fault) {
        let _ = self.faults.send(fault.clone());
        terminal::tell(fault);
    }

    /// Reads a file. A damaged one is set aside and reported; a newer one is refused and left alone.
    pub(super) fn read<T: Stored>(&self, path: &Path) -> Result<T, Fault> {
        match try_to_read(&*self.storage, path) {
            // Another copy may be replacing it just now, and a good file must not be set aside.
            Err(ReadError::Damaged(damage)) => {
                let _lock = self.storage.lock_folder_of(path).map_err(|_| damage)?;
                self.read_locked(path)
            }
            Err(ReadError::Untouchable(fault)) => Err(fault),
            Ok(value) => Ok(value),
        }
    }

    fn read_locked<T: Stored>(&self, path: &Path) -> Result<T, Fault> {
        try_to_read(&*self.storage, path).or_else(|error| match error {
            ReadError::Damaged(damage) => self.set_aside(path, &damage).map(|()| T::default()),
            ReadError::Untouchable(fault) => Err(fault),
        })
    }

    /// Reads, changes and writes a file under a lock, so that two running copies lose nothing.
    pub(super) fn update<T: Stored>(&self, path: &Path, change: impl FnOnce(&mut T)) -> Result<(), Fault> {
        let _lock = self.storage.lock_folder_of(path)?;
        let mut value = self.read_locked(path)?;
        change(&mut value);
        value.write(&*self.storage, path)
    }

    pub(super) fn set_aside(&self, path: &Path, damage: &Fault) -> Result<(), Fault> {
        let mut names = (1..10_000).map(|number| path.with_added_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !self.storage.exists(name)).ok_or(io::ErrorKind::AlreadyExists.into());
        let aside = aside.and_then(|aside: PathBuf| self.storage.rename(path, &aside).map(|()| aside));
        let aside = aside.map_err(|error| damage.and(format_args!("it cannot be set aside: {error}")))?;
        self.report(damage.and(format_args!("it is kept as {}", aside.file_name().unwrap_or_default().display())));
        Ok(())
    }
}

fn try_to_read<T: Stored>(storage: &dyn Storage, path: &Path) -> Result<T, ReadError> {
    let bytes = match storage.read(path) {
        Err(error) if is_missing(&error) => return Ok(T::default()),
        read => read.map_err(|error| ReadError::Untouchable(Fault::in_file(path.display(), error)))?,
    };
    let text = text::decode(path.display(), &bytes).map_err(ReadError::Damaged)?;
    T::parse(path, &text).map_err(if T::is_from_a_newer_release(&text) {
        ReadError::Untouchable
    } else {
        ReadError::Damaged
    })
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Reads a file, and leaves it as it is.
pub(super) fn peek<T: Stored>(storage: &dyn Storage, path: &Path) -> Result<T, Fault> {
    try_to_read(storage, path).map_err(|(ReadError::Damaged(fault) | ReadError::Untouchable(fault))| fault)
}

pub(crate) fn write_json(storage: &dyn Storage, path: &Path, value: &impl Serialize) -> Result<(), Fault> {
    storage.write(path, to_json(value).map_err(|error| Fault::in_file(path.display(), error))?.as_bytes())
}

pub(super) fn to_json(value: &impl Serialize) -> serde_json::Result<String> {
    serde_json::to_string_pretty(value).map(|json| terminal::escape_json(&json) + "\n")
}
