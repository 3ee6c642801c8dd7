//! The banner, seats, buttons and cursor, for a game that has no way of its own to draw them.

use super::{Cell, Focus, Pen, Rules, Ui, palette};
use crate::formats::colour::Colour;
use crate::language::{Message, message};

/// Around a seat that is not on turn.
const SURROUND: Colour = Colour(0x26_2438);

pub(crate) struct SidePanel<'a> {
    /// In place of the words that say whose turn it is.
    pub(crate) banner: Option<Message>,
    /// A seat's, in a few letters.
    pub(crate) score: &'a dyn Fn(usize) -> String,
    pub(crate) cursor: Colour,
}

impl SidePanel<'_> {
    pub(crate) fn draw(self, ui: &Ui<'_, impl Rules>, pen: &mut Pen<'_>) {
        match ui.on_turn.and_then(|seat| ui.seats.get(seat)) {
            Some((badge, _)) => {
                let banner = self.banner.unwrap_or_else(|| message!("table-banner", name = &badge.name));
                pen.line("banner", 0, &banner, badge.ink);
            }
            None => pen.line("banner", 0, &message!("table-game-over"), palette::INK),
        }
        pen.caption("round-name", 0, &message!("table-round"), palette::INK);
        for (seat, (badge, player)) in ui.seats.iter().enumerate() {
            let surround = if ui.on_turn == Some(seat) { palette::LIT_PLATE } else { SURROUND };
            pen.decorate(&Cell::new("seat-back", 0, seat), "back", surround);
            pen.put(&Cell::new("seat-plate", 0, seat), "plate", badge.pale);
            pen.put(&Cell::new("seat-face", 0, seat), &badge.symbol, badge.ink);
            if ui.on_turn == Some(seat) {
                pen.put(&Cell::new("seat-turn", 0, seat), "turn", badge.ink);
            }
            pen.line("seat-name", seat, &badge.name, badge.ink);
            pen.line("seat-holder", seat, player, palette::INK);
            pen.line("seat-score", seat, &(self.score)(seat), palette::INK);
        }
        if let Some(tint) = ui.timer_tint {
            pen.decorate(&Cell::new("timer-plate", 0, 0), "plate", palette::PLATE);
            pen.put(&Cell::new("timer-icon", 0, 0), "timer", tint);
        }
        ui.keys.iter().for_each(|key| pen.button(key.column, key.icon, &key.name, key.is_enabled));
        ui.mark.iter().for_each(|cell| pen.put(cell, "mark", palette::WARNING));
        if let Focus::Cursor { on, .. } = ui.focus {
            pen.put(&on.cell, "cursor", self.cursor);
        }
    }
}

impl Pen<'_> {
    /// One of the row that the kit and the game share.
    pub(crate) fn button(&mut self, column: usize, icon: &str, name: &Message, is_enabled: bool) {
        let (plate, ink) =
            if is_enabled { (palette::PLATE, palette::INK) } else { (palette::SHUT_PLATE, palette::SHUT_INK) };
        self.put(&Cell::new("button-plate", column, 0), "plate", plate);
        self.put(&Cell::new("button-icon", column, 0), icon, ink);
        self.line("button-name", column, name, ink);
    }
}
