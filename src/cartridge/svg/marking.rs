//! Marks chosen elements in an SVG's text, so that they can be shown, hidden and found after usvg
//! has dropped titles and labels. Each is wrapped in a group, which leaves it where it was.

use std::collections::BTreeSet;

use resvg::usvg::roxmltree::Node;

use super::Shape;

const WRAPPER_ID: &str = "glasshouse-part-";
const WRAPPER: &str = "glasshouse-wrapper";
const CHOSEN: &str = "glasshouse-chosen";
const CHOSEN_OR_AROUND: &str = "glasshouse-shown";

/// Artists hide and dim layers as they work, but a segment is only ever on or off.
pub(super) fn show_the_marked() -> String {
    format!(
        "[{CHOSEN_OR_AROUND}] {{ display: inline !important; opacity: 1 !important }}
         [{CHOSEN}] {{ visibility: visible !important }}"
    )
}

pub(super) fn hide_the_marked() -> String {
    format!("[{WRAPPER}] {{ display: none !important }}")
}

/// `chosen` is in the file's order. No line moves.
pub(super) fn mark(text: &str, chosen: &[(Node<'_, '_>, String)]) -> String {
    let tag = |node: Node<'_, '_>| {
        let rest = &text[node.range().start + 1..];
        rest.split(|letter: char| letter.is_ascii_whitespace() || matches!(letter, '/' | '>')).next().unwrap_or(rest)
    };
    let after_tag = |node: Node<'_, '_>| node.range().start + 1 + tag(node).len();
    let mut insertions = Vec::new();
    let mut shown = BTreeSet::new();
    for (number, &(node, _)) in chosen.iter().enumerate() {
        let group = tag(node).split_once(':').map_or_else(|| "g".to_owned(), |(prefix, _)| format!("{prefix}:g"));
        insertions.push((node.range().start, format!("<{group} id='{WRAPPER_ID}{number}' {WRAPPER}=''>")));
        insertions.push((after_tag(node), format!(" {CHOSEN}=''")));
        insertions.push((node.range().end, format!("</{group}>")));
        shown.extend(node.ancestors().filter(Node::is_element).map(after_tag));
    }
    insertions.extend(shown.into_iter().map(|at| (at, format!(" {CHOSEN_OR_AROUND}=''"))));
    // The sort is stable, so one wrapper closes before its neighbour's opens.
    insertions.sort_by_key(|&(at, _)| at);
    let (mut marked, mut copied) = (String::new(), 0);
    for (at, insertion) in insertions {
        marked.extend([&text[copied..at], &insertion]);
        copied = at;
    }
    marked + &text[copied..]
}

/// The shape of each of the `count` marked elements; `None` where it shows nothing.
pub(super) fn find(whole: &Shape, count: usize) -> Vec<Option<Shape>> {
    let mut shapes = vec![None; count];
    for (id, shape) in whole.find_all(|id| id.starts_with(WRAPPER_ID)) {
        if let Some(slot) = id[WRAPPER_ID.len()..].parse().ok().and_then(|number: usize| shapes.get_mut(number)) {
            *slot = Some(shape).filter(Shape::shows_anything);
        }
    }
    shapes
}
