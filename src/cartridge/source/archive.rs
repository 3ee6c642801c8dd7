//! An open zip, whose index may take only so much memory.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::rc::Rc;

use zip::ZipArchive;

use super::file_system::OpenFile;
use crate::formats::text;

/// Of all of a cartridge's files.
pub(super) const LARGEST_TOTAL_MIB: u64 = 128;
/// Several times what the most files allowed need. The whole index is held in memory.
pub(super) const LARGEST_INDEX: u64 = 8 << 20;
/// What an entry with no name takes in the index.
const SMALLEST_ENTRY: u64 = 46;
const ADVICE: &str = "unzip it on the machine that made it, and zip it with `glasshouse pack`";

pub(super) struct Archive {
    pub(super) zip: RefCell<ZipArchive<LimitedFile>>,
    /// Older zip tools write names in their machine's code page, and do not say which it is.
    /// They are read in the one that the format prescribes, which is right for few.
    pub(super) name_not_in_utf8: Option<String>,
    /// Some such names are UTF-8 by chance. Other tools write UTF-8 and do not say so.
    pub(super) name_not_marked_as_utf8: Option<String>,
}

impl Archive {
    pub(super) fn read(&self, index: usize) -> io::Result<Vec<u8>> {
        // The zip crate refuses a file that inflates to more than its entry says.
        let read = self.zip.borrow_mut().by_index(index).map_err(io::Error::from).and_then(text::read_limited);
        read.map_err(explained)
    }

    pub(super) fn checksum(&self, index: usize) -> Option<(u64, u32)> {
        self.zip.borrow_mut().by_index_raw(index).ok().map(|entry| (entry.size(), entry.crc32()))
    }

    /// Why a file that is in the zip will not be found by its name.
    pub(super) fn misread_names(&self) -> Option<String> {
        let name = self.name_not_in_utf8.as_ref()?;
        Some(format!("the zip's names are not in UTF-8, so one is read as `{name}`; {ADVICE}"))
    }

    /// The same, once a name has not been found.
    pub(super) fn doubtful_names(&self) -> Option<String> {
        let name = self.name_not_marked_as_utf8.as_ref()?;
        let doubt = || format!("the zip has `{name}`; if its names are not in UTF-8, {ADVICE}");
        Some(self.misread_names().unwrap_or_else(doubt))
    }
}

/// A file that gives only so many bytes.
pub(super) struct LimitedFile {
    pub(super) file: Box<dyn OpenFile>,
    pub(super) left: Rc<Cell<u64>>,
}

impl Read for LimitedFile {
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

impl Seek for LimitedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

/// The libraries' own words do not say that a file is damaged.
pub(super) fn explained(error: io::Error) -> io::Error {
    match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::InvalidData | ErrorKind::UnexpectedEof => {
            io::Error::other(format!("the zip is damaged here ({error})"))
        }
        _ => error,
    }
}
