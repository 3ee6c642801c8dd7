//! A card laid over the table: whose turn it is, or who has won.

use super::{Badge, Cell, Pen, palette};

pub(super) struct Notice<'a> {
    pub(super) badge: &'a Badge,
    pub(super) is_the_result: bool,
    pub(super) title: String,
    pub(super) lines: Vec<String>,
}

impl Notice<'_> {
    pub(super) fn draw(&self, pen: &mut Pen<'_>) {
        let (badge, cell) = (self.badge, |grid: &'static str| Cell::new(grid, 0, 0));
        let (face, trim) = if self.is_the_result { (".won", "laurels") } else { ("", "trim") };
        // One layer of liquid crystal would let the board show through.
        pen.put(&cell("notice-back"), "plate", palette::PLATE);
        pen.put(&cell("notice-plate"), "plate", palette::PLATE);
        pen.put(&cell("notice-glow"), "glow", badge.pale);
        pen.put(&cell("notice-trim"), trim, badge.ink);
        pen.put(&cell("notice-face"), &format!("{}{face}", badge.symbol), badge.ink);
        pen.line("notice-title", 0, &self.title.to_uppercase(), badge.ink);
        for (row, line) in (usize::from(self.lines.len() < 3)..).zip(&self.lines) {
            pen.line("notice", row, line, palette::INK);
        }
    }
}
