//! What can be chosen once some tiles have been picked. A move is made by picking the tiles whose ids are its words.

use std::collections::BTreeMap;

use super::layout;
use super::position::Position;
use super::scene::{DONE, Scene};
use super::tile::Tile;
use crate::cores::tabletop::Cell;

/// What a word leads to.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// The legal move at that index.
    Ends(usize),
    GoesOn,
}

#[derive(Default)]
pub(super) struct Offer<'a> {
    /// The words that can come next.
    pub(super) next: BTreeMap<&'a str, Next>,
    /// Those that say one of them, side by side.
    pub(super) buttons: Vec<(Cell, &'a Tile)>,
}

impl<'a> Offer<'a> {
    pub(super) fn after(picked: &[Cell], position: &'a Position, scene: &'a Scene) -> Self {
        let (mut said, mut offer) = (Vec::new(), Self::after_words(&[], position, scene));
        for cell in picked {
            let button = offer.buttons.iter().find(|(at, _)| at == cell).map(|&(_, tile)| tile);
            let Some(word) = button.or(scene.tile_at(cell)).and_then(|tile| tile.id.as_deref()) else {
                return Self::default();
            };
            said.push(word);
            offer = Self::after_words(&said, position, scene);
        }
        offer
    }

    fn after_words(said: &[&str], position: &'a Position, scene: &'a Scene) -> Self {
        let mut next = BTreeMap::new();
        for (index, legal) in position.legal.iter().enumerate() {
            let mut words = legal.words();
            if said.iter().all(|&word| Some(word) == words.next()) {
                match (words.next().unwrap_or(DONE), words.next()) {
                    (word, Some(_)) => drop(next.insert(word, Next::GoesOn)),
                    (word, None) => drop(next.entry(word).or_insert(Next::Ends(index))),
                }
            }
        }
        let mut offer = Self { next, buttons: Vec::new() };
        let open = Vec::from_iter(scene.buttons.iter().filter(|button| offer.leads_on(button).is_some()));
        offer.buttons =
            open.iter().enumerate().map(|(index, &tile)| (layout::button(index, open.len()), tile)).collect();
        offer
    }

    pub(super) fn leads_on(&self, tile: &Tile) -> Option<Next> {
        self.next.get(tile.id.as_deref()?).copied()
    }
}
