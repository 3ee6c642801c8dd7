//! Which handheld some files are.
//! Sets and files get renamed and drawings redrawn, so hashes count first, and then names.

use std::rc::Rc;

use super::handheld::{File, Handheld};
use crate::cartridge::Source;
use crate::diagnostics::case;

/// A zip, a 7z or a folder.
pub(super) struct Holdings {
    pub(super) source: Rc<Source>,
    files: Vec<Held>,
}

pub(super) struct Held {
    pub(super) name: String,
    /// Its size and CRC-32. `None` if no known file has that size.
    checksum: Option<(u64, u32)>,
}

pub(super) struct Found<'a> {
    pub(super) holdings: &'a Holdings,
    pub(super) name: &'a str,
    /// False if only its name is right.
    pub(super) is_known: bool,
}

impl Holdings {
    pub(super) fn of(source: Source) -> Self {
        let is_a_known_size = |size: u64| Handheld::all().iter().flat_map(|it| &it.files).any(|file| file.size == size);
        let held = |name: &str| Held { name: name.to_owned(), checksum: source.checksum(name, is_a_known_size) };
        Self { files: source.names().map(held).collect(), source: Rc::new(source) }
    }

    /// `stem` is the name of the zip or folder. A merged zip holds several handhelds, and that says which is meant.
    pub(super) fn identify(&self, stem: &str) -> Option<&'static Handheld> {
        let evidence = |handheld: &'static Handheld| {
            let count =
                |is_there: &dyn Fn(&File) -> bool| handheld.needed_files().filter(|file| is_there(file)).count();
            let by_hash = count(&|file| self.by_hash(handheld, file).is_some());
            let found = count(&|file| self.by_hash(handheld, file).or(self.by_name(handheld, file)).is_some());
            let is_named = case::same(handheld.set, stem);
            // Some programs are called only `m82` or the like, as a file of an arcade game might be.
            let is_enough =
                by_hash > 0 || found > 1 || is_named || count(&|file| self.has_the_drawing(handheld, file)) > 0;
            let is_whole = found == handheld.needed_files().count();
            is_enough.then_some(((is_named && is_whole, by_hash, is_named, found, handheld.parent.is_none()), handheld))
        };
        Handheld::all().iter().filter_map(evidence).max_by_key(|(evidence, _)| *evidence).map(|(_, handheld)| handheld)
    }

    fn has_the_drawing(&self, handheld: &Handheld, file: &File) -> bool {
        file.role.starts_with("screen") && self.by_name(handheld, file).is_some()
    }

    fn by_hash(&self, handheld: &Handheld, file: &File) -> Option<&Held> {
        self.files.iter().find(|held| held.is_a_dump_of(handheld, file))
    }

    /// In a merged zip, a set's own files are in a folder of its name. A known dump of something else is not taken.
    fn by_name(&self, handheld: &Handheld, file: &File) -> Option<&Held> {
        let is_called = |held: &&Held| held.name.rsplit('/').next().is_some_and(|name| case::same(name, file.name));
        let named = self.files.iter().filter(is_called).filter(|held| !held.is_a_known_dump());
        named.min_by_key(|held| (!held.name.split('/').any(|folder| case::same(folder, handheld.set)), held.name.len()))
    }

    /// A drawing that has been both redrawn and renamed.
    fn only_drawing(&self, handheld: &Handheld, file: &File) -> Option<&Held> {
        let drawings = Vec::from_iter(self.files.iter().filter(|held| case::has_extension(&held.name, "svg")));
        let [only] = drawings[..] else { return None };
        let is_anothers =
            Handheld::all().iter().any(|other| other.files.iter().any(|it| self.has_the_drawing(other, it)));
        (file.role == "screen" && handheld.screens.len() == 1 && !only.is_a_known_dump() && !is_anothers)
            .then_some(only)
    }

    pub(super) fn has_the_program(&self, handheld: &Handheld) -> bool {
        let is_there = |file| self.by_hash(handheld, file).or(self.by_name(handheld, file)).is_some();
        handheld.files.iter().filter(|file| file.role == "program").any(is_there)
    }

    pub(super) fn is_artwork(&self) -> bool {
        self.files.iter().any(|held| case::has_extension(&held.name, "lay"))
    }
}

impl Held {
    fn is_a_dump_of(&self, handheld: &Handheld, file: &File) -> bool {
        self.checksum.is_some_and(|checksum| handheld.is_a_dump_of(file, checksum))
    }

    fn is_a_known_dump(&self) -> bool {
        Handheld::all().iter().any(|handheld| handheld.files.iter().any(|file| self.is_a_dump_of(handheld, file)))
    }
}

/// Looks in a set and then in its parent. Homebrew comes under a known set's names, so a file of the right name in the
/// set itself wins over the parent's.
pub(super) fn find<'a>(places: &'a [Holdings], handheld: &Handheld, file: &File) -> Option<Found<'a>> {
    let found =
        |holdings, held: &'a Held| Found { holdings, name: &held.name, is_known: held.is_a_dump_of(handheld, file) };
    let exactly = |it: &'a Holdings| Some(found(it, it.by_hash(handheld, file).or(it.by_name(handheld, file))?));
    places
        .iter()
        .find_map(exactly)
        .or_else(|| Some(found(places.first()?, places.first()?.only_drawing(handheld, file)?)))
}
