//! For `check`: slips that are no fault in Rhai, and yet spoil a game in silence.

use std::sync::Arc;

use regex_lite::Regex;
use rhai::AST;

use super::interpreter::{FUNCTIONS, Script};
use crate::cores::sandbox::lint::warn_of_unused_shuffles;
use crate::diagnostics::{Fault, Findings, spelling};

/// A line with `${` between double quotes.
const QUOTED_PLACEHOLDER: &str = r#"^[^"`/]*("[^"`]*"[^"`/]*)*"[^"`]*\$\{"#;

pub(super) fn warn_of_slips(script: &Arc<Script>, findings: &mut Findings) {
    let (file, Ok(ast), Ok(slip)) = (&script.file, script.ast(), Regex::new(QUOTED_PLACEHOLDER)) else { return };
    warn_of_unused_shuffles(file, &ast, findings);
    warn_of_misnamed_functions(script, &ast, findings);
    file.warn_of_new_lines_in_backticks(findings);
    for (number, line) in (1..).zip(file.text.lines()).filter(|(_, line)| slip.is_match(line)) {
        let cause = "`${…}` works only between backticks, and not between double quotes";
        findings.warn(|| Fault::new(cause).on_line(&file.label, number, line));
    }
}

/// A function that may be left out is not missed when its name is misspelt.
fn warn_of_misnamed_functions(script: &Script, ast: &AST, findings: &mut Findings) {
    let missing = || FUNCTIONS.iter().map(|function| function.0).filter(|name| !script.has(name));
    let is_never_called = |name: &str| script.file.text.matches(&format!("{name}(")).count() < 2;
    let alike = ast.iter_functions().filter_map(|own| Some((own.name, spelling::nearest(own.name, missing())?)));
    for (name, meant) in alike.take(FUNCTIONS.len()).filter(|(name, _)| is_never_called(name)) {
        findings.warn(|| script.file.fault_in(name, &format!("nothing calls this; did you mean `{meant}`?")));
    }
}
