//! A cartridge's battery memory on disk: its best scores, and numbers such as the alarm.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Folders;
use super::file::{self, Stored};
use crate::cartridge::Origin;
use crate::machine::Battery;
use crate::{Cartridge, Fault, versioned};

const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scores {
    format: u32,
    #[serde(default)]
    best: BTreeMap<String, i64>,
    #[serde(default)]
    memory: BTreeMap<String, i64>,
}

impl Scores {
    fn into_battery(self) -> Battery {
        Battery { best: self.best, memory: self.memory }
    }
}

impl Stored for Scores {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault> {
        versioned::from_json(path.display(), text, FORMAT)
    }

    fn is_from_a_newer_release(text: &str) -> bool {
        versioned::is_newer_json(text, FORMAT)
    }

    fn write(&self, path: &Path) -> Result<(), Fault> {
        file::write_json(path, self)
    }
}

pub(crate) struct ScoreFile {
    path: PathBuf,
    /// The battery as this copy last read or stored it.
    known: Battery,
}

impl ScoreFile {
    pub(crate) fn open(folders: &Folders, cartridge: &Cartridge) -> Result<Self, Fault> {
        let id = &cartridge.catalogue.id;
        // A stranger's cartridge can take a bundled one's id, but not its scores.
        let name = match cartridge.origin {
            Origin::Bundled(_) => format!("{id}.json"),
            Origin::Path(_) => format!("{id}.added.json"),
        };
        let path = folders.data.join("scores").join(name);
        Ok(Self { known: file::read::<Scores>(&path)?.into_battery(), path })
    }

    pub(crate) fn battery(&self) -> &Battery {
        &self.known
    }

    /// Stores what has changed, and keeps what another running copy has stored meanwhile.
    pub(crate) fn store(&mut self, battery: Battery) -> Result<(), Fault> {
        file::update(&self.path, |stored: &mut Scores| {
            let mut merged = mem::take(stored).into_battery();
            for (game, &score) in &battery.best {
                merged.offer_best(game, score);
            }
            let changed = battery.memory.iter().filter(|&(key, number)| self.known.memory.get(key) != Some(number));
            merged.memory.extend(changed.map(|(key, &number)| (key.clone(), number)));
            *stored = Scores { format: FORMAT, best: merged.best, memory: merged.memory };
        })?;
        self.known = battery;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn open(home: &Path) -> Result<ScoreFile, Fault> {
        let folders = Folders { settings: home.to_owned(), data: home.to_owned() };
        ScoreFile::open(&folders, &Cartridge::bundled("green-house").unwrap())
    }

    fn home_with(scores: &str) -> (tempfile::TempDir, PathBuf) {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("scores/green-house.json");
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, scores).unwrap();
        (home, path)
    }

    fn battery(best: &[(&str, i64)], memory: &[(&str, i64)]) -> Battery {
        let map = |pairs: &[(&str, i64)]| pairs.iter().map(|&(key, number)| (key.to_owned(), number)).collect();
        Battery { best: map(best), memory: map(memory) }
    }

    const FORMAT_1: &str = include_str!("../../../tests/fixtures/scores-1.json");

    #[test]
    fn a_scores_file_of_format_1_opens_whole() {
        let (home, _) = home_with(FORMAT_1);
        let expected = battery(&[("a", 999), ("b", 312)], &[("alarm-on", 1), ("alarm-time", 781)]);
        assert_eq!(open(home.path()).unwrap().known, expected);
    }

    #[test]
    fn two_running_copies_lose_nothing_of_each_other() {
        let (home, _) = home_with(r#"{"format": 1, "memory": {"alarm-time": 1}}"#);
        let (mut one, mut other) = (open(home.path()).unwrap(), open(home.path()).unwrap());
        one.store(battery(&[("a", 50)], &[("alarm-time", 420)])).unwrap();
        other.store(battery(&[("a", 20), ("b", 7)], &[("alarm-time", 1)])).unwrap();
        assert_eq!(open(home.path()).unwrap().known, battery(&[("a", 50), ("b", 7)], &[("alarm-time", 420)]));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_not_overwritten() {
        let (home, path) = home_with(&FORMAT_1[..40]);
        open(home.path()).unwrap().store(battery(&[("a", 3)], &[])).unwrap();
        assert_eq!(fs::read_to_string(path.with_added_extension("damaged-1")).unwrap(), FORMAT_1[..40]);
        assert_eq!(open(home.path()).unwrap().known, battery(&[("a", 3)], &[]));
    }

    #[test]
    fn a_file_from_a_newer_release_is_refused_and_left_alone() {
        let (home, path) = home_with(r#"{"format": 2}"#);
        assert!(open(home.path()).err().unwrap().to_string().contains("needs a newer Glasshouse"));
        assert_eq!(fs::read_to_string(path).unwrap(), r#"{"format": 2}"#);
    }
}
