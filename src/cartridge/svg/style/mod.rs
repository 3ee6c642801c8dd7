//! The CSS cascade. usvg has one, but it knows no variables or modern colours, lets a value that it
//! does not understand hide an earlier one, and can take any time.

mod properties;
mod sheet;
mod syntax;

use std::borrow::Cow;
use std::collections::HashMap;

use cssparser::CowRcStr;
use resvg::usvg::roxmltree::Node;

pub(super) use self::sheet::{Rules, StyleSheet};
use self::syntax::Declaration;
use super::{Stop, Warnings, own_attributes};
use crate::cartridge::allowance::Allowance;

const DEEPEST_VARIABLES: usize = 32;
/// In steps of `Allowances::reading`.
const LOOKUP: f64 = 50.0;

/// What one element sets.
#[derive(Default)]
pub(super) struct Style<'a> {
    /// An empty value stands for none, and still outranks an attribute.
    properties: Vec<(CowRcStr<'a>, Cow<'a, str>)>,
    variables: HashMap<CowRcStr<'a>, &'a str>,
}

impl<'a> Style<'a> {
    /// `around` are the styles of what the element is in, from the root down.
    pub(super) fn of(
        node: Node<'a, '_>,
        around: &[Self],
        sheet: &StyleSheet<'a>,
        steps: &mut Allowance,
        warnings: &mut Warnings,
    ) -> Result<Self, Stop> {
        let (tag, declared) = (node.tag_name().name(), sheet.declarations(node, steps)?);
        let variables = declared.iter().filter(|declaration| declaration.name.starts_with("--"));
        let mut style =
            Self { variables: variables.map(|it| (it.name.clone(), it.value)).collect(), ..Self::default() };
        let attributes = own_attributes(node)
            .filter(|(name, _)| properties::is_an_attribute(name, tag))
            .map(|(name, value)| Declaration { name: name.into(), value: value.trim(), is_important: false });
        for Declaration { name, value, .. } in declared.into_iter().rev().chain(attributes) {
            let Some(kind) = properties::kind(&name, tag).filter(|_| !style.sets(&name)) else { continue };
            let mut variables = Variables { node, own: &style, around, steps };
            variables.spend(2.0 * value.len() as f64)?;
            let has_variables = value.contains("var(");
            let normalised = match value {
                "" => None,
                _ if has_variables => variables
                    .put_into(value, around.len(), 0)?
                    .and_then(|value| Some(properties::normalise(&name, kind, value.trim())?.into_owned().into())),
                _ => properties::normalise(&name, kind, value),
            };
            if normalised.is_none() && !value.is_empty() {
                warnings.add(node, || format!("`{name}: {value:.60}` is not understood, so this is drawn without it"));
            }
            // A faulty value gives way to the one before it, but not if it came from a variable.
            style.properties.extend(normalised.or(has_variables.then(Cow::default)).map(|value| (name, value)));
        }
        for (name, value) in own_attributes(node).filter(|(name, _)| !style.sets(name)) {
            if let Some(kind @ properties::Kind::Geometry) = properties::kind(name, tag)
                && properties::normalise(name, kind, value.trim()).is_none()
            {
                warnings.add(node, || format!("`{name}: {value:.60}` is not understood, so this is drawn without it"));
            }
        }
        Ok(style)
    }

    pub(super) fn sets(&self, name: &str) -> bool {
        self.properties.iter().any(|(own, _)| **own == *name)
    }

    /// Whether it stands in for an attribute of its element.
    pub(super) fn replaces(&self, node: Node<'_, '_>, name: &str) -> bool {
        properties::is_an_attribute(name, node.tag_name().name()) || self.sets(name)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(own, _)| own == name).map(|(_, value)| value)
    }

    pub(super) fn set(&mut self, name: &'static str, value: String) {
        self.properties.retain(|(own, _)| **own != *name);
        self.properties.push((name.into(), value.into()));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.properties.iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| (&**name, &**value))
    }
}

/// The variables that an element can see.
struct Variables<'s, 'a, 't> {
    node: Node<'a, 't>,
    own: &'s Style<'a>,
    around: &'s [Style<'a>],
    steps: &'s mut Allowance,
}

impl Variables<'_, '_, '_> {
    fn spend(&mut self, cost: f64) -> Result<(), Stop> {
        Stop::spend(self.steps, cost, self.node, "use shorter style values")
    }

    /// A value of the element at `level`, with no `var()` left; `None` if one has no value.
    fn put_into(&mut self, mut value: &str, level: usize, depth: usize) -> Result<Option<String>, Stop> {
        if depth > DEEPEST_VARIABLES {
            return Ok(None);
        }
        self.spend(4.0 * value.len() as f64)?;
        let mut whole = String::new();
        while let Some([before, arguments, after]) = syntax::split_at_variable(value) {
            let (name, fallback) =
                arguments.split_once(',').map_or((arguments, None), |(name, rest)| (name, Some(rest)));
            self.spend(LOOKUP + ((4 + name.len()) * level) as f64)?;
            let (own, around, name) = (self.own, self.around, CowRcStr::from(name.trim()));
            let found =
                (0..=level).rev().find_map(|at| Some((*around.get(at).unwrap_or(own).variables.get(&name)?, at)));
            let mut part = None;
            for (text, level) in found.into_iter().chain(fallback.map(|fallback| (fallback, level))) {
                if part.is_none() {
                    part = self.put_into(text, level, depth + 1)?;
                }
            }
            let Some(part) = part else { return Ok(None) };
            self.spend(part.len() as f64)?;
            whole.extend([before, part.trim()]);
            value = after;
        }
        Ok(Some(whole + value))
    }
}
