//! For `check`: slips that are no fault in Rhai, and yet spoil a game in silence.

use std::sync::Arc;

use regex_lite::Regex;

use super::interpreter::Script;
use crate::cores::sandbox::lint::warn_of_unused_shuffles;
use crate::diagnostics::{Fault, Findings};

/// A line with `${` between double quotes.
const QUOTED_PLACEHOLDER: &str = r#"^[^"`/]*("[^"`]*"[^"`/]*)*"[^"`]*\$\{"#;

pub(super) fn warn_of_slips(script: &Arc<Script>, findings: &mut Findings) {
    let (file, Ok(ast), Ok(slip)) = (&script.file, script.ast(), Regex::new(QUOTED_PLACEHOLDER)) else { return };
    warn_of_unused_shuffles(file, &ast, findings);
    for (number, line) in (1..).zip(file.text.lines()).filter(|(_, line)| slip.is_match(line)) {
        let cause = "`${…}` works only between backticks, and not between double quotes";
        findings.warn(|| Fault::new(cause).on_line(&file.label, number, line));
    }
}
