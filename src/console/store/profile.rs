//! `player.json`: what one player is called.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, Stored};
use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::host::Storage;

const FORMAT: u32 = 1;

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
