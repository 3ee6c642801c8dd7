//! Which shapes of a set's drawing MAME shows, and the title that each goes by.

use std::collections::HashSet;

use resvg::usvg::roxmltree::{Document, Node, NodeId};

use super::property;

const CONTAINERS: [&str; 4] = ["g", "a", "svg", "switch"];
/// MAME draws no text, bitmap or copy, such as the scan that a drawing was traced from.
const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
const IGNORED: [&str; 3] = ["text", "image", "use"];

#[derive(Default)]
pub(super) struct Titled<'a, 't> {
    /// In the file's order. One with no title has an empty name, and always shows.
    pub(super) shown: Vec<(Node<'a, 't>, String)>,
    pub(super) never_shown: HashSet<NodeId>,
}

impl<'a, 't> Titled<'a, 't> {
    pub(super) fn shapes_of(document: &'a Document<'t>, is_a_segment: &dyn Fn(&str) -> bool) -> Self {
        let mut titled = Self::default();
        titled.sort(document.root_element(), "", false, is_a_segment);
        titled
    }

    fn sort(&mut self, group: Node<'a, 't>, mut title: &'a str, is_hidden: bool, is_a_segment: &dyn Fn(&str) -> bool) {
        for node in group.children().filter(Node::is_element) {
            let (tag, is_hidden) = (node.tag_name().name(), is_hidden || property(node, "display") == Some("none"));
            // The drawing's own title is a caption, and must not hide its page.
            if tag == "title" && group.parent_element().is_some() {
                title = text_of(node).unwrap_or(title);
            } else if CONTAINERS.contains(&tag) {
                self.sort(node, title, is_hidden, is_a_segment);
            } else if SHAPES.contains(&tag) {
                let own = node.children().rfind(|child| child.has_tag_name("title")).and_then(text_of);
                match own.unwrap_or(title) {
                    "" if !is_hidden => self.shown.push((node, String::new())),
                    title if is_a_segment(title) => self.shown.push((node, title.to_owned())),
                    _ => drop(self.never_shown.insert(node.id())),
                }
            } else if IGNORED.contains(&tag) {
                self.never_shown.insert(node.id());
            }
        }
    }
}

fn text_of<'a>(title: Node<'a, '_>) -> Option<&'a str> {
    title.text().map(str::trim).filter(|text| !text.is_empty())
}
