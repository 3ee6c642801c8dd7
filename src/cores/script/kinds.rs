//! All of a cartridge's scripts, and the constants and functions that they share.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Dynamic, Engine, EvalAltResult, FnPtr, Module, Scope};

use super::kind::{Kind, MAIN};
use crate::cartridge::Source;
use crate::cores::sandbox::budget::Budget;
use crate::cores::sandbox::{ScriptFile, share_constants, source_of};
use crate::diagnostics::{Fault, Findings, case, spelling};

const ALL_SCRIPTS_KIB: usize = 1024;

pub(super) type Constants = BTreeMap<String, Dynamic>;

#[derive(Default)]
pub(super) struct Kinds {
    by_name: BTreeMap<String, Kind>,
    pub(super) constants: Constants,
    pub(super) has_every_constant: bool,
}

impl Kinds {
    /// Compiles every script, and makes each file's constants, and the shared files' functions, known to all.
    pub(super) fn compile(
        source: &Source,
        folder: &str,
        engine: &mut Engine,
        budget: &Budget,
        findings: &mut Findings,
    ) -> Self {
        let mut by_name: BTreeMap<String, Kind> = BTreeMap::new();
        let mut bytes = 0;
        for path in source.names_in(folder, ".rhai") {
            let (file, text) = (source.label(path), findings.keep(source.read_text(path)));
            bytes += text.as_ref().map_or(0, String::len);
            if bytes > ALL_SCRIPTS_KIB << 10 {
                findings
                    .fault(Fault::in_file(file, format!("the scripts are over the limit of {ALL_SCRIPTS_KIB} KiB")));
                return Self::default();
            }
            let name = case::fold(path.rsplit('/').next().unwrap_or(path));
            let name = name.strip_suffix(".rhai").unwrap_or(&name);
            let kind = text
                .map(|text| Kind::compile(name, ScriptFile { label: file.clone(), text }, engine, findings))
                .unwrap_or_default();
            if let Some(twin) = by_name.insert(name.to_owned(), kind) {
                findings.fault(Fault::in_file(file, format!("{} is already the kind `{name}`", twin.file.label)));
            }
        }
        if !by_name.contains_key(MAIN) {
            let file = source.label(format!("{folder}/main.rhai").trim_start_matches('/'));
            findings.fault(Fault::in_file(file, "the scripts start from this file, but it is missing"));
        }
        share_functions(by_name.values().filter(|kind| kind.is_shared), engine, findings);
        budget.refill();
        let (mut constants, mut waiting) = (Constants::new(), Vec::from_iter(by_name.values()));
        // A file whose constants use another's is tried again, for as long as any file gets on.
        loop {
            let tried = waiting.len();
            let mut errors = Vec::new();
            waiting.retain(|kind| match run_outside_functions(engine, kind) {
                Ok(scope) => {
                    let added = add_constants(&scope, kind, &mut constants);
                    findings.keep(added.and_then(|()| share_constants(&scope, &kind.file, engine)));
                    false
                }
                Err(error) => {
                    errors.push(failure(&by_name, kind, *error, None));
                    true
                }
            });
            if waiting.is_empty() || waiting.len() == tried || budget.overrun().is_some() {
                errors.into_iter().for_each(|fault| findings.fault(fault));
                break;
            }
        }
        let has_every_constant = waiting.is_empty() && by_name.values().all(|kind| kind.is_known);
        Self { by_name, constants, has_every_constant }
    }

    pub(super) fn get(&self, name: &str) -> Result<&Kind, String> {
        self.by_name
            .get(name)
            .ok_or_else(|| spelling::unknown("kind of object", name, self.by_name.keys().map(String::as_str)))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Kind> {
        self.by_name.values()
    }

    /// The fault for an error in one of `kind`'s functions.
    pub(super) fn failure(&self, kind: &Kind, error: EvalAltResult, function: &str) -> Fault {
        failure(&self.by_name, kind, error, Some(function))
    }
}

/// The error may have arisen in a shared file.
fn failure(by_name: &BTreeMap<String, Kind>, kind: &Kind, error: EvalAltResult, function: Option<&str>) -> Fault {
    let culprit = source_of(&error).and_then(|name| by_name.get(name));
    culprit.unwrap_or(kind).file.failure(error, function)
}

/// A file's own function of the same name still comes first.
fn share_functions<'a>(shared: impl Iterator<Item = &'a Kind>, engine: &mut Engine, findings: &mut Findings) {
    let (mut owners, mut pointers) = (BTreeMap::new(), Module::new());
    for kind in shared {
        for function in kind.ast.iter_functions() {
            if let Some(owner) = owners.insert((function.name, function.params.len()), &kind.file.label) {
                let cause = format!("{owner} already shares a function `{}`", function.name);
                findings.fault(kind.file.fault_at("fn", function.name, &cause));
            }
            // For `sort(by_size)`. Rhai looks for such a name only in the file that is running.
            FnPtr::new(function.name).into_iter().for_each(|pointer| _ = pointers.set_var(function.name, pointer));
        }
        engine.register_global_module(Rc::clone(kind.ast.shared_lib()));
    }
    if !pointers.is_empty() {
        engine.register_global_module(pointers.into());
    }
}

fn run_outside_functions(engine: &Engine, kind: &Kind) -> Result<Scope<'static>, Box<EvalAltResult>> {
    let mut scope = Scope::new();
    engine.run_ast_with_scope(&mut scope, &kind.ast).map(|()| scope)
}

fn add_constants(scope: &Scope<'_>, kind: &Kind, constants: &mut Constants) -> Result<(), Fault> {
    for (name, _, value) in scope.iter().filter(|&(_, is_constant, _)| is_constant) {
        if constants.insert(name.to_owned(), value).is_some() {
            let cause = format!("all files share their constants, and `{name}` is already one");
            return Err(kind.file.fault_at("const", name, &cause));
        }
    }
    Ok(())
}
