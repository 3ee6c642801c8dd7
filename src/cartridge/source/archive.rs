//! A cartridge that is a zip.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::rc::Rc;

use zip::{CompressionMethod, ZipArchive};

use super::{Content, LARGEST_TOTAL_MIB, MANIFEST, Source, is_clutter, is_manifest, no_manifest};
use crate::{Fault, text};

/// Several times what the most files allowed need. The whole index is held in memory.
const LARGEST_INDEX: u64 = 8 << 20;

pub(super) struct Archive(RefCell<ZipArchive<Rationed>>);

impl Archive {
    pub(super) fn read(&self, index: usize) -> io::Result<Vec<u8>> {
        // The zip crate refuses a file that inflates to more than its entry says.
        self.0.borrow_mut().by_index(index).map_err(io::Error::other).and_then(text::read_limited)
    }
}

pub(super) fn open(path: &Path) -> Result<Source, Fault> {
    let mut source = Source::empty(path);
    let file = File::open(path).map_err(|error| Fault::in_file(path.display(), error))?;
    let ration = Rc::new(Cell::new(LARGEST_INDEX));
    let mut zip = ZipArchive::new(Rationed { file, left: Rc::clone(&ration) }).map_err(|error| {
        let is_named_as_one = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        let cause = match ration.get() {
            _ if !is_named_as_one => format!("not a cartridge: it is not a folder, a {MANIFEST} or a zip"),
            0 => "the zip's list of files is missing, or far too long".to_owned(),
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
    let mut total = 0;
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
    source.archive = Some(Archive(RefCell::new(zip)));
    Ok(source)
}

/// A file that gives only so many bytes.
struct Rationed {
    file: File,
    left: Rc<Cell<u64>>,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.by_ref().take(self.left.get()).read(buffer)?;
        self.left.set(self.left.get() - count as u64);
        Ok(count)
    }
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
