//! SVG files, taken apart into shapes that can each be drawn alone at any size.

mod bulk;
mod effort;
mod fonts;
mod images;
mod marking;
mod naming;
mod omissions;
mod shape;

use std::fmt::Display;
use std::sync::Arc;

use resvg::tiny_skia::{Size, Transform};
use resvg::usvg::roxmltree::{Document, Node};
use resvg::usvg::{self, Tree};

use self::effort::Excess;
pub(super) use self::fonts::Fonts;
use self::images::Images;
pub(super) use self::naming::Naming;
pub(crate) use self::naming::segments_pattern;
pub(crate) use self::shape::Shape;
use super::source::Source;
use super::{Reader, XmlText, bitmap};
use crate::{Fault, watchdog};

pub(super) const SHOW_EVERYTHING: &str = "* { display: inline !important; visibility: visible !important }";
const DEEPEST_NESTING: u32 = 128;
const XLINK: &str = "http://www.w3.org/1999/xlink";

pub(super) struct SvgFile {
    name: String,
    pub(super) label: String,
    xml: XmlText,
    /// The console's own drawings are not timed, so that a slow machine can never refuse them.
    is_a_strangers: bool,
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
        let (label, bytes) = (source.label(name), source.read(name)?);
        if bitmap::format(&bytes).is_none() {
            return Ok(Self { is_a_strangers: !source.is_embedded(), ..Self::from_bytes(name, label, &bytes)? });
        }
        let (width, height) = bitmap::measure(&bytes).map_err(|refusal| Fault::in_file(&label, refusal))?;
        let link: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let size = format!("width='{width}' height='{height}'");
        Ok(Self::new(
            "",
            label,
            &format!("<svg xmlns='http://www.w3.org/2000/svg' {size}><image {size} href='{link}'/></svg>"),
        ))
    }

    fn from_bytes(name: &str, label: String, bytes: &[u8]) -> Result<Self, Fault> {
        Ok(Self { name: name.to_owned(), xml: XmlText::decode(&label, bytes)?, label, is_a_strangers: true })
    }

    pub(super) fn new(name: &str, label: String, whole: &str) -> Self {
        Self { name: name.to_owned(), label, xml: XmlText::new(whole), is_a_strangers: false }
    }

    /// The whole drawing, as it looks under the style sheet `css`.
    pub(super) fn whole(&self, css: &str, reader: &mut Reader<'_>) -> Result<Shape, Fault> {
        let (document, images) = self.vet(reader)?;
        Ok(Shape::whole(self.convert(&document, css, &images, &reader.fonts)?))
    }

    pub(super) fn take_apart(&self, naming: Naming<'_>, reader: &mut Reader<'_>) -> Result<Parts, Fault> {
        let (document, images) = self.vet(reader)?;
        let chosen =
            naming::choose(&document, naming, |node, warning| reader.findings.warn(|| self.fault(node, warning)));
        let marked_text = marking::mark(&self.xml.text, &chosen);
        let marked = self.parse(&marked_text)?;
        let convert = |css: &str| self.convert(&marked, css, &images, &reader.fonts);
        let shown = Shape::whole(convert(&marking::show_the_marked())?);
        let rest = if chosen.is_empty() {
            shown.clone()
        } else {
            Shape::whole(convert(&marking::hide_the_marked())?).on_page(shown.page())
        };

        let mut shapes = marking::find(&shown, chosen.len());
        // What is hidden inside a segment stays so, unless that is all there is to it.
        if shapes.iter().any(Option::is_none) {
            let forced = marking::find(&Shape::whole(convert(SHOW_EVERYTHING)?).on_page(shown.page()), chosen.len());
            shapes = shapes.into_iter().zip(forced).map(|(shape, forced)| shape.or(forced)).collect();
        }
        let named = chosen.into_iter().zip(shapes).map(|((node, name), shape)| Part {
            name,
            place: self.place(node),
            shape: shape.unwrap_or_else(|| shown.nothing()),
        });
        Ok(Parts { named: named.collect(), units: units(document.root_element(), shown.page()), rest })
    }

    /// Refuses what would exhaust the machine, and warns of what cannot be drawn.
    fn vet(&self, reader: &mut Reader<'_>) -> Result<(Document<'_>, Images), Fault> {
        let document = self.document()?;
        self.confine(|| bulk::weigh(self, &document, &mut reader.allowed))??;
        let images = Images::gather(self, &document, reader)?;
        if document.descendants().any(|node| node.has_tag_name("text")) {
            fonts::load(reader)?;
        }
        if reader.findings.thorough {
            omissions::warn(self, &document, reader);
        }
        Ok((document, images))
    }

    pub(super) fn document(&self) -> Result<Document<'_>, Fault> {
        self.xml.vet(&self.label)?;
        let document = self.parse(&self.xml.text)?;
        if !document.root_element().has_tag_name("svg") {
            return Err(self.fault(document.root_element(), "this is not an SVG drawing"));
        }
        Ok(document)
    }

    fn parse<'t>(&self, text: &'t str) -> Result<Document<'t>, Fault> {
        self.confine(|| self.xml.parse(text, &self.label, "SVG"))?
    }

    fn convert(&self, document: &Document<'_>, css: &str, images: &Images, fonts: &Fonts) -> Result<Arc<Tree>, Fault> {
        let options = usvg::Options {
            style_sheet: Some(css.to_owned()),
            max_depth: DEEPEST_NESTING + 2,
            font_family: fonts::USUAL.to_owned(),
            ..Default::default()
        };
        let resolvers = usvg::Resolvers { image_href: images.resolver(), font: fonts };
        let tree = self.confine(|| Tree::from_xmltree(document, &options, &resolvers))?;
        tree.map(Arc::new)
            .map_err(|error| Fault::at_line(&self.label, self.xml.line(document.root_element().range().start), error))
    }

    fn confine<T>(&self, work: impl FnOnce() -> T) -> Result<T, Fault> {
        if self.is_a_strangers {
            watchdog::confine_and_time(&self.label, work)
        } else {
            watchdog::confine(&self.label, work)
        }
    }

    /// Charges for drawing all of a shape that came from this file.
    pub(super) fn charge(&self, shape: &Shape, reader: &mut Reader<'_>) -> Result<(), Fault> {
        shape.charge(Transform::identity(), shape.page(), &mut reader.allowed.effort).map_err(
            |Excess { cause, near_id }| {
                let quoted = ['"', '\''].map(|quote| format!(" id={quote}{near_id}{quote}"));
                match quoted.iter().find_map(|attribute| self.xml.text.find(attribute)) {
                    Some(offset) => Fault::at_line(&self.label, self.xml.line(offset), cause),
                    None => Fault::in_file(&self.label, cause),
                }
            },
        )
    }

    fn place(&self, node: Node<'_, '_>) -> String {
        format!("{}:{}", self.label, self.xml.line(node.range().start))
    }

    fn fault(&self, node: Node<'_, '_>, cause: impl Display) -> Fault {
        Fault::in_file(self.place(node), cause)
    }
}

fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute("href").or_else(|| node.attribute((XLINK, "href"))).map(str::trim)
}

/// A property that the element itself sets, in its style or as an attribute.
fn property<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attribute("style").and_then(|style| declared(style, name).last()).or_else(|| node.attribute(name))
}

/// Each value that some CSS gives to a property.
fn declared<'a>(css: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let declarations = css.split([';', '{', '}']).filter_map(|part| part.split_once(':'));
    declarations.filter(move |(found, _)| found.trim() == name).map(|(_, value)| value.trim())
}

/// Elements by id. Where two share one, the first counts.
struct Ids<'a, 't>(std::collections::HashMap<&'a str, Node<'a, 't>>);

impl<'a, 't> Ids<'a, 't> {
    fn of(document: &'a Document<'t>) -> Self {
        Self(document.descendants().rev().filter_map(|node| Some((node.attribute("id")?, node))).collect())
    }

    fn get(&self, id: &str) -> Option<Node<'a, 't>> {
        self.0.get(id).copied()
    }

    /// What the element's `href` points at in this file.
    fn linked_from(&self, node: Node<'_, '_>) -> Option<Node<'a, 't>> {
        self.get(href(node)?.strip_prefix('#')?)
    }
}

/// The targets of each `url(...)` in an attribute or a style sheet.
fn urls(text: &str) -> impl Iterator<Item = &str> {
    let arguments = text.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
    arguments.map(|url| url.trim().trim_matches(['"', '\'']).trim())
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
