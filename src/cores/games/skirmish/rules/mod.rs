//! The rules. A move may stop halfway, for its rivals to react.

mod aim;
mod deck;
mod effects;
mod event;
mod moves;
mod notation;
mod reaction;
mod refusal;
pub(super) mod saved;
mod still;
mod turn;

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use self::deck::Deck;
pub(crate) use self::event::{Cause, Event, Gait, Move, Steps};
pub(crate) use self::still::Still;
use super::content::{Card, Content, HAND_LIMIT, Hero, MOST_ABILITIES, MOST_PLAYERS, Trigger};
use super::map::Map;
use crate::cores::grid::{Place, Places};
use crate::cores::tabletop::{self, Badge, Clock, Dice, Moment, Outcome, Rules};
use crate::language::Message;

type Resolver<'a> = tabletop::Resolver<'a, Position>;

/// What does not change in a game.
#[derive(Clone)]
pub(crate) struct Scenario {
    pub(crate) content: Arc<Content>,
    pub(crate) map: Arc<Map>,
    pub(crate) goal: Goal,
    /// Whether the rain has been switched off.
    pub(crate) is_dry: bool,
    /// The badges of the seats whose people have names. Only a position that is shown has any.
    pub(crate) named: [Option<Badge>; MOST_PLAYERS],
    /// Whose hands are not to be shown. The same goes for these.
    pub(crate) covers_the_hand: [bool; MOST_PLAYERS],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Goal {
    /// Whether the last with a life left wins. Otherwise the first to so many `defeats` does.
    pub(crate) by_lives: bool,
    pub(crate) lives: u8,
    pub(crate) defeats: u8,
}

#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) scenario: Arc<Scenario>,
    pub(crate) cats: ArrayVec<Cat, MOST_PLAYERS>,
    pub(crate) on_turn: usize,
    /// The action points that are left in this turn.
    pub(crate) paws: u8,
    pub(crate) turns: u32,
    pub(crate) round: u32,
    /// How many rounds have ended since the last defeat.
    pub(crate) quiet_rounds: u8,
    pub(crate) deck: Deck,
    pub(crate) pending: Option<Pending>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Cat {
    pub(crate) hero: Option<u8>,
    pub(crate) at: Place,
    pub(crate) health: u8,
    pub(crate) shield: u8,
    /// The paws that its next turn will lack.
    pub(crate) stun: u8,
    pub(crate) sits_out: bool,
    /// In rounds, for each ability.
    pub(crate) cooldowns: [u8; MOST_ABILITIES],
    pub(crate) hand: ArrayVec<u8, HAND_LIMIT>,
    pub(crate) falls: u8,
    pub(crate) defeats: u8,
    pub(crate) damage_done: u16,
    pub(crate) last_hurt_by: Option<usize>,
}

/// A chance for rivals to react, which holds the move up.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Pending {
    pub(crate) when: Trigger,
    /// The slot and aim of an ability that has yet to land.
    pub(crate) ability: Option<(u8, Place)>,
    pub(crate) may_react: [bool; MOST_PLAYERS],
}

impl Scenario {
    /// The first hero stands in until the cat's own has been chosen.
    fn hero_of(&self, cat: &Cat) -> &Hero {
        &self.content.heroes[usize::from(cat.hero.unwrap_or(0))]
    }
}

impl Position {
    pub(crate) fn deal(scenario: Scenario, seats: usize, seed: u64) -> Self {
        let cats = scenario.map.homes.iter().take(seats).map(|&at| Cat { at, ..Cat::default() }).collect();
        let (deck, scenario) = (Deck::shuffled(&scenario.content, seed), Arc::new(scenario));
        Self { scenario, cats, on_turn: 0, paws: 0, turns: 0, round: 1, quiet_rounds: 0, deck, pending: None }
    }

    pub(crate) fn content(&self) -> &Content {
        &self.scenario.content
    }

    pub(crate) fn map(&self) -> &Map {
        &self.scenario.map
    }

    pub(crate) fn hero(&self, seat: usize) -> &Hero {
        self.scenario.hero_of(&self.cats[seat])
    }

    pub(crate) fn card(&self, card: u8) -> &Card {
        &self.content().cards[usize::from(card)]
    }

    pub(crate) fn badge_of(&self, seat: usize) -> &Badge {
        match (&self.scenario.named[seat], self.cats[seat].hero) {
            (Some(named), _) => named,
            (None, Some(_)) => &self.hero(seat).badge,
            (None, None) => &self.content().seats[seat],
        }
    }

    pub(crate) fn name(&self, seat: usize) -> &str {
        &self.badge_of(seat).name
    }

    pub(crate) fn chooser(&self) -> Option<usize> {
        self.cats.iter().position(|cat| cat.hero.is_none())
    }

    pub(crate) fn is_home(&self, seat: usize) -> bool {
        self.cats[seat].at == self.map().homes[seat]
    }

    pub(crate) fn is_out(&self, seat: usize) -> bool {
        self.scenario.goal.by_lives && self.cats[seat].falls >= self.scenario.goal.lives
    }

    pub(crate) fn cat_at(&self, place: Place) -> Option<usize> {
        self.cats.iter().position(|cat| cat.at == place)
    }

    pub(crate) fn free_floor(&self) -> Places {
        self.map().floor - self.cats.iter().map(|cat| cat.at).collect()
    }

    /// The other seats, clockwise from that one.
    pub(crate) fn rivals(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        (seat + 1..self.cats.len()).chain(0..seat)
    }

    pub(crate) fn every_card(&self) -> impl Iterator<Item = u8> {
        self.deck.pile.iter().chain(&self.deck.discards).chain(self.cats.iter().flat_map(|cat| &cat.hand)).copied()
    }

    pub(crate) fn winner(&self) -> Option<usize> {
        let mut standing = (0..self.cats.len()).filter(|&seat| !self.is_out(seat));
        match self.scenario.goal {
            Goal { by_lives: true, .. } => standing.next().filter(|_| standing.next().is_none()),
            Goal { defeats, .. } => self.cats.iter().position(|cat| cat.defeats >= defeats),
        }
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;

    fn seats(&self) -> usize {
        self.cats.len()
    }

    fn to_move(&self) -> usize {
        self.chooser().or(self.reactor()).unwrap_or(self.on_turn)
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner().map(|seat| Outcome::won_by([seat]))
    }

    fn clock(&self) -> Clock {
        match (self.chooser(), self.pending) {
            (Some(_), _) => Clock::Stopped,
            (_, Some(_)) => Clock::Aside,
            _ => Clock::Turn,
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        self.list_moves(moves);
    }

    fn name_of(&self, &chosen: &Move) -> String {
        notation::name(self, chosen)
    }

    fn parse_move(&self, text: &str) -> Result<Option<Move>, String> {
        notation::parse(self, text)
    }

    fn idle_move(&self) -> Move {
        let mut quiet = [Move::Pass, Move::EndTurn].into_iter().chain(self.moves());
        quiet.find(|&chosen| self.check(chosen).is_ok()).unwrap_or(Move::EndTurn)
    }

    fn begin(&mut self, tell: &mut impl FnMut(&Self, Event)) {
        match self.chooser() {
            Some(_) => self.turns = 1,
            None => Resolver { position: self, listener: tell }.start_the_fight(),
        }
    }

    fn apply(&mut self, &chosen: &Move, tell: &mut impl FnMut(&Self, Event)) -> Result<(), Message> {
        self.check(chosen).map_err(|refusal| refusal.words(self))?;
        let mut resolver = Resolver { position: self, listener: tell };
        resolver.perform(chosen);
        resolver.settle();
        Ok(())
    }

    fn moment(&self, event: &Event) -> Moment {
        match event {
            Event::TurnBegins => Moment::NewTurn,
            Event::Draws { .. } | Event::HandsAreDealt => Moment::Reveal,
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
        let badge = Badge { name: name.to_owned(), ..self.badge_of(seat).clone() };
        Arc::make_mut(&mut self.scenario).named[seat] = Some(badge);
    }

    fn cover_the_hand(&mut self, seat: usize) {
        Arc::make_mut(&mut self.scenario).covers_the_hand[seat] = true;
    }

    fn seen_by(&self, _: Option<usize>) -> Self {
        Self { deck: self.deck.hidden(), ..self.clone() }
    }
}
