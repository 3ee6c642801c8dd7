//! Finds the handhelds in a folder of sets, which may also hold every arcade game there is.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::handheld::Handheld;
use super::set::{cartridge_or_set, is_an_archive, set_in};
use crate::cartridge::FileSystem;
use crate::diagnostics::case;

/// In a folder of no more than this, archives of unknown names are opened to see what they are. A larger one is a whole
/// collection, whose names are MAME's, and is not even listed.
const MOST_TO_LOOK_INTO: usize = 400;

/// Each handheld once, in the order of their titles. The path of one in a merged zip is where its own zip would be.
pub(crate) fn sets_in(files: &Arc<dyn FileSystem>, folder: &Path) -> Vec<(PathBuf, &'static Handheld)> {
    let opened = |path: &Path| cartridge_or_set(files, path).ok()?.handheld;
    let mut found = BTreeMap::new();
    for handheld in Handheld::all() {
        found.extend(set_in(&**files, folder, handheld.set).map(|path| (handheld.set, (path, handheld))));
    }
    let listing = files.list(folder).into_iter().flatten().flatten().map(|(path, _)| path);
    let mut others = Vec::from_iter(listing.take(MOST_TO_LOOK_INTO + 1));
    if others.len() <= MOST_TO_LOOK_INTO {
        others.retain(|path| is_an_archive(path) && found.values().all(|(known, _)| known != path));
        others.sort();
        for (handheld, path) in others.into_iter().filter_map(|path| Some((opened(&path)?, path))) {
            found.entry(handheld.set).or_insert((path, handheld));
        }
    }
    for handheld in Handheld::all() {
        let path = folder.join(handheld.set).with_extension("zip");
        let may_be_merged =
            !found.contains_key(handheld.set) && handheld.parent.is_some_and(|it| found.contains_key(it));
        if may_be_merged && opened(&path).is_some() {
            found.insert(handheld.set, (path, handheld));
        }
    }
    let mut found = Vec::from_iter(found.into_values());
    found.sort_by_cached_key(|(_, handheld)| case::fold(handheld.short_title()));
    found
}
