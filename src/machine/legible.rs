//! Spelling anyone's name with the letters that the dot matrix has.

use unicode_normalization::UnicodeNormalization;

use super::dot_matrix;
use crate::diagnostics::terminal::one_line;

/// Every letter of it has dots, and none is part of a button's mark.
/// Other scripts and emoji are spelt in Latin letters.
pub(crate) fn legible(name: &str) -> String {
    let mut spelt = String::new();
    for letter in one_line(name).nfc() {
        match letter {
            '{' => spelt.push('('),
            '}' => spelt.push(')'),
            // A soft hyphen is not meant to be seen.
            '\u{AD}' => {}
            _ if dot_matrix::has(letter) => spelt.push(letter),
            _ if dot_matrix::nearest(letter).is_alphabetic() => spelt.push(dot_matrix::nearest(letter)),
            _ => {
                let latin = deunicode::deunicode_char(letter).unwrap_or("?");
                spelt.extend(latin.chars().filter(|&it| !it.is_control() && !"{}".contains(it)));
            }
        }
    }
    Vec::from_iter(spelt.split_whitespace()).join(" ")
}

/// `head-start` is `Head start`.
pub(crate) fn readable(id: &str) -> String {
    crate::diagnostics::case::capitalised(&legible(&id.replace(['-', '_'], " ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_is_spelt_with_letters_that_have_dots() {
        for (name, spelt) in [
            ("Joa\u{303}o", "João"),
            ("Алёна", "Алёна"),
            ("{A}", "(A)"),
            ("李明", "Li Ming"),
            ("Ana 🐱", "Ana cat"),
            ("\u{202E}Bia\u{1B}\n Lu", "Bia Lu"),
            ("\u{200B}", ""),
        ] {
            assert_eq!(legible(name), spelt);
        }
    }
}
