//! A drawing's style sheets, and which of their declarations reach an element.

use std::cell::Cell;
use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, Element, PseudoClass, SelectorToken, SelectorTokenizer};

use super::syntax::{self, Declaration};
use crate::cartridge::allowance::Allowance;
use crate::cartridge::svg::{Stop, Warnings, attribute};
use crate::diagnostics::case;

// In steps of `Allowances::reading`.
const SHEET_BYTE: f64 = 10.0;
const SELECTOR: f64 = 1000.0;
const DECLARATION: f64 = 20.0;
const ADVICE: &str = "use fewer or simpler style rules";

/// Both parsing and matching recurse along a selector.
const LONGEST_SELECTOR: usize = 1024;
/// Matching gives up here, which is more than any cartridge is allowed.
const MOST_STEPS: usize = 1 << 28;
/// simplecss has no `:root`, so it is asked for as an attribute.
const ROOT: &str = "glasshouse-root";

/// Every rule that is in force, in the file's order.
pub(in crate::cartridge::svg) struct Rules<'a, 't>(Vec<(Node<'a, 't>, Vec<String>, Vec<Declaration<'a>>)>);

impl<'a, 't> Rules<'a, 't> {
    pub(in crate::cartridge::svg) fn read(
        document: &'a Document<'t>,
        steps: &mut Allowance,
        warnings: &mut Warnings,
    ) -> Result<Self, Stop> {
        let is_css = |kind: &str| kind.is_empty() || case::same(kind, "text/css");
        let styles = document.descendants().filter(|node| node.has_tag_name("style"));
        let styles = styles.filter(|&style| attribute(style, "type").is_none_or(is_css));
        let mut rules = Self(Vec::new());
        for style in styles.filter(|&style| attribute(style, "media").is_none_or(|media| !is_never_shown(media))) {
            for sheet in style.children().filter(Node::is_text).filter_map(|child| child.text()) {
                rules.add(style, sheet, true, steps, warnings)?;
            }
        }
        Ok(rules)
    }

    /// Whether a variable is set anywhere but on the root.
    pub(in crate::cartridge::svg) fn has_local_variables(&self, document: &Document<'_>) -> bool {
        let is_on_the_root = |selectors: &[String]| selectors == [normalise_selector(":root")];
        let mut declared =
            self.0.iter().filter(|(_, selectors, _)| !is_on_the_root(selectors)).flat_map(|(_, _, body)| body);
        let mut styles = document.root_element().descendants().skip(1).filter_map(|node| attribute(node, "style"));
        declared.any(|declaration| declaration.name.starts_with("--"))
            || styles.any(|style| style.split(';').any(|part| part.trim_start().starts_with("--")))
    }

    fn add(
        &mut self,
        style: Node<'a, 't>,
        sheet: &'a str,
        is_outermost: bool,
        steps: &mut Allowance,
        warnings: &mut Warnings,
    ) -> Result<(), Stop> {
        // An embedded font is one long token, which costs little.
        let marks = sheet.bytes().filter(|byte| !byte.is_ascii_alphanumeric()).count();
        Stop::spend(steps, sheet.len() as f64 + SHEET_BYTE * marks as f64, style, ADVICE)?;
        for syntax::Rule { prelude, body } in syntax::rules(sheet) {
            let Some(at_rule) = prelude.strip_prefix('@') else {
                Stop::spend(steps, SELECTOR * prelude.split(',').count() as f64, style, ADVICE)?;
                if body.contains('{') {
                    warnings.add(style, || format!("the rules nested in `{prelude:.60}` are not applied"));
                }
                let selectors = syntax::list(prelude).into_iter().map(normalise_selector).collect();
                self.0.push((style, selectors, syntax::declarations(body)));
                continue;
            };
            match at_rule.split_once(char::is_whitespace).unwrap_or((at_rule, "")) {
                ("media", "screen" | "all") if is_outermost => self.add(style, body, false, steps, warnings)?,
                ("media", media) if is_never_shown(media) => {}
                // A font and an animation are told of where they are used.
                ("charset" | "namespace" | "font-face" | "keyframes", _) => {}
                _ => warnings.add(style, || format!("the style rule `{prelude:.60}` is not applied")),
            }
        }
        Ok(())
    }
}

/// A drawing is shown as on a screen with a light theme.
fn is_never_shown(media: &str) -> bool {
    matches!(media.replace(' ', "").as_str(), "print" | "(prefers-color-scheme:dark)")
}

/// The rules, filed so that an element is tried only against those that may match it.
pub(in crate::cartridge::svg) struct StyleSheet<'a> {
    /// Each with its place among the rules.
    selectors: HashMap<Key<'a>, Vec<(Selector<'a>, usize)>>,
    bodies: Vec<&'a [Declaration<'a>]>,
}

impl<'a> StyleSheet<'a> {
    pub(in crate::cartridge::svg) fn of(rules: &'a Rules<'a, '_>, warnings: &mut Warnings) -> Self {
        let mut selectors: HashMap<_, Vec<_>> = HashMap::new();
        for (place, (style, written, _)) in rules.0.iter().enumerate() {
            for text in written {
                match Selector::parse(text) {
                    Some((selector, key)) => selectors.entry(key).or_default().push((selector, place)),
                    None => {
                        warnings.add(*style, || format!("the selector `{text:.60}` is not understood; use a class"))
                    }
                }
            }
        }
        Self { selectors, bodies: rules.0.iter().map(|(_, _, body)| &body[..]).collect() }
    }

    /// What the sheets and the element's `style` declare. A later one outranks an earlier.
    pub(super) fn declarations(&self, node: Node<'a, '_>, steps: &mut Allowance) -> Result<Vec<Declaration<'a>>, Stop> {
        let mut spend = |cost| Stop::spend(steps, cost, node, ADVICE);
        let mut matched = Vec::new();
        for (selector, place) in keys_of(node).filter_map(|key| self.selectors.get(&key)).flatten() {
            let (matches, cost) = selector.matches(node);
            spend(cost as f64)?;
            if matches {
                spend(DECLARATION * (1 + self.bodies[*place].len()) as f64)?;
                matched.push((selector.specificity(), *place));
            }
        }
        matched.sort_unstable();
        let mut declared: Vec<_> = matched.into_iter().flat_map(|(_, place)| self.bodies[place]).cloned().collect();
        let style = attribute(node, "style").unwrap_or_default();
        spend(3.0 * style.len() as f64)?;
        declared.extend(syntax::declarations(style));
        declared.sort_by_key(|declaration| declaration.is_important);
        Ok(declared)
    }
}

struct Selector<'a>(simplecss::Selector<'a>);

/// Something that an element must have for a selector to match it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'a> {
    Any,
    Tag(&'a str),
    Class(&'a str),
    Id(&'a str),
}

/// A selector as `Selector::parse` needs it.
fn normalise_selector(written: &str) -> String {
    written.replace(":root", &format!("[{ROOT}]"))
}

impl<'a> Selector<'a> {
    fn parse(text: &'a str) -> Option<(Self, Key<'a>)> {
        let selector = simplecss::Selector::parse(Some(text).filter(|text| text.len() <= LONGEST_SELECTOR)?)?;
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

    fn specificity(&self) -> [u8; 3] {
        self.0.specificity()
    }

    /// Whether it matches, and in how many steps that was found.
    fn matches(&self, node: Node<'_, '_>) -> (bool, usize) {
        let steps = Cell::new(2);
        (self.0.matches(&Counted { node, steps: &steps }), steps.get())
    }
}

fn keys_of<'a>(node: Node<'a, '_>) -> impl Iterator<Item = Key<'a>> {
    let classes = attribute(node, "class").unwrap_or_default().split_ascii_whitespace().map(Key::Class);
    [Key::Any, Key::Tag(node.tag_name().name())].into_iter().chain(attribute(node, "id").map(Key::Id)).chain(classes)
}

/// An element that counts the work of matching it: one selector can backtrack for years.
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
