//! A position in a save, with everything by name.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Cat, Deck, Goal, Pending, Position, Scenario};
use crate::cores::games::skirmish::content::{Content, MOST_CARDS, Trigger};
use crate::cores::games::skirmish::map::Map;
use crate::cores::games::skirmish::options::HIGHEST_GOAL;
use crate::cores::grid::Places;
use crate::cores::tabletop::{Invariant, Rules, validate};
use crate::diagnostics::Findings;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    map: String,
    goal: Goal,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_rain: bool,
    players: Vec<SavedCat>,
    on_turn: usize,
    paws: u8,
    turns: u32,
    round: u32,
    quiet_rounds: u8,
    deck: Vec<String>,
    discards: Vec<String>,
    next_shuffle: u64,
    reaction: Option<SavedPending>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedCat {
    hero: Option<String>,
    at: String,
    health: u8,
    shield: u8,
    stun: u8,
    sits_out: bool,
    cooldowns: std::collections::BTreeMap<String, u8>,
    hand: Vec<String>,
    falls: u8,
    defeats: u8,
    damage_done: u16,
    last_hurt_by: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPending {
    when: Trigger,
    /// Its name, and where it is aimed.
    ability: Option<[String; 2]>,
    may_react: Vec<usize>,
}

pub(crate) fn save(position: &Position) -> Value {
    let &Position { on_turn, paws, turns, round, quiet_rounds, .. } = position;
    let reaction = position.pending.map(|Pending { when, ability, may_react }| SavedPending {
        when,
        ability: ability
            .and_then(|(slot, at)| Some([position.ability(slot)?.id.clone(), position.map().grid.name(at)])),
        may_react: (1..).zip(may_react).filter_map(|(number, may)| may.then_some(number)).collect(),
    });
    json!(Saved {
        map: position.map().text.clone(),
        goal: position.scenario.goal,
        no_rain: position.scenario.is_dry,
        players: (0..position.seats()).map(|seat| SavedCat::of(position, seat)).collect(),
        on_turn: on_turn + 1,
        paws,
        turns,
        round,
        quiet_rounds,
        deck: names(position, position.deck.pile.iter().rev()),
        discards: names(position, position.deck.discards.iter()),
        next_shuffle: position.deck.next_shuffle,
        reaction,
    })
}

fn names<'a>(position: &Position, cards: impl Iterator<Item = &'a u8>) -> Vec<String> {
    cards.map(|&card| position.card(card).id.clone()).collect()
}

impl SavedCat {
    pub(crate) fn of(position: &Position, seat: usize) -> Self {
        let cat @ &Cat { health, shield, stun, sits_out, falls, defeats, damage_done, .. } = &position.cats[seat];
        let hero = cat.hero.map(|_| position.hero(seat));
        let abilities = hero.iter().flat_map(|hero| &hero.abilities).map(|ability| ability.id.clone());
        Self {
            hero: hero.map(|hero| hero.id.clone()),
            at: position.map().grid.name(cat.at),
            health,
            shield,
            stun,
            sits_out,
            cooldowns: abilities.zip(cat.cooldowns).collect(),
            hand: names(position, cat.hand.iter()),
            falls,
            defeats,
            damage_done,
            last_hurt_by: cat.last_hurt_by.map(|seat| seat + 1),
        }
    }

    fn restore(&self, content: &Content, map: &Map) -> Result<Cat, String> {
        let &Self { health, shield, stun, sits_out, falls, defeats, damage_done, .. } = self;
        let (hero, mut cooldowns) =
            (self.hero.as_ref().map(|id| content.hero(id)).transpose()?, Cat::default().cooldowns);
        for ((id, &rounds), hero) in self.cooldowns.iter().zip(hero.into_iter().cycle()) {
            cooldowns[usize::from(content.heroes[usize::from(hero)].slot(id)?)] = rounds;
        }
        let (at, mut hand) = (map.grid.named(&self.at)?, cards(content, self.hand.iter())?);
        hand.sort_unstable();
        let last_hurt_by = self.last_hurt_by.map(|number| number.wrapping_sub(1));
        Ok(Cat { hero, at, health, shield, stun, sits_out, cooldowns, hand, falls, defeats, damage_done, last_hurt_by })
    }
}

fn cards<'a, const MOST: usize>(
    content: &Content,
    mut names: impl Iterator<Item = &'a String>,
) -> Result<ArrayVec<u8, MOST>, String> {
    names.try_fold(ArrayVec::new(), |mut cards, name| {
        cards.try_push(content.card(name)?).map(|()| cards).map_err(|_| "a hand or pile has too many cards".to_owned())
    })
}

pub(crate) fn restore(content: &Arc<Content>, saved: &Value) -> Result<Position, String> {
    let saved = Saved::deserialize(saved).map_err(|error| format!("in `position`, {error}"))?;
    let map = Findings::first_fault(|it| Map::read("its map", &saved.map, content, it)).map_err(|it| it.to_string())?;
    if !(2..=map.homes.len()).contains(&saved.players.len()) || !(1..=saved.players.len()).contains(&saved.on_turn) {
        return Err("its `players` or `on_turn` do not fit its map".to_owned());
    }
    let Saved { goal, paws, turns, round, quiet_rounds, next_shuffle, .. } = saved;
    let cats = saved.players.iter().map(|cat| cat.restore(content, &map)).collect::<Result<_, _>>()?;
    let (pile, discards) = (cards(content, saved.deck.iter().rev())?, cards(content, saved.discards.iter())?);
    let scenario = Arc::new(Scenario {
        content: Arc::clone(content),
        map,
        goal,
        is_dry: saved.no_rain,
        named: Default::default(),
        covers_the_hand: Default::default(),
    });
    let (deck, on_turn) = (Deck { pile, discards, next_shuffle }, saved.on_turn - 1);
    let mut position = Position { scenario, cats, on_turn, paws, turns, round, quiet_rounds, deck, pending: None };
    if let Some(SavedPending { when, ability, may_react }) = saved.reaction {
        let aim = |[id, at]: [String; 2]| {
            Ok::<_, String>((position.hero(on_turn).slot(&id)?, position.map().grid.named(&at)?))
        };
        let may_react = std::array::from_fn(|seat| may_react.contains(&(seat + 1)));
        position.pending = Some(Pending { when, ability: ability.map(aim).transpose()?, may_react });
    }
    validate(position, &INVARIANTS)
}

const INVARIANTS: [Invariant<Position>; 6] = [
    ("its `goal` is out of range", |it| {
        [it.scenario.goal.lives, it.scenario.goal.defeats].iter().all(|count| (1..=HIGHEST_GOAL).contains(count))
    }),
    ("it has more cards than a deck can", |it| it.every_card().count() <= MOST_CARDS),
    ("its `players` are not where they could be", |it| {
        Places::from_iter(it.cats.iter().map(|cat| cat.at)).iter().count() == it.seats()
            && (0..it.seats()).all(|seat| it.is_home(seat) || it.map().floor.has(it.cats[seat].at) && !it.is_out(seat))
    }),
    ("its `players` have numbers that are out of range", |it| {
        it.cats.iter().enumerate().all(|(seat, cat)| {
            cat.health <= it.hero(seat).health
                && (cat.health > 0 || cat.hero.is_none() || it.is_out(seat))
                && cat.shield.max(cat.stun) <= 9
                && cat.last_hurt_by.is_none_or(|rival| rival < it.seats() && rival != seat)
        })
    }),
    ("its `paws` are too many", |it| it.paws <= it.hero(it.on_turn).paws),
    ("its turn is not one that could be under way", |it| {
        let is_on = it.chooser().is_none() && !it.is_out(it.on_turn) && it.pending.is_some() == it.reactor().is_some();
        it.winner().is_some() || is_on || it.chooser().is_some() && it.pending.is_none() && it.on_turn == 0
    }),
];
