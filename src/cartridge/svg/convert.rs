//! Turns an SVG file into shapes: whole, or taken apart by the names in it.

use std::sync::Arc;

use resvg::tiny_skia::{Size, Transform};
use resvg::usvg::roxmltree::{Document, Node};
use resvg::usvg::{self, Tree};

use super::draw_cost::Excess;
use super::images::Images;
use super::marking::{self, Marks};
use super::plain::Plain;
use super::titles::Titled;
use super::{DEEPEST_NESTING, Naming, Shape, SvgFile, Warnings, copy_cost, naming, omissions};
use crate::cartridge::allowance::Allowances;
use crate::cartridge::{Reader, fit, fonts};
use crate::diagnostics::{Fault, Location};

pub(crate) const SHOW_EVERYTHING: &str = "* { display: inline !important; visibility: visible !important }";

/// A drawing that is ready for usvg.
struct Prepared {
    plain: Plain,
    images: Images,
    /// The name and location of each marked element.
    marked: Vec<(String, Location)>,
}

/// A drawing's named shapes, and what is left when they are taken out.
pub(crate) struct Parts {
    pub(crate) named: Vec<Part>,
    pub(crate) rest: Shape,
    /// From the units of the `viewBox`, which an editor's rulers show, to the page's.
    pub(crate) units: Transform,
}

pub(crate) struct Part {
    pub(crate) name: String,
    pub(crate) location: Location,
    pub(crate) shape: Shape,
}

impl SvgFile {
    /// The whole drawing, as it looks under the style sheet `css`.
    pub(in crate::cartridge) fn whole(&self, css: &str, reader: &mut Reader<'_>) -> Result<Shape, Fault> {
        let prepared = self.prepare(Naming::Nothing, reader)?;
        self.convert(&self.vet(&prepared, reader)?, css, &prepared.images, reader)
    }

    /// The same for one of the console's, which needs no tidying or vetting, and has no text or images.
    pub(in crate::cartridge) fn whole_as_it_is(&self, css: &str, reader: &mut Reader<'_>) -> Result<Shape, Fault> {
        self.convert(&self.parse(&self.xml.text, &mut reader.allowed)?, css, &Images::default(), reader)
    }

    pub(in crate::cartridge) fn take_apart(&self, naming: Naming<'_>, reader: &mut Reader<'_>) -> Result<Parts, Fault> {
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
        let shapes = shapes.into_iter().map(|shape| shape.unwrap_or_else(|| shown.nothing()));
        let named = prepared.marked.iter().cloned().zip(shapes);
        let named = named.map(|((name, location), shape)| Part { name, location, shape });
        Ok(Parts { named: named.collect(), units: units(document.root_element(), shown.page()), rest })
    }

    /// The page of a set's drawing, and the shapes that can show, as MAME reads it. One with no title has no name.
    pub(in crate::cartridge) fn take_apart_by_titles(
        &self,
        is_a_segment: &dyn Fn(&str) -> bool,
        reader: &mut Reader<'_>,
    ) -> Result<(Size, Vec<Part>), Fault> {
        let prepared = {
            let (document, images) = (self.document(&mut reader.allowed)?, Images::default());
            let (titled, warnings) = (Titled::shapes_of(&document, is_a_segment), &mut Warnings::default());
            let mut marks = Marks::on(&titled.shown);
            marks.left_out = titled.never_shown;
            let Allowances { reading, memory, .. } = &mut reader.allowed;
            let plain = memory.confine(&self.label, || Plain::write(&document, &marks, &images, reading, warnings))?;
            let marked = titled.shown.into_iter().map(|(node, name)| (name, self.locate(node.range().start)));
            Prepared { plain: plain.map_err(|stop| self.stopped(stop))?, images, marked: marked.collect() }
        };
        let document = self.vet(&prepared, reader)?;
        let whole = self.convert(&document, &marking::unhide_the_marked(), &prepared.images, reader)?;
        let shapes = marking::find(&whole, prepared.marked.len()).into_iter().zip(prepared.marked);
        let parts = shapes.filter_map(|(shape, (name, location))| Some(Part { name, location, shape: shape? }));
        Ok((whole.page(), parts.collect()))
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
        let marked = chosen.into_iter().map(|(node, name)| (name, self.locate(node.range().start))).collect();
        Ok(Prepared { plain, images, marked })
    }

    /// Refuses what would exhaust the machine, and finds the fonts.
    fn vet<'p>(&self, prepared: &'p Prepared, reader: &mut Reader<'_>) -> Result<Document<'p>, Fault> {
        let Prepared { plain, images, .. } = prepared;
        let document = self.parse(&plain.text, &mut reader.allowed)?;
        copy_cost::charge(plain, &document, images, &mut reader.allowed).map_err(|stop| self.stopped(stop))?;
        if !reader.fonts.are_loaded() && document.descendants().any(|node| node.has_tag_name("text")) {
            reader.fonts = fonts::load(reader.source, &mut reader.allowed, reader.findings)?;
        }
        if reader.findings.thorough {
            omissions::warn_of_what_is_missing(&document, &reader.fonts, |node, warning| {
                reader.findings.warn(|| self.fault_at(plain.origin(node).unwrap_or_default(), warning));
            });
        }
        Ok(document)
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
    pub(in crate::cartridge) fn charge(&self, shape: &Shape, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let charged = shape.charge(Transform::identity(), shape.page(), &mut reader.allowed.effort);
        let Err(Excess { cause, near_id }) = charged else { return Ok(()) };
        let quoted = ['"', '\''].map(|quote| format!(" id={quote}{near_id}{quote}"));
        let offset = quoted.iter().find_map(|attribute| self.xml.text.find(attribute));
        Err(offset.map_or_else(|| Fault::in_file(&self.label, cause), |offset| self.fault_at(offset, cause)))
    }
}

fn units(root: Node<'_, '_>, page: Size) -> Transform {
    let Some(view) = root.attribute("viewBox").and_then(|text| text.parse::<svgtypes::ViewBox>().ok()) else {
        return Transform::identity();
    };
    let Some(size) = Size::from_wh(view.w as f32, view.h as f32) else { return Transform::identity() };
    let scaled = match root.attribute("preserveAspectRatio") {
        Some("none") => Transform::from_scale(page.width() / size.width(), page.height() / size.height()),
        _ => fit(size, page),
    };
    scaled.pre_translate(-view.x as f32, -view.y as f32)
}
