//! What an element of a drawing says, and what it points at.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};

const XLINK: &str = "http://www.w3.org/1999/xlink";

/// Those of SVG itself, and not of an editor.
pub(super) fn own_attributes<'a>(node: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> {
    node.attributes().filter(|found| found.namespace().is_none()).map(|found| (found.name(), found.value()))
}

/// roxmltree's own would take `serif:id` for `id`.
pub(super) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|found| found.name() == name && found.namespace().is_none()).map(|found| found.value())
}

pub(super) fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    attribute(node, "href").or_else(|| node.attribute((XLINK, "href"))).map(str::trim)
}

/// A property that the element itself sets, in its style or as an attribute.
pub(super) fn property<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let declarations = attribute(node, "style").unwrap_or_default().rsplit(';').filter_map(|part| part.split_once(':'));
    let mut values = declarations.filter(|(found, _)| found.trim() == name).map(|(_, value)| value.trim());
    values.next().or_else(|| attribute(node, name))
}

/// The targets of each `url(...)` in an attribute.
pub(super) fn urls(text: &str) -> impl Iterator<Item = &str> {
    let arguments = text.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
    arguments.map(|url| url.trim().trim_matches(['"', '\'']).trim())
}

/// Elements by id. Where two share one, the first counts.
pub(super) struct Ids<'a, 't>(HashMap<&'a str, Node<'a, 't>>);

impl<'a, 't> Ids<'a, 't> {
    pub(super) fn of(document: &'a Document<'t>) -> Self {
        Self(document.descendants().rev().filter_map(|node| Some((attribute(node, "id")?, node))).collect())
    }

    pub(super) fn get(&self, id: &str) -> Option<Node<'a, 't>> {
        self.0.get(id).copied()
    }

    /// What the element's `href` points at in this file.
    pub(super) fn linked_from(&self, node: Node<'_, '_>) -> Option<Node<'a, 't>> {
        self.get(href(node)?.strip_prefix('#')?)
    }
}
