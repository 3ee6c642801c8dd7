//! Looks up what a story's attributes name.

use std::collections::BTreeMap;

use super::element::Element;
use crate::cores::adventure::name::plain;
use crate::diagnostics::{Fault, spelling};

/// Where something is written. Its names are looked up there first.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub(super) scene: Option<usize>,
    pub(super) thing: Option<usize>,
}

/// Named things of one kind. A name may be used again in another scene or file.
pub(super) struct Names<T> {
    what: &'static str,
    by_id: BTreeMap<String, Vec<(Context, T)>>,
    /// Why a name that an author might expect is not here.
    reasons: BTreeMap<String, String>,
}

impl<T: Copy> Names<T> {
    pub(super) fn new(what: &'static str) -> Self {
        Self { what, by_id: BTreeMap::new(), reasons: BTreeMap::new() }
    }

    /// For names that need no checking here.
    pub(super) fn of<'a>(what: &'static str, named: impl IntoIterator<Item = (&'a str, T)>) -> Self {
        let mut names = Self::new(what);
        names.by_id.extend(named.into_iter().map(|(name, value)| (plain(name), vec![(Context::default(), value)])));
        names
    }

    pub(super) fn explaining<'a>(mut self, reasons: impl IntoIterator<Item = (&'a str, String)>) -> Self {
        self.reasons.extend(reasons.into_iter().map(|(name, reason)| (plain(name), reason)));
        self
    }

    pub(super) fn add(&mut self, id: &str, at: Context, value: T, element: &Element) -> Result<(), Fault> {
        let namesakes = self.by_id.entry(id.to_owned()).or_default();
        if namesakes.iter().any(|(other, _)| (other.scene, other.thing) == (at.scene, at.thing)) {
            return Err(element.fault(format!("there is already a {} `{id}` here", self.what)));
        }
        namesakes.push((at, value));
        Ok(())
    }

    pub(super) fn find(&self, element: &Element, attribute: &str) -> Result<T, Fault> {
        self.nearest(element, element.need(attribute)?, Context::default())
    }

    /// The one in the same file, else in the same scene, else in no scene, else any.
    pub(super) fn nearest(&self, element: &Element, name: &str, from: Context) -> Result<T, Fault> {
        let remoteness = |(at, _): &&(Context, T)| {
            (at.scene != from.scene, at.thing != from.thing, at.scene.is_some(), at.thing.is_some())
        };
        let found = self.by_id.get(&plain(name)).and_then(|namesakes| namesakes.iter().min_by_key(remoteness));
        let unknown = || match self.reasons.get(&plain(name)) {
            Some(reason) => element.fault(format!("{}: {reason}", spelling::unknown(self.what, name, []))),
            None => element.fault(spelling::unknown(self.what, name, self.by_id.keys().map(String::as_str))),
        };
        found.map(|&(_, value)| value).ok_or_else(unknown)
    }

    /// Several, with spaces or commas between them.
    pub(super) fn find_all(&self, element: &Element, attribute: &str) -> Result<Vec<T>, Fault> {
        let whole = element.get(attribute).unwrap_or_default();
        let names =
            if self.by_id.contains_key(&plain(whole)) { vec![whole] } else { whole.split([' ', ',']).collect() };
        let names = names.into_iter().filter(|name| !name.is_empty());
        names.map(|name| self.nearest(element, name, Context::default())).collect()
    }

    pub(super) fn find_if_given(&self, element: &Element, attribute: &str) -> Result<Option<T>, Fault> {
        element.get(attribute).map(|_| self.find(element, attribute)).transpose()
    }
}
