//! An open 7z. Only MAME's sets and artwork come as those.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use sevenz_rust2::{ArchiveEntry, ArchiveReader, Password};

use super::archive::LARGEST_TOTAL_MIB;
use super::file_system::{FileSystem, OpenFile};
use super::paths::is_clutter;
use crate::diagnostics::Fault;
use crate::formats::text;
use crate::limits::watchdog;

/// For its list of files, and for unpacking. It is enough for 7-Zip's strongest setting.
const MOST_MEMORY_KIB: usize = 80 << 10;

pub(super) struct SevenZip(RefCell<ArchiveReader<Box<dyn OpenFile>>>);

impl SevenZip {
    pub(super) fn open(files: &dyn FileSystem, path: &Path) -> Result<Self, Fault> {
        let label = path.display().to_string();
        let file = files.open(path).map_err(|error| Fault::in_file(&label, error))?;
        let read = || ArchiveReader::new_with_memory_limit(file, Password::empty(), MOST_MEMORY_KIB);
        let mut reader = watchdog::confine(&label, read)?.map_err(|error| Fault::in_file(&label, trouble(&error)))?;
        reader.set_thread_count(1);
        Ok(Self(RefCell::new(reader)))
    }

    /// Each file's index and name.
    pub(super) fn names(&self) -> Vec<(usize, String)> {
        let is_wanted = |(_, entry): &(usize, &ArchiveEntry)| !entry.is_directory && !is_clutter(&entry.name);
        let reader = self.0.borrow();
        reader
            .archive()
            .files
            .iter()
            .enumerate()
            .filter(is_wanted)
            .map(|(at, entry)| (at, entry.name.clone()))
            .collect()
    }

    pub(super) fn checksum(&self, index: usize) -> Option<(u64, u32)> {
        let reader = self.0.borrow();
        reader.archive().files.get(index).filter(|entry| entry.has_crc).map(|entry| (entry.size, entry.crc as u32))
    }

    pub(super) fn read(&self, index: usize) -> io::Result<Vec<u8>> {
        self.read_all(&[index])?.remove(&index).ok_or(io::ErrorKind::NotFound.into())
    }

    /// All that is before a file may have to be unpacked to reach it, so several are best read together.
    pub(super) fn read_all(&self, wanted: &[usize]) -> io::Result<BTreeMap<usize, Vec<u8>>> {
        let (mut reader, mut unpacked) = (self.0.borrow_mut(), BTreeMap::new());
        let entries = &reader.archive().files;
        let total = entries.iter().fold(0_u64, |total, entry| total.saturating_add(entry.size));
        let wanted = wanted.iter().filter_map(|&index| Some((entries.get(index)?, index)));
        if total > LARGEST_TOTAL_MIB << 20 || wanted.clone().any(|(it, _)| it.size > text::LARGEST_FILE_MIB << 20) {
            let limits = format!("{} MiB for a file, or {LARGEST_TOTAL_MIB} MiB in all", text::LARGEST_FILE_MIB);
            return Err(io::Error::other(format!("the 7z inflates to more than the limit of {limits}")));
        }
        let mut left = BTreeMap::from_iter(wanted.map(|(entry, index)| (entry.name.clone(), index)));
        let unpack = |entry: &ArchiveEntry, contents: &mut dyn io::Read| {
            match left.remove(&entry.name) {
                Some(index) => _ = unpacked.insert(index, text::read_limited(contents)?),
                None if left.is_empty() => {}
                None => _ = io::copy(contents, &mut io::sink())?,
            }
            Ok(!left.is_empty())
        };
        let outcome = Fault::contain(|| reader.for_each_entries(unpack).map_err(|error| Fault::new(trouble(&error))));
        outcome.map(|()| unpacked).map_err(|fault| io::Error::other(fault.to_string()))
    }
}

fn trouble(error: &sevenz_rust2::Error) -> String {
    use sevenz_rust2::Error;
    match error {
        Error::PasswordRequired | Error::UnsupportedCompressionMethod(_) => {
            "the 7z has a password or an unusual compression; unpack it first".to_owned()
        }
        Error::MaxMemLimited { .. } => {
            format!("the 7z needs more than the limit of {} MiB to unpack", MOST_MEMORY_KIB >> 10)
        }
        // The crate's own words are only those of `Debug`.
        _ => "the 7z is damaged or cut short".to_owned(),
    }
}
