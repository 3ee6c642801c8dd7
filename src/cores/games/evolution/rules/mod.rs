//! The rules. A move may begin steps, such as an attack or a chain, that ask others for theirs.

mod animal;
mod animal_id;
mod arranging;
mod attack;
mod chain;
mod decision;
mod defence;
mod development;
mod event;
mod feeding;
mod food;
mod herd;
mod luck;
mod moves;
mod notation;
mod refusal;
mod round;
pub(super) mod saved;
mod secrets;

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(crate) use self::animal::{Animal, Held, Link};
pub(crate) use self::animal_id::AnimalId;
pub(crate) use self::event::{Event, Source};
pub(crate) use self::herd::Herd;
pub(crate) use self::luck::{Luck, MOST_DICE};
pub(crate) use self::moves::{
    Action, Attack, AttackKind, AttackPhase, Defence, Edit, Move, Question, Step, Token, Trigger,
};
pub(crate) use self::refusal::Refusal;
pub(crate) use super::card::Card;
use super::content::Content;
pub(crate) use super::traits::{Trait, Traits};
use crate::cores::tabletop::{self, Dice, Moment, Outcome, Rules};
use crate::language::Message;

pub(crate) const MOST_IN_THE_BANK: u8 = 99;

type Resolver<'a> = tabletop::Resolver<'a, Position>;

impl Resolver<'_> {
    fn carry_out(&mut self, chosen: Move) {
        self.perform(chosen);
        self.settle();
    }
}

/// A save holds it as it is, so a new field needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Position {
    #[serde(skip)]
    pub(crate) content: Arc<Content>,
    #[serde(skip)]
    viewer: Viewer,
    /// The name and description of the sandbox's table that the game began from.
    pub(crate) origin: Option<(String, String)>,
    pub(crate) phase: Phase,
    pub(crate) round: u32,
    pub(crate) turns: u32,
    pub(crate) first: usize,
    pub(crate) turn: usize,
    /// Taken in this turn.
    pub(crate) actions: u8,
    pub(crate) has_taken_the_main_action: bool,
    pub(crate) steps: Vec<Step>,
    pub(crate) players: Vec<Player>,
    pub(crate) herd: Herd,
    pub(crate) bank: u8,
    pub(crate) loose_shells: Vec<Card>,
    /// The top card is last.
    pub(crate) deck: Vec<Card>,
    /// What a sandbox left out of the game.
    pub(crate) spare: Vec<Card>,
    pub(crate) luck: Luck,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phase {
    /// The sandbox is being set up on screen. That many cards have been put on top of the deck.
    Arranging {
        begins_in_feeding: bool,
        stacked: u8,
    },
    #[default]
    Development,
    Feeding,
    Extinction,
    Over,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Player {
    /// Sorted.
    pub(crate) hand: Vec<Card>,
    pub(crate) discards: Vec<Card>,
    pub(crate) is_out: bool,
    /// The number of their latest animal.
    pub(crate) animals_made: u8,
    /// They are asked about an Anglerfish whether or not they have one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_watched: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Viewer {
    #[default]
    AllSeeing,
    Seat(usize),
    Onlooker,
}

impl Position {
    /// Nothing has been dealt.
    pub(crate) fn empty(content: &Arc<Content>, seats: usize, deck: Vec<Card>, luck: Luck) -> Self {
        let players = vec![Player::default(); seats];
        Self { content: Arc::clone(content), round: 1, players, deck, luck, ..Self::default() }
    }

    pub(crate) fn name(&self, seat: usize) -> &str {
        &self.content.badges[seat].name
    }

    /// Every seat, beginning with that one.
    pub(crate) fn clockwise(&self, from: usize) -> impl Iterator<Item = usize> + use<> {
        (from..self.players.len()).chain(0..from)
    }

    pub(crate) fn every_card(&self) -> impl Iterator<Item = Card> {
        let held = self.players.iter().flat_map(|player| player.hand.iter().chain(&player.discards));
        let piles = self.deck.iter().chain(&self.spare).chain(&self.loose_shells).chain(held).copied();
        let traits = self.herd.animals.iter().flat_map(|animal| &animal.cards).map(|&(_, card)| card);
        let animals = self.herd.animals.iter().map(|animal| animal.card);
        piles.chain(traits).chain(animals).chain(self.herd.links.iter().map(|link| link.card))
    }

    /// For a move that is known to be legal.
    pub(crate) fn play_unchecked(&mut self, chosen: Move) {
        Resolver { position: self, listener: &mut |_, _| {} }.carry_out(chosen);
    }

    /// One of the player's who must decide.
    fn own(&self, id: AnimalId) -> Result<&Animal, Refusal> {
        let animal = self.herd.animal(id)?;
        if id.seat() == self.decider() { Ok(animal) } else { Err(Refusal::NotYours(id)) }
    }

    pub(crate) fn add_an_animal(&mut self, seat: usize, card: Card) -> AnimalId {
        let number = &mut self.players[seat].animals_made;
        *number = number.saturating_add(1);
        let id = AnimalId::new(seat, *number);
        self.herd.animals.insert(self.herd.animals.partition_point(|animal| animal.id < id), Animal::new(id, card));
        id
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;

    fn has_secret_hands(&self) -> bool {
        true
    }

    fn needs_the_hand(&self) -> bool {
        matches!(self.question(), Question::Development | Question::Anglerfish(_))
    }

    fn rule_against(&self, &chosen: &Move) -> Option<String> {
        self.check(chosen).err().map(|refusal| refusal.to_string())
    }

    fn seats(&self) -> usize {
        self.players.len()
    }

    fn to_move(&self) -> usize {
        self.decider()
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| {
            let best = self.clockwise(0).map(|seat| self.standing(seat)).max();
            Outcome::won_by(self.clockwise(0).filter(|&seat| Some(self.standing(seat)) == best))
        })
    }

    fn set_watched(&mut self, is_watched: impl Fn(usize) -> bool) -> bool {
        let (could_matter, mut has_changed) = (self.every_card().any(|card| card == Card::ANGLERFISH), false);
        for (seat, player) in self.players.iter_mut().enumerate() {
            let before = mem::replace(&mut player.is_watched, could_matter && is_watched(seat));
            has_changed |= before != player.is_watched;
        }
        has_changed
    }

    fn is_being_arranged(&self) -> bool {
        matches!(self.phase, Phase::Arranging { .. })
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        self.list_answers(moves);
    }

    fn name_of(&self, &chosen: &Move) -> String {
        notation::name(chosen)
    }

    fn parse_move(&self, text: &str) -> Result<Option<Move>, String> {
        notation::parse(self, text)
    }

    fn idle_move(&self) -> Move {
        let quiet = [Move::Edit(Edit::Begin), Move::Pass, Move::EndTurn];
        let declines = [Move::Ambush(None), Move::Spring(None), Move::Ignore(None)];
        let mut moves = quiet.into_iter().chain(declines).chain(self.moves());
        moves.find(|&chosen| self.check(chosen).is_ok()).unwrap_or(Move::Pass)
    }

    fn begin(&mut self, tell: &mut impl FnMut(&Self, Event)) {
        let mut resolver = Resolver { position: self, listener: tell };
        resolver.open();
        resolver.settle();
        resolver.tell(Event::Asks);
    }

    fn apply(&mut self, &chosen: &Move, tell: &mut impl FnMut(&Self, Event)) -> Result<(), Message> {
        self.check(chosen).map_err(Refusal::words)?;
        let before = (self.turns, self.decider());
        Resolver { position: self, listener: tell }.carry_out(chosen);
        if (self.turns, self.decider()) != before {
            tell(self, Event::Asks);
        }
        Ok(())
    }

    fn name_the_seat(&mut self, seat: usize, name: &str) {
        name.clone_into(&mut Arc::make_mut(&mut self.content).badges[seat].name);
    }

    fn seen_by(&self, seat: Option<usize>) -> Self {
        secrets::hide(self.clone(), seat)
    }

    fn reshuffle(&mut self, seat: Option<usize>, dice: &mut Dice) {
        secrets::reshuffle(self, seat, dice);
    }

    fn moment(&self, event: &Event) -> Moment {
        match *event {
            Event::Asks => Moment::NewTurn,
            Event::BankIsRolled { .. } | Event::Draws { .. } | Event::GivesBirth { .. } => Moment::Reveal,
            Event::Attacks { .. } | Event::Runs { .. } | Event::Edited(Edit::Begin) => Moment::Reveal,
            // What follows Mimicry shows whether the new prey is an Anglerfish.
            Event::Springs(id) | Event::Mimics { to: id, .. } if self.players[id.seat()].is_watched => Moment::Reveal,
            _ => Moment::Plain,
        }
    }

    fn save(&self) -> Value {
        json!(self)
    }
}
