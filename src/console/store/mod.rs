//! What a player keeps between launches, and where.

mod file;
mod scores;
mod settings;
mod shelf;

use std::env;
use std::path::PathBuf;

use directories::ProjectDirs;

pub(crate) use self::file::{write_atomically, write_json};
pub(crate) use self::scores::ScoreFile;
pub(crate) use self::settings::{Settings, SettingsFile};
pub(crate) use self::shelf::Shelf;
use crate::Fault;

pub(crate) struct Folders {
    settings: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// `GLASSHOUSE_HOME` if it is set, otherwise the platform's usual folders.
    pub(crate) fn find() -> Result<Self, Fault> {
        if let Some(home) = env::var_os("GLASSHOUSE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self { settings: home.clone().into(), data: home.into() });
        }
        let usual = ProjectDirs::from("", "", "glasshouse");
        let usual =
            usual.ok_or_else(|| Fault::new("there is no home folder for scores and settings; set GLASSHOUSE_HOME"))?;
        Ok(Self { settings: usual.config_dir().to_owned(), data: usual.data_dir().to_owned() })
    }
}
