//! Marks chosen elements in the plain text, so that they can be shown, hidden and found after usvg
//! has dropped titles and labels. Each is wrapped in a group, which leaves it where it was.

use std::collections::{HashMap, HashSet};

use resvg::usvg::roxmltree::{Node, NodeId};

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

/// In a set's drawing they keep their opacity, as they do in MAME.
pub(super) fn unhide_the_marked() -> String {
    format!("[{CHOSEN_OR_AROUND}] {{ display: inline !important; visibility: visible !important }}")
}

pub(super) fn hide_the_marked() -> String {
    format!("[{WRAPPER}] {{ display: none !important }}")
}

pub(super) struct Marks {
    numbers: HashMap<NodeId, usize>,
    chosen_or_around: HashSet<NodeId>,
    pub(super) left_out: HashSet<NodeId>,
}

impl Marks {
    pub(super) fn on(chosen: &[(Node<'_, '_>, String)]) -> Self {
        Self {
            numbers: chosen.iter().enumerate().map(|(number, (node, _))| (node.id(), number)).collect(),
            chosen_or_around: chosen.iter().flat_map(|(node, _)| node.ancestors()).map(|node| node.id()).collect(),
            left_out: HashSet::new(),
        }
    }

    /// The start of the group that goes around a chosen element. Only the original can be found.
    pub(super) fn wrapper(&self, node: Node<'_, '_>, is_the_original: bool) -> Option<String> {
        let number = self.numbers.get(&node.id())?;
        Some(if is_the_original {
            format!("<g id='{WRAPPER_ID}{number}' {WRAPPER}=''>")
        } else {
            format!("<g {WRAPPER}=''>")
        })
    }

    pub(super) fn attributes(&self, node: Node<'_, '_>) -> impl Iterator<Item = (&str, &str)> {
        let chosen = self.numbers.contains_key(&node.id()).then_some((CHOSEN, ""));
        chosen.into_iter().chain(self.chosen_or_around.contains(&node.id()).then_some((CHOSEN_OR_AROUND, "")))
    }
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
