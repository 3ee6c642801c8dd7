//! The options that a player last chose for a cartridge, in the console's menu or in a board game's own.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::file::Json;

const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Remembered {
    format: u32,
    /// As `--set` takes them.
    options: BTreeMap<String, String>,
}

impl Json for Remembered {
    const FORMAT: u32 = FORMAT;
}

impl Store {
    /// `name` is from [`Self::name_of`].
    pub(crate) fn read_options(&self, name: &str) -> BTreeMap<String, String> {
        self.flush();
        let read = self.or_report(self.files.read(&self.options_path(name)), "options will not be kept");
        read.map(|it: Remembered| it.options).unwrap_or_default()
    }

    /// Changes only these, so that another running copy's changes stay.
    pub(crate) fn queue_options(&self, name: &str, changed: Vec<(String, String)>) {
        let path = self.options_path(name);
        let change = |stored: &mut Remembered| {
            stored.format = FORMAT;
            stored.options.extend(changed);
        };
        self.queue(None, move |files| files.update(&path, change));
    }

    fn options_path(&self, name: &str) -> PathBuf {
        self.own_folder().join("options").join(format!("{name}.json"))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::super::file::Stored;
    use super::*;

    #[test]
    fn a_file_of_options_of_format_1_opens_whole() {
        let read = Remembered::parse(Path::new(""), include_str!("../../../tests/fixtures/options-1.json")).unwrap();
        let pairs = Vec::from_iter(read.options.iter().map(|(key, value)| format!("{key}={value}")));
        assert_eq!(pairs, ["names=Ana,Алёна", "seats=human,human,hard", "timer=60"]);
    }
}
