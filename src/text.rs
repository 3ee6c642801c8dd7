//! Text files as editors save them: UTF-8 or UTF-16, with or without a byte-order mark.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Fault;

pub(crate) const LARGEST_FILE_MIB: u64 = 16;

/// Reads to the end, but refuses anything past the limit before it fills memory.
pub(crate) fn read_limited(reader: impl Read) -> io::Result<Vec<u8>> {
    let limit = LARGEST_FILE_MIB << 20;
    let mut bytes = Vec::new();
    if reader.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!("larger than the limit of {LARGEST_FILE_MIB} MiB")));
    }
    Ok(bytes)
}

pub(crate) fn read(path: &Path) -> Result<String, Fault> {
    let bytes = File::open(path).and_then(read_limited).map_err(|error| Fault::in_file(path.display(), error))?;
    decode(path.display(), &bytes)
}

pub(crate) fn decode(file: impl Display, bytes: &[u8]) -> Result<String, Fault> {
    let mut decoded = Vec::with_capacity(bytes.len());
    as_utf8(bytes).read_to_end(&mut decoded).map_err(|error| Fault::in_file(&file, error))?;
    let with_plain_line_ends = |text: String| text.replace("\r\n", "\n").replace('\r', "\n");
    String::from_utf8(decoded).map(with_plain_line_ends).map_err(|error| {
        let valid = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        Fault::at_offset(file, &valid, valid.len(), NOT_UTF8)
    })
}

pub(crate) const NOT_UTF8: &str = "this is not UTF-8 text; save the file as UTF-8";

/// Drops a byte-order mark, and turns the UTF-16 that one may announce into UTF-8.
pub(crate) fn as_utf8(reader: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)
}

pub(crate) fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// A stranger's text must not send the terminal commands.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', " ")
}

pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}
