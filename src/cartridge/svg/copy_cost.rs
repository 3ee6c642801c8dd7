//! How large a drawing becomes once its copies are made, and how much work making them is, worked
//! out before any is. A few lines of SVG can stand for a million shapes.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};
use svgtypes::{PathParser, PathSegment};

use super::images::Images;
use super::plain::Plain;
use super::{DEEPEST_NESTING, Ids, Stop, attribute, text_cost, urls};
use crate::cartridge::allowance::Allowances;

/// What a letter's outline weighs, against a byte of path.
const BYTES_PER_LETTER: f64 = 200.0;
const BYTES_PER_CURVE: f64 = 20.0;
// In steps of `Allowances::reading`.
const INHERITED_ATTRIBUTE: f64 = 5.0;
const INHERITED_BYTE: f64 = 2.0;
const BITMAP_BYTE: f64 = 0.25;
/// A shorter value costs no more than finding it.
const LONG_VALUE: usize = 64;

/// `document` is parsed from `plain`.
pub(super) fn weigh(
    plain: &Plain,
    document: &Document<'_>,
    images: &Images,
    allowed: &mut Allowances,
) -> Result<(), Stop> {
    let stop = |node: Node<'_, '_>, cause: String| Stop {
        offset: node.descendants().find_map(|node| plain.origin(node)).unwrap_or_default(),
        cause,
    };
    let root = document.root_element();
    let mut scales = Scales { plain, images, ids: Ids::of(document), known: HashMap::new(), costliest: (0.0, root) };
    let bulk = scales.weigh(root, 0).map_err(|(node, cause)| stop(node, cause))?;
    let spent = allowed.svg_elements.spend(bulk.elements).and_then(|()| allowed.svg_bytes.spend(bulk.bytes));
    spent.map_err(|cause| stop(root, cause.to_owned()))?;
    let costliest = scales.costliest.1;
    let advice = match costliest.tag_name().name() {
        "text" => "cut this text into shorter ones, or convert it to paths",
        _ => "simplify this element, or use fewer copies of it",
    };
    allowed.reading.spend(bulk.steps).map_err(|cause| stop(costliest, format!("{cause}; {advice}")))
}

#[derive(Clone, Copy, Default)]
struct Bulk {
    elements: f64,
    bytes: f64,
    /// Only the work that grows faster than the two above.
    steps: f64,
    depth: u32,
}

impl Bulk {
    fn add(&mut self, inner: Self, times: f64) {
        self.elements += inner.elements * times;
        self.bytes += inner.bytes * times;
        self.steps += inner.steps * times;
        self.depth = self.depth.max(inner.depth + 1);
    }
}

struct Scales<'a, 't> {
    plain: &'a Plain,
    images: &'a Images,
    ids: Ids<'a, 't>,
    /// `None` while an element is being weighed.
    known: HashMap<Node<'a, 't>, Option<Bulk>>,
    /// The element with the most steps of its own.
    costliest: (f64, Node<'a, 't>),
}

impl<'a, 't> Scales<'a, 't> {
    fn weigh(&mut self, node: Node<'a, 't>, depth: u32) -> Result<Bulk, (Node<'a, 't>, String)> {
        // What was added to mark a segment is not the author's to pay for.
        if let Some(marked) = node.first_element_child().filter(|_| self.plain.origin(node).is_none()) {
            return self.weigh(marked, depth);
        }
        let too_deep = || (node, Stop::too_deep(node).cause);
        match self.known.get(&node) {
            Some(&Some(bulk)) => return Ok(bulk),
            Some(None) => return Err((node, "this element contains, copies or refers to itself".to_owned())),
            None if depth > DEEPEST_NESTING => return Err(too_deep()),
            None => self.known.insert(node, None),
        };
        let mut bulk = Bulk { elements: 1.0, bytes: own_bytes(node), steps: 0.0, depth: 1 };
        let copied = self.ids.linked_from(node).filter(|_| !node.has_tag_name("a"));
        for inner in node.children().filter(|child| child.is_element() && !node.has_tag_name("use")).chain(copied) {
            bulk.add(self.weigh(inner, depth + 1)?, 1.0);
        }
        let own_steps = self.own_steps(node, bulk);
        if own_steps > self.costliest.0 {
            self.costliest = (own_steps, node);
        }
        bulk.steps += own_steps;
        let contents = bulk;
        for (name, url) in node.attributes().flat_map(|found| urls(found.value()).map(move |url| (found.name(), url))) {
            let Some(target) = url.strip_prefix('#').and_then(|id| self.ids.get(id)) else { continue };
            // Markers and patterns are inherited, and made anew for each corner or shape.
            let times = match target.tag_name().name() {
                "marker" if name == "marker-mid" => contents.bytes / 2.0,
                "marker" | "pattern" => contents.elements,
                "linearGradient" | "radialGradient" => 0.25,
                _ => 1.0,
            };
            bulk.add(self.weigh(target, depth + 1)?, times);
        }
        self.known.insert(node, Some(bulk));
        if bulk.depth > DEEPEST_NESTING { Err(too_deep()) } else { Ok(bulk) }
    }

    fn own_steps(&self, node: Node<'_, '_>, contents: Bulk) -> f64 {
        // Each element looks for its properties in all that it is in, and parses them again.
        let inherited = node.attributes().filter(|found| !matches!(found.name(), "id" | "class" | "transform"));
        let long_bytes: usize = inherited.map(|found| found.value().len()).filter(|&bytes| bytes > LONG_VALUE).sum();
        let lookups = INHERITED_ATTRIBUTE * (1 + node.attributes().len()) as f64 + INHERITED_BYTE * long_bytes as f64;
        let own = match node.tag_name().name() {
            "text" => text_cost::steps(node, &self.ids),
            "image" | "feImage" => BITMAP_BYTE * self.images.bytes_at(node) as f64,
            // Each step looks for its input among those before it.
            "filter" => contents.elements.powi(2),
            _ => 0.0,
        };
        own + lookups * (contents.elements - 1.0)
    }
}

fn own_bytes(node: Node<'_, '_>) -> f64 {
    let attributes = node.attributes().filter(|found| !found.name().starts_with("glasshouse-"));
    // A colour is written out in full, which is not the author's doing.
    let length = |value: &str| if value.starts_with('#') && value.len() == 9 { 4 } else { value.len() };
    let attributes: usize = attributes.map(|found| length(found.value())).sum();
    let letters: usize =
        node.children().filter(Node::is_text).filter_map(|child| child.text()).map(text_cost::letters).sum();
    attributes as f64 + letters as f64 * BYTES_PER_LETTER + extra_curves(node) * BYTES_PER_CURVE
}

/// An arc becomes more curves the larger it is: millions, if it is absurd.
fn extra_curves(node: Node<'_, '_>) -> f64 {
    let curves = |radius: f64| ((10.0 * radius.abs()).powf(1.0 / 6.0) - 20.0).max(0.0);
    let radii =
        ["r", "rx", "ry"].into_iter().filter_map(|name| attribute(node, name)?.parse::<svgtypes::Length>().ok());
    let outlines = ["d", "path"].into_iter().filter_map(|name| attribute(node, name));
    let outlines = outlines.filter(|data| data.contains('a') || data.contains('A'));
    let mut reach: f64 = 0.0;
    let arcs = outlines.flat_map(|data| PathParser::from(data).flatten()).map(|segment| match segment {
        // Radii that are too small to span the ends are enlarged, and keep their ratio.
        PathSegment::EllipticalArc { rx, ry, x, y, .. } => {
            reach = reach.max(x.abs()).max(y.abs());
            let (longer, shorter) = (rx.abs().max(ry.abs()), rx.abs().min(ry.abs()));
            if shorter < 1e-5 { 0.0 } else { curves(longer * (reach / shorter).max(1.0)) }
        }
        PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::CurveTo { x, y, .. }
        | PathSegment::SmoothCurveTo { x, y, .. }
        | PathSegment::Quadratic { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. } => {
            reach = reach.max(x.abs()).max(y.abs());
            0.0
        }
        PathSegment::HorizontalLineTo { x: to, .. } | PathSegment::VerticalLineTo { y: to, .. } => {
            reach = reach.max(to.abs());
            0.0
        }
        PathSegment::ClosePath { .. } => 0.0,
    });
    radii.map(|radius| curves(radius.number)).chain(arcs).sum()
}
