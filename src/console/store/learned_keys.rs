//! `keys.json`: the kinds of device on which the player has learned a cartridge's keys.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;
use super::file::{self, Stored};
use crate::console::input::DeviceKind;
use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::host::Storage;

const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LearnedKeys {
    format: u32,
    #[serde(default)]
    learned: BTreeSet<DeviceKind>,
}

impl Stored for LearnedKeys {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault> {
        versioned::from_json(path.display(), text, FORMAT)
    }

    fn is_from_a_newer_release(text: &str) -> bool {
        versioned::is_newer_json(text, FORMAT)
    }

    fn write(&self, storage: &dyn Storage, path: &Path) -> Result<(), Fault> {
        file::write_json(storage, path, self)
    }
}

impl Store {
    fn path_of_the_keys(&self, name: &str) -> PathBuf {
        self.saves_of(name).path.join("keys.json")
    }

    /// A file that cannot be read only brings the keys back.
    pub(crate) fn learned_keys(&self, name: &str) -> BTreeSet<DeviceKind> {
        self.flush();
        file::peek::<LearnedKeys>(&*self.files.storage, &self.path_of_the_keys(name)).unwrap_or_default().learned
    }

    pub(crate) fn queue_learned_keys(&self, name: &str, kind: DeviceKind) {
        let path = self.path_of_the_keys(name);
        let learn = move |file: &mut LearnedKeys| {
            file.format = FORMAT;
            file.learned.insert(kind);
        };
        self.queue(None, move |files| files.update(&path, learn));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_format_1_opens() {
        let file = LearnedKeys::parse(Path::new("keys"), include_str!("../../../tests/fixtures/keys-1.json")).unwrap();
        assert_eq!(file.learned, [DeviceKind::Keyboard, DeviceKind::Pad].into());
    }
}
