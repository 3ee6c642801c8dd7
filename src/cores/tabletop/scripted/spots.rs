//! Where the cursor can go. A move is made by picking, one after another, the tiles whose ids are its words.

use std::collections::BTreeMap;

use super::layout::{BUTTONS, HAND};
use super::moves::Move;
use super::position::Position;
use super::scene::{DONE, Scene};
use super::tile::Tile;
use crate::cores::tabletop::{Cell, OnPress, Spot};
use crate::language::{Message, message};

/// What a word leads to, after those that have been picked.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// The legal move at that index.
    Ends(usize),
    GoesOn,
}

/// The words that can come next.
pub(super) fn next_words<'a>(position: &'a Position, scene: &Scene, picked: &[Cell]) -> BTreeMap<&'a str, Next> {
    let picked = Vec::from_iter(picked.iter().map(|cell| scene.tile_at(cell).and_then(|tile| tile.id.as_deref())));
    let mut next = BTreeMap::new();
    for (index, legal) in position.legal.iter().enumerate() {
        let mut words = legal.words();
        if picked.iter().all(|&id| id.is_some() && id == words.next()) {
            match (words.next().unwrap_or(DONE), words.next()) {
                (word, Some(_)) => drop(next.insert(word, Next::GoesOn)),
                (word, None) => drop(next.entry(word).or_insert(Next::Ends(index))),
            }
        }
    }
    next
}

/// Those that do something come first, so that the cursor starts on one. Before a pick the rest can be read about.
pub(super) fn open(position: &Position, scene: &Scene, picked: &[Cell]) -> Vec<Spot<Move>> {
    let next = next_words(position, scene, picked);
    let spot = |(cell, tile): &(Cell, Tile)| {
        // A button's name is in plain sight.
        let own = if cell.grid == BUTTONS { tile.about.as_deref() } else { tile.description() }.map(Message::verbatim);
        Some(match tile.id.as_deref().and_then(|id| next.get(id)) {
            Some(&Next::Ends(index)) => {
                let name = &position.legal[index].name;
                let about = scene.abouts.get(index).cloned().flatten().map(Message::verbatim).or(own);
                let about = about.unwrap_or_else(|| message!("scripted-plays", name = &**name));
                Spot::new(cell.clone(), about).does(message!("table-play-it"), OnPress::Play(name.clone()))
            }
            Some(Next::GoesOn) => {
                let about = own.unwrap_or(message!("scripted-picks"));
                Spot::new(cell.clone(), about).does(message!("table-choose"), OnPress::Pick)
            }
            None if !picked.is_empty() || cell.grid == BUTTONS => return None,
            None if cell.grid == HAND.grid && !next.is_empty() => {
                Spot::new(cell.clone(), Message::sentences([own, Some(message!("scripted-cannot-play"))]))
            }
            None => Spot::new(cell.clone(), own.unwrap_or_default()),
        })
    };
    let mut spots = Vec::from_iter(scene.tiles.iter().filter_map(spot));
    spots.sort_by_key(|spot| (spot.on_press == OnPress::Nothing, spot.cell.grid != HAND.grid));
    spots
}
