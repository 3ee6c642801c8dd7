//! A layout's params and repeats, which put text into attributes, and the limits on how far they expand.

use std::collections::HashMap;
use std::fmt::Display;

use resvg::usvg::roxmltree::Node;

use crate::cartridge::Handheld;
use crate::diagnostics::{Fault, Location};
use crate::formats::xml::XmlText;

const MOST_STEPS: usize = 200_000;
const DEEPEST: usize = 32;
const LONGEST_VALUE: usize = 1024;

pub(super) struct Scope<'a> {
    xml: &'a XmlText,
    label: &'a str,
    /// The params of the file, and then of each view, group and repeat that is open.
    frames: Vec<HashMap<String, String>>,
    steps: usize,
}

/// A param of a repeat.
struct Counter {
    name: String,
    value: String,
    increment: f64,
    /// To the left, in bits.
    shift: i64,
}

impl<'a> Scope<'a> {
    pub(super) fn new(xml: &'a XmlText, label: &'a str, handheld: &Handheld) -> Self {
        let mut given = HashMap::from([("devicetag".to_owned(), ":".to_owned())]);
        for (index, screen) in handheld.screens.iter().enumerate() {
            let (width, height) = (screen.width, screen.height);
            let divisor = (1..=width.min(height)).rfind(|by| width % by == 0 && height % by == 0).unwrap_or(1);
            let (across, down) = (width / divisor, height / divisor);
            let names = ["width", "height", "nativexaspect", "nativeyaspect", "physicalxaspect", "physicalyaspect"];
            let sizes = names.into_iter().zip([width, height, across, down, across, down]);
            given.extend(sizes.map(|(name, size)| (format!("scr{index}{name}"), size.to_string())));
        }
        Self { xml, label, frames: vec![given], steps: 0 }
    }

    pub(super) fn locate(&self, node: Node<'_, '_>) -> Location {
        self.xml.locate(self.label, node.range().start)
    }

    pub(super) fn fault(&self, node: Node<'_, '_>, cause: impl Display) -> Fault {
        Fault::at(self.locate(node), cause)
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.steps > MOST_STEPS
    }

    /// Counts the work of reading an element once more, by what it and its children hold.
    fn spend(&mut self, node: Node<'_, '_>) -> Result<(), Fault> {
        let weight = |value: &str| 8 + value.len() + DEEPEST * value.matches('~').count();
        let bytes = |node: Node<'_, '_>| 16 + node.attributes().map(|it| weight(it.value())).sum::<usize>();
        self.steps += 1 + (bytes(node) + node.children().map(bytes).sum::<usize>()) / 256;
        match self.is_exhausted() {
            true => Err(self.fault(node, "the layout is over the limit of 200,000 elements, counting every copy")),
            false => Ok(()),
        }
    }

    /// Runs `read` with params of its own.
    pub(super) fn inside<T>(
        &mut self,
        node: Node<'_, '_>,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if self.frames.len() > DEEPEST {
            return Err(
                self.fault(node, format!("groups and repeats are nested more than the limit of {DEEPEST} deep"))
            );
        }
        self.frames.push(HashMap::new());
        let outcome = read(self);
        self.frames.pop();
        outcome
    }

    /// Visits each element inside `parent`, as often as it is repeated, with the params before it set.
    pub(super) fn walk<'d, 't>(
        &mut self,
        parent: Node<'d, 't>,
        visit: &mut dyn FnMut(&mut Self, Node<'d, 't>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.spend(parent)?;
        for node in parent.children().filter(Node::is_element) {
            self.spend(node)?;
            match node.tag_name().name() {
                "param" if node.has_attribute("start") && parent.has_tag_name("repeat") => {}
                "param" => self.set(self.required(node, "name")?, self.required(node, "value")?),
                "repeat" => self.inside(node, |scope| scope.repeat(node, visit))?,
                _ => visit(self, node)?,
            }
        }
        Ok(())
    }

    fn repeat<'d, 't>(
        &mut self,
        node: Node<'d, 't>,
        visit: &mut dyn FnMut(&mut Self, Node<'d, 't>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let count = self.integer(node, "count")?.filter(|&count| count > 0);
        let count = count.ok_or_else(|| self.fault(node, "a `repeat` needs a `count` of 1 or more"))?;
        let mut counters = Vec::new();
        for param in node.children().filter(|child| child.has_tag_name("param") && child.has_attribute("start")) {
            let shift = |name| self.integer(param, name).map(|bits| bits.unwrap_or(0).clamp(0, 62));
            let counter = Counter {
                name: self.required(param, "name")?,
                value: self.required(param, "start")?,
                increment: self.number(param, "increment")?.unwrap_or(0.0),
                shift: shift("lshift")? - shift("rshift")?,
            };
            self.set(counter.name.clone(), counter.value.clone());
            counters.push(counter);
        }
        for _ in 0..count {
            self.walk(node, visit)?;
            for counter in &mut counters {
                counter.advance();
                self.set(counter.name.clone(), counter.value.clone());
            }
        }
        Ok(())
    }

    fn set(&mut self, name: String, value: String) {
        self.frames.last_mut().map(|frame| frame.insert(name, value));
    }

    /// An attribute, with each `~name~` replaced by that param.
    pub(super) fn text(&self, node: Node<'_, '_>, name: &str) -> Result<Option<String>, Fault> {
        let Some(mut rest) = node.attribute(name) else { return Ok(None) };
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('~').filter(|_| text.len() <= LONGEST_VALUE) {
            let param = after.split_once('~').and_then(|(name, after)| {
                Some((self.frames.iter().rev().find_map(|frame| frame.get(name))?.as_str(), after))
            });
            let (value, after) = param.unwrap_or(("~", after));
            text.extend([before, value]);
            rest = after;
        }
        if text.len() + rest.len() > LONGEST_VALUE {
            return Err(self.fault(node, format!("`{name}` comes to more than the limit of {LONGEST_VALUE} bytes")));
        }
        Ok(Some((text + rest).trim().to_owned()))
    }

    pub(super) fn required(&self, node: Node<'_, '_>, name: &str) -> Result<String, Fault> {
        let lacking = || self.fault(node, format!("this `{}` has no `{name}`", node.tag_name().name()));
        self.text(node, name)?.ok_or_else(lacking)
    }

    pub(super) fn number(&self, node: Node<'_, '_>, name: &str) -> Result<Option<f64>, Fault> {
        let Some(text) = self.text(node, name)?.filter(|text| !text.is_empty()) else { return Ok(None) };
        parse(&text)
            .map(Some)
            .ok_or_else(|| self.fault(node, format!("`{name}` is `{text:.40}`, which is not a number")))
    }

    pub(super) fn integer(&self, node: Node<'_, '_>, name: &str) -> Result<Option<i64>, Fault> {
        Ok(self.number(node, name)?.map(|number| number as i64))
    }

    pub(super) fn flag(&self, node: Node<'_, '_>, name: &str) -> Result<Option<bool>, Fault> {
        let is_yes =
            |text: String| matches!(&*text, "yes" | "true") || parse(&text).is_some_and(|number| number != 0.0);
        Ok(self.text(node, name)?.map(is_yes))
    }
}

impl Counter {
    fn advance(&mut self) {
        let Some(number) = parse(&self.value) else { return };
        self.value = match (number + self.increment, self.shift) {
            (sum, 0) => sum.to_string(),
            (sum, left @ 1..) => ((sum as i64) << left).to_string(),
            (sum, right) => (sum as i64 >> -right).to_string(),
        };
    }
}

/// As in MAME, whatever follows the digits is passed over.
fn parse(text: &str) -> Option<f64> {
    let number = match ["0x", "0X", "$"].iter().find_map(|prefix| text.strip_prefix(prefix)) {
        Some(digits) => f64::from(u32::from_str_radix(digits, 16).ok()?),
        None => {
            let mut digits =
                text.trim_start_matches('#').split(|it: char| !it.is_ascii_digit() && !"+-.eE".contains(it));
            digits.next()?.parse().ok()?
        }
    };
    Some(number).filter(|number| number.is_finite())
}
