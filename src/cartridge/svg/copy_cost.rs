//! How large a drawing becomes once its copies are made, and how much work making them is, worked
//! out before any is. A few lines of SVG can stand for a million shapes.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};
use svgtypes::{LengthListParser, PathParser, PathSegment};

use super::images::Images;
use super::plain::Plain;
use super::{DEEPEST_NESTING, Ids, Stop, attribute, urls};
use crate::cartridge::allowance::Allowances;

/// What a letter's outline counts as, in bytes of path.
const BYTES_PER_LETTER: f64 = 200.0;
const BYTES_PER_CURVE: f64 = 20.0;
// In steps of `Allowances::reading`.
const INHERITED_ATTRIBUTE: f64 = 5.0;
const INHERITED_BYTE: f64 = 2.0;
const BITMAP_BYTE: f64 = 0.25;
/// A shorter value costs no more than finding it.
const LONG_VALUE: usize = 64;

// Of setting a text, in the same steps.
const SPAN: f64 = 2000.0;
const LETTER_SHAPED: f64 = 60.0;
const PAIR_OF_LETTERS: f64 = 0.5;
const LETTER_BY_PATH_BYTE: f64 = 0.5;

/// `document` is parsed from `plain`.
pub(super) fn charge(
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
    let mut counter = Counter { plain, images, ids: Ids::of(document), known: HashMap::new(), costliest: (0.0, root) };
    let cost = counter.cost_of(root, 0).map_err(|(node, cause)| stop(node, cause))?;
    let spent = allowed.svg_elements.spend(cost.elements).and_then(|()| allowed.svg_bytes.spend(cost.bytes));
    spent.map_err(|cause| stop(root, cause.to_owned()))?;
    let costliest = counter.costliest.1;
    let advice = match costliest.tag_name().name() {
        "text" => "cut this text into shorter ones, or convert it to paths",
        _ => "simplify this element, or use fewer copies of it",
    };
    allowed.reading.spend(cost.steps).map_err(|cause| stop(costliest, format!("{cause}; {advice}")))
}

#[derive(Clone, Copy, Default)]
struct Cost {
    elements: f64,
    bytes: f64,
    /// Only the work that grows faster than the two above.
    steps: f64,
    depth: u32,
}

impl Cost {
    fn add(&mut self, inner: Self, times: f64) {
        self.elements += inner.elements * times;
        self.bytes += inner.bytes * times;
        self.steps += inner.steps * times;
        self.depth = self.depth.max(inner.depth + 1);
    }
}

struct Counter<'a, 't> {
    plain: &'a Plain,
    images: &'a Images,
    ids: Ids<'a, 't>,
    /// `None` while an element is being counted.
    known: HashMap<Node<'a, 't>, Option<Cost>>,
    /// The element with the most steps of its own.
    costliest: (f64, Node<'a, 't>),
}

impl<'a, 't> Counter<'a, 't> {
    fn cost_of(&mut self, node: Node<'a, 't>, depth: u32) -> Result<Cost, (Node<'a, 't>, String)> {
        // What was added to mark a segment is not the author's to pay for.
        if let Some(marked) = node.first_element_child().filter(|_| self.plain.origin(node).is_none()) {
            return self.cost_of(marked, depth);
        }
        let too_deep = || (node, Stop::too_deep(node).cause);
        match self.known.get(&node) {
            Some(&Some(cost)) => return Ok(cost),
            Some(None) => return Err((node, "this element contains, copies or refers to itself".to_owned())),
            None if depth > DEEPEST_NESTING => return Err(too_deep()),
            None => self.known.insert(node, None),
        };
        let mut cost = Cost { elements: 1.0, bytes: own_bytes(node), steps: 0.0, depth: 1 };
        let copied = self.ids.linked_from(node).filter(|_| !node.has_tag_name("a"));
        for inner in node.children().filter(|child| child.is_element() && !node.has_tag_name("use")).chain(copied) {
            cost.add(self.cost_of(inner, depth + 1)?, 1.0);
        }
        let own_steps = self.own_steps(node, cost);
        if own_steps > self.costliest.0 {
            self.costliest = (own_steps, node);
        }
        cost.steps += own_steps;
        let contents = cost;
        for (name, url) in node.attributes().flat_map(|found| urls(found.value()).map(move |url| (found.name(), url))) {
            let Some(target) = url.strip_prefix('#').and_then(|id| self.ids.get(id)) else { continue };
            // Markers and patterns are inherited, and made anew for each corner or shape.
            let times = match target.tag_name().name() {
                "marker" if name == "marker-mid" => contents.bytes / 2.0,
                "marker" | "pattern" => contents.elements,
                "linearGradient" | "radialGradient" => 0.25,
                _ => 1.0,
            };
            cost.add(self.cost_of(target, depth + 1)?, times);
        }
        self.known.insert(node, Some(cost));
        if cost.depth > DEEPEST_NESTING { Err(too_deep()) } else { Ok(cost) }
    }

    fn own_steps(&self, node: Node<'_, '_>, contents: Cost) -> f64 {
        // Each element looks for its properties in all that it is in, and parses them again.
        let inherited = node.attributes().filter(|found| !matches!(found.name(), "id" | "class" | "transform"));
        let long_bytes: usize = inherited.map(|found| found.value().len()).filter(|&bytes| bytes > LONG_VALUE).sum();
        let lookups = INHERITED_ATTRIBUTE * (1 + node.attributes().len()) as f64 + INHERITED_BYTE * long_bytes as f64;
        let own = match node.tag_name().name() {
            "text" => text_steps(node, &self.ids),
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
    let letters: usize = node.children().filter(Node::is_text).filter_map(|child| child.text()).map(letters).sum();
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

/// The work of setting a text. usvg shapes a whole line again for each span in it.
fn text_steps(text: Node<'_, '_>, ids: &Ids<'_, '_>) -> f64 {
    let (mut steps, mut line) = (0.0, Line::default());
    for node in text.descendants() {
        if node.is_text() {
            line.spans += 1.0;
            line.letters += letters(node.text().unwrap_or_default()) as f64;
        } else if starts_a_line(node) {
            steps += std::mem::take(&mut line).steps();
        }
        if node.has_tag_name("textPath") && node.parent() == Some(text) {
            let paths = [Some(node), ids.linked_from(node)].into_iter().flatten().flat_map(|path| path.attributes());
            let bytes: usize = paths.map(|found| found.value().len()).sum();
            let runs = node.descendants().filter(Node::is_text).filter_map(|run| run.text());
            steps += LETTER_BY_PATH_BYTE * bytes as f64 * runs.map(letters).sum::<usize>() as f64;
        }
    }
    steps + line.steps()
}

/// In bytes. Spaces at the ends are one letter at most, unless there are very many.
fn letters(run: &str) -> usize {
    if run.len() > run.trim().len() + 256 { run.len() } else { run.trim().len() }
}

#[derive(Default)]
struct Line {
    spans: f64,
    letters: f64,
}

impl Line {
    fn steps(self) -> f64 {
        let letters = self.letters + self.spans;
        self.spans * (SPAN + LETTER_SHAPED * letters) + PAIR_OF_LETTERS * letters * letters
    }
}

fn starts_a_line(span: Node<'_, '_>) -> bool {
    let is_placed =
        |axis| attribute(span, axis).is_some_and(|at| matches!(LengthListParser::from(at).next(), Some(Ok(_))));
    span.has_tag_name("tspan")
        && (is_placed("x") || is_placed("y"))
        && span.text().is_some_and(|run| !run.trim().is_empty())
}
