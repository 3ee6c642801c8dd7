//! The names that an element has, as each editor writes them.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use resvg::usvg::roxmltree::Node;

use super::attribute;
use crate::diagnostics::terminal;

const LONGEST_NAME: usize = 128;
/// The names that Inkscape and other editors make up, then Figma's, then those of others' groups.
static MADE_UP: LazyLock<Regex> = LazyLock::new(|| {
    let numbered = r"(g|layer|svg|switch|path|rect|circle|ellipse|line|polyline|polygon|text|image|use)\d[\d-]*";
    let figma = "(Vector|Union|Subtract|Intersect|Exclude|Group|Frame|Rectangle|Ellipse|Line|Polygon|Star|Path|\
        Shape|Mask group|Clip path group|Layer)([ _][0-9]+)*";
    let groups = r"(Group|Layer)-?\d[\d-]*|<Group>(_\d+_)?";
    Regex::new(&format!(r"^({numbered}|{figma}|{groups}|XMLID_\d+_)$")).expect("the pattern is fixed")
});
/// Illustrator and CorelDRAW write `_x5F_` for a letter that they fear to put in an id.
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| Regex::new("_x([0-9A-F]{2,4})_").expect("the pattern is fixed"));

#[derive(Default)]
pub(super) struct Labels {
    pub(super) title: Option<String>,
    pub(super) label: Option<String>,
    pub(super) id: Option<String>,
    /// The name that a person chose, as against one that an editor made up.
    pub(super) given: Option<String>,
    pub(super) is_layer: bool,
}

impl Labels {
    pub(super) fn of(node: Node<'_, '_>) -> Self {
        let title = node.children().find(|child| child.has_tag_name("title")).and_then(|title| as_name(title.text()?));
        // Affinity and Linearity make an id from the name, and keep the name beside it.
        let typed = editors_attribute(node, "id", "serif.com").or_else(|| editors_attribute(node, "layerName", ""));
        // Inkscape's namespace has had more than one address.
        let label = editors_attribute(node, "label", "").or_else(|| attribute(node, "data-name"));
        let (label, id) = (label.or(typed).and_then(as_name), attribute(node, "id").and_then(unescaped));
        let candidates = [label.as_ref(), id.as_ref().filter(|_| typed.is_none())];
        let given = title.as_ref().or_else(|| candidates.into_iter().flatten().find(|name| !is_made_up(name))).cloned();
        Self { title, label, id, given, is_layer: editors_attribute(node, "groupmode", "") == Some("layer") }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &String> {
        [&self.title, &self.label, &self.id].into_iter().flatten()
    }
}

/// What the artist may have typed, if an id looks as if an editor changed it. Anyone may have
/// meant such an id, so it is only told of. `is_taken` says whether another element has a name.
pub(super) fn before_mangling(node: Node<'_, '_>, is_taken: impl Fn(&str) -> bool) -> Option<String> {
    let id = attribute(node, "id").filter(|id| id.len() <= 4 * LONGEST_NAME)?;
    // Figma writes each byte of a letter as a letter.
    let bytes: Option<Vec<u8>> = id.chars().map(|letter| u8::try_from(letter).ok()).collect();
    if let Some(typed) = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).filter(|typed| typed != id) {
        return as_name(&typed);
    }
    // To tell namesakes apart, Illustrator adds `_1_` or a long number, and Figma `_2`.
    let name = unescaped(id).filter(|name| !is_made_up(name))?;
    let typed = match name.strip_suffix('_') {
        Some(rest) => rest.rsplit_once('_').filter(|(_, number)| number.bytes().all(|it| it.is_ascii_digit()))?.0,
        None => name.strip_suffix("_2").filter(|typed| is_taken(typed) && !is_taken(&format!("{typed}_1")))?,
    };
    as_name(typed)
}

pub(in crate::cartridge) fn is_made_up(name: &str) -> bool {
    MADE_UP.is_match(name)
}

fn unescaped(id: &str) -> Option<String> {
    let letter = |code: &Captures<'_>| {
        u32::from_str_radix(&code[1], 16).ok().and_then(char::from_u32).map(String::from).unwrap_or_default()
    };
    let id = &id[..id.floor_char_boundary(8 * LONGEST_NAME)];
    if id.contains("_x") { as_name(&ESCAPE.replace_all(id, letter)) } else { as_name(id) }
}

fn editors_attribute<'a>(node: Node<'a, '_>, name: &str, in_namespace: &str) -> Option<&'a str> {
    let mut named = node.attributes().filter(|found| found.name() == name);
    named.find(|found| found.namespace().is_some_and(|space| space.contains(in_namespace))).map(|found| found.value())
}

fn as_name(written: &str) -> Option<String> {
    Some(terminal::one_line(&format!("{:.LONGEST_NAME$}", written.trim()))).filter(|name| !name.is_empty())
}
