//! Save slots, and the game that is kept to be resumed.

use std::fs;
use std::path::{Path, PathBuf};

use super::file;
use super::keeper::Notifier;
use super::{Name, Store};
use crate::machine::{Catalogue, SAVE_FORMAT, Showing};
use crate::{Fault, Snapshot, text, versioned};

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
    pub(crate) picture: Showing,
}

impl Store {
    fn path_of(&self, name: &Name, place: Place) -> PathBuf {
        let file = match place {
            Place::Slot(number) => format!("slot-{number}.json"),
            Place::Resume => "resume.json".to_owned(),
        };
        self.saves_of(name).join(file)
    }

    /// `None` if there is no such save.
    pub(crate) fn peek_at_save(&mut self, name: &Name, place: Place) -> Option<Result<Snapshot, Fault>> {
        let path = self.path_of(name, place);
        self.keeper.catch_up();
        if self.folders.is_some() { read(&path) } else { self.saves_in_memory.get(&path).cloned().map(Ok) }
    }

    pub(crate) fn read_save(&mut self, name: &Name, place: Place, of: &Catalogue) -> Option<Result<Saved, Fault>> {
        let path = self.path_of(name, place);
        Some(self.peek_at_save(name, place)?.and_then(|snapshot| {
            let picture = snapshot.showing(of).map_err(|cause| Fault::in_file(path.display(), cause))?;
            Ok(Saved { path, snapshot, picture })
        }))
    }

    /// Returns once the save is on the disk.
    pub(crate) fn write_save(&mut self, name: &Name, place: Place, snapshot: Snapshot) -> Result<(), Fault> {
        let path = self.path_of(name, place);
        self.keeper.catch_up();
        if self.folders.is_some() {
            return write(&path, &snapshot, &self.notifier);
        }
        self.saves_in_memory.insert(path, snapshot);
        Ok(())
    }

    /// Makes room for a new one, in place of one that the game refused.
    pub(crate) fn set_resume_aside(&mut self, name: &Name, refusal: Fault) {
        let (path, notifier) = (self.path_of(name, Place::Resume), self.notifier.clone());
        self.keeper.keep(None, move || {
            let _lock = file::lock_folder_of(&path)?;
            if !path.exists() || is_from_a_newer_release(&path) {
                return Ok(());
            }
            file::set_aside(&path, &refusal, &notifier)
        });
    }

    /// Keeps a game to be resumed, or with `None` forgets the one that was kept.
    pub(crate) fn keep_resume(&mut self, name: &Name, snapshot: Option<Snapshot>) {
        let (path, notifier) = (self.path_of(name, Place::Resume), self.notifier.clone());
        if self.folders.is_some() {
            self.keeper.keep(Some(path.display().to_string()), move || match snapshot {
                Some(snapshot) => write(&path, &snapshot, &notifier),
                None => {
                    // At worst a finished game is offered again.
                    let _ = fs::remove_file(&path);
                    Ok(())
                }
            });
        }
    }
}

fn read(path: &Path) -> Option<Result<Snapshot, Fault>> {
    if fs::metadata(path).is_err_and(|error| file::is_missing(&error)) {
        return None;
    }
    Some(text::read(path).and_then(|json| versioned::from_json(path.display(), &json, SAVE_FORMAT)))
}

fn is_from_a_newer_release(path: &Path) -> bool {
    text::read(path).is_ok_and(|json| versioned::is_newer_json(&json, SAVE_FORMAT))
}

/// A save that these rules cannot open may yet be opened by others, so it is kept.
fn write(path: &Path, snapshot: &Snapshot, notifier: &Notifier) -> Result<(), Fault> {
    let _lock = file::lock_folder_of(path)?;
    match read(path) {
        Some(Err(fault)) if is_from_a_newer_release(path) => return Err(fault.and("it is left as it is")),
        Some(Err(fault)) => file::set_aside(path, &fault, notifier)?,
        Some(Ok(old)) if !old.has_the_origin_of(snapshot) => {
            file::set_aside(path, &Fault::in_file(path.display(), "it is a save of other rules"), notifier)?;
        }
        _ => {}
    }
    file::write_json(path, snapshot)
}
