//! How 0.1.0 broke text into rows.

use unicode_normalization::UnicodeNormalization;

/// It broke at line ends, then at spaces, then anywhere.
pub(super) fn rows(text: &str, columns: usize) -> usize {
    let mut rows = 0;
    for paragraph in text.replace('…', "...").lines() {
        let letters = Vec::from_iter(paragraph.trim_end().nfc().map(|it| if it.is_control() { ' ' } else { it }));
        let mut rest = &letters[..];
        while rest.len() > columns {
            let space = rest[..=columns].iter().rposition(|&letter| letter == ' ').filter(|&space| space > 0);
            rest = &rest[space.unwrap_or(columns)..];
            rest = &rest[rest.iter().take_while(|&&letter| letter == ' ').count()..];
            rows += 1;
        }
        rows += 1;
    }
    rows
}
