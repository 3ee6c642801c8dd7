//! What a player keeps between launches, and where. Files are written in order, by a job, so that a slow disk
//! never stalls play.

mod artwork;
mod browsing;
mod captures;
mod file;
mod fingerprint;
mod keyring;
mod learned_keys;
mod name;
mod options;
mod owner;
mod players;
mod profile;
mod save_file;
mod saves;
pub(super) mod scores;
mod settings;
mod settings_file;
pub(super) mod wins;

use std::cell::Cell;
use std::collections::VecDeque;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

pub(crate) use self::browsing::{Entry, EntryKind, Folder, Installed};
pub(crate) use self::captures::CaptureFile;
use self::file::PlayerFiles;
pub(crate) use self::file::write_json;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::fingerprint::comment_for_a_copy_of;
pub(crate) use self::keyring::KeptSeat;
pub(crate) use self::profile::{PlayerId, Profile};
pub(crate) use self::save_file::SaveFile;
pub(crate) use self::saves::{SLOTS, Save, SaveFolder, Slot};
pub(crate) use self::settings::{Percent, Setting, Settings, Speed, Switch};
use crate::diagnostics::Fault;
use crate::host::{Folders, Host, Job, Memory, lock};

/// The player's files. With no folders it reads none and writes none, and save slots are in memory.
/// It finishes its writes when dropped.
pub(crate) struct Store {
    pub(crate) host: Host,
    pub(super) folders: Option<Folders>,
    /// Whose saves, scores and options it opens.
    pub(super) player: Cell<PlayerId>,
    /// The one that the command line asked for.
    pub(super) imposed_player: Option<PlayerId>,
    files: PlayerFiles,
    faults: Receiver<Fault>,
    queue: Arc<Mutex<Queue>>,
    writer: Cell<Option<Job<()>>>,
}

type Write = Box<dyn FnOnce(&PlayerFiles) -> Result<(), Fault> + Send>;

#[derive(Default)]
struct Queue {
    waiting: VecDeque<(Option<PathBuf>, Write)>,
    has_a_writer: bool,
    /// A full disk fails at every point scored; once is enough to say so.
    reported: Vec<Fault>,
}

impl Store {
    pub(crate) fn open(host: Host) -> Self {
        let folders = host.storage.folders();
        let store = Self::with_folders(host, folders.clone().ok());
        store.or_report(folders, "nothing will be kept");
        store
    }

    /// Play scripts give `None`, so that they leave the player's scores, saves and settings alone.
    pub(crate) fn with_folders(host: Host, folders: Option<Folders>) -> Self {
        let (sender, faults) = mpsc::channel();
        let storage = if folders.is_some() { Arc::clone(&host.storage) } else { Arc::new(Memory::default()) };
        let files = PlayerFiles { storage, faults: sender };
        let (player, imposed_player) = (Cell::new(PlayerId::FIRST), None);
        Self { host, folders, player, imposed_player, files, faults, queue: Arc::default(), writer: Cell::default() }
    }

    pub(crate) fn keeps_anything(&self) -> bool {
        self.folders.is_some()
    }

    /// Of several writes that wait with one `subject`, only the last is done.
    pub(super) fn queue(
        &self,
        subject: Option<PathBuf>,
        write: impl FnOnce(&PlayerFiles) -> Result<(), Fault> + Send + 'static,
    ) {
        let mut queue = lock(&self.queue);
        queue.waiting.retain(|(earlier, _)| earlier.is_none() || *earlier != subject);
        queue.waiting.push_back((subject, Box::new(write)));
        if !mem::replace(&mut queue.has_a_writer, true) {
            let (queue, files) = (Arc::clone(&self.queue), self.files.clone());
            self.writer.set(Some(Job::in_slices(&self.host.jobs, || Ok(move || Ok(write_the_next(&queue, &files))))));
        }
    }

    /// Waits for the writes so far, so that what is read next is what was queued last.
    pub(crate) fn flush(&self) {
        self.writer.take().map(Job::wait);
    }

    /// The next that the player has not been told of.
    pub(crate) fn take_fault(&self) -> Option<Fault> {
        self.faults.try_recv().ok()
    }

    /// `name` is from [`Self::name_of`].
    pub(crate) fn saves_of(&self, name: &str) -> SaveFolder {
        self.saves_in(&self.own_folder(), name)
    }

    fn saves_in(&self, folder: &Path, name: &str) -> SaveFolder {
        SaveFolder::new(folder.join("saves").join(name), self.files.clone())
    }

    /// That of the one who is playing.
    fn own_folder(&self) -> PathBuf {
        self.folder_of(self.player.get())
    }

    /// With no folders, the root of the files in memory.
    fn data(&self) -> &Path {
        self.folders.as_ref().map_or(Path::new(""), |folders| &folders.data)
    }

    pub(super) fn or_report<T>(&self, outcome: Result<T, Fault>, consequence: &str) -> Option<T> {
        outcome.map_err(|fault| self.files.report(fault.and(consequence))).ok()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Gives `Some` when there is none left.
fn write_the_next(shared: &Mutex<Queue>, files: &PlayerFiles) -> Option<()> {
    let mut queue = lock(shared);
    let Some((_, write)) = queue.waiting.pop_front() else {
        queue.has_a_writer = false;
        return Some(());
    };
    drop(queue);
    let fault = Fault::contain(|| write(files)).err()?;
    let reported = &mut lock(shared).reported;
    if !reported.contains(&fault) {
        reported.push(fault.clone());
        files.report(fault);
    }
    None
}
