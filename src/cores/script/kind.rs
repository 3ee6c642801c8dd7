//! Each `*.rhai` file is one kind of object: its states, and what it does on each event.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{AST, Engine, Position};

use crate::cores::sandbox::{ScriptFile, declarations};
use crate::diagnostics::{Findings, spelling};

pub(super) const MAIN: &str = "main";
pub(super) const FIRST_STATE: &str = "start";
const SHARED: &str = "shared";
const LONGEST_NAME: usize = 128;
pub(super) const MACHINE_EVENTS: [&str; 6] = ["press", "release", "point", "pointer_down", "pointer_up", "minute"];

#[derive(Default)]
pub(super) struct Kind {
    pub(super) file: ScriptFile,
    /// False if it did not compile, so that nothing is known of its states and events.
    pub(super) is_known: bool,
    /// Whether every file can call its functions.
    pub(super) is_shared: bool,
    /// The line on which each function begins, in order.
    beginnings: Vec<(usize, String)>,
    pub(super) ast: AST,
    /// By event, then by state; the empty state stands for any.
    handlers: BTreeMap<String, BTreeMap<String, Handler>>,
    /// The functions that take nothing, each of which can be a state's entry.
    plain_functions: BTreeSet<String>,
}

pub(super) struct Handler {
    pub(super) function: String,
    pub(super) takes_value: bool,
}

impl Kind {
    pub(super) fn compile(name: &str, file: ScriptFile, engine: &Engine, findings: &mut Findings) -> Self {
        let mut kind = Self { file, ..Self::default() };
        let ast = findings.keep(engine.compile(&kind.file.text).map_err(|error| kind.file.failure(error.into(), None)));
        kind.is_known = ast.is_some();
        kind.beginnings =
            declarations(&kind.file.text, "fn").map(|(number, _, name)| (number, name.to_owned())).collect();
        let mut ast = ast.unwrap_or_default();
        ast.set_source(name);
        for function in ast.iter_functions() {
            let added = kind.add(function.name, function.params.len());
            findings.keep(added.map_err(|cause| kind.file.fault_at("fn", function.name, &cause)));
        }
        // One that has a first state is a kind of object, whatever its name.
        let is_shared = name.rsplit('.').next() == Some(SHARED) && kind.entry(FIRST_STATE).is_none();
        Self { ast, is_shared, ..kind }
    }

    fn add(&mut self, name: &str, values: usize) -> Result<(), String> {
        let any_state = name.strip_prefix("on_").map(|event| ("", event));
        match (any_state.or_else(|| name.split_once("_on_")), values) {
            _ if name.len() > LONGEST_NAME => {
                return Err(format!("a function's name has at most {LONGEST_NAME} letters"));
            }
            (Some((state, event)), 0 | 1) => {
                let handler = Handler { function: name.to_owned(), takes_value: values == 1 };
                if self.handlers.entry(event.to_owned()).or_default().insert(state.to_owned(), handler).is_some() {
                    return Err(format!("`{name}` is written twice"));
                }
            }
            // A name like `is_on_board` is a helper's.
            (Some((state, event)), _) if !state.is_empty() && !MACHINE_EVENTS.contains(&event) => {}
            (Some(_), _) => return Err(format!("`{name}` handles an event, so it takes one value at most")),
            (None, 0) => drop(self.plain_functions.insert(name.to_owned())),
            (None, _) => {}
        }
        Ok(())
    }

    pub(super) fn function_at(&self, at: Position) -> Option<&str> {
        let begun = self.beginnings.partition_point(|&(line, _)| Some(line) <= at.line());
        Some(&self.beginnings.get(begun.checked_sub(1)?)?.1)
    }

    /// The state, event and name of each function that handles an event.
    pub(super) fn handlers(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.handlers.iter().flat_map(|(event, by_state)| {
            by_state.iter().map(move |(state, handler)| (&state[..], &event[..], &handler.function[..]))
        })
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &str> {
        self.plain_functions.iter().map(String::as_str)
    }

    pub(super) fn handler(&self, state: &str, event: &str) -> Option<&Handler> {
        let by_state = self.handlers.get(event)?;
        by_state.get(state).or_else(|| by_state.get(""))
    }

    /// The function that runs on entering `state`, if there is one.
    pub(super) fn entry(&self, state: &str) -> Option<&str> {
        self.plain_functions.get(state).map(String::as_str)
    }

    pub(super) fn require_event(&self, event: &str) -> Result<(), String> {
        if self.handlers.contains_key(event) || !self.is_known {
            return Ok(());
        }
        let what = format!("function in {} for the event", self.file.label);
        Err(spelling::unknown(&what, event, self.handlers.keys().map(String::as_str)))
    }

    pub(super) fn require_state(&self, state: &str) -> Result<(), String> {
        let handling = self.handlers.values().flat_map(BTreeMap::keys).filter(|state| !state.is_empty());
        if state == FIRST_STATE || self.entry(state).is_some() || handling.clone().any(|known| known == state) {
            return Ok(());
        }
        let known: BTreeSet<&str> = handling.chain(&self.plain_functions).map(String::as_str).collect();
        Err(spelling::unknown("state", state, known))
    }
}
