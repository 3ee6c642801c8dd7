//! The top band: whose turn it is and what they may do, then the bank, the deck and the round.

use super::{Drawing, looks};
use crate::cores::games::evolution::presentation::offers::Choosing;
use crate::cores::games::evolution::presentation::words;
use crate::cores::games::evolution::rules::{Event, Phase};
use crate::cores::tabletop::{Cell, Hand, Pen, Rules, palette};
use crate::language::{Message, message};

const APPLES: usize = 14;

impl Drawing<'_> {
    pub(super) fn draw_the_status(&self, pen: &mut Pen<'_>) {
        let position = self.position;
        self.draw_the_banner(pen);
        pen.line("bank-name", 0, &message!("evolution-phase-bank"), palette::MUTED);
        pen.line("bank-count", 0, &position.bank.to_string(), palette::INK);
        for apple in 0..APPLES.min(position.bank.into()) {
            pen.put(&Cell::new("apple", apple / 2, apple % 2), "red", looks::RED);
        }
        if !position.loose_shells.is_empty() {
            pen.put(&Cell::new("loose-shell", 0, 0), "shell", palette::INK);
            pen.line("shell-count", 0, &position.loose_shells.len().to_string(), palette::INK);
        }
        pen.line("deck-name", 0, &message!("evolution-deck-name"), palette::MUTED);
        let ink = if position.deck.is_empty() { palette::WARNING } else { palette::INK };
        pen.line("deck-count", 0, &position.deck.len().to_string(), ink);
        pen.line("round-name", 0, &message!("evolution-round-name"), palette::MUTED);
    }

    /// The seat that must decide, if the game is in a phase of turns.
    pub(super) fn on_turn(&self) -> Option<usize> {
        matches!(self.position.phase, Phase::Development | Phase::Feeding).then(|| self.position.to_move())
    }

    fn draw_the_banner(&self, pen: &mut Pen<'_>) {
        let position = self.position;
        let phase = match (position.phase, self.event()) {
            (_, Some(Event::BankIsRolled { .. })) => message!("evolution-phase-bank"),
            (Phase::Arranging { .. }, _) => message!("evolution-phase-sandbox"),
            (Phase::Development, _) => message!("evolution-phase-development"),
            (Phase::Feeding, _) => message!("evolution-phase-feeding"),
            (Phase::Extinction, _) => message!("evolution-phase-extinction"),
            (Phase::Over, _) => message!("table-game-over"),
        };
        let badge = self.on_turn().and_then(|seat| self.ui.seats.get(seat)).map(|&(badge, _)| badge);
        let is_asked = self.offers.is_some() || self.ui.hand.is_some();
        // The timer's red must be read on it.
        let is_urgent = self.ui.timer_tint == Some(palette::WARNING);
        let (plate, ink) = match badge {
            Some(badge) if is_asked && self.ui.timer_tint.is_none() => (badge.ink, looks::WHITE),
            Some(badge) if !is_urgent => (badge.pale, palette::INK),
            _ => (palette::PLATE, palette::INK),
        };
        pen.put(&Cell::new("banner-plate", 0, 0), "plate", plate);
        match badge {
            Some(badge) => {
                pen.line("phase", 0, &message!("evolution-phase", phase, is_the_last = position.deck.is_empty()), ink);
                pen.line("banner", 0, &message!("evolution-banner", name = &badge.name, is_asked), ink);
            }
            None => pen.line("banner", 0, &phase, ink),
        }
        if is_asked {
            pen.line("task", 0, &self.task(), ink);
        }
    }

    fn task(&self) -> Message {
        match self.ui.hand == Some(Hand::Wanted) && self.position.phase == Phase::Development {
            true => message!("evolution-task", task = "look"),
            false => words::task(self.position, self.offers.as_ref().map_or(Choosing::Nothing, |it| it.choosing)),
        }
    }
}
