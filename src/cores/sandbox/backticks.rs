//! For `check`: Rhai takes a backslash between backticks as it is.

use regex_lite::Regex;

use super::ScriptFile;
use crate::diagnostics::{Fault, Findings};

/// From the start of a line: code and whole texts, but no comment; then backticks with `\n` outside any `${…}`.
const NEW_LINE: &str = r#"^([^"`/]|/[^/*"`]|"([^"\\]|\\.)*"|`[^`]*`)*`([^`$]|\$[^{`]|\$\{[^}]*\})*\\n[^`]*`"#;

impl ScriptFile {
    pub(crate) fn warn_of_new_lines_in_backticks(&self, findings: &mut Findings) {
        let Ok(slip) = Regex::new(NEW_LINE) else { return };
        let cause = r#"`\n` starts a new line only between double quotes; write `one` + "\n" + `two`"#;
        for (number, line) in
            (1..).zip(self.text.lines()).filter(|(_, line)| line.contains(r"\n") && slip.is_match(line))
        {
            findings.warn(|| Fault::new(cause).on_line(&self.label, number, line));
        }
    }
}
