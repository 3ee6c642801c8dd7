//! The top band: whose turn it is and what they may do, then the bank, the deck and the round.

use super::{Drawing, looks};
use crate::cores::games::evolution::presentation::offers::Choosing;
use crate::cores::games::evolution::rules::{Event, Phase, Question};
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

    /// What the person on turn may do.
    fn task(&self) -> Message {
        let position = self.position;
        let task = match (self.offers.as_ref().map_or(Choosing::Nothing, |it| it.choosing), position.question()) {
            (_, Question::None) => return Message::default(),
            _ if self.ui.hand == Some(Hand::Wanted) && position.phase == Phase::Development => "look",
            (Choosing::Face(..), _) => "face",
            (Choosing::Host(..), _) => "host",
            (Choosing::Partner(..), _) => "partner",
            (Choosing::WhetherToPass, _) => "pass",
            (Choosing::Eater, _) => "eater",
            (Choosing::Action(animal), _) => return message!("evolution-task-action", animal),
            (Choosing::Prey(_), _) => "prey",
            (Choosing::Victim(_), _) => "victim",
            (Choosing::Fat(_), _) => "fat",
            (Choosing::Metamorphosis(_) | Choosing::Tail, _) => "drop",
            (Choosing::Decoy, _) => "decoy",
            (_, Question::Feeding) if position.has_taken_the_main_action => "free",
            (_, Question::Feeding) if position.bank == 0 => "famine",
            (_, Question::Defence(attack) | Question::Anglerfish(attack)) => {
                return message!("evolution-task-defend", animal = attack.target);
            }
            (_, question) => question.into(),
        };
        message!("evolution-task", task)
    }
}
