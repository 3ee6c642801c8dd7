//! How large a drawing becomes once its copies are made, worked out before any is.
//! A few lines of SVG can stand for a million shapes.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};

use super::{DEEPEST_NESTING, Ids, SvgFile, urls};
use crate::Fault;
use crate::cartridge::allowance::Allowances;

/// What a letter's outline weighs, against a byte of path.
const BYTES_PER_LETTER: f64 = 200.0;

pub(super) fn weigh(svg: &SvgFile, document: &Document<'_>, allowed: &mut Allowances) -> Result<(), Fault> {
    let root = document.root_element();
    let sheets = document.descendants().filter(|node| node.has_tag_name("style")).flat_map(|node| node.children());
    let rules = sheets
        .filter_map(|node| node.text())
        .flat_map(|sheet| sheet.split('}'))
        .filter_map(|rule| rule.split_once('{'));
    let rules = rules.filter(|(_, body)| body.contains("url("));
    let linking_rules =
        rules.flat_map(|(selectors, body)| selectors.split(',').map(move |selector| (selector.trim(), body))).collect();
    let mut scales = Scales { ids: Ids::of(document), linking_rules, known: HashMap::new() };
    let bulk = scales.weigh(root, 0).map_err(|(node, cause)| svg.fault(node, cause))?;
    let spent = allowed.svg_elements.spend(bulk.elements).and_then(|()| allowed.svg_bytes.spend(bulk.bytes));
    spent.map_err(|cause| svg.fault(root, cause))
}

#[derive(Clone, Copy, Default)]
struct Bulk {
    elements: f64,
    bytes: f64,
    depth: u32,
}

impl Bulk {
    fn add(&mut self, inner: Self, times: f64) {
        self.elements += inner.elements * times;
        self.bytes += inner.bytes * times;
        self.depth = self.depth.max(inner.depth + 1);
    }
}

struct Scales<'a, 't> {
    ids: Ids<'a, 't>,
    linking_rules: Vec<(&'a str, &'a str)>,
    /// `None` while an element is being weighed.
    known: HashMap<Node<'a, 't>, Option<Bulk>>,
}

impl<'a, 't> Scales<'a, 't> {
    fn weigh(&mut self, node: Node<'a, 't>, depth: u32) -> Result<Bulk, (Node<'a, 't>, String)> {
        let too_deep =
            || (node, format!("groups, copies and clips are nested more than the limit of {DEEPEST_NESTING} deep"));
        match self.known.get(&node) {
            Some(&Some(bulk)) => return Ok(bulk),
            Some(None) => return Err((node, "this element contains, copies or refers to itself".to_owned())),
            None if depth > DEEPEST_NESTING => return Err(too_deep()),
            None => self.known.insert(node, None),
        };
        let mut bulk = Bulk { elements: 1.0, bytes: own_bytes(node), depth: 1 };
        let copied = self.ids.linked_from(node).filter(|_| !node.has_tag_name("a"));
        for inner in node.children().filter(Node::is_element).chain(copied) {
            bulk.add(self.weigh(inner, depth + 1)?, 1.0);
        }
        let contents = bulk;
        let styles =
            self.linking_rules.iter().filter(|(selector, _)| may_select(selector, node)).map(|&(_, body)| body);
        let declarations = node
            .attributes()
            .map(|attribute| (attribute.name(), attribute.value()))
            .chain(styles.map(|body| ("", body)));
        let links: Vec<(bool, Node<'a, 't>)> = declarations
            .flat_map(|(name, value)| value.split(';').map(move |part| (name, part)))
            .flat_map(|(name, part)| urls(part).map(move |url| (marks_ends_only(name) || marks_ends_only(part), url)))
            .filter_map(|(ends_only, url)| Some((ends_only, self.ids.get(url.strip_prefix('#')?)?)))
            .collect();
        for (ends_only, target) in links {
            // Markers and patterns are inherited, and made anew for each corner or shape.
            let times = match target.tag_name().name() {
                "marker" if !ends_only => contents.bytes / 2.0,
                "marker" | "pattern" => contents.elements,
                "linearGradient" | "radialGradient" => 0.25,
                _ => 1.0,
            };
            bulk.add(self.weigh(target, depth + 1)?, times);
        }
        self.known.insert(node, Some(bulk));
        if bulk.depth > DEEPEST_NESTING { Err(too_deep()) } else { Ok(bulk) }
    }
}

fn own_bytes(node: Node<'_, '_>) -> f64 {
    // Bitmaps are counted when they are drawn; here they are only copied.
    let weight = |name: &str| if name == "href" { 0.125 } else { 1.0 };
    let attributes: f64 = node.attributes().map(|found| found.value().len() as f64 * weight(found.name())).sum();
    let is_lettering = node.ancestors().any(|node| node.has_tag_name("text"));
    let letters: usize = node
        .children()
        .filter(|child| is_lettering && child.is_text())
        .filter_map(|child| child.text())
        .map(|text| text.trim().len())
        .sum();
    attributes + letters as f64 * BYTES_PER_LETTER
}

fn marks_ends_only(declaration: &str) -> bool {
    ["marker-start", "marker-end"].iter().any(|property| declaration.trim_start().starts_with(property))
}

/// Errs towards yes: it looks only at the last word, and only if that is a plain one.
fn may_select(selector: &str, node: Node<'_, '_>) -> bool {
    let last = selector.rsplit([' ', '\n', '\t', '>', '+', '/']).next().unwrap_or(selector);
    let (kind, name) = last.rfind(['.', '#']).map_or(("", last), |at| last[at..].split_at(1));
    match kind {
        _ if name.is_empty() || !name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_')) => {
            true
        }
        "." => node.attribute("class").is_some_and(|classes| classes.split_whitespace().any(|class| class == name)),
        "#" => node.attribute("id") == Some(name),
        _ => node.has_tag_name(name),
    }
}
