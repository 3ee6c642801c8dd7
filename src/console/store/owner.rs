//! Whose a name's files are. Anyone can choose any id, so a game is known by more than that.

use std::cell::OnceCell;
use std::path::Path;

use super::file::write_json;
use super::fingerprint::{FORMAT, Fingerprint};
use crate::cartridge::{Manifest, Origin};
use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::host::Storage;

const PLACE: &str = "belongs-to";
const FINGERPRINT: &str = "fingerprint.json";
const MOST_PLACES: usize = 16;

/// A cartridge that is looking for its files.
pub(super) struct Claimant {
    pub(super) origin: Origin,
    pub(super) place: String,
    pub(super) manifest: Manifest,
    /// Slow to find, and seldom needed.
    fingerprint: OnceCell<Fingerprint>,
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
        Some(Self { manifest: origin.manifest().ok()?, origin, place, fingerprint: OnceCell::new() })
    }

    pub(super) fn fingerprint(&self) -> &Fingerprint {
        self.fingerprint.get_or_init(|| Fingerprint::of(&self.origin, &self.manifest, self.place.clone()))
    }

    /// The same game as a folder and as a zip, or downloaded and then installed.
    pub(super) fn is_a_copy_of(&self, other: &Self) -> bool {
        !are_both_installed(&self.place, &other.place)
            && self.manifest.file.text == other.manifest.file.text
            && self.fingerprint().files == other.fingerprint().files
    }

    pub(super) fn is_a_version_of(&self, other: &Self) -> bool {
        self.is_the_game_of(&Owner { place: other.place.clone(), fingerprint: None }, other.fingerprint())
    }

    /// An author moves, renames and edits a game, but seldom two at once. So it is the same game if it has
    /// the same core and two of these: the place, the title, and a file of its own.
    pub(super) fn is_the_game_of(&self, owner: &Owner, theirs: &Fingerprint) -> bool {
        // A new version is often installed under a new name.
        let is_in_its_place = owner.has_been_at(&self.place) || are_both_installed(&self.place, &owner.place);
        theirs.has_the_core_of(&self.manifest)
            && match (is_in_its_place, theirs.has_the_title_of(&self.manifest)) {
                // Every game of that id is installed there, so the place tells nothing.
                (true, _) if is_installed(&self.place) => self.fingerprint().comes_from(theirs),
                (true, true) => true,
                (false, false) => false,
                _ => self.fingerprint().may_share_a_file(theirs),
            }
    }

    pub(super) fn claim(&self, storage: &dyn Storage, saves: &Path) -> Result<(), Fault> {
        let (mut fingerprint, before) = (self.fingerprint().clone(), Owner::of(storage, saves));
        let earlier = before.iter().flat_map(|owner| &owner.fingerprint).flat_map(|it| &it.places);
        fingerprint.places.extend(earlier.filter(|&place| *place != self.place).take(MOST_PLACES - 1).cloned());
        fingerprint.installed = match is_installed(&self.place) {
            true => Some(fingerprint.of_all_files()),
            false => before.as_ref().and_then(|owner| owner.fingerprint.as_ref()?.installed),
        };
        if before.is_some_and(|owner| owner.place == self.place && owner.fingerprint.as_ref() == Some(&fingerprint)) {
            return Ok(());
        }
        let _lock = storage.lock_folder_of(&saves.join(PLACE))?;
        write_json(storage, &saves.join(FINGERPRINT), &fingerprint)?;
        storage.write(&saves.join(PLACE), self.place.as_bytes())
    }
}

/// The place of any other is a whole path. In a browser, Rust calls even such a path relative.
fn is_installed(place: &str) -> bool {
    !Path::new(place).has_root()
}

fn are_both_installed(one: &str, other: &str) -> bool {
    is_installed(one) && is_installed(other)
}
