//! Where a set's artwork is, and which of its files is the layout.

use std::path::{Path, PathBuf};

use crate::cartridge::{FileSystem, Handheld, Source};
use crate::diagnostics::case;

pub(crate) const FOLDER: &str = "artwork";
/// A folder is searched this far for a name in another letter case.
const MOST_ENTRIES: usize = 50_000;

/// The set's own, or else its parent's. The folder is beside the folder of sets, or else inside it.
pub(super) fn artwork_of(files: &dyn FileSystem, set: &Path, handheld: &Handheld) -> Option<PathBuf> {
    let roms = above(set);
    let folders = [above(&roms), roms].map(|folder| find(files, &folder, &[FOLDER.to_owned()]));
    let names = [handheld.set].into_iter().chain(handheld.parent);
    let mut names = names.map(|name| [".zip", ".7z", ""].map(|ending| format!("{name}{ending}")));
    names.find_map(|names| folders.iter().flatten().find_map(|folder| find(files, folder, &names)))
}

fn above(path: &Path) -> PathBuf {
    if path.file_name().is_some() { path.with_file_name("") } else { path.join("..") }
}

fn find(files: &dyn FileSystem, folder: &Path, names: &[String]) -> Option<PathBuf> {
    names.iter().map(|name| folder.join(name)).find(|path| files.exists(path)).or_else(|| {
        let entries = files.list(&folder.join(".")).ok()?.take(MOST_ENTRIES).flatten();
        let entries = entries.filter_map(|(path, _)| Some(path.file_name()?.to_str()?.to_owned()));
        entries.filter(|name| case::find(name, names).is_some()).min().map(|name| folder.join(name))
    })
}

/// It may be in a folder, since people zip the folder as often as its contents.
pub(super) fn layout_in(files: &Source, handheld: &Handheld) -> Option<String> {
    [handheld.set].into_iter().chain(handheld.parent).chain(["default"]).find_map(|stem| {
        let is_it = |name: &&str| name.rsplit('/').next().is_some_and(|file| case::same(file, &format!("{stem}.lay")));
        files.names_in("", ".lay").filter(is_it).min_by_key(|name| name.len()).map(str::to_owned)
    })
}
