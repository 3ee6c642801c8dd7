//! Warns of what an editor shows but the console cannot draw the same.

use std::collections::BTreeSet;

use resvg::usvg::roxmltree::{Document, Node};

use super::{Ids, attribute, href, naming, property, urls};
use crate::cartridge::fonts::Fonts;

/// `document` is the file as it was written.
pub(super) fn warn_of_elements<'a, 't>(document: &'a Document<'t>, mut warn: impl FnMut(Node<'a, 't>, String)) {
    let ids = Ids::of(document);
    for node in document.descendants() {
        let has_fallback = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
        let has_words =
            || node.descendants().any(|run| run.is_text() && run.text().is_some_and(|it| !it.trim().is_empty()));
        let warning = match node.tag_name().name() {
            "flowRoot" if has_words() => "flowed text is not drawn; convert it to plain text or to paths",
            "foreignObject" if !has_fallback => "a foreignObject is not drawn; convert it to paths",
            "tref" => "a tref is not drawn; write its words here",
            "animate" | "animateMotion" | "animateTransform" | "set" => "an animation is not played",
            "script" => "a script in a drawing is not run",
            "use" | "textPath" if ids.linked_from(node).is_none() && attribute(node, "path").is_none() => {
                &format!("this is not drawn: `{:.60}` is not in this file", href(node).unwrap_or_default())
            }
            "textPath" if attribute(node, "side") == Some("right") => "`side` is not understood; reverse the path",
            "path" if attribute(node, "d").is_some_and(is_broken_path) => {
                "this path's `d` is faulty, so it is drawn only up to the fault"
            }
            "text" if is_laid_out_by_the_viewer(node) => {
                "this text is drawn on one line; save it from Inkscape, or convert it to paths"
            }
            _ if node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet") => {
                "a linked style sheet is not read; put its rules in a `style` element"
            }
            _ => continue,
        };
        warn(node, warning.to_owned());
    }
    if naming::drawn_inside(document.root_element()).is_empty() {
        warn(document.root_element(), "the drawing is empty".to_owned());
    }
}

/// `document` is the plain text, where every style is an attribute.
pub(super) fn warn_of_what_is_missing<'a, 't>(
    document: &'a Document<'t>,
    fonts: &Fonts,
    mut warn: impl FnMut(Node<'a, 't>, String),
) {
    let ids = Ids::of(document);
    let mut fonts_told_of = BTreeSet::new();
    for node in document.descendants() {
        let holds_text = || node.descendants().any(|inner| inner.is_text());
        if let Some(families) = attribute(node, "font-family").filter(|&it| it != "inherit" && holds_text()) {
            let family = families.split(',').next().unwrap_or(families).trim().trim_matches(['"', '\'']);
            if !fonts.is_portable(family) && fonts_told_of.insert(family) {
                let advice = "add its .ttf or .otf file, or convert the text to paths";
                warn(node, format!("players who lack the font `{family:.60}` will see another; {advice}"));
            }
        }
        for url in node.attributes().flat_map(|found| urls(found.value())) {
            match url.strip_prefix('#').and_then(|id| ids.get(id)).map(|target| target.tag_name().name()) {
                None => {
                    warn(node, format!("`{url:.60}` is not in this file, so this is drawn without it, or not at all"))
                }
                Some(paint @ ("meshgradient" | "hatch" | "solidcolor")) => {
                    warn(node, format!("a {paint} is not drawn; use a colour or a plain gradient"))
                }
                Some(_) => {}
            }
        }
    }
}

fn is_broken_path(data: &str) -> bool {
    svgtypes::PathParser::from(data).any(|step| step.is_err())
}

/// Wrapped or broken into lines by CSS alone. Inkscape adds a placed span for each line as it saves.
fn is_laid_out_by_the_viewer(text: Node<'_, '_>) -> bool {
    let has_placed_lines = text.children().any(|span| span.has_attribute("y") || span.has_attribute("dy"));
    let has_breaks =
        text.descendants().filter(Node::is_text).any(|run| run.text().is_some_and(|run| run.trim().contains('\n')));
    let wraps = ["shape-inside", "inline-size"]
        .into_iter()
        .filter_map(|name| property(text, name))
        .any(|value| !matches!(value, "none" | "auto" | "0"));
    !has_placed_lines
        && (wraps || has_breaks && property(text, "white-space").is_some_and(|value| value.starts_with("pre")))
}
