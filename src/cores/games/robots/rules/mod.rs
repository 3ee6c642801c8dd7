//! The rules: the position, and how the kit plays it.

mod action;
mod deck;
mod event;
mod moves;
pub(super) mod saved;
mod still;
mod turn;

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde_json::Value;

pub(super) use self::deck::{Cards, Deck};
pub(crate) use self::event::{Event, Move};
use serde::{Deserialize, Serialize};

pub(crate) use self::still::Still;
use super::content::{MOST_IN_A_ROW, MOST_ROBOTS, Upgrade};
use super::grid::{Facing, Place};
use super::scenario::Scenario;
use crate::cores::tabletop::{Dice, Moment, Outcome, Rules};
use crate::language::Message;

#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) scenario: Arc<Scenario>,
    pub(crate) players: ArrayVec<Player, MOST_ROBOTS>,
    pub(super) deck: Deck,
    pub(super) on_turn: usize,
    pub(super) actions_left: u8,
    pub(super) turns: u32,
    pub(super) outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(super) start: Place,
    pub(crate) at: Place,
    pub(crate) facing: Facing,
    /// Only within an action.
    pub(super) has_fallen: bool,
    pub(super) points: u8,
    pub(super) energy: u16,
    pub(super) is_damaged: bool,
    pub(crate) hand: Cards,
    /// How many of each of the kit's upgrades.
    pub(super) bought: [u8; MOST_IN_A_ROW],
    pub(super) goals: u16,
    pub(super) knock_offs: u16,
    pub(super) falls: u16,
}

impl Position {
    /// Legal or not.
    pub(crate) fn named_moves(&self) -> impl Iterator<Item = Move> {
        let (plays, cards) = (0..self.scenario.content.plays.len() as u8, 0..self.scenario.content.cards.len() as u8);
        let upgrades = 0..self.scenario.kit.upgrades.len() as u8;
        plays.map(Move::Play).chain(cards.map(Move::Discard)).chain(upgrades.map(Move::Buy)).chain([Move::EndTurn])
    }

    pub(super) fn deal(scenario: Arc<Scenario>, seats: usize, deck: Deck, energy: u16) -> Self {
        let (arena, numbers) = (&scenario.arena, scenario.content.numbers);
        let robot = |start: Place| {
            let (facing, points) = (arena.facing(start), arena.start_points);
            Player { start, at: start, facing, points, energy, ..Player::default() }
        };
        let players = arena.starts().take(seats).map(robot).collect();
        let mut position = Self { scenario, players, deck, on_turn: 0, actions_left: 0, turns: 0, outcome: None };
        (0..seats).for_each(|seat| position.draw(seat, numbers.cards_at_start, &mut |_, _| {}));
        position
    }

    pub(crate) fn player(&self) -> &Player {
        &self.players[self.on_turn]
    }

    pub(super) fn robot_at(&self, place: Place) -> Option<usize> {
        self.players.iter().position(|player| player.at == place && !player.has_fallen)
    }

    pub(super) fn leading_points(&self) -> u8 {
        self.players.iter().map(|player| player.points).max().unwrap_or(0)
    }

    pub(super) fn action_points(&self, seat: usize) -> u8 {
        self.with_upgrades(seat, self.scenario.content.numbers.action_points, |upgrade| upgrade.action_points)
    }

    pub(super) fn draw_points(&self, seat: usize) -> u8 {
        self.with_upgrades(seat, self.scenario.content.numbers.draw_points, |upgrade| upgrade.draw_points)
    }

    fn with_upgrades(&self, seat: usize, base: u8, gives: impl Fn(&Upgrade) -> u8) -> u8 {
        let bought = self.scenario.upgrades().zip(self.players[seat].bought);
        bought.fold(base, |sum, (upgrade, count)| sum.saturating_add(gives(upgrade).saturating_mul(count)))
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;

    fn seats(&self) -> usize {
        self.players.len()
    }

    fn to_move(&self) -> usize {
        self.on_turn
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn has_run_out_of_rounds(&self) -> bool {
        self.outcome.is_some() && self.leading_points() < self.scenario.arena.target
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        self.list_the_moves(moves);
    }

    fn parse_move(&self, text: &str) -> Result<Option<Move>, String> {
        Ok(self.named_moves().find(|known| self.name_of(known) == text))
    }

    fn name_of(&self, &chosen: &Move) -> String {
        match chosen {
            Move::Play(play) => format!("play {}", self.scenario.play(play).words),
            Move::Discard(card) => format!("discard {}", self.scenario.card(card).id),
            Move::Buy(slot) => format!("buy {}", self.scenario.upgrade(slot).id),
            Move::EndTurn => "end turn".to_owned(),
        }
    }

    fn idle_move(&self) -> Move {
        Move::EndTurn
    }

    fn begin(&mut self, tell: &mut impl FnMut(&Self, Event)) {
        self.begin_turn(&Arc::clone(&self.scenario), tell);
    }

    fn apply(&mut self, &chosen: &Move, tell: &mut impl FnMut(&Self, Event)) -> Result<(), Message> {
        self.check(chosen)?;
        let scenario = Arc::clone(&self.scenario);
        self.act(&scenario, chosen, tell);
        if self.actions_left == 0 && self.outcome.is_none() {
            self.end_turn(&scenario, tell);
        }
        Ok(())
    }

    fn moment(&self, event: &Event) -> Moment {
        match event {
            Event::TurnBegins => Moment::NewTurn,
            Event::Draws(_) => Moment::Reveal,
            _ => Moment::Plain,
        }
    }

    fn reshuffle(&mut self, _: Option<usize>, dice: &mut Dice) {
        self.deck.shuffle(dice);
    }

    fn save(&self) -> Value {
        saved::save(self)
    }

    fn name_the_seat(&mut self, seat: usize, name: &str) {
        name.clone_into(&mut Arc::make_mut(&mut self.scenario).badges[seat].name);
    }

    fn cover_the_hand(&mut self, seat: usize) {
        Arc::make_mut(&mut self.scenario).covered_hands.push(seat);
    }

    fn seen_by(&self, _: Option<usize>) -> Self {
        let mut view = self.clone();
        view.deck.forget_the_order();
        view
    }
}
