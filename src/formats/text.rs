//! Text files as editors save them: UTF-8, or UTF-16 with its byte-order mark, and any line ending.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use eolify::{IoExt, LF, Normalize};

use crate::diagnostics::Fault;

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

pub(crate) fn decode(file: impl Display, bytes: &[u8]) -> Result<String, Fault> {
    decode_from(UTF_8, file, bytes)
}

/// A byte-order mark overrules `encoding`. Every line then ends in `\n`.
/// No text has a NUL, but UTF-16 with no mark does.
pub(crate) fn decode_from(encoding: &'static Encoding, file: impl Display, bytes: &[u8]) -> Result<String, Fault> {
    let (text, used, is_malformed) = encoding.decode(bytes);
    let text = LF::normalize_str(&text);
    let faulty = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed).or_else(|| text.find('\0'));
    let Some(at) = faulty else { return Ok(text) };
    Err(Fault::at_offset(file, &text, at, format!("this is not {} text; save the file as UTF-8", used.name())))
}

/// The same as `decode`, for text that is read as it arrives.
pub(crate) fn stream(reader: impl Read) -> impl BufRead {
    BufReader::new(LF::wrap_reader(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)))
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

/// Converts a type to and from `String` by its `Display` and `FromStr`,
/// for `#[serde(try_from = "String", into = "String")]`.
macro_rules! string_conversions {
    ($type:ty) => {
        impl TryFrom<String> for $type {
            type Error = <Self as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }
    };
}

pub(crate) use string_conversions;
