//! Finding the files of a cartridge that is a zip.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;

use zip::{CompressionMethod, ZipArchive};

use super::archive::{Archive, LARGEST_INDEX, LimitedFile, explained};
use super::file_system::FileSystem;
use super::paths::{MANIFEST, is_clutter, is_manifest};
use super::{Content, LARGEST_TOTAL_MIB, Source};
use crate::diagnostics::{Fault, case};
use crate::formats::text;

/// The flag by which an entry says that its name is UTF-8.
const UTF8_NAME: u16 = 1 << 11;

pub(super) fn open(files: &dyn FileSystem, path: &Path) -> Result<Source, Fault> {
    let mut source = Source::empty(path);
    let file = files.open(path).map_err(|error| Fault::in_file(path.display(), error))?;
    let bytes_left = Rc::new(Cell::new(LARGEST_INDEX));
    let mut zip = ZipArchive::new(LimitedFile { file, left: Rc::clone(&bytes_left) }).map_err(|error| {
        let is_named_as_one = case::has_extension(path, "zip");
        let cause = match bytes_left.get() {
            _ if !is_named_as_one => format!("not a cartridge: it is not a folder, a {MANIFEST} or a zip"),
            0 => format!("the zip's list of files is missing, or over the limit of {} MiB", LARGEST_INDEX >> 20),
            _ => format!("the zip is damaged or cut short ({error})"),
        };
        Fault::in_file(path.display(), cause)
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
    let (wrapper, is_a_cartridge) = (wrappers.first().copied().unwrap_or_default(), !wrappers.is_empty());
    if let Some(other) = wrappers.iter().find(|other| !other.starts_with(wrapper)) {
        return Err(Fault::in_file(
            path.display(),
            format!("it holds two cartridges, `{wrapper}` and `{other}`; unzip it"),
        ));
    }
    let (mut total, mut name_not_in_utf8, mut name_not_marked_as_utf8) = (0, None, None);
    for (index, name) in &names {
        let Some(name) = name.strip_prefix(wrapper) else { continue };
        let entry =
            zip.by_index_raw(*index).map_err(|error| Fault::in_file(source.label(name), explained(error.into())))?;
        if is_a_cartridge && entry.size() > text::LARGEST_FILE_MIB << 20 {
            let cause = format!("it inflates to more than the limit of {} MiB", text::LARGEST_FILE_MIB);
            return Err(Fault::in_file(source.label(name), cause));
        }
        if entry.encrypted() || !matches!(entry.compression(), CompressionMethod::Stored | CompressionMethod::Deflated)
        {
            return Err(Fault::in_file(
                path.display(),
                "the zip has a password or an unusual compression; unzip it first",
            ));
        }
        if str::from_utf8(entry.name_raw()).is_err() {
            name_not_in_utf8.get_or_insert_with(|| name.to_owned());
        }
        if !name.is_ascii() && entry.flags().as_u16() & UTF8_NAME == 0 {
            name_not_marked_as_utf8.get_or_insert_with(|| name.to_owned());
        }
        total = entry.size().saturating_add(total);
        if is_a_cartridge && total > LARGEST_TOTAL_MIB << 20 {
            return Err(Fault::in_file(
                path.display(),
                format!("it inflates to more than the limit of {LARGEST_TOTAL_MIB} MiB"),
            ));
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
