//! The people who share the console. Each has a number, and a folder of that number; a name is never part of a path.
//! The first player's folder is the data folder itself, so the files from before there were names are theirs.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;
use super::file::{self, Stored};
use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::host::Storage;

const FORMAT: u32 = 1;
const FOLDER: &str = "players";
const FILE: &str = "player.json";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PlayerId(pub(crate) u16);

impl PlayerId {
    pub(crate) const FIRST: Self = Self(1);
}

/// One file for each, so that damage costs one name at most, and never a save.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Profile {
    pub(crate) format: u32,
    /// Empty until one is given.
    pub(crate) name: String,
    /// What a board game's seat calls them, and then what it has called them before, which saved games may still do.
    pub(crate) short_names: Vec<String>,
    /// They are off the list, but their files stay.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) removed: bool,
}

impl Stored for Profile {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault> {
        versioned::from_json(path.display(), text, FORMAT)
    }

    fn is_from_a_newer_release(text: &str) -> bool {
        versioned::is_newer_json(text, FORMAT)
    }

    fn write(&self, storage: &dyn Storage, path: &Path) -> Result<(), Fault> {
        file::write_json(storage, path, &Self { format: FORMAT, ..self.clone() })
    }
}

impl Store {
    pub(super) fn folder_of(&self, player: PlayerId) -> PathBuf {
        if player == PlayerId::FIRST { self.data().to_owned() } else { self.players().join(player.0.to_string()) }
    }

    fn players(&self) -> PathBuf {
        self.data().join(FOLDER)
    }

    /// In the order of their numbers. One whose file cannot be read has no name.
    pub(crate) fn read_profiles(&self) -> Vec<(PlayerId, Profile)> {
        let listed = self.files.storage.list(&self.players()).into_iter().flatten().flatten();
        let ids = listed.filter_map(|(path, _)| {
            let id = PlayerId(path.file_name()?.to_str()?.parse().ok()?);
            (id > PlayerId::FIRST && self.folder_of(id) == path).then_some(id)
        });
        let mut ids = Vec::from_iter(ids.chain([PlayerId::FIRST]));
        ids.sort();
        let read = |id| self.or_report(self.files.read(&self.folder_of(id).join(FILE)), "that player has no name");
        ids.into_iter().map(|id| (id, read(id).unwrap_or_default())).collect()
    }

    /// Keeps other running copies from changing any profile until `change` is done, so no two take one name or number.
    pub(crate) fn with_the_profiles_locked<T>(&self, change: impl FnOnce() -> T) -> Result<T, Fault> {
        let _lock = self.files.storage.lock_folder_of(&self.players().join(FILE))?;
        Ok(change())
    }

    pub(crate) fn write_profile(&self, id: PlayerId, profile: Profile) -> Result<(), Fault> {
        self.files.update(&self.folder_of(id).join(FILE), |stored| *stored = profile)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_s_file_of_format_1_opens_whole() {
        let read = Profile::parse(Path::new(""), include_str!("../../../tests/fixtures/player-1.json")).unwrap();
        let short_names = vec!["Maria E".to_owned(), "Duda".to_owned()];
        assert_eq!(read, Profile { format: 1, name: "Maria Eduarda".into(), short_names, removed: true });
    }
}
