//! Notices when a cartridge's files are saved, and when its folder or zip is made anew.

use std::error::Error;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::{env, iter, thread};

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::wakeup::Wakeup;
use crate::cartridge::{Source, is_clutter};
use crate::diagnostics::{Fault, terminal};
use crate::host::Disk;

/// Watches until it is dropped.
pub(super) struct Watcher(Sender<Signal>);

enum Signal {
    Edited,
    /// The system watches a folder, not its name, so the watch must be set again.
    Replaced,
    Stop,
}

impl Watcher {
    pub(super) fn start(cartridge: &Path) -> Result<Self, Fault> {
        let label = cartridge.display().to_string();
        let refuse = move |error: Box<dyn Error>| Fault::in_file(&label, format!("cannot be watched: {error}"));
        let (sender, signals) = mpsc::channel();
        let mut watched = Watched::of(Source::folder_of(&Disk, cartridge).unwrap_or(cartridge)).map_err(&refuse)?;
        let mut notifier = watched.watch(&sender).map_err(&refuse)?;
        let watcher = Self(sender.clone());
        thread::spawn(move || {
            for signal in signals {
                match signal {
                    Signal::Edited => {}
                    Signal::Replaced => match watched.watch(&sender) {
                        Ok(new) => drop(std::mem::replace(&mut notifier, new)),
                        Err(error) => terminal::tell(refuse(error)),
                    },
                    Signal::Stop => break,
                }
                Wakeup::FilesChanged.send();
            }
        });
        Ok(watcher)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::Stop);
    }
}

/// Where a cartridge is, or will be again.
#[derive(Clone)]
struct Watched {
    /// The path that the player gave, which may be a link.
    named: PathBuf,
    real: PathBuf,
    working_folder: PathBuf,
}

impl Watched {
    fn of(root: &Path) -> Result<Self, Box<dyn Error>> {
        let (root, real) = (path::absolute(root)?, root.canonicalize()?);
        let named = match (root.parent(), root.file_name()) {
            (Some(folder), Some(name)) => folder.canonicalize()?.join(name),
            _ => real.clone(),
        };
        Ok(Self { named, real, working_folder: env::current_dir()? })
    }

    fn watch(&mut self, sender: &Sender<Signal>) -> Result<RecommendedWatcher, Box<dyn Error>> {
        loop {
            if let Ok(real) = self.named.canonicalize() {
                self.real = real;
            }
            let (watched, sender, folders) = (self.clone(), sender.clone(), self.folders());
            let handler = move |event| _ = watched.signal_for(event).map(|signal| sender.send(signal));
            let mut notifier = RecommendedWatcher::new(handler, notify::Config::default().with_follow_symlinks(false))?;
            let outcome = folders.iter().try_for_each(|(folder, mode)| notifier.watch(folder, *mode));
            // A build that is still at work may have made or deleted one meanwhile.
            let has_vanished =
                outcome.as_ref().is_err_and(|error| matches!(error.kind, notify::ErrorKind::PathNotFound));
            if !has_vanished && folders == self.folders() {
                // With `play .`, the program itself was left in the deleted folder.
                let _ = env::set_current_dir(&self.working_folder);
                return Ok(outcome.map(|()| notifier)?);
            }
        }
    }

    /// The cartridge's own folder, and the nearest around it, which alone sees it replaced.
    fn folders(&self) -> Vec<(PathBuf, RecursiveMode)> {
        let can_be_listed = |folder: &&Path| folder.read_dir().is_ok();
        let around = [&self.named, &self.real].map(|root| root.ancestors().skip(1).find(can_be_listed));
        let around = around.into_iter().flatten().map(|folder| (folder.to_owned(), RecursiveMode::NonRecursive));
        let own = iter::once(self.real.as_path()).filter(can_be_listed);
        around.chain(own.map(|folder| (folder.to_owned(), RecursiveMode::Recursive))).collect()
    }

    fn signal_for(&self, event: notify::Result<Event>) -> Option<Signal> {
        let event = match event {
            Ok(event) if event.need_rescan() => return Some(Signal::Replaced),
            Ok(event) => event,
            Err(_) => return Some(Signal::Edited),
        };
        let holds_it = |path: &PathBuf| self.named.starts_with(path) || self.real.starts_with(path);
        let is_in_it =
            |path: &PathBuf| path.strip_prefix(&self.real).is_ok_and(|name| !is_clutter(&name.to_string_lossy()));
        match event.kind {
            // Loading reads every file, and must not set itself off.
            EventKind::Access(_) => None,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
                if event.paths.iter().any(holds_it) =>
            {
                Some(Signal::Replaced)
            }
            _ => event.paths.iter().any(is_in_it).then_some(Signal::Edited),
        }
    }
}
