//! All of a cartridge's scripts, and the constants that they share.

use std::collections::BTreeMap;

use rhai::{Dynamic, Engine, EvalAltResult, Module, Scope};

use super::kind::{Kind, MAIN};
use crate::cartridge::Source;
use crate::cores::sandbox::ScriptFile;
use crate::cores::sandbox::budget::Budget;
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
    /// Compiles every script, and makes the constants of each file known to all.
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
            let kind = text
                .map(|text| Kind::compile(ScriptFile { label: file.clone(), text }, engine, findings))
                .unwrap_or_default();
            let name = case::fold(path.rsplit('/').next().unwrap_or(path));
            let name = name.strip_suffix(".rhai").unwrap_or(&name);
            if let Some(twin) = by_name.insert(name.to_owned(), kind) {
                findings.fault(Fault::in_file(file, format!("{} is already the kind `{name}`", twin.file.label)));
            }
        }
        if !by_name.contains_key(MAIN) {
            let file = source.label(format!("{folder}/main.rhai").trim_start_matches('/'));
            findings.fault(Fault::in_file(file, "the scripts start from this file, but it is missing"));
        }
        budget.refill();
        let (mut constants, mut waiting) = (Constants::new(), Vec::from_iter(by_name.values()));
        // A file whose constants use another's is tried again, for as long as any file gets on.
        loop {
            let tried = waiting.len();
            let mut errors = Vec::new();
            waiting.retain(|kind| match run_outside_functions(engine, kind) {
                Ok(scope) => {
                    findings.keep(share_constants(&scope, kind, engine, &mut constants));
                    false
                }
                Err(error) => {
                    errors.push(kind.file.failure(*error, None));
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
}

fn run_outside_functions(engine: &Engine, kind: &Kind) -> Result<Scope<'static>, Box<EvalAltResult>> {
    let mut scope = Scope::new();
    engine.run_ast_with_scope(&mut scope, &kind.ast).map(|()| scope)
}

fn share_constants(
    scope: &Scope<'_>,
    kind: &Kind,
    engine: &mut Engine,
    constants: &mut Constants,
) -> Result<(), Fault> {
    let mut module = Module::new();
    for (name, is_constant, value) in scope.iter() {
        if !is_constant {
            let cause = format!("`let {name}` outside a function would not be saved; use `const`, or `this.{name}`");
            return Err(kind.file.fault_at("let", name, &cause));
        }
        if constants.insert(name.to_owned(), value.clone()).is_some() {
            let cause = format!("all files share their constants, and `{name}` is already one");
            return Err(kind.file.fault_at("const", name, &cause));
        }
        module.set_var(name, value.into_read_only());
    }
    if !module.is_empty() {
        engine.register_global_module(module.into());
    }
    Ok(())
}
