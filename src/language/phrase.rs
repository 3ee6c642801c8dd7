//! Small pieces of English.

/// As in "1 card" and "2 cards".
pub(crate) fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
