//! What a name may be, when two are the same, and how one is shortened for a seat.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::cores::tabletop::names::{LONGEST_SEAT_NAME, seat_name};
use crate::diagnostics::case;
use crate::diagnostics::terminal::one_line;
use crate::machine::{dot_matrix, legible};

/// In Unicode's characters, of which one emoji can take ten.
pub(crate) const LONGEST_NAME: usize = 64;

/// As it is stored: composed, with single spaces, and with nothing that could command a terminal.
pub(super) fn tidied(typed: &str) -> String {
    Vec::from_iter(one_line(typed).split_whitespace()).join(" ").nfc().collect()
}

fn is_unseen(letter: char) -> bool {
    matches!(letter, '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// Equal for names that differ only in letter case, normal form or characters that are not seen.
pub(super) fn identity(name: &str) -> String {
    let plain = String::from_iter(tidied(name).nfkc().filter(|letter| !is_unseen(*letter)));
    // By way of capitals, `ß` is `ss`.
    case::fold(&plain.to_uppercase()).nfc().collect()
}

/// Equal for texts that look alike in capitals on the glass, as Latin `ANA` and `ANA` with a Cyrillic `А` do.
pub(super) fn looks(text: &str) -> String {
    const CYRILLIC_AND_GREEK: &str = "АВЕКМНОРСТХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
    const LATIN: &str = "ABEKMHOPCTXIJSABEZHIKMNOPTYX";
    let twin = |letter| CYRILLIC_AND_GREEK.chars().zip(LATIN.chars()).find(|&(other, _)| other == letter);
    text.to_uppercase().chars().map(dot_matrix::nearest).map(|it| twin(it).map_or(it, |(_, latin)| latin)).collect()
}

/// Puts `Álvaro` beside `Alice`, and not after `Zé`.
pub(super) fn alphabetical(shown: &str) -> String {
    case::fold(shown).nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

/// The first of the whole name, `Maria`, `Maria E` and `Maria 7` that fits a seat and is not taken.
pub(super) fn shortened(name: &str, number: u16, is_taken: impl Fn(&str) -> bool) -> String {
    let whole = legible(&name.replace(',', " "));
    let (first, others) = whole.split_once(' ').unwrap_or((&whole, ""));
    let ending_in = |ending: String| format!("{first:.0$} {ending}", LONGEST_SEAT_NAME - 1 - ending.chars().count());
    let fitting = Some(whole.clone()).filter(|whole| whole.chars().count() <= LONGEST_SEAT_NAME);
    let initials = others.split(' ').filter_map(|word| word.chars().next()).filter(|it| !it.is_lowercase());
    let endings = initials.map(String::from).chain((number..=u16::MAX).map(|number| number.to_string()));
    let tries = fitting.into_iter().chain([first.to_owned()]).chain(endings.map(ending_in));
    tries.filter_map(|it| seat_name(&it)).find(|it| !is_taken(it)).unwrap_or_else(|| number.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_in_any_case_or_normal_form_but_not_with_another_accent() {
        for [one, other] in
            [["João", " JOA\u{303}O "], ["Алёна", "АЛЁНА"], ["Strauß", "STRAUSS"], ["Ａna", "an\u{200B}a"]]
        {
            assert_eq!(identity(one), identity(other));
        }
        assert_ne!(identity("João"), identity("Joao"));
        assert_eq!(tidied("\u{202E}Ana\u{1B}[2J\n\tB"), "Ana [2J B");
    }

    #[test]
    fn each_gets_a_short_name_that_looks_like_no_other() {
        let mut taken: Vec<String> = Vec::new();
        let names = ["Maria Clara", "Maria da Silva", "Maria Souza", "Ana", "\u{410}na", "Bartholomew", "a,b", "-"];
        for (number, name) in (1..).zip(names) {
            taken.push(shortened(name, number, |short| taken.iter().any(|other| looks(other) == looks(short))));
        }
        assert_eq!(taken, ["Maria", "Maria S", "Maria 3", "Ana", "\u{410}na 5", "Bartholome", "a b", "- 8"]);
    }
}
