//! All that stays the same for one game.

use std::sync::{Arc, OnceLock};

use super::arena::{Arena, Ground};
use super::content::{Content, Kit, Needs, Tile, Upgrade};
use super::grid::Place;

pub(super) struct Setting {
    pub(super) content: Arc<Content>,
    pub(super) arena: Arena,
    pub(super) kit: Kit,
    /// Those of the content's that this kit and arena allow.
    pub(super) plays: Vec<u8>,
    /// For the bots, which work it out when they first need it.
    pub(super) actions_to_a_goal: OnceLock<Vec<u8>>,
}

impl Setting {
    pub(super) fn new(content: &Arc<Content>, arena: Arena, kit: Kit) -> Arc<Self> {
        let plays = (0..).zip(&content.plays).filter(|(_, play)| match play.needs {
            Needs::Nothing => true,
            Needs::Upgrade(upgrade) => kit.upgrades.contains(&upgrade),
            Needs::Tile(tile) => arena.places().any(|place| arena.ground(place) == Ground::Tile(tile)),
        });
        let plays = plays.map(|(index, _)| index).collect();
        Arc::new(Self { content: Arc::clone(content), arena, kit, plays, actions_to_a_goal: OnceLock::new() })
    }

    pub(super) fn tile(&self, place: Place) -> Option<&Tile> {
        match self.arena.ground(place) {
            Ground::Tile(tile) => self.content.tiles.get(usize::from(tile)),
            _ => None,
        }
    }

    /// In the order of the shop's slots.
    pub(super) fn upgrades(&self) -> impl Iterator<Item = &Upgrade> {
        self.kit.upgrades.iter().map(|&upgrade| &self.content.upgrades[upgrade])
    }

    pub(super) fn upgrade(&self, slot: u8) -> &Upgrade {
        &self.content.upgrades[self.kit.upgrades[usize::from(slot)]]
    }

    pub(super) fn name(&self, seat: usize) -> &str {
        &self.content.badges[seat].name
    }
}
