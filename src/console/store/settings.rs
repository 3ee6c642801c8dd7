//! `settings.toml`: the player's choices.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Folders;
use super::file::{self, Stored};
use crate::display::Effects;
use crate::{Fault, versioned};

const FORMAT: u32 = 1;

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    format: u32,
    /// The card of keys shows by itself only until this is set.
    #[serde(default)]
    pub(crate) keys_seen: bool,
    #[serde(default)]
    pub(crate) effects: Effects,
}

impl Stored for Settings {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault> {
        versioned::from_toml(path.display(), text, FORMAT)
    }

    fn is_from_a_newer_release(text: &str) -> bool {
        versioned::is_newer_toml(text, FORMAT)
    }

    fn write(&self, path: &Path) -> Result<(), Fault> {
        let text = toml::to_string(self).map_err(|error| Fault::in_file(path.display(), error))?;
        file::write_atomically(path, text.as_bytes())
    }
}

pub(crate) struct SettingsFile(PathBuf);

impl SettingsFile {
    pub(crate) fn in_folders(folders: &Folders) -> Self {
        Self(folders.settings.join("settings.toml"))
    }

    pub(crate) fn read(&self) -> Result<Settings, Fault> {
        file::read(&self.0)
    }

    pub(crate) fn update(&self, change: impl FnOnce(&mut Settings)) -> Result<(), Fault> {
        file::update(&self.0, |settings: &mut Settings| {
            settings.format = FORMAT;
            change(settings);
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_settings_file_of_format_1_opens_whole() {
        let settings = Settings::parse(Path::new(""), include_str!("../../../tests/fixtures/settings-1.toml"));
        let effects = Effects { ghost: false, ..Effects::default() };
        assert_eq!(settings, Ok(Settings { format: 1, keys_seen: true, effects }));
    }
}
