//! Whose a name's files are. Anyone can choose any id, so a game is known by more than that.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::write_json;
use crate::cartridge::{MANIFEST, Manifest, Origin};
use crate::diagnostics::{Fault, case};
use crate::formats::versioned;
use crate::host::Storage;

const FORMAT: u32 = 1;
const PLACE: &str = "belongs-to";
const FINGERPRINT: &str = "fingerprint.json";
const MOST_PLACES: usize = 16;
/// Rules and drawings. Different games often have the same licence, font or sound.
const TELLING: [&str; 4] = ["rhai", "svg", "toml", "xml"];

/// What a cartridge was like when it was last played.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fingerprint {
    format: u32,
    title: String,
    core: String,
    files: BTreeSet<u32>,
    /// Where it and its copies have been played from, the latest first.
    places: Vec<String>,
}

/// A cartridge that is looking for its files.
pub(super) struct Claimant {
    pub(super) origin: Origin,
    pub(super) place: String,
    pub(super) manifest: Manifest,
    /// Slow to find, and seldom needed.
    files: OnceCell<BTreeSet<u32>>,
}

pub(super) struct Owner {
    pub(super) place: String,
    pub(super) fingerprint: Option<Fingerprint>,
}

impl Owner {
    pub(super) fn of(storage: &dyn Storage, saves: &Path) -> Option<Self> {
        let read = |name: &str| storage.read_text(&saves.join(name)).ok();
        let fingerprint = read(FINGERPRINT).and_then(|json| versioned::from_json("", &json, FORMAT).ok());
        Some(Self { place: read(PLACE)?, fingerprint })
    }

    pub(super) fn has_been_at(&self, place: &str) -> bool {
        self.place == place || self.fingerprint.as_ref().is_some_and(|it| it.places.iter().any(|known| known == place))
    }
}

impl Claimant {
    pub(super) fn new(origin: Origin, place: String) -> Option<Self> {
        Some(Self { manifest: origin.manifest().ok()?, origin, place, files: OnceCell::new() })
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let (title, core) = (self.manifest.title.get_ref().clone(), self.manifest.core.get_ref().clone());
        Fingerprint { format: FORMAT, title, core, files: self.files().clone(), places: vec![self.place.clone()] }
    }

    /// The same game as a folder and as a zip, or downloaded and then installed.
    pub(super) fn is_a_copy_of(&self, other: &Self) -> bool {
        !are_both_installed(&self.place, &other.place)
            && self.manifest.file.text == other.manifest.file.text
            && self.files() == other.files()
    }

    pub(super) fn is_a_version_of(&self, other: &Self) -> bool {
        self.is_the_game_of(&Owner { place: other.place.clone(), fingerprint: None }, &other.fingerprint())
    }

    /// An author moves, renames and edits a game, but seldom two at once. So it is the same game if it has
    /// the same core and two of these: the place, the title, and a file of its own.
    pub(super) fn is_the_game_of(&self, owner: &Owner, theirs: &Fingerprint) -> bool {
        // A new version is often installed under a new name.
        let is_in_its_place = owner.has_been_at(&self.place) || are_both_installed(&self.place, &owner.place);
        let is_same = |ours: &str, theirs: &str| case::same(ours.trim(), theirs.trim());
        let shares_a_file =
            || self.files().is_empty() || theirs.files.is_empty() || !self.files().is_disjoint(&theirs.files);
        is_same(self.manifest.core.get_ref(), &theirs.core)
            && match (is_in_its_place, is_same(self.manifest.title.get_ref(), &theirs.title)) {
                (true, true) => true,
                (false, false) => false,
                _ => shares_a_file(),
            }
    }

    pub(super) fn claim(&self, storage: &dyn Storage, saves: &Path) -> Result<(), Fault> {
        let (mut fingerprint, before) = (self.fingerprint(), Owner::of(storage, saves));
        let earlier = before.iter().flat_map(|owner| &owner.fingerprint).flat_map(|it| &it.places);
        fingerprint.places.extend(earlier.filter(|&place| *place != self.place).take(MOST_PLACES - 1).cloned());
        if before.is_some_and(|owner| owner.place == self.place && owner.fingerprint.as_ref() == Some(&fingerprint)) {
            return Ok(());
        }
        let _lock = storage.lock_folder_of(&saves.join(PLACE))?;
        write_json(storage, &saves.join(FINGERPRINT), &fingerprint)?;
        storage.write(&saves.join(PLACE), self.place.as_bytes())
    }

    /// Without those that it has from `glasshouse new`, which many games share.
    fn files(&self) -> &BTreeSet<u32> {
        self.files.get_or_init(|| {
            let stock = BTreeSet::from_iter(Origin::built_in().flat_map(|origin| checksums(&origin)));
            checksums(&self.origin).into_iter().filter(|file| !stock.contains(file)).collect()
        })
    }
}

/// The place of any other is a whole path. In a browser, Rust calls even such a path relative.
fn are_both_installed(one: &str, other: &str) -> bool {
    [one, other].into_iter().all(|place| !Path::new(place).has_root())
}

fn checksums(origin: &Origin) -> Vec<u32> {
    let Ok(source) = origin.source() else { return Vec::new() };
    let is_telling = |name: &&str| TELLING.iter().any(|kind| case::has_extension(name, kind));
    let names = source.own_names().filter(is_telling).filter(|name| !case::same(name, MANIFEST));
    names.filter_map(|name| source.read(name).ok()).map(|bytes| crc32fast::hash(&bytes)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fingerprint_of_format_1_opens_whole() {
        let json = include_str!("../../../tests/fixtures/fingerprint-1.json");
        let read: Fingerprint = versioned::from_json("", json, FORMAT).unwrap();
        assert_eq!(serde_json::to_string_pretty(&read).unwrap(), json.trim_end());
    }
}
