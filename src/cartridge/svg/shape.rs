//! One element of a parsed drawing, drawn where it lies among the rest.

use std::iter;
use std::sync::Arc;

use resvg::tiny_skia::{self, FillRule, Mask, PathBuilder, Pixmap, PixmapMut, PixmapPaint, Rect, Size, Transform};
use resvg::usvg::{self, ClipPath, Group, Node, Tree};

use crate::cartridge::geometry::enclosing;
use crate::formats::colour::Colour;

#[derive(Clone)]
pub(crate) struct Shape {
    tree: Arc<Tree>,
    /// Which child to take at each level, from the root down.
    route: Vec<usize>,
    page: Size,
}

/// A shape's nodes, and the groups around them, each with the transform of its contents.
pub(super) struct Setting<'a> {
    pub(super) nodes: &'a [Node],
    pub(super) transform: Transform,
    /// Only those that clip or mask.
    pub(super) confining: Vec<(&'a Group, Transform)>,
}

impl Shape {
    pub(super) fn whole(tree: Arc<Tree>) -> Self {
        Self { page: tree.size(), tree, route: Vec::new() }
    }

    /// One of the console's drawings, which need no vetting.
    pub(crate) fn trusted(svg: &str) -> Option<Self> {
        let tree = Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default());
        tree.ok().map(|tree| Self::whole(Arc::new(tree)))
    }

    /// A line of text in the console's font, in white, on a page that is as tall as the line.
    pub(crate) fn line_of_text(text: &str) -> Option<Self> {
        let escaped: String = text.chars().map(|letter| format!("&#{};", u32::from(letter))).collect();
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'><text y='80' font-size='86' fill='#fff' \
             font-family='DejaVu Sans' xml:space='preserve'>{escaped}</text></svg>"
        );
        let font = usvg::FontdbResolver::new(|| {
            let mut fonts = usvg::fontdb::Database::new();
            for usual in crate::cartridge::bundled::fonts().into_iter().take(1) {
                fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(usual)));
            }
            fonts
        });
        let resolvers = usvg::Resolvers { font: &font, ..Default::default() };
        Tree::from_str(&svg, &usvg::Options::default(), &resolvers).ok().map(|tree| Self::whole(Arc::new(tree)))
    }

    /// A drawing that states no size takes it from what shows, which must not vary with the parts.
    pub(in crate::cartridge) fn on_page(self, page: Size) -> Self {
        Self { page, ..self }
    }

    pub(super) fn nothing(&self) -> Self {
        self.child(usize::MAX)
    }

    fn child(&self, index: usize) -> Self {
        Self { route: self.route.iter().copied().chain([index]).collect(), ..self.clone() }
    }

    pub(super) fn setting(&self, view: Transform) -> Setting<'_> {
        let mut setting = Setting { nodes: self.tree.root().children(), transform: view, confining: Vec::new() };
        for (depth, &index) in self.route.iter().enumerate() {
            match setting.nodes.get(index) {
                Some(Node::Group(group)) if depth + 1 < self.route.len() => {
                    setting.nodes = group.children();
                    setting.transform = setting.transform.pre_concat(group.transform());
                    if group.clip_path().is_some() || group.mask().is_some() {
                        setting.confining.push((group, setting.transform));
                    }
                }
                node => setting.nodes = node.map_or(&[], std::slice::from_ref),
            }
        }
        setting
    }

    fn inner_nodes(&self) -> &[Node] {
        match self.setting(Transform::identity()).nodes {
            nodes if self.route.is_empty() => nodes,
            [Node::Group(group)] => group.children(),
            _ => &[],
        }
    }

    pub(in crate::cartridge) fn children(&self) -> Vec<Self> {
        (0..self.inner_nodes().len()).map(|index| self.child(index)).collect()
    }

    /// The elements inside this one whose ids are `wanted`, in the file's order.
    pub(crate) fn find_all(&self, wanted: impl Fn(&str) -> bool) -> Vec<(&str, Self)> {
        let mut found = Vec::new();
        let mut levels = vec![self.inner_nodes().iter().enumerate()];
        let mut route = self.route.clone();
        while let Some(level) = levels.last_mut() {
            let Some((index, node)) = level.next() else {
                levels.pop();
                route.pop();
                continue;
            };
            if wanted(node.id()) {
                found.push((node.id(), Self { route: [&route[..], &[index]].concat(), ..self.clone() }));
            }
            if let Node::Group(group) = node {
                levels.push(group.children().iter().enumerate());
                route.push(index);
            }
        }
        found
    }

    pub(crate) fn find(&self, id: &str) -> Option<Self> {
        self.find_all(|found| found == id).into_iter().next().map(|(_, shape)| shape)
    }

    pub(super) fn shows_anything(&self) -> bool {
        fn shows(node: &Node) -> bool {
            match node {
                Node::Group(group) => group.children().iter().any(shows),
                Node::Text(text) => text.flattened().children().iter().any(shows),
                Node::Path(path) => path.is_visible(),
                Node::Image(image) => image.is_visible(),
            }
        }
        self.setting(Transform::identity()).nodes.iter().any(shows)
    }

    /// The first plain colour that it is painted in.
    pub(crate) fn colour(&self) -> Option<Colour> {
        fn first(node: &Node) -> Option<Colour> {
            let paint = match node {
                Node::Group(group) => return group.children().iter().find_map(first),
                Node::Path(path) => path.fill().map(|fill| fill.paint()).or(path.stroke().map(|stroke| stroke.paint())),
                Node::Text(_) | Node::Image(_) => None,
            };
            let usvg::Paint::Color(colour) = paint? else { return None };
            Some(Colour(u32::from_be_bytes([0, colour.red, colour.green, colour.blue])))
        }
        self.setting(Transform::identity()).nodes.iter().find_map(first)
    }

    pub(crate) fn page(&self) -> Size {
        self.page
    }

    /// The box that the shape fills when its page is drawn under `view`.
    pub(crate) fn bounds(&self, view: Transform) -> Option<Rect> {
        let setting = self.setting(view);
        let own = union(setting.nodes, setting.transform)?;
        setting.confining.iter().try_fold(own, |bounds, &(group, transform)| clipped(bounds, group, transform))
    }

    pub(crate) fn draw(&self, view: Transform, canvas: &mut PixmapMut<'_>) {
        if self.route.is_empty() {
            return resvg::render(&self.tree, view, canvas);
        }
        let setting = self.setting(view);
        if setting.confining.is_empty() {
            return draw_nodes(setting.nodes, setting.transform, canvas);
        }
        let mut layer = drawn(setting.nodes, setting.transform, canvas.width(), canvas.height());
        if let Some(layer) = &mut layer {
            for (group, transform) in setting.confining {
                for clip in iter::successors(group.clip_path(), |clip| clip.clip_path()) {
                    apply_clip(clip, transform, layer);
                }
                for mask in iter::successors(group.mask(), |mask| mask.mask()) {
                    apply_mask(mask, transform, layer);
                }
            }
            canvas.draw_pixmap(0, 0, layer.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        }
    }
}

fn union(nodes: &[Node], transform: Transform) -> Option<Rect> {
    enclosing(nodes.iter().filter_map(|node| match node {
        Node::Group(group) if group.filters().is_empty() => {
            let inside = transform.pre_concat(group.transform());
            clipped(union(group.children(), inside)?, group, inside)
        }
        Node::Group(group) => group.layer_bounding_box()?.to_rect().transform(transform.pre_concat(group.transform())),
        other => other.stroke_bounding_box()?.transform(transform),
    }))
}

/// A group reaches no further than its clip, however large its contents.
fn clipped(contents: Rect, group: &Group, inside: Transform) -> Option<Rect> {
    let Some(clip) = group.clip_path() else { return Some(contents) };
    contents.intersect(&union(clip.root().children(), inside.pre_concat(clip.transform()))?)
}

fn draw_nodes(nodes: &[Node], transform: Transform, canvas: &mut PixmapMut<'_>) {
    for node in nodes {
        // resvg moves a lone node to the origin, so this moves it back.
        if let Some(shift) = node.abs_layer_bounding_box() {
            resvg::render_node(node, transform.pre_translate(shift.x(), shift.y()), canvas);
        }
    }
}

fn drawn(nodes: &[Node], transform: Transform, width: u32, height: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width, height)?;
    draw_nodes(nodes, transform, &mut pixmap.as_mut());
    Some(pixmap)
}

fn apply_clip(clip: &ClipPath, transform: Transform, layer: &mut Pixmap) -> Option<()> {
    let inside = drawn(clip.root().children(), transform.pre_concat(clip.transform()), layer.width(), layer.height())?;
    layer.apply_mask(&Mask::from_pixmap(inside.as_ref(), tiny_skia::MaskType::Alpha));
    Some(())
}

fn apply_mask(mask: &usvg::Mask, transform: Transform, layer: &mut Pixmap) -> Option<()> {
    let picture = drawn(mask.root().children(), transform, layer.width(), layer.height())?;
    let kind = match mask.kind() {
        usvg::MaskType::Luminance => tiny_skia::MaskType::Luminance,
        usvg::MaskType::Alpha => tiny_skia::MaskType::Alpha,
    };
    let mut opening = Mask::from_pixmap(picture.as_ref(), kind);
    opening.intersect_path(&PathBuilder::from_rect(mask.rect().to_rect()), FillRule::Winding, true, transform);
    layer.apply_mask(&opening);
    Some(())
}
