//! Save files, and the slots that a player keeps them in.

use std::path::{Path, PathBuf};

use super::file::{self, PlayerFiles};
use super::{Name, Store};
use crate::diagnostics::Fault;
use crate::formats::versioned;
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
    pub(crate) fn peek_at_save(&self, name: &Name, place: Place) -> Option<Result<Snapshot, Fault>> {
        self.flush();
        self.files.read_save(&place.path_in(&self.saves_of(name)))
    }

    pub(crate) fn read_slot(&self, name: &Name, slot: u8, of: &Catalogue) -> Option<Result<Saved, Fault>> {
        let path = Place::Slot(slot).path_in(&self.saves_of(name));
        Some(self.peek_at_save(name, Place::Slot(slot))?.and_then(|snapshot| Saved::of(path, snapshot, of)))
    }

    /// Returns once the save is written.
    pub(crate) fn write_slot(&self, name: &Name, slot: u8, snapshot: &Snapshot) -> Result<(), Fault> {
        let path = Place::Slot(slot).path_in(&self.saves_of(name));
        self.flush();
        let _lock = self.files.storage.lock_folder_of(&path)?;
        self.files.write_save(&path, snapshot)
    }
}

impl PlayerFiles {
    pub(super) fn read_save(&self, path: &Path) -> Option<Result<Snapshot, Fault>> {
        if self.storage.kind(path).is_err_and(|error| file::is_missing(&error)) {
            return None;
        }
        Some(self.storage.read_text(path).and_then(|json| versioned::from_json(path.display(), &json, SAVE_FORMAT)))
    }

    pub(super) fn is_a_newer_save(&self, path: &Path) -> bool {
        self.storage.read_text(path).is_ok_and(|json| versioned::is_newer_json(&json, SAVE_FORMAT))
    }

    /// A save that these rules cannot open may yet be opened by others, so it is kept. The folder must be locked.
    pub(super) fn write_save(&self, path: &Path, snapshot: &Snapshot) -> Result<(), Fault> {
        match self.read_save(path) {
            Some(Err(fault)) if self.is_a_newer_save(path) => return Err(fault.and("it is left as it is")),
            Some(Err(fault)) => self.set_aside(path, &fault)?,
            Some(Ok(old)) if !old.has_the_origin_of(snapshot) => {
                self.set_aside(path, &Fault::in_file(path.display(), "it is a save of other rules"))?;
            }
            _ => {}
        }
        file::write_json(&*self.storage, path, snapshot)
    }
}
