//! Dot-matrix letters, and breaking text into lines of them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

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
const SPACE: Piece<'_> = Piece::Letter(' ');

/// The letters of `sprites/dot-matrix.txt`, each as its rows.
static OWN: LazyLock<BTreeMap<char, Vec<&str>>> = LazyLock::new(|| {
    let sheet = include_str!("../../sprites/dot-matrix.txt").lines();
    let lines = sheet.filter(|line| !line.is_empty() && !line.starts_with("//"));
    let lines = Vec::from_iter(lines.map(|line| Vec::from_iter(line.split_whitespace())));
    let mut own = BTreeMap::new();
    for band in lines.chunks(1 + HEIGHT as usize) {
        for (place, letters) in band[0].iter().enumerate() {
            own.extend(letters.chars().map(|letter| (letter, band[1..].iter().map(|row| row[place]).collect())));
        }
    }
    own
});

/// The stock font, for all other letters.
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
    OWN.contains_key(&letter) || find(letter).is_some()
}

/// For an author, if any of the wrapped lines has a letter that cannot be shown.
pub(crate) fn warning_about(lines: &[String]) -> Option<String> {
    let missing = lines.iter().flat_map(|line| line.chars()).find(|&letter| !has(letter));
    missing.map(|letter| format!("the dot matrix has no `{letter}`"))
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
    let letter = nearest(letter);
    let own = OWN.get(&letter);
    let (font, shown) = find(letter).unwrap_or((ALPHABETS[0].1, '?'));
    let (index, per_row) = (font.glyph_mapping.index(shown) as u32, font.image.size().width / WIDTH);
    let (left, top) = (index % per_row * WIDTH, index / per_row * HEIGHT);
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))).filter(move |&(x, y)| match own {
        Some(rows) => rows[y as usize].as_bytes().get(x as usize) == Some(&b'#'),
        None => font.image.pixel(Point::new((left + x) as i32, (top + y) as i32)).is_some_and(|dot| dot.is_on()),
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
    use std::collections::BTreeSet;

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
    fn letters_that_are_easily_confused_differ_in_several_dots() {
        for family in ["MHNW", "mnw", "МНИ", "мнип", "ШЖ", "ЫЬЮ", "ыью", "ДЛ", "BD8", "O0D", "ãâá", "ÃÂÁ"]
        {
            for (one, other) in family.chars().flat_map(|one| family.chars().map(move |other| (one, other))) {
                let [these, those] = [one, other].map(|letter| BTreeSet::from_iter(dots(letter)));
                assert!(one == other || these.symmetric_difference(&those).count() >= 3, "{one} and {other}");
            }
        }
    }

    #[test]
    fn the_m_dips_from_its_top_corners_and_has_nothing_where_the_h_has_its_bar() {
        for letter in ['M', 'М'] {
            let row = |wanted| Vec::from_iter(dots(letter).filter(|&(_, y)| y == wanted).map(|(x, _)| x));
            assert_eq!([row(2), row(4)], [vec![0, 1, 3, 4], vec![0, 2, 4]]);
        }
    }

    #[test]
    fn our_own_letters_are_whole_and_the_signs_of_all_three_languages_are_there() {
        for (letter, rows) in &*OWN {
            assert!(rows.len() == HEIGHT as usize && rows.iter().all(|row| row.len() == 5), "{letter}");
        }
        assert_eq!(String::from_iter("«»—–ºª№“”„‘’".chars().filter(|&sign| !has(sign))), "");
    }

    #[test]
    fn text_breaks_at_spaces_and_only_a_long_word_is_split() {
        assert_eq!(wrap("one two  three\n\n  unbreakable", 7), ["one two", "three", "", "", "unbreak", "able"]);
        assert_eq!(wrap("Bu\u{301}zios", 6), ["Búzios"]);
    }
}
