//! What a cartridge's saves, scores and replays are called.

use std::fs;
use std::path::{Path, PathBuf};

use super::installed::CARTRIDGES;
use super::{Store, file};
use crate::cartridge::{Origin, Source, is_id_letter};

const LONGEST_ENDING: usize = 150;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Name(pub(super) String);

/// Anyone's text as part of a file's name: all but plain letters are written in hexadecimal.
pub(super) fn escaped(text: &str) -> String {
    let letter = |byte: u8| if is_id_letter(byte.into()) { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(letter).collect()
}

impl Store {
    /// A stranger's cartridge can take a bundled one's id, but not its files. Of two others that
    /// share an id, the first to be played has the usual name.
    pub(crate) fn name_of(&self, id: &str, origin: &Origin) -> Name {
        let usual = Name(if origin.path().is_some() { format!("{id}.added") } else { id.to_owned() });
        let Some((folder, place)) = self.whereabouts(origin) else { return usual };
        let ending = escaped(&place);
        let own = Name(format!("{}.{}", usual.0, &ending[ending.len().saturating_sub(LONGEST_ENDING)..]));
        let is_a_namesake = |other: String| {
            let are_both_installed = [&other, &place].iter().all(|place| Path::new(place).is_relative());
            let Ok(theirs) = Origin::Path(folder.join(&other)).manifest() else { return false };
            // The same game as a folder and as a zip, or downloaded and then installed, is one game.
            let is_a_copy =
                !are_both_installed && origin.manifest().is_ok_and(|ours| ours.file.text == theirs.file.text);
            other != place && theirs.id.get_ref() == id && !is_a_copy
        };
        let is_taken = fs::read_to_string(self.claim_of(&usual)).is_ok_and(is_a_namesake);
        if is_taken || self.claim_of(&own).exists() { own } else { usual }
    }

    pub(crate) fn claim(&mut self, name: &Name, origin: &Origin) {
        let (path, Some((_, place))) = (self.claim_of(name), self.whereabouts(origin)) else { return };
        if fs::read_to_string(&path).ok().as_ref() != Some(&place) {
            self.keeper.keep(None, move || {
                let _lock = file::lock_folder_of(&path)?;
                file::write_atomically(&path, place.as_bytes())
            });
        }
    }

    pub(super) fn saves_of(&self, name: &Name) -> PathBuf {
        self.data().unwrap_or(Path::new("")).join("saves").join(&name.0)
    }

    fn claim_of(&self, name: &Name) -> PathBuf {
        self.saves_of(name).join("belongs-to")
    }

    /// The player's folder of cartridges, and this one's name in it, or else its whole path.
    fn whereabouts(&self, origin: &Origin) -> Option<(PathBuf, String)> {
        let (folder, path) = (self.data()?.join(CARTRIDGES), origin.path()?);
        let path = Source::folder_of(path).unwrap_or(path).canonicalize().ok()?;
        let inside = folder.canonicalize().ok().and_then(|folder| path.strip_prefix(folder).ok());
        Some((folder, inside.unwrap_or(&path).to_str()?.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::super::Folders;
    use super::*;

    fn write(folder: PathBuf, title: &str) -> Origin {
        fs::create_dir_all(&folder).unwrap();
        let manifest = format!("format = 1\nid = 'game'\ntitle = '{title}'\ncore = 'script'");
        fs::write(folder.join("cartridge.toml"), manifest).unwrap();
        Origin::Path(folder)
    }

    fn play(home: &Path, origin: &Origin) -> String {
        let mut store = Store::open(Ok(Folders::under(home)), || ());
        let name = store.name_of("game", origin);
        store.claim(&name, origin);
        name.0
    }

    #[test]
    fn two_installed_cartridges_with_one_id_keep_their_files_apart_for_good() {
        let home = tempfile::tempdir().unwrap();
        let install = |name: &str| write(home.path().join(CARTRIDGES).join(name), "G");
        let play = |origin: &Origin| play(home.path(), origin);
        let (first, second) = (install("zed"), install("Abe"));
        assert_eq!([&first, &second, &first].map(play), ["game.added", "game.added.%41be", "game.added"]);
        fs::remove_dir_all(first.path().unwrap()).unwrap();
        // A new version that takes the place of an old one takes its files too.
        assert_eq!([&second, &install("zed-2")].map(play), ["game.added.%41be", "game.added"]);
    }

    #[test]
    fn elsewhere_a_copy_shares_its_files_and_another_game_with_that_id_does_not() {
        let home = tempfile::tempdir().unwrap();
        let [mine, copy, theirs] = [("mine", "G"), ("copy", "G"), ("theirs", "Other")]
            .map(|(folder, title)| play(home.path(), &write(home.path().join(folder), title)));
        assert_eq!([mine, copy], ["game.added"; 2]);
        assert!(theirs.ends_with("%2Ftheirs"), "{theirs}");
    }
}
