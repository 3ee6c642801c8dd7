//! How a program that `export --program` has written ends: where its game begins, in eight bytes, and then a mark.

use std::io::{Read, Seek, SeekFrom};

const MARK: [u8; 16] = *b"\0glasshouse-game";
pub(crate) const LENGTH: usize = size_of::<u64>() + MARK.len();

pub(crate) fn write(offset: u64) -> Vec<u8> {
    [&offset.to_le_bytes()[..], &MARK].concat()
}

/// The offset of the game; `None` for any other file.
pub(crate) fn read(mut file: impl Read + Seek) -> Option<u64> {
    let mut footer = [0; LENGTH];
    file.seek(SeekFrom::End(-(LENGTH as i64))).and_then(|_| file.read_exact(&mut footer)).ok()?;
    Some(u64::from_le_bytes(footer.strip_suffix(&MARK)?.try_into().ok()?))
}
