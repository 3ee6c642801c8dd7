//! What a cartridge's saves, scores and replays are called.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::installed::CARTRIDGES;
use super::{Store, file};
use crate::cartridge::{Origin, is_id_letter};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Name(pub(super) String);

/// Anyone's text as part of a file's name: all but plain letters are written in hexadecimal.
pub(super) fn escaped(text: &str) -> String {
    let letter = |byte: u8| if is_id_letter(byte.into()) { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(letter).collect()
}

impl Store {
    /// A stranger's cartridge can take a bundled one's id, but not its files. Of two installed ones
    /// that share an id, the first to be played has the usual name.
    pub(crate) fn name_of(&self, id: &str, origin: &Origin) -> Name {
        let usual = Name(if origin.path().is_some() { format!("{id}.added") } else { id.to_owned() });
        let Some((folder, file)) = self.installed_as(origin) else { return usual };
        let own = Name(format!("{}.{:.120}", usual.0, escaped(file)));
        let is_a_namesake = |other: String| {
            other != file && Origin::Path(folder.join(other)).manifest().is_ok_and(|it| it.id.get_ref() == id)
        };
        let is_taken = fs::read_to_string(self.claim_of(&usual)).is_ok_and(is_a_namesake);
        if is_taken || self.claim_of(&own).exists() { own } else { usual }
    }

    pub(crate) fn claim(&mut self, name: &Name, origin: &Origin) {
        let (path, Some((_, file))) = (self.claim_of(name), self.installed_as(origin)) else { return };
        let file = file.to_owned();
        if fs::read_to_string(&path).ok().as_ref() != Some(&file) {
            self.keeper.keep(None, move || {
                let _lock = file::lock_folder_of(&path)?;
                file::write_atomically(&path, file.as_bytes())
            });
        }
    }

    pub(super) fn saves_of(&self, name: &Name) -> PathBuf {
        self.data().unwrap_or(Path::new("")).join("saves").join(&name.0)
    }

    fn claim_of(&self, name: &Name) -> PathBuf {
        self.saves_of(name).join("installed-as")
    }

    /// The player's folder of cartridges, and this one's name in it.
    fn installed_as<'a>(&self, origin: &'a Origin) -> Option<(PathBuf, &'a str)> {
        let (folder, path) = (self.data()?.join(CARTRIDGES), origin.path()?);
        let is_inside = path.parent()?.canonicalize().ok()? == folder.canonicalize().ok()?;
        Some((folder, path.file_name().and_then(OsStr::to_str).filter(|_| is_inside)?))
    }
}

#[cfg(test)]
mod tests {
    use super::super::Folders;
    use super::*;

    #[test]
    fn two_installed_cartridges_with_one_id_keep_their_files_apart_for_good() {
        let home = tempfile::tempdir().unwrap();
        let install = |name: &str| {
            let folder = home.path().join(CARTRIDGES).join(name);
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("cartridge.toml"), "format = 1\nid = 'game'\ntitle = 'G'\ncore = 'script'").unwrap();
            Origin::Path(folder)
        };
        let play = |origin: &Origin| {
            let mut store = Store::open(Ok(Folders::under(home.path())), || ());
            let name = store.name_of("game", origin);
            store.claim(&name, origin);
            name.0
        };
        let (first, second) = (install("zed"), install("Abe"));
        assert_eq!([&first, &second, &first].map(play), ["game.added", "game.added.%41be", "game.added"]);
        fs::remove_dir_all(first.path().unwrap()).unwrap();
        // A new version that takes the place of an old one takes its files too.
        assert_eq!([&second, &install("zed-2")].map(play), ["game.added.%41be", "game.added"]);
    }
}
