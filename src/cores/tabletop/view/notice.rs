//! A card laid over the table: whose turn it is, or who has won.

use crate::cores::tabletop::{Badge, Cell, Pen, palette};
use crate::language::Message;

pub(super) struct Notice<'a> {
    /// `None` in a draw, which the coach announces.
    pub(super) badge: Option<&'a Badge>,
    pub(super) is_the_result: bool,
    pub(super) title: Message,
    pub(super) lines: Vec<Message>,
}

impl Notice<'_> {
    pub(super) fn draw(&self, pen: &mut Pen<'_>) {
        let cell = |grid: &'static str| Cell::new(grid, 0, 0);
        let (ink, pale) = self.badge.map_or((palette::INK, palette::DULL_PLATE), |badge| (badge.ink, badge.pale));
        let (face, trim) = match self.badge {
            Some(badge) if self.is_the_result => (format!("{}.won", badge.symbol), "laurels"),
            Some(badge) => (badge.symbol.clone(), "trim"),
            None => ("coach".to_owned(), "trim"),
        };
        // One layer of liquid crystal would let the board show through.
        pen.put(&cell("notice-back"), "plate", palette::PLATE);
        pen.put(&cell("notice-plate"), "plate", palette::PLATE);
        pen.put(&cell("notice-glow"), "glow", pale);
        pen.put(&cell("notice-trim"), trim, ink);
        pen.put(&cell("notice-face"), &face, ink);
        pen.line("notice-title", 0, &self.title, ink);
        for (row, line) in (usize::from(self.lines.len() < 3)..).zip(&self.lines) {
            pen.line("notice", row, line, palette::INK);
        }
    }
}
