//! SVG files, taken apart into shapes that can each be drawn alone at any size.

use resvg::tiny_skia::{PixmapMut, Rect, Size, Transform};
use resvg::usvg::{self, Group, Node, Tree, roxmltree};

use super::source::Source;
use crate::Fault;

/// Artists hide layers while they work, and a button's sunk look is hidden under its raised one.
pub(super) const SHOW_EVERYTHING: &str = "* { display: inline !important; visibility: visible !important }";
const DEEPEST_NESTING: u32 = 128;
/// The rasteriser's arithmetic breaks down far beyond this.
const FURTHEST_PAGES: f32 = 1000.0;

/// An element of an SVG, or all of one, with its place on the page.
#[derive(Clone)]
pub(crate) struct Shape {
    node: Node,
    /// The transforms of the groups around it.
    placement: Transform,
    page: Size,
}

pub(super) struct SvgFile {
    pub(super) label: String,
    text: String,
}

impl SvgFile {
    pub(super) fn read(source: &Source, name: &str) -> Result<Self, Fault> {
        Ok(Self { label: source.label(name), text: source.read_text(name)? })
    }

    /// The whole drawing, as it looks under the style sheet `css`.
    pub(super) fn whole(&self, css: &str) -> Result<Shape, Fault> {
        let options =
            usvg::Options { style_sheet: Some(css.to_owned()), max_depth: DEEPEST_NESTING, ..Default::default() };
        let mut resolvers = usvg::Resolvers::default();
        // The default resolver would read any file on the player's disk.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        let tree = Tree::from_str(self.text.trim_start(), &options, &resolvers).map_err(|error| self.fault(error))?;
        let node = Node::Group(Box::new(tree.root().clone()));
        let whole = Shape { node, placement: Transform::identity(), page: tree.size() };
        if !whole.stays_near_the_page() {
            let cause = format!("a shape reaches more than {FURTHEST_PAGES} times the page's size beyond it");
            return Err(Fault::in_file(&self.label, cause));
        }
        Ok(whole)
    }

    fn fault(&self, error: usvg::Error) -> Fault {
        let skipped = &self.text[..self.text.len() - self.text.trim_start().len()];
        let line = match &error {
            usvg::Error::ParsingFailed(
                roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode,
            ) => self.text.lines().count(),
            usvg::Error::ParsingFailed(xml) => skipped.matches('\n').count() + xml.pos().row as usize,
            _ => return Fault::in_file(&self.label, error),
        };
        Fault::at_line(&self.label, line, error)
    }
}

impl Shape {
    pub(super) fn id(&self) -> &str {
        self.node.id()
    }

    pub(super) fn children(&self) -> Vec<Self> {
        let Node::Group(group) = &self.node else { return Vec::new() };
        let placement = self.placement.pre_concat(group.transform());
        group.children().iter().map(|node| Self { node: node.clone(), placement, page: self.page }).collect()
    }

    /// The element inside this one that has the id.
    pub(super) fn find(&self, id: &str) -> Option<Self> {
        fn search<'a>(group: &'a Group, outside: Transform, id: &str) -> Option<(&'a Node, Transform)> {
            let placement = outside.pre_concat(group.transform());
            group.children().iter().find_map(|node| match node {
                _ if node.id() == id => Some((node, placement)),
                Node::Group(inner) => search(inner, placement, id),
                _ => None,
            })
        }
        let Node::Group(group) = &self.node else { return None };
        let (node, placement) = search(group, self.placement, id)?;
        Some(Self { node: node.clone(), placement, page: self.page })
    }

    fn stays_near_the_page(&self) -> bool {
        fn is_within(node: &Node, reach: f32) -> bool {
            match node {
                Node::Group(group) => group.children().iter().all(|child| is_within(child, reach)),
                leaf => leaf.abs_stroke_bounding_box().is_none_or(|bounds| {
                    [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].iter().all(|edge| edge.abs() < reach)
                }),
            }
        }
        is_within(&self.node, FURTHEST_PAGES * self.page.width().max(self.page.height()))
    }

    pub(super) fn has_area(&self) -> bool {
        self.node.abs_layer_bounding_box().is_some()
    }

    pub(crate) fn page(&self) -> Size {
        self.page
    }

    /// The box that the shape fills when its page is drawn under `view`.
    pub(crate) fn bounds(&self, view: Transform) -> Option<Rect> {
        let local = match &self.node {
            Node::Group(group) => group.layer_bounding_box()?.to_rect().transform(group.transform())?,
            other => other.stroke_bounding_box()?,
        };
        local.transform(view.pre_concat(self.placement))
    }

    pub(crate) fn draw(&self, view: Transform, canvas: &mut PixmapMut<'_>) {
        // resvg moves a lone node to the origin; this moves it back.
        if let Some(shift) = self.node.abs_layer_bounding_box() {
            let transform = view.pre_concat(self.placement).pre_translate(shift.x(), shift.y());
            resvg::render_node(&self.node, transform, canvas);
        }
    }
}
