//! `keys.json`: the kinds of device on which the player has learned a cartridge's keys.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::file::{self, Json};
use crate::console::input::DeviceKind;

const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LearnedKeys {
    format: u32,
    #[serde(default)]
    learned: BTreeSet<DeviceKind>,
}

impl Json for LearnedKeys {
    const FORMAT: u32 = FORMAT;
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
    use std::path::Path;

    use super::super::file::Stored;
    use super::*;

    #[test]
    fn a_file_of_format_1_opens() {
        let file = LearnedKeys::parse(Path::new("keys"), include_str!("../../../tests/fixtures/keys-1.json")).unwrap();
        assert_eq!(file.learned, [DeviceKind::Keyboard, DeviceKind::Pad].into());
    }
}
