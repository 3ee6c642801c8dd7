//! The people who share the console. Each has a number, and a folder of that number; a name is never part of a path.
//! The first player's folder is the data folder itself, so the files from before there were names are theirs.

use std::path::PathBuf;

use super::Store;
use super::profile::{PlayerId, Profile};
use crate::diagnostics::Fault;

const FOLDER: &str = "players";
const FILE: &str = "player.json";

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
