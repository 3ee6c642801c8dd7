//! The text of an SVG file, and faults at places in it.

use std::fmt::Display;

use resvg::usvg::roxmltree::{Document, Node};

use super::{Stop, parse_cost};
use crate::cartridge::allowance::Allowances;
use crate::cartridge::{Source, bitmap};
use crate::diagnostics::{Fault, Location};
use crate::formats::xml::XmlText;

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
        Ok(Self::new(
            "",
            label,
            &format!("<svg xmlns='http://www.w3.org/2000/svg' {size}><image {size} href='{link}'/></svg>"),
        ))
    }

    pub(crate) fn new(name: &str, label: String, whole: &str) -> Self {
        Self { name: name.to_owned(), label, xml: XmlText::new(whole) }
    }

    pub(super) fn document(&self, allowed: &mut Allowances) -> Result<Document<'_>, Fault> {
        self.xml.vet(&self.label)?;
        parse_cost::weigh(&self.xml.text, &mut allowed.reading).map_err(|stop| self.stopped(stop))?;
        let document = self.parse(&self.xml.text, allowed)?;
        if !document.root_element().has_tag_name("svg") {
            return Err(self.fault(document.root_element(), "this is not an SVG drawing"));
        }
        parse_cost::limit_depth(&document).map_err(|stop| self.stopped(stop))?;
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
