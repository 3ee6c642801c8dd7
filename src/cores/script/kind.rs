//! Each `*.rhai` file is one kind of object: its states, and what it does on each event.

use std::collections::{BTreeMap, BTreeSet};

use std::rc::Rc;

use rhai::{AST, Dynamic, Engine, Module, Scope};

use super::budget::Budget;
use super::sandbox;
use crate::cartridge::Source;
use crate::findings::Findings;
use crate::{Fault, spelling, text};

pub(super) const MAIN: &str = "main";
pub(super) const FIRST_STATE: &str = "start";
const LONGEST_NAME: usize = 128;
const ALL_SCRIPTS_KIB: usize = 1024;

#[derive(Default)]
pub(super) struct Kind {
    pub(super) file: String,
    text: String,
    /// False if it did not compile, so that nothing is known of its states and events.
    is_known: bool,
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
    fn compile(file: String, text: String, engine: &Engine, findings: &mut Findings) -> Self {
        let compiled = engine
            .compile(&text)
            .map_err(|error| sandbox::fault(&file, error.into(), |cause| Fault::in_file(&file, cause)));
        let ast = findings.keep(compiled);
        let mut kind = Self { file, text, is_known: ast.is_some(), ..Self::default() };
        let ast = ast.unwrap_or_default();
        for function in ast.iter_functions() {
            let added = kind.add(function.name, function.params.len());
            findings.keep(added.map_err(|cause| kind.fault_at("fn", function.name, &cause)));
        }
        Self { ast, ..kind }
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
            (Some(_), _) => return Err(format!("`{name}` handles an event, so it takes one value at most")),
            (None, 0) => drop(self.plain_functions.insert(name.to_owned())),
            (None, _) => {}
        }
        Ok(())
    }

    /// A fault on the line where a function begins.
    pub(super) fn fault_in(&self, function: &str, cause: &str) -> Fault {
        self.fault_at("fn", function, &format!("in `{function}`: {cause}"))
    }

    /// A fault where `name` is declared. Rhai does not keep that place, so the text is searched.
    fn fault_at(&self, keyword: &str, name: &str, cause: &str) -> Fault {
        let declares = |&(at, _): &(usize, &str)| {
            let rest = self.text[at + keyword.len()..].trim_start().strip_prefix(name);
            let before = self.text[..at].rsplit('\n').next().unwrap_or_default();
            rest.is_some_and(|rest| !rest.starts_with(|letter: char| letter.is_alphanumeric() || letter == '_'))
                && !before.contains("//")
        };
        match self.text.match_indices(keyword).find(declares) {
            Some((at, _)) => Fault::at_line(&self.file, text::line_of(&self.text, at), cause),
            None => Fault::in_file(&self.file, cause),
        }
    }

    /// Each event that it handles, with a function that does.
    pub(super) fn handlers(&self) -> impl Iterator<Item = (&str, &str)> {
        let all =
            self.handlers.iter().flat_map(|(event, by_state)| by_state.values().map(move |handler| (event, handler)));
        all.map(|(event, handler)| (event.as_str(), handler.function.as_str()))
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
        let what = format!("function in {} for the event", self.file);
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

#[derive(Default)]
pub(super) struct Kinds {
    by_name: BTreeMap<String, Kind>,
    pub(super) constants: Rc<Module>,
}

impl Kinds {
    /// Compiles every script, and makes the constants of each file known to all.
    pub(super) fn compile(source: &Source, engine: &mut Engine, budget: &Budget, findings: &mut Findings) -> Self {
        let mut by_name: BTreeMap<String, Kind> = BTreeMap::new();
        let mut bytes = 0;
        for path in source.names_in("", ".rhai") {
            let (file, text) = (source.label(path), findings.keep(source.read_text(path)));
            bytes += text.as_ref().map_or(0, String::len);
            if bytes > ALL_SCRIPTS_KIB << 10 {
                findings
                    .fault(Fault::in_file(file, format!("the scripts are over the limit of {ALL_SCRIPTS_KIB} KiB")));
                return Self::default();
            }
            let kind = text.map(|text| Kind::compile(file.clone(), text, engine, findings)).unwrap_or_default();
            let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
            let name = name.strip_suffix(".rhai").unwrap_or(&name);
            if let Some(twin) = by_name.insert(name.to_owned(), kind) {
                findings.fault(Fault::in_file(file, format!("{} is already the kind `{name}`", twin.file)));
            }
        }
        if !by_name.contains_key(MAIN) {
            findings.fault(Fault::in_file(
                source.label("main.rhai"),
                "a script cartridge starts from this file, but it is missing",
            ));
        }
        let mut constants = Module::new();
        budget.refill();
        for kind in by_name.values() {
            findings.keep(gather_constants(engine, kind, &mut constants));
        }
        let constants = Rc::new(constants);
        engine.register_global_module(Rc::clone(&constants));
        Self { by_name, constants }
    }

    pub(super) fn get(&self, name: &str) -> Result<&Kind, String> {
        self.by_name
            .get(name)
            .ok_or_else(|| spelling::unknown("kind of object", name, self.by_name.keys().map(String::as_str)))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Kind> {
        self.by_name.values()
    }
}

fn gather_constants(engine: &Engine, kind: &Kind, constants: &mut Module) -> Result<(), Fault> {
    let mut scope = Scope::new();
    let outside = |cause: &str| Fault::in_file(&kind.file, format!("outside its functions: {cause}"));
    engine.run_ast_with_scope(&mut scope, &kind.ast).map_err(|error| sandbox::fault(&kind.file, *error, outside))?;
    for (name, is_constant, value) in scope.iter() {
        if !is_constant {
            let cause = format!("`let {name}` outside a function would not be saved; use `const`, or `this.{name}`");
            return Err(kind.fault_at("let", name, &cause));
        }
        if constants.contains_var(name) {
            return Err(kind.fault_at(
                "const",
                name,
                &format!("all files share their constants, and `{name}` is already one"),
            ));
        }
        constants.set_var(name, Dynamic::into_read_only(value));
    }
    Ok(())
}
