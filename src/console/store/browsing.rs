//! Finding cartridges: the bundled ones, those that the player has installed, and those in any other folder.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::owner::Claimant;
use super::{SaveFile, Settings};
use crate::cartridge::{Handheld, MANIFEST, Origin, artwork, is_an_archive, is_clutter, sets_in};
use crate::diagnostics::{Fault, case, spelling};
use crate::host::Storage;

pub(super) const CARTRIDGES: &str = "cartridges";
const MOST_ENTRIES: usize = 5000;

/// The bundled cartridges, any that were exported with them, then those in the player's folder.
pub(crate) struct Installed {
    storage: Arc<dyn Storage>,
    cartridges: Vec<Origin>,
}

impl Installed {
    pub(crate) fn find(storage: Arc<dyn Storage>) -> Self {
        let folder = Self::folder(&*storage).ok();
        let mut added = Vec::from_iter(folder.iter().flat_map(|folder| zips_and_folders(&*storage, folder)).flatten());
        // Installed sets keep their artwork beside them.
        added.retain(|path| !path.ends_with(artwork::FOLDER) || storage.is_file(&path.join(MANIFEST)));
        added.sort_by_cached_key(|path| case::fold(&path.to_string_lossy()));
        let added = storage.carried().into_iter().chain(added).map(|path| Origin::Stored(storage.clone(), path));
        Self { cartridges: Origin::bundled().chain(added).collect(), storage }
    }

    pub(crate) fn folder(storage: &dyn Storage) -> Result<PathBuf, Fault> {
        Ok(storage.folders()?.data.join(CARTRIDGES))
    }

    /// Whether `new` would get the saves of `old`, if it were installed in its place.
    pub(crate) fn is_a_version_of(old: &Origin, new: &Origin) -> bool {
        let [old, new] = [old, new].map(|origin| Claimant::new(origin.clone(), String::new()));
        old.zip(new).is_some_and(|(old, new)| new.is_a_version_of(&old))
    }

    pub(crate) fn cartridges(&self) -> &[Origin] {
        &self.cartridges
    }

    pub(crate) fn added(&self) -> impl Iterator<Item = &Origin> {
        self.cartridges.iter().filter(|origin| origin.path().is_some())
    }

    /// For an id that a stranger has given, which is never taken for a path.
    pub(crate) fn by_id(&self, id: &str) -> Option<Origin> {
        let has_it = |origin: &&Origin| origin.manifest().is_ok_and(|manifest| case::same(id, manifest.id.get_ref()));
        self.cartridges.iter().find(has_it).cloned()
    }

    /// The MAME sets that the player has put on the shelf, one by one or by the folder.
    pub(crate) fn sets(&self) -> Vec<(Origin, &'static Handheld)> {
        let (settings, files) = (Settings::peek(&*self.storage).unwrap_or_default(), self.storage.clone() as _);
        let stored = |path: PathBuf| Origin::Stored(Arc::clone(&files), path);
        let opened = settings.opened.iter().map(|path| stored(path.into()));
        let opened = opened.filter_map(|origin| origin.source().ok()?.handheld.map(|handheld| (origin, handheld)));
        let in_folders = settings.folders.iter().flat_map(|folder| sets_in(&files, Path::new(folder)));
        let mut sets = Vec::from_iter(opened.chain(in_folders.map(|(path, handheld)| (stored(path), handheld))));
        sets.sort_by_key(|(_, handheld)| handheld.set);
        sets.dedup_by_key(|(_, handheld)| handheld.set);
        sets
    }

    /// Finds what a person means by a name: a bundled cartridge's id, a path, an added one's id, or a set on the shelf.
    pub(crate) fn locate(&self, name: &Path) -> Result<Origin, Fault> {
        // An author's own folder must not lose to an installed copy of it.
        let own = Origin::Stored(self.storage.clone(), name.to_owned());
        let (mut ids, carried) = (Vec::new(), self.storage.carried());
        // What a program was exported with comes first, even if it has a bundled cartridge's id.
        let mut origins = Vec::from_iter(&self.cartridges);
        origins.sort_by_key(|origin| !carried.iter().any(|path| origin.path() == Some(path)));
        for origin in origins {
            // `list` tells of broken cartridges; here they must not stop a good one.
            let Ok(manifest) = origin.manifest() else { continue };
            if case::same(&name.to_string_lossy(), manifest.id.get_ref()) {
                let is_added = matches!(origin, Origin::Stored(..));
                return Ok(if is_added && own.source().is_ok() { own } else { origin.clone() });
            }
            ids.push(manifest.id.into_inner());
        }
        if self.storage.exists(name) || name.components().count() > 1 || name.extension().is_some() {
            return Ok(own);
        }
        if let Some(wanted) = Handheld::called(&case::fold(&name.to_string_lossy()))
            && let Some((origin, _)) = self.sets().into_iter().find(|(_, handheld)| handheld.set == wanted.set)
        {
            return Ok(origin);
        }
        // A cartridge whose manifest is broken has no id, but its folder's name is a good guess.
        let is_namesake = |origin: &&Origin| {
            matches!(origin, Origin::Stored(_, path) if path.file_stem() == Some(name.as_os_str()))
                && origin.manifest().is_err()
        };
        let unknown =
            || Fault::new(spelling::unknown("cartridge", &name.to_string_lossy(), ids.iter().map(String::as_str)));
        self.cartridges.iter().find(is_namesake).cloned().ok_or_else(unknown)
    }
}

/// What in a folder may be a cartridge, or may hold one.
fn zips_and_folders<'a>(
    storage: &'a dyn Storage,
    folder: &Path,
) -> io::Result<impl Iterator<Item = PathBuf> + use<'a>> {
    let is_wanted = |path: &PathBuf| {
        is_an_archive(path)
            || !is_clutter(&path.file_name().unwrap_or_default().to_string_lossy()) && storage.is_folder(path)
    };
    Ok(storage.list(folder)?.flatten().map(|(path, _)| path).filter(is_wanted))
}

/// As the Open page shows it: handhelds first, then what may be cartridges, then saves, then other folders.
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) entries: Vec<Entry>,
    /// How many handhelds' MAME sets it has.
    pub(crate) sets: usize,
    /// The player's home, unless this is it.
    pub(crate) home: Option<PathBuf>,
    /// Only Windows has any, and only a folder with no parent lists them.
    pub(crate) drives: Vec<PathBuf>,
}

pub(crate) struct Entry {
    pub(crate) path: PathBuf,
    pub(crate) kind: EntryKind,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EntryKind {
    Cartridge,
    Save,
    Folder,
}

impl Folder {
    pub(crate) fn read(storage: &Arc<dyn Storage>, path: &Path) -> Result<Self, Fault> {
        let (sets, storage) = (sets_in(&(Arc::clone(storage) as _), path), &**storage);
        let paths = zips_and_folders(storage, path).map_err(|error| Fault::in_file(path.display(), error))?;
        let is_a_set = |path: &Path| sets.iter().any(|(set, _)| set == path);
        let is_a_cartridge = |path: &Path| {
            let spellings = [MANIFEST, "Cartridge.toml", "CARTRIDGE.TOML"];
            is_a_set(path) || !storage.is_folder(path) || spellings.iter().any(|name| storage.is_file(&path.join(name)))
        };
        // A whole collection has more than can be listed, and its handhelds must not be the ones left out.
        let paths = BTreeSet::from_iter(paths.take(MOST_ENTRIES).chain(sets.iter().map(|(set, _)| set.clone())));
        let kind_of = |path: &Path| if is_a_cartridge(path) { EntryKind::Cartridge } else { EntryKind::Folder };
        let mut entries = Vec::from_iter(paths.into_iter().map(|path| Entry { kind: kind_of(&path), path }));
        let files = storage.list(path).into_iter().flatten().flatten().map(|(path, _)| path).take(MOST_ENTRIES);
        let saves = files.filter(|path| SaveFile::is_at(storage, path));
        entries.extend(saves.map(|path| Entry { path, kind: EntryKind::Save }));
        entries.sort_by_cached_key(|entry| {
            (!is_a_set(&entry.path), entry.kind, case::fold(&entry.path.to_string_lossy()))
        });
        Ok(Self { entries, sets: sets.len(), ..Self::unread(storage, path) })
    }

    /// With only the ways out of it.
    pub(crate) fn unread(storage: &dyn Storage, path: &Path) -> Self {
        let letters = ('C'..='Z').filter(|_| cfg!(windows) && path.parent().is_none());
        let drives = letters.map(|letter| PathBuf::from(format!("{letter}:\\"))).filter(|it| storage.is_folder(it));
        let home = storage.home().filter(|home| home != path);
        Self { path: path.to_owned(), entries: Vec::new(), sets: 0, home, drives: drives.collect() }
    }

    /// That of the cartridge that was last opened, or else the working folder.
    pub(crate) fn to_start_in(storage: &dyn Storage, last_opened: Option<&String>) -> PathBuf {
        let last = last_opened.and_then(|path| Path::new(path).parent()).filter(|path| storage.is_folder(path));
        let working = || storage.absolute(Path::new(".")).or_else(|| storage.home()).unwrap_or_else(|| "/".into());
        last.map_or_else(working, Path::to_owned)
    }
}
