//! What a player keeps between launches, and where.

mod file;
mod folder;
mod installed;
mod name;
mod owner;
mod resume;
mod saves;
mod scores;
mod settings;
mod settings_file;
mod writer;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use self::file::PlayerFiles;
pub(crate) use self::file::write_json;
pub(crate) use self::folder::{Entry, Folder};
pub(crate) use self::installed::Installed;
pub(crate) use self::name::Name;
pub(crate) use self::saves::{Place, SLOTS, Saved};
pub(crate) use self::scores::ScoreFile;
pub(crate) use self::settings::{Percent, Setting, Settings, Speed, Switch};
use self::writer::Writer;
use crate::diagnostics::Fault;
use crate::host::{Folders, Host, Memory};

/// The player's files. With no folders it reads none and writes none, and save slots are in memory.
pub(crate) struct Store {
    pub(crate) host: Host,
    folders: Option<Folders>,
    files: PlayerFiles,
    writer: Writer,
    faults: Receiver<Fault>,
    seen: resume::Seen,
}

impl Store {
    pub(crate) fn open(host: Host) -> Self {
        let folders = host.storage.folders();
        let store = Self::with_folders(host, folders.clone().ok());
        store.or_report(folders, "nothing will be kept");
        store
    }

    pub(crate) fn with_folders(host: Host, folders: Option<Folders>) -> Self {
        let (sender, faults) = mpsc::channel();
        let storage = if folders.is_some() { Arc::clone(&host.storage) } else { Arc::new(Memory::default()) };
        let files = PlayerFiles { storage, faults: sender };
        let writer = Writer::new(files.clone(), Rc::clone(&host.jobs));
        Self { host, folders, files, writer, faults, seen: resume::Seen::default() }
    }

    pub(crate) fn keeps_anything(&self) -> bool {
        self.folders.is_some()
    }

    /// Waits until all that has been kept is written.
    pub(crate) fn flush(&self) {
        self.writer.flush();
    }

    /// The next that the player has not been told of.
    pub(crate) fn take_fault(&self) -> Option<Fault> {
        self.faults.try_recv().ok()
    }

    /// The date and time to write on a save.
    pub(crate) fn now(&self) -> Option<String> {
        self.keeps_anything().then(|| (self.host.clock)().strftime("%Y-%m-%dT%H:%M:%S").to_string())
    }

    /// Writes a file that the player has named, over and over as it grows.
    pub(crate) fn keep_file(&self, path: PathBuf, text: String) {
        let storage = Arc::clone(&self.host.storage);
        self.writer.queue(Some(path.clone()), move |_| storage.write(&path, text.as_bytes()));
    }

    pub(crate) fn captures(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| folders.captures.as_path())
    }

    fn data(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| folders.data.as_path())
    }

    fn or_report<T>(&self, outcome: Result<T, Fault>, consequence: &str) -> Option<T> {
        outcome.map_err(|fault| self.files.report(fault.and(consequence))).ok()
    }
}
