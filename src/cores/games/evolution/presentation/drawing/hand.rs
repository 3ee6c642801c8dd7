//! The bottom band: the keys, and six cells that show the hand, the choices or the dice.

use super::row::counted;
use super::{Drawing, looks};
use crate::cores::games::evolution::presentation::layout::{COLUMNS, PASS};
use crate::cores::games::evolution::presentation::offers::{Picture, Tile};
use crate::cores::games::evolution::rules::{Card, Event, Move, Phase};
use crate::cores::tabletop::{Cell, Pen, Rules, palette};
use crate::formats::colour::Colour;
use crate::language::{Message, message};

const LETTERS: usize = 13;
const SECOND_FACE: Colour = Colour(0xC4_DEE0);

impl Drawing<'_> {
    /// Gives how many cards or tiles there are, in sight or not.
    pub(super) fn draw_the_hand(&self, pen: &mut Pen<'_>) -> usize {
        let position = self.position;
        let plain = |picture: Picture, name: Message| (Tile { picture, name, note: Message::default() }, true);
        let die = |die: u8| plain(Picture::Icon(looks::DICE[usize::from(die - 1)]), Message::default());
        let offered = self.offers.iter().flat_map(|offers| offers.tiles());
        let offered = Vec::from_iter(offered.map(|(tile, is_lit)| (tile.clone(), is_lit)));
        let viewer = position.clockwise(position.to_move()).find(|&seat| position.shows_the_secrets_of(seat));
        let (grid, tiles) = match self.event() {
            _ if position.phase == Phase::Over => {
                ("button", self.ui.keys.iter().map(|key| plain(Picture::Icon(key.icon), key.name.clone())).collect())
            }
            Some(Event::Runs { die: rolled, .. }) => ("", vec![die(rolled)]),
            Some(Event::BankIsRolled { dice, bonus }) => {
                let bonus =
                    (bonus > 0).then(|| plain(Picture::Icon("red"), message!("evolution-and-more", count = bonus)));
                ("", dice.into_iter().filter(|&rolled| rolled > 0).map(die).chain(bonus).collect())
            }
            _ if !offered.is_empty() || position.is_being_arranged() => ("choice", offered),
            _ => {
                let hand = viewer.into_iter().flat_map(|seat| &position.players[seat].hand);
                ("hand", hand.map(|&card| plain(Picture::Card(card), Message::default())).collect())
            }
        };
        let first = self.layout.first_card(tiles.len());
        for (column, (tile, is_lit)) in tiles.iter().skip(first).take(COLUMNS).enumerate() {
            let spot = Cell::new(grid, first + column, 0);
            let plate = match self.cursor() == Some(&spot) || grid == "hand" && self.picked().contains(&spot) {
                true => palette::LIT_PLATE,
                false if *is_lit => palette::PLATE,
                false => palette::DULL_PLATE,
            };
            pen.put(&Cell::new("card-plate", column, 0), "plate", plate);
            match tile.picture {
                Picture::Card(card) => draw_a_card(card, column, plate == palette::PLATE, pen),
                _ => draw_a_tile(tile, *is_lit, column, pen),
            }
        }
        for (side, hidden) in [first, tiles.len().saturating_sub(first + COLUMNS)].into_iter().enumerate() {
            if hidden > 0 {
                pen.put(&Cell::new("leaf-icon", side, 0), ["left", "right"][side], palette::INK);
                pen.line("leaf-count", side, &counted(hidden), palette::INK);
            }
        }
        if position.phase != Phase::Over {
            self.draw_the_keys(pen);
        }
        tiles.len()
    }

    fn draw_the_keys(&self, pen: &mut Pen<'_>) {
        let colours = |cell: &Cell, is_enabled: bool| match self.cursor() == Some(cell) || self.picked().contains(cell)
        {
            true => (palette::LIT_PLATE, if is_enabled { palette::INK } else { palette::FAINT }),
            false if is_enabled => (palette::PLATE, palette::INK),
            false => (palette::DULL_PLATE, palette::FAINT),
        };
        let name = match self.position.way_to_stop() {
            _ if self.position.is_being_arranged() => message!("evolution-key-begin"),
            Move::EndTurn if self.offers.is_some() => message!("evolution-key-end"),
            _ => message!("evolution-key-pass"),
        };
        let is_open = self.offers.as_ref().and_then(|offers| offers.at(&PASS)).is_some_and(|offer| offer.is_lit);
        let (plate, ink) = colours(&PASS, is_open || self.picked().contains(&PASS));
        pen.put(&Cell::new("pass-plate", 0, 0), "plate", plate);
        pen.line("pass-name", 0, &name, ink);
        for key in &self.ui.keys {
            let (plate, ink) = colours(&Cell::new("button", key.column, 0), key.is_enabled);
            pen.put(&Cell::new("button-plate", key.column, 0), "plate", plate);
            pen.put(&Cell::new("button-icon", key.column, 0), key.icon, ink);
        }
    }
}

fn draw_a_tile(tile: &Tile, is_lit: bool, column: usize, pen: &mut Pen<'_>) {
    let (grid, glyph, ink) = match tile.picture {
        Picture::Icon("red") => ("card-icon", "red", looks::RED),
        Picture::Icon("blue") => ("card-icon", "blue", looks::BLUE),
        Picture::Icon("fat") => ("card-icon", "fat", looks::FAT),
        Picture::Icon(icon) => ("card-icon", icon, palette::INK),
        Picture::Trait(face) | Picture::Card(Card { first: face, .. }) => {
            ("card-trait", face.id(), looks::ink_of(face))
        }
    };
    let (ink, letters) = if is_lit { (ink, palette::INK) } else { (palette::FAINT, palette::FAINT) };
    pen.put(&Cell::new(grid, column, 0), glyph, ink);
    pen.line("card-top", column, &format!("{:^LETTERS$}", pen.language.text(&tile.name)), letters);
    pen.line("card-bottom", column, &format!("{:^LETTERS$}", pen.language.text(&tile.note)), letters);
}

fn draw_a_card(card: Card, column: usize, is_two_toned: bool, pen: &mut Pen<'_>) {
    let (first, cell) = (card.first, |grid: &'static str| Cell::new(grid, column, 0));
    let cost = |cost: u8| if cost > 0 { format!("+{cost}") } else { "  ".to_owned() };
    let Some(second) = card.second else {
        let (name, note) = (looks::short_name(first), Message::verbatim(cost(first.cost())));
        return draw_a_tile(&Tile { picture: Picture::Trait(first), name, note }, true, column, pen);
    };
    if is_two_toned {
        pen.put(&cell("card-half"), "half", SECOND_FACE);
    }
    pen.put(&cell("card-left"), first.id(), looks::ink_of(first));
    pen.put(&cell("card-right"), second.id(), looks::ink_of(second));
    pen.line("card-top", column, &looks::short_name(first), palette::INK);
    let costs = message!("evolution-either-cost", first = cost(first.cost()), second = cost(second.cost()));
    pen.line("card-middle", column, &costs, palette::INK);
    let name = pen.language.text(&looks::short_name(second));
    pen.line("card-bottom", column, &format!("{name:>LETTERS$}"), palette::INK);
}
