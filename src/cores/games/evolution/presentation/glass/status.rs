//! The top band: the phase, the bank, loose Shells and the deck.

use super::{Glass, looks};
use crate::cores::games::evolution::rules::{Event, Phase};
use crate::cores::tabletop::{Cell, Pen, palette};
use crate::language::message;

const APPLES: usize = 14;

impl Glass<'_> {
    pub(super) fn draw_the_status(&self, pen: &mut Pen<'_>) {
        let position = self.position;
        let (pips, name) = match (position.phase, self.event()) {
            (_, Some(Event::BankIsRolled { .. })) => (2, message!("evolution-phase-bank")),
            (Phase::Arranging { .. }, _) => (0, message!("evolution-phase-sandbox")),
            (Phase::Development, _) => (1, message!("evolution-phase-development")),
            (Phase::Feeding, _) => (3, message!("evolution-phase-feeding")),
            (Phase::Extinction, _) => (4, message!("evolution-phase-extinction")),
            (Phase::Over, _) => (4, message!("table-game-over")),
        };
        (0..pips).for_each(|pip| pen.put(&Cell::new("phase", pip, 0), "plate", palette::INK));
        pen.line("phase-name", 0, &name, palette::INK);
        pen.line("bank-count", 0, &position.bank.to_string(), palette::INK);
        for apple in 0..APPLES.min(position.bank.into()) {
            pen.put(&Cell::new(["apple", "apple-low"][apple % 2], apple / 2, 0), "red", looks::RED);
        }
        if !position.loose_shells.is_empty() {
            pen.put(&Cell::new("loose-shell", 0, 0), "shell", palette::INK);
            pen.line("shell-count", 0, &position.loose_shells.len().to_string(), palette::INK);
        }
        pen.line("deck-count", 0, &position.deck.len().to_string(), palette::INK);
        if position.deck.is_empty() {
            pen.write("last-round", &message!("evolution-last-round"), palette::WARNING);
        }
    }
}
