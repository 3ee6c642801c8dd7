//! The row of buttons that the kit and the game share.

use super::{Cell, Pen, palette};

impl Pen<'_> {
    pub(crate) fn button(&mut self, column: usize, icon: &str, name: &str, is_enabled: bool) {
        let (plate, ink) =
            if is_enabled { (palette::PLATE, palette::INK) } else { (palette::DULL_PLATE, palette::FAINT) };
        self.put(&Cell::new("button-plate", column, 0), "plate", plate);
        self.put(&Cell::new("button-icon", column, 0), icon, ink);
        self.line("button-name", column, name, ink);
    }
}
