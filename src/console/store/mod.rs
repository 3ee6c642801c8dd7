//! What a player keeps between launches, and where.

mod draft;
mod file;
mod folder;
mod installed;
mod keeper;
mod name;
mod owner;
mod resume;
mod saves;
mod scores;
mod settings;
mod settings_file;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::{env, fs};

use directories::{ProjectDirs, UserDirs};

pub(crate) use self::draft::{Draft, write_atomically, write_json};
pub(crate) use self::folder::{Entry, Folder};
pub(crate) use self::installed::Installed;
pub(crate) use self::keeper::Notice;
use self::keeper::{Keeper, Notifier};
pub(crate) use self::name::Name;
pub(crate) use self::saves::{Place, SLOTS, Saved};
pub(crate) use self::scores::ScoreFile;
pub(crate) use self::settings::{Percent, Settings, Speed};
use crate::diagnostics::Fault;
use crate::machine::Snapshot;

#[derive(Clone)]
pub(crate) struct Folders {
    settings: PathBuf,
    data: PathBuf,
    captures: PathBuf,
    pub(crate) cache: PathBuf,
}

impl Folders {
    /// `GLASSHOUSE_HOME` if it is set, otherwise the platform's usual folders.
    pub(crate) fn find() -> Result<Self, Fault> {
        if let Some(home) = env::var_os("GLASSHOUSE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(Path::new(&home)));
        }
        let usual = ProjectDirs::from("", "", "glasshouse");
        let usual =
            usual.ok_or_else(|| Fault::new("there is no home folder for scores and settings; set GLASSHOUSE_HOME"))?;
        let pictures = UserDirs::new().and_then(|user| Some(user.picture_dir()?.join("Glasshouse")));
        Ok(Self {
            settings: usual.config_dir().to_owned(),
            data: usual.data_dir().to_owned(),
            captures: pictures.unwrap_or_else(|| usual.data_dir().join("captures")),
            cache: usual.cache_dir().to_owned(),
        })
    }

    pub(crate) fn under(home: &Path) -> Self {
        let (captures, cache) = (home.join("captures"), home.join("cache"));
        Self { settings: home.to_owned(), data: home.to_owned(), captures, cache }
    }
}

/// The player's files. With no folders it reads none and writes none, and save slots are in memory.
pub(crate) struct Store {
    folders: Option<Folders>,
    keeper: Keeper,
    notifier: Notifier,
    notices: Receiver<Notice>,
    saves_in_memory: BTreeMap<PathBuf, Snapshot>,
    seen: resume::Seen,
}

impl Store {
    /// `wake` is called, from any thread, whenever there is a notice.
    pub(crate) fn open(folders: Result<Folders, Fault>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let mut store = Self::without_folders(wake);
        store.folders = store.or_tell(folders, "nothing will be kept");
        store
    }

    pub(crate) fn of_nothing() -> Self {
        Self::without_folders(|| ())
    }

    fn without_folders(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (notifier, notices) = Notifier::new(wake);
        let keeper = Keeper::new(notifier.clone());
        Self {
            folders: None,
            keeper,
            notifier,
            notices,
            saves_in_memory: BTreeMap::new(),
            seen: resume::Seen::default(),
        }
    }

    pub(crate) fn keeps_anything(&self) -> bool {
        self.folders.is_some()
    }

    /// Waits until all that has been kept is on the disk.
    pub(crate) fn catch_up(&mut self) {
        self.keeper.catch_up();
    }

    pub(crate) fn take_notice(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }

    /// The date and time to write on a save.
    pub(crate) fn now(&self) -> Option<String> {
        self.keeps_anything().then(|| jiff::Zoned::now().strftime("%Y-%m-%dT%H:%M:%S").to_string())
    }

    /// Writes a file that the player has named, over and over as it grows.
    pub(crate) fn keep_file(&mut self, path: PathBuf, text: String) {
        self.keeper.keep(Some(path.display().to_string()), move || write_atomically(&path, text.as_bytes()));
    }

    /// Draws and writes a capture on another thread, or says why not.
    pub(crate) fn capture(
        &mut self,
        name: &Name,
        ending: &'static str,
        draw: impl FnOnce() -> Result<Vec<u8>, Fault> + Send + 'static,
    ) -> Result<(), &'static str> {
        let folder = self.folders.as_ref().ok_or("There is nowhere to keep it")?.captures.clone();
        let stem = format!("{}-{}", name.0, jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"));
        let has_begun = self.keeper.run_errand(move || {
            let bytes = draw()?;
            // If this fails, so does the writing, which says why.
            let _ = fs::create_dir_all(&folder);
            let named = |number: u32| match number {
                1 => folder.join(format!("{stem}.{ending}")),
                _ => folder.join(format!("{stem}-{number}.{ending}")),
            };
            let path = (1..u32::MAX).map(named).find(|path| !path.exists()).unwrap_or_default();
            let name = path.file_name().unwrap_or_default().display();
            write_atomically(&path, &bytes).map(|()| format!("Saved {name}\nin {}", folder.display()))
        });
        has_begun.then_some(()).ok_or("The last capture is still being drawn")
    }

    fn data(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| folders.data.as_path())
    }

    fn or_tell<T>(&self, outcome: Result<T, Fault>, consequence: &str) -> Option<T> {
        outcome.map_err(|fault| self.notifier.tell(Notice::Trouble(fault.and(consequence)))).ok()
    }
}
