//! How the names in a story are compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::diagnostics::case;

/// Without capitals or accents, and with one `-` for whatever parts its words.
pub(crate) fn plain(name: &str) -> String {
    let bare: String = case::fold(name).nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    let words = bare.split(|letter: char| letter.is_whitespace() || matches!(letter, '-' | '_'));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}
