//! The course of a turn. What robots and tiles do within one action is in `action`.

use std::mem;

use super::action::Action;
use super::{Cards, Event, Move, Position};
use crate::cores::games::robots::command::Commands;
use crate::cores::games::robots::content::Upgrade;
use crate::cores::games::robots::scenario::Scenario;
use crate::cores::tabletop::Outcome;

impl Position {
    /// Carries out a legal move, but does not end the turn.
    pub(crate) fn act(&mut self, scenario: &Scenario, chosen: Move, tell: &mut impl FnMut(&Self, Event)) {
        tell(self, Event::Chooses(chosen));
        self.actions_left -= 1;
        let seat = self.on_turn;
        match chosen {
            Move::Play(play) => {
                let play = scenario.play(play);
                self.discard(play.card);
                Action::new(self, scenario, tell).play(play);
            }
            Move::Discard(card) => {
                self.discard(card);
                Action::new(self, scenario, tell).gain(seat, scenario.content.numbers.discard_energy);
            }
            Move::Buy(slot) => {
                self.players[seat].energy -= self.price(slot).unwrap_or(0);
                self.players[seat].bought[usize::from(slot)] += 1;
            }
            Move::EndTurn => self.actions_left = 0,
        }
    }

    fn discard(&mut self, card: u8) {
        self.players[self.on_turn].hand.remove(card);
        self.deck.discards.add(card);
    }

    pub(super) fn begin_turn(&mut self, scenario: &Scenario, tell: &mut impl FnMut(&Self, Event)) {
        let seat = self.turns as usize % self.players.len();
        let penalty = u8::from(self.players[seat].is_damaged);
        (self.on_turn, self.turns, self.actions_left) = (seat, self.turns + 1, self.action_points(seat) - penalty);
        tell(self, Event::TurnBegins);
        let energy = (self.leading_points() - self.player().points) / 2;
        if energy > 0 {
            self.players[seat].energy = self.player().energy.saturating_add(energy.into());
            tell(self, Event::CatchesUp { energy });
        }
        if mem::take(&mut self.players[seat].is_damaged) {
            tell(self, Event::IsRepaired);
        }
        self.draw(seat, self.draw_points(seat).saturating_sub(penalty), tell);
        self.fire_upgrades(scenario, |upgrade| &upgrade.at_turn_start, tell);
    }

    pub(super) fn end_turn(&mut self, scenario: &Scenario, tell: &mut impl FnMut(&Self, Event)) {
        self.fire_upgrades(scenario, |upgrade| &upgrade.at_turn_end, tell);
        if self.outcome.is_some() {
            return;
        }
        if self.turns < self.last_turn() {
            return self.begin_turn(scenario, tell);
        }
        let leaders = (0..self.players.len()).filter(|&seat| self.players[seat].points == self.leading_points());
        self.outcome = Some(Outcome::won_by(leaders));
        tell(self, Event::RoundsRunOut);
    }

    pub(super) fn last_turn(&self) -> u32 {
        u32::from(self.scenario.content.numbers.last_round) * self.players.len() as u32
    }

    pub(super) fn draw(&mut self, seat: usize, count: u8, tell: &mut impl FnMut(&Self, Event)) {
        let (room, mut drawn) =
            (self.scenario.content.numbers.hand_limit - self.players[seat].hand.count(), Cards::default());
        for _ in 0..count.min(room) {
            if self.deck.needs_shuffling() {
                self.deck.shuffle_the_discards();
                tell(self, Event::DeckIsShuffled);
            }
            self.deck.draw().into_iter().for_each(|card| drawn.add(card));
        }
        if drawn.count() > 0 {
            drawn.iter().for_each(|card| self.players[seat].hand.add(card));
            tell(self, Event::Draws(drawn));
        }
    }

    #[inline]
    fn fire_upgrades(
        &mut self,
        scenario: &Scenario,
        when: impl Fn(&Upgrade) -> &Commands,
        tell: &mut impl FnMut(&Self, Event),
    ) {
        for ((slot, upgrade), count) in (0..).zip(scenario.upgrades()).zip(self.player().bought) {
            for _ in 0..if when(upgrade).0.is_empty() { 0 } else { count } {
                if self.outcome.is_none() {
                    tell(self, Event::UpgradeActs { slot });
                    Action::new(self, scenario, tell).perform(when(upgrade), None);
                }
            }
        }
    }
}
