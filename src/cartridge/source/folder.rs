//! Opening a cartridge by its path, and finding the files of one that is a folder.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_system::{FileKind, FileSystem};
use super::paths::{is_clutter, is_manifest};
use super::seven_zip::SevenZip;
use super::{Content, MOST_FILES, Source, unzip};
use crate::diagnostics::{Fault, case};

/// Of files and folders together.
const MOST_ENTRIES: usize = 2 * MOST_FILES;

/// That one merged set holds.
const MOST_SETS: usize = 32;

type Entry = (PathBuf, FileKind);

impl Source {
    /// Whatever files are in a folder, a zip or a 7z, with a manifest or without.
    pub(in crate::cartridge) fn open_any(files: &Arc<dyn FileSystem>, path: &Path) -> Result<Self, Fault> {
        let kind = files.kind(path).map_err(|error| Fault::in_file(path.display(), error))?;
        let source = match Self::folder_of(&**files, path) {
            Some(folder) => open(&**files, folder)?,
            None if kind == FileKind::File => {
                let open = if case::has_extension(path, "7z") { open_a_7z } else { unzip::open };
                open(&**files, path).inspect(|source| source.note_input(path))?
            }
            None => return Err(Fault::in_file(path.display(), "not a cartridge: it is neither a file nor a folder")),
        };
        Ok(Self { file_system: Some(Arc::clone(files)), ..source })
    }

    /// The folder that `path` stands for; `None` for a zip.
    pub(crate) fn folder_of<'a>(files: &dyn FileSystem, path: &'a Path) -> Option<&'a Path> {
        if files.is_folder(path) {
            return Some(path);
        }
        is_manifest(path)
            .then(|| path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new(".")))
    }
}

fn open(files: &dyn FileSystem, given: &Path) -> Result<Source, Fault> {
    let (mut root, mut entries) = (given.to_owned(), list(files, given)?);
    if !has_manifest(&entries) {
        // Unzipping often puts the folder in another.
        let folders = Vec::from_iter(entries.iter().filter(|(_, kind)| *kind == FileKind::Folder));
        let inner =
            if let [(only, _)] = folders[..] { list(files, only).ok().map(|it| (only.clone(), it)) } else { None };
        let Some(inner) = inner.filter(|(_, entries)| has_manifest(entries)) else {
            return Ok(shallow(files, given, entries));
        };
        (root, entries) = inner;
    }
    let real_root = files.real_path(&root).map_err(|error| Fault::in_file(root.display(), error))?;
    let mut source = Source::empty(&root);
    for _ in 0..MOST_ENTRIES {
        let Some((path, kind)) = entries.pop() else { return Ok(source) };
        let name = path.strip_prefix(&root).unwrap_or(&path).to_string_lossy().into_owned();
        match kind {
            FileKind::Folder => entries.extend(list(files, &path)?),
            FileKind::File => source.add(&name, Content::InFolder(path))?,
            // A link counts only if it leads to a file of the same cartridge.
            FileKind::Other => match files.real_path(&path) {
                Ok(real) if real.starts_with(&real_root) && files.is_file(&real) => {
                    source.add(&name, Content::InFolder(real))?
                }
                _ => source.strays.push(name),
            },
        }
    }
    Err(source.too_many_files())
}

fn open_a_7z(files: &dyn FileSystem, path: &Path) -> Result<Source, Fault> {
    let (mut source, archive) = (Source::empty(path), SevenZip::open(files, path)?);
    archive.names().into_iter().try_for_each(|(index, name)| source.add(&name, Content::InSevenZip(index)))?;
    Ok(Source { seven_zip: Some(archive), ..source })
}

/// A folder with no manifest may be a MAME set, whose files are at most one folder down. It may also be someone's whole
/// disk, so no more than that is looked at.
fn shallow(files: &dyn FileSystem, root: &Path, entries: Vec<Entry>) -> Source {
    let (folders, loose): (Vec<_>, _) = entries.into_iter().partition(|(_, kind)| *kind == FileKind::Folder);
    let inner = folders.iter().take(MOST_SETS).flat_map(|(folder, _)| list(files, folder).unwrap_or_default());
    let mut source = Source::empty(root);
    for (path, _) in loose.into_iter().chain(inner).take(MOST_FILES).filter(|(path, _)| files.is_file(path)) {
        // Of two names that differ only in case, either will do.
        let _ =
            source.add(&path.strip_prefix(root).unwrap_or(&path).to_string_lossy(), Content::InFolder(path.clone()));
    }
    source
}

fn has_manifest(entries: &[Entry]) -> bool {
    entries.iter().any(|(path, _)| is_manifest(path))
}

fn list(files: &dyn FileSystem, folder: &Path) -> Result<Vec<Entry>, Fault> {
    let is_wanted = |entry: &io::Result<Entry>| {
        !entry.as_ref().is_ok_and(|(path, _)| is_clutter(&path.file_name().unwrap_or_default().to_string_lossy()))
    };
    let entries = files.list(folder).and_then(|entries| entries.filter(is_wanted).take(MOST_ENTRIES + 1).collect());
    let mut entries: Vec<Entry> = entries.map_err(|error| Fault::in_file(folder.display(), error))?;
    if entries.len() > MOST_ENTRIES {
        return Err(Source::empty(folder).too_many_files());
    }
    entries.sort_by(|(one, _), (other, _)| one.file_name().cmp(&other.file_name()));
    Ok(entries)
}
