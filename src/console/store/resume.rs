//! The game that is kept to be resumed. Each running copy writes only over what it has itself read or
//! written, so that a stale game never takes the place of later progress.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::keeper::{Notice, Notifier};
use super::saves::{self, Place, SLOTS, Saved};
use super::{Name, Store, file};
use crate::diagnostics::Fault;
use crate::machine::{Catalogue, Label, Snapshot};

/// By each cartridge's folder of saves.
pub(super) type Seen = Arc<Mutex<BTreeMap<PathBuf, Kept>>>;

/// Where this copy keeps its game, and what it last saw there.
#[derive(Clone, Default)]
pub(super) struct Kept {
    /// In place of the usual file, once another copy has that.
    slot: Option<u8>,
    game: Option<Snapshot>,
}

impl Kept {
    fn path(&self, folder: &Path) -> PathBuf {
        self.slot.map_or(Place::Resume, Place::Slot).path_in(folder)
    }

    /// A file that cannot be read is no one's progress, and is set aside when another is written.
    fn is_overtaken(&self, folder: &Path) -> bool {
        saves::read(&self.path(folder)).and_then(Result::ok).is_some_and(|found| Some(found) != self.game)
    }
}

/// All that a chore needs, on whichever thread it is done.
struct ResumeFile {
    folder: PathBuf,
    seen: Seen,
    notifier: Notifier,
}

impl ResumeFile {
    fn with<T>(&self, work: impl FnOnce(&mut Kept) -> T) -> T {
        work(self.seen.lock().unwrap_or_else(PoisonError::into_inner).entry(self.folder.clone()).or_default())
    }

    /// Other copies are kept out meanwhile.
    fn change(&self, work: impl FnOnce(&mut Kept) -> Result<(), Fault>) -> Result<(), Fault> {
        let _lock = file::lock_folder_of(&Place::Resume.path_in(&self.folder))?;
        self.with(work)
    }

    fn write(&self, game: Snapshot) -> Result<(), Fault> {
        self.change(|kept| {
            if kept.is_overtaken(&self.folder) {
                let unlabelled = |game: &Snapshot| game.clone().labelled(Label::default());
                if kept.game.as_ref().map(unlabelled) == Some(unlabelled(&game)) {
                    return Ok(());
                }
                let news = Fault::in_file(kept.path(&self.folder).display(), "another window has kept a game here");
                // With every slot full, it goes in a file past them.
                let free = (1..=u8::MAX).find(|&slot| !Place::Slot(slot).path_in(&self.folder).exists());
                let slot = free.ok_or_else(|| news.and("no slot is free for this one"))?;
                self.notifier.tell(Notice::Trouble(match slot <= SLOTS {
                    true => news.and(format_args!("this one is kept in slot {slot}")),
                    false => news
                        .and(format_args!("this one is kept as slot-{slot}.json; to load it, give it a slot's name")),
                }));
                *kept = Kept { slot: Some(slot), game: None };
            }
            saves::write(&kept.path(&self.folder), &game, &self.notifier).map(|()| kept.game = Some(game))
        })
    }

    fn forget(&self) -> Result<(), Fault> {
        self.change(|kept| {
            let path = kept.path(&self.folder);
            if saves::read(&path).and_then(Result::ok).is_some_and(|found| Some(found) == kept.game.take()) {
                // At worst a finished game is offered again.
                let _ = fs::remove_file(path);
            }
            Ok(())
        })
    }
}

impl Store {
    fn resume_file(&self, name: &Name) -> ResumeFile {
        ResumeFile { folder: self.saves_of(name), seen: Arc::clone(&self.seen), notifier: self.notifier.clone() }
    }

    /// From now on this copy may write over it.
    pub(crate) fn take_up_resume(&mut self, name: &Name, of: &Catalogue) -> Option<Result<Saved, Fault>> {
        let found = self.peek_at_save(name, Place::Resume);
        self.resume_file(name).with(|kept| *kept = Kept { slot: None, game: found.clone().and_then(Result::ok) });
        Some(found?.and_then(|snapshot| Saved::of(Place::Resume.path_in(&self.saves_of(name)), snapshot, of)))
    }

    /// Whether another copy has kept a game since this one last looked.
    pub(crate) fn has_a_later_resume(&self, name: &Name) -> bool {
        let file = self.resume_file(name);
        file.with(|kept| kept.is_overtaken(&file.folder))
    }

    /// Returns once it is on the disk.
    pub(crate) fn write_resume(&mut self, name: &Name, game: Snapshot) -> Result<(), Fault> {
        self.keeper.catch_up();
        self.resume_file(name).write(game)
    }

    /// Keeps a game to be resumed, or with `None` forgets the one that was kept.
    pub(crate) fn keep_resume(&mut self, name: &Name, game: Option<Snapshot>) {
        let file = self.resume_file(name);
        let subject = file.folder.display().to_string();
        self.keeper.keep(Some(subject), move || game.map_or_else(|| file.forget(), |game| file.write(game)));
    }

    /// Makes room for a new one, in place of one that the game refused.
    pub(crate) fn set_resume_aside(&mut self, name: &Name, refusal: Fault) {
        let resume = self.resume_file(name);
        self.keeper.keep(None, move || {
            resume.change(|kept| {
                let path = kept.path(&resume.folder);
                if !path.exists() || saves::is_from_a_newer_release(&path) || kept.is_overtaken(&resume.folder) {
                    return Ok(());
                }
                file::set_aside(&path, &refusal, &resume.notifier)
            })
        });
    }
}
