//! Warns of what an editor shows but the console cannot draw the same.

use resvg::usvg::roxmltree::{Document, Node};

use super::{Ids, SvgFile, href, naming, urls};
use crate::cartridge::Reader;

pub(super) fn warn(svg: &SvgFile, document: &Document<'_>, reader: &mut Reader<'_>) {
    let ids = Ids::of(document);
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
            "text" => {
                let families = node.descendants().filter_map(font_family);
                let inherited = node.ancestors().find_map(font_family);
                if let Some(family) = families.chain(inherited).find(|family| !reader.fonts.is_portable(family)) {
                    warn(
                        node,
                        format!(
                            "players who lack the font `{family}` will see another; add its .ttf or .otf file, or convert the text to paths"
                        ),
                    );
                }
            }
            _ => {}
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

/// The first choice of font that the element itself names.
fn font_family<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let styled = node.attribute("style").and_then(|style| {
        style.split(';').filter_map(|part| part.split_once(':')).find(|(name, _)| name.trim() == "font-family")
    });
    let families = styled.map(|(_, value)| value).or_else(|| node.attribute("font-family"))?;
    Some(families.split(',').next()?.trim().trim_matches(['"', '\'']))
}
