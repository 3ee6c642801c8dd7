//! Stores scores and settings as they change, on a thread, so that a slow disk never stalls play.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::keyboard::Switch;
use crate::console::store::{Folders, ScoreFile, Settings, SettingsFile};
use crate::machine::Battery;
use crate::{Cartridge, Fault};

pub(super) enum Job {
    /// Where batteries go from now on.
    TurnTo(Option<ScoreFile>),
    Battery(Battery),
    KeysSeen,
    Effect(Switch, bool),
}

/// Finishes its jobs when dropped.
pub(super) struct Keeper {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    folders: Option<Folders>,
}

impl Keeper {
    /// Reads what is stored. What cannot be read is left untouched, and the game starts without it.
    pub(super) fn open() -> (Self, Settings) {
        let folders = or_tell(Folders::find(), "nothing will be kept");
        let settings_file = folders.as_ref().map(SettingsFile::in_folders);
        let settings = settings_file.as_ref().and_then(|file| or_tell(file.read(), "settings will not be kept"));
        let settings_file = settings_file.filter(|_| settings.is_some());

        let (sender, jobs) = mpsc::channel();
        let thread = thread::spawn(move || {
            let (mut scores, mut last_fault) = (None::<ScoreFile>, None);
            for job in jobs {
                let outcome = match (job, &mut scores, &settings_file) {
                    (Job::TurnTo(file), scores, _) => {
                        *scores = file;
                        Ok(())
                    }
                    (Job::Battery(battery), Some(file), _) => file.store(battery),
                    (Job::KeysSeen, _, Some(file)) => file.update(|settings| settings.keys_seen = true),
                    (Job::Effect(switch, on), _, Some(file)) => {
                        file.update(|settings| *switch(&mut settings.effects) = on)
                    }
                    _ => Ok(()),
                };
                // A full disk fails at every point scored; once is enough to say so.
                if let Err(fault) = outcome
                    && last_fault.as_ref() != Some(&fault)
                {
                    eprintln!("glasshouse: {fault}");
                    last_fault = Some(fault);
                }
            }
        });
        (Self { worker: Some((sender, thread)), folders }, settings.unwrap_or_default())
    }

    pub(super) fn read_scores(&self, cartridge: &Cartridge) -> Option<ScoreFile> {
        or_tell(ScoreFile::open(self.folders.as_ref()?, cartridge), "scores will not be kept")
    }

    pub(super) fn keep(&self, job: Job) {
        if let Some((jobs, _)) = &self.worker {
            let _ = jobs.send(job);
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

fn or_tell<T>(outcome: Result<T, Fault>, consequence: &str) -> Option<T> {
    outcome.inspect_err(|fault| eprintln!("glasshouse: {fault}; {consequence}")).ok()
}
