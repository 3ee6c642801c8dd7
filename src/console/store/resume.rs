//! The game that is kept to be resumed. Each running copy writes only over what it has itself read or
//! written, so that a stale game never takes the place of later progress.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::file::PlayerFiles;
use super::saves::{Place, SLOTS, Saved};
use super::writer::lock;
use super::{Name, Store};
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
}

/// All that a write needs, on whichever thread it is done.
struct ResumeFile {
    folder: PathBuf,
    seen: Seen,
    files: PlayerFiles,
}

impl ResumeFile {
    fn with<T>(&self, work: impl FnOnce(&mut Kept) -> T) -> T {
        work(lock(&self.seen).entry(self.folder.clone()).or_default())
    }

    fn read(&self, kept: &Kept) -> Option<Snapshot> {
        self.files.read_save(&kept.path(&self.folder))?.ok()
    }

    /// A file that cannot be read is no one's progress, and is set aside when another is written.
    fn is_overtaken(&self, kept: &Kept) -> bool {
        self.read(kept).is_some_and(|found| Some(found) != kept.game)
    }

    /// Other copies are kept out meanwhile.
    fn change(&self, work: impl FnOnce(&mut Kept) -> Result<(), Fault>) -> Result<(), Fault> {
        let _lock = self.files.storage.lock_folder_of(&Place::Resume.path_in(&self.folder))?;
        self.with(work)
    }

    fn write(&self, game: Snapshot) -> Result<(), Fault> {
        self.change(|kept| {
            if self.is_overtaken(kept) {
                let unlabelled = |game: &Snapshot| game.clone().labelled(Label::default());
                if kept.game.as_ref().map(unlabelled) == Some(unlabelled(&game)) {
                    return Ok(());
                }
                let news = Fault::in_file(kept.path(&self.folder).display(), "another window has kept a game here");
                // With every slot full, it goes in a file past them.
                let free =
                    (1..=u8::MAX).find(|&slot| !self.files.storage.exists(&Place::Slot(slot).path_in(&self.folder)));
                let slot = free.ok_or_else(|| news.and("no slot is free for this one"))?;
                self.files.report(match slot <= SLOTS {
                    true => news.and(format_args!("this one is kept in slot {slot}")),
                    false => news
                        .and(format_args!("this one is kept as slot-{slot}.json; to load it, give it a slot's name")),
                });
                *kept = Kept { slot: Some(slot), game: None };
            }
            self.files.write_save(&kept.path(&self.folder), &game).map(|()| kept.game = Some(game))
        })
    }

    fn forget(&self) -> Result<(), Fault> {
        self.change(|kept| {
            if self.read(kept).is_some_and(|found| Some(found) == kept.game.take()) {
                // At worst a finished game is offered again.
                let _ = self.files.storage.remove(&kept.path(&self.folder));
            }
            Ok(())
        })
    }
}

impl Store {
    fn resume_file(&self, name: &Name) -> ResumeFile {
        ResumeFile { folder: self.saves_of(name), seen: Arc::clone(&self.seen), files: self.files.clone() }
    }

    /// From now on this copy may write over it.
    pub(crate) fn take_up_resume(&self, name: &Name, of: &Catalogue) -> Option<Result<Saved, Fault>> {
        let found = self.peek_at_save(name, Place::Resume);
        self.resume_file(name).with(|kept| *kept = Kept { slot: None, game: found.clone().and_then(Result::ok) });
        Some(found?.and_then(|snapshot| Saved::of(Place::Resume.path_in(&self.saves_of(name)), snapshot, of)))
    }

    /// Whether another copy has kept a game since this one last looked.
    pub(crate) fn has_a_later_resume(&self, name: &Name) -> bool {
        let file = self.resume_file(name);
        file.with(|kept| file.is_overtaken(kept))
    }

    /// Returns once it is written.
    pub(crate) fn write_resume(&self, name: &Name, game: Snapshot) -> Result<(), Fault> {
        self.flush();
        self.resume_file(name).write(game)
    }

    /// Keeps a game to be resumed, or with `None` forgets the one that was kept.
    pub(crate) fn keep_resume(&self, name: &Name, game: Option<Snapshot>) {
        let file = self.resume_file(name);
        self.writer
            .queue(Some(file.folder.clone()), move |_| game.map_or_else(|| file.forget(), |game| file.write(game)));
    }

    /// Makes room for a new one, in place of one that the game refused.
    pub(crate) fn set_resume_aside(&self, name: &Name, refusal: Fault) {
        let resume = self.resume_file(name);
        self.writer.queue(None, move |files| {
            resume.change(|kept| {
                let path = kept.path(&resume.folder);
                if !files.storage.exists(&path) || files.is_a_newer_save(&path) || resume.is_overtaken(kept) {
                    return Ok(());
                }
                files.set_aside(&path, &refusal)
            })
        });
    }
}
