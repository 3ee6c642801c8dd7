//! The bottom band: the keys, and the cells that show the hand, its backs, the choices or the dice.

use super::{Drawing, looks, stamp_an_icon};
use crate::cores::games::evolution::presentation::layout::{self, PASS};
use crate::cores::games::evolution::presentation::offers::{Picture, Tile};
use crate::cores::games::evolution::presentation::shapes::{CARDS_IN_A_ROW, HAND, LETTERS, ROWS_OF_CARDS, WIDTH};
use crate::cores::games::evolution::rules::{Card, Event, Move, Phase, Trait};
use crate::cores::tabletop::{COVER, Cell, Hand, Pen, Rules, palette};
use crate::formats::colour::Colour;
use crate::language::{Message, message};

/// From one row of small cards to the next.
pub(super) const ROW: i16 = 48;
const SECOND_FACE: Colour = Colour(0xCE_E6E6);
/// The middle of the foot of the first card that lies face down, and how far along the last may lie.
const BACKS: [i16; 2] = [164, 625];
const ROOM_FOR_BACKS: i16 = 230;
const MOST_BACKS: usize = 24;

impl Drawing<'_> {
    /// Gives how many cards or tiles there are, in sight or not.
    pub(super) fn draw_the_hand(&self, pen: &mut Pen<'_>) -> usize {
        let (grid, tiles) = self.tiles();
        for (index, (tile, is_lit)) in tiles.iter().enumerate() {
            let (spot, Some(frame)) = (Cell::new(grid, index, 0), self.layout.card(index, tiles.len())) else {
                continue;
            };
            let plate = match self.cursor() == Some(&spot) || grid == "hand" && self.picked().contains(&spot) {
                true => palette::LIT_PLATE,
                false if *is_lit => palette::PLATE,
                false => palette::DULL_PLATE,
            };
            let face = Face { frame, is_lit: *is_lit };
            pen.put(&face.cell("plate"), "plate", plate);
            match tile.picture {
                Picture::Card(card) => face.draw_a_card(card, plate == palette::PLATE, pen),
                _ => face.draw_a_tile(tile, pen),
            }
        }
        let first = self.layout.first_card(tiles.len());
        let sides = [("up", first > 0), ("down", first + CARDS_IN_A_ROW * ROWS_OF_CARDS < tiles.len())];
        for (row, (icon, _)) in sides.into_iter().enumerate().filter(|(_, (_, has_more))| *has_more) {
            pen.put(&Cell::new("hand-slide", 0, row), "plate", palette::PLATE);
            pen.put(&Cell::new("hand-slide-icon", 0, row), icon, palette::INK);
        }
        if grid == "hand" && layout::viewer(self.position).is_none() {
            self.draw_the_backs(pen);
        } else if let Some(hand) = self.ui.hand.filter(|_| self.picked().is_empty()) {
            let plate = if self.cursor() == Some(&COVER) { palette::LIT_PLATE } else { palette::PLATE };
            pen.put(&Cell::new("cover-plate", 0, 0), "plate", plate);
            pen.put(&Cell::new("cover-icon", 0, 0), if hand == Hand::Shown { "hide" } else { "look" }, palette::INK);
        }
        if self.position.phase != Phase::Over {
            self.draw_the_keys(pen);
        }
        tiles.len()
    }

    /// The grid of their spots, and each with whether it can be used.
    fn tiles(&self) -> (&'static str, Vec<(Tile, bool)>) {
        let position = self.position;
        let plain = |picture: Picture, name: Message| (Tile { picture, name, note: Message::default() }, true);
        let die = |die: u8| plain(Picture::Icon(looks::DICE[usize::from(die - 1)]), Message::default());
        let offered = self.offers.iter().flat_map(|offers| offers.tiles());
        let offered = Vec::from_iter(offered.map(|(tile, is_lit)| (tile.clone(), is_lit)));
        match self.event() {
            _ if position.phase == Phase::Over => {
                ("button", self.ui.keys.iter().map(|key| plain(Picture::Icon(key.icon), key.name.clone())).collect())
            }
            Some(Event::Runs { die: rolled, .. }) => ("", vec![die(rolled)]),
            Some(Event::BankIsRolled { dice, bonus }) => {
                let bonus = (bonus > 0).then(|| plain(Picture::Icon("red"), Message::verbatim(format!("+{bonus}"))));
                ("", dice.into_iter().filter(|&rolled| rolled > 0).map(die).chain(bonus).collect())
            }
            _ if !offered.is_empty() || position.is_being_arranged() => ("choice", offered),
            _ => {
                let hand = layout::viewer(position).into_iter().flat_map(|seat| &position.players[seat].hand);
                ("hand", hand.map(|&card| plain(Picture::Card(card), Message::default())).collect())
            }
        }
    }

    /// The hand of the seat on turn, face down, and how to see it.
    fn draw_the_backs(&self, pen: &mut Pen<'_>) {
        let Some(seat) = self.on_turn() else { return };
        let (badge, cards) = (self.ui.seats[seat].0, self.position.players[seat].hand.len());
        let is_lit = self.ui.hand == Some(Hand::Wanted) || self.cursor() == Some(&COVER);
        pen.put(&Cell::new("backs-plate", 0, 0), "plate", if is_lit { palette::LIT_PLATE } else { badge.pale });
        let backs = cards.min(MOST_BACKS) as i16;
        for index in 0..backs {
            let foot = [BACKS[0] + index * (ROOM_FOR_BACKS / (backs - 1).max(1)).min(46), BACKS[1]];
            pen.stamp("scenery.card.1", foot, 1000, badge.ink);
            pen.stamp("scenery.card.2", foot, 1000, palette::PLATE);
        }
        let name = &badge.name;
        let words = match self.ui.hand.filter(|_| self.picked().is_empty()) {
            Some(Hand::Wanted) if self.position.phase == Phase::Development => message!("evolution-backs-wanted", name),
            Some(Hand::Wanted) => message!("evolution-backs-question", name),
            _ if cards == 0 => message!("evolution-backs-none", name),
            Some(_) => message!("evolution-backs-unneeded", name),
            None => message!("evolution-backs", name),
        };
        pen.write("backs-says", &words, palette::INK);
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

/// One of the hand's cells: a large one, or a small one with two lines.
struct Face {
    frame: Cell,
    is_lit: bool,
}

impl Face {
    fn is_large(&self) -> bool {
        self.frame.grid == "large"
    }

    fn cell(&self, part: &str) -> Cell {
        Cell { grid: format!("{}-{part}", self.frame.grid).into(), ..self.frame }
    }

    /// `place` is the icon's left, top and side within the cell.
    fn stamp(&self, picture: Picture, [left, top, side]: [i16; 3], pen: &mut Pen<'_>) {
        let (sheet, name, ink) = match picture {
            Picture::Icon(icon) => ("icons", icon, looks::ink_of_an_icon(icon)),
            Picture::Trait(face) | Picture::Card(Card { first: face, .. }) => {
                ("traits", face.id(), looks::ink_of(face))
            }
        };
        let left = left + HAND[0] + WIDTH / CARDS_IN_A_ROW as i16 * self.frame.column as i16;
        let area = [left, top + HAND[1] + ROW * self.frame.row as i16, side, side];
        stamp_an_icon(sheet, name, area, if self.is_lit { ink } else { palette::FAINT }, pen);
    }

    fn write(&self, line: &str, text: &str, pen: &mut Pen<'_>) {
        let block = if self.is_large() { format!("large-{line}") } else { format!("card-{line}-{}", self.frame.row) };
        pen.line(&block, self.frame.column, text, if self.is_lit { palette::INK } else { palette::MUTED });
    }

    fn draw_a_tile(&self, tile: &Tile, pen: &mut Pen<'_>) {
        let is_bare = tile.name == Message::default();
        let place = match self.is_large() {
            true if is_bare => [47, 11, 71],
            true => [60, 25, 45],
            false => [3, 4, 18],
        };
        self.stamp(tile.picture, place, pen);
        for (line, words) in [("top", &tile.name), ("bottom", &tile.note)] {
            let text = pen.language.text(words);
            self.write(line, &if self.is_large() { format!("{text:^LETTERS$}") } else { text }, pen);
        }
    }

    fn draw_a_card(&self, card: Card, is_two_toned: bool, pen: &mut Pen<'_>) {
        let cost = |face: Trait| if face.cost() > 0 { format!("+{}", face.cost()) } else { "  ".to_owned() };
        if card.second.is_some() && is_two_toned {
            pen.put(&self.cell("half"), "half", SECOND_FACE);
        }
        match card.second {
            _ if !self.is_large() => {
                for (face, (line, top)) in card.faces().zip([("top", 3), ("bottom", 24)]) {
                    self.stamp(Picture::Trait(face), [3, top, 18], pen);
                    let name = pen.language.text(&looks::short_name(face));
                    let priced =
                        [" ", ""].map(|gap| Message::verbatim(format!("{name}{gap}{}", cost(face)).trim_end()));
                    self.write(line, &pen.language.text(&Message::fitting(LETTERS, priced)), pen);
                }
            }
            None => {
                let (name, note) = (looks::short_name(card.first), Message::verbatim(cost(card.first)));
                self.draw_a_tile(&Tile { picture: Picture::Trait(card.first), name, note }, pen);
            }
            Some(second) => {
                self.stamp(Picture::Trait(card.first), [5, 27, 38], pen);
                self.stamp(Picture::Trait(second), [122, 29, 38], pen);
                let costs = message!("evolution-either-cost", first = cost(card.first), second = cost(second));
                let [first, costs, second] =
                    [looks::short_name(card.first), costs, looks::short_name(second)].map(|it| pen.language.text(&it));
                self.write("top", &first, pen);
                self.write("middle", &costs, pen);
                self.write("bottom", &format!("{second:>LETTERS$}"), pen);
            }
        }
    }
}
