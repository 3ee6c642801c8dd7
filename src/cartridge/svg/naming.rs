//! Which elements of a drawing are segments, and what each is called.

use std::collections::{BTreeSet, HashSet};
use std::iter;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use resvg::usvg::roxmltree::{Document, Node};

use super::{Ids, SvgFile, bulk, property};
use crate::cartridge::allowance::Allowances;
use crate::{Fault, text};

const GROUP: &str = "segments";
const LONGEST_NAME: usize = 128;
const CONTAINERS: [&str; 4] = ["g", "a", "svg", "switch"];
const FIGURES: [&str; 10] =
    ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "image", "use"];
/// The ids that Inkscape and other editors make up, then Figma's, then Illustrator's.
static MADE_UP: LazyLock<Regex> = LazyLock::new(|| {
    let numbered = r"(g|layer|svg|switch|path|rect|circle|ellipse|line|polyline|polygon|text|image|use)\d[\d-]*";
    let figma = "(Vector|Union|Subtract|Intersect|Exclude|Group|Frame|Rectangle|Ellipse|Line|Polygon|Star|Path|\
        Shape|Mask group|Clip path group|Layer)([ _][0-9]+)*";
    Regex::new(&format!(r"^({numbered}|{figma}|XMLID_\d+_)$")).expect("the pattern is fixed")
});
/// Illustrator writes `_x5F_` for a letter that it fears to put in an id.
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| Regex::new("_x([0-9A-F]{2,4})_").expect("the pattern is fixed"));

#[derive(Clone, Copy)]
pub(in crate::cartridge) enum Naming<'a> {
    /// What is in the group `segments` or, if there is none, whatever has a `<title>`.
    Glass,
    /// The same or, failing both, whatever has a name.
    Sheet,
    Matching(&'a Regex),
    Nothing,
}

type Chosen<'a, 't> = Vec<(Node<'a, 't>, String)>;

/// The chosen elements in the file's order, with their names.
pub(super) fn choose<'a, 't>(
    document: &'a Document<'t>,
    naming: Naming<'_>,
    mut warn: impl FnMut(Node<'a, 't>, &str),
) -> Chosen<'a, 't> {
    let (names, root) = (Names(Ids::of(document)), document.root_element());
    let drawn = drawn_inside(root);
    let each = |name: &dyn Fn(Node<'a, 't>) -> Option<String>| -> Chosen<'a, 't> {
        drawn.iter().filter_map(|&node| Some((node, name(node)?))).collect()
    };
    let mut chosen = Vec::new();
    match naming {
        Naming::Nothing => {}
        Naming::Matching(pattern) => chosen = each(&|node| names.all(node).find(|name| pattern.is_match(name))),
        _ if drawn.iter().any(is_the_group) => {
            let outermost = drawn
                .iter()
                .filter(|node| is_the_group(node) && !node.ancestors().skip(1).any(|node| is_the_group(&node)));
            outermost.for_each(|&group| names.choose_inside(group, &mut chosen, &mut warn));
        }
        _ => chosen = each(&|node| names.givers(node).find_map(title)),
    }
    if chosen.is_empty() && matches!(naming, Naming::Sheet) {
        names.choose_inside(root, &mut chosen, &mut |_, _| {});
    }
    let around: HashSet<Node<'_, '_>> = chosen.iter().flat_map(|(node, _)| node.ancestors().skip(1)).collect();
    for &copy in
        drawn.iter().filter(|&&node| names.0.linked_from(node).is_some_and(|original| around.contains(&original)))
    {
        warn(copy, "this is a copy of a group with segments in it, which it cannot show apart; unlink the copy");
    }
    for &group in drawn
        .iter()
        .filter(|&&group| around.contains(&group) && property(group, "filter").is_some_and(|filter| filter != "none"))
    {
        warn(group, "this group's filter is not applied to the segments in it; put it on each of them");
    }
    chosen
}

/// The pattern that a manifest needs to find a drawing's segments, if it needs one: `wanted` or,
/// for a drawing that says nothing of segments, one for the innermost shapes that a person named.
pub(crate) fn segments_pattern(label: &str, bytes: &[u8], wanted: Option<&Regex>) -> Result<Option<String>, Fault> {
    let svg = SvgFile::from_bytes("", label.to_owned(), bytes)?;
    let document = svg.document()?;
    svg.confine(|| bulk::weigh(&svg, &document, &mut Allowances::default()))??;
    if !choose(&document, wanted.map_or(Naming::Glass, Naming::Matching), |_, _| {}).is_empty() {
        return Ok(wanted.map(Regex::to_string));
    }
    let names = Names(Ids::of(&document));
    let innermost =
        drawn_inside(document.root_element()).into_iter().filter(|&node| !is_layer(node) && !names.any_inside(node));
    let found: BTreeSet<String> = innermost.filter_map(|node| names.given(node)).collect();
    let cause = match (wanted, found.first()) {
        (None, Some(_)) => {
            return Ok(Some(format!(
                "^({})$",
                Vec::from_iter(found.iter().map(|name| regex_lite::escape(name))).join("|")
            )));
        }
        (Some(wanted), Some(example)) => {
            format!("no id, label or title matches `{wanted}`; one that it has is `{example}`")
        }
        (_, None) => "none of its shapes has a name; give each segment an id, a label or a title".to_owned(),
    };
    Err(Fault::in_file(label, cause))
}

struct Names<'a, 't>(Ids<'a, 't>);

impl<'a, 't> Names<'a, 't> {
    /// The element and, while it is a copy with no name of its own, what it copies.
    fn givers(&self, node: Node<'a, 't>) -> impl Iterator<Item = Node<'a, 't>> {
        iter::successors(Some(node), |&node| {
            (node.has_tag_name("use") && own_given(node).is_none()).then(|| self.0.linked_from(node))?
        })
    }

    fn all(&self, node: Node<'a, 't>) -> impl Iterator<Item = String> {
        self.givers(node).flat_map(|node| [title(node), label(node), id(node)]).flatten()
    }

    /// The name that a person chose, as against one that an editor made up.
    fn given(&self, node: Node<'a, 't>) -> Option<String> {
        self.givers(node).find_map(own_given)
    }

    fn any_inside(&self, node: Node<'a, 't>) -> bool {
        drawn_inside(node).into_iter().any(|inner| self.given(inner).is_some())
    }

    fn choose_inside(
        &self,
        group: Node<'a, 't>,
        chosen: &mut Chosen<'a, 't>,
        warn: &mut dyn FnMut(Node<'a, 't>, &str),
    ) {
        for node in group.children().filter(is_drawn) {
            let given = self.given(node);
            let only_gathers = (given.is_none() || is_layer(node) || is_the_group(&node)) && self.any_inside(node);
            match given.or_else(|| label(node)).or_else(|| id(node)) {
                _ if only_gathers => self.choose_inside(node, chosen, warn),
                Some(name) => chosen.push((node, name)),
                None => warn(node, "this shape among the segments has no name, so it is printed on the backdrop"),
            }
        }
    }
}

fn is_drawn(node: &Node<'_, '_>) -> bool {
    CONTAINERS.iter().chain(&FIGURES).any(|&tag| node.has_tag_name(tag))
}

/// Leaves out definitions, clips and the like, which are not drawn where they stand.
pub(super) fn drawn_inside<'a, 't>(node: Node<'a, 't>) -> Vec<Node<'a, 't>> {
    let mut drawn = Vec::new();
    let mut waiting = vec![node];
    while let Some(next) = waiting.pop() {
        if CONTAINERS.iter().any(|&tag| next.has_tag_name(tag)) {
            waiting.extend(next.children().rev().filter(is_drawn));
        }
        drawn.extend((next != node).then_some(next));
    }
    drawn
}

fn is_the_group(node: &Node<'_, '_>) -> bool {
    node.has_tag_name("g")
        && [label(*node), id(*node), title(*node)].iter().flatten().any(|name| name.eq_ignore_ascii_case(GROUP))
}

fn is_layer(node: Node<'_, '_>) -> bool {
    editors_attribute(node, "groupmode") == Some("layer")
}

fn own_given(node: Node<'_, '_>) -> Option<String> {
    title(node).or_else(|| [label(node), id(node)].into_iter().flatten().find(|name| !MADE_UP.is_match(name)))
}

fn title(node: Node<'_, '_>) -> Option<String> {
    as_name(node.children().find(|child| child.has_tag_name("title"))?.text()?)
}

fn label(node: Node<'_, '_>) -> Option<String> {
    as_name(editors_attribute(node, "label").or_else(|| node.attribute("data-name"))?)
}

fn id(node: Node<'_, '_>) -> Option<String> {
    let letter = |code: &Captures<'_>| {
        u32::from_str_radix(&code[1], 16).ok().and_then(char::from_u32).map(String::from).unwrap_or_default()
    };
    as_name(&ESCAPE.replace_all(node.attribute("id")?, letter))
}

/// Inkscape's namespace has had more than one address.
fn editors_attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|found| found.name() == name && found.namespace().is_some()).map(|found| found.value())
}

fn as_name(written: &str) -> Option<String> {
    Some(text::one_line(&format!("{:.LONGEST_NAME$}", written.trim()))).filter(|name| !name.is_empty())
}
