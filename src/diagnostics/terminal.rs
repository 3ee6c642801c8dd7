//! A stranger's text must not send the terminal commands, or turn its lines round.

use std::fmt::{Display, Write};
use std::io::{self, Write as _};
use std::sync::OnceLock;

/// What shows the program's last words, if it has no standard error.
static STAND_IN: OnceLock<fn(&str)> = OnceLock::new();

#[cfg(all(windows, feature = "desktop"))]
pub(crate) fn replace_with(show: fn(&str)) {
    STAND_IN.get_or_init(|| show);
}

/// Whether nothing that is printed can be seen, as after a double click on Windows.
pub(crate) fn is_missing() -> bool {
    STAND_IN.get().is_some()
}

/// Says something on standard error. `eprintln!` would panic once the terminal is closed, and cost the game.
pub(crate) fn tell(news: impl Display) {
    let _ = writeln!(io::stderr(), "glasshouse: {news}");
}

/// With this in its environment, the program ends by giving its fault as JSON on standard output, for another to read.
pub(crate) const FAULT_AS_JSON: &str = "GLASSHOUSE_FAULT_AS_JSON";

/// Says why the program is about to end.
pub(crate) fn tell_at_exit(fault: &(impl Display + serde::Serialize)) {
    match (std::env::var_os(FAULT_AS_JSON), STAND_IN.get()) {
        (Some(_), _) => drop(writeln!(io::stdout(), "{}", serde_json::to_string(fault).unwrap_or_default())),
        (None, Some(show)) => show(&fault.to_string()),
        (None, None) => tell(fault),
    }
}

fn is_unsafe(letter: char) -> bool {
    let breaks_or_turns_the_line =
        matches!(letter, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{206F}');
    letter.is_control() && letter != '\n' || breaks_or_turns_the_line
}

pub(crate) fn printable(text: &str) -> String {
    text.replace(is_unsafe, " ")
}

pub(crate) fn one_line(text: &str) -> String {
    text.replace(|letter: char| is_unsafe(letter) || letter.is_whitespace(), " ").trim().to_owned()
}

/// The same JSON value, in text that is safe to print. serde escapes only what JSON requires.
pub(crate) fn escape_json(json: &str) -> String {
    escape_json_and(json, |_| false)
}

/// The same, with more letters escaped. They must be ones that `json` has only inside its strings.
pub(crate) fn escape_json_and(json: &str, also: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        if is_unsafe(letter) || also(letter) {
            let _ = write!(escaped, "\\u{:04x}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}
