//! A cartridge that is a folder.

use std::fs::{self, DirEntry};
use std::io;
use std::path::Path;

use super::{Content, MOST_FILES, Source, is_clutter, is_manifest, no_manifest};
use crate::diagnostics::Fault;

/// Of files and folders together.
const MOST_ENTRIES: usize = 2 * MOST_FILES;

pub(super) fn of(path: &Path) -> Option<&Path> {
    if path.is_dir() {
        return Some(path);
    }
    is_manifest(path).then(|| path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new(".")))
}

pub(super) fn open(given: &Path) -> Result<Source, Fault> {
    let (mut root, mut entries) = (given.to_owned(), list(given)?);
    if !has_manifest(&entries) {
        // Unzipping often puts the folder in another.
        let folders =
            entries.iter().filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir())).map(DirEntry::path);
        let [only] = &Vec::from_iter(folders)[..] else { return Err(no_manifest(given)) };
        entries = list(only).ok().filter(|entries| has_manifest(entries)).ok_or_else(|| no_manifest(given))?;
        root.clone_from(only);
    }
    let real_root = root.canonicalize().map_err(|error| Fault::in_file(root.display(), error))?;
    let mut source = Source::empty(&root);
    for _ in 0..MOST_ENTRIES {
        let Some(entry) = entries.pop() else { return Ok(source) };
        let path = entry.path();
        let name = path.strip_prefix(&root).unwrap_or(&path).to_string_lossy().into_owned();
        match entry.file_type() {
            Ok(kind) if kind.is_dir() => entries.extend(list(&path)?),
            Ok(kind) if kind.is_file() => source.add(&name, Content::OnDisk(path))?,
            // A link counts only if it leads to a file of the same cartridge.
            _ => match path.canonicalize() {
                Ok(real) if real.starts_with(&real_root) && real.is_file() => {
                    source.add(&name, Content::OnDisk(real))?
                }
                _ => source.strays.push(name),
            },
        }
    }
    Err(source.too_many_files())
}

fn has_manifest(entries: &[DirEntry]) -> bool {
    entries.iter().any(|entry| is_manifest(&entry.path()))
}

fn list(folder: &Path) -> Result<Vec<DirEntry>, Fault> {
    let is_wanted =
        |entry: &io::Result<DirEntry>| !entry.as_ref().is_ok_and(|it| is_clutter(&it.file_name().to_string_lossy()));
    let entries = fs::read_dir(folder).and_then(|entries| entries.filter(is_wanted).take(MOST_ENTRIES + 1).collect());
    let mut entries: Vec<DirEntry> = entries.map_err(|error| Fault::in_file(folder.display(), error))?;
    if entries.len() > MOST_ENTRIES {
        return Err(Source::empty(folder).too_many_files());
    }
    entries.sort_by_key(DirEntry::file_name);
    Ok(entries)
}
