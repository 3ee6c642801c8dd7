//! What a script sets outside its functions. Rhai would not let those functions see it.

use rhai::{Engine, Module, Scope};

use super::ScriptFile;
use crate::diagnostics::Fault;

/// Makes the constants in `scope` known to every function that the engine runs.
pub(crate) fn share_constants(scope: &Scope<'_>, file: &ScriptFile, engine: &mut Engine) -> Result<(), Fault> {
    let mut module = Module::new();
    for (name, is_constant, value) in scope.iter() {
        if !is_constant {
            let cause = format!("`let {name}` outside a function would not be saved; use `const`, or `this.{name}`");
            return Err(file.fault_at("let", name, &cause));
        }
        module.set_var(name, value.into_read_only());
    }
    if !module.is_empty() {
        engine.register_global_module(module.into());
    }
    Ok(())
}
