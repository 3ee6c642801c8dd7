//! Opening a cartridge by its path, and finding its files in a folder or a zip.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use zip::{CompressionMethod, ZipArchive};

use super::archive::{Archive, LARGEST_INDEX, LimitedFile};
use super::file_system::{FileKind, FileSystem};
use super::paths::{MANIFEST, is_clutter, is_manifest};
use super::{Content, LARGEST_TOTAL_MIB, MOST_FILES, Source};
use crate::diagnostics::{Fault, case};
use crate::formats::text;

/// Of files and folders together.
const MOST_ENTRIES: usize = 2 * MOST_FILES;

/// The flag by which an entry says that its name is UTF-8.
const UTF8_NAME: u16 = 1 << 11;

type Entry = (PathBuf, FileKind);

impl Source {
    /// Opens a cartridge's folder, its manifest or a zip.
    pub(in crate::cartridge) fn open(files: &Arc<dyn FileSystem>, path: &Path) -> Result<Self, Fault> {
        let kind = files.kind(path).map_err(|error| Fault::in_file(path.display(), error))?;
        let source = match Self::folder_of(&**files, path) {
            Some(folder) => open_folder(&**files, folder),
            None if kind == FileKind::File => open_zip(&**files, path).inspect(|source| source.note_input(path)),
            None => Err(Fault::in_file(path.display(), "not a cartridge: it is neither a file nor a folder")),
        };
        Ok(Self { file_system: Some(Arc::clone(files)), ..source? })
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

fn open_folder(files: &dyn FileSystem, given: &Path) -> Result<Source, Fault> {
    let (mut root, mut entries) = (given.to_owned(), list(files, given)?);
    if !has_manifest(&entries) {
        // Unzipping often puts the folder in another.
        entries.retain(|(_, kind)| *kind == FileKind::Folder);
        let [(only, _)] = &entries[..] else { return Err(no_manifest(given)) };
        root.clone_from(only);
        entries = list(files, &root).ok().filter(|entries| has_manifest(entries)).ok_or_else(|| no_manifest(given))?;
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

fn open_zip(files: &dyn FileSystem, path: &Path) -> Result<Source, Fault> {
    let (mut source, refuse) = (Source::empty(path), |cause: &str| Fault::in_file(path.display(), cause));
    let file = files.open(path).map_err(|error| Fault::in_file(path.display(), error))?;
    let bytes_left = Rc::new(Cell::new(LARGEST_INDEX));
    let mut zip = ZipArchive::new(LimitedFile { file, left: Rc::clone(&bytes_left) }).map_err(|error| {
        let is_named_as_one = case::has_extension(path, "zip");
        refuse(&match bytes_left.get() {
            _ if !is_named_as_one => format!("not a cartridge: it is not a folder, a {MANIFEST} or a zip"),
            0 => format!("the zip's list of files is missing, or over the limit of {} MiB", LARGEST_INDEX >> 20),
            _ => format!("the zip is damaged or cut short ({error})"),
        })
    })?;
    bytes_left.set(u64::MAX);
    let names: Vec<(usize, String)> = (0..zip.len())
        .filter_map(|index| Some((index, zip.name_for_index(index)?.ok()?.replace('\\', "/"))))
        .filter(|(_, name)| !name.ends_with('/') && !is_clutter(name))
        .collect();
    // People zip the folder as often as its contents.
    let manifests = names.iter().filter(|(_, name)| is_manifest(Path::new(name)));
    let mut wrappers: Vec<&str> =
        manifests.map(|(_, name)| name.rfind('/').map_or("", |slash| &name[..=slash])).collect();
    wrappers.sort_by_key(|wrapper| wrapper.len());
    let wrapper = *wrappers.first().ok_or_else(|| no_manifest(path))?;
    if let Some(other) = wrappers.iter().find(|other| !other.starts_with(wrapper)) {
        return Err(refuse(&format!("it holds two cartridges, `{wrapper}` and `{other}`; unzip it")));
    }
    let (mut total, mut name_not_in_utf8, mut name_not_marked_as_utf8) = (0, None, None);
    for (index, name) in &names {
        let Some(name) = name.strip_prefix(wrapper) else { continue };
        let entry = zip.by_index_raw(*index).map_err(|error| Fault::in_file(source.label(name), error))?;
        if entry.size() > text::LARGEST_FILE_MIB << 20 {
            let cause = format!("it inflates to more than the limit of {} MiB", text::LARGEST_FILE_MIB);
            return Err(Fault::in_file(source.label(name), cause));
        }
        if entry.encrypted() || !matches!(entry.compression(), CompressionMethod::Stored | CompressionMethod::Deflated)
        {
            return Err(refuse("the zip has a password or an unusual compression; unzip it first"));
        }
        if str::from_utf8(entry.name_raw()).is_err() {
            name_not_in_utf8.get_or_insert_with(|| name.to_owned());
        }
        if !name.is_ascii() && entry.flags().as_u16() & UTF8_NAME == 0 {
            name_not_marked_as_utf8.get_or_insert_with(|| name.to_owned());
        }
        total += entry.size();
        if total > LARGEST_TOTAL_MIB << 20 {
            return Err(refuse(&format!("it inflates to more than the limit of {LARGEST_TOTAL_MIB} MiB")));
        }
        if entry.is_symlink() {
            source.strays.push(name.to_owned());
        } else {
            source.add(name, Content::InArchive(*index))?;
        }
    }
    source.archive = Some(Archive { zip: RefCell::new(zip), name_not_in_utf8, name_not_marked_as_utf8 });
    Ok(source)
}

fn no_manifest(path: &Path) -> Fault {
    Fault::in_file(path.display(), format!("not a cartridge: it has no {MANIFEST}"))
}
