//! Functions that nothing calls, and that look like a slip for one that the console would.

use std::collections::BTreeSet;

use crate::cores::script::kind::{FIRST_STATE, Kind, MACHINE_EVENTS};
use crate::diagnostics::{Findings, spelling};

/// Any other name may be one that the script puts together.
const EVENTS_OF_OTHER_ENGINES: [&str; 7] = ["tick", "update", "frame", "draw", "second", "hour", "day"];

/// `words` are all the strings and names that the scripts use.
pub(super) fn warn_of_unreachable_functions(kind: &Kind, words: &BTreeSet<String>, findings: &mut Findings) {
    let mut warn = |function: &str, warning: String| findings.warn(|| kind.file.fault_in(function, &warning));
    let states = || kind.entries().chain([FIRST_STATE]);
    for (state, event, function) in kind.handlers().filter(|(.., function)| !words.contains(*function)) {
        if let Some(meant) =
            spelling::nearest(event, MACHINE_EVENTS).filter(|&meant| meant != event && !words.contains(event))
        {
            warn(function, format!("nothing sends the event `{event}`; did you mean `{meant}`?"));
        } else if EVENTS_OF_OTHER_ENGINES.contains(&event) && !words.contains(event) {
            warn(function, format!("nothing sends the event `{event}`; set an alarm with `after`, or use `on_minute`"));
        }
        if let Some(meant) =
            spelling::nearest(state, states()).filter(|&meant| meant != state && !words.contains(state))
        {
            warn(function, format!("nothing enters the state `{state}`; did you mean `{meant}`?"));
        }
    }
    let unused = kind.entries().filter(|function| !words.contains(*function));
    if let Some(function) = spelling::nearest(FIRST_STATE, unused).filter(|_| kind.entry(FIRST_STATE).is_none()) {
        warn(function, format!("nothing calls it; did you mean `{FIRST_STATE}`?"));
    }
}
