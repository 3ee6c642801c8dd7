//! A position in a save. It carries its arena and kit, so it needs no file and no dice to come back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Cards, Deck, Player, Position};
use crate::cores::games::robots::arena::{Arena, Ground};
use crate::cores::games::robots::content::{Content, Kit};
use crate::cores::games::robots::grid::{Facing, Place};
use crate::cores::games::robots::scenario::Scenario;
use crate::cores::tabletop::{Invariant, Outcome, Rules, validate};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPosition {
    arena: Vec<String>,
    kit: String,
    shop: Vec<String>,
    turns: u32,
    actions_left: u8,
    winners: Vec<usize>,
    players: Vec<SavedPlayer>,
    deck: Vec<String>,
    discards: Vec<String>,
    next_shuffle: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedPlayer {
    column: i8,
    row: i8,
    facing: Facing,
    points: u8,
    energy: u16,
    #[serde(rename = "damaged")]
    is_damaged: bool,
    hand: Vec<String>,
    upgrades: Vec<String>,
    goals: u16,
    knock_offs: u16,
    falls: u16,
}

impl SavedPlayer {
    pub(crate) fn of(player: &Player, scenario: &Scenario) -> Self {
        let Player { at: Place { column, row }, facing, points, energy, is_damaged, goals, knock_offs, falls, .. } =
            *player;
        let bought = scenario.upgrades().zip(player.bought);
        let upgrades =
            bought.flat_map(|(upgrade, count)| std::iter::repeat_n(upgrade.id.clone(), count.into())).collect();
        let hand = names(player.hand.iter(), &scenario.content);
        Self { column, row, facing, points, energy, is_damaged, hand, upgrades, goals, knock_offs, falls }
    }

    fn restore(&self, start: Place, scenario: &Scenario) -> Result<Player, String> {
        let Self { column, row, facing, points, energy, is_damaged, goals, knock_offs, falls, .. } = *self;
        let (at, hand) = (Place { column, row }, counted(&self.hand, &scenario.content)?);
        let (has_fallen, mut bought) = (false, Player::default().bought);
        for id in &self.upgrades {
            let found = scenario.upgrades().zip(&mut bought).find(|(upgrade, _)| upgrade.id == *id);
            let (upgrade, count) = found.ok_or_else(|| format!("`{id:.40}` is not in the shop"))?;
            let more = count.checked_add(1).filter(|&count| count == 1 || upgrade.price_rise.is_some());
            *count = more.ok_or_else(|| format!("a player has too many of `{id}`"))?;
        }
        Ok(Player { start, at, facing, has_fallen, points, energy, is_damaged, hand, bought, goals, knock_offs, falls })
    }
}

pub(crate) fn save(position: &Position) -> Value {
    let (scenario, content) = (&position.scenario, &position.scenario.content);
    json!(SavedPosition {
        arena: scenario.arena.lines(content),
        kit: scenario.kit.id.clone(),
        shop: scenario.upgrades().map(|upgrade| upgrade.id.clone()).collect(),
        turns: position.turns,
        actions_left: position.actions_left,
        winners: position.outcome.into_iter().flat_map(Outcome::winners).map(|seat| seat + 1).collect(),
        players: position.players.iter().map(|player| SavedPlayer::of(player, scenario)).collect(),
        deck: names(position.deck.top_first(), content),
        discards: names(position.deck.discards.iter(), content),
        next_shuffle: position.deck.seed,
    })
}

pub(crate) fn restore(content: &Arc<Content>, saved: &Value) -> Result<Position, String> {
    let saved = SavedPosition::deserialize(saved).map_err(|error| format!("in `position`, {error}"))?;
    let arena = Arena::from_lines("its arena", &saved.arena, content).map_err(|fault| fault.to_string())?;
    let upgrades: Vec<usize> = saved.shop.iter().map(|id| content.upgrade(id)).collect::<Result<_, _>>()?;
    content.check_a_kit(&upgrades)?;
    let kit = content.kits.iter().find(|kit| kit.id == saved.kit).cloned().unwrap_or_else(|| Kit::random(Vec::new()));
    let seats = saved.players.len();
    if !(2..=arena.most_players.min(content.badges.len())).contains(&seats)
        || saved.winners.iter().any(|seat| !(1..=seats).contains(seat))
    {
        return Err("its `players` or `winners` do not fit its arena".to_owned());
    }
    check_the_cards(&saved, content)?;
    let scenario = Scenario::new(content, arena, Kit { upgrades, ..kit });
    let players =
        saved.players.iter().zip(scenario.arena.starts()).map(|(player, start)| player.restore(start, &scenario));
    let pile: Vec<u8> = saved.deck.iter().map(|id| content.card(id)).collect::<Result<_, _>>()?;
    let position = Position {
        players: players.collect::<Result<_, _>>()?,
        deck: Deck::of(&pile, counted(&saved.discards, content)?, saved.next_shuffle),
        on_turn: saved.turns.saturating_sub(1) as usize % seats,
        actions_left: saved.actions_left,
        turns: saved.turns,
        outcome: (!saved.winners.is_empty()).then(|| Outcome::won_by(saved.winners.iter().map(|seat| seat - 1))),
        scenario,
    };
    validate(position, &INVARIANTS)
}

/// It may have fewer than the deck, which can have gained cards since.
fn check_the_cards(saved: &SavedPosition, content: &Content) -> Result<(), String> {
    let all = || saved.deck.iter().chain(&saved.discards).chain(saved.players.iter().flat_map(|player| &player.hand));
    let all: Vec<u8> = all().map(|id| content.card(id)).collect::<Result<_, _>>()?;
    (0..).zip(&content.cards).try_for_each(|(kind, card)| match all.iter().filter(|&&it| it == kind).count() {
        count if count <= usize::from(card.copies) => Ok(()),
        count => Err(format!("it has {count} of `{}`, but the deck has {}", card.id, card.copies)),
    })
}

const INVARIANTS: [Invariant<Position>; 6] = [
    ("a robot is not on the floor", |it| it.players.iter().all(|one| it.scenario.arena.ground(one.at) != Ground::Hole)),
    ("two robots share a tile", |it| (0..it.seats()).all(|seat| it.robot_at(it.players[seat].at) == Some(seat))),
    ("a hand is over the limit", |it| {
        it.players.iter().all(|player| player.hand.count() <= it.scenario.content.numbers.hand_limit)
    }),
    ("a player has too many points", |it| {
        it.leading_points() < it.scenario.arena.target + u8::from(it.outcome.is_some())
    }),
    ("`actions_left` is out of range", |it| {
        (u8::from(it.outcome.is_none() && it.turns > 0)..=it.action_points(it.on_turn)).contains(&it.actions_left)
    }),
    ("`turns` is out of range", |it| (u32::from(it.outcome.is_some())..=it.last_turn()).contains(&it.turns)),
];

fn names(cards: impl Iterator<Item = u8>, content: &Content) -> Vec<String> {
    cards.map(|card| content.cards[usize::from(card)].id.clone()).collect()
}

fn counted(ids: &[String], content: &Content) -> Result<Cards, String> {
    let mut cards = Cards::default();
    ids.iter().try_for_each(|id| content.card(id).map(|card| cards.add(card))).map(|()| cards)
}
