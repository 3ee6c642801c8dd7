//! The course of turns and rounds, and the rain that ends a stand-off.

use super::{Cause, Event, Position, Resolver};
use crate::cores::grid::Place;

/// With the rain off, only a stand-off of so many rounds brings it, so that even two bots that hide must finish.
const DRY_ROUNDS_WITH_NO_RAIN: u8 = 100;

impl Position {
    fn can_act(&self) -> bool {
        self.walks().next().is_some() || self.ready_abilities().any(|(_, ability)| !self.targets(ability).is_empty())
    }

    /// How many rounds it has been falling for, with this one.
    pub(crate) fn rain(&self) -> u8 {
        let dry_rounds = if self.scenario.is_dry { DRY_ROUNDS_WITH_NO_RAIN } else { self.content().dry_rounds };
        self.quiet_rounds.saturating_sub(dry_rounds - 1)
    }

    /// The damage of ending a turn there.
    pub(crate) fn rain_on(&self, place: Place) -> u8 {
        if self.map().floor.has(place) { self.rain().saturating_sub(self.map().shelter(place)) } else { 0 }
    }
}

impl Resolver<'_> {
    pub(super) fn start_the_fight(&mut self) {
        let mut quietly = Resolver { position: self.position, listener: &mut |_, _| {} };
        (0..quietly.position.cats.len()).for_each(|seat| quietly.fill_the_hand(seat));
        self.tell(Event::HandsAreDealt);
        self.begin_a_turn();
    }

    /// Goes on until someone has a real choice.
    pub(super) fn settle(&mut self) {
        while self.position.chooser().is_none() {
            match (self.position.reactor(), self.position.pending) {
                (Some(seat), _) => return self.tell(Event::MayReact(seat)),
                (None, Some(pending)) => self.go_on(pending),
                _ if self.position.winner().is_some() => return,
                _ if self.position.cats[self.position.on_turn].sits_out => self.pass_the_turn(),
                _ if self.position.can_act() => return,
                _ => self.end_the_turn(),
            }
        }
    }

    pub(super) fn end_the_turn(&mut self) {
        let seat = self.position.on_turn;
        if self.position.paws > 0 {
            self.draw(seat);
        }
        if let damage @ 1.. = self.position.rain_on(self.position.here()) {
            self.hurt(seat, damage, None, Cause::Rain);
        }
        if self.position.winner().is_none() {
            self.pass_the_turn();
        }
    }

    fn pass_the_turn(&mut self) {
        loop {
            self.position.on_turn = (self.position.on_turn + 1) % self.position.cats.len();
            if self.position.on_turn == 0 {
                (self.position.round, self.position.quiet_rounds) =
                    (self.position.round.saturating_add(1), self.position.quiet_rounds.saturating_add(1));
                if self.position.rain() == 1 {
                    self.tell(Event::RainBegins);
                }
            }
            let (seat, cat) = (self.position.on_turn, &mut self.position.cats[self.position.on_turn]);
            cat.cooldowns = cat.cooldowns.map(|rounds| rounds.saturating_sub(1));
            match (cat.sits_out, self.position.is_out(seat)) {
                (_, true) => {}
                (true, _) => {
                    self.position.paws = 0;
                    self.tell(Event::SitsOut(seat));
                    self.fill_the_hand(seat);
                    self.position.cats[seat].sits_out = false;
                }
                (false, _) => return self.begin_a_turn(),
            }
        }
    }

    fn begin_a_turn(&mut self) {
        let paws = self.position.hero(self.position.on_turn).paws;
        let cat = &mut self.position.cats[self.position.on_turn];
        self.position.paws = paws.saturating_sub(cat.stun).max(1);
        (cat.stun, cat.shield, self.position.turns) = (0, 0, self.position.turns.saturating_add(1));
        self.tell(Event::TurnBegins);
    }

    fn fill_the_hand(&mut self, seat: usize) {
        (self.position.cats[seat].hand.len()..self.position.content().cards_at_start.into())
            .for_each(|_| self.draw(seat));
    }

    fn draw(&mut self, seat: usize) {
        let hand = &mut self.position.cats[seat].hand;
        if let Some(card) = (!hand.is_full()).then(|| self.position.deck.draw()).flatten() {
            hand.insert(hand.partition_point(|&held| held < card), card);
            self.tell(Event::Draws { seat, card });
        }
    }
}
