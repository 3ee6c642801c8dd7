//! The text of an SVG file, what parsing it may cost, and faults at places in it.

use std::collections::HashSet;
use std::fmt::Display;

use resvg::usvg::roxmltree::{Document, Node};

use super::{DEEPEST_NESTING, Stop};
use crate::cartridge::allowance::{Allowance, Allowances};
use crate::cartridge::{Source, bitmap};
use crate::diagnostics::{Fault, Location};
use crate::formats::xml::XmlText;

// Of parsing, in steps of `Allowances::reading`.
const BYTE: f64 = 0.5;
const TAG: f64 = 30.0;
const ATTRIBUTE: f64 = 20.0;

pub(in crate::cartridge) struct SvgFile {
    pub(super) name: String,
    pub(crate) label: String,
    pub(super) xml: XmlText,
}

impl SvgFile {
    /// A bitmap is read as a drawing that holds nothing else.
    pub(crate) fn read(source: &Source, name: &str) -> Result<Self, Fault> {
        Self::from_bytes(name, source.label(name), &source.read(name)?)
    }

    pub(super) fn from_bytes(name: &str, label: String, bytes: &[u8]) -> Result<Self, Fault> {
        if !bitmap::is_one(bytes) {
            return Ok(Self { name: name.to_owned(), xml: XmlText::decode(&label, bytes)?, label });
        }
        let header = bitmap::measure(bytes).map_err(|refusal| Fault::in_file(&label, refusal))?;
        let link: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let size = format!("width='{}' height='{}'", header.width, header.height);
        let drawing = format!("<svg xmlns='http://www.w3.org/2000/svg' {size}><image {size} href='{link}'/></svg>");
        Ok(Self::new("", label, &drawing))
    }

    pub(crate) fn new(name: &str, label: String, whole: &str) -> Self {
        Self { name: name.to_owned(), label, xml: XmlText::new(whole) }
    }

    pub(super) fn document(&self, allowed: &mut Allowances) -> Result<Document<'_>, Fault> {
        weigh_xml(&self.xml, &self.label, allowed)?;
        let document = self.parse(&self.xml.text, allowed)?;
        if !document.root_element().has_tag_name("svg") {
            return Err(self.fault(document.root_element(), "this is not an SVG drawing"));
        }
        limit_depth(&document).map_err(|stop| self.stopped(stop))?;
        Ok(document)
    }

    pub(super) fn parse<'t>(&self, text: &'t str, allowed: &mut Allowances) -> Result<Document<'t>, Fault> {
        allowed.memory.confine(&self.label, || self.xml.parse(text, &self.label, "SVG"))?
    }

    pub(super) fn locate(&self, offset: usize) -> Location {
        self.xml.locate(&self.label, offset)
    }

    pub(super) fn fault(&self, node: Node<'_, '_>, cause: impl Display) -> Fault {
        self.fault_at(node.range().start, cause)
    }

    pub(super) fn stopped(&self, Stop { offset, cause }: Stop) -> Fault {
        self.fault_at(offset, cause)
    }

    pub(super) fn fault_at(&self, offset: usize, cause: impl Display) -> Fault {
        Fault::at(self.locate(offset), cause)
    }
}

/// Refuses XML that would take too long to parse.
pub(in crate::cartridge) fn weigh_xml(xml: &XmlText, label: &str, allowed: &mut Allowances) -> Result<(), Fault> {
    xml.vet(label)?;
    charge_for_parsing(&xml.text, &mut allowed.reading)
        .map_err(|stop| Fault::at(xml.locate(label, stop.offset), stop.cause))
}

/// Counts the work of parsing before it is done. The parser compares each attribute with every other of its element,
/// and with every namespace.
fn charge_for_parsing(text: &str, steps: &mut Allowance) -> Result<(), Stop> {
    let (mut prefixes, mut start) = (HashSet::new(), 0);
    // No value may hold a `<`, so each piece has one tag at most.
    for piece in text.split('<') {
        let (mut count, mut name_bytes) = (0.0, 0.0);
        for name in attribute_names(piece) {
            prefixes.extend(name.strip_prefix("xmlns:"));
            (count, name_bytes) = (count + 1.0, name_bytes + name.len() as f64);
        }
        let comparisons = (1.0 + count + name_bytes / 64.0) * (count + prefixes.len() as f64);
        let advice = if comparisons > 1e4 { "use fewer attributes and namespaces" } else { "use smaller files" };
        steps
            .spend(BYTE * piece.len() as f64 + TAG + ATTRIBUTE * count + comparisons)
            .map_err(|cause| Stop { offset: start, cause: format!("{cause}; {advice}") })?;
        start += piece.len() + 1;
    }
    Ok(())
}

/// All that walks a drawing may then do so by recursion.
fn limit_depth(document: &Document<'_>) -> Result<(), Stop> {
    let mut depths = Vec::new();
    for node in document.descendants() {
        let depth = node.parent().map_or(0, |parent| depths[parent.id().get_usize()] + 1);
        if node.is_element() && depth > DEEPEST_NESTING {
            return Err(Stop::too_deep(node));
        }
        depths.push(depth);
    }
    Ok(())
}

/// `tag` starts just after its `<`.
fn attribute_names(tag: &str) -> impl Iterator<Item = &str> {
    let mut rest = if tag.starts_with(['!', '?']) { "" } else { tag };
    std::iter::from_fn(move || {
        let (before, quoted) = rest.split_at(rest.bytes().position(|byte| matches!(byte, b'"' | b'\'' | b'>'))?);
        let quote = quoted.chars().next().filter(|&quote| quote != '>')?;
        rest = quoted[1..].split_once(quote)?.1;
        Some(before.trim_end().trim_end_matches('=').split_ascii_whitespace().next_back().unwrap_or_default())
    })
}
