//! Matches a selector to an element, and counts the work: one selector can backtrack for years.

use std::cell::Cell;

use resvg::usvg::roxmltree::Node;
use simplecss::{AttributeOperator, Element, PseudoClass, SelectorToken, SelectorTokenizer};

use crate::cartridge::svg::attribute;

/// Both parsing and matching recurse along a selector.
const LONGEST: usize = 1024;
/// Matching gives up here, which is more than any cartridge is allowed.
const MOST_STEPS: usize = 1 << 28;
/// simplecss has no `:root`, so it is asked for as an attribute.
const ROOT: &str = "glasshouse-root";

pub(super) struct Selector<'a>(simplecss::Selector<'a>);

/// Something that an element must have for a selector to match it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key<'a> {
    Any,
    Tag(&'a str),
    Class(&'a str),
    Id(&'a str),
}

/// A selector as `Selector::parse` needs it.
pub(super) fn respell(written: &str) -> String {
    written.replace(":root", &format!("[{ROOT}]"))
}

impl<'a> Selector<'a> {
    pub(super) fn parse(text: &'a str) -> Option<(Self, Key<'a>)> {
        let selector = simplecss::Selector::parse(Some(text).filter(|text| text.len() <= LONGEST)?)?;
        let key = SelectorTokenizer::from(text).flatten().fold(Key::Any, |key, token| match token {
            SelectorToken::TypeSelector(tag) => Key::Tag(tag),
            SelectorToken::ClassSelector(class) => Key::Class(class),
            SelectorToken::IdSelector(id) => Key::Id(id),
            SelectorToken::DescendantCombinator
            | SelectorToken::ChildCombinator
            | SelectorToken::AdjacentCombinator => Key::Any,
            _ => key,
        });
        Some((Self(selector), key))
    }

    pub(super) fn specificity(&self) -> [u8; 3] {
        self.0.specificity()
    }

    /// Whether it matches, and in how many steps that was found.
    pub(super) fn matches(&self, node: Node<'_, '_>) -> (bool, usize) {
        let steps = Cell::new(2);
        (self.0.matches(&Counted { node, steps: &steps }), steps.get())
    }
}

pub(super) fn keys<'a>(node: Node<'a, '_>) -> impl Iterator<Item = Key<'a>> {
    let classes = attribute(node, "class").unwrap_or_default().split_ascii_whitespace().map(Key::Class);
    [Key::Any, Key::Tag(node.tag_name().name())].into_iter().chain(attribute(node, "id").map(Key::Id)).chain(classes)
}

struct Counted<'a, 't> {
    node: Node<'a, 't>,
    steps: &'a Cell<usize>,
}

impl Counted<'_, '_> {
    fn spend(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get().saturating_add(steps));
        self.steps.get() < MOST_STEPS
    }
}

impl Element for Counted<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.node.parent_element().filter(|_| self.spend(4)).map(|node| Self { node, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        let mut earlier = self.node.prev_siblings().skip(1).take_while(|_| self.spend(4));
        earlier.find(Node::is_element).map(|node| Self { node, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.spend(1) && self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        let value =
            if name == ROOT { self.node.parent_element().is_none().then_some("") } else { attribute(self.node, name) };
        self.spend(1 + self.node.attributes().len() + value.map_or(0, str::len))
            && value.is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        self.spend(1) && class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
