//! One cartridge's folder of saves: the numbered slots, and the game to resume. Each running copy replaces only the
//! game to resume that it has itself read or written, so that a stale game never takes the place of later progress.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::file::{self, PlayerFiles};
use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::host::lock;
use crate::machine::{Catalogue, Label, Lcd, SAVE_FORMAT, Snapshot};

/// Those that are always offered. With all of them full, a second copy keeps its game in one more.
pub(crate) const SLOTS: u32 = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Slot {
    #[default]
    Resume,
    /// From 1.
    Numbered(u32),
}

/// A save that has been read, and is this cartridge's.
pub(crate) struct Save {
    pub(crate) path: PathBuf,
    pub(crate) snapshot: Snapshot,
    pub(crate) picture: Lcd,
}

/// It reads and writes at once. A clone can be sent to the store's job, and shares what was last seen.
#[derive(Clone)]
pub(crate) struct SaveFolder {
    pub(crate) path: PathBuf,
    files: PlayerFiles,
    last_seen: Arc<Mutex<LastSeen>>,
}

/// Where this copy keeps its game to resume, and what it last read or wrote there.
#[derive(Default)]
struct LastSeen {
    /// A numbered one, once another copy has taken the usual file.
    slot: Slot,
    game: Option<Snapshot>,
    /// Its text, if this copy wrote it. A file that is still the same need not be parsed.
    written: Option<String>,
}

impl LastSeen {
    /// A file that cannot be read is no one's progress, and is set aside when another is written.
    fn is_overtaken_by(&self, found: &Option<Result<Snapshot, Fault>>) -> bool {
        matches!(found, Some(Ok(found)) if Some(found) != self.game.as_ref())
    }
}

impl SaveFolder {
    pub(super) fn new(path: PathBuf, files: PlayerFiles) -> Self {
        Self { path, files, last_seen: Arc::default() }
    }

    fn path_of(&self, slot: Slot) -> PathBuf {
        self.path.join(match slot {
            Slot::Numbered(number) => format!("slot-{number}.json"),
            Slot::Resume => "resume.json".to_owned(),
        })
    }

    /// The usual ones, and any past them that has a file.
    pub(crate) fn numbers(&self) -> BTreeSet<u32> {
        let number_of = |path: PathBuf| {
            let number = path.file_stem()?.to_str()?.strip_prefix("slot-")?.parse().ok()?;
            (number > SLOTS && path == self.path_of(Slot::Numbered(number))).then_some(number)
        };
        let files = self.files.storage.list(&self.path).into_iter().flatten().flatten();
        (1..=SLOTS).chain(files.filter_map(|(path, _)| number_of(path))).collect()
    }

    /// `None` if there is no such save.
    pub(crate) fn read(&self, slot: Slot) -> Option<Result<Snapshot, Fault>> {
        let (storage, path) = (&self.files.storage, self.path_of(slot));
        if storage.kind(&path).is_err_and(|error| file::is_missing(&error)) {
            return None;
        }
        Some(storage.read_text(&path).and_then(|json| versioned::from_json(path.display(), &json, SAVE_FORMAT)))
    }

    /// Reads a save, and refuses one that is not of this cartridge. This copy may then replace the game to resume.
    pub(crate) fn open(&self, slot: Slot, of: &Catalogue) -> Option<Result<Save, Fault>> {
        let (found, path) = (self.read(slot), self.path_of(slot));
        if slot == Slot::Resume {
            *lock(&self.last_seen) = LastSeen { slot, game: found.clone().and_then(Result::ok), written: None };
        }
        Some(found?.and_then(|snapshot| {
            let picture = snapshot.lcd(of).map_err(|cause| Fault::in_file(path.display(), cause))?;
            Ok(Save { path, snapshot, picture })
        }))
    }

    pub(crate) fn write_slot(&self, number: u32, snapshot: &Snapshot) -> Result<(), Fault> {
        let _lock = self.files.storage.lock_folder_of(&self.path_of(Slot::Numbered(number)))?;
        self.replace(Slot::Numbered(number), self.read(Slot::Numbered(number)), snapshot).map(drop)
    }

    /// `old` is what was read there under the lock. One that these rules cannot open may yet be opened by others, so it
    /// is set aside. Gives the text that is written.
    fn replace(&self, slot: Slot, old: Option<Result<Snapshot, Fault>>, snapshot: &Snapshot) -> Result<String, Fault> {
        let path = &self.path_of(slot);
        match old {
            Some(Err(fault)) if self.is_from_a_newer_release(path) => return Err(fault.and("it is left as it is")),
            Some(Err(fault)) => self.files.set_aside(path, &fault)?,
            Some(Ok(old)) if !old.has_the_origin_of(snapshot) => {
                self.files.set_aside(path, &Fault::in_file(path.display(), "it is a save of other rules"))?;
            }
            _ => {}
        }
        let text = file::to_json(snapshot).map_err(|error| Fault::in_file(path.display(), error))?;
        self.files.storage.write(path, text.as_bytes()).map(|()| text)
    }

    fn is_from_a_newer_release(&self, path: &Path) -> bool {
        self.files.storage.read_text(path).is_ok_and(|json| versioned::is_newer_json(&json, SAVE_FORMAT))
    }

    /// Whether another copy has written a game to resume since this one last looked.
    pub(crate) fn has_a_later_resume(&self) -> bool {
        let seen = lock(&self.last_seen);
        seen.is_overtaken_by(&self.read(seen.slot))
    }

    /// Other copies are kept out meanwhile.
    fn change_resume(&self, change: impl FnOnce(&mut LastSeen) -> Result<(), Fault>) -> Result<(), Fault> {
        let _lock = self.files.storage.lock_folder_of(&self.path_of(Slot::Resume))?;
        change(&mut lock(&self.last_seen))
    }

    pub(crate) fn write_resume(&self, game: Snapshot) -> Result<(), Fault> {
        self.change_resume(|seen| {
            let is_our_own =
                |text: &String| self.files.storage.read_text(&self.path_of(seen.slot)).as_ref() == Ok(text);
            let mut old = if seen.written.as_ref().is_some_and(is_our_own) {
                seen.game.clone().map(Ok)
            } else {
                self.read(seen.slot)
            };
            if seen.is_overtaken_by(&old) {
                let unlabelled = |game: &Snapshot| game.clone().labelled(Label::default());
                if seen.game.as_ref().map(unlabelled) == Some(unlabelled(&game)) {
                    return Ok(());
                }
                let news = Fault::in_file(self.path_of(seen.slot).display(), "another window has kept a game here");
                let free = (1..=u32::MAX).find(|&slot| !self.files.storage.exists(&self.path_of(Slot::Numbered(slot))));
                let slot = free.ok_or_else(|| news.and("no slot is free for this one"))?;
                self.files.report(news.and(format!("this one is kept in slot {slot}")));
                (*seen, old) = (LastSeen { slot: Slot::Numbered(slot), ..LastSeen::default() }, None);
            }
            self.replace(seen.slot, old, &game).map(|text| (seen.game, seen.written) = (Some(game), Some(text)))
        })
    }

    pub(crate) fn remove_resume(&self) -> Result<(), Fault> {
        self.change_resume(|seen| {
            seen.written = None;
            if self.read(seen.slot).and_then(Result::ok).is_some_and(|found| Some(found) == seen.game.take()) {
                // At worst a finished game is offered again.
                let _ = self.files.storage.remove(&self.path_of(seen.slot));
            }
            Ok(())
        })
    }

    /// Makes room for a new game to resume, in place of one that the rules refused.
    pub(crate) fn set_resume_aside(&self, refusal: &Fault) -> Result<(), Fault> {
        self.change_resume(|seen| {
            let path = self.path_of(seen.slot);
            let found = self.read(seen.slot);
            if found.is_none() || self.is_from_a_newer_release(&path) || seen.is_overtaken_by(&found) {
                return Ok(());
            }
            self.files.set_aside(&path, refusal)
        })
    }
}
