//! SVG files, taken apart into shapes that can each be drawn alone at any size.

mod bulk;
mod effort;
mod elements;
mod fonts;
mod images;
mod labels;
mod marking;
mod markup;
mod naming;
mod omissions;
mod plain;
mod remarks;
mod shape;
mod shaping;
mod strokes;
mod style;

use std::fmt::Display;
use std::sync::Arc;

use resvg::tiny_skia::{Size, Transform};
use resvg::usvg::roxmltree::{Document, Node};
use resvg::usvg::{self, Tree};

use self::effort::Excess;
use self::elements::{Ids, attribute, href, own_attributes, property, urls};
pub(super) use self::fonts::Fonts;
use self::images::Images;
use self::marking::Marks;
pub(super) use self::naming::Naming;
pub(crate) use self::naming::segments_pattern;
use self::plain::Plain;
use self::remarks::{Stop, Warnings};
pub(crate) use self::shape::Shape;
use super::allowance::Allowances;
use super::source::Source;
use super::{Reader, bitmap};
use crate::diagnostics::Fault;
use crate::formats::xml::XmlText;

pub(super) const SHOW_EVERYTHING: &str = "* { display: inline !important; visibility: visible !important }";
const DEEPEST_NESTING: u32 = 128;

pub(super) struct SvgFile {
    name: String,
    pub(super) label: String,
    xml: XmlText,
}

/// A drawing that is ready for usvg.
struct Prepared {
    plain: Plain,
    images: Images,
    /// The name and place of each marked element.
    marked: Vec<(String, String)>,
}

/// A drawing's named shapes, and what is left when they are taken out.
pub(super) struct Parts {
    pub(super) named: Vec<Part>,
    pub(super) rest: Shape,
    /// From the units of the `viewBox`, which an editor's rulers show, to the page's.
    pub(super) units: Transform,
}

pub(super) struct Part {
    pub(super) name: String,
    /// `file:line`
    pub(super) place: String,
    pub(super) shape: Shape,
}

impl SvgFile {
    /// A bitmap is read as a drawing that holds nothing else.
    pub(super) fn read(source: &Source, name: &str) -> Result<Self, Fault> {
        Self::from_bytes(name, source.label(name), &source.read(name)?)
    }

    fn from_bytes(name: &str, label: String, bytes: &[u8]) -> Result<Self, Fault> {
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

    pub(super) fn new(name: &str, label: String, whole: &str) -> Self {
        Self { name: name.to_owned(), label, xml: XmlText::new(whole) }
    }

    /// The whole drawing, as it looks under the style sheet `css`.
    pub(super) fn whole(&self, css: &str, reader: &mut Reader<'_>) -> Result<Shape, Fault> {
        let prepared = self.prepare(Naming::Nothing, reader)?;
        self.convert(&self.vet(&prepared, reader)?, css, &prepared.images, reader)
    }

    pub(super) fn take_apart(&self, naming: Naming<'_>, reader: &mut Reader<'_>) -> Result<Parts, Fault> {
        let prepared = self.prepare(naming, reader)?;
        let (document, count) = (self.vet(&prepared, reader)?, prepared.marked.len());
        let mut convert = |css: &str| self.convert(&document, css, &prepared.images, reader);
        let shown = convert(&marking::show_the_marked())?;
        let rest = if count == 0 { shown.clone() } else { convert(&marking::hide_the_marked())?.on_page(shown.page()) };

        let mut shapes = marking::find(&shown, count);
        // What is hidden inside a segment stays so, unless that is all there is to it.
        if shapes.iter().any(Option::is_none) {
            let forced = marking::find(&convert(SHOW_EVERYTHING)?.on_page(shown.page()), count);
            shapes = shapes.into_iter().zip(forced).map(|(shape, forced)| shape.or(forced)).collect();
        }
        let named = prepared.marked.iter().cloned().zip(shapes).map(|((name, place), shape)| Part {
            name,
            place,
            shape: shape.unwrap_or_else(|| shown.nothing()),
        });
        Ok(Parts { named: named.collect(), units: units(document.root_element(), shown.page()), rest })
    }

    fn document(&self, allowed: &mut Allowances) -> Result<Document<'_>, Fault> {
        self.xml.vet(&self.label)?;
        markup::weigh(&self.xml.text, &mut allowed.reading).map_err(|stop| self.stopped(stop))?;
        let document = self.parse(&self.xml.text, allowed)?;
        if !document.root_element().has_tag_name("svg") {
            return Err(self.fault(document.root_element(), "this is not an SVG drawing"));
        }
        markup::limit_depth(&document).map_err(|stop| self.stopped(stop))?;
        Ok(document)
    }

    fn prepare(&self, naming: Naming<'_>, reader: &mut Reader<'_>) -> Result<Prepared, Fault> {
        let document = self.document(&mut reader.allowed)?;
        let images = Images::gather(self, &document, reader)?;
        let Reader { allowed: Allowances { reading, memory, .. }, findings, .. } = reader;
        let chosen =
            naming::choose(&document, naming, reading, |node, warning| findings.warn(|| self.fault(node, warning)));
        let chosen = chosen.map_err(|stop| self.stopped(stop))?;
        let (marks, mut warnings) = (Marks::on(&chosen), Warnings::default());
        let plain = memory.confine(&self.label, || Plain::write(&document, &marks, &images, reading, &mut warnings))?;
        let plain = plain.map_err(|stop| self.stopped(stop))?;
        for (offset, warning) in warnings.in_order() {
            findings.warn(|| self.fault_at(offset, warning));
        }
        if findings.thorough {
            omissions::warn_of_elements(&document, |node, warning| findings.warn(|| self.fault(node, warning)));
        }
        Ok(Prepared {
            plain,
            images,
            marked: chosen.into_iter().map(|(node, name)| (name, self.place(node))).collect(),
        })
    }

    /// Refuses what would exhaust the machine, and finds the fonts.
    fn vet<'p>(&self, prepared: &'p Prepared, reader: &mut Reader<'_>) -> Result<Document<'p>, Fault> {
        let Prepared { plain, images, .. } = prepared;
        let document = self.parse(&plain.text, &mut reader.allowed)?;
        bulk::weigh(plain, &document, images, &mut reader.allowed).map_err(|stop| self.stopped(stop))?;
        if document.descendants().any(|node| node.has_tag_name("text")) {
            fonts::load(reader)?;
        }
        if reader.findings.thorough {
            omissions::warn_of_what_is_missing(&document, &reader.fonts, |node, warning| {
                reader.findings.warn(|| self.fault_at(plain.origin(node).unwrap_or_default(), warning));
            });
        }
        Ok(document)
    }

    fn parse<'t>(&self, text: &'t str, allowed: &mut Allowances) -> Result<Document<'t>, Fault> {
        allowed.memory.confine(&self.label, || self.xml.parse(text, &self.label, "SVG"))?
    }

    fn convert(
        &self,
        document: &Document<'_>,
        css: &str,
        images: &Images,
        reader: &mut Reader<'_>,
    ) -> Result<Shape, Fault> {
        let options = usvg::Options {
            style_sheet: Some(css.to_owned()),
            max_depth: DEEPEST_NESTING + 2,
            font_family: fonts::USUAL.to_owned(),
            ..Default::default()
        };
        let resolvers = usvg::Resolvers { image_href: images.resolver(), font: &reader.fonts };
        let tree = reader.allowed.memory.confine(&self.label, || Tree::from_xmltree(document, &options, &resolvers))?;
        tree.map(|tree| Shape::whole(Arc::new(tree)))
            .map_err(|error| self.fault_at(self.xml.text.find("<svg").unwrap_or_default(), error))
    }

    /// Charges for drawing all of a shape that came from this file.
    pub(super) fn charge(&self, shape: &Shape, reader: &mut Reader<'_>) -> Result<(), Fault> {
        shape.charge(Transform::identity(), shape.page(), &mut reader.allowed.effort).map_err(
            |Excess { cause, near_id }| {
                let quoted = ['"', '\''].map(|quote| format!(" id={quote}{near_id}{quote}"));
                match quoted.iter().find_map(|attribute| self.xml.text.find(attribute)) {
                    Some(offset) => self.fault_at(offset, cause),
                    None => Fault::in_file(&self.label, cause),
                }
            },
        )
    }

    fn place(&self, node: Node<'_, '_>) -> String {
        format!("{}:{}", self.label, self.xml.line(node.range().start))
    }

    fn fault(&self, node: Node<'_, '_>, cause: impl Display) -> Fault {
        self.fault_at(node.range().start, cause)
    }

    fn stopped(&self, Stop { offset, cause }: Stop) -> Fault {
        self.fault_at(offset, cause)
    }

    fn fault_at(&self, offset: usize, cause: impl Display) -> Fault {
        Fault::at_line(&self.label, self.xml.line(offset), cause)
    }
}

fn units(root: Node<'_, '_>, page: Size) -> Transform {
    let Some(view) = root.attribute("viewBox").and_then(|text| text.parse::<svgtypes::ViewBox>().ok()) else {
        return Transform::identity();
    };
    let Some(size) = Size::from_wh(view.w as f32, view.h as f32) else { return Transform::identity() };
    let scaled = match root.attribute("preserveAspectRatio") {
        Some("none") => Transform::from_scale(page.width() / size.width(), page.height() / size.height()),
        _ => super::fit(size, page),
    };
    scaled.pre_translate(-view.x as f32, -view.y as f32)
}
