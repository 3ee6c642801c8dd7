//! All that stays the same for one game.

use std::sync::{Arc, OnceLock};

use super::arena::{Arena, Ground};
use super::bots::Chart;
use super::content::{Card, Content, Kit, Needs, Play, Tile, Upgrade};
use super::grid::Place;
use crate::cores::tabletop::Badge;

#[derive(Clone)]
pub(crate) struct Scenario {
    pub(super) content: Arc<Content>,
    pub(crate) arena: Arena,
    pub(crate) kit: Kit,
    /// Those of the content's plays that this kit and arena allow.
    pub(crate) plays: Vec<Offer>,
    /// The content's, with the names of the people who play them.
    pub(super) badges: Vec<Badge>,
    /// The seats whose hands are not to be shown. Only a position that is shown has any.
    pub(super) covered_hands: Vec<usize>,
    /// Of each slot of the shop: the first price, and its rise.
    pub(super) prices: Vec<(u8, Option<u8>)>,
    /// For the bots, which work it out when they first need it.
    pub(super) chart: OnceLock<Chart>,
}

/// A play as listing the moves needs it, which the bots do millions of times.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub(crate) play: u8,
    pub(crate) card: u8,
    /// The shop's slot that it must be bought from.
    pub(super) slot: Option<u8>,
    pub(super) tile: Option<u8>,
}

impl Scenario {
    pub(super) fn new(content: &Arc<Content>, arena: Arena, kit: Kit) -> Arc<Self> {
        let slot_of = |upgrade: usize| kit.upgrades.iter().position(|&it| it == upgrade).map(|slot| slot as u8);
        let has_tile = |tile: u8| arena.places().any(|place| arena.ground(place) == Ground::Tile(tile));
        let plays = (0..).zip(&content.plays).filter_map(|(index, play)| {
            let offer = Offer { play: index, card: play.card, slot: None, tile: None };
            match play.needs {
                Needs::Nothing => Some(offer),
                Needs::Upgrade(upgrade) => Some(Offer { slot: Some(slot_of(upgrade)?), ..offer }),
                Needs::Tile(tile) => has_tile(tile).then_some(Offer { tile: Some(tile), ..offer }),
            }
        });
        let prices =
            kit.upgrades.iter().map(|&upgrade| (content.upgrades[upgrade].price, content.upgrades[upgrade].price_rise));
        let (plays, prices) = (plays.collect(), prices.collect());
        Arc::new(Self {
            content: Arc::clone(content),
            badges: content.badges.clone(),
            arena,
            kit,
            plays,
            prices,
            covered_hands: Vec::new(),
            chart: OnceLock::new(),
        })
    }

    pub(super) fn tile(&self, place: Place) -> Option<&Tile> {
        match self.arena.ground(place) {
            Ground::Tile(tile) => self.content.tiles.get(usize::from(tile)),
            _ => None,
        }
    }

    pub(super) fn covers_the_hand(&self, seat: usize) -> bool {
        self.covered_hands.contains(&seat)
    }

    /// In the order of the shop's slots.
    pub(super) fn upgrades(&self) -> impl Iterator<Item = &Upgrade> {
        self.kit.upgrades.iter().map(|&upgrade| &self.content.upgrades[upgrade])
    }

    pub(super) fn upgrade(&self, slot: u8) -> &Upgrade {
        &self.content.upgrades[self.kit.upgrades[usize::from(slot)]]
    }

    pub(super) fn card(&self, card: u8) -> &Card {
        &self.content.cards[usize::from(card)]
    }

    pub(super) fn play(&self, play: u8) -> &Play {
        &self.content.plays[usize::from(play)]
    }

    pub(super) fn badge(&self, seat: usize) -> &Badge {
        &self.badges[seat]
    }

    pub(super) fn name(&self, seat: usize) -> &str {
        &self.badge(seat).name
    }
}
