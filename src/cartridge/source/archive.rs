//! A cartridge that is a zip.

use std::cell::{Cell, RefCell};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::rc::Rc;

use zip::{CompressionMethod, ZipArchive};

use super::file_system::{FileSystem, OpenFile};
use super::{Content, LARGEST_TOTAL_MIB, MANIFEST, Source, is_clutter, is_manifest, no_manifest};
use crate::diagnostics::{Fault, case};
use crate::formats::text;

/// Several times what the most files allowed need. The whole index is held in memory.
const LARGEST_INDEX: u64 = 8 << 20;
/// What an entry with no name takes in the index.
const SMALLEST_ENTRY: u64 = 46;
/// The flag by which an entry says that its name is UTF-8.
const UTF8_NAME: u16 = 1 << 11;
const ADVICE: &str = "unzip it on the machine that made it, and zip it with `glasshouse pack`";

pub(super) struct Archive {
    zip: RefCell<ZipArchive<Rationed>>,
    /// Older zip tools write names in their machine's code page, and do not say which it is.
    /// They are read in the one that the format prescribes, which is right for few.
    name_not_in_utf8: Option<String>,
    /// Some such names are UTF-8 by chance. Other tools write UTF-8 and do not say so.
    name_not_marked_as_utf8: Option<String>,
}

impl Archive {
    pub(super) fn read(&self, index: usize) -> io::Result<Vec<u8>> {
        // The zip crate refuses a file that inflates to more than its entry says.
        self.zip.borrow_mut().by_index(index).map_err(io::Error::other).and_then(text::read_limited)
    }
}

impl Source {
    /// Why a file that is in the zip will not be found by its name.
    pub(in crate::cartridge) fn misread_names(&self) -> Option<String> {
        let name = self.archive.as_ref()?.name_not_in_utf8.as_ref()?;
        Some(format!("the zip's names are not in UTF-8, so one is read as `{name}`; {ADVICE}"))
    }

    /// The same, once a name has not been found.
    pub(super) fn doubtful_names(&self) -> Option<String> {
        let name = self.archive.as_ref()?.name_not_marked_as_utf8.as_ref()?;
        let doubt = || format!("the zip has `{name}`; if its names are not in UTF-8, {ADVICE}");
        Some(self.misread_names().unwrap_or_else(doubt))
    }
}

pub(super) fn open(files: &dyn FileSystem, path: &Path) -> Result<Source, Fault> {
    let mut source = Source::empty(path);
    let file = files.open(path).map_err(|error| Fault::in_file(path.display(), error))?;
    let ration = Rc::new(Cell::new(LARGEST_INDEX));
    let mut zip = ZipArchive::new(Rationed { file, left: Rc::clone(&ration) }).map_err(|error| {
        let is_named_as_one = case::has_extension(path, "zip");
        let cause = match ration.get() {
            _ if !is_named_as_one => format!("not a cartridge: it is not a folder, a {MANIFEST} or a zip"),
            0 => format!("the zip's list of files is missing, or over the limit of {} MiB", LARGEST_INDEX >> 20),
            _ => format!("the zip is damaged or cut short ({error})"),
        };
        Fault::in_file(path.display(), cause)
    })?;
    ration.set(u64::MAX);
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
        return Err(Fault::in_file(
            path.display(),
            format!("it holds two cartridges, `{wrapper}` and `{other}`; unzip it"),
        ));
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
        total += entry.size();
        if total > LARGEST_TOTAL_MIB << 20 {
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

/// A file that gives only so many bytes.
struct Rationed {
    file: Box<dyn OpenFile>,
    left: Rc<Cell<u64>>,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.by_ref().take(self.left.get()).read(buffer)?;
        self.left.set(self.left.get() - count as u64);
        if self.left.get() < LARGEST_INDEX && claims_too_many_files(&buffer[..count]) {
            self.left.set(0);
        }
        Ok(count)
    }
}

/// The zip crate makes room for as many files as a Zip64 end record claims, before it reads one.
fn claims_too_many_files(record: &[u8]) -> bool {
    let files = record.get(32..).and_then(<[u8]>::first_chunk).copied().map(u64::from_le_bytes);
    record.starts_with(b"PK\x06\x06") && files.is_some_and(|files| files > LARGEST_INDEX / SMALLEST_ENTRY)
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
