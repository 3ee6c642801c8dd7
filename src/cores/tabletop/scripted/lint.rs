//! For `check`: slips that are no fault in Rhai, and yet spoil a game in silence.

use regex_lite::Regex;

use crate::cores::sandbox::ScriptFile;
use crate::diagnostics::{Fault, Findings};

/// Each pattern is of a whole line.
const SLIPS: [(&str, &str); 2] = [
    (
        r"^\s*(shuffle\([\w.\[\]]+\)|[\w.\[\]]+\.shuffle\(\));",
        "`shuffle` gives a shuffled copy; keep it, as in `deck = shuffle(deck)`",
    ),
    (r#"^[^"`/]*("[^"`]*"[^"`/]*)*"[^"`]*\$\{"#, "`${…}` works only between backticks, and not between double quotes"),
];

pub(super) fn warn_of_slips(file: &ScriptFile, findings: &mut Findings) {
    let has_its_own_shuffle = file.text.contains("fn shuffle");
    for (pattern, cause) in SLIPS.into_iter().skip(has_its_own_shuffle.into()) {
        let Ok(slip) = Regex::new(pattern) else { continue };
        for (number, line) in (1..).zip(file.text.lines()).filter(|(_, line)| slip.is_match(line)) {
            findings.warn(|| Fault::new(cause).on_line(&file.label, number, line));
        }
    }
}
