//! Holds the game to the kit's laws.

use super::Robots;
use super::arena::Ground;
use super::rules::{Move, Position};
use crate::cores::tabletop::{Census, laws};

laws!(Robots, "robot-killer-arena");

impl Census for Robots {
    fn census(position: &Position) -> Vec<String> {
        let hands = position.players.iter().flat_map(|player| player.hand.iter());
        let cards = position.deck.top_first().chain(position.deck.discards.iter()).chain(hands);
        let (arena, content) = (&position.scenario.arena, &position.scenario.content);
        let floor = arena.places().filter(|&place| arena.ground(place) != Ground::Hole);
        let robots = floor.filter_map(|place| position.robot_at(place)).map(|seat| content.badges[seat].name.clone());
        let mut all = Vec::from_iter(cards.map(|card| position.scenario.card(card).id.clone()).chain(robots));
        all.sort();
        all
    }

    fn exchange_a_hand(position: &mut Position, seat: usize) {
        let (kinds, player) = (position.scenario.content.cards.len() as u8, &mut position.players[seat]);
        std::mem::take(&mut player.hand).iter().for_each(|card| player.hand.add((card + 1) % kinds));
    }

    fn conceivable_moves(position: &Position) -> Vec<Move> {
        position.named_moves().collect()
    }
}
