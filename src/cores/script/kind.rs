//! Each `*.rhai` file is one kind of object: its states, and what it does on each event.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{AST, Dynamic, Engine, Module, Scope};

use super::sandbox;
use crate::cartridge::Source;
use crate::{Fault, spelling};

pub(super) const MAIN: &str = "main";
pub(super) const FIRST_STATE: &str = "start";

pub(super) struct Kind {
    pub(super) file: String,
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
    fn new(file: String, ast: AST) -> Result<Self, Fault> {
        let mut handlers: BTreeMap<String, BTreeMap<String, Handler>> = BTreeMap::new();
        let mut plain_functions = BTreeSet::new();
        for function in ast.iter_functions() {
            let name = function.name;
            let any_state = name.strip_prefix("on_").map(|event| ("", event));
            match (any_state.or_else(|| name.split_once("_on_")), function.params.len()) {
                (Some((state, event)), values @ (0 | 1)) => {
                    let handler = Handler { function: name.to_owned(), takes_value: values == 1 };
                    if handlers.entry(event.to_owned()).or_default().insert(state.to_owned(), handler).is_some() {
                        return Err(Fault::in_file(file, format!("`{name}` is written twice")));
                    }
                }
                (Some(_), _) => {
                    return Err(Fault::in_file(
                        file,
                        format!("`{name}` handles an event, so it takes one value at most"),
                    ));
                }
                (None, 0) => drop(plain_functions.insert(name.to_owned())),
                (None, _) => {}
            }
        }
        Ok(Self { file, ast, handlers, plain_functions })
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
        if self.handlers.contains_key(event) {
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
pub(super) struct Kinds(BTreeMap<String, Kind>);

impl Kinds {
    /// Compiles every script, and makes the constants of each file known to all.
    pub(super) fn compile(source: &Source, engine: &mut Engine) -> Result<Self, Fault> {
        let mut kinds = BTreeMap::new();
        let mut constants = Module::new();
        for path in source.names() {
            let file_name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
            let Some(name) = file_name.strip_suffix(".rhai") else { continue };
            let file = source.label(path);
            let ast = engine
                .compile(source.read_text(path)?)
                .map_err(|error| sandbox::fault(&file, "somewhere", error.into()))?;
            gather_constants(engine, &file, &ast, &mut constants)?;
            if let Some(twin) = kinds.insert(name.to_owned(), Kind::new(file.clone(), ast)?) {
                return Err(Fault::in_file(file, format!("{} is already the kind `{name}`", twin.file)));
            }
        }
        if !kinds.contains_key(MAIN) {
            return Err(Fault::in_file(
                source.label("main.rhai"),
                "a script cartridge starts from this file, but it is missing",
            ));
        }
        engine.register_global_module(constants.into());
        Ok(Self(kinds))
    }

    pub(super) fn get(&self, name: &str) -> Result<&Kind, String> {
        self.0.get(name).ok_or_else(|| spelling::unknown("kind of object", name, self.0.keys().map(String::as_str)))
    }
}

fn gather_constants(engine: &Engine, file: &str, ast: &AST, constants: &mut Module) -> Result<(), Fault> {
    let mut scope = Scope::new();
    engine
        .run_ast_with_scope(&mut scope, ast)
        .map_err(|error| sandbox::fault(file, "outside its functions", *error))?;
    for (name, is_constant, value) in scope.iter() {
        if !is_constant {
            let cause = format!("`let {name}` outside a function would not be saved; use `const`, or `this.{name}`");
            return Err(Fault::in_file(file, cause));
        }
        if constants.contains_var(name) {
            return Err(Fault::in_file(file, format!("all files share their constants, and `{name}` is already one")));
        }
        constants.set_var(name, Dynamic::into_read_only(value));
    }
    Ok(())
}
