//! The course of turns and rounds, and the rain that ends a stand-off.

use super::{Cause, Event, Position, Tell};
use crate::cores::grid::Place;

impl Position {
    pub(super) fn start_the_fight(&mut self, tell: Tell<'_>) {
        (0..self.cats.len()).for_each(|seat| self.fill_the_hand(seat, &mut |_, _| {}));
        tell(self, Event::HandsAreDealt);
        self.begin_a_turn(tell);
    }

    /// Goes on until someone has a real choice.
    pub(super) fn settle(&mut self, tell: Tell<'_>) {
        while self.chooser().is_none() {
            match (self.reactor(), self.pending) {
                (Some(seat), _) => return tell(self, Event::MayReact(seat)),
                (None, Some(pending)) => self.go_on(pending, tell),
                _ if self.winner().is_some() => return,
                _ if self.cats[self.on_turn].sits_out => self.pass_the_turn(tell),
                _ if self.can_act() => return,
                _ => self.end_the_turn(tell),
            }
        }
    }

    fn can_act(&self) -> bool {
        self.walks().next().is_some() || self.ready_abilities().any(|(_, ability)| !self.targets(ability).is_empty())
    }

    pub(super) fn end_the_turn(&mut self, tell: Tell<'_>) {
        let seat = self.on_turn;
        if self.paws > 0 {
            self.draw(seat, tell);
        }
        if let damage @ 1.. = self.rain_on(self.here()) {
            self.hurt(seat, damage, None, Cause::Rain, tell);
        }
        if self.winner().is_none() {
            self.pass_the_turn(tell);
        }
    }

    fn pass_the_turn(&mut self, tell: Tell<'_>) {
        loop {
            self.on_turn = (self.on_turn + 1) % self.cats.len();
            if self.on_turn == 0 {
                (self.round, self.quiet_rounds) = (self.round.saturating_add(1), self.quiet_rounds.saturating_add(1));
                if self.rain() == 1 {
                    tell(self, Event::RainBegins);
                }
            }
            let (seat, cat) = (self.on_turn, &mut self.cats[self.on_turn]);
            cat.cooldowns = cat.cooldowns.map(|rounds| rounds.saturating_sub(1));
            match (cat.sits_out, self.is_out(seat)) {
                (_, true) => {}
                (true, _) => {
                    self.paws = 0;
                    tell(self, Event::SitsOut(seat));
                    self.fill_the_hand(seat, tell);
                    self.cats[seat].sits_out = false;
                }
                (false, _) => return self.begin_a_turn(tell),
            }
        }
    }

    fn begin_a_turn(&mut self, tell: Tell<'_>) {
        let paws = self.hero(self.on_turn).paws;
        let cat = &mut self.cats[self.on_turn];
        self.paws = paws.saturating_sub(cat.stun).max(1);
        (cat.stun, cat.shield, self.turns) = (0, 0, self.turns.saturating_add(1));
        tell(self, Event::TurnBegins);
    }

    fn fill_the_hand(&mut self, seat: usize, tell: Tell<'_>) {
        (self.cats[seat].hand.len()..self.content().numbers.cards_at_start.into()).for_each(|_| self.draw(seat, tell));
    }

    fn draw(&mut self, seat: usize, tell: Tell<'_>) {
        let hand = &mut self.cats[seat].hand;
        if let Some(card) = (!hand.is_full()).then(|| self.deck.draw()).flatten() {
            hand.insert(hand.partition_point(|&held| held < card), card);
            tell(self, Event::Draws { seat, card });
        }
    }

    /// How many rounds it has been falling for, with this one.
    pub(crate) fn rain(&self) -> u8 {
        self.quiet_rounds.saturating_sub(self.content().numbers.dry_rounds - 1)
    }

    /// The damage of ending a turn there.
    pub(crate) fn rain_on(&self, place: Place) -> u8 {
        if self.map().floor.has(place) { self.rain().saturating_sub(self.map().shelter(place)) } else { 0 }
    }
}
