//! The last few lines of the log, for a game that keeps the rest of it in pages.

use super::screen::Screen;
use crate::cores::tabletop::{Cell, Pen, Presentation, palette};
use crate::machine::dot_matrix;

impl<G: Presentation> Screen<'_, G> {
    /// The latest entry is lowest, and darkest.
    pub(super) fn draw_the_news(&self, pen: &mut Pen<'_>) {
        let ([columns, rows], log, language) = (pen.size_of("news"), &self.view.state.log, self.view.language);
        let latest: usize = log.latest(1).map(|entry| dot_matrix::wrap(&language.text(entry), columns).len()).sum();
        for (age, (seat, text)) in log.rows_from_the_end(language, columns).take(rows).enumerate() {
            if let Some(badge) = seat.and_then(|seat| self.view.badge(seat)) {
                pen.put(&Cell::new("news-symbol", 0, rows - 1 - age), &badge.symbol, badge.ink);
            }
            pen.line("news", rows - 1 - age, &text, if age < latest { palette::INK } else { palette::MUTED });
        }
    }
}
