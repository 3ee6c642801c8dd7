//! What a cartridge's saves, scores and replays are called. The name is the same for every player, so whose it is
//! is noted once, among the first player's saves.

use super::browsing::CARTRIDGES;
use super::owner::{Claimant, Owner};
use super::{SLOTS, Slot, Store};
use crate::cartridge::{Origin, Source, is_id_letter};
use crate::machine::Catalogue;

const LONGEST_ENDING: usize = 150;

/// Anyone's text as part of a file's name: all but plain letters are written in hexadecimal.
pub(super) fn escaped(text: &str) -> String {
    let letter = |byte: u8| if is_id_letter(byte.into()) { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(letter).collect()
}

impl Store {
    /// A stranger's cartridge can take a bundled one's id, but not its files. Of two others that share an
    /// id, the first to be played has the usual name. `catalogue` is for one that has been loaded.
    pub(crate) fn name_of(&self, id: &str, origin: &Origin, catalogue: Option<&Catalogue>) -> String {
        let usual = if origin.path().is_some() { format!("{id}.added") } else { id.to_owned() };
        let Some(ours) = self.place_of(origin).and_then(|place| Claimant::new(origin.clone(), place)) else {
            return usual;
        };
        let listed = self.files.storage.list(&self.saves_in(self.data(), "").path).into_iter().flatten().flatten();
        let mut taken = Vec::from_iter(listed.filter_map(|(path, _)| {
            let name = path.file_name()?.to_str().filter(|name| name.starts_with(&usual))?;
            Some((Owner::of(&*self.files.storage, &path)?, name.to_owned()))
        }));
        taken.sort_by_key(|(owner, name)| (!owner.has_been_at(&ours.place), name.clone()));
        if let Some((_, name)) = taken.iter().find(|(owner, name)| self.is_theirs(name, owner, &ours, catalogue)) {
            return name.clone();
        }
        let ending = escaped(&ours.place);
        let own = format!("{usual}.{}", &ending[ending.len().saturating_sub(LONGEST_ENDING)..]);
        let mut names = [usual.clone(), own.clone()].into_iter().chain((2..).map(|number| format!("{own}.{number}")));
        names.find(|free| taken.iter().all(|(_, name)| name != free)).unwrap_or(usual)
    }

    fn is_theirs(&self, name: &str, owner: &Owner, ours: &Claimant, catalogue: Option<&Catalogue>) -> bool {
        let there = self.data().join(CARTRIDGES).join(&owner.place);
        let there = Origin::Stored(self.files.storage.clone(), there);
        let other = (owner.place != ours.place).then(|| Claimant::new(there, owner.place.clone())).flatten();
        let other = other.filter(|other| other.manifest.id.get_ref() == ours.manifest.id.get_ref());
        let fingerprint = owner.fingerprint.clone().or_else(|| other.as_ref().map(Claimant::fingerprint).cloned());
        match (other.filter(|_| !owner.has_been_at(&ours.place)), fingerprint) {
            (Some(other), _) => ours.is_a_copy_of(&other),
            (None, Some(fingerprint)) => ours.is_the_game_of(owner, &fingerprint),
            (None, None) => owner.place == ours.place || catalogue.is_none_or(|it| self.can_open_the_saves(name, it)),
        }
    }

    /// With no fingerprint, only the saves can tell a game that has moved from another.
    fn can_open_the_saves(&self, name: &str, catalogue: &Catalogue) -> bool {
        let slots = (1..=SLOTS).map(Slot::Numbered).chain([Slot::Resume]);
        let saves = Vec::from_iter(slots.filter_map(|slot| self.saves_in(self.data(), name).read(slot)?.ok()));
        saves.is_empty() || saves.iter().any(|save| save.lcd(catalogue).is_ok())
    }

    /// Notes that the files with that name are this cartridge's.
    pub(crate) fn claim(&self, name: &str, origin: &Origin) {
        let Some(place) = self.place_of(origin) else { return };
        let (saves, origin) = (self.saves_in(self.data(), name).path, origin.clone());
        self.queue(None, move |files| {
            Claimant::new(origin, place).map_or(Ok(()), |ours| ours.claim(&*files.storage, &saves))
        });
    }

    /// Its name in the player's folder of cartridges, or else its whole path.
    fn place_of(&self, origin: &Origin) -> Option<String> {
        let (storage, folder, path) =
            (&*self.files.storage, self.folders.as_ref()?.data.join(CARTRIDGES), origin.path()?);
        let path = storage.real_path(Source::folder_of(storage, path).unwrap_or(path)).ok()?;
        let inside = storage.real_path(&folder).ok().and_then(|folder| path.strip_prefix(folder).ok());
        Some(inside.unwrap_or(&path).to_string_lossy().into_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::{Path, PathBuf};

    use super::*;
    use crate::host::{Disk, Folders, Host};

    fn write(folder: PathBuf, title: &str) -> Origin {
        fs::create_dir_all(&folder).unwrap();
        let manifest = format!("format = 1\nid = 'game'\ntitle = '{title}'\ncore = 'script'");
        fs::write(folder.join("cartridge.toml"), manifest).unwrap();
        Disk::origin(folder)
    }

    fn play(home: &Path, origin: &Origin) -> String {
        let store = Store::with_folders(Host::desktop(|| ()), Some(Folders::under(home)));
        let name = store.name_of("game", origin, None);
        store.claim(&name, origin);
        name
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

    #[test]
    fn games_that_are_installed_in_one_place_by_turns_each_find_their_own_files_again() {
        let home = tempfile::tempdir().unwrap();
        let install = |title: &str, script: &str| {
            let _ = fs::remove_dir_all(home.path().join(CARTRIDGES));
            play(home.path(), &with_script(write(home.path().join("cartridges/game.zip"), title), script))
        };
        let turns = [("Mine", "// 1"), ("Theirs", "// 2"), ("Mine", "// 3"), ("Theirs", "// 2")];
        let [mine, theirs] = ["game.added", "game.added.game%2Ezip"];
        assert_eq!(turns.map(|(title, script)| install(title, script)), [mine, theirs, mine, theirs]);
    }

    fn with_script(origin: Origin, script: &str) -> Origin {
        fs::write(origin.path().unwrap().join("main.rhai"), script).unwrap();
        origin
    }

    #[test]
    fn two_games_made_from_one_start_stay_apart_whatever_files_they_share() {
        let home = tempfile::tempdir().unwrap();
        let [first, second] = ["ana", "bob"].map(|author| {
            let origin = with_script(write(home.path().join(author), "G"), author);
            fs::write(home.path().join(author).join("glass.svg"), "the teacher's drawing").unwrap();
            play(home.path(), &origin)
        });
        assert_ne!(first, second);
    }

    #[test]
    fn a_game_that_is_edited_after_its_copy_was_played_or_is_installed_anew_keeps_its_files() {
        let home = tempfile::tempdir().unwrap();
        let play =
            |folder: &str, script: &str| play(home.path(), &with_script(write(home.path().join(folder), "G"), script));
        for (folder, script) in
            [("work", "// 1"), ("cartridges/v1", "// 1"), ("work", "// 2"), ("cartridges/v1", "// 1")]
        {
            assert_eq!(play(folder, script), "game.added", "{folder} {script}");
        }
        fs::remove_dir_all(home.path().join("cartridges/v1")).unwrap();
        assert_eq!(play("cartridges/v3", "// 1"), "game.added");
    }

    #[test]
    fn an_installed_game_gets_the_files_of_one_with_its_title_only_if_their_rules_are_alike() {
        let home = tempfile::tempdir().unwrap();
        let install = |lines: std::ops::Range<u32>| {
            let origin = write(home.path().join("cartridges/game"), "G");
            fs::write(origin.path().unwrap().join("glass.svg"), "the teacher's drawing").unwrap();
            play(home.path(), &with_script(origin, &String::from_iter(lines.map(|line| format!("// {line}\n")))))
        };
        let [first, second] = ["game.added", "game.added.game"];
        assert_eq!([0..20, 8..100, 500..700, 30..130, 520..540].map(install), [first, first, second, first, second]);
    }

    #[test]
    fn a_game_keeps_its_files_through_a_move_an_edit_or_a_new_title_and_no_other_ever_takes_them() {
        let home = tempfile::tempdir().unwrap();
        let play_alone = |folder: &str, title: &str, script: &str| {
            let origin = write(home.path().join(folder), title);
            fs::write(home.path().join(folder).join("main.rhai"), script).unwrap();
            let name = play(home.path(), &origin);
            fs::remove_dir_all(home.path().join(folder)).unwrap();
            name
        };
        assert_eq!(play_alone("a", "Mine", "// 1"), "game.added");
        let others = [("b", "Theirs", "// 2"), ("c", "Mine", "// 3"), ("a", "Third", "// 4")];
        let names = others.map(|(folder, title, script)| play_alone(folder, title, script));
        assert_eq!(
            std::collections::BTreeSet::from_iter(names.iter().map(String::as_str).chain(["game.added"])).len(),
            4
        );
        for (folder, title, script) in [("a", "Mine", "// 5"), ("moved", "Mine", "// 5"), ("moved", "Renamed", "// 5")]
        {
            assert_eq!(play_alone(folder, title, script), "game.added", "{folder} {title}");
        }
        assert_eq!(play_alone("elsewhere", "Theirs", "// 2"), names[0]);
    }
}
