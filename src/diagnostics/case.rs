//! Letter case makes no difference to what people type. This is the one place that folds it.
#![expect(clippy::disallowed_methods, reason = "all other code comes here")]

use std::path::Path;

pub(crate) fn fold(text: &str) -> String {
    text.to_lowercase()
}

pub(crate) fn same(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() { one.eq_ignore_ascii_case(other) } else { fold(one) == fold(other) }
}

/// `typed` as `known` spells it.
pub(crate) fn find<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    known.into_iter().find(|known| same(known.as_ref(), typed))
}

/// `extension` has no dot.
pub(crate) fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    path.as_ref().extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// With a first capital.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_of_any_alphabet_are_the_same_in_either_case() {
        assert_eq!(find("BÚZIOS", ["buzios", "Búzios"]), Some("Búzios"));
        assert!(same("Чайка", "чАЙКА") && same("Up", "uP") && !same("up", "ups"));
        assert!(has_extension("a.b/Game.ZIP", "zip") && !has_extension("zip", "zip"));
    }
}
