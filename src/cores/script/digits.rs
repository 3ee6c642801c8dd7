//! Seven-segment digits. Bars are lettered clockwise from `a` at the top; `g` is the middle.

use crate::diagnostics::spelling;
use crate::machine::Names;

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

/// The segments `NAME.PLACE.BAR` that spell `text` at the right of a row. What is too long for it rolls over.
pub(super) fn segments(known: &Names, name: &str, text: &str) -> Result<Vec<String>, String> {
    let places = places(known, name)?;
    let text = rolled_over(text, places, !known.contains(&format!("{name}.0.a")));
    let blanks = places - text.chars().count();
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

/// With `has_a_half_digit`, the first place can show only 1, so four places go from 1999 to 0.
fn rolled_over(text: &str, places: usize, has_a_half_digit: bool) -> String {
    let Some(number) = text.parse::<i64>().ok().filter(|number| number.to_string() == text) else {
        let last = |places: usize| String::from_iter(text.chars().skip(text.chars().count().saturating_sub(places)));
        return last(places - usize::from(has_a_half_digit && !last(places).starts_with('1')));
    };
    let in_places = |places: usize| 10_i128.pow(places.min(20) as u32);
    let first_too_large = match (number < 0, has_a_half_digit) {
        (false, false) => in_places(places),
        (false, true) => 2 * in_places(places - 1),
        // The sign takes a whole place.
        (true, _) => in_places(places.saturating_sub(1 + usize::from(has_a_half_digit))),
    };
    (i128::from(number) % first_too_large).to_string()
}

#[cfg(test)]
mod tests {
    use super::rolled_over;

    #[test]
    fn what_is_too_long_for_its_row_rolls_over() {
        let texts = ["999", "1000", "1234", "-99", "-123", "0012", " 7", "-9223372036854775808"];
        assert_eq!(texts.map(|text| rolled_over(text, 3, false)), ["999", "0", "234", "-99", "-23", "012", " 7", "-8"]);
        assert_eq!(
            ["1999", "2000", "3456", "-123"].map(|text| rolled_over(text, 4, true)),
            ["1999", "0", "1456", "-23"]
        );
        assert_eq!([" 2345", "01345", "0345"].map(|text| rolled_over(text, 4, true)), ["345", "1345", "345"]);
        assert_eq!(rolled_over("9223372036854775807", 40, false), "9223372036854775807");
    }
}
