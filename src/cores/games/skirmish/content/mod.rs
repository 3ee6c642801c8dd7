//! The heroes, their abilities, the reaction cards and the terrain.

mod file;
mod reading;

use std::str::FromStr;

pub(super) use self::file::Trigger;
use crate::cores::tabletop::Badge;
use crate::diagnostics::{case, spelling};
use crate::formats::colour::Colour;

pub(super) const MOST_PLAYERS: usize = 4;
pub(super) const MOST_HEROES: usize = 10;
pub(super) const MOST_ABILITIES: usize = 4;
pub(super) const MOST_PAWS: usize = 6;
pub(super) const MOST_HEALTH: u8 = 12;
pub(super) const MOST_CARDS: usize = 64;
pub(super) const HAND_LIMIT: usize = 3;
const STRONGEST_EFFECT: u8 = 9;
const LEAP: &str = "leap";

pub(crate) struct Content {
    pub(super) cards_at_start: u8,
    /// The damage of being pushed into something.
    pub(super) bump: u8,
    /// How many rounds with no defeat bring the rain.
    pub(super) dry_rounds: u8,
    /// Each seat's badge, until it has a hero.
    pub(super) seats: Vec<Badge>,
    pub(crate) heroes: Vec<Hero>,
    pub(super) cards: Vec<Card>,
    pub(super) terrain: Vec<Terrain>,
}

pub(crate) struct Hero {
    pub(super) id: String,
    pub(super) badge: Badge,
    pub(super) title: String,
    pub(super) about: String,
    /// Its colour on a board's lamps, which cannot show a dark one.
    pub(super) light: Colour,
    pub(super) health: u8,
    pub(super) paws: u8,
    pub(crate) abilities: Vec<Ability>,
}

pub(crate) struct Ability {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) icon: String,
    pub(super) cost: u8,
    /// The least and the most. With a most of 0 it is not aimed.
    pub(super) range: [u8; 2],
    pub(super) area: u8,
    pub(super) cooldown: u8,
    pub(super) over_obstacles: bool,
    pub(super) effects: Vec<Effect>,
}

pub(crate) struct Card {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) icon: String,
    pub(super) copies: u8,
    pub(super) when: Trigger,
    /// How near the rival must be, for effects on them.
    pub(super) range: u8,
    pub(super) effects: Vec<Effect>,
}

pub(crate) struct Terrain {
    pub(super) letter: char,
    pub(super) name: String,
    pub(super) glyph: String,
    pub(super) ink: Colour,
    pub(super) pale: Colour,
    pub(super) blocks_sight: bool,
}

impl Content {
    pub(super) fn hero(&self, id: &str) -> Result<u8, String> {
        find("hero", id, self.heroes.iter().map(|hero| hero.id.as_str()))
    }

    pub(super) fn card(&self, id: &str) -> Result<u8, String> {
        find("card", id, self.cards.iter().map(|card| card.id.as_str()))
    }
}

impl Hero {
    pub(super) fn slot(&self, id: &str) -> Result<u8, String> {
        find("ability", id, self.abilities.iter().map(|ability| ability.id.as_str()))
    }
}

impl Ability {
    pub(crate) fn is_aimed(&self) -> bool {
        self.range[1] > 0
    }

    pub(super) fn is_a_leap(&self) -> bool {
        self.effects.first() == Some(&Effect::Leap)
    }

    pub(crate) fn is_an_attack(&self) -> bool {
        self.effects.iter().any(|effect| effect.is_on_rivals())
    }
}

fn find<'a>(what: &str, name: &str, ids: impl Iterator<Item = &'a str> + Clone) -> Result<u8, String> {
    spelling::position(what, &id_of(name), ids).map(|index| index as u8)
}

/// As it is typed in a move.
fn id_of(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    case::fold(&Vec::from_iter(words).join("-"))
}

/// What abilities and cards are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Damage(u8),
    Push(u8),
    Pull(u8),
    Stun(u8),
    Heal(u8),
    Shield(u8),
    Retreat(u8),
    Leap,
}

type Named = (&'static str, fn(u8) -> Effect);

const WITH_AN_AMOUNT: [Named; 7] = [
    ("damage", Effect::Damage),
    ("push", Effect::Push),
    ("pull", Effect::Pull),
    ("stun", Effect::Stun),
    ("heal", Effect::Heal),
    ("shield", Effect::Shield),
    ("retreat", Effect::Retreat),
];

impl Effect {
    /// The others are on whoever uses them.
    pub(crate) fn is_on_rivals(self) -> bool {
        matches!(self, Self::Damage(_) | Self::Push(_) | Self::Pull(_) | Self::Stun(_))
    }
}

impl FromStr for Effect {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = case::fold(text.trim());
        let (name, amount) = text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
        match (WITH_AN_AMOUNT.iter().find(|(known, _)| *known == name), amount.trim().parse()) {
            _ if text == LEAP => Ok(Self::Leap),
            _ if name == LEAP => Err("`leap` has no amount; `range` says how far it goes".to_owned()),
            (Some((_, effect)), Ok(amount @ 1..=STRONGEST_EFFECT)) => Ok(effect(amount)),
            (Some(_), _) => Err(format!("`{name}` needs an amount from 1 to {STRONGEST_EFFECT}, as in `{name} 2`")),
            (None, _) => Err(spelling::unknown("effect", name, WITH_AN_AMOUNT.iter().map(|it| it.0).chain([LEAP]))),
        }
    }
}
