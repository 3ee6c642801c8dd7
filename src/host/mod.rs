//! All that the console asks of the world: files, jobs and the time. Each has a form for the desktop, and one
//! that needs no disk or thread.

mod disk;
mod draft;
mod jobs;
mod memory;
mod network;
mod payload;
mod room;
mod storage;

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use image::RgbImage;
use jiff::civil::DateTime;

pub(crate) use self::disk::Disk;
pub(crate) use self::draft::Draft;
pub(crate) use self::jobs::{Job, Jobs, lock};
use self::jobs::{OneThread, Threads};
pub(crate) use self::memory::Memory;
pub(crate) use self::network::{Network, Socket};
pub(crate) use self::payload::Payload;
pub(crate) use self::room::{Guest, Lobby, Room, Scene};
#[cfg(any(browser, not(target_family = "wasm")))]
pub(crate) use self::storage::Lock;
pub(crate) use self::storage::{Folders, Storage};
use crate::diagnostics::Fault;
use crate::language::Language;
use crate::machine::{Date, LocalTime, TimeOfDay};

#[derive(Clone)]
pub(crate) struct Host {
    pub(crate) storage: Arc<dyn Storage>,
    pub(crate) jobs: Rc<dyn Jobs>,
    /// The local date and time.
    pub(crate) clock: fn() -> DateTime,
    /// The system's.
    pub(crate) language: Language,
    /// With none, a stranger's cartridge is loaded untried.
    pub(crate) sandbox: Option<Sandbox>,
    /// Asks the player for files, where the console cannot look through their folders itself.
    pub(crate) file_picker: Option<fn()>,
    pub(crate) copies: Option<Copies>,
    /// With none, the console offers nothing online.
    pub(crate) network: Option<Rc<dyn Network>>,
    /// `None` where nothing can listen for phones.
    pub(crate) lobby: Option<Rc<dyn Lobby>>,
    /// A page cannot close itself.
    pub(crate) can_quit: bool,
}

/// Where the host keeps its own copies of the cartridges that the player has opened, which only the console can remove.
#[derive(Clone, Copy)]
pub(crate) struct Copies {
    pub(crate) folder: &'static str,
    pub(crate) discard: fn(&Path),
}

/// Runs a stranger's cartridge where it cannot take the console down. Both calls are slow, so they are made in jobs.
#[derive(Clone, Copy)]
pub(crate) struct Sandbox {
    pub(crate) try_out: fn(&Path) -> Result<(), Fault>,
    pub(crate) picture_of: fn(&Path) -> Option<RgbImage>,
}

impl Host {
    /// `wake` is called, from any thread, whenever a job ends.
    pub(crate) fn desktop(wake: fn()) -> Self {
        Self { storage: Arc::new(Disk), jobs: Rc::new(Threads(wake)), clock: local_time, ..Self::in_memory() }
    }

    /// It has no files at first, and its clock stands still.
    pub(crate) fn in_memory() -> Self {
        let clock = || DateTime::constant(2000, 1, 1, 12, 0, 0, 0);
        Self {
            storage: Arc::new(Memory::default()),
            jobs: Rc::new(OneThread::default()),
            clock,
            language: Language::English,
            sandbox: None,
            file_picker: None,
            copies: None,
            network: None,
            lobby: None,
            can_quit: true,
        }
    }

    pub(crate) fn local_time(&self) -> LocalTime {
        let now = (self.clock)();
        LocalTime {
            date: Date::new(now.year(), now.month(), now.day()).unwrap_or_default(),
            time: TimeOfDay::new(now.hour().unsigned_abs(), now.minute().unsigned_abs()).unwrap_or_default(),
        }
    }
}

fn local_time() -> DateTime {
    jiff::Zoned::now().datetime()
}
