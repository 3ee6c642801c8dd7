//! The cards, tiles, upgrades and kits, which are the cartridge's data.

mod file;
mod reading;

pub(super) use self::file::{Numbers, TileKind};
use super::command::Commands;
use super::options::RANDOM;
use crate::cores::tabletop::{Badge, Dice};
use crate::diagnostics::spelling;
use crate::formats::colour::Colour;
use crate::language::Language;

pub(super) const MOST_ROBOTS: usize = 4;
pub(super) const MOST_KINDS_OF_CARD: usize = 8;
pub(super) const MOST_CARDS: usize = 120;
/// The limit on cards in a hand, on a card's choices, and on upgrades in a kit.
pub(super) const MOST_IN_A_ROW: usize = 8;

pub(crate) struct Content {
    /// The one that its names are in.
    pub(super) language: Language,
    pub(super) numbers: Numbers,
    pub(super) badges: Vec<Badge>,
    pub(super) cards: Vec<Card>,
    /// Every option of every card.
    pub(super) plays: Vec<Play>,
    pub(super) tiles: Vec<Tile>,
    pub(super) upgrades: Vec<Upgrade>,
    pub(super) kits: Vec<Kit>,
}

pub(super) struct Card {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) label: String,
    pub(super) icon: String,
    pub(super) copies: u8,
    pub(super) ink: Colour,
    pub(super) pale: Colour,
}

/// One way to play a card.
pub(super) struct Play {
    pub(super) card: u8,
    /// What follows `play` in the move's name.
    pub(super) words: String,
    pub(super) name: String,
    pub(super) label: String,
    pub(super) icon: String,
    pub(super) commands: Commands,
    pub(super) needs: Needs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    Upgrade(usize),
    Tile(u8),
}

pub(super) struct Tile {
    /// Also its glyph.
    pub(super) id: String,
    pub(super) letter: char,
    pub(super) name: String,
    pub(super) about: String,
    pub(super) kind: TileKind,
    /// The card that scores on it, or that can activate it.
    pub(super) card: Option<u8>,
    pub(super) commands: Commands,
    pub(super) ink: Colour,
    pub(super) pale: Colour,
}

pub(super) struct Upgrade {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) about: String,
    /// Over its icon in the shop.
    pub(super) label: String,
    pub(super) icon: String,
    pub(super) price: u8,
    /// `None` if it can be bought only once.
    pub(super) price_rise: Option<u8>,
    pub(super) action_points: u8,
    pub(super) draw_points: u8,
    pub(super) at_turn_start: Commands,
    pub(super) at_turn_end: Commands,
}

#[derive(Clone)]
pub(crate) struct Kit {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) about: String,
    pub(crate) upgrades: Vec<usize>,
}

impl Kit {
    pub(super) fn random(upgrades: Vec<usize>) -> Self {
        Self { id: RANDOM.to_owned(), name: String::new(), about: String::new(), upgrades }
    }
}

impl Content {
    pub(super) fn card(&self, id: &str) -> Result<u8, String> {
        spelling::position("card", id, self.cards.iter().map(|card| card.id.as_str())).map(|index| index as u8)
    }

    pub(super) fn upgrade(&self, id: &str) -> Result<usize, String> {
        spelling::position("upgrade", id, self.upgrades.iter().map(|upgrade| upgrade.id.as_str()))
    }

    pub(super) fn kit(&self, id: &str, dice: &mut Dice) -> Result<Kit, String> {
        let index = spelling::position("kit", id, self.kits.iter().map(|kit| kit.id.as_str()).chain([RANDOM]))?;
        Ok(self.kits.get(index).cloned().unwrap_or_else(|| self.random_kit(dice)))
    }

    fn random_kit(&self, dice: &mut Dice) -> Kit {
        let (mut all, mut upgrades) = (Vec::from_iter(0..self.upgrades.len()), Vec::new());
        dice.shuffle(&mut all);
        for upgrade in all {
            upgrades.push(upgrade);
            if self.check_a_kit(&upgrades).is_err() {
                upgrades.pop();
            }
        }
        upgrades.sort_unstable();
        Kit::random(upgrades)
    }

    /// Says why the glass would have no room for it.
    pub(super) fn check_a_kit(&self, upgrades: &[usize]) -> Result<(), String> {
        if upgrades.len() > MOST_IN_A_ROW {
            return Err(format!("a kit has at most {MOST_IN_A_ROW} upgrades"));
        }
        let is_repeated = |upgrade: &&usize| upgrades.iter().filter(|other| other == upgrade).count() > 1;
        if let Some(&twice) = upgrades.iter().find(is_repeated) {
            return Err(format!("`{}` is in the kit twice", self.upgrades[twice].id));
        }
        for (index, card) in (0..).zip(&self.cards) {
            let needs = || self.plays.iter().filter(|play| play.card == index).map(|play| play.needs);
            let owned = needs().filter(|needs| {
                matches!(needs, Needs::Nothing) || matches!(needs, Needs::Upgrade(it) if upgrades.contains(it))
            });
            // One more choice discards it.
            if owned.count() + usize::from(needs().any(|needs| matches!(needs, Needs::Tile(_)))) >= MOST_IN_A_ROW {
                return Err(format!("`{}` would have more than the limit of {} options", card.id, MOST_IN_A_ROW - 1));
            }
        }
        Ok(())
    }
}
