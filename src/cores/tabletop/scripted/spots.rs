//! Where the cursor can go.

use super::layout::{BUTTONS, HAND};
use super::moves::Move;
use super::offer::{Next, Offer};
use super::position::Position;
use super::scene::Scene;
use super::tile::Tile;
use crate::cores::tabletop::{Cell, OnPress, Spot};
use crate::language::{Message, message};

/// Those that do something come first, so that the cursor starts on one. Before a pick the rest can be read about.
pub(super) fn open(position: &Position, scene: &Scene, picked: &[Cell]) -> Vec<Spot<Move>> {
    let offer = Offer::after(picked, position, scene);
    let spot = |(cell, tile): (&Cell, &Tile)| {
        // A button's name is in plain sight.
        let own = if cell.grid == BUTTONS { tile.about.as_deref() } else { tile.description() }.map(Message::verbatim);
        Some(match offer.leads_on(tile) {
            Some(Next::Ends(index)) => {
                let name = &position.legal[index].name;
                let about = scene.abouts.get(index).cloned().flatten().map(Message::verbatim).or(own);
                let about = about.unwrap_or_else(|| message!("scripted-plays", name = &**name));
                Spot::new(cell.clone(), about).does(message!("table-play-it"), OnPress::Play(name.clone()))
            }
            Some(Next::GoesOn) => {
                let about = own.unwrap_or(message!("scripted-picks"));
                Spot::new(cell.clone(), about).does(message!("table-choose"), OnPress::Pick)
            }
            None if !picked.is_empty() => return None,
            None if cell.grid == HAND.grid && !offer.next.is_empty() => {
                Spot::new(cell.clone(), Message::sentences([own, Some(message!("scripted-cannot-play"))]))
            }
            None => Spot::new(cell.clone(), own.unwrap_or_default()),
        })
    };
    let buttons = offer.buttons.iter().map(|(cell, tile)| (cell, *tile));
    let mut spots = Vec::from_iter(scene.tiles.iter().map(|(cell, tile)| (cell, tile)).chain(buttons).filter_map(spot));
    spots.sort_by_key(|spot| (spot.on_press == OnPress::Nothing, spot.cell.grid != HAND.grid));
    spots
}
