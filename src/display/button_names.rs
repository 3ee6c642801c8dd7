//! Lines of text that name buttons, set again with the names of the player's own keys.

use std::iter;

use crate::machine::button_marks::Named;
use crate::machine::{Align, Face, dot_matrix};

/// What the player's keys and buttons are called. `None` leaves what was written or drawn.
pub(crate) trait ButtonNames {
    fn in_a_text(&self, _: Named) -> Option<String> {
        None
    }

    /// Whether there is anything to press for a direction.
    fn has_directions(&self) -> bool {
        true
    }
}

/// For a picture that is made for no device.
pub(crate) struct AsWritten;

impl ButtonNames for AsWritten {}

fn is_blank(face: &Face) -> bool {
    face.glyph == u32::from(' ')
}

/// `text` in the tint of another letter.
fn spelt(text: &str, like: Face) -> impl Iterator<Item = Face> {
    text.chars().map(move |letter| Face { glyph: dot_matrix::nearest(letter).into(), mark: None, ..like })
}

/// A row with its marks filled in. It is longer than the row only if it would not fit. `None` if it stays as it is.
pub(super) fn renamed(row: &[Face], align: Align, names: &dyn ButtonNames) -> Option<Vec<Face>> {
    let start = row.iter().position(|face| !is_blank(face)).filter(|_| !matches!(align, Align::Left)).unwrap_or(0);
    let written = &row[start..=row.iter().rposition(|face| !is_blank(face))?];
    let mut line = Vec::new();
    for run in written.chunk_by(|one, next| one.mark == next.mark) {
        match run[0].mark.and_then(|mark| names.in_a_text(mark.named())) {
            Some(name) => line.extend(spelt(&name, run[0])),
            None => line.extend(run),
        }
    }
    if line.iter().map(|face| face.glyph).eq(written.iter().map(|face| face.glyph)) {
        return None;
    }
    let indent = " ".repeat(align.indent(row.len().saturating_sub(line.len())));
    Some(padded(spelt(&indent, row[0]).chain(line).collect(), row.len()))
}

/// A row of a legend, after the name of its key.
pub(super) fn after_a_name(name: &str, row: &[Face], columns: usize) -> Option<Vec<Face>> {
    let written = &row[..=row.iter().rposition(|face| !is_blank(face))?];
    Some(padded(spelt(&format!("{name}: "), row[0]).chain(written.iter().copied()).collect(), columns))
}

fn padded(mut line: Vec<Face>, columns: usize) -> Vec<Face> {
    let blank = line.first().map(|&face| Face { glyph: ' '.into(), mark: None, ..face });
    line.extend(iter::repeat_n(blank, columns.saturating_sub(line.len())).flatten());
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::button_marks::{Piece, pieces};

    struct Always(&'static str);

    impl ButtonNames for Always {
        fn in_a_text(&self, _: Named) -> Option<String> {
            Some(self.0.to_owned())
        }
    }

    fn set(row: &str, align: Align, name: &'static str) -> Option<String> {
        let face = |(letter, mark): (char, _)| Face { glyph: letter.into(), tint: None, quarter_turns: 0, mark };
        let row = Vec::from_iter(pieces(row).flat_map(Piece::letters).map(face));
        Some(renamed(&row, align, &Always(name))?.iter().filter_map(|face| char::from_u32(face.glyph)).collect())
    }

    #[test]
    fn a_line_keeps_its_alignment_and_loses_no_letter() {
        assert_eq!(set(" {A}: go     ", Align::Left, "Space").unwrap(), " Space: go ");
        assert_eq!(set("   {A}: go   ", Align::Centre, "Space").unwrap(), " Space: go ");
        assert_eq!(set("{GAME A}: go", Align::Right, "1").unwrap(), "     1: go");
        assert_eq!(set("{A} or {B} ", Align::Centre, "Select").unwrap(), "Select or Select");
        assert_eq!(set("{A}: go", Align::Left, "A"), None);
    }
}
