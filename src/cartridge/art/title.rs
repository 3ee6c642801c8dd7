//! Sets a cartridge's title in the console's own alphabet, `sprites/lettering.svg`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use resvg::usvg::roxmltree::Document;
use unicode_normalization::UnicodeNormalization;

use crate::cartridge::{Area, Shape};
use crate::diagnostics::terminal;
use crate::formats::colour::Colour;

const LETTERING: &str = include_str!("../../../sprites/lettering.svg");
const LONGEST: usize = 60;
// In the alphabet's units, in which a capital is 100 tall.
const WEIGHT: f32 = 20.0;
const SPACE: f32 = 62.0;
const TRACKING: f32 = 10.0;
const KERNING: [(&str, f32); 10] = [
    ("AY", -16.0),
    ("YA", -16.0),
    ("AT", -14.0),
    ("TA", -14.0),
    ("AV", -15.0),
    ("VA", -15.0),
    ("PA", -11.0),
    ("LT", -14.0),
    ("LY", -16.0),
    ("FA", -11.0),
];

/// Each letter's path and advance.
static GLYPHS: LazyLock<BTreeMap<char, (String, f32)>> = LazyLock::new(|| {
    let sheet = Document::parse(LETTERING);
    let glyphs = sheet.iter().flat_map(Document::descendants).filter_map(|node| {
        let letter = char::from_u32(u32::from_str_radix(node.attribute("id")?.strip_prefix('u')?, 16).ok()?)?;
        Some((letter, (node.attribute("d")?.to_owned(), node.attribute("data-advance")?.parse().ok()?)))
    });
    glyphs.chain([(' ', ("M0 0".to_owned(), SPACE))]).collect()
});

/// An SVG of the bezel's size, with the title centred in `area`.
pub(super) fn draw(title: &str, area: Area, [page_width, page_height]: [u16; 2], colour: Colour) -> String {
    let title = format!("{:.LONGEST$}", terminal::one_line(title));
    let [left, top, width, height] = area.map(f32::from);
    let (x, y) = (left + width / 2.0, top + height / 2.0);
    let lettering = match typeset(&title.to_uppercase()) {
        Some((paths, length, has_marks)) => {
            let scale = (height / if has_marks { 150.0 } else { 100.0 + WEIGHT }).min(width / length.max(1.0));
            stroked(&paths, &format!("translate({x} {y}) scale({scale}) translate({} -50)", -length / 2.0), colour)
        }
        None => {
            let size = height.min(width / title.chars().count() as f32);
            let escaped: String = title
                .chars()
                .filter(|&letter| !matches!(letter, '\u{FFFE}' | '\u{FFFF}'))
                .map(|letter| format!("&#{};", u32::from(letter)))
                .collect();
            format!(
                "<text x='{x}' y='{}' font-size='{size}' font-weight='bold' text-anchor='middle' \
                 fill='{colour}'>{escaped}</text>",
                y + 0.36 * size
            )
        }
    };
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {page_width} {page_height}'>{lettering}</svg>")
}

/// A heading, on a page 200 tall with capitals of 100 in its middle; `None` if a letter is lacking.
pub(crate) fn lettering(heading: &str) -> Option<Shape> {
    let (paths, length, _) = typeset(&heading.to_uppercase())?;
    let (strokes, width) = (stroked(&paths, "translate(0 50)", Colour(0)), length.max(1.0));
    Shape::trusted(&format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} 200'>{strokes}</svg>"))
}

fn stroked(paths: &str, transform: &str, colour: Colour) -> String {
    format!(
        "<g transform='{transform}' fill='none' stroke='{colour}' stroke-width='{WEIGHT}' \
         stroke-linecap='round' stroke-linejoin='round'>{paths}</g>"
    )
}

/// The paths, their length and whether any is an accent; `None` if the alphabet lacks a letter.
pub(crate) fn typeset(title: &str) -> Option<(String, f32, bool)> {
    let glyphs = &*GLYPHS;
    let (mut paths, mut pen, mut middle, mut before, mut has_marks) = (String::new(), 0.0, 0.0, ' ', false);
    for whole in title.nfc() {
        let parts: Vec<char> = if glyphs.contains_key(&whole) { vec![whole] } else { whole.nfd().collect() };
        for letter in parts {
            let &(ref outline, advance) = glyphs.get(&letter)?;
            let mut at = middle;
            if advance > 0.0 {
                at =
                    pen + KERNING.iter().find(|(pair, _)| pair.chars().eq([before, letter])).map_or(0.0, |&(_, by)| by);
                (pen, middle, before) = (at + advance + TRACKING, at + advance / 2.0, letter);
            }
            has_marks |= advance == 0.0;
            paths += &format!("<path transform='translate({at} 0)' d='{outline}'/>");
        }
    }
    Some((paths, pen - TRACKING, has_marks))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_alphabet_sets_portuguese_and_russian_headings() {
        for letter in "ÁÀÂÃÉÊÍÓÔÕÚÜÇºªАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ«»—–№“”„‘’…".chars()
        {
            assert!(typeset(&letter.to_string()).is_some(), "{letter}");
        }
    }
}
