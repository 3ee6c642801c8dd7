//! Dot-matrix letters, and breaking text into lines of them.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::mapping::{self, StrGlyphMapping};
use embedded_graphics::mono_font::{
    MonoFont, iso_8859_1, iso_8859_2, iso_8859_5, iso_8859_7, iso_8859_9, iso_8859_13, iso_8859_15,
};
use embedded_graphics::prelude::{OriginDimensions, Point};
use unicode_normalization::UnicodeNormalization;

use crate::machine::button_marks::{self, Piece};

/// The dots that a letter takes, with its gap to the next.
pub(crate) const WIDTH: u32 = 6;
pub(crate) const HEIGHT: u32 = 10;
/// Every dot of a capital, which is what an unlit place shows.
pub(crate) const BLOCK: char = '█';
const BOLT: char = '⚡';
const SPACE: Piece<'_> = Piece::Letter(' ');

const ALPHABETS: [(&StrGlyphMapping<'_>, &MonoFont<'_>); 7] = [
    (&mapping::ISO_8859_1, &iso_8859_1::FONT_6X10),
    (&mapping::ISO_8859_5, &iso_8859_5::FONT_6X10),
    (&mapping::ISO_8859_2, &iso_8859_2::FONT_6X10),
    (&mapping::ISO_8859_13, &iso_8859_13::FONT_6X10),
    (&mapping::ISO_8859_9, &iso_8859_9::FONT_6X10),
    (&mapping::ISO_8859_15, &iso_8859_15::FONT_6X10),
    (&mapping::ISO_8859_7, &iso_8859_7::FONT_6X10),
];

/// The font that has the letter, or one that looks just like it, and which of those it has.
fn find(letter: char) -> Option<(&'static MonoFont<'static>, char)> {
    let twin = match letter {
        '\u{2010}'..='\u{2014}' | '−' => '-',
        'Ș' => 'Ş',
        'ș' => 'ş',
        'Ț' => 'Ţ',
        'ț' => 'ţ',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    ALPHABETS.iter().find(|(letters, _)| letters.contains(twin)).map(|&(_, font)| (font, twin))
}

pub(crate) fn has(letter: char) -> bool {
    matches!(letter, BLOCK | BOLT | '✕' | '○' | '□' | '△') || find(letter).is_some()
}

/// The letter, or else the same without its accent, or else a question mark.
pub(crate) fn nearest(letter: char) -> char {
    let plain = match letter {
        ' '..='~' => return letter,
        'Ґ' => Some('Г'),
        'ґ' => Some('г'),
        _ => letter.nfkd().next(),
    };
    [Some(letter), plain].into_iter().flatten().find(|&letter| has(letter)).unwrap_or('?')
}

/// The column and row of each dot.
pub(crate) fn dots(letter: char) -> impl Iterator<Item = (u32, u32)> {
    let (font, shown) = find(nearest(letter)).unwrap_or((ALPHABETS[0].1, '?'));
    let (index, per_row) = (font.glyph_mapping.index(shown) as u32, font.image.size().width / WIDTH);
    let (left, top) = (index % per_row * WIDTH, index / per_row * HEIGHT);
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))).filter(move |&(x, y)| match letter {
        BLOCK => x < 5 && (1..8).contains(&y),
        BOLT => matches!(
            (x, y),
            (3..=4, 0) | (2..=3, 1) | (1..=2, 2) | (0..=4, 3) | (1..=4, 4) | (2..=3, 5) | (1..=2, 6) | (1, 7)
        ),
        // The buttons of a PlayStation's pad.
        '✕' => x < 5 && (y == x + 2 || y + x == 6),
        '○' => matches!((x, y), (1..=3, 2 | 6) | (0 | 4, 3..=5)),
        '□' => matches!((x, y), (0..=4, 2 | 6) | (0 | 4, 3..=5)),
        '△' => matches!((x, y), (2, 2) | (1 | 3, 3..=4) | (0 | 4, 5) | (0..=4, 6)),
        // The font's own are crosses, which read as plus signs when large.
        '.' => matches!((x, y), (1..=2, 6..=7)),
        ':' => matches!((x, y), (1..=2, 3..=4 | 6..=7)),
        ';' => matches!((x, y), (1..=2, 3..=4 | 6) | (2, 7) | (1, 8)),
        // Its zero is a diamond, and its star a blot.
        '*' => matches!((x, y), (2, 1..=5) | (0 | 4, 2 | 4) | (1 | 3, 3)),
        '0' => matches!((x, y), (1..=3, 1 | 7) | (0 | 4, 2..=6) | (3, 3) | (2, 4) | (1, 5)),
        _ => font.image.pixel(Point::new((left + x) as i32, (top + y) as i32)).is_some_and(|dot| dot.is_on()),
    })
}

/// Breaks at line ends, then at spaces, then anywhere, so that no line is over `columns` letters.
/// A button's mark is kept whole, and counts as its words.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let columns = columns.max(1);
    let mut lines = Vec::new();
    for paragraph in text.replace('…', "...").lines() {
        let composed = (!paragraph.is_ascii()).then(|| String::from_iter(paragraph.nfc()));
        let pieces = button_marks::pieces(composed.as_deref().unwrap_or(paragraph).trim_end());
        let pieces = Vec::from_iter(pieces.map(|piece| match piece {
            Piece::Letter(letter) if letter.is_control() => SPACE,
            piece => piece,
        }));
        let mut rest = &pieces[..];
        while let count = button_marks::count_that_fit(rest, columns)
            && count < rest.len()
        {
            let space = rest[..=count].iter().rposition(|&piece| piece == SPACE).filter(|&space| space > 0);
            let (line, after) = rest.split_at(space.unwrap_or(count));
            lines.push(String::from_iter(line.iter().copied()).trim_end().to_owned());
            rest = &after[after.iter().take_while(|&&piece| piece == SPACE).count()..];
        }
        lines.push(String::from_iter(rest.iter().copied()));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accented_and_cyrillic_letters_each_have_dots_of_their_own() {
        for alphabet in ["aáàâãäåąeéêęěcçćčnñńoõőuüűlłzżžsșštțßğ?", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїє?", "ЖИЙЁЕЯ?"]
        {
            let mut looks: Vec<Vec<_>> = alphabet.chars().map(|letter| dots(letter).collect()).collect();
            looks.sort();
            looks.dedup();
            assert_eq!(looks.len(), alphabet.chars().count(), "{alphabet}");
        }
    }

    #[test]
    fn text_breaks_at_spaces_and_only_a_long_word_is_split() {
        assert_eq!(wrap("one two  three\n\n  unbreakable", 7), ["one two", "three", "", "", "unbreak", "able"]);
        assert_eq!(wrap("Bu\u{301}zios", 6), ["Búzios"]);
    }
}
