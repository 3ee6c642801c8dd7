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

/// The same, for a file that may say what its encoding is. Many that do are UTF-8 all the same.
pub(crate) fn decode_declared(file: &str, bytes: &[u8], encoding: Option<&str>) -> Result<String, Fault> {
    let declared = encoding.and_then(|name| encoding_rs::Encoding::for_label(name.as_bytes()));
    decode(file, bytes).or_else(|fault| {
        let text = declared.and_then(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
        decode(file, text.ok_or(fault)?.as_bytes())
    })
}

/// What a web page or a word processor may have put into a line that does not parse.
pub(crate) fn pasted_trouble(line: &str) -> Option<&'static str> {
    if line.contains(['\u{A0}', '\u{202F}', '\u{200B}']) {
        Some("this line has a no-break or zero-width space, as text pasted from a web page does; type it again")
    } else if line.trim_start().starts_with("```") {
        Some("these backticks only mark where an example begins or ends; delete the line")
    } else if line.contains('\u{1B}') {
        Some("this line has a terminal's colour codes, which cannot be seen; type it again")
    } else {
        (line.contains(['“', '”', '‘']) && !line.contains('"'))
            .then_some("this line has curly quotes; use straight ones")
    }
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
    text.replace(|letter: char| letter.is_control() || letter.is_whitespace(), " ").trim().to_owned()
}
