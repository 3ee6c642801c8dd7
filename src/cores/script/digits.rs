//! Seven-segment digits. Bars are lettered clockwise from `a` at the top; `g` is the middle.

use crate::machine::Names;
use crate::spelling;

const BARS: [&str; 10] = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

/// How many digits the row has. Even one that can only show 1 has the bar `b`.
pub(super) fn places(segments: &Names, name: &str) -> Result<usize, String> {
    match (0..).take_while(|place| segments.contains(&format!("{name}.{place}.b"))).count() {
        0 => {
            Err(spelling::unknown("row of digits", name, segments.iter().filter_map(|name| name.strip_suffix(".0.b"))))
        }
        places => Ok(places),
    }
}

/// The segments `NAME.PLACE.BAR` that spell `text` at the right of a row of `places` digits.
pub(super) fn segments(name: &str, places: usize, text: &str) -> Result<Vec<String>, String> {
    let blanks = places.checked_sub(text.chars().count());
    let blanks = blanks.ok_or_else(|| format!("`{text}` does not fit the {places} digits of `{name}`"))?;
    let mut segments = Vec::new();
    for (place, character) in (blanks..).zip(text.chars()) {
        let bars = match character {
            ' ' => "",
            '-' => "g",
            _ => BARS[character.to_digit(10).ok_or_else(|| format!("digits cannot show `{character}`"))? as usize],
        };
        segments.extend(bars.chars().map(|bar| format!("{name}.{place}.{bar}")));
    }
    Ok(segments)
}
