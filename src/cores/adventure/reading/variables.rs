//! Numbers a story's variables and their words, and notes where each is read and set.

use std::collections::{BTreeMap, BTreeSet};

use super::element::{Element, yes_or_no};
use super::files::Files;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::story::{MOST_IN_A_VARIABLE, Value};
use crate::diagnostics::{Fault, Findings, Location, spelling};

const MOST_VARIABLES: usize = 500;
const MOST_WORDS: usize = 5000;

#[derive(Default)]
pub(super) struct Variables {
    pub(super) names: Vec<String>,
    pub(super) words: Vec<String>,
    /// By variable: the words that it is set to.
    set: BTreeMap<usize, BTreeSet<Value>>,
    /// By variable: the largest number that it is compared with or, if it can fall, that it can hold.
    largest: BTreeMap<usize, Value>,
    /// Each with its location, and the word that it asks for.
    reads: Vec<(usize, Location, Option<Value>)>,
}

impl Variables {
    pub(super) fn read(&mut self, element: &Element) -> Result<(usize, Option<Value>), Fault> {
        let (variable, value) = self.name_and_value(element)?;
        self.reads.push((variable, element.location(), value.filter(|&value| value < 0)));
        Ok((variable, value))
    }

    pub(super) fn set(&mut self, element: &Element) -> Result<(usize, Option<Value>), Fault> {
        let (variable, value) = self.name_and_value(element)?;
        self.set.entry(variable).or_default().extend(value.filter(|&value| value < 0));
        Ok((variable, value))
    }

    pub(super) fn tell_apart_up_to(&mut self, variable: usize, number: Value) {
        let largest = self.largest.entry(variable).or_default();
        *largest = number.max(*largest);
    }

    pub(super) fn ceilings(&self) -> Vec<Value> {
        let is_read = BTreeSet::from_iter(self.reads.iter().map(|&(variable, ..)| variable));
        let ceiling = |variable: usize| self.largest.get(&variable).map_or(1, |largest| largest + 1);
        (0..self.names.len()).map(|variable| if is_read.contains(&variable) { ceiling(variable) } else { 0 }).collect()
    }

    /// A variable that is set inside a faulty element was never noted, but the fault is that element's alone.
    pub(super) fn find_the_unset(&self, files: &Files, findings: &mut Findings) {
        let mut written = BTreeMap::<String, BTreeSet<String>>::new();
        files.roots().for_each(|root| gather_settings(root, &mut written));
        let word = |value: Value| self.words[!value as usize].as_str();
        for (variable, location, wanted) in &self.reads {
            let name = &self.names[*variable];
            let (cause, meant) = match (self.set.get(variable), *wanted) {
                _ if findings.has_enough() => return,
                (None, _) if written.contains_key(name) => continue,
                (_, Some(wanted)) if written.get(name).is_some_and(|words| words.contains(word(wanted))) => continue,
                (None, _) => (String::new(), spelling::nearest(name, self.set.keys().map(|&set| &*self.names[set]))),
                (Some(set), Some(wanted)) if !set.contains(&wanted) => {
                    (format!(" to `{}`", word(wanted)), spelling::nearest(word(wanted), set.iter().copied().map(word)))
                }
                _ => continue,
            };
            let advice = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
            let cause = format!("the variable `{name}` is read, but never set{cause}{advice}");
            findings.fault(Fault::at(location.clone(), cause));
        }
    }

    fn name_and_value(&mut self, element: &Element) -> Result<(usize, Option<Value>), Fault> {
        let variable = number_of(element.id("name")?, &mut self.names, MOST_VARIABLES, "variables", element)?;
        let Some(text) = element.get("value") else { return Ok((variable, None)) };
        let value = match yes_or_no(text) {
            _ if text.parse::<f64>().is_ok_and(f64::is_finite) => {
                element.number("value", 0..=MOST_IN_A_VARIABLE.into())?.unwrap_or_default() as Value
            }
            Some(yes) => yes.into(),
            None => !(number_of(plain(text), &mut self.words, MOST_WORDS, "words as values", element)? as Value),
        };
        Ok((variable, Some(value)))
    }
}

/// Adds the name and value of each `<variable>` that is not a condition.
fn gather_settings(element: &Element, written: &mut BTreeMap<String, BTreeSet<String>>) {
    if let ("variable", Some(name)) = (element.name.as_str(), element.get("name")) {
        written.entry(plain(name)).or_default().extend(element.get("value").map(plain));
    }
    element
        .children
        .iter()
        .filter(|child| child.name != "conditions")
        .for_each(|child| gather_settings(child, written));
}

/// Adds it to the `known`, if it is new and there is room.
fn number_of(name: String, known: &mut Vec<String>, most: usize, what: &str, at: &Element) -> Result<usize, Fault> {
    let number = known.iter().position(|other| *other == name).unwrap_or(known.len());
    if number == most {
        return Err(at.past_the_limit(most, what));
    }
    known.extend((number == known.len()).then_some(name));
    Ok(number)
}
