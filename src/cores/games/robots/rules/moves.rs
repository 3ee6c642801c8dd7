//! Which moves are legal, and why the others are not.

use super::{Move, Position};
use crate::cores::games::robots::arena::Ground;
use crate::cores::games::robots::content::{MOST_IN_A_ROW, MOST_KINDS_OF_CARD, Needs};
use crate::cores::games::robots::scenario::Offer;
use crate::language::{Message, message};

/// A row of choices for each card, one for the shop, and ending the turn.
const MOST_MOVES: usize = (MOST_KINDS_OF_CARD + 1) * MOST_IN_A_ROW + 1;

impl Position {
    /// For the player on turn; `None` once it cannot be bought again.
    pub(crate) fn price(&self, slot: u8) -> Option<u16> {
        price(self.scenario.prices[usize::from(slot)], self.player().bought[usize::from(slot)])
    }

    /// Whether the player on turn could play it, given the card.
    #[inline]
    pub(crate) fn is_open(&self, offer: Offer) -> bool {
        let player = self.player();
        offer.slot.is_none_or(|slot| player.bought[usize::from(slot)] > 0)
            && offer.tile.is_none_or(|tile| self.scenario.arena.ground(player.at) == Ground::Tile(tile))
    }

    pub(super) fn list_the_moves(&self, moves: &mut Vec<Move>) {
        if self.outcome.is_some() {
            return;
        }
        let (player, mut listed, mut count) = (self.player(), [Move::EndTurn; MOST_MOVES], 0);
        // Without a branch for each, whose outcome no processor could guess.
        let mut consider = |chosen: Move, is_legal: bool| {
            listed[count] = chosen;
            count += usize::from(is_legal);
        };
        for &offer in &self.scenario.plays {
            consider(Move::Play(offer.play), player.hand.has(offer.card) & self.is_open(offer));
        }
        for card in 0..self.scenario.content.cards.len() as u8 {
            consider(Move::Discard(card), player.hand.has(card));
        }
        for ((slot, &terms), bought) in (0..).zip(&self.scenario.prices).zip(player.bought) {
            consider(Move::Buy(slot), price(terms, bought).is_some_and(|price| price <= player.energy));
        }
        consider(Move::EndTurn, true);
        moves.extend_from_slice(&listed[..count]);
    }

    pub(crate) fn check(&self, chosen: Move) -> Result<(), Message> {
        let (content, player) = (&self.scenario.content, self.player());
        let holds = |card: u8| match player.hand.has(card) {
            true => Ok(()),
            false => Err(message!("robots-not-in-hand", card = &content.cards[usize::from(card)].name)),
        };
        match chosen {
            _ if self.outcome.is_some() => Err(message!("table-is-over")),
            Move::EndTurn => Ok(()),
            Move::Discard(card) => holds(card),
            Move::Play(play) => {
                let is_open = self.scenario.plays.iter().any(|&offer| offer.play == play && self.is_open(offer));
                let play = &content.plays[usize::from(play)];
                holds(play.card)?;
                match play.needs {
                    _ if is_open => Ok(()),
                    Needs::Upgrade(it) if !self.scenario.kit.upgrades.contains(&it) => {
                        Err(message!("robots-not-in-the-kit", upgrade = &content.upgrades[it].name))
                    }
                    Needs::Upgrade(it) => Err(message!("robots-not-bought", upgrade = &content.upgrades[it].name)),
                    Needs::Tile(it) => {
                        Err(message!("robots-not-on-the-tile", tile = &content.tiles[usize::from(it)].name))
                    }
                    Needs::Nothing => Ok(()),
                }
            }
            Move::Buy(slot) => {
                let (upgrade, energy) = (&self.scenario.upgrade(slot).name, player.energy);
                match self.price(slot) {
                    None => Err(message!("robots-already-bought", upgrade)),
                    Some(price) if price > energy => Err(message!("robots-too-dear", upgrade, price, energy)),
                    Some(_) => Ok(()),
                }
            }
        }
    }
}

fn price((first, rise): (u8, Option<u8>), bought: u8) -> Option<u16> {
    let is_for_sale = (bought == 0) | (rise.is_some() & (bought < u8::MAX));
    is_for_sale.then_some(u16::from(first) + u16::from(rise.unwrap_or(0)) * u16::from(bought))
}
