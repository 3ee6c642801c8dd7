//! Writes a drawing again as plain SVG for usvg: every style an attribute, every bitmap a number,
//! and the chosen elements marked.

use std::collections::HashSet;

use resvg::usvg::roxmltree::{Document, Node, NodeId};

use super::images::Images;
use super::marking::Marks;
use super::style::{Rules, Style, StyleSheet};
use super::{DEEPEST_NESTING, Ids, Stop, Warnings, attribute, href, own_attributes, strokes};
use crate::cartridge::allowance::{Allowance, MOST_ELEMENTS, TOO_MANY_ELEMENTS};
use crate::formats::xml::escaped;

const SVG: &str = "http://www.w3.org/2000/svg";
const XML: &str = "http://www.w3.org/XML/1998/namespace";
/// No browser draws a `tref`, and usvg searches the whole file for each.
const NOT_DRAWN: [&str; 6] = ["style", "script", "title", "desc", "metadata", "tref"];
/// usvg reads these only from a `style`.
const NOT_ATTRIBUTES: [&str; 4] = ["mix-blend-mode", "isolation", "font-kerning", "image-rendering"];
/// In steps of `Allowances::reading`.
const ELEMENT: f64 = 300.0;

#[derive(Default)]
pub(super) struct Plain {
    pub(super) text: String,
    /// Where each element starts in `text`, and where in the file.
    origins: Vec<(usize, usize)>,
}

impl Plain {
    pub(super) fn write(
        document: &Document<'_>,
        marks: &Marks,
        images: &Images,
        steps: &mut Allowance,
        warnings: &mut Warnings,
    ) -> Result<Self, Stop> {
        let rules = Rules::read(document, steps, warnings)?;
        let (sheet, ids) = (StyleSheet::of(&rules, warnings), Ids::of(document));
        let uses = document.descendants().filter(|node| node.has_tag_name("use"));
        let copied = uses.filter_map(|node| Some(ids.linked_from(node)?.id())).collect();
        let has_local_variables = rules.has_local_variables(document);
        let (plain, around) = (Self::default(), Vec::new());
        let mut writer =
            Writer { plain, sheet, ids, copied, has_local_variables, marks, images, around, steps, warnings };
        writer.element(document.root_element(), Identity::Own, false)?;
        Ok(writer.plain)
    }

    /// Where an element of the plain text is in the file; `None` for one that was added.
    pub(super) fn origin(&self, node: Node<'_, '_>) -> Option<usize> {
        let index = self.origins.binary_search_by_key(&node.range().start, |&(start, _)| start).ok()?;
        Some(self.origins[index].1)
    }
}

struct Writer<'w, 'a, 't> {
    plain: Plain,
    sheet: StyleSheet<'a>,
    ids: Ids<'a, 't>,
    /// What some `use` points at.
    copied: HashSet<NodeId>,
    /// Whether any variable may differ from one element to another.
    has_local_variables: bool,
    marks: &'w Marks,
    images: &'w Images,
    /// The styles of the elements that are open.
    around: Vec<Style<'a>>,
    steps: &'w mut Allowance,
    warnings: &'w mut Warnings,
}

/// Which id an element is written with.
#[derive(Clone, Copy, PartialEq)]
enum Identity {
    Own,
    Copy(usize),
    InsideACopy,
}

impl<'a, 't> Writer<'_, 'a, 't> {
    fn element(&mut self, node: Node<'a, 't>, identity: Identity, is_in_text: bool) -> Result<(), Stop> {
        if self.around.len() > DEEPEST_NESTING as usize {
            return Err(Stop::too_deep(node));
        }
        if self.plain.origins.len() > MOST_ELEMENTS as usize {
            return Err(Stop { offset: 0, cause: TOO_MANY_ELEMENTS.to_owned() });
        }
        // An original may lack variables that each of its copies has, and those are warned of in its place.
        let is_only_copied = self.has_local_variables
            && identity == Identity::Own
            && node.ancestors().any(|node| node.has_tag_name("symbol") || node.has_tag_name("defs"))
            && node.ancestors().any(|node| self.copied.contains(&node.id()));
        let warnings = if is_only_copied { &mut Warnings::default() } else { &mut *self.warnings };
        let mut style = Style::of(node, &self.around, &self.sheet, self.steps, warnings)?;
        if style.get("vector-effect") == Some("non-scaling-stroke") {
            let is_copied = identity != Identity::Own || node.ancestors().any(|node| self.copied.contains(&node.id()));
            let cost = ELEMENT * self.around.len() as f64;
            self.spend(node, cost + strokes::bytes_to_read(node, &style, &self.around) as f64)?;
            strokes::undo_scaling(node, is_copied, &mut style, &self.around, self.warnings);
        }
        // A copy takes its variables from where it is used, so then it needs an original of its own.
        let is_needed = self.has_local_variables && node.has_tag_name("use");
        let original = self.ids.linked_from(node).filter(|&original| is_needed && is_drawn(original));
        let original = original.map(|original| (original, self.plain.origins.len()));

        let wrapper =
            self.marks.wrapper(node, identity == Identity::Own).filter(|_| !matches!(identity, Identity::Copy(_)));
        self.plain.text.extend(wrapper.as_deref());
        let (tag, start) = (node.tag_name().name(), self.plain.text.len());
        self.open(node, identity, &style, original.map(|(_, number)| number));
        self.spend(node, ELEMENT + (node.attributes().len() * 4 + 2 * (self.plain.text.len() - start)) as f64)?;
        self.around.push(style);
        match original {
            Some((original, number)) => self.element(original, Identity::Copy(number), false)?,
            None if tag == "use" => {}
            None => self.children(node, identity, is_in_text || tag == "text")?,
        }
        self.around.pop();
        self.plain.text.extend(["</", tag, ">", if wrapper.is_some() { "</g>" } else { "" }]);
        Ok(())
    }

    fn children(&mut self, node: Node<'a, 't>, identity: Identity, is_in_text: bool) -> Result<(), Stop> {
        let identity = if identity == Identity::Own { identity } else { Identity::InsideACopy };
        for child in node.children() {
            let letters = child.text().filter(|_| is_in_text && child.is_text()).unwrap_or_default();
            self.spend(node, 2.0 + 2.0 * letters.len() as f64)?;
            self.plain.text += &escaped(letters);
            if is_drawn(child) && !self.marks.left_out.contains(&child.id()) {
                self.element(child, identity, is_in_text)?;
            }
        }
        Ok(())
    }

    fn open(&mut self, node: Node<'a, 't>, identity: Identity, style: &Style<'_>, own_original: Option<usize>) {
        let copy_id = |number: usize| format!("glasshouse-copy-{number}");
        let id = match identity {
            Identity::Own => attribute(node, "id").map(str::to_owned),
            Identity::Copy(number) => Some(copy_id(number)),
            Identity::InsideACopy => None,
        };
        let link = match own_original {
            Some(number) => Some(format!("#{}", copy_id(number))),
            None => {
                self.images.link(node).or_else(|| href(node).filter(|link| link.starts_with('#')).map(str::to_owned))
            }
        };
        let (styled, properties): (Vec<_>, Vec<_>) = style.iter().partition(|(name, _)| NOT_ATTRIBUTES.contains(name));
        let styled =
            styled.into_iter().filter(|(_, value)| value.bytes().all(|it| it.is_ascii_alphabetic() || it == b'-'));
        let styled: String = styled.flat_map(|(name, value)| [name, ":", value, ";"]).collect();
        let added = [
            ("id", id.as_deref()),
            ("href", link.as_deref()),
            ("style", Some(styled.as_str()).filter(|styled| !styled.is_empty())),
            ("xml:space", node.attribute((XML, "space"))),
        ];
        let is_kept = |name: &str| {
            !matches!(name, "id" | "href" | "style") && !name.starts_with("glasshouse-") && !style.replaces(node, name)
        };
        let kept = own_attributes(node).filter(|(name, _)| is_kept(name)).chain(self.marks.attributes(node));

        let Plain { text, origins } = &mut self.plain;
        origins.push((text.len(), node.range().start));
        text.extend(["<", node.tag_name().name()]);
        for (name, value) in
            added.into_iter().filter_map(|(name, value)| Some((name, value?))).chain(properties).chain(kept)
        {
            text.extend([" ", name, "=\"", &escaped(value), "\""]);
        }
        text.push('>');
    }

    fn spend(&mut self, node: Node<'_, '_>, cost: f64) -> Result<(), Stop> {
        Stop::spend(self.steps, cost, node, "use fewer elements and copies")
    }
}

fn is_drawn(node: Node<'_, '_>) -> bool {
    let tag = node.tag_name();
    node.is_element() && tag.namespace().is_none_or(|space| space == SVG) && !NOT_DRAWN.contains(&tag.name())
}
