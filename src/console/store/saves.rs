//! Save files, and the slots that a player keeps them in.

use std::fs;
use std::path::{Path, PathBuf};

use super::file;
use super::keeper::Notifier;
use super::{Name, Store};
use crate::cartridge::FileSystem;
use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::host::Disk;
use crate::machine::{Catalogue, Lcd, SAVE_FORMAT, Snapshot};

pub(crate) const SLOTS: u8 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// Numbered from 1.
    Slot(u8),
    Resume,
}

/// A save that has been read, and is this cartridge's.
#[derive(Clone)]
pub(crate) struct Saved {
    pub(crate) path: PathBuf,
    pub(crate) snapshot: Snapshot,
    pub(crate) picture: Lcd,
}

impl Place {
    pub(super) fn path_in(self, folder: &Path) -> PathBuf {
        folder.join(match self {
            Self::Slot(number) => format!("slot-{number}.json"),
            Self::Resume => "resume.json".to_owned(),
        })
    }
}

impl Saved {
    pub(super) fn of(path: PathBuf, snapshot: Snapshot, of: &Catalogue) -> Result<Self, Fault> {
        let picture = snapshot.lcd(of).map_err(|cause| Fault::in_file(path.display(), cause))?;
        Ok(Self { path, snapshot, picture })
    }
}

impl Store {
    /// `None` if there is no such save.
    pub(crate) fn peek_at_save(&mut self, name: &Name, place: Place) -> Option<Result<Snapshot, Fault>> {
        let path = place.path_in(&self.saves_of(name));
        self.keeper.catch_up();
        if self.folders.is_some() { read(&path) } else { self.saves_in_memory.get(&path).cloned().map(Ok) }
    }

    pub(crate) fn read_slot(&mut self, name: &Name, slot: u8, of: &Catalogue) -> Option<Result<Saved, Fault>> {
        let path = Place::Slot(slot).path_in(&self.saves_of(name));
        Some(self.peek_at_save(name, Place::Slot(slot))?.and_then(|snapshot| Saved::of(path, snapshot, of)))
    }

    /// Returns once the save is on the disk.
    pub(crate) fn write_slot(&mut self, name: &Name, slot: u8, snapshot: Snapshot) -> Result<(), Fault> {
        let path = Place::Slot(slot).path_in(&self.saves_of(name));
        self.keeper.catch_up();
        if self.folders.is_some() {
            let _lock = file::lock_folder_of(&path)?;
            return write(&path, &snapshot, &self.notifier);
        }
        self.saves_in_memory.insert(path, snapshot);
        Ok(())
    }
}

pub(super) fn read(path: &Path) -> Option<Result<Snapshot, Fault>> {
    if fs::metadata(path).is_err_and(|error| file::is_missing(&error)) {
        return None;
    }
    Some(Disk.read_text(path).and_then(|json| versioned::from_json(path.display(), &json, SAVE_FORMAT)))
}

pub(super) fn is_from_a_newer_release(path: &Path) -> bool {
    Disk.read_text(path).is_ok_and(|json| versioned::is_newer_json(&json, SAVE_FORMAT))
}

/// A save that these rules cannot open may yet be opened by others, so it is kept. The folder must be locked.
pub(super) fn write(path: &Path, snapshot: &Snapshot, notifier: &Notifier) -> Result<(), Fault> {
    match read(path) {
        Some(Err(fault)) if is_from_a_newer_release(path) => return Err(fault.and("it is left as it is")),
        Some(Err(fault)) => file::set_aside(path, &fault, notifier)?,
        Some(Ok(old)) if !old.has_the_origin_of(snapshot) => {
            file::set_aside(path, &Fault::in_file(path.display(), "it is a save of other rules"), notifier)?;
        }
        _ => {}
    }
    super::write_json(path, snapshot)
}
