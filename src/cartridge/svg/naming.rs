//! Which elements of a drawing are segments, and what each is called.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};
use std::iter;

use regex_lite::{Regex, RegexBuilder};
use resvg::usvg::roxmltree::{Document, Node};

use super::labels::{self, Labels};
use super::{DEEPEST_NESTING, Ids, Stop, SvgFile, property};
use crate::cartridge::allowance::{Allowance, Allowances};
use crate::cartridge::bitmap;
use crate::diagnostics::{Fault, case};

const GROUP: &str = "segments";
const CONTAINERS: [&str; 4] = ["g", "a", "svg", "switch"];
const FIGURES: [&str; 10] =
    ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "image", "use"];
/// In steps of reading, for a letter of a name and a byte of the compiled pattern.
const MATCHING: f64 = 1.0 / 256.0;

#[derive(Clone, Copy)]
pub(in crate::cartridge) enum Naming<'a> {
    /// What is in the group `segments` or, if there is none, whatever has a `<title>`.
    Glass,
    /// The same or, failing both, whatever has a name.
    Sheet,
    Matching(&'a Regex),
    Nothing,
}

type Warn<'w, 'a, 't> = &'w mut dyn FnMut(Node<'a, 't>, &str);
pub(super) type Chosen<'a, 't> = Vec<(Node<'a, 't>, String)>;

/// The chosen elements in the file's order, with their names.
pub(super) fn choose<'a, 't>(
    document: &'a Document<'t>,
    naming: Naming<'_>,
    steps: &mut Allowance,
    mut warn: impl FnMut(Node<'a, 't>, &str),
) -> Result<Chosen<'a, 't>, Stop> {
    if matches!(naming, Naming::Nothing) {
        return Ok(Vec::new());
    }
    let (names, root) = (Names::of(document), document.root_element());
    let drawn = drawn_inside(root);
    let is_the_group = |node: &Node<'a, 't>| names.is_the_group(*node);
    let title = |node| names.labels_through_copies(node).find_map(|labels| labels.title.clone());
    let mut chosen = Vec::new();
    match naming {
        Naming::Matching(pattern) => chosen = names.matching(&drawn, pattern, steps)?,
        _ if drawn.iter().any(is_the_group) => {
            let outermost = drawn
                .iter()
                .filter(|node| is_the_group(node) && !node.ancestors().skip(1).any(|node| is_the_group(&node)));
            outermost.for_each(|&group| names.choose_inside(group, &mut chosen, &mut warn));
        }
        _ => chosen.extend(drawn.iter().filter_map(|&node| Some((node, title(node)?)))),
    }
    if chosen.is_empty() && matches!(naming, Naming::Sheet) {
        names.choose_inside(root, &mut chosen, &mut |_, _| {});
    }
    names.warn_of_surprises(&drawn, &chosen, &mut warn);
    Ok(chosen)
}

/// The pattern that a manifest needs to find a drawing's segments, if it needs one: `wanted` or,
/// for a drawing that says nothing of segments, one for the innermost shapes that a person named.
pub(crate) fn segments_pattern(label: &str, bytes: &[u8], wanted: Option<&Regex>) -> Result<Option<String>, Fault> {
    let (svg, allowed) = (SvgFile::from_bytes("", label.to_owned(), bytes)?, &mut Allowances::default());
    if bitmap::is_one(bytes) {
        return Err(Fault::in_file(label, "this is a bitmap, which has no shapes to light; give an SVG drawing"));
    }
    let document = svg.document(allowed)?;
    let chosen = choose(&document, wanted.map_or(Naming::Glass, Naming::Matching), &mut allowed.reading, |_, _| {});
    if !chosen.map_err(|stop| svg.stopped(stop))?.is_empty() {
        return Ok(wanted.map(Regex::to_string));
    }
    let names = Names::of(&document);
    let is_innermost = |&node: &Node<'_, '_>| !names.own(node).is_layer && !names.any_inside(node);
    let innermost = drawn_inside(document.root_element()).into_iter().filter(is_innermost);
    let found: BTreeSet<&String> = innermost.filter_map(|node| names.given(node)).collect();
    let cause = match (wanted, found.first()) {
        (None, Some(_)) => {
            let escaped = Vec::from_iter(found.iter().map(|name| regex_lite::escape(name)));
            return Ok(Some(format!("^({})$", escaped.join("|"))));
        }
        (Some(wanted), Some(example)) => {
            format!("no id, label or title matches `{wanted}`; one that it has is `{example}`")
        }
        (_, None) => "none of its shapes has a name; give each segment an id, a label or a title".to_owned(),
    };
    Err(Fault::in_file(label, cause))
}

struct Names<'a, 't> {
    ids: Ids<'a, 't>,
    /// For each node, since one may be asked for by thousands of copies.
    labels: Vec<OnceCell<(Labels, Option<Node<'a, 't>>)>>,
}

impl<'a, 't> Names<'a, 't> {
    fn of(document: &'a Document<'t>) -> Self {
        Self { ids: Ids::of(document), labels: document.descendants().map(|_| OnceCell::new()).collect() }
    }

    /// An element's labels and, if it is a copy with no name of its own, what it copies.
    fn entry(&self, node: Node<'_, '_>) -> &(Labels, Option<Node<'a, 't>>) {
        self.labels[node.id().get_usize()].get_or_init(|| {
            let labels = Labels::of(node);
            let original = self.ids.linked_from(node).filter(|_| node.has_tag_name("use") && labels.given.is_none());
            (labels, original)
        })
    }

    fn own(&self, node: Node<'_, '_>) -> &Labels {
        &self.entry(node).0
    }

    /// An element's labels, and then those of what it copies. Copies that go round in a circle are refused later.
    fn labels_through_copies(&self, node: Node<'_, '_>) -> impl Iterator<Item = &Labels> {
        let entries = iter::successors(Some(self.entry(node)), |(_, original)| Some(self.entry((*original)?)));
        entries.take(DEEPEST_NESTING as usize).map(|(labels, _)| labels)
    }

    fn given(&self, node: Node<'_, '_>) -> Option<&String> {
        self.labels_through_copies(node).find_map(|labels| labels.given.as_ref())
    }

    fn any_inside(&self, node: Node<'_, '_>) -> bool {
        drawn_inside(node).into_iter().any(|inner| self.given(inner).is_some())
    }

    fn is_the_group(&self, node: Node<'_, '_>) -> bool {
        node.has_tag_name("g") && self.own(node).all().any(|name| case::same(name, GROUP))
    }

    fn matching(&self, drawn: &[Node<'a, 't>], pattern: &Regex, steps: &mut Allowance) -> Result<Chosen<'a, 't>, Stop> {
        let fits = |&bytes: &usize| RegexBuilder::new(pattern.as_str()).size_limit(bytes).build().is_ok();
        let compiled_bytes = (6..12).map(|power| 1 << (2 * power)).find(fits).unwrap_or(1 << 24);
        let mut chosen = Vec::new();
        for &node in drawn {
            for name in self.labels_through_copies(node).flat_map(Labels::all) {
                let cost = MATCHING * (compiled_bytes * (1 + name.len())) as f64;
                Stop::spend(steps, cost, node, "use a simpler `segments` pattern")?;
                if pattern.is_match(name) {
                    chosen.push((node, name.clone()));
                    break;
                }
            }
        }
        Ok(chosen)
    }

    fn choose_inside(&self, group: Node<'a, 't>, chosen: &mut Chosen<'a, 't>, warn: Warn<'_, 'a, 't>) {
        for node in group.children().filter(is_drawn) {
            let (given, own) = (self.given(node), self.own(node));
            let only_gathers = (given.is_none() || own.is_layer || self.is_the_group(node)) && self.any_inside(node);
            match given.or(own.label.as_ref()).or(own.id.as_ref()) {
                _ if only_gathers => self.choose_inside(node, chosen, warn),
                Some(name) => chosen.push((node, name.clone())),
                None => warn(node, "this shape among the segments has no name, so it is printed on the backdrop"),
            }
        }
    }

    fn warn_of_surprises(&self, drawn: &[Node<'a, 't>], chosen: &Chosen<'a, 't>, warn: Warn<'_, 'a, 't>) {
        let around: HashSet<Node<'_, '_>> = chosen.iter().flat_map(|(node, _)| node.ancestors().skip(1)).collect();
        for &node in drawn {
            if self.ids.linked_from(node).is_some_and(|original| around.contains(&original)) {
                warn(
                    node,
                    "this is a copy of a group with segments in it, which it cannot show apart; unlink the copy",
                );
            }
            if around.contains(&node) && property(node, "filter").is_some_and(|filter| filter != "none") {
                warn(node, "this group's filter is not applied to the segments in it; put it on each of them");
            }
            if node.has_tag_name("g")
                && !self.is_the_group(node)
                && labels::before_mangling(node, |_| false).is_some_and(|typed| case::same(&typed, GROUP))
            {
                warn(node, "the editor has added a number to this group's id, so it is not the group `segments`");
            }
        }
        let taken: HashSet<&str> = chosen.iter().map(|(_, name)| name.as_str()).collect();
        for (node, name) in chosen {
            let own = self.own(*node);
            if own.all().eq([name])
                && own.id.is_some()
                && let Some(typed) = labels::before_mangling(*node, |name| taken.contains(name))
            {
                let advice = format!("if its name is `{typed}`, give it that as a title or a `data-name`");
                warn(*node, &format!("this is called `{name}`, which looks like an editor's doing; {advice}"));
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
