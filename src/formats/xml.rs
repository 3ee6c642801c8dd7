//! XML as editors save it, for drawings and stories alike.

use std::borrow::Cow;

use resvg::usvg::roxmltree::{self, Document};

use crate::diagnostics::{Fault, Location, token_at};
use crate::formats::text;

const MOST_TAGS: usize = 200_000;
const MOST_ENTITY_BYTES: usize = 8 << 20;
/// More than a fault quotes.
const LONGEST_QUOTED_TAG: usize = 512;

#[derive(Default)]
pub(crate) struct XmlText {
    pub(crate) text: String,
    /// Where each line starts in `text`. Lines that were trimmed from its head start at 0.
    line_starts: Vec<usize>,
}

impl XmlText {
    pub(crate) fn decode(label: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let declared = xmldecl::parse(bytes.trim_ascii_start()).unwrap_or(encoding_rs::UTF_8);
        let advice = r#"or say what it is on its first line, as in <?xml version="1.0" encoding="ISO-8859-1"?>"#;
        Ok(Self::new(&text::decode_from(declared, label, bytes).map_err(|fault| fault.and(advice))?))
    }

    pub(crate) fn new(whole: &str) -> Self {
        // XML allows nothing before its declaration, but people leave blank lines there.
        let text = whole.trim_start();
        let trimmed = whole.len() - text.len();
        let later_lines = whole.match_indices('\n').map(|(at, _)| (at + 1).saturating_sub(trimmed));
        Self { text: text.to_owned(), line_starts: std::iter::once(0).chain(later_lines).collect() }
    }

    fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// Of the tag or the word that starts at `offset`.
    pub(crate) fn locate(&self, label: &str, offset: usize) -> Location {
        let near = &self.text[..self.text.floor_char_boundary(offset.saturating_add(LONGEST_QUOTED_TAG))];
        let span = match near.get(offset..).filter(|rest| rest.starts_with('<')) {
            Some(tag) => offset..tag.find('>').map_or(near.len(), |end| offset + end + 1),
            None => token_at(near, offset),
        };
        Location::line(label, self.line(offset)).quoting(&self.text, span)
    }

    /// Refuses what the parser itself must be spared.
    pub(crate) fn vet(&self, label: &str) -> Result<(), Fault> {
        let (text, refuse) = (&self.text, |offset: usize, cause: &str| Fault::at(self.locate(label, offset), cause));
        if let Some((offset, _)) = text.match_indices('<').nth(MOST_TAGS) {
            return Err(refuse(offset, "the file is over the limit of 50,000 elements"));
        }
        // Illustrator names its styles and namespaces with entities, so plain ones are allowed.
        let references = text.matches('&').count();
        for (count, (offset, _)) in text.match_indices("<!ENTITY").enumerate() {
            let quoted = text[offset..].trim_start_matches(|letter| !matches!(letter, '"' | '\''));
            let value = quoted.split_at_checked(1).and_then(|(quote, rest)| rest.split(quote).next());
            let value = value.unwrap_or_default();
            if value.contains(['&', '<'])
                || value.len().max(count).saturating_mul(references) > MOST_ENTITY_BYTES
                || count > 4096
            {
                return Err(refuse(offset, "an entity may hold only a little plain text"));
            }
        }
        Ok(())
    }

    /// `text` is this one, or a copy with the same lines. No entity is ever read from elsewhere.
    pub(crate) fn parse<'t>(&self, text: &'t str, label: &str, format: &str) -> Result<Document<'t>, Fault> {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        Document::parse_with_options(text, options).map_err(|error| {
            let [row, column] = [error.pos().row, error.pos().col].map(|number| (number as usize).saturating_sub(1));
            let start = self.text.split_inclusive('\n').take(row).map(str::len).sum();
            let line = self.text[start..].lines().next().unwrap_or_default();
            let offset = match error {
                roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
                    self.text.trim_end().len()
                }
                _ => start + line.char_indices().nth(column).map_or(line.len(), |(at, _)| at),
            };
            let cause = match error {
                roxmltree::Error::MalformedEntityReference(_) => "write `&` as `&amp;`".to_owned(),
                roxmltree::Error::InvalidChar2(..) if line.contains(['“', '”', '‘', '’']) => {
                    "put values in straight quotes, not curly ones".to_owned()
                }
                _ => error.to_string(),
            };
            Fault::at(self.locate(label, offset), format!("this is not well-formed {format}: {cause}"))
        })
    }
}

/// Text as XML or HTML has it, between tags or double quotes.
pub(crate) fn escaped(text: &str) -> Cow<'_, str> {
    // Every attribute of every drawing comes here, and few have any of these.
    if !text.bytes().any(|byte| matches!(byte, b'&' | b'<' | b'>' | b'"')) {
        return text.into();
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").into()
}
