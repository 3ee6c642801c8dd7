//! Holds the game to the kit's laws.

use super::Skirmish;
use super::content::MOST_ABILITIES;
use super::rules::{Move, Position};
use crate::cores::grid::Places;
use crate::cores::tabletop::{Census, laws};

laws!(Skirmish, "cat-arena");

impl Census for Skirmish {
    fn census(position: &Position) -> Vec<String> {
        let places = Places::from_iter(position.cats.iter().map(|cat| cat.at));
        let mut all = Vec::from_iter(position.every_card().map(|card| position.card(card).id.clone()));
        all.extend(places.iter().map(|_| "a figure on a cell of its own".to_owned()));
        all.sort();
        all
    }

    fn exchange_a_hand(position: &mut Position, seat: usize) {
        let kinds = position.content().cards.len() as u8;
        position.cats[seat].hand.iter_mut().for_each(|card| *card = (*card + 1) % kinds);
    }

    fn conceivable_moves(position: &Position) -> Vec<Move> {
        let places = || position.map().grid.places();
        let uses = (0..MOST_ABILITIES as u8).flat_map(|slot| places().map(move |at| Move::Use { slot, at }));
        let heroes = (0..position.content().heroes.len() as u8).map(Move::Choose);
        let cards = (0..position.content().cards.len() as u8).map(Move::React);
        let walks = places().map(|to| Move::Walk { to, by: None });
        walks.chain(uses).chain(heroes).chain(cards).chain([Move::Pass, Move::EndTurn]).collect()
    }
}
