//! Warns of what an editor shows but the console cannot draw the same.

use std::collections::BTreeSet;

use resvg::usvg::roxmltree::{Document, Node};

use super::{Ids, SvgFile, declared, href, naming, property, urls};
use crate::cartridge::Reader;

pub(super) fn warn(svg: &SvgFile, document: &Document<'_>, reader: &mut Reader<'_>) {
    let ids = Ids::of(document);
    let has_text = document.descendants().any(|node| node.has_tag_name("text"));
    let mut fonts_told_of = BTreeSet::new();
    let mut warn = |node: Node<'_, '_>, warning: String| reader.findings.warn(|| svg.fault(node, warning));
    for node in document.descendants().filter(Node::is_element) {
        let has_fallback = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
        match node.tag_name().name() {
            "flowRoot"
                if node
                    .descendants()
                    .any(|inner| inner.is_text() && inner.text().is_some_and(|text| !text.trim().is_empty())) =>
            {
                warn(node, "flowed text is not drawn; convert it to plain text or to paths".to_owned());
            }
            "foreignObject" if !has_fallback => {
                warn(node, "a foreignObject is not drawn; convert it to paths".to_owned())
            }
            "use" | "textPath" | "tref" if ids.linked_from(node).is_none() => {
                warn(node, format!("this is not drawn: `{:.60}` is not in this file", href(node).unwrap_or_default()));
            }
            "path" if node.attribute("d").is_some_and(is_broken_path) => {
                warn(node, "this path's `d` is faulty, so it is drawn only up to the fault".to_owned());
            }
            "text" if is_laid_out_by_the_viewer(node) => {
                warn(node, "this text is drawn on one line; save it from Inkscape, or convert it to paths".to_owned());
            }
            _ => {}
        }
        let sheet = node.text().filter(|_| node.has_tag_name("style") && has_text).unwrap_or_default();
        let holds_text = || node.descendants().any(|inner| inner.has_tag_name("text")) || node.has_tag_name("tspan");
        for families in
            property(node, "font-family").filter(|_| holds_text()).into_iter().chain(declared(sheet, "font-family"))
        {
            let family = families.split(',').next().unwrap_or(families).trim().trim_matches(['"', '\'']);
            if !reader.fonts.is_portable(family) && fonts_told_of.insert(family) {
                warn(
                    node,
                    format!(
                        "players who lack the font `{family:.60}` will see another; \
                         add its .ttf or .otf file, or convert the text to paths"
                    ),
                );
            }
        }
        for paint in ["fill", "stroke"]
            .into_iter()
            .filter_map(|name| property(node, name))
            .filter(|paint| is_unknown_paint(paint))
        {
            warn(node, format!("the colour `{paint:.60}` is not understood; write it like #0A7A62"));
        }
        for url in node.attributes().filter(|found| found.name() != "href").flat_map(|found| urls(found.value())) {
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
    if naming::drawn_inside(document.root_element()).is_empty() {
        warn(document.root_element(), "the drawing is empty".to_owned());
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

fn is_unknown_paint(paint: &str) -> bool {
    svgtypes::Paint::from_str(paint.trim_end_matches("!important")).is_err()
}
