//! What is known while a story is being read, and the ways of noting a fault and going on.

use super::element::Element;
use super::files::{Entry, Files};
use super::mask::Masks;
use super::names::Names;
use super::variables::Variables;
use crate::cartridge::{Cartridge, Stage};
use crate::cores::adventure::story::{Script, Speaker};
use crate::diagnostics::{Fault, Findings};

pub(super) struct Reader<'a> {
    pub(super) cartridge: &'a Cartridge,
    pub(super) stage: &'a Stage,
    pub(super) findings: &'a mut Findings,
    pub(super) files: &'a Files,
    pub(super) entries: &'a [Entry<'a>],
    pub(super) languages: Vec<String>,
    pub(super) scenes: Names<usize>,
    pub(super) things: Names<usize>,
    pub(super) items: Names<usize>,
    pub(super) speakers: Names<Speaker>,
    pub(super) dialogues: Names<usize>,
    pub(super) minigames: Names<usize>,
    pub(super) figures: Names<usize>,
    pub(super) sounds: Names<usize>,
    pub(super) variables: Variables,
    pub(super) scripts: Vec<Script>,
    pub(super) masks: Masks<'a>,
    pub(super) out_of_reach: Vec<Fault>,
}

impl Reader<'_> {
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Option<T> {
        if self.findings.has_enough() {
            return None;
        }
        let outcome = read(self);
        self.findings.keep(outcome)
    }

    /// If a sheet did not load, a figure may be missing through no fault of the story's.
    pub(super) fn with_figures<T>(&mut self, read: impl FnOnce(&Names<usize>) -> Result<T, Fault>) -> Option<T> {
        if self.cartridge.art.is_whole { self.attempt(|reader| read(&reader.figures)) } else { None }
    }

    pub(super) fn each<T>(
        &mut self,
        parent: &Element,
        name: &str,
        mut read: impl FnMut(&mut Self, &Element) -> Result<T, Fault>,
    ) -> Vec<T> {
        parent.all(name).filter_map(|child| self.attempt(|reader| read(reader, child))).collect()
    }

    pub(super) fn only<'e>(&mut self, parent: &'e Element, name: &str) -> Option<&'e Element> {
        let mut all = parent.children.iter().filter(|child| child.name == name);
        let first = all.next();
        if let Some((first, second)) = first.zip(all.next()) {
            let same =
                (first.written != second.written).then(|| format!(", and `<{}>` means the same", second.written));
            let cause = format!("there is already a `<{}>` here{}", first.written, same.unwrap_or_default());
            self.findings.fault(second.fault(cause));
        }
        first
    }

    /// Notes a fault for any other attribute or child. The names have spaces between them.
    pub(super) fn allow(&mut self, element: &Element, attributes: &str, children: &str) {
        self.findings.keep(element.allow_attributes(attributes));
        self.refuse_loose_words(element);
        for child in element.children.iter().filter(|child| !children.split(' ').any(|name| name == child.name)) {
            self.attempt::<()>(|_| Err(child.out_of_place(children)));
        }
    }

    /// The same, for one that holds nothing.
    pub(super) fn bare(&mut self, element: &Element, attributes: &str) -> &mut Self {
        self.allow(element, attributes, "");
        self
    }

    pub(super) fn refuse_loose_words(&mut self, element: &Element) {
        if !element.text.trim().is_empty() {
            let words = crate::diagnostics::spelling::quotable(element.text.trim().lines().next().unwrap_or_default());
            self.findings
                .fault(element.fault(format!("`{words}` is loose in `<{}>`, which holds no text", element.written)));
        }
    }

    /// A fault that `check` tells of, but that does not stop play.
    pub(super) fn fault_for_check(&mut self, fault: Fault) {
        if self.findings.thorough {
            self.findings.fault(fault);
        }
    }
}
